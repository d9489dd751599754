// The player and the ghosts, each drawn in a square from -10 to 10.

/** @import { Drawing } from "./art.js" */
/** @import { Context } from "./pen.js" */
import { darker, faint, lighter } from "./colours.js";
import { at, fill, glow, oval, stroke, withStops } from "./pen.js";

export const GHOST_COLOURS = ["#ff5252", "#ff9ddb", "#3fe0f0", "#ffab45"];
export const YELLOW = "#ffd93b";
export const SEAT_COLOURS = [YELLOW, "#6ff07a", "#c49bff", "#f2f4ff"];
export const BLUE = "#5570ff";
const INK = "#141a4d";
export const VECTORS = { up: [0, -1], left: [-1, 0], down: [0, 1], right: [1, 0] };
/** A skirt's ripple comes round in this many poses. A plain ghost has two. */
export const GAIT_POSES = 8;

/** Horns, a bow, an aerial and a hat tell the ghosts apart without their colours. */
const CROWNS = [
  "M-7-3Q-9-7-7-10L-2.5-6.5M7-3L2.5-6.5L7-10Q9-7 7-3",
  "M3-7.8L-1-12Q-3.4-9.6-2.6-6.8L3-7.8L8.6-8.6Q9.4-5.4 7.4-3.4zM4.6-7.8A1.6 1.6 0 1 0 4.6-7.7",
  "M-.7-6V-7.6A2.2 2.2 0 1 1 .7-7.6V-6z",
  "M-9-4.6V-6.2H-4.6L-4-11H4L4.6-6.2H9V-4.6z",
];

/** @type {((angle: number) => number)[]} a disc, a square, a diamond and a cog tell the seats apart without their colours */
const SEAT_RADII = [
  () => 8.6,
  (angle) => 8 / (Math.cos(angle) ** 6 + Math.sin(angle) ** 6) ** (1 / 6),
  (angle) => 10.2 / (Math.abs(Math.cos(angle)) ** 1.15 + Math.abs(Math.sin(angle)) ** 1.15) ** (1 / 1.15),
  (angle) => 8.5 + 1.1 * Math.cos(8 * angle),
];

/**
 * A seat's shape, with a mouth that faces right. It is an outline and not a clip, whose edge would be jagged.
 * @param {number} seat
 * @param {number} gape half of the mouth's angle
 */
export function seatShape(seat, gape = 0) {
  const path = new Path2D(gape ? `M${gape < 1.2 ? -1.6 : 0} 0` : "");
  for (let step = 0; step <= 96; step++) {
    const angle = gape + (step / 48) * (Math.PI - gape);
    path.lineTo(SEAT_RADII[seat](angle) * Math.cos(angle), SEAT_RADII[seat](angle) * Math.sin(angle));
  }
  path.closePath();
  return path;
}

/** @type {(context: Context, colour: string, path: Path2D, isPlain?: boolean) => void} rounds a body with light from the upper left */
export function shade(context, colour, path, isPlain) {
  if (isPlain) return fill(context, colour, path);
  stroke(context, darker(colour, 0.72), 1.3, path);
  const tones = [
    lighter(colour, 0.6),
    lighter(colour, 0.08),
    colour,
    darker(colour, 0.14),
    darker(colour, 0.4),
  ];
  fill(context, withStops(context.createRadialGradient(-3, -4.5, 0, -1.5, -2.5, 14), tones), path);
}

/** @type {(context: Context, colour: string, isPlain?: boolean) => void} */
function aura(context, colour, isPlain) {
  if (isPlain) return;
  glow(context, colour, 0.42, 0, 0, 13);
  oval(context, "#00000055", 0.6, 8.8, 6.6, 1.9);
}

/** @param {keyof typeof VECTORS} dir turns what faces right, and keeps its top up */
export function facing(dir) {
  const [dx, dy] = VECTORS[dir];
  return new DOMMatrix([dx, dy, -dy, Math.abs(dx), 0, 0]);
}

