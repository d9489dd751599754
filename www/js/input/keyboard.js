// Forwards keys to the game, unless a control has a use for them.

/** @import { App } from "../app.js" */
import { codeByLetter, DIRECTIONS } from "./bindings.js";

/** @param {Pick<App, "store" | "engine" | "bindings" | "commands" | "focus">} app */
export function listenToKeyboard({ store, engine, bindings, commands, focus }) {
  /** @param {KeyboardEvent} event */
  function isForAControl({ target, code }) {
    const element = /** @type {Element} */ (target);
    // An open list keeps its keys to itself, so this one has been closed again.
    if (element.matches?.("select, pre") && focus.wasClickedInto(element)) return false;
    if (element.matches?.("textarea, select, input:not([type=file])")) return true;
    if (element.matches?.("pre, [tabindex='0']:not(#stage)")) return /^Arrow|Space/.test(code);
    return /Enter|Space/.test(code) && element.matches?.("button, a, input, summary");
  }

  addEventListener("keydown", (event) => {
    if (store.state.screen || event.defaultPrevented || isForAControl(event)) return;
    const isUndo = engine.stage.turns && /Key[ZY]/.test(codeByLetter(event));
    if (event.altKey || ((event.ctrlKey || event.metaKey) && !isUndo)) return;
    if (!event.shiftKey) bindings.learn(event);
    const action = isUndo && event.shiftKey ? "step_forward" : bindings.actionOf(event);
    if (!action) return;
    const isScrubbing = engine.frame.mode === "watching" && DIRECTIONS.includes(action);
    const repeats = isScrubbing || action === "step_back" || action === "step_forward";
    if ((event.repeat && !repeats) || commands.press(action, event.code)) event.preventDefault();
  });
  addEventListener("keyup", ({ code }) => commands.release(code));
  addEventListener("blur", () => engine.pause());
  document.addEventListener("visibilitychange", () => document.hidden && engine.pause());
}
