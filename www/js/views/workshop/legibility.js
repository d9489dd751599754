// Whether all that is on a maze stands out from its floor.

/** @import { Theme } from "../../board/themes.js" */
import { BLUE, GHOST_COLOURS, YELLOW } from "../../board/art.js";

/** What the Web Content Accessibility Guidelines ask of a graphic against its background. */
const LEAST_CONTRAST = 3;

/** @param {string} colour as #rrggbb */
function luminance(colour) {
  const [red, green, blue] = [1, 3, 5].map((at) => {
    const share = Number.parseInt(colour.slice(at, at + 2), 16) / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** @type {(one: string, other: string) => number} from 1 to 21 */
function contrast(one, other) {
  const [darker, lighter] = [one, other].map(luminance).sort((a, b) => a - b);
  return (lighter + 0.05) / (darker + 0.05);
}

/**
 * A sentence for each thing that is hard to see.
 * @param {Theme} theme
 */
export function illegible({ wall, fill, floor, dot }) {
  /** @param {string} colour */
  const onFloor = (colour) => contrast(colour, floor);
  /** @type {[string, number, string][]} */
  const things = [
    ["dots are", onFloor(dot), "Change the dots or the floor."],
    ["walls are", Math.max(onFloor(wall), onFloor(fill)), "Change the walls or the floor."],
    ["ghosts are", Math.min(...GHOST_COLOURS.map(onFloor)), "Make the floor darker."],
    ["blue ghosts are", onFloor(BLUE), "Make the floor darker."],
    ["the player is", onFloor(YELLOW), "Make the floor darker."],
  ];
  return things
    .filter(([, ratio]) => ratio < LEAST_CONTRAST)
    .map(([what, ratio, remedy]) => {
      const figure = (Math.floor(ratio * 10) / 10).toFixed(1);
      return `${what} hard to see on this floor: the contrast is ${figure}, and should be ${LEAST_CONTRAST}. ${remedy}`;
    });
}
