// The themes, each a land and four colours.

/** @import { About, ThemeName } from "../types.js" */

/**
 * @typedef {object} Theme
 * @property {ThemeName} name
 * @property {string} wall the walls' edges
 * @property {string} fill inside the walls
 * @property {string} floor
 * @property {string} dot
 * @property {boolean} [isPlain] flat, with no texture, light or scenery
 * @property {string} [rim] round the sprites, which are made for a dark floor
 */

/** @type {Record<ThemeName, Theme>} */
export const THEMES = {
  night: { name: "night", wall: "#4a72ff", fill: "#131c4a", floor: "#070914", dot: "#ffe3c2" },
  garden: { name: "garden", wall: "#49b856", fill: "#1b5e2c", floor: "#06120a", dot: "#fff3b8" },
  castle: { name: "castle", wall: "#c9ad8a", fill: "#5a4a45", floor: "#110d10", dot: "#ffe9a8" },
  glacier: { name: "glacier", wall: "#c8f1ff", fill: "#2a6f9e", floor: "#04111d", dot: "#ffffff" },
  neon: { name: "neon", wall: "#d94dff", fill: "#1a0526", floor: "#0c0316", dot: "#a8fff0" },
  circuit: { name: "circuit", wall: "#2fd6a0", fill: "#07332a", floor: "#03110f", dot: "#ffd98a" },
  candy: { name: "candy", wall: "#ffd6ec", fill: "#d6407f", floor: "#190a16", dot: "#c9fff1" },
  ember: { name: "ember", wall: "#ff7a2e", fill: "#3a1410", floor: "#120606", dot: "#ffeccf" },
};

/** @type {Theme} for a light page */
export const PAPER = {
  name: "night",
  isPlain: true,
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
  const { name, wall, fill, floor, dot } = THEMES[about.theme ?? usual];
  return {
    name,
    wall: about.wall_colour || wall,
    fill: about.fill_colour || fill,
    floor: about.floor_colour || floor,
    dot: about.dot_colour || dot,
  };
}
