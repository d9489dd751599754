import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import opentype from "opentype.js";
import { makeFont, STROKES } from "../../scripts/lettering.js";
import { BLUE, GHOST_COLOURS, YELLOW } from "../../www/js/board/art.js";
import { contrast } from "../../www/js/board/colours.js";
import { pointsAlong, trace } from "../../www/js/board/outlines.js";
import { tonesOf } from "../../www/js/board/textures.js";
import { THEMES } from "../../www/js/board/themes.js";
import { glintsFrom, litAt } from "../../www/js/play/wave.js";

const WALL = "#".charCodeAt(0);
const mazeOf = (...rows) => ({
  width: rows[0].length,
  height: rows.length,
  tiles: Buffer.from(rows.join("")),
});

test("all that matters stands out from every tone of every floor, and of one under a maker's white walls", () => {
  for (const theme of [...Object.values(THEMES), { ...THEMES.night, wall: "#ffffff", fill: "#ffffff" }]) {
    const { floor, ground, tread, marking } = tonesOf(theme);
    for (const tone of [floor, ground, tread, marking]) {
      for (const thing of [theme.dot, theme.wall, YELLOW, BLUE, ...GHOST_COLOURS])
        assert.ok(contrast(thing, tone) >= 3, `${thing} on ${tone} in ${theme.name}`);
    }
  }
});

test("a hedge has its leaves along every side, at any size", () => {
  const maze = mazeOf("       ", " ##### ", " ##### ", " ##    ", " ##    ", "       ");
  for (let tile = 9; tile < 130; tile++) {
    const [corners] = trace(
      maze,
      WALL,
      { left: 0, top: 0, right: 7, bottom: 6 },
      Math.floor(0.34 * tile) / tile,
    );
    const points = pointsAlong(corners, 3);
    const gaps = points.map(([x, y], index) =>
      Math.hypot(x - points.at(index - 1)[0], y - points.at(index - 1)[1]),
    );
    assert.ok(Math.max(...gaps) < 0.51, `${tile}`);
  }
});

test("a wave follows the corridors, and does not go through a wall", () => {
  const maze = mazeOf("#####", "#   #", "### #", "#   #", "#####");
  const rings = glintsFrom(maze, { x: 1.5, y: 1.5 }, { steps: 20, wall: WALL, inset: 0 });
  assert.deepEqual(
    rings.map(({ length }) => length),
    [3, 2, 2, 2, 2, 2, 3],
  );
  assert.ok(litAt(rings, 2).every(({ y, alpha }) => y <= 2 && alpha > 0));
  assert.deepEqual(litAt(rings, 12), []);
});

test("the font is the one that its script makes, and has every letter of the bundled titles", () => {
  const parsed = (bytes) => opentype.parse(new Uint8Array(bytes).buffer);
  const [kept, made] = [parsed(readFileSync("www/static/lettering.otf")), parsed(makeFont().toArrayBuffer())];
  const outlines = (font) => Object.keys(STROKES).map((letter) => font.charToGlyph(letter).path.toPathData());
  assert.deepEqual(outlines(kept), outlines(made));
  const titles = readFileSync("maps/journey.txt", "utf8")
    .match(/(?<=^title = ).*/gm)
    .join("");
  assert.deepEqual(
    [...titles].filter((letter) => !kept.charToGlyphIndex(letter)),
    [],
  );
});
