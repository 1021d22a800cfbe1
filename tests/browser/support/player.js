// Plays in a page by real clicks, taps and keys. It asks the game only where things are.
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

const CONTROLS = readFileSync("src/game/protocol/controls.h", "utf8")
  .match(/^ {4}\w+(?=,)/gm)
  .map((name) => name.trim());

export async function until(condition, what, seconds = Number(process.env.WALLFIT_PATIENCE ?? 60)) {
  for (const end = Date.now() + seconds * 1000; Date.now() < end; await sleep(50)) {
    const result = await condition();
    if (result) return result;
  }
  throw new Error(`waited in vain for ${await (what.call?.() ?? what)}`);
}

const middleOf = ({ x, y, width, height }) => [x + width / 2, y + height / 2];

export class Player {
  constructor(page, address, byTouch) {
    Object.assign(this, { page, address, byTouch });
  }

  async go(query = "") {
    await this.page.goto(this.address + query);
    await this.#started();
  }

  async reload() {
    await this.page.reload();
    await this.#started();
  }

  async #started() {
    const failure = () => this.page.$eval("#failure", (line) => `a start: ${line.textContent}`);
    await until(() => this.page.evaluate(() => window.wallfit?.look().frames > 0), failure);
  }

  look() {
    return this.page.evaluate(() => window.wallfit.look());
  }

  #until(pick, what) {
    const seen = async () => {
      const { state, texts } = await this.look();
      return `${what} on ${state}: ${texts.join("|")}`;
    };
    return until(async () => pick(await this.look()), seen);
  }

  isOn(screen) {
    return this.#until(({ state }) => state.split(" / ")[0] === screen, screen);
  }

  reads(pattern) {
    return this.#until(({ texts }) => texts.find((text) => pattern.test(text)), pattern);
  }

  isSaved() {
    return this.#until(({ isSaved }) => isSaved, "a save");
  }

  async rests() {
    for (let before = -1, now; (now = (await this.look()).frames) !== before; before = now)
      await sleep(500);
  }

  find(name, index = 0) {
    const fits = (target) => CONTROLS[target.control] === name && target.index === index;
    return this.#until(({ targets }) => targets.find(fits), name);
  }

  async offers(name) {
    return (await this.look()).targets.some(({ control }) => CONTROLS[control] === name);
  }

  // Two in one place would be a double click, of which the game ignores the second.
  async pressAt(x, y) {
    if (Math.hypot(x - this.lastX, y - this.lastY) < 20) await sleep(550);
    [this.lastX, this.lastY] = [x, y];
    await (this.byTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    // A page draws no frame once the press has opened another in front of it.
    await Promise.race([
      this.page.evaluate(() => new Promise(requestAnimationFrame)).catch(() => {}),
      sleep(2000),
    ]);
  }

  async press(name, index) {
    await this.pressAt(...middleOf(await this.find(name, index)));
  }

  async drag([fromX, fromY], [toX, toY]) {
    const { touchscreen, mouse } = this.page;
    const move = (x, y) => (this.byTouch ? touchscreen.touchMove(x, y) : mouse.move(x, y));
    if (this.byTouch) {
      await touchscreen.touchStart(fromX, fromY);
    } else {
      await mouse.move(fromX, fromY);
      await mouse.down();
    }
    for (let step = 1; step <= 8; ++step)
      await move(fromX + ((toX - fromX) * step) / 8, fromY + ((toY - fromY) * step) / 8);
    await (this.byTouch ? touchscreen.touchEnd() : mouse.up());
  }

  async shortcut(key) {
    await this.page.keyboard.down("Control");
    await this.page.keyboard.press(key);
    await this.page.keyboard.up("Control");
  }

  // From the very first screen. The level's one piece fits its whole wall.
  async winFirstLevel() {
    await this.press("Face", 2);
    await this.isOn("level");
    await this.drag(middleOf(await this.find("Slot")), middleOf(await this.find("Stage")));
    await this.isOn("level result");
  }

  async enterCorner() {
    await this.press("Corner");
    const [first, second] = (await this.reads(/×/)).match(/\d+/g);
    await this.page.keyboard.type(`${first * second}\n`);
    await this.find("Part", 1);
  }

  async chooseFile(path, ask) {
    const [chooser] = await Promise.all([this.page.waitForFileChooser(), ask()]);
    await chooser.accept([path]);
  }
}
