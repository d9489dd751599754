// Swipes on the maze, and buttons that stand for keys.

import { byId } from "../dom.js";
import { frame, sendKey, setting, stage, tapKey } from "../engine.js";

/** CSS pixels of travel that make a swipe. A turn-based move is dearer to take back. */
const SWIPE = { realtime: 14, turns: 40 };

const area = byId("game");
/** @type {{ id: number, x: number, y: number, hasSwiped: boolean } | undefined} */
let finger;
let held = "";

/** @param {string} code */
function hold(code) {
  if (held) sendKey(held, false);
  held = code;
  if (held) sendKey(held, true);
}

area.addEventListener("pointerdown", ({ target, pointerId, clientX, clientY }) => {
  const element = /** @type {Element} */ (target);
  if (!element.closest("#stage") || element.closest("button")) return;
  finger = { id: pointerId, x: clientX, y: clientY, hasSwiped: false };
});

addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
  if (finger?.id !== pointerId) return;
  const [dx, dy] = [clientX - finger.x, clientY - finger.y];
  if (Math.hypot(dx, dy) < SWIPE[stage.turns ? "turns" : "realtime"]) return;
  const across = dx < 0 ? "Left" : "Right";
  const code = `Arrow${Math.abs(dx) > Math.abs(dy) ? across : dy < 0 ? "Up" : "Down"}`;
  if (code !== held || !finger.hasSwiped) hold(code);
  // Each swipe starts where the last ended, so the finger never has to lift.
  finger = { id: pointerId, x: clientX, y: clientY, hasSwiped: true };
});

for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
  addEventListener(type, ({ pointerId }) => {
    if (finger?.id !== pointerId) return;
    const isTap = type === "pointerup" && !finger.hasSwiped;
    if (isTap && !stage.turns && frame.phase !== "game_over") tapKey("Enter");
    // Where the game remembers no turn, the swipe stays pushed as a stick would.
    if (stage.turns || setting("turning") !== "held") hold("");
    finger = undefined;
  });
}

addEventListener("keydown", () => hold(""), true);

/** @param {Event} event */
const holdable = ({ target }) =>
  /** @type {HTMLElement | null} */ (/** @type {Element} */ (target).closest?.("[data-hold]"));

addEventListener("click", (event) => {
  const key = /** @type {Element} */ (event.target).closest("[data-key]")?.getAttribute("data-key");
  // A screen reader clicks without pressing.
  const code = key ?? (event.detail ? "" : holdable(event)?.dataset.hold);
  if (code) tapKey(code);
});

for (const type of [
  "pointerdown",
  "pointerup",
  "pointercancel",
  "keydown",
  "keyup",
  "focusout",
  "contextmenu",
]) {
  addEventListener(type, (event) => {
    const control = holdable(event);
    if (!control) return;
    if (event instanceof KeyboardEvent && !/Enter|Space/.test(event.code)) return;
    event.preventDefault();
    if (type === "contextmenu" || (event instanceof KeyboardEvent && event.repeat)) return;
    if (event instanceof PointerEvent && type === "pointerdown") control.setPointerCapture(event.pointerId);
    sendKey(control.dataset.hold ?? "", type.endsWith("down"));
  });
}
