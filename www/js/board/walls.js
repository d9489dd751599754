// All that stands still: walls, gates and teleports.

/** @import { Area, Maze } from "../types.js" */
/** @import { Theme } from "./themes.js" */
import { tileCode, tileKind } from "../tables.js";
import { trace } from "./outlines.js";
import { PAPER } from "./themes.js";
import { WALL_STYLES } from "./wall-styles.js";

/**
 * Adds a line outside each opening on an edge that leads nowhere, as it acts as a wall.
 * @param {CanvasRenderingContext2D} context
 * @param {Maze} maze
 */
function closeEdges(context, { width, height, tiles, solid_edges }) {
  const OUTSIDE = 0.19;
  const wall = tileCode("wall");
  /** @type {(cell: number, opposite: number, ...line: number[]) => void} */
  const close = (cell, opposite, x, y, dx, dy) => {
    if (tiles[cell] !== wall && (solid_edges || tiles[opposite] === wall)) context.rect(x, y, dx, dy);
  };
  for (let x = 0, last = (height - 1) * width; x < width; x++) {
    close(x, last + x, x, -OUTSIDE, 1, 0);
    close(last + x, x, x, height + OUTSIDE, 1, 0);
  }
  for (let y = 0; y < height; y++) {
    const [first, last] = [y * width, (y + 1) * width - 1];
    close(first, last, -OUTSIDE, y, 0, 1);
    close(last, first, width + OUTSIDE, y, 0, 1);
  }
}

/**
 * Draws, in tiles, all that stands still in `area`.
 * @param {CanvasRenderingContext2D} context
 * @param {Maze} maze
 * @param {Area} area
 * @param {{ tile: number, inset: number, theme: Theme }} look `tile` is in device pixels
 */
export function drawWalls(context, maze, area, { tile, inset, theme }) {
  const { swell, paint } = WALL_STYLES[theme.style];
  const { width, height, tiles } = maze;
  const isOnPaper = theme === PAPER;
  const [wall, gate] = [tileCode("wall"), tileCode("gate")];
  // Whole pixels, with an odd width centred on half ones, keep the lines crisp.
  const pixels = Math.min(Math.max(1, Math.round(tile / 11)), 3 * Math.ceil(devicePixelRatio));
  const crispInset = (Math.floor(inset * (1 - swell) * tile) + (pixels % 2) / 2) / tile;
  const { left, top, right, bottom } = area;
  const around = { left: left - 2, top: top - 2, right: right + 2, bottom: bottom + 2 };
  context.lineWidth = pixels / tile;
  /** @type {(x: number, y: number) => boolean} */
  const isSolid = (x, y) => x >= 0 && x < width && [wall, gate].includes(tiles[y * width + x]);
  for (let y = Math.max(around.top, 0); y < Math.min(around.bottom, height); y++) {
    for (let x = Math.max(around.left, 0); x < Math.min(around.right, width); x++) {
      const symbol = tiles[y * width + x];
      if (symbol === gate) {
        const sideways = +isSolid(x - 1, y) + +isSolid(x + 1, y);
        const isAcross = sideways >= +isSolid(x, y - 1) + +isSolid(x, y + 1);
        const thin = (pixels + ((tile - pixels) % 2)) / 2 / tile;
        const [dx, dy] = isAcross ? [0.5 + inset, thin] : [thin, 0.5 + inset];
        context.fillStyle = isOnPaper ? "#b81d78" : "#ffa8d9";
        context.fillRect(x + 0.5 - dx, y + 0.5 - dy, 2 * dx, 2 * dy);
      } else if (symbol !== wall && tileKind(symbol) === "teleport") {
        context.strokeStyle = context.fillStyle = `hsl(${symbol * 100 + 280} 90% ${isOnPaper ? 26 : 70}%)`;
        context.beginPath();
        context.arc(x + 0.5, y + 0.5, 0.28 + inset, 0, 7);
        context.stroke();
        // Browsers mangle fonts under a pixel, so it is drawn large and scaled.
        context.save();
        Object.assign(context, { font: "700 20px system-ui, sans-serif", textAlign: "center" });
        context.transform(0.03, 0, 0, 0.03, x + 0.5, y + 0.5);
        context.fillText(String.fromCharCode(symbol), 0, 7);
        context.restore();
      }
    }
  }
  context.beginPath();
  closeEdges(context, maze);
  context.strokeStyle = theme.wall;
  context.stroke();
  context.save();
  context.lineJoin = "round";
  const outlines = trace(maze, wall, around, crispInset);
  paint(context, { ...theme, outlines, area: around, inset: crispInset, hair: pixels / tile });
  context.restore();
}
