// A plain list of mazes, for a screen that has a board of its own. It leaves the game in play as it is.

import { byId } from "../../dom.js";
import { bundledFiles, fetchBundled } from "../../load/bundled.js";
/** @import { Parts } from "../../types.js" */
import { nameOf } from "../../storage/names.js";
import { menu, optionGroup } from "../widgets.js";

/**
 * It starts on the maze that is in play, and each screen remembers its choice.
 * @param {Parts<"engine" | "store" | "notices" | "library">} parts
 * @param {{ suits: (name: string) => boolean, onChange: () => unknown }} options `suits` is asked of bundled ones
 */
export function mazeMenu(parts, { suits, onChange }) {
  const { engine, store, library, notices } = parts;
  const [{ map }, screen = ""] = [engine.choices, store.state.screen];
  const element = menu("Maze", [["", `In play: ${byId("map-name").textContent}`]]);
  element.append(
    optionGroup(
      "Bundled",
      bundledFiles("map")
        .filter(({ name }) => suits(name))
        .map(({ name, title }) => [name, title]),
    ),
    optionGroup(
      "My mazes",
      library.newestFirst().map((entry) => [`own ${entry.id}`, nameOf(entry)]),
    ),
  );
  let { text } = map;

  async function read() {
    const { value } = element;
    const own = library.shelf.read(value.replace("own ", ""));
    const source = own ?? (value ? await fetchBundled("map", value, parts.engine.usual) : map);
    if (value === element.value) text = source.text;
  }

  element.onchange = () =>
    notices.attempt("That maze was not loaded.", async () => {
      store.prefer({ mazes: { ...store.state.preferences.mazes, [screen]: element.value } });
      await read();
      onChange();
    });

  return {
    element,
    text: () => text,
    restore() {
      element.value = store.state.preferences.mazes?.[screen] ?? "";
      element.selectedIndex = Math.max(element.selectedIndex, 0);
      return read();
    },
  };
}
