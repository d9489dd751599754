// Score tables.

/** @import { SCORE_MODEL, Shelves } from "./shelves.js" */
import { toBytes, toText } from "./base64.js";

/** @typedef {typeof SCORE_MODEL & { name?: string }} Score */

/** How many entries a table keeps: of full games, and as many of practice. */
export const KEPT = 10;
export const LONGEST_NAME = 16;

/** @type {(a: Score, b: Score) => number} best first, with practice after all the rest */
const byRank = (a, b) => +a.practice - +b.practice || b.score - a.score || a.steps - b.steps;

/** @param {{ id: string }} entry */
export const tableOf = ({ id }) => Number.parseInt(id, 10);

/**
 * @param {Shelves} shelves
 * @param {number} [table] without it, the entries of every table
 */
export const entriesOf = ({ scores }, table) =>
  scores.readAll(table === undefined ? "" : `${table}.`).sort(byRank);

/** @type {(shelves: Shelves, table: number) => number} */
export const bestOf = (shelves, table) =>
  entriesOf(shelves, table).find((entry) => !entry.practice)?.score ?? 0;

/**
 * Files finished games. Gives their ids, and tells how many of them are outranked, and how many found no room.
 * @param {Shelves} shelves
 * @param {[table: number, entry: Score][]} games
 */
export function enter(shelves, games) {
  const known = entriesOf(shelves, games.length === 1 ? games[0][0] : undefined);
  const all = new Map(known.map(({ id, ...entry }) => [id, { entry, isNew: false }]));
  const ids = games.map(([table, entry]) => {
    // A replay ends in its checksum, so the same game is filed only once.
    const id = `${table}.${toText(toBytes(entry.replay).subarray(-6))}`;
    if (!all.has(id)) all.set(id, { entry, isNew: true });
    return id;
  });
  /** @type {Map<string, number>} */
  const counts = new Map();
  /** @type {[string, Score | undefined][]} */
  const changes = [];
  for (const [id, { entry, isNew }] of [...all].sort(([, a], [, b]) => byRank(a.entry, b.entry))) {
    const list = `${tableOf({ id })} ${entry.practice}`;
    const rank = (counts.get(list) ?? 0) + 1;
    counts.set(list, rank);
    if (rank > KEPT) all.delete(id);
    if (rank > KEPT && !isNew) changes.push([id, undefined]);
    if (rank <= KEPT && isNew) changes.push([id, entry]);
  }
  return {
    ids,
    outranked: ids.filter((id) => !all.has(id)).length,
    unstored: shelves.scores.change(changes),
  };
}
