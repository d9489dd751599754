// Telling what a person's file is, wherever it is opened.

/** @import { App } from "../app.js" */
/** @import { ForeignMaze, Lab } from "../types.js" */
import { diagnosticsOf } from "../notices.js";

/** One byte past the largest map, which is enough for the engine to refuse it. */
const BYTES_READ = 2 ** 20 + 1;

/** @type {(lab: Lab, file: File) => Promise<string>} of a map in any state, however it was saved */
export const textOfMap = async (lab, file) =>
  lab.text_of_file(new Uint8Array(await file.slice(0, BYTES_READ).arrayBuffer()));

/** @param {File} file such as `wakka-scores`, if it is one of our exports */
export const exportFormatOf = async (file) =>
  (await file.slice(0, 32 * 2 ** 20).text()).match(/"format":\s*"(wakka-\w+)"/)?.[1];

/** @type {(lab: Lab, text: string) => boolean} whether it is another game's maze, and not ours or none */
export function isForeignMaze(lab, text) {
  try {
    return lab.needs_legend(text);
  } catch (error) {
    if (diagnosticsOf(error)) return false;
    throw error;
  }
}

/** @type {(app: Pick<App, "store" | "screens" | "notices">, maze: ForeignMaze) => Promise<unknown>} */
export function openImporter({ store, screens, notices }, foreignMaze) {
  notices.clearAlerts();
  store.update({ foreignMaze });
  return screens.open("importer");
}
