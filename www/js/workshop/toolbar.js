// The workshop's brushes, tools and mirror.

import { make, press } from "../dom.js";
import { menu } from "../views/parts.js";

/** Each brush's symbol in the map and its name. The keys 1 to 8 pick them. */
export const BRUSHES = [
  ["#", "Wall"],
  [" ", "Floor"],
  [".", "Dot"],
  ["@", "Energizer"],
  ["X", "Gate"],
  ["P", "Player"],
  ["G", "Ghost"],
  ["T", "Teleport"],
];
const TOOLS = [
  ["pencil", "Pencil"],
  ["line", "Line"],
  ["rectangle", "Rectangle"],
  ["block", "Block"],
  ["fill", "Fill"],
  ["pan", "Move view"],
];

/**
 * Buttons of which one is pressed.
 * @param {string} label
 * @param {string[][]} choices values with their names
 */
function choice(label, choices) {
  const chosen = {
    value: "",
    element: make("fieldset", { className: "switch", ariaLabel: label }),
    /** @param {number} index */
    pick(index) {
      chosen.value = choices[index][0];
      for (const [at, control] of [...chosen.element.children].entries()) press(control, at === index);
    },
  };
  for (const [index, [, name]] of choices.entries()) {
    chosen.element.append(make("button", { type: "button", onclick: () => chosen.pick(index) }, name));
  }
  chosen.pick(0);
  return chosen;
}

export const brush = choice("Brush", BRUSHES);
export const tool = choice("Tool", TOOLS);
export const mirror = menu("Mirror", [
  ["none", "No mirror"],
  ["left-right", "Mirror left and right"],
  ["top-bottom", "Mirror top and bottom"],
  ["both", "Mirror both ways"],
]);

for (const [index, control] of [...brush.element.children].entries())
  control.setAttribute("title", `Key ${index + 1}`);
