// The draft's size, and fresh starts at that size.

import { button, make } from "../dom.js";
import { randomSeed } from "../engine.js";
import { Draft, generate } from "../lab.js";
import { explain } from "../notices.js";
import { row, statusLine } from "../views/parts.js";

/**
 * @param {object} hands
 * @param {(width: number, height: number) => void} hands.resize
 * @param {(text: string) => void} hands.replace
 */
export function sizer({ resize, replace }) {
  const status = statusLine();
  /** @param {(width: number, height: number) => void} use */
  const withSize = (use) => () => {
    status.replaceChildren();
    try {
      use(Math.min(+width.value, 1e6), Math.min(+height.value, 1e6));
    } catch (error) {
      status.replaceChildren(...explain(error));
    }
  };
  const resizeButton = button("Resize", withSize(resize));
  /** @param {KeyboardEvent} event */
  const onkeydown = ({ key }) => void (key === "Enter" && resizeButton.click());
  const [width, height] = ["Width", "Height"].map((ariaLabel) =>
    make("input", { type: "number", min: "3", max: "256", ariaLabel, onkeydown }),
  );
  const emptyRoom = withSize((...size) => replace(Draft.blank(...size)));
  const newMaze = withSize((...size) => replace(generate(randomSeed() % 1e6, ...size)));
  return {
    parts: [
      row(width, "×", height, resizeButton),
      row(button("Empty room", emptyRoom), button("New maze", newMaze)),
      status,
    ],
    /** @param {{ width: number, height: number }} maze */
    show(maze) {
      width.value = `${maze.width}`;
      height.value = `${maze.height}`;
    },
  };
}
