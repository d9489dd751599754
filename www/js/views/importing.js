// The Import button of a screen. It takes any of our exports, whichever screen it came from.

/** @import { Parts } from "../types.js" */
import { importEverything } from "../exports/everything.js";
import { importMazes } from "../exports/mazes.js";
import { importScores } from "../exports/scores.js";
import { importerOf } from "../load/kinds.js";
import { explain, isCancellation } from "../notices.js";
import { filePicker, progressIn, remark } from "./widgets.js";

/**
 * @param {Parts<"shelves" | "scoresRefiled" | "jobs" | "files">} parts
 * @param {{ id: string, status: HTMLElement, signal: AbortSignal, otherwise?: (file: File) => Promise<string[]> }} screen
 *   `otherwise` takes a file that is no export
 */
export function importButton(parts, { id, status, signal, otherwise }) {
  const { shelves, files } = parts;
  let running = new AbortController();
  signal.addEventListener("abort", () => running.abort());

  /** @param {File} file */
  async function sentencesAbout(file) {
    const kind = await importerOf(file);
    if (kind === "library") return importMazes(shelves, file);
    if (!kind && otherwise) return otherwise(file);
    const work = { signal: running.signal, onProgress: progressIn("Checking each replay", status, running) };
    return kind === "saved" ? importEverything(parts, file, work) : importScores(parts, [file], work);
  }

  /** @param {File} file */
  async function importFile(file) {
    running.abort();
    running = new AbortController();
    try {
      const [summary = "", ...notes] = await sentencesAbout(file);
      status.replaceChildren(summary, ...notes.flatMap((note) => [" ", remark(note)]));
    } catch (error) {
      if (!isCancellation(error)) status.replaceChildren(`${file.name} was not imported.`, ...explain(error));
    }
  }

  const { picker, control } = filePicker("Import…", id);
  files.onPick(picker, importFile);
  return { control, importFile };
}
