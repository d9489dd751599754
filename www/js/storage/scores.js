// Score tables.

/** @import { SCORE_MODEL, Shelves } from "./shelves.js" */
import { toBytes, toText } from "./base64.js";

/** @typedef {typeof SCORE_MODEL & { name?: string, table?: number }} Score refile.js gives an old one its table */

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

/** @type {(table: number, replay: string) => string} a replay ends in its checksum, so a game has one id */
export const idOf = (table, replay) => `${table}.${toText(toBytes(replay).subarray(-6))}`;

/**
 * Files finished games. Gives their ids, and counts those that are added and those that are outranked.
 * @param {Shelves} shelves
 * @param {(Score & { table: number })[]} games
 */
export function enter(shelves, games) {
  const known = entriesOf(shelves, games.length === 1 ? games[0].table : undefined);
  const all = new Map(known.map(({ id, ...entry }) => [id, { entry, isNew: false }]));
  const ids = games.map((entry) => {
    const id = idOf(entry.table, entry.replay);
    if (!all.has(id)) all.set(id, { entry, isNew: true });
    return id;
  });
  /** @type {Map<string, { ranked: number, held: number }>} */
  const lists = new Map();
  /** @type {(id: string, entry: Score) => { ranked: number, held: number }} */
  const listOf = (id, { practice }) => {
    const name = `${tableOf({ id })} ${practice}`;
    const list = lists.get(name) ?? { ranked: 0, held: 0 };
    lists.set(name, list);
    return list;
  };
  for (const entry of known) listOf(entry.id, entry).held++;
  /** @type {[string, Score][]} */
  const added = [];
  /** @type {[string, undefined][]} */
  const dropped = [];
  for (const [id, { entry, isNew }] of [...all].sort(([, a], [, b]) => byRank(a.entry, b.entry))) {
    const list = listOf(id, entry);
    // Tables that have become one keep all their places.
    const hasPlace = ++list.ranked <= Math.max(KEPT, list.held);
    if (!hasPlace) all.delete(id);
    if (!hasPlace && !isNew) dropped.push([id, undefined]);
    if (hasPlace && isNew) added.push([id, entry]);
  }
  shelves.scores.change([...added, ...dropped]);
  return { ids, added: added.length, outranked: ids.filter((id) => !all.has(id)).length };
}
