// The screen of My mazes.

import { button, make } from "../../dom.js";
import { exportMazes } from "../../exports/mazes.js";
import { isForeignMaze, openImporter, textOfMap } from "../../load/kinds.js";
import { explain, firstFaultyMaze } from "../../notices.js";
/** @import { Lab, Parts } from "../../types.js" */
/** @import { Mount } from "../../screens.js" */
/** @import { Entry } from "../../storage/library.js" */
import { nameOf, newId } from "../../storage/names.js";
import { deletedLine } from "../deleted.js";
import { importButton } from "../importing.js";
import { Thumbnails } from "../thumbnail.js";
import { remark, row, showDialog, statusLine } from "../widgets.js";
import { cardOf } from "./card.js";

/** Cards are added this many at a time, as the end of the list comes near. */
const BATCH = 40;
const EMPTY = "Nothing yet. Whatever you draw, open or are sent is kept here, in this browser alone.";
const UNSAVED =
  "This browser's storage is full or blocked, so those marked “not saved” last only for this visit.";

/**
 * @param {Parts<"engine" | "store" | "notices" | "library" | "trash" | "screens" | "loader">} parts
 * @param {Entry} entry
 * @param {{ lab: Lab, status: HTMLElement, afterDeleting: () => void }} screen
 */
function actionsFor(parts, { id, ...maze }, { lab, status, afterDeleting }) {
  const { library, loader, screens, engine, trash } = parts;
  const { shelf } = library;
  /** @type {(use: () => unknown) => () => unknown} another game's maze goes to the importer instead */
  const ifOurs = (use) => () =>
    isForeignMaze(lab, maze.text) ? openImporter(parts, { name: nameOf(maze), text: maze.text }) : use();
  const edit = () => screens.open("workshop", { id });
  return {
    play: ifOurs(() => {
      try {
        loader.loadKept(maze);
      } catch (error) {
        return status.replaceChildren(
          `${nameOf(maze)} cannot be played yet.`,
          explain(error)[0],
          button("Mend it in the workshop", () =>
            screens.open("workshop", { id, maze: firstFaultyMaze(error) }),
          ),
        );
      }
      screens.backToGame();
      engine.start();
    }),
    edit: ifOurs(edit),
    /** @param {string} wanted */
    rename(wanted) {
      const others = shelf.readAll().filter((entry) => entry.id !== id);
      const name = library.freeName(wanted, others);
      shelf.write({ ...(shelf.read(id) ?? maze), name, isRenamed: true }, id);
      if (name !== wanted) status.replaceChildren(`That name is taken, so it is called ${name}.`);
    },
    copy() {
      const name = library.freeName(nameOf(shelf.read(id) ?? maze));
      shelf.write({ ...maze, name, isShared: false, time: maze.time + 1 }, newId());
      status.replaceChildren(`The copy is called ${name}.`);
    },
    remove() {
      status.replaceChildren();
      trash.delete("maze", id);
      afterDeleting();
    },
  };
}

/**
 * @param {Parts<"store" | "notices" | "library" | "screens">} parts
 * @param {Lab} lab
 * @param {File} file
 */
async function importMap(parts, lab, file) {
  const { library } = parts;
  const maze = { name: file.name, text: await textOfMap(file) };
  if (lab.needs_legend(maze.text)) return openImporter(parts, maze).then(() => []);
  return [`It is here, as ${nameOf(library.shelf.read(library.keep(maze)) ?? maze)}.`];
}

/**
 * Pressing a button ends a renaming, and the list must not be made anew before that press has become a click.
 * @type {(element: HTMLElement, act: () => void) => () => void}
 */
function afterAnyClick(element, act) {
  /** @type {Promise<unknown> | undefined} */
  let pressing;
  element.addEventListener("mousedown", () => {
    pressing = new Promise((resolve) =>
      addEventListener("mouseup", () => setTimeout(resolve), { once: true }),
    );
    pressing.then(() => {
      pressing = undefined;
    });
  });
  return () => (pressing ? pressing.then(act) : act());
}

export const uses = /** @type {const} */ ([
  "engine",
  "store",
  "notices",
  "shelves",
  "library",
  "trash",
  "scoresRefiled",
  "jobs",
  "lab",
  "screens",
  "loader",
  "files",
]);

/** @type {Mount<typeof uses>} its request may be an export to import */
export async function mount(root, parts, signal, request) {
  const { library, shelves, screens } = parts;
  const { shelf } = library;
  const [lab, thumbnails] = [await parts.lab(), new Thumbnails()];
  if (signal.aborted) return;
  const [list, status, empty, botRow] = [make("ul", { className: "cards" }), statusLine(), remark(""), row()];
  const warning = make("div", { role: "alert", className: "status" });
  const search = make("input", {
    type: "text",
    ariaLabel: "Search by name",
    placeholder: "Search",
    oninput: show,
  });
  const more = button("Show more", () => addCards(BATCH));
  const deleted = deletedLine(parts, ["maze", "bot"], signal);
  /** @type {Entry[]} */
  let found = [];

  /** @param {number} count */
  function addCards(count) {
    for (const entry of found.slice(list.children.length, list.children.length + count)) {
      const actions = actionsFor(parts, entry, { lab, status, afterDeleting: deleted.focus });
      list.append(cardOf({ ...entry, isUnsaved: shelf.isUnsaved(entry.id) }, actions, { lab, thumbnails }));
    }
    more.hidden = list.children.length === found.length;
  }

  function show() {
    const [all, words, shown] = [
      library.newestFirst(),
      search.value.trim().toLowerCase(),
      list.children.length,
    ];
    found = all.filter((entry) => nameOf(entry).toLowerCase().includes(words));
    thumbnails.forgetAll();
    list.replaceChildren();
    addCards(Math.max(shown, BATCH));
    const bots = shelves.bots.readAll().filter(({ name }) => name.toLowerCase().includes(words));
    botRow.replaceChildren(
      ...(bots.length ? [make("h3", {}, "Bots")] : []),
      ...bots.map(({ id, name }) => button(name, () => screens.open("bots", id))),
    );
    empty.hidden = found.length > 0;
    empty.textContent = all.length ? "No maze has that in its name." : EMPTY;
    const hasUnsaved = all.some(({ id }) => shelf.isUnsaved(id));
    const saveAll = button("Download all", () => exportMazes(shelves), "primary");
    warning.replaceChildren(...(hasUnsaved ? [make("p", { className: "problem" }, UNSAVED), saveAll] : []));
  }

  const { control, importFile } = importButton(parts, {
    id: "mazes-file",
    status,
    signal,
    otherwise: (file) => importMap(parts, lab, file),
  });
  const tools = row(
    search,
    button("New maze", () => screens.open("workshop", { isBlank: true })),
    button("Export all", () => exportMazes(shelves)),
    control,
  );
  const footing = make("div", { className: "footing" }, warning, status, deleted.element);
  const dialog = showDialog(root, parts, signal, "My mazes", tools, botRow, empty, list, more, footing);
  dialog.classList.add("gallery");
  const addIfNear = (/** @type {IntersectionObserverEntry[]} */ [end]) =>
    end.isIntersecting && addCards(BATCH);
  new IntersectionObserver(addIfNear, { root: dialog, rootMargin: "900px" }).observe(more);
  const showSoon = afterAnyClick(dialog, show);
  for (const kept of [shelf, shelves.bots]) kept.watch(showSoon, signal);
  signal.addEventListener("abort", () => thumbnails.forgetAll());
  show();
  if (request instanceof File) importFile(request);
}
