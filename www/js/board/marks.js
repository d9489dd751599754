// What overlays draw on a maze. All of it is in tiles, with a tile named by its column and row.

/** @import { Area, Pos, Sprite } from "../types.js" */
import { tileCode } from "../tables.js";
import { spriteOf } from "./art.js";

/** @typedef {CanvasRenderingContext2D} Context */

/**
 * A line through the centres of `tiles`, broken where it jumps an edge or a teleport.
 * @param {Context} context
 * @param {Pos[]} tiles
 * @param {number} shift moves it off the centres, so that lines which share a way all show
 */
export function route(context, tiles, shift = 0) {
  context.beginPath();
  tiles.forEach(({ x, y }, index) => {
    const last = tiles[index - 1];
    const isJoined = last && Math.abs(last.x - x) + Math.abs(last.y - y) <= 1;
    context[isJoined ? "lineTo" : "moveTo"](x + 0.5 + shift, y + 0.5 + shift);
  });
  context.stroke();
}

/** @type {(context: Context, from: Pos, to: Pos) => void} */
export function line(context, from, to) {
  context.beginPath();
  context.moveTo(from.x + 0.5, from.y + 0.5);
  context.lineTo(to.x + 0.5, to.y + 0.5);
  context.stroke();
}

/** @type {(context: Context, at: Pos, radius: number, paint?: "stroke" | "fill") => void} */
export function ring(context, { x, y }, radius, paint = "stroke") {
  context.beginPath();
  context.arc(x + 0.5, y + 0.5, radius, 0, 7);
  context[paint]();
}

/** @type {(context: Context, at: Pos, paint?: "stroke" | "fill") => void} */
export function square(context, { x, y }, paint = "stroke") {
  context.beginPath();
  context.roundRect(x + 0.06, y + 0.06, 0.88, 0.88, 0.14);
  context[paint]();
}

/**
 * Text centred on a point. Browsers mangle fonts under a pixel, so it is drawn large and scaled.
 * @type {(context: Context, text: string | number, x: number, y: number, size: number) => void}
 */
export function label(context, text, x, y, size) {
  context.save();
  context.transform(size / 20, 0, 0, size / 20, x, y);
  context.font = "700 20px system-ui, sans-serif";
  context.textAlign = "center";
  context.fillText(`${text}`, 0, 7, 19 / size);
  context.restore();
}

/** @type {(sight: Area, at: Pos) => boolean} */
export const isInSight = ({ left, top, right, bottom }, { x, y }) =>
  x + 1 > left && x < right && y + 1 > top && y < bottom;

/** @type {(context: Context, colour: string, width?: number) => void} */
export function useInk(context, colour, width = 0.08) {
  context.strokeStyle = context.fillStyle = colour;
  context.lineWidth = width;
  context.lineCap = context.lineJoin = "round";
}

/** @type {(cell: number, width: number) => Pos} */
export const posOf = (cell, width) => ({ x: cell % width, y: Math.floor(cell / width) });

/**
 * The player and the ghosts of a map that is not in play.
 * @param {Uint8Array} tiles in the symbols of a fenced map
 * @param {number} width
 */
export function actorsOn(tiles, width) {
  const [players, ghosts] = /** @type {Sprite[][]} */ ([[], []]);
  const [player, ghost] = [tileCode("player"), tileCode("ghost")];
  tiles.forEach((symbol, cell) => {
    if (symbol !== player && symbol !== ghost) return;
    const { x, y } = posOf(cell, width);
    const centre = { x: x + 0.5, y: y + 0.5 };
    if (symbol === player) players.push(spriteOf("player", { ...centre, pose: 3 }));
    else ghosts.push(spriteOf("ghost", { ...centre, variant: ghosts.length % 4 }));
  });
  return [...players, ...ghosts];
}
