// Score tables. Each entry has a key of its own, so two tabs cannot overwrite each other's.

/** @import { Frame, Stage } from "../types.js" */
import { discard, keysUnder, Shelf, toText } from "./storage.js";

const MODEL = { score: 0, level: 0, steps: 0, practice: false, title: "", date: "", replay: "" };

const shelf = new Shelf(MODEL);
/** How many entries a table keeps: of full games, and as many of practice. */
const KEPT = 10;

/**
 * Best first, with practice after all the rest.
 * @param {number} [table] without it, the entries of every table
 */
export const entriesOf = (table) =>
  shelf
    .readAll(table === undefined ? "score." : `score.${table}.`)
    .sort((a, b) => +a.practice - +b.practice || b.score - a.score || a.steps - b.steps);

export const unreadableScores = () => keysUnder("score.").filter((key) => !shelf.read(key));

/** @param {number} table */
export const bestOf = (table) => entriesOf(table).find((entry) => !entry.practice)?.score ?? 0;

/**
 * Files a finished game, unless a pilot had a hand in it.
 * @param {Stage} stage
 * @param {Frame} frame its last
 * @param {Uint8Array} replay
 * @param {string} date
 */
export function enter({ table, title }, { score, level, position, practice, piloted }, replay, date) {
  if (piloted || !score) return false;
  // A replay ends in its checksum, so the same game is filed only once.
  const key = `score.${table}.${toText(replay.subarray(-6))}`;
  const entry = { score, level, steps: position, practice, title, date, replay: toText(replay) };
  if (!shelf.read(key)) shelf.write(key, entry);
  const rivals = entriesOf(table).filter((other) => other.practice === practice);
  for (const loser of rivals.slice(KEPT)) discard(loser.key);
  return true;
}
