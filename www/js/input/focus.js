// Keeps the keys with the game. After a click the focus goes back to the maze, so that Enter and
// the arrows play and do not work the control again. Someone who is tabbing keeps their place.

/** @import { Parts } from "../types.js" */
import { byId } from "../dom.js";
export class Focus {
  #parts;
  #isTabbing = false;
  /** @type {Node | null} */
  #pointedAt = null;

  /** @param {Parts<"root" | "isEmbedded" | "store">} parts */
  constructor(parts) {
    this.#parts = parts;
    /** @param {KeyboardEvent} event */
    const noteKey = ({ key, target }) => {
      if (key === "Tab") this.setTabbing(true);
      // A phone's own keyboard comes up only for a field.
      if (!(/** @type {Element} */ (target).matches?.(":read-write, .code")))
        parts.root.classList.add("has-keys");
    };
    addEventListener("keydown", noteKey, true);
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
    this.#parts.root.classList.toggle("tabbing", isTabbing);
  }

  backToGame() {
    if (!this.#parts.store.state.screen) this.put(byId("stage"));
  }

  /** @param {HTMLElement} element an embedded page does not take the keys from the page round it */
  put(element) {
    if (!this.#parts.isEmbedded || document.hasFocus()) element.focus({ preventScroll: true });
  }

  /** A dialog gives the focus back to its opener, which suits only someone who is tabbing. */
  afterScreen() {
    const opener = document.activeElement;
    if (!this.#isTabbing || !opener?.closest("#panel, #top, #pause-card") || !opener.getClientRects().length)
      this.backToGame();
  }

  /** @param {Element} element */
  wasClickedInto = (element) => !this.#isTabbing && element.contains(this.#pointedAt);
}
