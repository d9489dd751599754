// The draft's size, and fresh starts at that size.

import { button, make } from "../dom.js";
import { Draft, generate } from "../lab.js";
import { row } from "../views/parts.js";

/**
 * @param {object} hands
 * @param {(width: number, height: number) => void} hands.resize
 * @param {(makeText: () => string) => void} hands.replace
 */
export function sizer({ resize, replace }) {
  const [width, height] = ["Width", "Height"].map((ariaLabel) =>
    make("input", { type: "number", min: "3", max: "256", ariaLabel }),
  );
  /** @returns {[number, number]} */
  const size = () => [Math.min(+width.value, 1e6), Math.min(+height.value, 1e6)];
  const seed = () => crypto.getRandomValues(new Uint32Array(1))[0] % 1e6;
  return {
    parts: [
      row(
        width,
        "×",
        height,
        button("Resize", () => resize(...size())),
      ),
      row(
        button("Empty room", () => replace(() => Draft.blank(...size()))),
        button("New maze", () => replace(() => generate(seed(), ...size()))),
      ),
    ],
    /** @param {{ width: number, height: number }} maze */
    show(maze) {
      width.value = `${maze.width}`;
      height.value = `${maze.height}`;
    },
  };
}
