// Keeps the keys with the game. After a click the focus goes back to the maze, so that Enter and
// the arrows play and do not work the control again. Someone who is tabbing keeps their place.

/** @import { App } from "../app.js" */

export class Focus {
  #app;
  #isTabbing = false;
  /** @type {Node | null} */
  #pointedAt = null;

  /** @param {Pick<App, "root" | "byId" | "store" | "isEmbedded">} app */
  constructor(app) {
    this.#app = app;
    addEventListener("keydown", ({ key }) => key === "Tab" && this.setTabbing(true), true);
    /** @param {Event} event */
    const point = ({ target }) => {
      this.setTabbing(false);
      this.#pointedAt = /** @type {Node} */ (target);
    };
    addEventListener("pointerdown", point, true);
    for (const [type, controls] of Object.entries({ click: "button", change: "select, [type=range]" })) {
      addEventListener(type, (event) => {
        const target = /** @type {Element} */ (event.target);
        const isLost = document.activeElement === document.body && !target.isConnected;
        if (isLost || (!this.#isTabbing && target.closest(controls))) this.backToGame();
      });
    }
  }

  /** @param {boolean} isTabbing */
  setTabbing(isTabbing) {
    this.#isTabbing = isTabbing;
    this.#app.root.classList.toggle("tabbing", isTabbing);
  }

  backToGame() {
    if (!this.#app.store.state.screen) this.put(this.#app.byId("stage"));
  }

  /** @param {HTMLElement} element an embedded page does not take the keys from the page round it */
  put(element) {
    if (!this.#app.isEmbedded || document.hasFocus()) element.focus({ preventScroll: true });
  }

  /** A dialog gives the focus back to its opener, which suits only someone who is tabbing. */
  afterScreen() {
    const opener = document.activeElement;
    if (!this.#isTabbing || !opener?.closest("#panel, #top") || !opener.getClientRects().length)
      this.backToGame();
  }

  /** @param {Element} element */
  wasClickedInto = (element) => !this.#isTabbing && element.contains(this.#pointedAt);
}
