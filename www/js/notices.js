// Problems, which stay until they are closed; passing remarks; and the progress of long work.

/** @import { Diagnostic } from "./types.js" */
import { button, byId, make } from "./dom.js";
import { capital, prose } from "./words.js";

const TOAST_MS = 5000;
/** Work that ends sooner than this shows no progress, which would only flicker. */
const PROGRESS_AFTER_MS = 200;

/** @param {Diagnostic} found */
export function problemView({ severity, maze, is_general, line, column, message, hint, excerpt, caret }) {
  const place = [maze && `maze ${maze}`, !is_general && `line ${line}, column ${column}`].filter(Boolean);
  return make(
    "div",
    { className: `problem ${severity}` },
    make("p", {}, `${[capital(severity), ...place].join(", ")}: `, ...prose(message)),
    excerpt && make("pre", { tabIndex: 0 }, `${excerpt}\n${" ".repeat(caret)}^`),
    make("p", { className: "soft" }, ...prose(hint)),
  );
}

/** @param {unknown} error */
export const isCancellation = (error) => error instanceof DOMException && error.name === "AbortError";

/** @param {unknown} error */
export const diagnosticsOf = (error) => /** @type {{ diagnostics?: Diagnostic[] }} */ (error).diagnostics;

/** @param {unknown} error gives the number in its pack of the first maze that it refuses */
export const firstFaultyMaze = (error) =>
  diagnosticsOf(error)?.find(({ severity, maze }) => severity === "error" && maze)?.maze ?? 1;

/**
 * What went wrong, with each problem of a refused file. A fault of the engine's own goes on up.
 * @param {unknown} error
 */
export function explain(error) {
  if (error instanceof WebAssembly.RuntimeError) throw error;
  const { message } = /** @type {Error} */ (error);
  return (
    diagnosticsOf(error)?.map(problemView) ?? [
      make("p", { className: "problem" }, ...prose(capital(message))),
    ]
  );
}

/** @typedef {{ heading: string, details: (Node | string)[] }} Alert */

export class Notices {
  #alerts;
  #toast;
  #work;
  #onAlert;
  #toastTimer = 0;
  /** @type {Alert[]} */
  #shown = [];

  /** @param {() => unknown} onAlert nobody can read one and play on */
  constructor(onAlert) {
    this.#onAlert = onAlert;
    this.#alerts = byId("alerts");
    this.#toast = byId("toast");
    this.#work = byId("work");
  }

  /**
   * A remark with buttons stays until one is pressed. Gives a function that takes it back.
   * @param {string} text
   * @param {...HTMLElement} buttons
   */
  toast(text, ...buttons) {
    const remark = make("span", {}, text);
    const withdraw = () => void (remark.isConnected && this.#toast.replaceChildren());
    clearTimeout(this.#toastTimer);
    this.#toast.replaceChildren(remark, ...buttons);
    for (const control of buttons) control.addEventListener("click", withdraw);
    if (!buttons.length) this.#toastTimer = setTimeout(withdraw, TOAST_MS);
    return withdraw;
  }

  clearAlerts() {
    this.#showAlerts([]);
  }

  /** @param {string} heading of an alert that no longer holds */
  withdrawAlert(heading) {
    const rest = this.#shown.filter((alert) => alert.heading !== heading);
    if (rest.length < this.#shown.length) this.#showAlerts(rest);
  }

  /** @param {Alert[]} alerts */
  #showAlerts(alerts) {
    this.#shown = [];
    this.#alerts.replaceChildren();
    for (const { heading, details } of alerts) this.alert(heading, ...details);
  }

  /**
   * Adds to the alerts that show.
   * @param {string} heading
   * @param {...(Node | string)} details
   */
  alert(heading, ...details) {
    this.#onAlert();
    this.#shown.push({ heading, details });
    const close = this.#alerts.firstChild ? "" : button("Close", () => this.clearAlerts());
    this.#alerts.append(make("div", { className: "row" }, make("strong", {}, heading), close), ...details);
  }

  /** @param {HTMLElement} remedy for the alert that shows, if one does */
  offer(remedy) {
    if (this.#shown.at(-1)?.details.push(remedy)) this.#alerts.append(remedy);
  }

  /**
   * Runs `action`, and says so under `heading` if it fails, until the next attempt. Tells whether it got to its end.
   * @param {string} heading
   * @param {() => unknown} action
   */
  async attempt(heading, action) {
    this.withdrawAlert(heading);
    try {
      await action();
      return true;
    } catch (error) {
      if (!isCancellation(error)) this.alert(heading, ...explain(error));
      return false;
    }
  }

  /**
   * Shows a bar and a Cancel button until `end` is called.
   * @param {string} label
   * @param {() => void} cancel
   */
  progress(label, cancel) {
    const bar = make("progress", { ariaLabel: label });
    const line = make("div", { className: "row" }, label, bar, button("Cancel", cancel));
    const timer = setTimeout(() => this.#work.append(line), PROGRESS_AFTER_MS);
    return {
      /** @param {{ fraction: number }} progress */
      show({ fraction }) {
        bar.value = fraction;
      },
      end() {
        clearTimeout(timer);
        line.remove();
      },
    };
  }
}
