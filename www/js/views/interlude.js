// The short scenes between levels. Each actor is a list of moments to move between.

/** @import { Area, Frame, Sprite } from "../types.js" */
import { spriteOf } from "../board/art.js";

/**
 * A frame of the scene, where the actor is then (x from -1 to 1 across the stage, y in tiles), and
 * what it looks like from then on. An empty look is out of sight.
 * @typedef {[frame: number, x: number, y: number, look: string]} Moment
 * @typedef {{ variant?: number, moments: Moment[] }} Actor
 */

/** He stops short at an energizer, and the queue behind him piles up and thinks again. @type {Actor[]} */
const QUEUE = [
  {
    moments: [
      [0, -1.2, 0, "player"],
      [130, 0.62, 0, "player"],
      [185, 0.62, 0, "player"],
      [195, 0.75, 0, "player"],
      [215, 0.75, 0, "player"],
      [330, -1.3, 0, ""],
    ],
  },
  {
    moments: [
      [0, 0.75, 0, "energizer"],
      [192, 0.75, 0, ""],
    ],
  },
  ...[0, 1, 2, 3].map((variant) => ({
    variant,
    moments: /** @type {Moment[]} */ ([
      [15 + 14 * variant, -1.2, 0, "ghost"],
      [135 + 10 * variant, 0.42 - 0.1 * variant, 0, "ghost"],
      [192, 0.42 - 0.1 * variant, 0, "blue"],
      [200, 0.42 - 0.1 * variant, -1.2, "blue"],
      [208, 0.42 - 0.1 * variant, 0, "blue"],
      [300 - 12 * variant, -1.3, 0, ""],
    ]),
  })),
];

/** Two ghosts close in from both sides. He hops, and they find each other. @type {Actor[]} */
const PINCER = [
  {
    moments: [
      [0, -1.2, 0, "player"],
      [80, 0, 0, "player"],
      [140, 0, 0, "player"],
      [158, 0, -3, "player"],
      [200, 0, -3.4, "player"],
      [218, 0, 0, "player"],
      [245, 0, 0, "player"],
      [330, 1.3, 0, ""],
    ],
  },
  ...[-1, 1].map((side) => ({
    variant: side + 1,
    moments: /** @type {Moment[]} */ ([
      [70, 1.2 * side, 0, "ghost"],
      [160, 0.05 * side, 0, "eyes"],
      [185, 0.25 * side, -1.5, "eyes"],
      [205, 0.35 * side, 0, "eyes"],
      [235, 0.35 * side, 0, "eyes"],
      [290, 1.3 * side, 0, ""],
    ]),
  })),
];

/** The shy ghost edges up, leaves a present, and runs. @type {Actor[]} */
const PRESENT = [
  {
    moments: [
      [0, -1.2, 0, "player"],
      [60, -0.4, 0, "player"],
      [215, -0.4, 0, "player"],
      [245, 0, 0, "player"],
      [258, 0, -1.5, "player"],
      [271, 0, 0, "player"],
      [330, 1.3, 0, ""],
    ],
  },
  {
    variant: 3,
    moments: [
      [20, 1.2, 0, "ghost"],
      [80, 0.4, 0, "ghost"],
      [105, 0.65, 0, "ghost"],
      [165, 0.14, 0, "ghost"],
      [195, 0.14, 0, "ghost"],
      [235, 1.3, 0, ""],
    ],
  },
  {
    moments: [
      [20, 1.06, 0, "bonus"],
      [80, 0.26, 0, "bonus"],
      [105, 0.51, 0, "bonus"],
      [165, 0, 0, "bonus"],
      [243, 0, 0, ""],
    ],
  },
];

/**
 * @param {Frame} frame
 * @param {Area} sight
 * @returns {Sprite[]}
 */
export function interludeSprites({ level, age }, { left, top, right, bottom }) {
  const actors = level === 2 ? QUEUE : level === 5 ? PINCER : PRESENT;
  return actors.flatMap(({ variant = 0, moments }) => {
    const index = moments.findLastIndex(([start]) => start <= age);
    if (!moments[index]?.[3]) return [];
    const [[start, x, y, kind], [end, toX, toY]] = [moments[index], moments[index + 1]];
    const part = (age - start) / (end - start);
    const lastMove = moments.findLastIndex((moment, at) => at <= index && moment[1] !== moments[at + 1][1]);
    const goesLeft = lastMove >= 0 && moments[lastMove + 1][1] < moments[lastMove][1];
    const mouth = x === toX ? 2 : Math.abs((age % 8) - 4);
    return spriteOf(kind, {
      x: (left + right + (right - left) * (x + (toX - x) * part)) / 2,
      y: (top + bottom) / 2 + y + (toY - y) * part,
      dir: goesLeft ? "left" : "right",
      variant,
      pose: kind === "player" ? mouth : (age >> 3) % 2,
    });
  });
}
