// Makes www/static/lettering.otf, our font for titles and figures: `node scripts/lettering.js`.
//
// A letter is a few strokes of a round pen, on a grid that is 6 high. A stroke's corners are rounded,
// so a sharp one is two strokes. Small letters are drawn as capitals, and an A has a dot for its bar.

import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import opentype from "opentype.js";

const UNIT = 96;
const PEN = 0.76;
const DOT = 0.66;
const BEND = 1.9;
const GAP = 0.85;
/** How far along its tangents a Bézier curve's handles go, to make a quarter of a circle. */
const HANDLE = 0.5523;

const RING = "2,0 4,0 4,6 0,6 0,0 2,0";
const BOWL = "0,0 0,6;0,0 4,0 4,3.5 0,3.5";
const ESS = "3.7,0 0,0 0,3 4,3 4,6 0.2,6";

export const STROKES = {
  A: "0,6 2.6,0;2.6,0 5.2,6;2.6,5.5",
  B: "0,0 0,6;0,0 3.7,0 3.7,2.9 0,2.9;0,2.9 4,2.9 4,6 0,6",
  C: "3.8,0 0,0 0,6 3.8,6",
  D: "0,0 0,6;0,0 4.1,0 4.1,6 0,6",
  E: "3.5,0 0,0 0,6 3.5,6;0,3 2.7,3",
  F: "3.5,0 0,0 0,6;0,3.2 2.7,3.2",
  G: "3.7,0 0,0 0,6 4.1,6 4.1,3.2;2.5,3.2 4.1,3.2",
  H: "0,0 0,6;4,0 4,6;0,3 4,3",
  I: "0,0 0,6",
  J: "3.2,0 3.2,6 0,6 0,4.6",
  K: "0,0 0,6;3.9,0 0.6,3;0.6,3 4,6",
  L: "0,0 0,6 3.3,6",
  M: "0,6 0,0;0,0 2.7,3.8;2.7,3.8 5.4,0;5.4,0 5.4,6",
  N: "0,6 0,0;0,0 4.2,6;4.2,6 4.2,0",
  O: "2.2,0 4.4,0 4.4,6 0,6 0,0 2.2,0",
  P: BOWL,
  Q: "2.2,0 4.4,0 4.4,6 0,6 0,0 2.2,0;2.7,4.3 4.6,6.6",
  R: `${BOWL};2,3.5 4,6`,
  S: ESS,
  T: "0,0 4.2,0;2.1,0 2.1,6",
  U: "0,0 0,6 4.1,6 4.1,0",
  V: "0,0 2.3,6;2.3,6 4.6,0",
  W: "0,0 1.4,6;1.4,6 3.4,1.8;3.4,1.8 5.4,6;5.4,6 6.8,0",
  X: "0,0 4.2,6;4.2,0 0,6",
  Y: "0,0 2.2,3.3;4.4,0 2.2,3.3;2.2,3.3 2.2,6",
  Z: "0,0 4,0;4,0 0,6;0,6 4,6",
  0: RING,
  1: "0.6,1.3 2.4,0;2.4,0 2.4,6",
  2: "0.2,0 3.9,0 3.9,3 0,3 0,6;0,6 4,6",
  3: "0.2,0 3.8,0 3.8,2.9 1.4,2.9;1.4,2.9 4,2.9 4,6 0.1,6",
  4: "0,0 0,3.9 4,3.9;3.3,0.8 3.3,6",
  5: "3.7,0 0.2,0;0.2,0 0.2,2.7;0.2,2.7 4,2.7 4,6 0.1,6",
  6: "3.3,0 0,0 0,6 4,6 4,2.7 0,2.7",
  7: "0,0 4,0;4,0 1.4,6",
  8: "2,0 3.8,0 3.8,2.9 0.2,2.9 0.2,0 2,0;2,2.9 4,2.9 4,6 0,6 0,2.9 2,2.9",
  9: "0.7,6 4,6 4,0 0,0 0,3.3 4,3.3",
  "!": "0,0 0,3.6;0,6.1",
  "?": "0,0 3.4,0 3.4,2.7 1.5,2.7 1.5,3.9;1.5,6.1",
  ".": "0,6.1",
  "…": "0,6.1;2,6.1;4,6.1",
  ",": "0.4,5.8 0,7",
  ":": "0,1.8;0,5",
  "'": "0.2,0 0,1.3",
  "-": "0,3.2 2.2,3.2",
  "–": "0,3.2 3.6,3.2",
  "−": "0.2,3 3.8,3",
  "+": "0,3 4,3;2,1 2,5",
  "×": "0,1.6 3,4.6;3,1.6 0,4.6",
  "/": "2.6,0 0,6",
  "(": "1.4,-0.4 0,-0.4 0,6.4 1.4,6.4",
  ")": "0,-0.4 1.4,-0.4 1.4,6.4 0,6.4",
};

