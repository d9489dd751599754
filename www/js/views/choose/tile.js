// A large choice: a picture, a name and a line about it.

import { make } from "../../dom.js";

/** @typedef {{ name: string, about: string, picture: Node, choose: () => unknown, isChosen?: boolean, mark?: Node }} Choice */

/** @param {Choice} choice */
export function tileOf({ name, about, picture, choose, isChosen = false, mark }) {
  // Its name is the heading alone, and the rest describes it.
  const line = make(
    "span",
    { ariaHidden: "true", className: "about" },
    mark ?? "",
    make("span", { className: "soft" }, about),
  );
  const properties = { className: "choice", ariaCurrent: `${isChosen}`, onclick: choose };
  const tile = make("button", { type: "button", ...properties }, picture, make("strong", {}, name), line);
  tile.setAttribute("aria-description", `${mark?.textContent ?? ""} ${about}`.trim());
  return tile;
}

/** @param {Choice[]} choices */
export const tilesOf = (choices) => make("div", { className: "choices" }, ...choices.map(tileOf));

/** @param {string} file a bundled one, whose first line says what it is */
export const firstLineOf = (file) => file.split("\n")[0].replace(/^\/\/ /, "");
