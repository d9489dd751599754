// Forwards keys to the game, unless a control has a use for them.

import { byId } from "../dom.js";
import { frame, pause, sendKey, stage } from "../engine.js";
import { preferences } from "../store/preferences.js";
import { isGameCovered, wasClickedInto } from "./focus.js";

/** @type {Record<string, (() => void) | undefined>} keys that the page handles itself */
export const shortcuts = {
  KeyM: () => byId("mute").click(),
  KeyF: () => byId("fullscreen").click(),
};

/** These act again while they are held. */
const REPEATING = ["Comma", "Period", "KeyZ", "KeyY"];

/** @param {KeyboardEvent} event */
function meaningOf({ code, key }) {
  // The turn-based moves are letters, wherever the layout puts them.
  if (stage.turns && /^[udlrzy]$/i.test(key)) return `Key${key.toUpperCase()}`;
  const rebound = preferences.keys[code];
  const applies = typeof rebound === "string" && (!stage.turns || rebound.startsWith("Arrow"));
  return applies ? rebound : code;
}

/** @param {KeyboardEvent} event */
function isForAControl({ target, code }) {
  const element = /** @type {Element} */ (target);
  // An open list keeps its keys to itself, so this one has been closed again.
  if (element.matches?.("select, pre") && wasClickedInto(element)) return false;
  if (element.matches?.("textarea, select, input:not([type=file])")) return true;
  if (element.matches?.("pre, [tabindex='0']:not(#stage)")) return /^Arrow|Space/.test(code);
  return /Enter|Space/.test(code) && element.matches?.("button, a, input, summary");
}

addEventListener("keydown", (event) => {
  if (isGameCovered() || event.defaultPrevented || isForAControl(event)) return;
  const code = meaningOf(event);
  const isUndo = stage.turns && /Key[ZY]/.test(code);
  if (event.altKey || ((event.ctrlKey || event.metaKey) && !isUndo)) return;
  const isScrubbing = frame.mode === "watching" && code.startsWith("Arrow");
  if (event.repeat && !isScrubbing && !REPEATING.includes(code)) {
    if (/^Arrow|Space/.test(event.code)) event.preventDefault();
  } else if (sendKey(isUndo && event.shiftKey ? "KeyY" : code, true)) {
    event.preventDefault();
  } else if (shortcuts[code]) {
    event.preventDefault();
    shortcuts[code]();
  }
});

addEventListener("keyup", (event) => sendKey(meaningOf(event), false));

addEventListener("blur", pause);
document.addEventListener("visibilitychange", () => document.hidden && pause());
