// One export of all that a person has here. A maze that many games use is in it once.

/** @import { SavedGame, Shelves } from "../storage/shelves.js" */
/** @import { Parts, Preferences } from "../types.js" */
/** @import { Work } from "./scores.js" */
import { download } from "../download.js";
import { newId } from "../storage/names.js";
import { withoutTexts, withTexts } from "../storage/shared-texts.js";
import { readExport } from "./file.js";
import { addMazesAndBots, LONGEST_NAME, mazesAndBotsOf, timeOf } from "./mazes.js";
import { asScoresExports, importScores, scoresAndProgressOf } from "./scores.js";

const EXPORT = { format: "wakka-everything", version: 1 };

/** @param {Shelves} shelves */
export function everythingOf(shelves) {
  const content = withTexts({
    ...scoresAndProgressOf(shelves),
    ...mazesAndBotsOf(shelves),
    configs: shelves.configs.readAll().map(({ name, text, time }) => ({ name, text, time })),
    games: shelves.games.readAll().map(({ id, ...game }) => game),
    options: shelves.preferences.read(),
  });
  return JSON.stringify({ ...EXPORT, ...content }, null, 1);
}

/** @param {Shelves} shelves */
export const exportEverything = (shelves) => download("wakka-everything.json", everythingOf(shelves));

/** @param {File} file */
export async function readEverything(file) {
  return withoutTexts(await readExport(file, EXPORT, { what: "an export of everything", mebibytes: 256 }));
}

/** @type {(list: unknown) => unknown[]} */
const listed = (list) => (Array.isArray(list) ? list : []);

/** @type {(shelves: Shelves, configs: unknown) => number} gives how many are new */
function addConfigs(shelves, configs) {
  const before = shelves.configs.ids().length;
  for (const config of listed(configs).filter(shelves.configs.isSound))
    shelves.keepConfig(config.name.slice(0, LONGEST_NAME), config.text, timeOf(config));
  return shelves.configs.ids().length - before;
}

/** @type {(shelves: Shelves, games: unknown) => number} gives how many are new. Each is checked when it is resumed */
function addGames({ games }, given) {
  const known = new Set(games.readAll().map(({ replay }) => replay));
  /** @param {SavedGame} game */
  const isNew = ({ replay }) => !known.has(replay) && known.add(replay);
  /** @param {SavedGame} game without its choices, a game goes on as it was recorded */
  const mended = ({ choices, ...game }) =>
    [choices?.map?.text, choices?.config?.text].every((text) => typeof text === "string")
      ? { ...game, choices }
      : game;
  const added = listed(given).filter(games.isSound).filter(isNew);
  games.change(added.map((game) => [newId(), mended(game)]));
  return added.length;
}

/** @type {(shelves: Shelves, options: unknown) => boolean} only those that Options and the score tables show */
function addOptions({ preferences }, options) {
  if (!preferences.isSound(options)) return false;
  const { muted, volume, musicVolume, pad, gameSpeed, name } = options;
  const keys = Object.entries(options.keys).filter(([, key]) =>
    [key?.action, key?.name].every((word) => typeof word === "string"),
  );
  /** @type {Preferences} */
  const taken = { muted, volume, pad, gameSpeed, keys: Object.fromEntries(keys) };
  if (typeof name === "string") taken.name = name;
  if (typeof musicVolume === "number") taken.musicVolume = musicVolume;
  for (const name of /** @type {const} */ (["hasGentleGhosts", "isPlain", "hasNoRumble"]))
    if (typeof options[name] === "boolean") taken[name] = options[name];
  preferences.takeIn(taken, "");
  return true;
}

/**
 * Adds all that needs no check by the worker, and gives a sentence for each thing that there is to say.
 * @param {Shelves} shelves
 * @param {{ mazes: never[], configs?: unknown, games?: unknown, options?: unknown }} content
 */
export const addBelongings = (shelves, content) =>
  shelves.records.together(() => {
    const ofMazes = addMazesAndBots(shelves, content);
    const [configs, games] = [addConfigs(shelves, content.configs), addGames(shelves, content.games)];
    /** @type {(added: number, given: unknown, what: string) => string[]} */
    const tell = (added, given, what) => {
      const known = listed(given).length - added;
      return added + known ? [`${what}: ${added} new${known ? `, ${known} here already` : ""}.`] : [];
    };
    return [
      ...ofMazes,
      ...tell(configs, content.configs, "Rules"),
      ...tell(games, content.games, "Unfinished games"),
      ...(addOptions(shelves, content.options) ? ["Its options are in force."] : []),
    ];
  });

/**
 * @param {Parts<"shelves" | "scoresRefiled" | "jobs">} parts
 * @param {File} file
 * @param {Work} work
 */
export async function importEverything(parts, file, work) {
  const content = await readEverything(file);
  const ofScores = await importScores(
    parts,
    asScoresExports({ scores: listed(content.scores), progress: content.progress }),
    work,
  );
  const isSaid = (/** @type {string} */ sentence) => !sentence.startsWith("Imported 0 of 0 ");
  // One paragraph, which leaves room for the lists on a small screen.
  return [[...ofScores, ...addBelongings(parts.shelves, content)].filter(isSaid).join(" ")];
}