/** @type {Drawing} its `look` may be shock, joy or out */
function player(context, { variant, pose, dir, look, isPlain }) {
  const [path, turn, colour] = [new Path2D(), facing(dir), SEAT_COLOURS[variant]];
  path.addPath(seatShape(variant, pose * 0.21), turn);
  aura(context, colour, isPlain);
  shade(context, colour, path, isPlain);
  const { x, y } = turn.transformPoint({ x: 1.4 - pose * 0.55, y: -4.7 });
  at(context, x, y, () => {
    if (look === "joy") return stroke(context, INK, 1, "M-1.7 .8Q0-2 1.7 .8");
    if (look === "out") return stroke(context, INK, 1, "M-1.3-1.3L1.3 1.3M1.3-1.3L-1.3 1.3");
    if (look === "shock") oval(context, "#fff", 0, 0, 2.7);
    oval(context, INK, 0, 0, look ? 1 : 1.35, look ? 1 : isPlain ? 1.35 : 1.8);
    if (!isPlain && !look) oval(context, "#fff", -0.35, -0.7, 0.55);
  });
}

/** @type {(context: Context, colour: string, sprite: Parameters<Drawing>[1], hasCrown?: boolean) => void} */
function sheet(context, colour, { variant, pose, isPlain }, hasCrown = true) {
  const ripple = 2 * Math.PI * (isPlain ? pose / 2 : pose / GAIT_POSES);
  const path = new Path2D("M-8 1A8 8 0 0 1 8 1");
  for (let x = 8; x >= -8; x -= 0.5) path.lineTo(x, 7.6 + 1.15 * Math.cos(x * 1.18 + ripple));
  path.closePath();
  aura(context, colour, isPlain);
  if (hasCrown)
    shade(context, isPlain ? colour : darker(colour, 0.12), new Path2D(CROWNS[variant % 4]), isPlain);
  shade(context, colour, path, isPlain);
  if (!isPlain) stroke(context, "#ffffff80", 0.9, "M-6.2-1.8Q-5.4-4.6-2.6-5.5");
}

/** @type {(context: Context, gaze: number[], sizes?: number[]) => void} */
function eyes(context, [dx, dy], sizes = [1, 1]) {
  for (const [side, x] of [-3.2, 3.2].entries()) {
    const draw = () => {
      oval(context, "#fff", 0, 0, 2.7, 3);
      oval(context, INK, 1.2 * dx, 1.4 * dy, 1.5, 1.65);
      oval(context, "#fff", 1.2 * dx - 0.5, 1.4 * dy - 0.6, 0.45);
    };
    at(context, x + dx, dy - 0.8, draw, sizes[side]);
  }
}

/** @type {((context: Context, colour: string) => void)[]} red is cross, pink is pleased, cyan is jumpy and orange is sleepy */
const TEMPERS = [
  (context, colour) => {
    stroke(context, darker(colour, 0.72), 1.5, "M-5.8-4.4L-1-2.6M5.8-4.4L1-2.6");
    stroke(context, darker(colour, 0.72), 0.8, "M-1.8 4.3Q0 3 1.8 4.3");
  },
  (context, colour) => {
    stroke(context, INK, 0.7, "M-5.3-2.6l-1.3-1M-4.3-3.5l-.8-1.3M5.3-2.6l1.3-1M4.3-3.5l.8-1.3");
    stroke(context, darker(colour, 0.65), 0.8, "M-1.8 3.3Q0 5.2 1.8 3.3");
  },
  (context, colour) => oval(context, darker(colour, 0.7), 0.4, 4, 0.9, 1.1),
  (context, colour) => {
    fill(context, darker(colour, 0.22), "M-6.1-1.3a2.9 2.9 0 0 1 5.8 0zM.3-1.3a2.9 2.9 0 0 1 5.8 0z");
    stroke(context, darker(colour, 0.65), 0.7, "M-6-1.3h5.6M.4-1.3h5.6M-1 4h2.4");
  },
];

