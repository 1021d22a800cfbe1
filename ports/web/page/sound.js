// The browser's voices, and its rules for when a page may sound.
const CHILDS_PACE = 0.9;
const SILENCE_CHECK_MS = 5000;

// The others send the text to a server.
const localVoices = () =>
  window.speechSynthesis?.getVoices().filter((voice) => voice.localService) ?? [];

localVoices(); // The list is made on first asking, and should be ready when the game is.

export const hasVoice = () => localVoices().length > 0;

// With no voice for the language, silence is better than nonsense.
export function say(text, language, volume) {
  window.speechSynthesis?.cancel();
  const code = language.slice(0, 2);
  const fitting = localVoices().filter((voice) => voice.lang.split(/[-_]/)[0] === code);
  // Wallfit's Portuguese is Brazil's.
  const voice =
    fitting.find(({ lang }) => /^pt.BR/.test(lang)) ??
    fitting.find((each) => each.default) ??
    fitting[0];
  if (!text || !voice) return;
  const speech = new SpeechSynthesisUtterance(text);
  speechSynthesis.speak(
    Object.assign(speech, { voice, lang: voice.lang, volume, rate: CHILDS_PACE }),
  );
}

// Sound may start only inside a touch or a key press, and should stop while the page is hidden.
export function keepAudioInStep(game, stopIfSilent) {
  const follow = () => game.SDL2?.audioContext?.[document.hidden ? "suspend" : "resume"]();
  for (const type of ["pointerup", "touchend", "keydown"]) addEventListener(type, follow);
  document.addEventListener("visibilitychange", follow);
  setInterval(stopIfSilent, SILENCE_CHECK_MS);
}
