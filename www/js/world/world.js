// The land behind the game: its scenery, the plinth on which the maze stands, and what drifts past.

/** @import { Theme } from "../board/themes.js" */
import { fill, stroke } from "../board/pen.js";
import { byId, make, onChange } from "../dom.js";
import { DRIFTERS, placeOf } from "./drifters.js";
import { drawScenery } from "./scenery.js";

const DRIFTER_COUNT = 8;
const DRIFTER_PIXELS = 26;
/** Each move makes the browser compose the whole window, so they move only this often. */
const DRIFT_MS = 66;
/** With less room beside the maze, nothing drifts. */
const LEAST_ROOM = 90;
/** Scenery is soft, and needs no more pixels than this. */
const MOST_PIXELS = 2.4e6;

export class World {
  #element = byId("world");
  #scenery = make("canvas", { className: "scenery" });
  #plinth = make("div", { className: "plinth" });
  #drifters = Array.from({ length: DRIFTER_COUNT }, () =>
    make("canvas", { className: "drifter", hidden: true }),
  );
  /** @type {Theme | undefined} */
  #theme;
  /** The window's size, and the maze's edges in it. */
  #room = { width: 0, height: 0, left: 0, right: 0 };
  #driftedAt = 0;
  #seconds = 0;

  constructor() {
    this.#element.append(this.#scenery, ...this.#drifters, this.#plinth);
    this.#scenery.addEventListener(
      "contextrestored",
      () => this.#theme && drawScenery(this.#scenery, this.#theme),
    );
  }

  /**
   * @param {Theme} theme
   * @param {DOMRect} maze where it is in the window
   */
  show(theme, { left, top, width, height, right }) {
    this.#element.hidden = Boolean(theme.isPlain);
    this.#theme = theme.isPlain ? undefined : theme;
    if (theme.isPlain) return;
    this.#room = { width: innerWidth, height: innerHeight, left, right };
    this.#plinth.style.setProperty("--wall", theme.wall);
    this.#plinth.style.setProperty("--ground", theme.floor);
    this.#draw(theme.name, theme.wall, innerWidth, innerHeight);
    for (const [name, value] of Object.entries({ left, top, width, height }))
      this.#plinth.style.setProperty(name, `${value}px`);
  }

  #draw = onChange((/** @type {unknown[]} */ ..._causes) => {
    const theme = /** @type {Theme} */ (this.#theme);
    const density = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (innerWidth * innerHeight)));
    Object.assign(this.#scenery, {
      width: Math.ceil(innerWidth * density),
      height: Math.ceil(innerHeight * density),
    });
    drawScenery(this.#scenery, theme);
    const { shape, colours } = DRIFTERS[theme.name];
    for (const [index, canvas] of this.#drifters.entries()) {
      const side = Math.round(DRIFTER_PIXELS * devicePixelRatio);
      const context = /** @type {CanvasRenderingContext2D} */ (
        Object.assign(canvas, { width: side, height: side }).getContext("2d")
      );
      const scale = (side / 24) * (0.65 + (index % 3) * 0.17);
      context.setTransform(scale, 0, 0, scale, side / 2, side / 2);
      fill(context, colours[index % colours.length], shape);
      stroke(context, colours[index % colours.length], 1.4, shape);
    }
  });

  #showDrifters = onChange((/** @type {boolean} */ areShown) => {
    for (const canvas of this.#drifters) canvas.hidden = !areShown;
  });

  /** @param {boolean} isLively it is called with each painted frame, so a game that stands still stops them too */
  drift(isLively) {
    const [{ width, height, left, right }, now] = [this.#room, performance.now()];
    const hasRoom = Math.min(left, width - right) >= LEAST_ROOM;
    this.#showDrifters(isLively && hasRoom);
    if (!isLively || !hasRoom || !this.#theme || now - this.#driftedAt < DRIFT_MS) return;
    this.#seconds += Math.min(now - this.#driftedAt, 2 * DRIFT_MS) / 1000;
    this.#driftedAt = now;
    for (const [index, { style }] of this.#drifters.entries()) {
      const { across, down, swing, turns, spread } = placeOf(
        DRIFTERS[this.#theme.name],
        index,
        this.#seconds,
      );
      const x = (index % 2 ? right + across * (width - right) : across * left) + swing * height;
      const y = down * (height + 2 * DRIFTER_PIXELS) - 1.5 * DRIFTER_PIXELS;
      style.transform = `translate(${x}px, ${y}px) rotate(${turns}turn) scaleX(${spread})`;
    }
  }
}
