// Problems, which stay until they are closed, and passing remarks.

/** @import { Diagnostic } from "./types.js" */
import { button, byId, capital, make } from "./dom.js";

let toastTimer = 0;

/**
 * A remark with buttons stays until one is pressed.
 * @param {string} text
 * @param {...HTMLElement} buttons
 */
export function toast(text, ...buttons) {
  clearTimeout(toastTimer);
  byId("toast").replaceChildren(...(text ? [text, ...buttons] : []));
  if (text && !buttons.length) toastTimer = setTimeout(toast, 5000, "");
}

export const clearAlerts = () => byId("alerts").replaceChildren();

/** @param {Diagnostic} found */
export function problemView({ severity, line, column, message, hint, excerpt, caret }) {
  return make(
    "div",
    { className: `problem ${severity}` },
    make("p", {}, `${capital(severity)}, line ${line}, column ${column}: ${message}`),
    excerpt && make("pre", { tabIndex: 0 }, `${excerpt}\n${" ".repeat(caret)}^`),
    make("p", { className: "soft" }, hint),
  );
}

/**
 * @param {string} heading
 * @param {...(Node | string)} details
 */
export function alertOf(heading, ...details) {
  const close = button("Close", clearAlerts);
  const top = make("div", { className: "row" }, make("strong", {}, heading), close);
  byId("alerts").replaceChildren(top, ...details);
}

/**
 * What went wrong, with each problem of a refused file. A fault of the engine's own goes on up.
 * @param {unknown} error
 */
export function explain(error) {
  if (error instanceof WebAssembly.RuntimeError) throw error;
  const { diagnostics, message } = /** @type {Error & { diagnostics?: Diagnostic[] }} */ (error);
  return diagnostics?.map(problemView) ?? [make("p", { className: "problem" }, capital(message))];
}

/**
 * Runs `action`, and says so under `heading` if it fails.
 * @param {string} heading
 * @param {() => unknown} action
 */
export async function attempt(heading, action) {
  try {
    await action();
    return true;
  } catch (error) {
    alertOf(heading, ...explain(error));
    return false;
  }
}
