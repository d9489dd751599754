// The sprites, each drawn in a square from -10 to 10.

/** @import { Sprite } from "../types.js" */
/** @typedef {CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D} Context */

export const GHOST_COLOURS = ["#ff5252", "#ff9ddb", "#3fe0f0", "#ffab45"];
export const YELLOW = "#ffd93b";
export const SEAT_COLOURS = [YELLOW, "#6ff07a", "#c49bff", "#f2f4ff"];
export const NIGHT = "#070914";
export const BLUE = "#4863ff";
const DOT = "#ffe3c2";
const LEAF = "#57d163";
/** The variants of a spark or a ring. */
export const SPARK = { red: 0, pink: 1, cyan: 2, yellow: 3, green: 4, white: 5 };
const SPARK_COLOURS = [...GHOST_COLOURS.slice(0, 3), YELLOW, LEAF, "#fff"];
const VECTORS = { up: [0, -1], left: [-1, 0], down: [0, 1], right: [1, 0] };

/** Horns, a bow, an aerial and a hat tell the ghosts apart without their colours. */
const CROWNS = [
  "M-7-3Q-9-7-7-10L-2.5-6.5M7-3L2.5-6.5L7-10Q9-7 7-3",
  "M3-7.8L-1-12Q-3.4-9.6-2.6-6.8L3-7.8L8.6-8.6Q9.4-5.4 7.4-3.4zM4.6-7.8A1.6 1.6 0 1 0 4.6-7.7",
  "M-.7-6V-7.6A2.2 2.2 0 1 1 .7-7.6V-6z",
  "M-9-4.6V-6.2H-4.6L-4-11H4L4.6-6.2H9V-4.6z",
];
/** A disc, a square, a diamond and a cog tell the seats apart without their colours. */
const SEAT_SHAPES = [
  "M8.6 0A8.6 8.6 0 1 0 8.6 .01",
  "M-5.5-8H5.5Q8-8 8-5.5V5.5Q8 8 5.5 8H-5.5Q-8 8-8 5.5V-5.5Q-8-8-5.5-8",
  "M0-10.5L10.5 0L0 10.5L-10.5 0z",
  "M0-10L2.8-6.7L7-7L6.7-2.8L10 0L6.7 2.8L7 7L2.8 6.7L0 10L-2.8 6.7L-7 7L-6.7 2.8L-10 0L-6.7-2.8L-7-7L-2.8-6.7z",
];
const SKIRTS = [
  "q-2.7 2.4-5.3-1q-2.7 4.4-5.4 0q-2.6 3.4-5.3 1z",
  "q-1.3.6-2.7-1q-2.6 4.4-5.3 0q-2.7 4.4-5.3 0q-1.4 1.6-2.7 1z",
];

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

/**
 * @param {Context} context
 * @param {string} colour
 * @param {string} shape an SVG path
 */
function fill(context, colour, shape) {
  context.fillStyle = colour;
  context.fill(new Path2D(shape));
}

/** @type {(context: Context, colour: string, x: number, y: number, radius: number) => void} */
function disc(context, colour, x, y, radius) {
  context.fillStyle = colour;
  context.beginPath();
  context.arc(x, y, radius, 0, 7);
  context.fill();
}

/**
 * @param {Context} context
 * @param {number} gape half of the mouth's angle
 */
function jaws(context, gape, radius = 8.6, colour = YELLOW) {
  context.fillStyle = colour;
  context.beginPath();
  context.moveTo(gape < 1 ? -2 : 0, 0);
  context.arc(0, 0, radius, gape, 2 * Math.PI - gape);
  context.fill();
}

/** @typedef {(context: Context, sprite: Omit<Sprite, "x" | "y">) => void} Drawing */

/** @type {Drawing} */
function turnTo(context, { dir }) {
  const [dx, dy] = VECTORS[dir];
  context.transform(dx, dy, -dy, Math.abs(dx), 0, 0);
}

/** @type {Drawing} */
function eyes(context, { dir }) {
  const [dx, dy] = VECTORS[dir];
  for (const x of [-3.2, 3.2]) {
    disc(context, "#fff", x + dx, dy - 0.8, 2.8);
    disc(context, "#141a4d", x + 2.2 * dx, 2.2 * dy - 0.8, 1.5);
  }
}

/** @param {number} pose */
const sheetOf = (pose) => `M-8 8V1A8 8 0 0 1 8 1V8${SKIRTS[pose % 2]}`;

/** @type {(context: Context, colour: string, sprite: Omit<Sprite, "x" | "y">) => void} */
function body(context, colour, { variant, pose }) {
  fill(context, colour, CROWNS[variant % 4]);
  fill(context, colour, sheetOf(pose));
}

/** @type {(colour: string, face: string) => Drawing} */
const scared = (colour, face) => (context, sprite) => {
  body(context, colour, sprite);
  for (const x of [-3, 3]) disc(context, face, x, -1.5, 1.5);
  fill(context, face, "M-5 4l2.5-2 2.5 1.6 2.5-1.6 2.5 2v1.5l-2.5-2-2.5 1.6-2.5-1.6-2.5 2z");
};

/** @type {Drawing} */
function ghost(context, sprite) {
  body(context, GHOST_COLOURS[sprite.variant % 4], sprite);
  eyes(context, sprite);
}

