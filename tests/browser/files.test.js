// Opening, dropping, saving and printing.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";

import { CHROMIUM_ONLY, DESKTOP, visitFor } from "./support/browser.js";

const SAMPLE = resolve("resources/examples/sample.txt");
const [IMPORT, WORKSHEETS, CLASS_LIST] = [1, 2, 3]; // Of CornerPart.

// The menu is in the middle: a button to choose a file, three examples, and Cancel.
const pressInMenu = (player, row) =>
  player.pressAt(DESKTOP.width / 2, DESKTOP.height / 2 + (row - 2) * 54);

async function openMenu(player) {
  await player.press("MoreGames");
  await player.press("Open");
  await player.rests();
}

test("the sample opens in the replay, which steps and has its overlay", async (t) => {
  const player = await (await visitFor(t)).open();
  await openMenu(player);
  await pressInMenu(player, 2);
  await player.isOn("replay");
  const before = await player.find("Stage");
  await player.page.keyboard.press("ArrowRight");
  await player.page.keyboard.press("F3");
  await player.rests();
  assert.ok((await player.find("Stage")).x > before.x + 200);
});

test("a file is chosen in the browser's own dialog", CHROMIUM_ONLY, async (t) => {
  const player = await (await visitFor(t)).open();
  await openMenu(player);
  await player.chooseFile(SAMPLE, () => pressInMenu(player, 0));
  await player.isOn("replay");
});

test("a dropped file opens, and a bad one is told with its line", CHROMIUM_ONLY, async (t) => {
  const visit = await visitFor(t);
  const player = await visit.open();
  const session = await player.page.createCDPSession();
  const drop = async (path) => {
    const data = { items: [], files: [path], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"])
      await session.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
  };
  writeFileSync(join(visit.folder, "Zoë 子.txt"), "1 100\n2\n100\n200 1 2 3 4 11\n");
  await drop(join(visit.folder, "Zoë 子.txt"));
  await player.reads(/Zoë 子.txt, line 4: height 11/);
  await drop(SAMPLE);
  await player.isOn("replay");
});

test("a worksheet is downloaded, in the game's language", async (t) => {
  const visit = await visitFor(t);
  const player = await visit.open("?lang=ko");
  await player.enterCorner();
  await player.press("Part", WORKSHEETS);
  await player.press("Save");
  const pdf = await visit.download(".pdf");
  assert.match(execFileSync("pdftotext", [pdf, "-"], { encoding: "utf8" }), /이름/);
});

test("a worksheet to print opens in the browser's viewer", CHROMIUM_ONLY, async (t) => {
  const visit = await visitFor(t);
  const player = await visit.open();
  await player.enterCorner();
  await player.press("Part", WORKSHEETS);
  await player.press("Print");
  await visit.browser.waitForTarget((target) => target.url().startsWith("blob:"));
});

test("the desktop's export comes back whole, after a reload", CHROMIUM_ONLY, async (t) => {
  const exported = resolve("tests/data/class-2.profiles");
  const visit = await visitFor(t);
  const player = await visit.open();
  await player.enterCorner();
  await player.chooseFile(exported, () => player.press("Part", IMPORT));
  await player.find("Child");
  await player.isSaved();

  await player.reload();
  await player.enterCorner();
  await player.press("Export");
  const again = await visit.download(".profiles");
  // Whose turn it was stays with each computer, and undated work is dated when it is saved.
  const textOf = (path) =>
    readFileSync(path, "utf8").replace(/setting turn .*\n|(?<=puzzle \S+ at )\d+/g, "");
  assert.equal(textOf(again), textOf(exported));
});

test(
  "a class is pasted from a spreadsheet, and is there after a reload",
  CHROMIUM_ONLY,
  async (t) => {
    const visit = await visitFor(t);
    await visit.browser
      .defaultBrowserContext()
      .overridePermissions(visit.server.address, ["clipboard-read", "clipboard-sanitized-write"]);
    const player = await visit.open();
    await player.page.evaluate(() =>
      navigator.clipboard.writeText("Nom\tPrénom\nRuiz\tAna\nLi\tZoë\n"),
    );
    await player.enterCorner();
    await player.press("Part", CLASS_LIST);
    await player.press("Paste");
    await player.reads(/Add 2 children/);
    await player.press("Done");
    await player.isSaved();
    await player.reload();
    await player.reads(/^Zoë Li$/);
  },
);
