// The maps and configs that come from the site.

/** @import { App } from "../app.js" */
/** @import { Engine } from "../engine.js" */
/** @import { Choices, FileKind, Source } from "../types.js" */
import { fetchFile } from "../platform.js";
import { tables } from "../tables.js";

/** The level table applies only where a config sets nothing, so the default config is no file. */
const CLASSIC = { name: "classic", file: "", title: "" };

/** @param {string} name of a bundled config */
export const namesCompany = (name) => ["together", "hunt", "rush"].includes(name);

/** @param {string} name of a bundled map */
export const isForSearches = (name) => name.startsWith("search");

/** @param {string} name */
export const isForRealTime = (name) => !name.startsWith("puzzle") && !isForSearches(name);

/** @param {string} name the Journey is a pack, with a screen of its own */
export const isForFreePlay = (name) => isForRealTime(name) && name !== "journey";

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
 * @param {string} wanted its name, with or without folder and extension, or the path of a host's own file
 * @param {Pick<App, "usual" | "lab" | "views">} app
 * @returns {Promise<Source>}
 */
export async function fetchBundled(kind, wanted, { usual, lab, views }) {
  const name = wanted.toLowerCase().replace(/^maps\/|\.(txt|cfg)$/g, "");
  if (name === usual[kind].name) return usual[kind];
  const found = bundledFiles(kind).find((file) => file.name === name);
  if (!found) {
    const path = /[./]/.test(wanted) ? wanted : `maps/${wanted}.${kind === "map" ? "txt" : "cfg"}`;
    const text = await (await views()).fetchHosted(path, lab);
    if (text !== undefined) return { name: wanted, text, isBundled: true, keepAs: "shared" };
    const names = bundledFiles(kind).map((file) => file.name);
    throw new Error(`this site has no ${kind} called “${wanted}”. Choose from: ${names.join(", ")}.`);
  }
  const response = await fetchFile(`maps/${found.file}`).catch(() => undefined);
  if (!response?.ok) throw new Error("it could not be fetched. Check the connection.");
  return { name, text: await response.text(), isBundled: true };
}
