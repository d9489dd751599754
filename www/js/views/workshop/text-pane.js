// The maze as text, and above it what a pack says of itself.

/** @import { Workshop, Section } from "./workshop.js" */
import { make } from "../../dom.js";

/**
 * Changes a field's text without moving its caret, which may be in use.
 * @param {HTMLTextAreaElement} field
 * @param {string} text
 */
function showText(field, text) {
  const { value, selectionStart } = field;
  if (value === text) return;
  const isBeforeTheChange = text.startsWith(value.slice(0, selectionStart));
  const caret = isBeforeTheChange ? selectionStart : selectionStart + text.length - value.length;
  field.value = text;
  if (document.activeElement === field) field.setSelectionRange(caret, caret);
}

/** @type {(id: string, ariaLabel: string) => HTMLTextAreaElement} */
const pane = (id, ariaLabel) => make("textarea", { id, ariaLabel, wrap: "off", spellcheck: false });

/**
 * @param {Workshop} workshop
 * @returns {Section}
 */
export function textPane(workshop) {
  const [header, maze] = [
    pane("header-text", "The top of the pack as text"),
    pane("map-text", "The map as text"),
  ];
  const mark = "[wakka pack]\n";
  header.oninput = () =>
    workshop.edit(() =>
      workshop.project.setHeader(
        /\[wakka pack\]/i.test(header.value) ? header.value : mark + header.value,
        "text",
      ),
    );
  maze.oninput = () => {
    const isPack = workshop.lab.cut_up(maze.value).mazes.length && /^\s*\[wakka pack\]/i.test(maze.value);
    if (isPack) return workshop.keeping.open({ text: maze.value });
    const maps = workshop.project.header === undefined ? [] : workshop.lab.maps_in(maze.value);
    workshop.edit(() =>
      maps.length > 1 ? workshop.project.replace(maps) : workshop.project.draft.set_text(maze.value),
    );
    showText(maze, workshop.project.draft.text());
  };
  return {
    elements: [header, maze],
    follow() {
      const { project } = workshop;
      header.hidden = project.header === undefined;
      showText(header, project.header ?? "");
      showText(maze, project.draft.text());
    },
  };
}
