// The board in words, for screen readers.

/** @import { Lesson } from "../types.js" */
import { frame, stage } from "../engine.js";
import { board } from "../play.js";
import { table } from "../views/parts.js";

/** A table of more tiles a side than this would stall a screen reader, so it shows a window. */
const TABLE_SIDE = 41;
/** @type {Record<string, string>} */
const TILES = { "#": "wall", X: "gate" };

/** @param {{ x: number, y: number }} sprite */
const cellOf = ({ x, y }) => Math.floor(y) * stage.width + Math.floor(x);

/** @param {number} cell */
const place = (cell) => `row ${Math.floor(cell / stage.width)}, column ${cell % stage.width}`;

/** @param {Lesson} lesson */
export function surroundings({ options }) {
  const [player, ...ghosts] = frame.sprites.map(cellOf);
  const ways = ["Up", "Down", "Left", "Right"].map((way, index) => `${way}: ${options[index]}`);
  const distance = (/** @type {number} */ cell) =>
    Math.abs((cell % stage.width) - (player % stage.width)) +
    Math.abs(Math.floor(cell / stage.width) - Math.floor(player / stage.width));
  const dots = [...stage.tiles.keys()].filter((cell) => board.hasDot(cell, frame.dots));
  const nearest = dots.reduce((best, cell) => (distance(cell) < distance(best) ? cell : best), dots[0]);
  const near = [...ghosts.keys()].sort((a, b) => distance(ghosts[a]) - distance(ghosts[b])).slice(0, 4);
  return [
    `You are at ${place(player)}.`,
    ...ways,
    ...near.map((index) => `Ghost ${stage.ghosts[index]} is at ${place(ghosts[index])}.`),
    dots.length ? `Dots left: ${dots.length}. The nearest is at ${place(nearest)}.` : "",
  ].join(" ");
}

export function boardTable() {
  const pieces = frame.sprites.map(cellOf);
  /** @type {(at: number, side: number) => number[]} */
  const around = (at, side) => {
    const first = Math.max(0, Math.min(Math.floor(at - TABLE_SIDE / 2), side - TABLE_SIDE));
    return Array.from({ length: Math.min(side, TABLE_SIDE) }, (_, index) => first + index);
  };
  const columns = around(frame.sprites[0].x, stage.width);
  /** @param {number} cell */
  const content = (cell) => {
    const symbol = String.fromCharCode(stage.tiles[cell]);
    const piece = pieces.lastIndexOf(cell);
    const who = piece < 0 ? "" : piece ? `ghost ${stage.ghosts[piece - 1]}` : "you";
    const what = board.hasDot(cell, frame.dots)
      ? "dot"
      : /\d/.test(symbol)
        ? `teleport ${symbol}`
        : TILES[symbol];
    return [who, what].filter(Boolean).join(" on ") || "empty";
  };
  const rows = around(frame.sprites[0].y, stage.height).map((y) => [
    y,
    ...columns.map((x) => content(y * stage.width + x)),
  ]);
  return table(["Row", ...columns.map(String)], rows);
}
