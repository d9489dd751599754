// What is kept for a person until they delete it: unfinished games, and their own rules.

/** @import { Mount } from "../screens.js" */
import { button, make } from "../dom.js";
import { download, fileStem } from "../download.js";
import { counted } from "../words.js";
import { dayOf, remark, row, showDialog } from "./parts.js";

/** How many of each are listed at first, and how many more on request. */
const PAGE = 30;

/**
 * @param {string} name
 * @param {string} detail
 * @param {Record<string, () => unknown>} actions
 */
function item(name, detail, actions) {
  const buttons = Object.entries(actions).map(([label, act]) => button(label, act));
  return make("li", {}, make("div", {}, name, remark(detail)), row(...buttons));
}

/** @type {Mount} */
export function mount(root, app, signal) {
  const { shelves, unfinished } = app;
  const [games, files] = ["Unfinished games", "Your rules"].map((ariaLabel) =>
    make("ul", { className: "kept", ariaLabel }),
  );
  let listed = PAGE;

  /** @type {(change: () => void) => () => void} */
  const andShow = (change) => () => {
    change();
    show();
    dialog.querySelector("button")?.focus({ preventScroll: true });
  };

  /** @type {<Kept>(list: HTMLElement, all: Kept[], view: (kept: Kept) => HTMLElement) => void} */
  const fill = (list, all, view) => {
    const showMore = andShow(() => {
      listed += PAGE;
    });
    list.replaceChildren(...all.slice(0, listed).map(view));
    if (all.length > listed) list.append(make("li", {}, button("Show more", showMore)));
    if (!all.length) list.append(make("li", { className: "soft" }, "None."));
  };

  function show() {
    fill(games, unfinished.newestFirst(), (saved) =>
      item(
        saved.label || "A game",
        `${counted(saved.score, "point")}, ${new Date(saved.time).toLocaleString()}`,
        {
          Resume: () => unfinished.resume(saved),
          Delete: andShow(() => unfinished.forget(saved.id)),
        },
      ),
    );
    const own = shelves.files.readAll("config.").sort((a, b) => b.time - a.time);
    fill(files, own, ({ id, name, text, time }) => {
      const fileName = /\.\w+$/.test(name) ? name : `${fileStem(name)}.cfg`;
      return item(name, dayOf(time), {
        Download: () => download(fileName, text),
        Delete: andShow(() => shelves.files.discard(id)),
      });
    });
  }

  show();
  const dialog = showDialog(
    root,
    app,
    signal,
    "Saved",
    make("h3", {}, "Unfinished games"),
    games,
    make("h3", {}, "Your rules"),
    files,
    row(
      button("My mazes", () => app.screens.open("library")),
      remark("All of this is kept in this browser alone."),
    ),
  );
}
