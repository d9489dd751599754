// The second wasm, with the solver, the editor, the generator and the rating.

import init from "../wakka-lab.js";

await init();

export { convert, Draft, diagnose, generate, Import, is_config, Rating, Solver } from "../wakka-lab.js";

/**
 * Calls `work` until it gives a result, leaving the page time to breathe.
 * @template Result
 * @param {() => Result} work a few milliseconds of it
 * @param {() => void} onProgress
 * @param {AbortSignal} signal
 * @returns {Promise<Result | undefined>} nothing if it was cancelled
 */
export async function inSlices(work, onProgress, signal) {
  const SLICE_MS = 14;
  while (!signal.aborted) {
    for (const end = performance.now() + SLICE_MS; performance.now() < end; ) {
      const result = work();
      if (result) return result;
    }
    onProgress();
    await new Promise((resolve) => setTimeout(resolve));
  }
}
