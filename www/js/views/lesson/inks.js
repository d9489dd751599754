// The colours that are drawn over the turn-based board, on a dark floor and on a light one.

import { GHOST_COLOURS, NIGHT } from "../../board/art.js";
import { PAPER } from "../../board/themes.js";

const ON_DARK = { ground: NIGHT, grid: "#ffffff10", text: "#ffffff", soft: "#b4bce0", ghosts: GHOST_COLOURS };

/** @type {typeof ON_DARK} */
const ON_LIGHT = {
  ground: PAPER.floor,
  grid: "#10142b22",
  text: "#10142b",
  soft: "#3d4670",
  ghosts: ["#d1112b", "#c2259a", "#007c91", "#b85c00"],
};

/** @typedef {typeof ON_DARK} Inks */

/** @param {import("../../state.js").Store} store */
export const inksOf = ({ state }) => (state.presenting === "light" ? ON_LIGHT : ON_DARK);
