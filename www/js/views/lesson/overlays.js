// What the turn-based board has beside its pieces: a grid, the ghosts' paths and letters, and numbers.

/** @import { Context } from "../../board/marks.js" */
/** @import { Area, Dir, Pos, Stage } from "../../types.js" */
/** @import { Inks } from "./inks.js" */
import { NIGHT } from "../../board/art.js";
import { VECTORS } from "../../board/characters.js";
import { isInSight, label, posOf, ring, route, useInk } from "../../board/marks.js";
import { at, fill, glow, stroke } from "../../board/pen.js";

/** @type {(context: Context, sight: Area, stage: Stage, inks: Inks) => void} */
export function drawGrid(context, sight, { width, height }, inks) {
  useInk(context, inks.grid, 0.02);
  for (let x = Math.max(0, Math.ceil(sight.left)); x <= Math.min(width, sight.right); x++) {
    context.strokeRect(x, 0, 0, height);
  }
  for (let y = Math.max(0, Math.ceil(sight.top)); y <= Math.min(height, sight.bottom); y++) {
    context.strokeRect(0, y, width, 0);
  }
}

/** @type {(context: Context, sight: Area, stage: Stage, paths: number[][], inks: Inks) => void} */
export function drawPaths(context, { left, top, right, bottom }, stage, paths, inks) {
  const lanes = Math.min(stage.ghosts.length, 4);
  const near = { left: left - 1, top: top - 1, right: right + 1, bottom: bottom + 1 };
  for (const [index, path] of paths.entries()) {
    const tiles = path.map((cell) => posOf(cell, stage.width)).filter((tile) => isInSight(near, tile));
    useInk(context, `${inks.ghosts[index % 4]}d0`, 0.08);
    route(context, tiles, ((index % 4) - (lanes - 1) / 2) * 0.13);
  }
}

/** @type {(context: Context, sight: Area, ghosts: (Pos & { name: string })[]) => void} */
export function drawLetters(context, sight, ghosts) {
  for (const { x, y, name } of ghosts.filter((ghost) => isInSight(sight, ghost))) {
    useInk(context, "#fff");
    ring(context, { x: x - 0.78, y: y - 0.22 }, 0.2, "fill");
    useInk(context, NIGHT);
    label(context, name, x - 0.28, y + 0.26, name.length > 1 ? 0.22 : 0.32);
  }
}

/**
 * The numbers keep to the edges of what shows, so that they stay in sight under the camera.
 * @type {(context: Context, sight: Area, stage: Stage, tilePixels: number, inks: Inks) => void}
 */
export function drawRulers(context, { left, top, right, bottom }, { width, height }, tilePixels, inks) {
  useInk(context, inks.ground);
  context.fillRect(left, top, left > -0.7 ? 0.75 : 0.55, bottom - top);
  context.fillRect(left, top, right - left, top > -0.7 ? 0.75 : 0.55);
  useInk(context, inks.soft);
  const size = Math.min(tilePixels < 20 ? 0.7 : 0.52, Math.max(15 / tilePixels, 0.36));
  const every = tilePixels < 16 ? 2 : 1;
  // Three digits fill a tile, and would run into the next number.
  const everyColumn = Math.min(width, right) > 100 ? 2 : every;
  for (let x = Math.max(0, Math.ceil(left + 0.5)); x < Math.min(width, right); x++) {
    if (x % everyColumn === 0) label(context, x, x + 0.5, top + 0.4, size);
  }
  for (let y = Math.max(0, Math.ceil(top + 0.5)); y < Math.min(height, bottom); y++) {
    if (y % every === 0) label(context, y, left + 0.45, y + 0.5, size);
  }
}

/** @type {(context: Context, player: Pos, way: Dir) => void} an arrow onto the next tile */
export function drawHint(context, { x, y }, way) {
  const [dx, dy] = VECTORS[way];
  const arrow = "M-.34-.1H0V-.28L.34 0L0 .28V.1H-.34z";
  const draw = () => {
    glow(context, "#7fe08a", 0.6, 0, 0, 0.65);
    stroke(context, NIGHT, 0.1, arrow);
    fill(context, "#7fe08a", arrow);
  };
  at(context, x + 0.9 * dx, y + 0.9 * dy, draw, 1, Math.atan2(dy, dx));
}
