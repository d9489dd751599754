// Draws the default maze while the engine is still on its way. The painter takes the picture away.

import { paintPlainly, trace } from "./board/outlines.js";
import { THEMES } from "./board/themes.js";
import { holdEarlyKeys } from "./input/early-keys.js";
import { OTHER_MAZE_KEY } from "./storage/names.js";

const TILE = 22;
/** The engine's table of tiles is not here yet. */
const WALL = "#".charCodeAt(0);
const DOT_RADII = { ".": 0.15, "@": 0.46 };

/** @param {HTMLCanvasElement} canvas the build has put the map's text into it */
function draw(canvas) {
  const rows = Array.from(canvas.textContent.matchAll(/^\|(.*)\|/gm), ([, row]) => row);
  const [width, height] = [rows[0].length, rows.length];
  Object.assign(canvas, { width: (width + 0.5) * TILE, height: (height + 0.5) * TILE });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.setTransform(TILE, 0, 0, TILE, TILE / 4, TILE / 4);
  const [area, inset] = [{ left: 0, top: 0, right: width, bottom: height }, 0.32];
  const outlines = trace(
    { width, height, tiles: new TextEncoder().encode(rows.join("")) },
    WALL,
    area,
    inset,
  );
  paintPlainly(context, outlines, THEMES.night, 2 / TILE);
  context.beginPath();
  for (const [symbol, radius] of Object.entries(DOT_RADII)) {
    for (const { index } of rows.join("").matchAll(new RegExp(`[${symbol}]`, "g"))) {
      context.roundRect(
        (index % width) + 0.5 - radius,
        Math.floor(index / width) + 0.5 - radius,
        2 * radius,
        2 * radius,
        radius,
      );
    }
  }
  context.fillStyle = THEMES.night.dot;
  context.fill();
}

function drawIfItWillBePlayed() {
  const canvas = document.querySelector("canvas#first-picture");
  try {
    const isAnotherChosen = location.search || location.hash || localStorage.getItem(OTHER_MAZE_KEY);
    if (canvas instanceof HTMLCanvasElement && !isAnotherChosen) draw(canvas);
  } catch {
    // Storage is blocked. The page only looks emptier for a moment.
  }
}

holdEarlyKeys();
if (document.readyState === "loading")
  document.addEventListener("readystatechange", drawIfItWillBePlayed, { once: true });
else drawIfItWillBePlayed();
