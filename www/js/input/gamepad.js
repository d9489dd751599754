// Gamepads stand for keys. They have no events, so they are polled while one is plugged in.

import { beforeTick, frame, sendKey, stage } from "../engine.js";
import { toast } from "../notices.js";
import { isGameCovered } from "./focus.js";

const DEAD_ZONE = 0.5;
/** How often to look while the game's loop sleeps. */
const IDLE_POLL_MS = 50;

/** @type {Set<string>} */
let down = new Set();
let timer = 0;

/** The standard layout's buttons, by number. */
function keysOfButtons() {
  const back = stage.turns ? "KeyZ" : "KeyR";
  const isUnderway = frame.phase !== "title" && frame.phase !== "game_over" && !stage.turns;
  const start = isUnderway ? "KeyP" : "Enter";
  const pad = { 12: "ArrowUp", 13: "ArrowDown", 14: "ArrowLeft", 15: "ArrowRight" };
  return Object.entries({ 0: "Enter", 1: back, 3: "KeyX", 4: back, 5: "KeyY", 6: back, 9: start, ...pad });
}

/** @type {Map<string, string>} what each held button meant when it went down */
const meanings = new Map();

function poll() {
  if (!timer) return;
  const pads = navigator.getGamepads().filter((pad) => pad !== null);
  for (const [number, code] of keysOfButtons()) {
    if (!pads.some((pad) => pad.buttons[+number]?.pressed)) meanings.delete(number);
    else if (!meanings.has(number)) meanings.set(number, code);
  }
  const now = new Set(meanings.values());
  for (const { axes } of pads) {
    const [x = 0, y = 0] = axes;
    if (Math.abs(x) > Math.max(Math.abs(y), DEAD_ZONE)) now.add(x < 0 ? "ArrowLeft" : "ArrowRight");
    else if (Math.abs(y) > DEAD_ZONE) now.add(y < 0 ? "ArrowUp" : "ArrowDown");
  }
  for (const code of down) if (!now.has(code)) sendKey(code, false);
  for (const code of now) if (!down.has(code) && !isGameCovered()) sendKey(code, true);
  down = now;
  if (pads.length) return;
  clearInterval(timer);
  timer = 0;
}

function listen() {
  timer ||= setInterval(poll, IDLE_POLL_MS);
}

beforeTick.push(poll);
addEventListener("gamepadconnected", () => {
  toast("Gamepad connected: A starts, Start pauses, B rewinds.");
  listen();
});
// One may have been in use before this script ran. Some frames forbid asking.
try {
  if (navigator.getGamepads().some(Boolean)) listen();
} catch {}
