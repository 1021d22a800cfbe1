// The plainest of web servers: no compression, no caching, and the site in a subfolder.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const FOLDER = "/school/games/wallfit/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".txt": "text/plain",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

export const SITE = process.env.WALLFIT_SITE ?? "build/site";

export class Server {
  root = SITE;
  isReachable = true;
  served = []; // Of { path, bytes }.
  #server = createServer((request, response) => this.#answer(request, response));

  async start() {
    await new Promise((resolve) => this.#server.listen(0, "127.0.0.1", resolve));
    this.address = `http://127.0.0.1:${this.#server.address().port}${FOLDER}`;
    return this;
  }

  stop() {
    this.#server.closeAllConnections();
    this.#server.close();
  }

  async #answer(request, response) {
    const { pathname } = new URL(request.url, this.address);
    if (!this.isReachable) return request.socket.destroy();
    const path = pathname.slice(FOLDER.length) || "index.html";
    const isInside = pathname.startsWith(FOLDER);
    const body = isInside && (await readFile(join(this.root, path)).catch(() => null));
    if (!body) return response.writeHead(404).end();
    this.served.push({ path, bytes: body.length });
    const type = TYPES[extname(path)] ?? "application/octet-stream";
    response.writeHead(200, { "Content-Type": type }).end(body);
  }
}
