// Swipes on the maze, and buttons that stand for an action: `data-action` taps it, `data-hold` holds it.

/** @import { Action, Parts } from "../types.js" */
import { byId } from "../dom.js";
import { isOver } from "../frames.js";
import { swipeOf } from "./commands.js";
import { dropStrayPresses } from "./double-press.js";

/** CSS pixels of travel that make a swipe. A turn-based move is dearer to take back. */
const TRAVEL = { realtime: 14, turns: 40 };

/** @param {Parts<"engine" | "seats" | "commands">} parts */
function listenToSwipes({ engine, commands, seats }) {
  /** @type {Map<number, { device: string, x: number, y: number, way?: Action }>} a finger stays with the half that it came down on */
  const fingers = new Map();
  /** @param {string} device */
  const controlOf = (device) => swipeOf(seats.seatOf(device) ?? -1);

  byId("game").addEventListener("pointerdown", ({ target, button, pointerId, clientX, clientY }) => {
    const element = /** @type {Element} */ (target);
    const isShared = seats.hasSeveralPeople();
    if (!isShared) fingers.clear();
    const isOnGame = isShared
      ? !element.closest("#card, #pause-card, #offer, #pad, #replay-bar")
      : element.closest("#stage, #swipe-pad");
    if (isOnGame && button === 0)
      fingers.set(pointerId, {
        device: `half ${+(clientX > byId("game").offsetLeft + byId("game").offsetWidth / 2)}`,
        x: clientX,
        y: clientY,
      });
  });

  addEventListener("pointermove", ({ pointerId, buttons, clientX, clientY }) => {
    // A context menu swallows the end of a press.
    if (!buttons) fingers.delete(pointerId);
    const finger = fingers.get(pointerId);
    if (!finger) return;
    const [dx, dy] = [clientX - finger.x, clientY - finger.y];
    if (Math.hypot(dx, dy) < TRAVEL[engine.stage.turns ? "turns" : "realtime"]) return;
    const across = dx < 0 ? "left" : "right";
    const way = Math.abs(dx) > Math.abs(dy) ? across : dy < 0 ? "up" : "down";
    if (way !== finger.way) commands.press(way, controlOf(finger.device), finger.device);
    // Each swipe starts where the last ended, so the finger never has to lift.
    Object.assign(finger, { x: clientX, y: clientY, way });
  });

  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    addEventListener(type, ({ pointerId }) => {
      const finger = fingers.get(pointerId);
      if (!finger) return;
      const { turns } = engine.stage;
      const isTap = type === "pointerup" && !finger.way;
      if (isTap && !turns && !isOver(engine.frame)) commands.tap("confirm");
      // Where the game remembers no turn, the swipe stays pushed as a stick would.
      if (turns || engine.setting("turning") !== "held") commands.release(controlOf(finger.device));
      fingers.delete(pointerId);
    });
  }
}

/** @type {(event: Event, attribute: string) => Action | undefined} */
const actionAt = ({ target }, attribute) =>
  /** @type {Action | undefined} */ (
    /** @type {Element} */ (target).closest?.(`[${attribute}]`)?.getAttribute(attribute)
  );

/** @param {Parts<"root" | "commands">} parts */
function listenToButtons({ root, commands }) {
  root.addEventListener("click", (event) => {
    // A screen reader clicks without pressing.
    const action =
      actionAt(event, "data-action") ?? (event.detail ? undefined : actionAt(event, "data-hold"));
    if (action) commands.tap(action);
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
    root.addEventListener(type, (event) => {
      const action = actionAt(event, "data-hold");
      if (!action || (event instanceof KeyboardEvent && !/Enter|Space/.test(event.code))) return;
      event.preventDefault();
      if (type === "contextmenu" || (event instanceof KeyboardEvent && event.repeat)) return;
      if (event instanceof PointerEvent && type === "pointerdown") {
        /** @type {Element} */ (event.target).setPointerCapture(event.pointerId);
      }
      if (type.endsWith("down")) commands.press(action, `button ${action}`);
      else commands.release(`button ${action}`);
    });
  }
}

/** @param {Parts<"root" | "engine" | "seats" | "commands">} parts */
export function listenToPointer(parts) {
  dropStrayPresses(parts.root);
  listenToSwipes(parts);
  listenToButtons(parts);
}
