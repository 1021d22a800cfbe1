// Loading, playing, links, Back and typing.
import assert from "node:assert/strict";
import { test } from "node:test";

import { CHROMIUM_ONLY, DESKTOP, PHONE, TABLET, visitFor } from "./support/browser.js";
import { passForGraphicsCard, WITH_WEBGL } from "./support/graphics.js";
import { until } from "./support/player.js";

const fontsIn = (server) =>
  server.served.flatMap(({ path }) => path.match(/[^/]+(?=\.ttf\.pack$)/) ?? []);
const workerIsReady = (player) => player.page.evaluate(() => navigator.serviceWorker.ready && true);

test("a first visit fetches under 3 MB from a server that compresses nothing", async (t) => {
  const visit = await visitFor(t);
  const player = await visit.open();
  await player.winFirstLevel();
  await workerIsReady(player);
  await until(() => player.page.evaluate(() => !!navigator.serviceWorker.controller), "a worker");
  const bytes = visit.server.served.reduce((sum, file) => sum + file.bytes, 0);
  t.diagnostic(`${bytes} bytes`);
  assert.ok(bytes < 3_000_000, `${bytes} bytes`);
  assert.deepEqual(fontsIn(visit.server), ["Andika-Bold"]);
});

test("another script's font comes when it is needed", async (t) => {
  const visit = await visitFor(t);
  const player = await visit.open("?lang=ko");
  await player.reads(/[가-힣]/);
  await until(() => fontsIn(visit.server).includes("NanumSquareRoundB"), "the Korean font");
  assert.equal(await player.page.evaluate(() => document.documentElement.lang), "ko");
});

test("a still screen draws nothing, and asks for no frames", async (t) => {
  const player = await (await visitFor(t)).open();
  await player.press("MoreGames");
  await player.isOn("more games");
  await player.rests();
  const asked = await player.page.evaluate(async () => {
    let count = 0;
    window.requestAnimationFrame = () => ++count;
    await new Promise((resolve) => setTimeout(resolve, 1000));
    return count;
  });
  assert.equal(asked, 0);
});

const UPRIGHT_TABLET = { ...TABLET, width: TABLET.height, height: TABLET.width };
for (const [name, screen] of Object.entries({ TABLET, UPRIGHT_TABLET, PHONE })) {
  test(`a level is won by touch, pixel for pixel, on a ${name}`, CHROMIUM_ONLY, async (t) => {
    const player = await (await visitFor(t)).open("", screen);
    await player.winFirstLevel();
    const pixels = () => player.page.$eval("#canvas", ({ width, height }) => [width, height]);
    const { width, height, deviceScaleFactor: density } = screen;
    assert.deepEqual(await pixels(), [width * density, height * density]);

    await player.page.setViewport({ ...screen, width: height, height: width });
    await until(async () => (await pixels())[0] === height * density, "the canvas to turn");
  });
}

test("a resting palm does not stop a finger", CHROMIUM_ONLY, async (t) => {
  const player = await (await visitFor(t)).open("", TABLET);
  await player.page.touchscreen.touchStart(5, 400);
  await player.press("MoreGames");
  await player.isOn("more games");
});

async function expectPicture(player, kind) {
  assert.ok(await player.page.$eval("#canvas", (canvas, kind) => !!canvas.getContext(kind), kind));
  const { x, y, width, height } = await player.find("Face", 11);
  const picture = await player.page.screenshot({ clip: { x, y, width, height } });
  // A blank of this size packs into a few hundred bytes.
  assert.ok(picture.length > 5000, `${picture.length} bytes`);
}

test("the game is drawn without a graphics card", async (t) => {
  await expectPicture(await (await visitFor(t)).open(), "2d");
});

test("the game is drawn with one, by WebGL", CHROMIUM_ONLY, async (t) => {
  const player = await (await visitFor(t, WITH_WEBGL)).open("", DESKTOP, passForGraphicsCard);
  await expectPicture(player, "webgl");
  await player.winFirstLevel();
});

test("sound starts with the first touch", CHROMIUM_ONLY, async (t) => {
  const player = await (
    await visitFor(t)
  ).open("", DESKTOP, (page) =>
    page.evaluateOnNewDocument(() => {
      window.contexts = [];
      window.AudioContext = class extends AudioContext {
        kept = window.contexts.push(this);
      };
    }),
  );
  const states = () => player.page.evaluate(() => window.contexts.map(({ state }) => state));
  assert.deepEqual(await states(), []);
  await player.press("Face");
  await until(async () => (await states()).includes("running"), "sound");
});

