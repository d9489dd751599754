// Telling what a person's file is, wherever it is opened.

/** @import { ForeignMaze, Lab, Parts } from "../types.js" */
import { text_of_file } from "../../wakka.js";
import { diagnosticsOf } from "../notices.js";

/** One byte past the largest map, which is enough for the engine to refuse it. */
const BYTES_READ = 2 ** 20 + 1;

/** @type {(file: File) => Promise<string>} the text of a map in any state, however it was saved */
export const textOfMap = async (file) =>
  text_of_file(new Uint8Array(await file.slice(0, BYTES_READ).arrayBuffer()));

/** @type {Record<string, "saved" | "scores" | "library" | undefined>} */
const IMPORTERS = { "wakka-everything": "saved", "wakka-scores": "scores", "wakka-mazes": "library" };

/** @param {File} file gives the screen that takes it, if it is one of our exports */
export const importerOf = async (file) =>
  IMPORTERS[(await file.slice(0, 2 ** 25).text()).match(/"format":\s*"(wakka-\w+)"/)?.[1] ?? ""];

/** @type {(lab: Lab, text: string) => boolean} whether it is another game's maze, and not ours or none */
export function isForeignMaze(lab, text) {
  try {
    return lab.needs_legend(text);
  } catch (error) {
    if (diagnosticsOf(error)) return false;
    throw error;
  }
}

/** @type {(parts: Parts<"store" | "notices" | "screens">, maze: ForeignMaze) => Promise<unknown>} */
export function openImporter({ store, screens, notices }, foreignMaze) {
  notices.clearAlerts();
  store.update({ foreignMaze });
  return screens.open("importer");
}
