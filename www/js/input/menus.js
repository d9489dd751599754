// Works the menus and dialogs with four ways, a yes and a back, as a gamepad and the arrow keys have.

/** @import { Action, Parts } from "../types.js" */
import { byId } from "../dom.js";
import { isOver } from "../frames.js";

const CONTROLS = "button:enabled, select, input:not([hidden]), summary, a[href]";
/** @type {Partial<Record<Action, number[]>>} */
const WAYS = { up: [0, -1], left: [-1, 0], down: [0, 1], right: [1, 0] };

/** @param {Element} control a picker is as large as its label */
const boxOf = (control) => (control.closest("label.button") ?? control).getBoundingClientRect();

/**
 * How far `to` is from `from` that way, with any sidestep counting more. Infinite if it is not that way.
 * @type {(from: DOMRect, to: DOMRect, way: number[]) => number}
 */
function distance(from, to, [dx, dy]) {
  const gapAcross = Math.max(to.left - from.right, from.left - to.right, 0);
  const gapDown = Math.max(to.top - from.bottom, from.top - to.bottom, 0);
  const ahead = dx ? gapAcross : gapDown;
  const isPast = dx
    ? dx > 0
      ? to.left >= from.right - 4
      : to.right <= from.left + 4
    : dy > 0
      ? to.top >= from.bottom - 4
      : to.bottom <= from.top + 4;
  const drift = Math.abs(dx ? to.y - from.y : to.x - from.x) / 20;
  return isPast ? ahead + 4 * (dx ? gapDown : gapAcross) + drift : Number.POSITIVE_INFINITY;
}

export class Menus {
  #parts;

  /** @param {Parts<"root" | "engine" | "store" | "focus">} parts */
  constructor(parts) {
    this.#parts = parts;
  }

  /** The parts of the page whose controls are in reach. There are none during play. */
  #scopes() {
    const { root, engine, store } = this.#parts;
    if (store.state.screen) return [...root.querySelectorAll("dialog[open]")];
    if (root.classList.contains("home")) return ["card", "panel", "notices"].map(byId);
    if (root.classList.contains("menu-open")) return ["panel", "notices"].map(byId);
    if (root.classList.contains("paused")) return ["pause-card", "offer", "notices"].map(byId);
    if (engine.frame.mode === "title") return ["card", "notices"].map(byId);
    if (!isOver(engine.frame) || engine.frame.mode !== "live") return [];
    return [...root.querySelectorAll(engine.stage.turns ? "#afterwards:not(:empty)" : "#card")];
  }

  isInReach = () => this.#scopes().length > 0;

  #controls = () =>
    this.#scopes()
      .flatMap((scope) => /** @type {HTMLElement[]} */ ([...scope.querySelectorAll(CONTROLS)]))
      .filter(
        (control) =>
          control.getClientRects().length &&
          !control.matches("details:not([open]) > :not(summary), details:not([open]) > :not(summary) *"),
      );

  focused = () => this.#controls().find((control) => control === document.activeElement);

  /**
   * Moves the focus, or sideways changes a list or a slider.
   * @param {Action} action
   */
  move(action) {
    const [way, controls, from] = [WAYS[action] ?? [0, 0], this.#controls(), this.focused()];
    if (way[0] && from && this.#adjust(from, way[0])) return;
    const distances = controls.map((control) =>
      from ? distance(boxOf(from), boxOf(control), way) : +!control.matches(".primary"),
    );
    const least = Math.min(...distances);
    if (!Number.isFinite(least)) return;
    this.#parts.focus.setTabbing(true);
    controls[distances.indexOf(least)].focus();
  }

  /** @type {(control: HTMLElement, by: number) => boolean} */
  #adjust = (control, by) => {
    if (control instanceof HTMLSelectElement) {
      control.selectedIndex = Math.max(0, Math.min(control.selectedIndex + by, control.length - 1));
    } else if (control instanceof HTMLInputElement && control.type === "range") {
      control.stepUp(10 * by);
    } else {
      return false;
    }
    return control.dispatchEvent(new Event("change", { bubbles: true }));
  };
}