/** @type {Record<string, Drawing>} */
export const ART = {
  ghost,
  eyes,
  blue: scared(BLUE, DOT),
  white: scared("#f2f4ff", "#e0305a"),
  resting(context, sprite) {
    context.globalAlpha = 0.4;
    ghost(context, sprite);
  },
  player(context, sprite) {
    turnTo(context, sprite);
    context.clip(new Path2D(SEAT_SHAPES[sprite.variant]));
    jaws(context, sprite.pose * 0.23, 12, SEAT_COLOURS[sprite.variant]);
    disc(context, NIGHT, 1.2 - sprite.pose * 0.5, -4.9, 1.3);
  },
  hunter(context, sprite) {
    fill(context, SEAT_COLOURS[sprite.variant], sheetOf(sprite.pose));
    // White eyes would be lost on a white ghost.
    for (const x of [-3.2, 3.2])
      disc(context, NIGHT, x + VECTORS[sprite.dir][0], VECTORS[sprite.dir][1] - 0.8, 3.4);
    eyes(context, sprite);
  },
  tag(context, { variant }) {
    context.transform(0.42, 0, 0, 0.42, 0, -12.5);
    Object.assign(context, { strokeStyle: NIGHT, lineWidth: 5 }).stroke(new Path2D(SEAT_SHAPES[variant]));
    fill(context, SEAT_COLOURS[variant], SEAT_SHAPES[variant]);
  },
  shield(context, { variant, pose }) {
    Object.assign(context, { strokeStyle: SEAT_COLOURS[variant], lineWidth: 1.6 });
    // It wears away as his safety does.
    context.setLineDash([8 - pose, pose + 0.3]);
    context.arc(0, 0, 13, 0, 7);
    context.stroke();
  },
  halo(context, { pose }) {
    context.globalAlpha = 0.5 - pose / 18;
    disc(context, YELLOW, 0, 0, 11 + pose * 1.3);
  },
  shadow(context, sprite) {
    turnTo(context, sprite);
    context.globalAlpha = 0.38;
    jaws(context, sprite.pose * 0.23, 8.6, "#e9ecfa");
  },
  spark(context, { variant, pose }) {
    context.scale(1 - pose * 0.15, 1 - pose * 0.15);
    fill(context, SPARK_COLOURS[variant], "M0-5Q1-1 5 0Q1 1 0 5Q-1 1-5 0Q-1-1 0-5");
  },
  ring(context, { variant, pose }) {
    Object.assign(context, {
      strokeStyle: SPARK_COLOURS[variant],
      lineWidth: 3 - pose / 3,
      globalAlpha: 1 - pose / 9,
    });
    context.arc(0, 0, 9 + 2.7 * pose, 0, 7);
    context.stroke();
  },
  dying(context, { variant, pose }) {
    context.rotate(pose * 0.5);
    if (pose < 12) return jaws(context, 0.4 + pose * 0.12, 8.6 - pose * 0.6, SEAT_COLOURS[variant]);
    for (let spark = 0; spark < 8; spark++) {
      context.rotate(Math.PI / 4);
      disc(context, SEAT_COLOURS[variant], 2 * pose - 20, 0, (17 - pose) * 0.3);
    }
  },
  wish(context, sprite) {
    turnTo(context, sprite);
    fill(context, SEAT_COLOURS[sprite.variant], "M14 0L10.6 3V-3z");
  },
  bonus(context, { variant }) {
    const parts = BONUSES[variant];
    for (let at = 0; at < parts.length; at += 2) fill(context, parts[at], parts[at + 1]);
  },
  points(context, { variant, pose }) {
    context.font = "800 11px system-ui, sans-serif";
    context.textAlign = "center";
    context.fillStyle = GHOST_COLOURS[pose ? 1 : 2];
    context.fillText(`${variant}`, 0, 4, 27);
  },
  dot: (context, { colour = DOT }) => disc(context, colour, 0, 0, 1.7),
  energizer: (context, { colour = DOT }) => disc(context, colour, 0, 0, 5.4),
};

/** How far a drawing reaches from its centre, where that is not the usual. */
const REACH = /** @type {Record<string, number>} */ ({
  dot: 2,
  energizer: 6,
  wish: 14,
  points: 14,
  dying: 12,
  spark: 5,
  ring: 29,
  tag: 19,
  shield: 14,
  halo: 21,
});

/** Sprites at one size, each drawn once. */
export class SpriteSheet {
  /** @type {Map<string, ImageBitmap>} */
  #images = new Map();

  /** @param {number} size the side of the square from -10 to 10, in device pixels */
  constructor(size) {
    this.size = size;
  }

  /** @param {Omit<Sprite, "x" | "y">} sprite */
  image(sprite) {
    const key = sprite.kind + sprite.dir + (sprite.variant * 32 + sprite.pose);
    let image = this.#images.get(key);
    if (!image) {
      const scale = this.size / 20;
      const half = Math.ceil((REACH[sprite.kind] ?? 12) * scale);
      const canvas = new OffscreenCanvas(2 * half, 2 * half);
      const context = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
      context.setTransform(scale, 0, 0, scale, half, half);
      ART[sprite.kind](context, sprite);
      image = canvas.transferToImageBitmap();
      this.#images.set(key, image);
    }
    return image;
  }

  close() {
    for (const image of this.#images.values()) image.close();
  }
}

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
