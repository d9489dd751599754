// Long work, done in Web Workers. Each job has a worker to itself, and cancelling ends that worker.

/** @import { Job, JobInput, JobOutput, JobProgress, WorkerMessage } from "./types.js" */
import { unfetched } from "./lazy.js";
import { startWorker } from "./platform.js";

/** A wasm's memory never shrinks, so a worker with nothing to do is ended after this long. */
const IDLE_MS = 20_000;

export class Jobs {
  /** @type {Worker | undefined} */
  #idle;
  #idleTimer = 0;

  /**
   * A refused input rejects with its `diagnostics`, and a cancelled job with the signal's reason.
   * @template {Job["type"]} Type
   * @param {Type} type
   * @param {JobInput<Type>} input
   * @param {AbortSignal} signal
   * @param {(progress: JobProgress) => void} [onProgress]
   * @returns {Promise<JobOutput<Type>>}
   */
  run(type, input, signal, onProgress) {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const worker = this.#idle ?? startWorker();
      let hasStarted = worker === this.#idle;
      if (hasStarted) worker.postMessage({ type, input });
      this.#idle = undefined;
      /** @param {unknown} reason */
      const end = (reason) => {
        worker.terminate();
        reject(reason);
      };
      const cancel = () => end(signal.reason);
      signal.addEventListener("abort", cancel);
      worker.onerror = (event) => {
        event.preventDefault();
        end(hasStarted ? new Error("the work stopped because of a fault of Wakka's own.") : unfetched());
      };
      /** @param {MessageEvent<WorkerMessage>} event */
      worker.onmessage = ({ data }) => {
        hasStarted = true;
        if (signal.aborted) return;
        if (data.type === "ready") return worker.postMessage({ type, input });
        if (data.type === "progress") return onProgress?.(data.content);
        signal.removeEventListener("abort", cancel);
        this.#rest(worker);
        if (data.type === "done") resolve(/** @type {never} */ (data.content.output));
        else reject(Object.assign(new Error(), data.content));
      };
    });
  }

  /** @param {Worker} worker */
  #rest(worker) {
    const retire = () => {
      this.#idle?.terminate();
      this.#idle = undefined;
    };
    retire();
    clearTimeout(this.#idleTimer);
    this.#idle = worker;
    this.#idleTimer = setTimeout(retire, IDLE_MS);
  }
}