test("only a local voice of the game's language reads aloud", async (t) => {
  const player = await (
    await visitFor(t)
  ).open("?lang=de&mode=adventure", DESKTOP, (page) =>
    page.evaluateOnNewDocument(() => {
      window.spoken = [];
      window.SpeechSynthesisUtterance = class {};
      window.speechSynthesis.speak = ({ voice }) => window.spoken.push(voice.name);
      window.speechSynthesis.getVoices = () => [
        { name: "remote", lang: "de-DE", localService: false, default: true },
        { name: "english", lang: "en-GB", localService: true },
        { name: "german", lang: "de-AT", localService: true },
      ];
    }),
  );
  await player.press("ReadAloud");
  const spoken = await until(() => player.page.evaluate(() => window.spoken[0]), "a voice");
  assert.equal(spoken, "german");
});

test("Back goes back a screen at a time, and only then leaves", async (t) => {
  const player = await (await visitFor(t)).open();
  const back = () => player.page.evaluate(() => history.back());
  const hasSettled = (state) =>
    until(() => player.page.evaluate((wanted) => history.state === wanted, state), state);
  await player.winFirstLevel();
  await hasSettled("inside");
  await back();
  await player.isOn("map");
  await hasSettled("inside");
  await back();
  await player.isOn("home");
  await hasSettled(null);

  // The game's own button uses up the entry too.
  await player.press("MoreGames");
  await hasSettled("inside");
  await player.press("Home");
  await hasSettled(null);

  // Nor does a visit to another page leave one that a button could lead to.
  await player.page.goto(`${player.address}licences.txt`);
  await back();
  await until(() => player.page.evaluate(() => !!window.wallfit).catch(() => false), "the game");
  await player.press("MoreGames");
  await hasSettled("inside");
});

test("a link opens its level or its seed, and a broken one says why", async (t) => {
  const player = await (await visitFor(t)).open("?mode=adventure&level=2&utm_source=school");
  await player.reads(/The tower/);
  assert.equal(new URL(player.page.url()).search, "");
  await player.go("?mode=endless&seed=7");
  await player.isOn("level");
  await player.go("?code=1K7-Q2M");
  await player.reads(/That link did not work: --code/);
});

test("the maker's puzzle is copied as a link, which opens it", CHROMIUM_ONLY, async (t) => {
  const visit = await visitFor(t);
  await visit.browser
    .defaultBrowserContext()
    .overridePermissions(visit.server.address, ["clipboard-read", "clipboard-sanitized-write"]);
  const player = await visit.open("?mode=maker");
  await player.press("Share");
  await player.press("Copy");
  const link = await until(() => player.page.evaluate(() => navigator.clipboard.readText()), "it");
  assert.ok(link.startsWith(`${visit.server.address}?code=`), link);

  await player.go(new URL(link).search);
  await player.isOn("level");
  await player.press("Back");
  await player.shortcut("v");
  await player.isOn("level");
});

test("a name is typed by an input method and a phone's keyboard", CHROMIUM_ONLY, async (t) => {
  const player = await (await visitFor(t)).open("", TABLET);
  await player.press("Face");
  await player.isOn("level");
  await player.go();
  await player.press("Profiles");
  await player.press("NewChild");
  await player.isOn("profile editor");
  const hasKeyboard = () => player.page.evaluate(() => document.activeElement.id === "field");
  assert.equal(await hasKeyboard(), false);
  await player.page.tap("#field");
  assert.equal(await hasKeyboard(), true);

  const session = await player.page.createCDPSession();
  const compose = (text) =>
    session.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
  await player.page.keyboard.type("Zoex");
  for (const key of ["Backspace", "Backspace"]) await player.page.keyboard.press(key);
  await session.send("Input.insertText", { text: "ë " });
  await compose("ㅎ");
  await compose("하");
  await player.reads(/^Zoë \[하\]$/);
  await session.send("Input.insertText", { text: "하" });
  await compose("나");
  await player.press("Done");
  await player.reads(/^Zoë 하나$/);
});
