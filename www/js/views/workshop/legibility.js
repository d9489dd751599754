// Whether all that is on a maze stands out from its floor.

/** @import { Theme } from "../../board/themes.js" */
import { BLUE, GHOST_COLOURS, YELLOW } from "../../board/art.js";
import { contrast } from "../../board/colours.js";

/** What the Web Content Accessibility Guidelines ask of a graphic against its background. */
const LEAST_CONTRAST = 3;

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
