// Keeps the keys with the game. After a click the focus goes back to the maze, so that Enter and
// the arrows play and do not work the control again. Someone who is tabbing keeps their place.

import { byId } from "../dom.js";

const root = document.documentElement;

export const backToGame = () => byId("stage").focus({ preventScroll: true });

/** Whether a dialog or the workshop is in front of the game. */
export const isGameCovered = () => byId("play").hidden || Boolean(document.querySelector("dialog[open]"));

/** @type {Node | undefined} */
let pointedAt;

/** @param {Element} element */
export const wasClickedInto = (element) =>
  !root.classList.contains("tabbing") && element.contains(pointedAt ?? null);

addEventListener("keydown", ({ key }) => key === "Tab" && root.classList.add("tabbing"), true);
addEventListener(
  "pointerdown",
  ({ target }) => {
    root.classList.remove("tabbing");
    pointedAt = /** @type {Node} */ (target);
  },
  true,
);

for (const [type, controls] of Object.entries({ click: "button", change: "select, [type=range]" })) {
  addEventListener(type, (event) => {
    const target = /** @type {Element} */ (event.target);
    const isLost = document.activeElement === document.body;
    const wasPointed = !root.classList.contains("tabbing") && target.closest(controls);
    if ((wasPointed || (isLost && !target.isConnected)) && !isGameCovered()) backToGame();
  });
}
