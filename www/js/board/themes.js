// The themes, each a way to draw walls and four colours.

/** @import { About, ThemeName } from "../types.js" */
/** @import { WALL_STYLES } from "./wall-styles.js" */

/**
 * @typedef {object} Theme
 * @property {keyof typeof WALL_STYLES} style
 * @property {string} wall the walls' edges
 * @property {string} fill inside the walls
 * @property {string} floor
 * @property {string} dot
 * @property {string} [rim] round the sprites, which are made for a dark floor
 */

/** @type {Record<ThemeName, Theme>} */
export const THEMES = {
  night: { style: "outline", wall: "#4a72ff", fill: "#0e1536", floor: "#070914", dot: "#ffe3c2" },
  garden: { style: "hedge", wall: "#49b856", fill: "#1b5e2c", floor: "#06120a", dot: "#fff3b8" },
  castle: { style: "bricks", wall: "#c9ad8a", fill: "#5a4a45", floor: "#110d10", dot: "#ffe9a8" },
  glacier: { style: "facets", wall: "#c8f1ff", fill: "#2a6f9e", floor: "#04111d", dot: "#ffffff" },
  neon: { style: "tubes", wall: "#d94dff", fill: "#1a0526", floor: "#0c0316", dot: "#a8fff0" },
  circuit: { style: "traces", wall: "#2fd6a0", fill: "#07332a", floor: "#03110f", dot: "#ffd98a" },
  candy: { style: "stripes", wall: "#ffd6ec", fill: "#d6407f", floor: "#190a16", dot: "#c9fff1" },
  ember: { style: "crags", wall: "#ff7a2e", fill: "#3a1410", floor: "#120606", dot: "#ffeccf" },
};

/** @type {Theme} for a light page */
export const PAPER = {
  style: "outline",
  wall: "#1d44c4",
  fill: "#b9c6f5",
  floor: "#f7f8fc",
  dot: "#8a4b00",
  rim: "#10142b",
};

/** @param {number} level of a maze that names no theme, and comes round again */
export const themeOfLevel = (level) =>
  /** @type {ThemeName[]} */ (Object.keys(THEMES))[(level - 1) % Object.keys(THEMES).length];

/**
 * A map's theme, with its maker's own colours.
 * @param {About} about
 * @param {ThemeName} usual for a map that names none
 * @returns {Theme}
 */
export function themeOf(about, usual = "night") {
  const { style, wall, fill, floor, dot } = THEMES[about.theme ?? usual];
  return {
    style,
    wall: about.wall_colour || wall,
    fill: about.fill_colour || fill,
    floor: about.floor_colour || floor,
    dot: about.dot_colour || dot,
  };
}
