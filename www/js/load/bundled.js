// The maps and configs that come with the game.

/** @import { Engine } from "../engine.js" */
/** @import { Choices, FileKind, Source } from "../types.js" */
import { fetchFile } from "../platform.js";
import { tables } from "../tables.js";

/** The level table applies only where a config sets nothing, so the default config is no file. */
const CLASSIC = { name: "classic", file: "", title: "" };

/** @param {FileKind} kind */
export const bundledFiles = (kind) => (kind === "map" ? tables().maps : [CLASSIC, ...tables().configs]);

/**
 * @param {Engine} engine as it starts
 * @returns {Choices}
 */
export const usualChoices = (engine) => ({
  map: { name: "default", text: engine.game.map_text(), isBundled: true },
  config: { name: CLASSIC.name, text: "preset = classic", isBundled: true },
});

/**
 * @param {FileKind} kind
 * @param {string} wanted its name, with or without folder and extension
 * @param {Choices} usual these need no fetching
 * @returns {Promise<Source>}
 */
export async function fetchBundled(kind, wanted, usual) {
  const name = wanted.toLowerCase().replace(/^maps\/|\.(txt|cfg)$/g, "");
  if (name === usual[kind].name) return usual[kind];
  const found = bundledFiles(kind).find((file) => file.name === name);
  if (!found) {
    const names = bundledFiles(kind).map((file) => file.name);
    throw new Error(`there is no bundled ${kind} called “${wanted}”. Choose from: ${names.join(", ")}.`);
  }
  const response = await fetchFile(`maps/${found.file}`).catch(() => undefined);
  if (!response?.ok) throw new Error("it could not be fetched. Check the connection.");
  return { name, text: await response.text(), isBundled: true };
}
