// Gamepads have no events, so they are polled while one is plugged in.

/** @import { Engine } from "../engine.js" */
/** @import { Action, Parts } from "../types.js" */
import { isOver } from "../frames.js";
import { DIRECTIONS } from "./bindings.js";

const DEAD_ZONE = 0.5;
/** How often to look while the game's loop sleeps. */
const IDLE_POLL_MS = 50;
/** A hat reports its eight ways on one axis, clockwise from up at -1, and rests beyond 1. */
const HAT_AXIS = 9;
/** @type {Action[]} */
const HAT = ["up", "up", "right", "down", "down", "down", "left", "up"];

/**
 * The standard layout's buttons, by number. Other layouts mostly agree on the first ten.
 * @param {Engine} engine
 * @returns {Record<number, Action>}
 */
function actionsOfButtons({ frame, stage }) {
  const back = stage.turns ? "step_back" : "rewind";
  const isUnderway = frame.phase !== "title" && !isOver(frame) && !stage.turns;
  const start = isUnderway ? "pause" : stage.turns ? "menu" : "confirm";
  const cross = /** @type {const} */ ({ 12: "up", 13: "down", 14: "left", 15: "right" });
  /** @type {Record<number, Action>} */
  const redo = stage.turns ? { 5: "step_forward" } : {};
  return {
    0: "confirm",
    1: back,
    3: "xray",
    4: back,
    6: back,
    9: start,
    ...cross,
    ...redo,
    8: "menu",
  };
}

/** @type {(x: number, y: number) => Action | undefined} */
function wayOf(x, y) {
  if (Math.abs(x) > Math.max(Math.abs(y), DEAD_ZONE)) return x < 0 ? "left" : "right";
  return Math.abs(y) > DEAD_ZONE ? (y < 0 ? "up" : "down") : undefined;
}

/**
 * Where the layout is not standard, the cross is a hat or the last two axes, and the stick may be
 * stuck at one end. So an axis counts only once it has been seen at rest.
 * @param {Gamepad} pad
 * @param {Set<string>} rested
 */
function pushOf({ axes, mapping, index }, rested) {
  if (mapping !== "") return wayOf(axes[0], axes[1]);
  /** @type {(axis: number, isAtRest: boolean) => boolean} */
  const isPushed = (axis, isAtRest) => {
    if (isAtRest) rested.add(`${index} ${axis}`);
    return !isAtRest && rested.has(`${index} ${axis}`);
  };
  const hat = axes[HAT_AXIS];
  if (isPushed(HAT_AXIS, hat > 1.1)) return HAT[Math.round((hat + 1) * 3.5)];
  const last = Math.min(axes.length, 8) - 1;
  const [x, y, crossX, crossY] = [0, 1, last - 1, last].map((axis) =>
    isPushed(axis, Math.abs(axes[axis]) < DEAD_ZONE) ? axes[axis] : 0,
  );
  return wayOf(crossX, crossY) ?? wayOf(x, y);
}

/** @param {Parts<"engine" | "store" | "notices" | "seats" | "pads" | "screens" | "menus" | "commands">} parts */
export function listenToGamepads(parts) {
  const { engine, commands, store, notices, menus, screens, seats } = parts;
  /** @type {Map<string, Action>} */
  let down = new Map();
  /** @type {Set<string>} */
  const rested = new Set();
  let timer = 0;

  /** @type {(button: string, action: Action) => boolean} the cross moves, A presses, and B leaves a screen */
  function worksMenu(button, action) {
    const focused = button === "0" ? menus.focused() : undefined;
    if (button === "1" && store.state.screen) screens.close();
    else if (focused) focused.click();
    else if (DIRECTIONS.includes(action) && menus.isInReach()) commands.hasSettled() && menus.move(action);
    else return false;
    return true;
  }

  function poll() {
    if (!timer) return;
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    /** @type {Map<string, Action>} by the pad and the button, as in "pad 0:9" */
    const now = new Map();
    const devices = parts.pads.devicesOf(pads);
    for (const [place, pad] of pads.entries()) {
      for (const [number, action] of Object.entries(actionsOfButtons(engine))) {
        if (pad.buttons[+number]?.pressed) now.set(`${devices[place]}:${number}`, action);
      }
      const way = pushOf(pad, rested);
      if (way) now.set(`${devices[place]}:${way}`, way);
    }
    const before = down;
    down = now;
    for (const control of before.keys()) if (!now.has(control)) commands.release(control);
    for (const [control, action] of now) {
      const [device, button] = control.split(":");
      if (before.has(control) || seats.join?.(device) || worksMenu(button, action)) continue;
      if (!store.state.screen) commands.press(action, control, device);
    }
    if (pads.length) return;
    clearInterval(timer);
    timer = 0;
  }

  function listen() {
    timer ||= setInterval(poll, IDLE_POLL_MS);
  }

  engine.on("before_frame", poll);
  addEventListener("gamepadconnected", ({ gamepad }) => {
    const buttons =
      gamepad?.mapping === "" ? "button 1 starts, 2 rewinds, 10 pauses" : "A starts, Start pauses, B rewinds";
    notices.toast(`Gamepad connected: ${buttons}.`);
    listen();
  });
  addEventListener("gamepaddisconnected", () => {
    if (engine.frame.mode !== "live") return;
    engine.pause();
    notices.toast("A gamepad has dropped out. Connect it, or another, to go on.");
  });
  try {
    // One may have been in use before this script ran.
    if (navigator.getGamepads().some(Boolean)) listen();
  } catch {
    // Some frames forbid asking.
  }
}
