// The land behind the game: its scenery, the plinth on which the maze stands, and what drifts past.

/** @import { Theme } from "../board/themes.js" */
/** @import { Context } from "../board/pen.js" */
import { faint, mix } from "../board/colours.js";
import { at, box, glow, withStops } from "../board/pen.js";
import { THEMES } from "../board/themes.js";
import { byId, make, onChange } from "../dom.js";
import { Drifters } from "./drifters.js";
import { drawScenery } from "./scenery.js";

/** Scenery is soft, and needs no more pixels than this. */
const MOST_PIXELS = 2.4e6;

/**
 * Shade for the figures above and below the maze, and the plinth that it stands on. All is in CSS pixels.
 * @param {Context} context
 * @param {Theme} theme
 * @param {DOMRect} maze
 */
function drawPlinth(context, { name, wall, floor }, { left, top, width, height }) {
  const dark = THEMES[name].floor;
  for (const [y, reach] of [
    [top - 20, 90],
    [top + height + 40, 120],
  ]) {
    at(context, left + width / 2, y, () => {
      context.scale((0.8 * width) / reach, 1);
      glow(context, dark, 1, 0, 0, reach);
    });
  }
  // A shadow's blur is in device pixels, whatever the scale.
  Object.assign(context, { shadowColor: dark, shadowBlur: 60 * context.getTransform().a });
  box(context, mix("#000000", wall, 0.12), left - 6, top, width + 12, height + 11, 18);
  context.shadowColor = "transparent";
  box(context, mix(floor, wall, 0.3), left - 6, top - 6, width + 12, height + 12, 18);
  box(context, floor, left - 4, top - 4, width + 8, height + 8, 16);
}

export class World {
  #element = byId("world");
  /** The land alone, which is slow to draw. */
  #scenery = make("canvas");
  /** All that stands still, as one layer, which is the least work for the browser. */
  #still = make("canvas", { className: "scenery" });
  #drifters = new Drifters();
  /** @type {Theme | undefined} */
  #theme;
  #maze = new DOMRect();
  #window = { width: 0, height: 0 };
  #losses = 0;

  constructor() {
    this.#element.append(this.#still, ...this.#drifters.elements);
    this.#scenery.addEventListener("contextrestored", () => this.#losses++);
  }

  /**
   * Takes effect with the next `paint`.
   * @param {Theme} theme
   * @param {DOMRect} maze where it is in the window
   */
  show(theme, maze) {
    this.#element.hidden = Boolean(theme.isPlain);
    this.#theme = theme.isPlain ? undefined : theme;
    [this.#maze, this.#window] = [maze, { width: innerWidth, height: innerHeight }];
  }

  #drawLand = onChange((/** @type {unknown[]} */ ..._causes) => {
    const [theme, { width, height }] = [/** @type {Theme} */ (this.#theme), this.#window];
    const density = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (width * height)));
    Object.assign(this.#scenery, { width: Math.ceil(width * density), height: Math.ceil(height * density) });
    drawScenery(this.#scenery, theme);
  });

  #drawStill = onChange((/** @type {boolean} */ isDimmed, /** @type {unknown[]} */ ..._causes) => {
    const [theme, { width, height }] = [/** @type {Theme} */ (this.#theme), this.#window];
    const canvas = new OffscreenCanvas(this.#scenery.width, this.#scenery.height);
    const context = /** @type {Context} */ (canvas.getContext("2d", { alpha: false }));
    context.drawImage(this.#scenery, 0, 0);
    const draw = () => {
      // Text stands on the scenery at the left of the home screen, and beside or under a phone's maze.
      const isUpright = width < height;
      const opacities = isUpright
        ? [isDimmed ? 0.7 : 0.45, 0.5]
        : isDimmed
          ? [0.8, 0.75, 0.3]
          : height < 480
            ? [0.8, 0.5, 0, 0]
            : [0, 0];
      const shade = opacities.map((opacity) => faint(THEMES[theme.name].floor, opacity));
      box(context, withStops(context.createLinearGradient(0, 0, width, 0), shade), 0, 0, width, height);
      drawPlinth(context, theme, this.#maze);
    };
    at(context, 0, 0, draw, canvas.width / width);
    this.#still
      .getContext("bitmaprenderer", { alpha: false })
      ?.transferFromImageBitmap(canvas.transferToImageBitmap());
  });

  /** @param {{ isDimmed: boolean, isLively: boolean }} look a game that stands still is not painted, so it stops the drifters too */
  paint({ isDimmed, isLively }) {
    if (!this.#theme) return;
    const [{ name, wall, floor }, { width, height }, maze] = [this.#theme, this.#window, this.#maze];
    const land = [name, wall, width, height, this.#losses];
    this.#drawLand(...land);
    this.#drawStill(isDimmed, floor, maze.x, maze.y, maze.width, maze.height, ...land);
    this.#drifters.follow(isLively ? name : undefined, this.#window, maze);
  }
}
