// The search lab: five textbook searches on any maze, alone or side by side.

/** @import { App } from "../../app.js" */
/** @import { Mount } from "../../screens.js" */
/** @import { MazeFile } from "./workbook.js" */
import { addressOf } from "../../address.js";
import { button, make } from "../../dom.js";
import { openImporter } from "../../load/kinds.js";
import { diagnosticsOf } from "../../notices.js";
import { downloadMaze } from "../../store/library.js";
import { embedder } from "../classroom/embed.js";
import { presentButton } from "../classroom/present.js";
import { showCopied } from "../links.js";
import { row, showPage, statusLine } from "../parts.js";
import { createBoards } from "./boards.js";
import { createBrushes } from "./brushes.js";
import { FIRST_SOURCE, readChoices } from "./choices.js";
import { SearchLab } from "./lab.js";
import { createMazePicker, createSearchPicker } from "./pickers.js";
import { createReading } from "./reading.js";
import { createScrubber } from "./scrubber.js";
import { createVariants } from "./variants.js";
import { Workbook } from "./workbook.js";

const REFUSED = "That maze was not opened.";

/** @param {SearchLab} lab */
function sharing(lab) {
  const status = statusLine();
  const fragment = () => `search=${lab.spellForAnybody()}`;
  const save = () => downloadMaze({ name: "", text: lab.workbook.text });
  const embed = embedder(status, {
    "This search": () => ({ fragment: fragment(), title: lab.workbook.name, save }),
  });
  const link = button("Copy a link", () =>
    showCopied({ noun: "link", text: addressOf(fragment()), save }, status),
  );
  return make(
    "details",
    { id: "search-sharing" },
    make("summary", {}, "Share or embed"),
    row(link, button("Download the maze", save)),
    embed,
    status,
  );
}

/**
 * Tells whether it was opened. Another game's maze must go through the importer first.
 * @type {(app: App, workbook: Workbook, file: MazeFile, signal: AbortSignal) => Promise<boolean>}
 */
async function openFile(app, workbook, file, signal) {
  const { notices } = app;
  let isForeign = false;
  const isOpen = await notices.attempt(`${file.name} was not opened.`, () =>
    workbook.open(file, 1, signal).catch((error) => {
      isForeign = Boolean(diagnosticsOf(error)?.some(({ legend }) => legend));
      throw error;
    }),
  );
  if (isForeign) notices.offer(button("Import it into My mazes…", () => openImporter(app, file)));
  return isOpen;
}

/** @type {Mount} its parcel may be a file, with its `name` and `text` */
export async function mount(root, app, signal, parcel) {
  const { store, notices } = app;
  const wasm = await app.lab();
  const [choices, workbook] = [
    readChoices(wasm, store.state.detail ?? store.state.preferences.searchLab, app.library),
    new Workbook(app, wasm),
  ];
  const file = /** @type {MazeFile | undefined} */ (parcel);
  const isFileOpen = file && (await openFile(app, workbook, file, signal));
  if (isFileOpen) Object.assign(choices, { maze: 1, round: Number.POSITIVE_INFINITY });
  const isOpen =
    isFileOpen || (await notices.attempt(REFUSED, () => workbook.open(choices.source, choices.maze, signal)));
  if (!isOpen) await workbook.open(FIRST_SOURCE, 1, signal);
  const lab = new SearchLab(app, { wasm, workbook, choices }, signal);
  let opening = new AbortController();

  /** @type {(source: string, maze: number) => Promise<void>} */
  async function open(source, maze) {
    opening.abort();
    opening = new AbortController();
    notices.clearAlerts();
    if (await notices.attempt(REFUSED, () => workbook.open(source, maze, opening.signal))) {
      Object.assign(choices, { maze, round: Number.POSITIVE_INFINITY });
      lab.restart();
    }
    lab.refresh();
  }

  const [boards, reading, mazes, searches] = [
    createBoards(lab),
    createReading(lab),
    createMazePicker(lab, open),
    createSearchPicker(lab),
  ];
  const [brushes, scrubber, variants] = [
    createBrushes(lab, boards.boards, signal),
    createScrubber(lab, signal),
    createVariants(lab, signal),
  ];
  const tools = row(...mazes.parts, ...brushes.parts, presentButton(app));
  const picker = Object.assign(row(...searches.parts), { id: "search-picker" });
  const showing = make(
    "section",
    { className: "showing" },
    picker,
    variants.notice,
    boards.room,
    scrubber.element,
    reading.legend,
  );
  const telling = make(
    "section",
    { className: "telling", tabIndex: 0, ariaLabel: "The search in words" },
    ...reading.parts,
    variants.element,
    sharing(lab),
    reading.tip,
  );
  const page = showPage(root, app, signal, { title: "Search lab", tools }, showing, telling);
  page.id = "search";
  lab.parts = [mazes, searches, brushes, scrubber, reading, variants, boards];
  lab.show();

  const followOtherTab = () => workbook.isBehind() && !lab.isPainting() && open(workbook.source, 1);
  app.library.shelf.watch(followOtherTab, signal);
  // Another link, pasted into this tab.
  store.watch(
    ["detail"],
    ({ screen, detail }) => {
      if (screen === "search" && detail && detail !== lab.detail) app.screens.remount();
    },
    signal,
  );
  signal.addEventListener("abort", () => {
    opening.abort();
    lab.settle();
    workbook.comparison?.free();
  });
}
