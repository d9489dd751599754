// The engine's tables of tiles, keys and bundled files.

/** @import { Command, Tables, TileKind } from "./types.js" */
import { tables as readTables } from "../wakka.js";

/** @type {Tables | undefined} */
let known;

export function tables() {
  known ??= readTables();
  return known;
}

/**
 * The byte that stands for this kind in a maze's `tiles`.
 * @param {TileKind} kind
 */
export const tileCode = (kind) =>
  tables()
    .tiles.find((tile) => tile.kind === kind)
    ?.symbols.charCodeAt(0) ?? 0;

/** @param {number} code */
export const tileKind = (code) =>
  tables().tiles.find(({ symbols }) => symbols.includes(String.fromCharCode(code)))?.kind ?? "floor";

/**
 * The key by which the game takes a command, if it has a use for it.
 * @param {Command} command
 * @param {boolean} isTurns
 */
export function keyOf(command, isTurns, seat = 0) {
  const { keys, keys_of_seats } = tables();
  const key = keys.find((key) => key.command === command && (isTurns ? key.in_turns : key.in_realtime))?.code;
  return keys_of_seats[seat][keys_of_seats[0].indexOf(key ?? "")] ?? key;
}

/** @param {number} frames whole seconds of the game's time */
export const secondsOf = (frames) => Math.floor((frames * tables().frame_microseconds) / 1e6);
