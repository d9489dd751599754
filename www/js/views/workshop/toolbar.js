// The workshop's brushes, tools and mirror.

import { make, press } from "../../dom.js";
import { tables } from "../../tables.js";
import { capital } from "../../words.js";
import { menu } from "../parts.js";

const TOOLS = [
  ["pencil", "Pencil"],
  ["line", "Line"],
  ["rectangle", "Rectangle"],
  ["block", "Block"],
  ["fill", "Fill"],
  ["pan", "Move view"],
];
const MIRRORS = [
  ["none", "No mirror"],
  ["left-right", "Mirror left and right"],
  ["top-bottom", "Mirror top and bottom"],
  ["both", "Mirror both ways"],
];
/** In place of a teleport's digit, this lets the draft pick the next one that is free. */
const ANY_TELEPORT = "T";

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
      if (!choices[index]) return;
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

export function createToolbar() {
  const brushes = tables().tiles.map(({ kind, symbols }) => [
    kind === "teleport" ? ANY_TELEPORT : symbols[0],
    capital(kind),
  ]);
  const brush = choice("Brush", brushes);
  for (const [index, control] of [...brush.element.children].entries()) {
    control.setAttribute("title", `Key ${index + 1}`);
  }
  return { brush, tool: choice("Tool", TOOLS), mirror: menu("Mirror", MIRRORS) };
}
