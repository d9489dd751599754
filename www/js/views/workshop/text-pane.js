// The maze as text, and above it what a pack says of itself.

/** @import { Bench, Part } from "./bench.js" */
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
 * @param {Bench} bench
 * @returns {Part}
 */
export function textPane(bench) {
  const [cover, maze] = [
    pane("cover-text", "The top of the pack as text"),
    pane("map-text", "The map as text"),
  ];
  const mark = "[wakka pack]\n";
  cover.oninput = () =>
    bench.edit(() =>
      bench.project.setCover(/\[wakka pack\]/i.test(cover.value) ? cover.value : mark + cover.value, "text"),
    );
  maze.oninput = () => {
    const isPack = bench.lab.cut_up(maze.value).mazes.length && /^\s*\[wakka pack\]/i.test(maze.value);
    if (isPack) return bench.keeping.open({ text: maze.value });
    const maps = bench.project.cover === undefined ? [] : bench.lab.maps_in(maze.value);
    bench.edit(() =>
      maps.length > 1 ? bench.project.replace(maps) : bench.project.draft.set_text(maze.value),
    );
    showText(maze, bench.project.draft.text());
  };
  return {
    parts: [cover, maze],
    follow() {
      const { project } = bench;
      cover.hidden = project.cover === undefined;
      showText(cover, project.cover ?? "");
      showText(maze, project.draft.text());
    },
  };
}
