// All of My mazes as one file, out and in.

/** @import { Library } from "../../store/library.js" */
/** @import { KeptMaze } from "../../store/library.js" */
/** @import { KeptBot } from "../../store/shelves.js" */
import { download } from "../../download.js";
import { newId } from "../../store/names.js";
import { counted } from "../../words.js";

const EXPORT = { format: "wakka-mazes", version: 1 };
const LARGEST_EXPORT = 32 * 2 ** 20;
const LONGEST_TEXT = 2 ** 20;
export const LONGEST_NAME = 80;

/** @param {Library} library */
export function exportAll(library) {
  const bots = library.bots.readAll().map(({ id, ...bot }) => bot);
  const mazes = library.newestFirst().map(({ id, ...maze }) => maze);
  download("wakka-mazes.json", JSON.stringify({ ...EXPORT, mazes, bots }, null, 1));
}

/** @param {File} file */
async function contentOf(file) {
  if (file.size > LARGEST_EXPORT) throw new Error("it is larger than the limit of 32 MiB.");
  const { format, version, mazes, bots } = (await new Response(file).json().catch(() => {})) ?? {};
  if (format === EXPORT.format && version > EXPORT.version) throw new Error("it was made by a newer Wakka.");
  if (format !== EXPORT.format || !Array.isArray(mazes)) {
    throw new Error("this is not an export of My mazes, or it is damaged.");
  }
  return {
    mazes: /** @type {(Partial<KeptMaze> | null)[]} */ (mazes),
    bots: /** @type {(Partial<KeptBot> | null)[]} */ (Array.isArray(bots) ? bots : []),
  };
}

/** @param {{ time?: number }} given */
const timeOf = ({ time }) => (Number.isFinite(time) ? Number(time) : Date.now());

/**
 * Gives how many are new. None of them runs until it is asked to.
 * @type {(library: Library, bots: (Partial<KeptBot> | null)[]) => number}
 */
function addBots(library, bots) {
  /** @type {(bot: KeptBot) => string} */
  const keyOf = ({ name, side, code }) => `${name}\n${side}\n${code}`;
  const known = new Set(library.bots.readAll().map(keyOf));
  /** @type {[string, KeptBot][]} */
  const added = [];
  for (const given of bots) {
    if (typeof given?.code !== "string" || given.code.length > LONGEST_TEXT) continue;
    const name = typeof given.name === "string" ? given.name.slice(0, LONGEST_NAME) : "A bot";
    /** @type {KeptBot} */
    const bot = {
      name,
      side: given.side === "ghosts" ? "ghosts" : "player",
      code: given.code,
      time: timeOf(given),
    };
    if (!known.has(keyOf(bot))) added.push([newId(), bot]);
    known.add(keyOf(bot));
  }
  library.bots.change(added);
  return added.length;
}

/**
 * Adds those that are not here yet, and gives a sentence for each thing that there is to say.
 * @param {Library} library
 * @param {File} file
 */
export async function importAll(library, file) {
  const { mazes, bots } = await contentOf(file);
  const newBots = addBots(library, bots);
  /** @type {(maze: Pick<KeptMaze, "name" | "text">) => string} */
  const keyOf = ({ name, text }) => `${name}\n${text}`;
  const known = new Set(library.shelf.readAll().map(keyOf));
  /** @type {[string, KeptMaze][]} */
  const added = [];
  const faulty = [];
  for (const [index, given] of mazes.entries()) {
    if (typeof given?.text !== "string" || given.text.length > LONGEST_TEXT) {
      faulty.push(index + 1);
      continue;
    }
    const name = typeof given.name === "string" ? given.name.slice(0, 255) : "";
    const [isShared, isRenamed] = [given.isShared === true, given.isRenamed === true || undefined];
    const maze = { name, text: given.text, time: timeOf(given), isShared, isRenamed };
    if (!known.has(keyOf(maze))) added.push([newId(), maze]);
    known.add(keyOf(maze));
  }
  library.shelf.change(added);
  const already = mazes.length - added.length - faulty.length;
  return [
    `Imported ${added.length} of ${counted(mazes.length, "maze")}.`,
    newBots ? `Also ${counted(newBots, "bot")}.` : "",
    already ? `Here already: ${already}.` : "",
    faulty.length
      ? `Left out, with no text or one over 1 MiB: ${faulty.length}, from entry ${faulty[0]}.`
      : "",
  ].filter(Boolean);
}
