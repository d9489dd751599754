// Mazes and bots, out and in.

/** @import { KeptMaze } from "../storage/library.js" */
/** @import { KeptBot, Shelves } from "../storage/shelves.js" */
import { download } from "../download.js";
import { nameOf, namer, newId } from "../storage/names.js";
import { counted } from "../words.js";
import { readExport } from "./file.js";

const EXPORT = { format: "wakka-mazes", version: 1 };
const LONGEST_TEXT = 2 ** 20;
export const LONGEST_NAME = 80;

/** @param {Shelves} shelves */
export const mazesAndBotsOf = ({ mazes, bots }) => ({
  mazes: mazes
    .readAll()
    .sort((a, b) => b.time - a.time)
    .map(({ id, ...maze }) => maze),
  bots: bots.readAll().map(({ id, ...bot }) => bot),
});

/** @param {Shelves} shelves */
export function exportMazes(shelves) {
  download("wakka-mazes.json", JSON.stringify({ ...EXPORT, ...mazesAndBotsOf(shelves) }, null, 1));
}

/** @type {(shelves: Shelves, file: File) => Promise<string[]>} gives a sentence for each thing that there is to say */
export async function importMazes(shelves, file) {
  const content = await readExport(file, EXPORT, { what: "an export of My mazes", mebibytes: 32 });
  return addMazesAndBots(shelves, content);
}

/** @param {{ time?: number }} given */
export const timeOf = ({ time }) => (Number.isFinite(time) ? Number(time) : Date.now());

/**
 * Gives how many are new. None of them runs until it is asked to.
 * @type {(shelves: Shelves, bots: (Partial<KeptBot> | null)[]) => number}
 */
function addBots(shelves, bots) {
  const newName = namer(shelves.bots.readAll().map(({ name, side, code }) => [name, side + code]));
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
    const free = newName(name, bot.side + bot.code);
    if (free !== undefined) added.push([newId(), { ...bot, name: free }]);
  }
  shelves.bots.change(added);
  return added.length;
}

/**
 * Adds those that are not here yet, and gives a sentence for each thing that there is to say.
 * @param {Shelves} shelves
 * @param {{ mazes: (Partial<KeptMaze> | null)[], bots?: unknown }} content
 */
export function addMazesAndBots(shelves, { mazes, bots }) {
  const newBots = addBots(shelves, Array.isArray(bots) ? bots : []);
  const newName = namer(shelves.mazes.readAll().map((maze) => [nameOf(maze), maze.text]));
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
    const free = newName(nameOf(maze), maze.text);
    if (free !== undefined) added.push([newId(), free === nameOf(maze) ? maze : { ...maze, name: free }]);
  }
  shelves.mazes.change(added);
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
