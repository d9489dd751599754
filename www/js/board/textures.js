// What floors and the tops of walls are made of. Each is drawn once, a tile at a time, and repeats.

/** @import { Context } from "./pen.js" */
/** @import { Theme } from "./themes.js" */
import { darker, faint, lighter, mix, nudge } from "./colours.js";
import { at, box, chanceFrom, downwards, fill, oval, stroke } from "./pen.js";

/** Tiles after which a texture repeats. */
const PERIOD = 6;
const TEXTURES_KEPT = 20;

/** @param {Theme} theme a floor's tones stay close to it, so that all which stands out from it still does */
export const tonesOf = ({ wall, fill, floor }) => ({
  wall,
  fill,
  floor,
  light: lighter(wall, 0.5),
  middle: mix(fill, wall, 0.35),
  dark: darker(fill, 0.5),
  ground: nudge(floor, fill, 15),
  tread: nudge(floor, fill, 22),
  marking: nudge(floor, wall, 32),
});

/** @typedef {ReturnType<typeof tonesOf>} Tones */
/** @typedef {(context: Context, tones: Tones, chance: ReturnType<typeof chanceFrom>, isOdd: boolean) => void} Texture draws the tile from 0 to 1, and may spill over */

/** @type {(gap: number, radius: number) => Texture} */
const slabs =
  (gap, radius) =>
  (context, { ground, tread }, _, isOdd) =>
    box(context, isOdd ? ground : tread, gap, gap, 1 - 2 * gap, 1 - 2 * gap, radius);

/** @satisfies {Record<string, Texture>} */
export const FLOORS = {
  tiles: slabs(0.03, 0.12),
  lawn(context, { ground, tread, marking }, chance, isOdd) {
    box(context, isOdd ? ground : tread, 0, 0, 1, 1);
    for (let tufts = 0; tufts < 3; tufts++)
      stroke(
        context,
        marking,
        0.03,
        `M${chance(0.1, 0.8)} ${chance(0.25, 0.95)}l-.05-.1m.1 .1v-.15m.05 .15l.05-.1`,
      );
  },
  flagstones(context, { ground, tread, marking }, chance, isOdd) {
    const cut = chance(0.35, 0.65);
    for (const [from, to] of [
      [0, cut],
      [cut, 1],
    ]) {
      const [x, y, width, height] = isOdd ? [from, 0, to - from, 1] : [0, from, 1, to - from];
      box(context, marking, x + 0.03, y + 0.03, width - 0.06, height - 0.08, 0.08);
      box(context, chance() < 0.5 ? ground : tread, x + 0.03, y + 0.055, width - 0.06, height - 0.085, 0.08);
    }
  },
  ice(context, { ground, tread, marking }, chance, isOdd) {
    box(context, ground, 0, 0, 1, 1);
    fill(context, tread, isOdd ? "M0 0H1L0 1z" : "M0 0L1 1H0z");
    if (chance() < 0.4) stroke(context, marking, 0.025, `M${chance(0.1, 0.4)} .8l.4-.4m-.2 .36l.2-.2`);
  },
  grid(context, { ground, marking }) {
    box(context, marking, 0, 0, 1, 1);
    box(context, ground, 0.02, 0.02, 0.96, 0.96);
  },
  board(context, { ground, marking }, chance) {
    box(context, ground, 0, 0, 1, 1);
    const trace = ["M0 .2H1M0 .8H1", "M.2 0V1M.8 0V1", "M0 .2H.5L.8 .5V1", "M.2 0V.5L.5 .8H1"];
    stroke(context, marking, 0.035, trace[Math.floor(chance(0, 4))]);
  },
  chocolate(context, tones, chance) {
    box(context, tones.marking, 0.05, 0.05, 0.9, 0.86, 0.14);
    at(context, 0, 0.015, () => slabs(0.06, 0.14)(context, tones, chance, false));
    box(context, tones.ground, 0.2, 0.2, 0.6, 0.6, 0.08);
  },
  basalt(context, { ground, tread, marking }, chance) {
    box(context, marking, 0, 0, 1, 1);
    const [a, b, c, d] = [0, 0, 0, 0].map(() => chance(0.06, 0.26));
    fill(
      context,
      chance() < 0.5 ? ground : tread,
      `M${a} .02H${1 - b}L.98 ${b}V${1 - c}L${1 - c} .98H${d}L.02 ${1 - d}V${a}z`,
    );
  },
};

