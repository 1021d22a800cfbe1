// Loads the game, and joins it to the browser. src/app/browser/tab.h is the other side.
import { BackButton } from "./back.js";
import { Fonts, loadGame } from "./downloads.js";
import { Frames } from "./frames.js";
import { listenToKeys, TextField } from "./keyboard.js";
import { listenToPointer } from "./pointer.js";
import { hasVoice, keepAudioInStep, say } from "./sound.js";
import { Store } from "./store.js";
import { Transfers } from "./transfers.js";
import { keepUpToDate } from "./updates.js";

const element = (id) => document.getElementById(id);

// The flags that a link may set. They are used once, so that a reload goes on with the game.
function takeFlags() {
  const query = new URLSearchParams(location.search);
  const values = ["mode", "level", "code", "seed", "lang"].filter((name) => query.get(name));
  const switches = ["debug", "mute"].filter((name) => query.has(name));
  history.replaceState(history.state, "", location.pathname);
  return [
    ...values.map((name) => `--${name}=${query.get(name)}`),
    ...switches.map((name) => `--${name}`),
  ];
}

// SDL's own software renderer is faster than an emulated graphics card.
function hasGraphicsCard() {
  const gl = document.createElement("canvas").getContext("webgl");
  const names = gl?.getExtension("WEBGL_debug_renderer_info");
  const name = names ? gl.getParameter(names.UNMASKED_RENDERER_WEBGL) : "";
  return gl !== null && !/SwiftShader|llvmpipe|Basic Render/.test(name);
}

async function start() {
  let tab = null;
  let outline = {};
  const call = (name, ...values) => {
    try {
      return tab?.[name](...values);
    } catch (error) {
      tab = null;
      showFailure("Wallfit has stopped. Load the page again to go on.", error.message);
      throw error;
    }
  };
  // Anything that the game is told may change the screen.
  const tell = (...message) => {
    call(...message);
    frames.wake();
  };
  const frames = new Frames(element("canvas"), (seconds) => call("step", seconds));
  const store = new Store(tell);
  const field = new TextField(element("field"), tell);
  const back = new BackButton(() => tell("pressKey", "Escape", "Escape", false, false, false));

  const page = {
    site: new URL(".", location.href).href,
    locales: [...navigator.languages],
    hasGraphicsCard: hasGraphicsCard(),
    hasVoice,
    say,
    wake: () => frames.wake(),
    keep: (bytes, deletes) => store.keep(bytes.slice(), deletes),
    hasFont: (name) => fonts.has(name),
    awaitsFont: () => fonts.isWaiting,
    askForFile: () => transfers.askForFile(),
    askToPaste: () => transfers.askToPaste(),
    copy: (text) => transfers.copy(text),
    download: (name, bytes) => transfers.download(name, bytes),
    print: (name, bytes) => transfers.print(name, bytes),
    toggleFullScreen: () =>
      document.fullscreenElement
        ? document.exitFullscreen()
        : document.documentElement.requestFullscreen?.(),
    drawn(facts) {
      ++frames.drawn;
      if (facts.spoken !== outline.spoken) element("spoken").textContent = facts.spoken;
      if (facts.language !== outline.language) document.documentElement.lang = facts.language;
      if (facts.isForGrownUps) store.warnIfUnprotected();
      field.follow(facts.field);
      back.follow(facts.canGoBack);
      outline = facts;
    },
  };

  const showProgress = (share) => (element("progress").value = share);
  const game = await loadGame({ page, canvas: element("canvas") }, showProgress);
  const fonts = new Fonts(game.FS, tell);
  const transfers = new Transfers(game.FS, tell);
  await store.load(game.FS);

  tab = new game.Tab(takeFlags());
  store.start();
  frames.followSize((...size) => {
    tell("resize", ...size);
    call("step", 0); // The canvas has been wiped, and must not be seen so.
  });
  listenToPointer(element("glass"), tell, field);
  listenToKeys(tell, field);
  // Safari opens a dialog, or the clipboard, only from inside the gesture that asks for it.
  for (const type of ["pointerup", "keydown"]) addEventListener(type, () => call("step", 0));
  keepAudioInStep(game, () => call("stopAudioIfSilent"));
  keepUpToDate(() => store.isSaved && !outline.canGoBack);
  // A tablet may take its graphics card back from a page that is out of sight.
  element("canvas").addEventListener("webglcontextrestored", () => location.reload());
  element("canvas").addEventListener("webglcontextlost", (event) => event.preventDefault());
  element("turn").addEventListener("click", () => (element("turn").hidden = true));
  element("loading").hidden = true;

  // For tests and benchmarks.
  window.wallfit = {
    look: () => ({ ...tab.contents(), frames: frames.drawn, isSaved: store.isSaved }),
  };
}

function showFailure(text, cause) {
  element("loading").hidden = false;
  element("progress").hidden = true;
  element("failure").textContent = `${text} (${cause})`;
}

start().catch((error) =>
  showFailure(
    "Wallfit could not start. Check the connection and load the page again. It needs a browser from 2023 or later.",
    error.message,
  ),
);
