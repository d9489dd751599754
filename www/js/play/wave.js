// A wave of light that runs from a tile along the walls of the corridors.

/** @import { Maze, Pos, Sprite } from "../types.js" */
import { spriteOf } from "../board/art.js";
import { VECTORS } from "../board/characters.js";

/** How many tiles its tail trails behind its front. */
export const TAIL = 4;

/**
 * The stretches of wall that it lights at each step, up to `steps`.
 * @param {Pick<Maze, "width" | "height" | "tiles">} maze
 * @param {Pos} from
 * @param {{ steps: number, wall: number, inset: number, colour: string }} wave `wall` is the symbol of one
 */
export function glintsFrom({ width, height, tiles }, from, { steps, wall, inset, colour }) {
  let front = [[Math.floor(from.x), Math.floor(from.y)]];
  const reached = new Set([front[0][1] * width + front[0][0]]);
  /** @type {Sprite[][]} */
  const rings = [];
  while (front.length && rings.length < steps) {
    const [glints, next] = [/** @type {Sprite[]} */ ([]), /** @type {number[][]} */ ([])];
    for (const [x, y] of front) {
      for (const [dx, dy] of Object.values(VECTORS)) {
        const cell = (y + dy) * width + x + dx;
        if (x + dx < 0 || x + dx >= width || y + dy < 0 || y + dy >= height || reached.has(cell)) continue;
        if (tiles[cell] === wall) {
          glints.push(
            spriteOf("glint", {
              x: x + 0.5 + dx * (0.5 + inset),
              y: y + 0.5 + dy * (0.5 + inset),
              dir: dx ? "left" : "up",
              colour,
            }),
          );
        } else {
          reached.add(cell);
          next.push([x + dx, y + dy]);
        }
      }
    }
    rings.push(glints);
    front = next;
  }
  return rings;
}

/** @type {(rings: Sprite[][], front: number) => Sprite[]} those that are lit when it has run so far */
export function litAt(rings, front) {
  const first = Math.max(Math.ceil(front - TAIL), 0);
  return rings.slice(first, Math.ceil(front)).flatMap((glints, index) => {
    const behind = front - first - index;
    const alpha = Math.min(behind, (TAIL - behind) / (TAIL - 1), (rings.length + 1 - first - index) / 6);
    return glints.map((glint) => ({ ...glint, alpha }));
  });
}
