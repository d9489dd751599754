// The small things that drift through each land, beside the maze. None is round, as a dot is.

/** @import { ThemeName } from "../types.js" */
import { scatter } from "../board/pen.js";
import { onChange } from "../dom.js";

const COUNT = 4;
/** Each move makes the browser compose their side of the window again. So they come in gusts, a side at a time. */
const GUST = { seconds: 6, every: 10, stepMs: 66 };
/** With fewer CSS pixels beside the maze, nothing drifts. */
const LEAST_ROOM = 90;

/**
 * @typedef {object} Drifter
 * @property {string} shape an SVG path from -10 to 10, which is filled and outlined
 * @property {string[]} colours
 * @property {number} fall windows' heights a second. Below 0 it rises
 * @property {number} sway in windows' heights
 * @property {number} spin turns a second
 * @property {number} [flaps] a second
 */

/** @type {Record<ThemeName, Drifter>} */
export const DRIFTERS = {
  night: {
    shape: "M0-1L7-6L6 2L1 3L0 5L-1 3L-6 2L-7-6z",
    colours: ["#7f8fe0", "#a99be8"],
    fall: -0.012,
    sway: 0.05,
    spin: 0,
    flaps: 2,
  },
  garden: {
    shape: "M-8 3Q-4-7 8-4Q4 7-8 3z",
    colours: ["#6fbf5a", "#b5c95a", "#e88ab8"],
    fall: 0.04,
    sway: 0.04,
    spin: 0.12,
  },
  castle: {
    shape: "M0-2L2-4V-1Q6-6 10-1Q7-1 6 2Q3 0 0 4Q-3 0-6 2Q-7-1-10-1Q-6-6-2-1V-4z",
    colours: ["#120b1a"],
    fall: -0.02,
    sway: 0.07,
    spin: 0,
    flaps: 2.5,
  },
  glacier: {
    shape: "M0-6V6M-5-3L5 3M5-3L-5 3",
    colours: ["#b5e2f5", "#7fb2d3"],
    fall: 0.045,
    sway: 0.02,
    spin: 0.08,
  },
  neon: { shape: "M0-9V9", colours: ["#4de8ff", "#ff6ad5"], fall: 0.16, sway: 0, spin: 0 },
  circuit: { shape: "M0-8V-3M0 0V1M0 4V8", colours: ["#2fd6a0"], fall: -0.09, sway: 0, spin: 0 },
  candy: {
    shape: "M-5-1H5V1H-5z",
    colours: ["#7fe0d0", "#ffa8d9", "#b79bff"],
    fall: 0.05,
    sway: 0.015,
    spin: 0.2,
  },
  ember: {
    shape: "M0-6L1.5 0L0 4L-1 0z",
    colours: ["#ff7a2e", "#e0561c"],
    fall: -0.07,
    sway: 0.025,
    spin: 0,
  },
};

/** @param {string} tag */
const makeSvg = (tag) => document.createElementNS("http://www.w3.org/2000/svg", tag);

export class Drifters {
  elements = Array.from({ length: COUNT }, () => makeSvg("svg"));
  #movedAt = 0;
  #seconds = 0;

  #dress = onChange((/** @type {Drifter | undefined} */ drifter) => {
    for (const [index, element] of this.elements.entries()) {
      element.style.display = drifter ? "" : "none";
      if (!drifter) continue;
      const path = makeSvg("path");
      path.setAttribute("d", drifter.shape);
      element.setAttribute("viewBox", "-12 -12 24 24");
      element.style.color = drifter.colours[index % drifter.colours.length];
      element.replaceChildren(path);
    }
  });

  /**
   * @param {ThemeName | undefined} land without one, nothing drifts
   * @param {{ width: number, height: number }} room the window
   * @param {DOMRect} maze
   */
  follow(land, { width, height }, { left, right }) {
    const now = performance.now();
    if (!land || Math.min(left, width - right) < LEAST_ROOM) return this.#dress(undefined);
    if (now - this.#movedAt < GUST.stepMs) return;
    this.#seconds += Math.min(now - this.#movedAt, 2 * GUST.stepMs) / 1000;
    this.#movedAt = now;
    const [gust, age] = [Math.floor(this.#seconds / GUST.every), this.#seconds % GUST.every];
    this.#dress(age < GUST.seconds ? DRIFTERS[land] : undefined);
    if (age >= GUST.seconds) return;
    const { fall, sway, spin, flaps } = DRIFTERS[land];
    const [start, span] = gust % 2 ? [right, width - right] : [0, left];
    for (const [index, { style }] of this.elements.entries()) {
      const phase = age * 0.9 + index * 2.1;
      const x = start + span * (0.15 + 0.55 * scatter(index, gust) + 2 * sway * Math.sin(phase));
      const y =
        height * (0.15 + (0.7 * (index + scatter(gust, index))) / COUNT + fall * (age - GUST.seconds / 2));
      const turns = spin ? age * spin + index / 3 : sway * Math.cos(phase);
      const spread = flaps ? 0.7 + 0.3 * Math.sin(2 * Math.PI * flaps * age + index) : 1;
      const size = Math.min(2 * age, 2 * (GUST.seconds - age), 1) * (0.7 + 0.15 * (index % 3));
      style.transform = `translate(${x}px, ${y}px) rotate(${turns}turn) scale(${size * spread}, ${size})`;
    }
  }
}