/** @type {Drawing} its `look` may be the eighth of a turn towards which it glances */
function face(context, { variant, dir, look, isPlain }) {
  const gaze = look ? [Math.cos, Math.sin].map((part) => part((+look * Math.PI) / 4)) : VECTORS[dir];
  eyes(context, gaze, variant % 4 === 2 && !isPlain ? [0.85, 1.1] : undefined);
  if (!isPlain)
    at(context, gaze[0], gaze[1], () => TEMPERS[variant % 4](context, GHOST_COLOURS[variant % 4]));
}

/** @type {(colour: string, features: string) => Drawing} its `look` may be panic */
const scared = (colour, features) => (context, sprite) => {
  sheet(context, colour, sprite);
  if (sprite.look !== "panic") {
    for (const x of [-3, 3]) oval(context, features, x, -1.3, 1.5);
    if (!sprite.isPlain) stroke(context, features, 0.7, "M-5-3.4l2.8-1.2M5-3.4l-2.8-1.2");
    return stroke(context, features, 1.1, "M-4.8 4.3l2.4-1.6 2.4 1.6 2.4-1.6 2.4 1.6");
  }
  for (const x of [-3.1, 3.1]) {
    oval(context, features, x, -1.6, 2.7);
    oval(context, INK, x, -1.6, 0.8);
  }
  oval(context, INK, 0, 4, 2, 2.3);
  fill(context, "#bfeaff", "M9-7q2.4 3.4 0 3.8q-2.4-.4 0-3.8M-9.4-4q2 3 0 3.3q-2-.3 0-3.3");
};

/** @type {Drawing} */
function ghost(context, sprite) {
  sheet(context, GHOST_COLOURS[sprite.variant % 4], sprite);
  face(context, sprite);
}

/** @type {Record<string, Drawing>} */
export const CHARACTERS = {
  player,
  ghost,
  /** A ghost in two parts needs far fewer images for its gait and its glances. */
  body: (context, sprite) => sheet(context, GHOST_COLOURS[sprite.variant % 4], sprite),
  face,
  eyes: (context, { dir }) => eyes(context, VECTORS[dir]),
  blue: scared(BLUE, "#ffe3c2"),
  white: scared("#f2f4ff", "#e0305a"),
  resting(context, sprite) {
    context.globalAlpha = 0.4;
    ghost(context, { ...sprite, isPlain: true });
  },
  hunter(context, sprite) {
    sheet(context, SEAT_COLOURS[sprite.variant], sprite, false);
    const [dx, dy] = VECTORS[sprite.dir];
    // White eyes would be lost on a white ghost.
    for (const x of [-3.2, 3.2]) oval(context, INK, x + dx, dy - 0.8, 3.3, 3.6);
    eyes(context, [dx, dy]);
  },
  dying(context, sprite) {
    const { variant, pose } = sprite;
    const spin = () => player(context, { ...sprite, dir: "right", pose: 2 + pose * 0.5, look: "out" });
    if (pose < 12) return at(context, 0, 0, spin, 1 - pose * 0.07, pose * 0.5);
    for (let spark = 0; spark < 8; spark++) {
      context.rotate(Math.PI / 4);
      oval(context, SEAT_COLOURS[variant], 2 * pose - 20, 0, (17 - pose) * 0.3);
    }
  },
  /** What floats up from a lost life. */
  spirit(context) {
    fill(context, "#ffffffb0", "M-4 0C-9-6-13-3-11 0C-10 3-7 4-4 3zM4 0C9-6 13-3 11 0C10 3 7 4 4 3z");
    oval(context, "#fff6cf", 0, 1, 5.4);
    stroke(context, INK, 0.7, "M-3.2 0q1 1.2 2 0M1.2 0q1 1.2 2 0");
    stroke(context, YELLOW, 1, "M4-7A4 1.3 0 1 0 4-6.99");
  },
  shadow(context, { dir, pose }) {
    const path = new Path2D();
    path.addPath(seatShape(0, pose * 0.21), facing(dir));
    fill(context, faint("#e9ecfa", 0.38), path);
  },
};
