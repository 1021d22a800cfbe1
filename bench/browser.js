// node bench/browser.js: frames a second in Chromium, with the page's processor slowed four times.
import { setTimeout as sleep } from "node:timers/promises";

import { DESKTOP, PHONE, TABLET, Visit } from "../tests/browser/support/browser.js";
import { passForGraphicsCard, WITH_WEBGL } from "../tests/browser/support/graphics.js";

const SLOWDOWN = 4;
const RENDERERS = {
  Software: { flags: ["--disable-gpu"], prepare: () => {} },
  "WebGL, emulated": { flags: WITH_WEBGL, prepare: passForGraphicsCard },
};

// Notes when each frame that the game draws begins, and how long the page works on it.
function watchFrames() {
  const ask = window.requestAnimationFrame;
  window.noted = [];
  window.requestAnimationFrame = (step) =>
    ask((time) => {
      const start = performance.now();
      step(time);
      window.noted.push({ time, work: performance.now() - start });
    });
}

// Hints play a level through, with every animation that a child would see.
async function playLevel(player) {
  await player.go("?mode=adventure&level=24");
  const hint = await player.find("Hint");
  await player.page.emulateCPUThrottling(SLOWDOWN);
  await player.page.evaluate(() => (window.noted = []));
  for (let press = 0; press < 8; ++press) {
    await player.page.mouse.click(hint.x + hint.width / 2, hint.y + hint.height / 2);
    await sleep(2000);
  }
  return player.page.evaluate(() => window.noted);
}

function row(frames) {
  const at = (share, values) => values.toSorted((a, b) => a - b)[Math.floor(share * values.length)];
  const work = frames.map((frame) => frame.work);
  const gaps = frames.slice(1).map(({ time }, index) => time - frames[index].time);
  const moving = gaps.filter((gap) => gap > 0 && gap < 500);
  const rate = (1000 * moving.length) / moving.reduce((sum, gap) => sum + gap);
  return [rate, at(0.5, work), at(0.95, work)].map((figure) => figure.toFixed(1)).join(" | ");
}

console.log(
  "| Renderer | Screen | Frames a second | The page's work, median ms | 95th percentile |",
);
console.log("|---|---|---|---|---|");
for (const [renderer, { flags, prepare }] of Object.entries(RENDERERS)) {
  for (const screen of [DESKTOP, TABLET, PHONE]) {
    const visit = await new Visit().start(flags);
    const player = await visit.open("", screen, async (page) => {
      await prepare(page);
      await page.evaluateOnNewDocument(watchFrames);
    });
    const size = `${screen.width}×${screen.height} at ${screen.deviceScaleFactor ?? 1}×`;
    console.log(`| ${renderer} | ${size} | ${row(await playLevel(player))} |`);
    await visit.end();
  }
}
