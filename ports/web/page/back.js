// The browser's Back goes back a screen, and leaves the site only from the first one. The history
// has one entry for the first screen and one for all others.
export class BackButton {
  #canGoBack = false;
  #isMoving = false; // Through the history, and not by the user's doing.
  #hasEntry = false;

  constructor(goBack) {
    // After a visit to another site, the next entry may be that site's.
    addEventListener("pageshow", () => {
      this.#hasEntry = false;
      this.#isMoving = false;
    });
    addEventListener("popstate", () => {
      if (!this.#isMoving && !this.#isInside && this.#canGoBack) {
        goBack(); // The frame that follows puts the history right.
        return;
      }
      this.#isMoving = false;
      this.follow(this.#canGoBack);
    });
  }

  get #isInside() {
    return history.state === "inside";
  }

  follow(canGoBack) {
    this.#canGoBack = canGoBack;
    this.#hasEntry ||= this.#isInside;
    if (this.#isMoving || canGoBack === this.#isInside) return;
    if (canGoBack && !this.#hasEntry) {
      // Browsers skip an entry that is added before the user has touched the page.
      if (navigator.userActivation?.hasBeenActive !== false) history.pushState("inside", "");
      return;
    }
    this.#isMoving = true;
    history.go(canGoBack ? 1 : -1);
  }
}
