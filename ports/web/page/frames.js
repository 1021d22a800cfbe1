// Asks the game for frames while something moves, and for none while it is still.
const FRAME_SECONDS = 1 / 60;
const LONGEST_TICK_SECONDS = 0.25; // After a stall, animation resumes rather than jumps.

export class Frames {
  drawn = 0;
  #canvas;
  #step;
  #isAsked = false;
  #lastTime = null;

  // `step` takes the seconds that have passed, and says whether it wants another frame.
  constructor(canvas, step) {
    this.#canvas = canvas;
    this.#step = step;
    addEventListener("gamepadconnected", () => this.wake());
  }

  wake() {
    if (this.#isAsked) return;
    this.#isAsked = true;
    requestAnimationFrame((time) => {
      const seconds = this.#lastTime === null ? FRAME_SECONDS : (time - this.#lastTime) / 1000;
      this.#isAsked = false;
      const isMoving = this.#step(Math.min(seconds, LONGEST_TICK_SECONDS));
      this.#lastTime = isMoving ? time : null;
      if (isMoving) this.wake();
    });
  }

  // Tells the canvas's size in the screen's own pixels, now and whenever that changes.
  followSize(resize) {
    const measure = () => {
      const { width, height } = this.#canvas.getBoundingClientRect();
      const pixels = (length) => Math.max(1, Math.round(length * devicePixelRatio));
      resize(pixels(width), pixels(height), devicePixelRatio);
    };
    const followDensity = () => {
      const density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      density.addEventListener("change", followDensity, { once: true });
      measure();
    };
    followDensity();
    new ResizeObserver(measure).observe(this.#canvas);
  }
}