const along = ([x, y], [dx, dy], by) => [x + dx * by, y + dy * by];
const leftOf = ([dx, dy]) => [-dy, dx];
const lengthOf = ([x, y], [toX, toY]) => Math.hypot(toX - x, toY - y);
const wayFrom = (from, to) => from.map((at, axis) => (to[axis] - at) / lengthOf(from, to));
const toFont = ([x, y]) => [Math.round((x + PEN + GAP / 2) * UNIT), Math.round((6 + PEN - y) * UNIT)];

/** Goes on from `from` to `to`, round the corner. */
function bend(path, from, corner, to) {
  const handle = (end) => end.map((at, axis) => at + (corner[axis] - at) * HANDLE);
  path.curveTo(...[handle(from), handle(to), to].flatMap(toFont));
}

/** One side of a stroke, and the round end after it. */
function side(path, points, pen) {
  const ways = points.slice(1).map((point, index) => wayFrom(points[index], point));
  for (let index = 1; index < ways.length; index++) {
    const [corner, before, after] = [points[index], ways[index - 1], ways[index]];
    const room = [-1, 1].map(
      (step) => lengthOf(corner, points[index + step]) / (points[index + 2 * step] ? 2 : 1),
    );
    const reach = Math.min(BEND, ...room);
    const from = along(along(corner, before, -reach), leftOf(before), pen);
    path.lineTo(...toFont(from));
    const outer = along(along(corner, leftOf(before), pen), leftOf(after), pen);
    bend(path, from, outer, along(along(corner, after, reach), leftOf(after), pen));
  }
  const [end, way] = [points.at(-1), ways.at(-1)];
  const [left, tip, right] = [
    along(end, leftOf(way), pen),
    along(end, way, pen),
    along(end, leftOf(way), -pen),
  ];
  path.lineTo(...toFont(left));
  bend(path, left, along(left, way, pen), tip);
  bend(path, tip, along(right, way, pen), right);
}

function glyphOf(letter, strokes) {
  const lines = strokes
    .split(";")
    .map((stroke) => stroke.split(" ").map((point) => point.split(",").map(Number)));
  const path = new opentype.Path();
  for (const line of lines) {
    const [points, pen] =
      line.length > 1
        ? [line, PEN]
        : [[line[0], along(line[0], [1, 0], 0.001)], letter === "A" ? DOT : PEN * 1.1];
    path.moveTo(...toFont(along(points[0], leftOf(wayFrom(points[0], points[1])), pen)));
    side(path, points, pen);
    side(path, points.toReversed(), pen);
    path.close();
  }
  // Figures are all as wide, so that a score does not shiver as it counts.
  const width = /\d/.test(letter) ? 4 : Math.max(...lines.flat().map(([x]) => x));
  const unicodes = [...new Set([letter, letter.toLowerCase()])].map((form) => form.codePointAt(0));
  const advanceWidth = Math.round((width + 2 * PEN + GAP) * UNIT);
  return new opentype.Glyph({ name: `u${unicodes[0]}`, unicode: unicodes[0], unicodes, advanceWidth, path });
}

export function makeFont() {
  const blank = (name, unicode) =>
    new opentype.Glyph({ name, unicode, advanceWidth: 3 * UNIT, path: new opentype.Path() });
  const letters = Object.entries(STROKES).map(([letter, strokes]) => glyphOf(letter, strokes));
  const glyphs = [blank(".notdef"), blank("space", 32), ...letters];
  const names = { familyName: "Wakka", styleName: "Regular" };
  return new opentype.Font({ ...names, unitsPerEm: 1000, ascender: 940, descender: -220, glyphs });
}

if (process.argv[1] === fileURLToPath(import.meta.url))
  writeFileSync("www/static/lettering.otf", Buffer.from(makeFont().toArrayBuffer()));
