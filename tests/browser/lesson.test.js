// A task goes from a teacher's browser to a child's by its link, and the work comes back as a folder.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { dirname } from "node:path";
import { test } from "node:test";

import { CHROMIUM_ONLY, visitFor } from "./support/browser.js";

const [SPREADSHEET, CLASS_LIST, TASKS] = [0, 3, 9]; // Of CornerPart.

async function handOut(teacher) {
  await teacher.enterCorner();
  await teacher.press("Part", CLASS_LIST);
  await teacher.isOn("class list");
  await teacher.page.keyboard.type("Ana Ruiz\nBen Okoye\n");
  await teacher.reads(/Ben Okoye/);
  await teacher.press("Back");
  await teacher.press("Part", TASKS);
  await teacher.press("Edit");
  for (const level of [1, 2]) await teacher.press("Level", level);
  await teacher.press("Done");
  return (await teacher.reads(/^T1/)).replaceAll(" ", "-");
}

test("a lesson shows who is stuck, and gives a spreadsheet", CHROMIUM_ONLY, async (t) => {
  const [school, home] = [await visitFor(t), await visitFor(t)];
  const teacher = await school.open();
  const child = await home.open(`?code=${await handOut(teacher)}&lang=ar`);
  await child.isOn("profile editor");
  await child.page.keyboard.type("ben\n");
  await child.press("Level");
  for (const control of ["Hint", "Hint", "Back", "HandIn"]) await child.press(control);
  const folder = dirname(await home.download("ben.profiles"));

  await teacher.press("Done");
  const session = await teacher.page.createCDPSession();
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await session.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
  await teacher.reads(/Hint × 2/);
  await teacher.press("Part", SPREADSHEET);
  const sheet = await school.download(".xlsx");
  assert.match(String(execFileSync("unzip", ["-p", sheet, "xl/sharedStrings.xml"])), /Ben Okoye/);
  await teacher.press("Watch");
  await teacher.isOn("level replay");
});
