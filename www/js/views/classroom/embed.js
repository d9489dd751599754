// The code that puts a board, a puzzle, a search or a replay into another page.

import { addressOf } from "../../address.js";
import { button, make } from "../../dom.js";
import { showCopied } from "../links.js";
import { menu, row } from "../widgets.js";

const SIZE = { width: "760", height: "620" };

/**
 * @param {HTMLElement} status where the code shows
 * @param {Record<string, () => { fragment: string, title: string, save: () => void }>} subjects by their names, each with its address
 */
export function embedder(status, subjects) {
  const names = Object.keys(subjects);
  const subject = Object.assign(
    menu(
      "What to embed",
      names.map((name) => [name, name]),
    ),
    { hidden: names.length < 2 },
  );
  const [hints, light] = [true, false].map((checked) => make("input", { type: "checkbox", checked }));

  function copyCode() {
    const { fragment, title, save } = subjects[subject.value]();
    const query = `?embed=${light.checked ? "light" : "dark"}${hints.checked ? "&hints=1" : ""}`;
    const frame = make("iframe", {
      src: addressOf(fragment, query),
      title: `Wakka: ${title}`,
      ...SIZE,
      allow: "fullscreen",
    });
    Object.assign(frame.style, { border: "0", maxWidth: "100%" });
    return showCopied({ noun: "embed code", text: frame.outerHTML, save }, status);
  }

  const options = [make("label", {}, hints, " With hints"), make("label", {}, light, " Light")];
  return row(button("Copy embed code", copyCode), subject, ...options);
}
