// Fetches the game and its fonts. They are gzipped under a name that no server unpacks or mislabels,
// so they are small from any server. The files of one release never change.
import site from "./site.js";

const RETRY_MS = 30_000;
const fontAddress = (name) => new URL(`../${site.fonts}/${name}.pack`, import.meta.url);

// The service worker finds them in its cache, and so does not fetch them a second time. A page
// from a server without HTTPS has no cache.
async function unpack(address, onBytes = () => {}) {
  const name = `wallfit ${new URL("..", import.meta.url)}`;
  const cache = await window.caches?.open(name).catch(() => null);
  const kept = await cache?.match(address);
  const response = kept ?? (await fetch(address));
  if (!response.ok) throw new Error(`${address.pathname}: ${response.status}`);
  const copy = response.clone();
  const counter = new TransformStream({
    transform(chunk, stream) {
      onBytes(chunk.length);
      stream.enqueue(chunk);
    },
  });
  const plain = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(plain).arrayBuffer());
  // Only now is it known to be whole, and not some page that asks for the Wi-Fi's password.
  if (!kept) await cache?.put(address, copy).catch(() => {});
  return bytes;
}

export async function loadGame(settings, showProgress) {
  let loaded = 0;
  const count = (bytes) => showProgress((loaded += bytes) / site.firstBytes);
  const [wasmBinary, script, font] = await Promise.all([
    unpack(new URL("wallfit.wasm.pack", import.meta.url), count),
    unpack(new URL("wallfit.mjs.pack", import.meta.url), count),
    unpack(fontAddress(site.mainFont), count),
  ]);
  const module = await import(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  const game = await module.default({ ...settings, wasmBinary, locateFile: (name) => name });
  game.FS.mkdir("/fonts");
  game.FS.writeFile(`/fonts/${site.mainFont}`, font);
  return game;
}

// Those for other scripts, which come when a text needs them.
export class Fonts {
  #files;
  #tell;
  #coming = new Set();
  #failed = new Set();

  constructor(files, tell) {
    this.#files = files;
    this.#tell = tell;
  }

  get isWaiting() {
    return this.#coming.size > 0;
  }

  has(name) {
    const isHere = this.#files.analyzePath(`/fonts/${name}`).exists;
    if (!isHere && !this.#coming.has(name) && !this.#failed.has(name)) this.#fetch(name);
    return isHere;
  }

  async #fetch(name) {
    this.#coming.add(name);
    try {
      this.#files.writeFile(`/fonts/${name}`, await unpack(fontAddress(name)));
    } catch {
      this.#failed.add(name);
      setTimeout(() => {
        this.#failed.delete(name);
        this.#tell("takeFonts");
      }, RETRY_MS);
    }
    this.#coming.delete(name);
    this.#tell("takeFonts");
  }
}
