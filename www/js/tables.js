// The engine's tables of tiles, keys and bundled files.

/** @import { Tables, TileKind } from "./types.js" */
import { tables as readTables } from "../wakka-first.js";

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
