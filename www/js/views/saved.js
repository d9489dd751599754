// What is kept for a person until they delete it: unfinished games, and their own rules.

/** @import { Mount } from "../screens.js" */
import { button, make } from "../dom.js";
import { download, fileStem } from "../download.js";
import { counted } from "../words.js";
import { deletedLine } from "./deleted.js";
import { keptItem, pagedList } from "./kept-list.js";
import { dayOf, remark, row, showDialog } from "./parts.js";

/** @type {Mount} */
export function mount(root, app, signal) {
  const { shelves, unfinished, trash } = app;
  const [games, files] = ["Unfinished games", "Your rules"].map(pagedList);
  const deleted = deletedLine(app, ["game", "config"], signal);

  /** @type {(remove: () => void) => () => void} */
  const deleting = (remove) => () => {
    remove();
    deleted.focus();
  };

  function show() {
    games.show(unfinished.newestFirst(), (saved) => {
      const facts = [counted(saved.score, "point"), new Date(saved.time).toLocaleString()];
      if (saved.isSolvedSince) facts.push("solved in another try");
      return keptItem(saved.label || "A game", facts.join(", "), {
        Resume: () => unfinished.resume(saved),
        Delete: deleting(() => unfinished.delete(saved.id)),
      });
    });
    const own = shelves.files.readAll("config.").sort((a, b) => b.time - a.time);
    files.show(own, ({ id, name, text, time }) => {
      const fileName = /\.\w+$/.test(name) ? name : `${fileStem(name)}.cfg`;
      return keptItem(name, dayOf(time), {
        Download: () => download(fileName, text),
        Delete: deleting(() => trash.delete("config", id)),
      });
    });
  }

  show();
  for (const shelf of [shelves.games, shelves.files]) shelf.watch(show, signal);
  const toMazes = button("My mazes", () => app.screens.open("library"));
  showDialog(
    root,
    app,
    signal,
    "Saved",
    make("h3", {}, "Unfinished games"),
    games.element,
    make("h3", {}, "Your rules"),
    files.element,
    make(
      "div",
      { className: "footing" },
      deleted.element,
      row(toMazes, remark("All of this is kept in this browser alone.")),
    ),
  );
}
