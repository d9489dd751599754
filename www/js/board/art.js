// Every kind of sprite, each drawn in a square from -10 to 10.

/** @import { Sprite } from "../types.js" */
/** @import { Context } from "./pen.js" */
import { CHARACTERS, facing, GHOST_COLOURS, SEAT_COLOURS, seatShape, shade, YELLOW } from "./characters.js";
import { darker, lighter } from "./colours.js";
import { fill, glow, oval, stroke, withStops } from "./pen.js";

export { BLUE, GHOST_COLOURS, SEAT_COLOURS, YELLOW } from "./characters.js";

/** @typedef {(context: Context, sprite: Omit<Sprite, "x" | "y">) => void} Drawing */

export const NIGHT = "#070914";
const DOT = "#ffe3c2";
const LEAF = "#57d163";
/** The variants of a spark or a ring. */
export const SPARK = { red: 0, pink: 1, cyan: 2, yellow: 3, green: 4, white: 5 };
const SPARK_COLOURS = [...GHOST_COLOURS.slice(0, 3), YELLOW, LEAF, "#ffffff"];

/** For each kind of bonus, pairs of a colour and a shape. */
const BONUSES = [
  [
    LEAF,
    "M-5 2Q-2-6 6-8L7-6Q3-3 4 3H2.5Q2-2 4-6Q-1-4-3.5 2z",
    "#ff4560",
    "M0 3A4 4 0 1 0 0 3.1M8 5A4 4 0 1 0 8 5.1",
  ],
  [
    "#ff4560",
    "M0 9C-12 1-7-8 0-5C7-8 12 1 0 9",
    LEAF,
    "M0-2L-6-6L-1-6L0-9L1-6L6-6z",
    DOT,
    "M-4-1h1v2h-1M3-1h1v2H3M-.5 3h1v2h-1",
  ],
  ["#ffa24d", "M7 2A7 7 0 1 0 7 2.1", LEAF, "M0-4Q0-10 7-8Q5-3 0-4"],
  ["#9be05a", "M0-4C10-9 10 10 0 8C-10 10-10-9 0-4", "#c98a4b", "M-1-3L1-9H3L1-3"],
  [
    LEAF,
    "M-9-3A9 9 0 0 0 9-3",
    "#ff6b81",
    "M-7-3A7 7 0 0 0 7-3",
    NIGHT,
    "M-4-1h1v2h-1M3-1h1v2H3M-.5 0h1v2h-1",
  ],
  ["#c49bff", "M0-9L2.6-3L9-2.4L4 1.7L5.6 8L0 4.6L-5.6 8L-4 1.7L-9-2.4L-2.6-3z"],
  [DOT, "M2 6A2 2 0 1 0 2 6.1", YELLOW, "M-8 5Q-5 2-5-2C-5-10 5-10 5-2Q5 2 8 5z"],
  [
    "#a5e3ff",
    "M4.5-4.5A4.5 4.5 0 1 0-1.2-.2V9H4V7H1.2V5H4V3H1.2V-.2A4.5 4.5 0 0 0 4.5-4.5M1.6-5A1.6 1.6 0 1 1 1.6-5.1",
  ],
];

/** @param {number} radius */
const circle = (radius) => `M${radius} 0A${radius} ${radius} 0 1 0 ${radius} .01`;

/** @type {(radius: number, reach: number) => Drawing} a pearl, with its light reaching so far */
const food =
  (radius, reach) =>
  (context, { colour = DOT, isPlain }) => {
    if (isPlain) return oval(context, colour, 0, 0, radius);
    glow(context, colour, 0.45, 0, 0, reach);
    const light = context.createRadialGradient(-radius / 3, -radius / 3, 0, 0, 0, radius);
    oval(
      context,
      withStops(light, [lighter(colour, 0.9), colour, colour, darker(colour, 0.2)]),
      0,
      0,
      radius,
    );
  };

/** @type {(context: Context, text: string, colour: string, width: number) => void} */
function letter(context, text, colour, width) {
  Object.assign(context, {
    font: "10px Wakka, system-ui, sans-serif",
    textAlign: "center",
    lineJoin: "round",
  });
  Object.assign(context, { fillStyle: colour, strokeStyle: NIGHT, lineWidth: 2.6 });
  context.strokeText(text, 0, 3.6, width);
  context.fillText(text, 0, 3.6, width);
}

/** @type {Record<string, Drawing>} */
export const ART = {
  ...CHARACTERS,
  tag(context, { variant }) {
    context.transform(0.42, 0, 0, 0.42, 0, -12.5);
    stroke(context, NIGHT, 5, seatShape(variant));
    fill(context, SEAT_COLOURS[variant], seatShape(variant));
  },
  shield(context, { variant, pose }) {
    // It wears away as his safety does.
    context.setLineDash([Math.max(6.4 - pose, 0.1), pose + 1.9]);
    stroke(context, SEAT_COLOURS[variant], 1.6, circle(13));
  },
  halo(context, { pose }) {
    context.globalAlpha = 0.5 - pose / 18;
    oval(context, YELLOW, 0, 0, 11 + pose * 1.3);
  },
  spark(context, { variant, pose }) {
    context.scale(1 - pose * 0.15, 1 - pose * 0.15);
    fill(context, SPARK_COLOURS[variant], "M0-5Q1-1 5 0Q1 1 0 5Q-1 1-5 0Q-1-1 0-5");
  },
  ring(context, { variant, pose }) {
    context.globalAlpha = 1 - pose / 9;
    stroke(context, SPARK_COLOURS[variant], 3 - pose / 3, circle(9 + 2.7 * pose));
  },
  /** Round what the eye should find. */
  beacon: (context, { colour = DOT }) => stroke(context, colour, 1.3, circle(11)),
  glow: (context, { colour = DOT }) => glow(context, colour, 0.6, 0, 0, 12),
  /** Light on a tile's length of wall, which lies `dir` of the corridor. */
  glint(context, { dir, colour = DOT }) {
    if (dir === "left") context.rotate(Math.PI / 2);
    context.scale(1, 0.5);
    glow(context, colour, 0.9, 0, 0, 10);
    context.scale(0.85, 0.3);
    glow(context, "#ffffff", 1, 0, 0, 10);
  },
  wish(context, { variant, dir }) {
    const arrow = new Path2D();
    arrow.addPath(new Path2D("M14 0L10.6 3V-3z"), facing(dir));
    fill(context, SEAT_COLOURS[variant], arrow);
  },
  bonus(context, { variant, isPlain }) {
    const parts = BONUSES[variant];
    for (let at = 0; at < parts.length; at += 2)
      shade(context, parts[at], new Path2D(parts[at + 1]), isPlain || [DOT, NIGHT].includes(parts[at]));
  },
  points: (context, { variant, pose }) => letter(context, `${variant}`, GHOST_COLOURS[pose ? 1 : 2], 29),
  word: (context, { look = "" }) => letter(context, look, "#ffffff", 32),
  dot: food(1.8, 3.8),
  energizer: food(4.6, 5.6),
};

/**
 * @param {string} kind
 * @param {Partial<Sprite>} details
 * @returns {Sprite}
 */
export const spriteOf = (kind, details = {}) => ({
  kind,
  x: 0,
  y: 0,
  dir: "right",
  variant: 0,
  pose: 0,
  ...details,
});
