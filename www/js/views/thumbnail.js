// Small pictures of mazes, which are drawn only while they are in sight.

/** @import { Theme } from "../board/themes.js" */
/** @import { Lab, Maze } from "../types.js" */
import { GHOST_COLOURS, YELLOW } from "../board/art.js";
import { themeOf } from "../board/themes.js";
import { drawFloor, drawWalls } from "../board/walls.js";
import { make } from "../dom.js";
import { tileCode } from "../tables.js";

/** @typedef {{ maze: Maze, theme: Theme, count: number, isPack: boolean }} Sketch of a file's first maze */

/** Below this many device pixels a tile, a theme's walls would be a blur. */
const SMALLEST_DRAWN = 5;
/** How long drawing may take in one animation frame. */
const FRAME_BUDGET_MS = 5;

/**
 * @param {Lab} lab
 * @param {string} text a map or a pack, which may have errors
 * @returns {Sketch}
 */
export function sketchOf(lab, text) {
  const { header, mazes } = lab.cut_up(text);
  const draft = new lab.Draft(mazes[0] ?? "");
  const maze = { width: draft.width(), height: draft.height(), tiles: draft.symbols(), wraps: false };
  const theme = themeOf(draft.details().about);
  draft.free();
  return { maze, theme, count: mazes.length, isPack: header !== undefined };
}

/**
 * @param {Pick<Sketch, "maze" | "theme">} sketch
 * @param {number} side the most that either may be, in CSS pixels
 */
export function drawSketch({ maze, theme }, side) {
  const { width, height, tiles } = maze;
  const tile = Math.max(1, Math.ceil((side * devicePixelRatio) / Math.max(width, height)));
  const canvas = make("canvas", { width: width * tile, height: height * tile });
  // A canvas in main memory, as hundreds of small ones would each take a texture.
  const context = /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );
  context.scale(tile, tile);
  context.fillStyle = theme.floor;
  context.fillRect(0, 0, width, height);
  const isDrawn = tile >= SMALLEST_DRAWN;
  const area = { left: 0, top: 0, right: width, bottom: height };
  if (isDrawn)
    for (const draw of [drawFloor, drawWalls]) draw(context, maze, area, { tile, inset: 0.3, theme });
  /** @type {[code: number, colour: string, size: number][]} */
  const marks = [
    [isDrawn ? 0 : tileCode("wall"), theme.wall, 1],
    [tileCode("dot"), theme.dot, 0.25],
    [tileCode("energizer"), theme.dot, 0.7],
    [tileCode("ghost"), GHOST_COLOURS[0], 1.1],
    [tileCode("player"), YELLOW, 1.1],
  ];
  for (const [code, colour, size] of marks) {
    context.fillStyle = colour;
    for (let cell = tiles.indexOf(code); cell >= 0; cell = tiles.indexOf(code, cell + 1)) {
      const [x, y] = [(cell % width) + 0.5, Math.floor(cell / width) + 0.5];
      if (isDrawn && size > 0.5) {
        context.beginPath();
        context.arc(x, y, size / 2, 0, 7);
        context.fill();
      } else {
        context.fillRect(x - size / 2, y - size / 2, size, size);
      }
    }
  }
  return canvas;
}

/** Fills elements with pictures as they scroll into sight, a few each frame, and empties them again. */
export class Thumbnails {
  /** @type {WeakMap<Element, () => Node>} */
  #pictures = new WeakMap();
  /** @type {Set<Element>} */
  #wanted = new Set();
  #isDue = false;
  #observer = new IntersectionObserver((changes) => {
    for (const { target, isIntersecting } of changes) {
      if (isIntersecting) this.#wanted.add(target);
      else if (!this.#wanted.delete(target)) target.replaceChildren();
    }
    this.#askForFrame();
  });

  /** @param {() => Node} draw */
  frameFor(draw) {
    const frame = make("span", { className: "thumbnail" });
    this.#pictures.set(frame, draw);
    this.#observer.observe(frame);
    return frame;
  }

  forgetAll() {
    this.#observer.disconnect();
    this.#wanted.clear();
  }

  #askForFrame() {
    if (this.#isDue || !this.#wanted.size) return;
    this.#isDue = true;
    requestAnimationFrame(() => {
      const end = performance.now() + FRAME_BUDGET_MS;
      for (const frame of this.#wanted) {
        if (performance.now() > end) break;
        this.#wanted.delete(frame);
        frame.replaceChildren(this.#pictures.get(frame)?.() ?? "");
      }
      this.#isDue = false;
      this.#askForFrame();
    });
  }
}
