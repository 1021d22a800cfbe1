// Progress through reloads, crashes, second tabs, lost connections and new releases.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { CHROMIUM_ONLY, DESKTOP, visitFor } from "./support/browser.js";
import { until } from "./support/player.js";
import { SITE } from "./support/server.js";

async function expectFirstLevelWon(player) {
  await player.press("Adventure");
  await player.reads(/The tower/);
}

const isKeptOffline = (player) =>
  until(() => player.page.evaluate(() => !!navigator.serviceWorker.controller), "a worker");

// All that IndexedDB holds, as text.
const storedText = (player) =>
  player.page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = resolve));
    const database = (await done(indexedDB.open("wallfit"))).target.result;
    const all = async (name) =>
      (await done(database.transaction(name).objectStore(name).getAll())).target.result;
    const records = [...(await all("changes")), ...(await all("copy")).map(({ bytes }) => bytes)];
    return records.map((bytes) => new TextDecoder().decode(bytes)).join();
  });

async function addChild(player, name) {
  await player.page.bringToFront();
  if (!(await player.offers("NewChild"))) await player.press("Profiles");
  await player.press("NewChild");
  await player.isOn("profile editor");
  await player.page.keyboard.type(`${name}\n`);
  await player.isOn("home");
  await player.isSaved();
}

test("a win outlasts a closed tab, reloads, and a server that has gone", async (t) => {
  const visit = await visitFor(t);
  const first = await visit.open();
  await isKeptOffline(first);
  await first.winFirstLevel();
  await first.page.close();

  visit.server.isReachable = false;
  const second = await visit.open("?mute");
  await second.reload();
  await expectFirstLevelWon(second);
});

test("a win outlasts a browser that is killed", async (t) => {
  const visit = await visitFor(t);
  const player = await visit.open();
  await player.winFirstLevel();
  const { pid } = visit.browser.process();
  const hasGone = new Promise((resolve) => visit.browser.process().once("exit", resolve));
  process.kill(-pid, "SIGKILL");
  await hasGone;

  await visit.start();
  await expectFirstLevelWon(await visit.open());
});

test("two tabs lose nothing, and each sees the other's children", async (t) => {
  const visit = await visitFor(t);
  const first = await visit.open();
  await first.winFirstLevel();
  await first.go();
  const second = await visit.open();
  await addChild(first, "Ana");
  await addChild(second, "Ben");
  await first.page.bringToFront();
  await first.reload();
  await addChild(second, "Cai");
  await second.press("Profiles");
  await second.reads(/^Ana$/);
  await second.page.close();

  await first.page.bringToFront();
  await first.reload();
  for (const name of [/^Ana$/, /^Ben$/, /^Cai$/]) await first.reads(name);
});

test("storage that is cleared under an open tab is filled again", CHROMIUM_ONLY, async (t) => {
  const visit = await visitFor(t);
  const player = await visit.open();
  await player.winFirstLevel();
  await player.go();
  const session = await player.page.createCDPSession();
  const origin = new URL(visit.server.address).origin;
  await session.send("Storage.clearDataForOrigin", { origin, storageTypes: "indexeddb" });
  await addChild(player, "Ana");
  await player.reload();
  await player.find("Child", 1);
  assert.match(await storedText(player), /wallfit record/);
});

test("a deleted child leaves no trace, even with a second tab open", async (t) => {
  const visit = await visitFor(t);
  const player = await visit.open();
  await player.press("Face");
  await player.isSaved();
  await player.go();
  await addChild(player, "Secretina");
  assert.match(await storedText(player), /Secretina/);
  await visit.open();
  await player.page.bringToFront();
  await player.press("Profiles");
  await player.press("Edit", 0);
  await player.press("Delete");
  const [left, right] = (await player.reads(/×/)).match(/\d+/g);
  await player.page.keyboard.type(`${left * right}\n`);
  await until(async () => !/Secretina/.test(await storedText(player)), "the name to go");
});

test("full storage is told, and what waited is saved later", CHROMIUM_ONLY, async (t) => {
  const visit = await visitFor(t);
  const origin = new URL(visit.server.address).origin;
  let session;
  const player = await visit.open("", DESKTOP, async (page) => {
    session = await page.createCDPSession();
    await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  });
  await player.winFirstLevel();
  await player.reads(/storage is full/);

  await session.send("Storage.overrideQuotaForOrigin", { origin });
  await player.reads(/Everything is saved/);
  await player.reload();
  await expectFirstLevelWon(player);
});

test("a browser that refuses storage says so, and the game still plays", async (t) => {
  const visit = await visitFor(t);
  const player = await visit.open("", DESKTOP, (page) =>
    page.evaluateOnNewDocument(() => {
      indexedDB.open = () => {
        throw new DOMException("denied", "SecurityError");
      };
    }),
  );
  await player.reads(/does not let Wallfit save/);
  await player.winFirstLevel();
});

test("storage that the browser may clear is told of in the corner", CHROMIUM_ONLY, async (t) => {
  const player = await (await visitFor(t)).open();
  await player.enterCorner();
  await player.reads(/may clear saved progress/);
});

test("it can be installed as an app", CHROMIUM_ONLY, async (t) => {
  const player = await (await visitFor(t)).open();
  const session = await player.page.createCDPSession();
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors, []);
});

// The same game under another release's name.
function makeNextRelease(folder) {
  cpSync(SITE, folder, { recursive: true });
  const game = readdirSync(folder).find((name) => name.startsWith("game-"));
  renameSync(join(folder, game), join(folder, "game-next"));
  for (const file of ["index.html", "service-worker.js", "game-next/index.html"]) {
    const path = join(folder, file);
    writeFileSync(path, readFileSync(path, "utf8").replaceAll(game, "game-next"));
  }
  const hashIn = (root) =>
    createHash("sha256")
      .update(readFileSync(join(root, "index.html")))
      .digest("hex");
  const worker = join(folder, "service-worker.js");
  writeFileSync(worker, readFileSync(worker, "utf8").replace(hashIn(SITE), hashIn(folder)));
  return folder;
}

test("a new release takes over only when it is whole, and keeps the progress", async (t) => {
  const visit = await visitFor(t);
  const player = await visit.open();
  const isNext = () => player.page.$eval("script", ({ src }) => src.includes("game-next"));
  const update = () =>
    player.page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing ?? registration.waiting ?? registration.active;
      while (!/activated|redundant/.test(worker.state))
        await new Promise((resolve) => (worker.onstatechange = resolve));
    });
  await player.winFirstLevel();
  await isKeptOffline(player);

  visit.server.root = makeNextRelease(join(visit.folder, "next"));
  const module = join(visit.server.root, "game-next/wallfit.wasm.pack");
  const whole = readFileSync(module);
  writeFileSync(module, whole.subarray(0, 100_000));
  await update();
  await player.reload();
  assert.equal(await isNext(), false);

  writeFileSync(module, whole);
  await update();
  visit.server.isReachable = false;
  await player.reload();
  assert.equal(await isNext(), true);
  await expectFirstLevelWon(player);
});
