// Runs the solver without freezing the page.

import { button, make } from "../dom.js";
import { view } from "../lazy.js";
import { row } from "../views/parts.js";

/** @typedef {{ verdict: string, moves: string, optimal: boolean, summary: string, most_dots?: { moves: string } }} Answer */

/**
 * Runs the solver with a progress bar and a way to cancel in `status`.
 * @param {Uint8Array} replay of a turn-based game, up to the position to solve
 * @param {HTMLElement} status
 * @param {AbortController} control
 * @returns {Promise<Answer | undefined>}
 */
export async function runSolver(replay, status, control) {
  const lab = await view(() => import("../lab.js"));
  if (!lab || control.signal.aborted) return;
  const bar = make("progress", { value: 0, ariaLabel: "The solver's budget spent" });
  const count = make("span", { ariaHidden: "true", className: "soft" });
  const cancel = () => {
    control.abort();
    status.replaceChildren("Cancelled.");
  };
  status.replaceChildren(row("Searching", bar, button("Cancel", cancel), count));
  const solver = new lab.Solver(replay);
  const showProgress = () => {
    const { nodes, fraction } = solver.progress();
    bar.value = fraction;
    count.textContent = `${nodes.toLocaleString()} positions`;
  };
  try {
    return await lab.inSlices(() => solver.advance(), showProgress, control.signal);
  } finally {
    solver.free();
  }
}
