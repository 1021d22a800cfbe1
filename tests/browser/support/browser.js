// A real browser with a profile of its own, and a server with the site.
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import puppeteer from "puppeteer-core";

import { Player, until } from "./player.js";
import { Server } from "./server.js";

export const IS_FIREFOX = process.env.WALLFIT_BROWSER === "firefox";
export const CHROMIUM_ONLY = { skip: IS_FIREFOX && "it needs Chromium's own protocol" };

export const DESKTOP = { width: 1280, height: 720 };
export const TABLET = { width: 1024, height: 768, deviceScaleFactor: 2, hasTouch: true };
export const PHONE = { width: 844, height: 390, deviceScaleFactor: 3, hasTouch: true };

const onPath = (name) =>
  process.env.PATH.split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);

function launch(folder, flags) {
  const downloads = join(folder, "downloads");
  const userDataDir = join(folder, "profile");
  if (IS_FIREFOX) {
    return puppeteer.launch({
      browser: "firefox",
      executablePath: onPath("firefox-esr") ?? onPath("firefox"),
      userDataDir,
      extraPrefsFirefox: {
        "browser.download.dir": downloads,
        "browser.download.folderList": 2,
        "pdfjs.disabled": true,
      },
    });
  }
  return puppeteer.launch({
    executablePath: onPath("chromium"),
    userDataDir,
    downloadBehavior: { policy: "allow", downloadPath: downloads },
    args: [
      "--disable-quic",
      "--disable-component-update",
      ...flags,
      ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
    ],
  });
}

export class Visit {
  folder = mkdtempSync(join(tmpdir(), "wallfit-browser-"));
  faults = []; // Exceptions, and requests to other hosts.

  async start(flags = ["--disable-gpu"]) {
    this.server ??= await new Server().start();
    this.browser = await launch(this.folder, flags);
    return this;
  }

  // `prepare` gets the page before anything is loaded.
  async open(query = "", viewport = DESKTOP, prepare = () => {}) {
    const page = await this.browser.newPage();
    page.on("pageerror", (error) => this.faults.push(error.message));
    page.on("request", (request) => {
      const address = request.url().replace(/^blob:/, "");
      if (/^http/.test(address) && !address.startsWith(new URL(this.server.address).origin))
        this.faults.push(address);
    });
    await page.setViewport(viewport);
    await prepare(page);
    const player = new Player(page, this.server.address, viewport.hasTouch);
    await player.go(query);
    return player;
  }

  // The path of the download whose name ends so, once it is whole.
  async download(ending) {
    const folder = join(this.folder, "downloads");
    const whole = (name) => name.endsWith(ending) && readFileSync(join(folder, name)).length > 0;
    const name = await until(() => existsSync(folder) && readdirSync(folder).find(whole), ending);
    return join(folder, name);
  }

  async end() {
    await this.browser.close();
    this.server.stop();
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

// A visit that ends with the test, and fails it if the page went wrong.
export async function visitFor(test, flags) {
  const visit = await new Visit().start(flags);
  test.after(async () => {
    await visit.end();
    if (visit.faults.length > 0) throw new Error(visit.faults.join("\n"));
  });
  return visit;
}