/** @satisfies {Record<string, Texture>} */
export const TOPS = {
  glass(context, { fill, middle }) {
    stroke(context, mix(fill, middle, 0.35), 0.07, "M0 1L1 0M0 .5L.5 0M.5 1L1 .5");
  },
  leaves(context, { wall, fill, middle, dark }, chance) {
    for (let count = 0; count < 26; count++) {
      const [x, y, tilt] = [chance(), chance(), chance(0.2, 2.9)];
      oval(context, faint(dark, 0.55), x + 0.015, y + 0.04, 0.13, 0.075, tilt);
      oval(
        context,
        chance() < 0.12 ? mix(middle, wall, 0.6) : mix(fill, middle, chance(0.2, 1.2)),
        x,
        y,
        0.13,
        0.075,
        tilt,
      );
    }
  },
  bricks(context, { wall, fill, dark }, chance) {
    for (const [x, y] of [
      [0, 0],
      [0.5, 0],
      [0.25, 1 / 3],
      [0.75, 1 / 3],
      [0.1, 2 / 3],
      [0.6, 2 / 3],
    ]) {
      const tone = mix(fill, wall, chance(0.05, 0.4));
      box(context, dark, x, y, 0.5, 0.34);
      box(
        context,
        downwards(context, y, y + 0.33, lighter(tone, 0.16), tone, tone, darker(tone, 0.2)),
        x + 0.02,
        y + 0.02,
        0.46,
        0.29,
        0.05,
      );
    }
  },
  facets(context, tones, chance) {
    const middle = `L${chance(0.25, 0.75)} ${chance(0.25, 0.75)}z`;
    for (const [side, share] of Object.entries({
      "M0 0H1": 0.34,
      "M0 0V1": 0.22,
      "M1 0V1": 0.08,
      "M0 1H1": 0,
    }))
      fill(context, mix(tones.fill, tones.wall, share + chance(0, 0.12)), side + middle);
  },
  mesh(context, { fill, wall }) {
    stroke(context, mix(fill, wall, 0.16), 0.03, "M0 .125H1M0 .375H1M0 .625H1M0 .875H1");
  },
  chips(context, { middle, dark, wall }, chance) {
    if (chance() < 0.6)
      return stroke(
        context,
        middle,
        0.04,
        chance() < 0.5 ? "M0 .5H1M0 .35H.4L.6 .15H1" : "M.5 0V1M.65 0V.4L.85 .6V1",
      );
    stroke(context, mix(middle, wall, 0.4), 0.05, "M.16 .36H.84M.16 .5H.84M.16 .64H.84");
    box(context, dark, 0.26, 0.24, 0.48, 0.52, 0.05);
  },
  stripes(context, tones) {
    // Darker than the fill, so that the pink ghost stands out.
    box(context, darker(tones.fill, 0.3), 0, 0, 1, 1);
    fill(context, mix(tones.fill, tones.wall, 0.12), "M0 .36V0H.36zM1 0V.36L.36 1H0z");
  },
  crust(context, tones, chance) {
    const seams = `M0 .5L${chance(0.3, 0.5)} ${chance(0.3, 0.7)}L.5 0M1 .5L${chance(0.5, 0.7)} ${chance(0.3, 0.7)}L.5 1`;
    fill(context, mix(tones.fill, tones.middle, chance(0, 0.4)), "M.5 0L1 .5L.5 1L0 .5z");
    stroke(context, faint(tones.wall, 0.14), 0.13, seams);
    stroke(context, faint(tones.wall, chance(0.3, 0.8)), 0.035, seams);
  },
};

/** @type {Map<string, OffscreenCanvas>} */
const drawn = new Map();

/**
 * For a context that draws in tiles.
 * @param {Context} context
 * @param {Texture} texture
 * @param {{ theme: Theme, tile: number }} look `tile` is in device pixels
 * @param {string} base the colour under it
 */
export function patternOf(context, texture, { theme, tile }, base) {
  const key = [theme.name, theme.wall, theme.fill, theme.floor, base, tile].join();
  const canvas = drawn.get(key) ?? new OffscreenCanvas(PERIOD * tile, PERIOD * tile);
  if (!drawn.has(key)) {
    const [pen, tones] = [/** @type {Context} */ (canvas.getContext("2d")), tonesOf(theme)];
    pen.scale(tile, tile);
    box(pen, base, 0, 0, PERIOD, PERIOD);
    for (let y = -1; y <= PERIOD; y++) {
      for (let x = -1; x <= PERIOD; x++) {
        const chance = chanceFrom(((y + PERIOD) % PERIOD) * PERIOD + ((x + PERIOD) % PERIOD));
        at(pen, x, y, () => texture(pen, tones, chance, (x + y) % 2 !== 0));
      }
    }
    drawn.set(key, canvas);
    for (const old of [...drawn.keys()].slice(0, -TEXTURES_KEPT)) drawn.delete(old);
  }
  const pattern = /** @type {CanvasPattern} */ (context.createPattern(canvas, "repeat"));
  pattern.setTransform(new DOMMatrix().scale(1 / tile));
  return pattern;
}
