// The screen of My mazes.

/** @import { Mount } from "../../screens.js" */
/** @import { Entry } from "../../store/library.js" */
import { button, make } from "../../dom.js";
import { readAhead } from "../../load/ahead.js";
import { exportFormatOf, isForeignMaze, openImporter, textOfMap } from "../../load/kinds.js";
import { explain, isCancellation } from "../../notices.js";
import { nameOf } from "../../store/library.js";
import { newId } from "../../store/names.js";
import { deletedLine } from "../deleted.js";
import { filePicker, remark, row, showDialog, statusLine } from "../parts.js";
import { Thumbnails } from "../thumbnail.js";
import { cardOf } from "./card.js";
import { exportAll, importAll } from "./transfer.js";

/** Cards are added this many at a time, as the end of the list comes near. */
const BATCH = 40;
const EMPTY = "Nothing yet. Whatever you draw, open or are sent is kept here, in this browser alone.";
const UNSAVED =
  "This browser's storage is full or blocked, so those marked “not saved” last only for this visit.";

/** @type {Mount} its parcel may be an export to import */
export async function mount(root, app, signal, parcel) {
  const { library, loader, screens, engine, files } = app;
  const { shelf } = library;
  const painter = { lab: await app.lab(), thumbnails: new Thumbnails() };
  if (signal.aborted) return;
  const [list, status, warning] = [
    make("ul", { className: "cards" }),
    statusLine(),
    make("div", { role: "alert", className: "status" }),
  ];
  const search = make("input", {
    type: "text",
    ariaLabel: "Search by name",
    placeholder: "Search",
    oninput: show,
  });
  const more = button("Show more", () => addCards(BATCH));
  /** @type {Entry[]} */
  let found = [];
  const deleted = deletedLine(app, ["maze", "bot"], signal);

  /** @param {{ name: string, text: string }} file tells whether it went there, as another game's maze does */
  function goesToImporter(file) {
    const isForeign = isForeignMaze(painter.lab, file.text);
    if (isForeign) openImporter(app, file);
    return isForeign;
  }

  /** @param {Entry} entry */
  function actionsFor({ id, ...maze }) {
    const file = { name: nameOf(maze), text: maze.text };
    return {
      async play() {
        if (goesToImporter(file)) return;
        try {
          await readAhead(app, maze.text);
          signal.throwIfAborted();
          loader.loadKept(maze);
        } catch (error) {
          if (isCancellation(error)) return;
          const mend = button("Mend it in the workshop", () => screens.open("workshop", { id }));
          return status.replaceChildren(`${nameOf(maze)} cannot be played yet.`, explain(error)[0], mend);
        }
        screens.backToGame();
        engine.start();
      },
      edit: () => goesToImporter(file) || screens.open("workshop", { id }),
      /** @param {string} wanted */
      rename(wanted) {
        const others = shelf.readAll().filter((entry) => entry.id !== id);
        const name = library.freeName(wanted, others);
        shelf.write({ ...(shelf.read(id) ?? maze), name, isRenamed: true }, id);
        if (name !== wanted) status.replaceChildren(`That name is taken, so it is called ${name}.`);
      },
      copy() {
        const name = library.freeName(nameOf(maze));
        shelf.write({ ...maze, name, isShared: false, time: maze.time + 1 }, newId());
        status.replaceChildren(`The copy is called ${name}.`);
      },
      remove() {
        status.replaceChildren();
        app.trash.delete("maze", id);
        deleted.focus();
      },
    };
  }

  /** @param {number} count */
  function addCards(count) {
    const next = found.slice(list.children.length, list.children.length + count);
    list.append(
      ...next.map((entry) =>
        cardOf({ ...entry, isUnsaved: shelf.isUnsaved(entry.id) }, actionsFor(entry), painter),
      ),
    );
    more.hidden = list.children.length === found.length;
  }

  function show() {
    const [all, words, shown] = [
      library.newestFirst(),
      search.value.trim().toLowerCase(),
      list.children.length,
    ];
    found = all.filter((entry) => nameOf(entry).toLowerCase().includes(words));
    painter.thumbnails.forgetAll();
    list.replaceChildren();
    addCards(Math.max(shown, BATCH));
    const bots = library.bots.readAll().filter(({ name }) => name.toLowerCase().includes(words));
    botRow.replaceChildren(
      ...(bots.length ? [make("h3", {}, "Bots")] : []),
      ...bots.map(({ id, name }) => button(name, () => screens.open("bots", id))),
    );
    empty.hidden = found.length > 0;
    empty.textContent = all.length ? "No maze has that in its name." : EMPTY;
    const hasUnsaved = all.some(({ id }) => shelf.isUnsaved(id));
    const saveAll = button("Download all", () => exportAll(library), "primary");
    warning.replaceChildren(...(hasUnsaved ? [make("p", { className: "problem" }, UNSAVED), saveAll] : []));
  }

  /** @param {File} file */
  async function importFile(file) {
    try {
      const isExport = (await exportFormatOf(file)) !== undefined;
      if (isExport) return status.replaceChildren((await importAll(library, file)).join(" "));
      const maze = { name: file.name, text: await textOfMap(painter.lab, file) };
      if (painter.lab.needs_legend(maze.text)) return openImporter(app, maze);
      const kept = shelf.read(library.keep(maze)) ?? maze;
      status.replaceChildren(`It is here, as ${nameOf(kept)}.`);
    } catch (error) {
      status.replaceChildren(`${file.name} was not imported.`, ...explain(error));
    }
  }

  const [empty, botRow] = [remark(""), row()];
  const { picker, control } = filePicker("Import…", "mazes-file");
  files.onPick(picker, importFile);
  const tools = row(
    search,
    button("New maze", () => screens.open("workshop", { isBlank: true })),
    button("Export all", () => exportAll(library)),
    control,
  );
  const footing = make("div", { className: "footing" }, warning, status, deleted.element);
  const dialog = showDialog(root, app, signal, "My mazes", tools, botRow, empty, list, more, footing);
  dialog.classList.add("gallery");
  const nearTheEnd = new IntersectionObserver(([{ isIntersecting }]) => isIntersecting && addCards(BATCH), {
    root: dialog,
    rootMargin: "900px",
  });
  nearTheEnd.observe(more);
  for (const kept of [shelf, library.bots]) kept.watch(show, signal);
  signal.addEventListener("abort", () => painter.thumbnails.forgetAll());
  show();
  if (parcel instanceof File) importFile(parcel);
}
