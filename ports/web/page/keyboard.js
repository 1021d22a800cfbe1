// Keys, and text from any keyboard or input method.
const SDL_NAMES = { Enter: "Return", " ": "Space" };
const COMMANDS = /^(Arrow\w+|Page\w+|Home|End|Enter|Escape|Tab|Backspace|Delete|F1|F3|F6)$/;
const SHORTCUTS = /^[acfosxyz]$/i; // With Ctrl. The browser keeps the rest, and tells of a paste.

export function listenToKeys(tell, field) {
  addEventListener("keydown", (event) => {
    const { key, code } = event;
    const isAltGr = event.getModifierState?.("AltGraph");
    const ctrl = (event.ctrlKey || event.metaKey) && !isAltGr;
    const isCharacter = [...(key ?? "")].length === 1;
    if (event.isComposing || event.keyCode === 229 || (event.altKey && !isAltGr)) return;

    const place = code.replace(/^(Key|Digit)/, "").replace("Numpad", "Keypad ");
    const isShortcut = SHORTCUTS.test(/^[ -~]$/.test(key) ? key : place);
    if (ctrl ? !isShortcut : !isCharacter && !COMMANDS.test(key)) return;
    // The field sees these for itself.
    if (field.hasFocus && key === "Backspace") return;
    const isText = isCharacter && !ctrl;
    if (!(field.hasFocus && isText)) event.preventDefault();

    const name = SDL_NAMES[key] ?? key.replace("Arrow", "");
    tell("pressKey", name, place, ctrl, event.shiftKey, event.repeat);
    if (isText && !field.hasFocus) tell("type", key);
    if (key === "Enter") field.leave(field.isByTouch);
  });
}

// An unseen <input> over the game's field, which brings up the keyboard and the input method. The
// game is told how its value changes, since phones rewrite a word rather than send keys.
export class TextField {
  // A phone's Backspace does nothing in an empty field, while the game's may still hold text.
  static #FILLER = " ";

  isByTouch = matchMedia("(pointer: coarse)").matches;
  #input;
  #tell;
  #told = [];
  #composed = "";

  constructor(input, tell) {
    this.#input = input;
    this.#tell = tell;
    input.addEventListener("focus", () => this.#reset());
    input.addEventListener("input", (event) => this.#report(event.isComposing));
    input.addEventListener("compositionend", () => this.#report(false));
    // The game's caret is always at the end.
    document.addEventListener("selectionchange", () => {
      const end = input.value.length;
      if (this.hasFocus && !this.#composed && input.selectionStart !== end)
        input.setSelectionRange(end, end);
    });
  }

  get hasFocus() {
    return document.activeElement === this.#input;
  }

  // `place` is null while the game has no field.
  follow(place) {
    const isNew = this.#input.hidden;
    if (!place && this.hasFocus) this.#input.blur();
    this.#input.hidden = !place;
    if (!place) return;
    const { x, y, width, height } = place;
    const sides = { left: x, top: y, width, height };
    for (const [side, length] of Object.entries(sides)) this.#input.style[side] = `${length}px`;
    // A keyboard on the screen would hide the game, so it waits for a tap on the field. A panel
    // gives only its caret, and has had that tap.
    const isCaret = width < 4;
    if (!this.hasFocus && (!this.isByTouch || (isNew && isCaret))) this.#input.focus();
  }

  // Something else has been pressed, so what was being composed is typed first.
  leave(isByTouch) {
    this.isByTouch = isByTouch;
    if (!this.hasFocus) return;
    this.#report(false);
    this.#reset();
    if (isByTouch) this.#input.blur();
  }

  #reset() {
    this.#input.value = TextField.#FILLER;
    this.#told = [TextField.#FILLER];
  }

  #report(isComposing) {
    const now = [...this.#input.value];
    while (!this.#told.every((letter, index) => letter === now[index])) {
      this.#told.pop();
      this.#tell("pressKey", "Backspace", "Backspace", false, false, false);
    }
    const added = now.slice(this.#told.length).join("");
    const composed = isComposing ? added : "";
    if (composed !== this.#composed) this.#tell("compose", (this.#composed = composed));
    if (isComposing) return;
    if (added) this.#tell("type", added);
    this.#told = now;
    if (now.length === 0) this.#reset();
  }
}
