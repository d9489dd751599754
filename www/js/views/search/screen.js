// The search lab: five textbook searches on any maze, alone or side by side.

/** @import { Parts } from "../../types.js" */
/** @import { Mount } from "../../screens.js" */
/** @import { MazeFile } from "./workbook.js" */
import { addressOf } from "../../address.js";
import { button, make } from "../../dom.js";
import { openImporter } from "../../load/kinds.js";
import { diagnosticsOf } from "../../notices.js";
import { downloadMaze } from "../../storage/library.js";
import { embedder } from "../classroom/embed.js";
import { presentButton } from "../classroom/present.js";
import { showCopied } from "../links.js";
import { row, showPage, statusLine } from "../widgets.js";
import { createBoards } from "./boards.js";
import { createBrushes } from "./brushes.js";
import { FIRST_SOURCE, readChoices } from "./choices.js";
import { createMazePicker, createSearchPicker } from "./pickers.js";
import { createReading } from "./reading.js";
import { createScrubber } from "./scrubber.js";
import { Searches } from "./searches.js";
import { createVariants } from "./variants.js";
import { Workbook } from "./workbook.js";

const REFUSED = "That maze was not opened.";

/** @param {Searches} searches */
function sharing(searches) {
  const status = statusLine();
  const fragment = () => `search=${searches.spellForAnybody()}`;
  const save = () => downloadMaze({ name: "", text: searches.workbook.text });
  const embed = embedder(status, {
    "This search": () => ({ fragment: fragment(), title: searches.workbook.name, save }),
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
 * @type {(parts: Parts<"store" | "notices" | "screens">, workbook: Workbook, file: MazeFile, signal: AbortSignal) => Promise<boolean>}
 */
async function openFile(parts, workbook, file, signal) {
  const { notices } = parts;
  let isForeign = false;
  const isOpen = await notices.attempt(`${file.name} was not opened.`, () =>
    workbook.open(file, 1, signal).catch((error) => {
      isForeign = Boolean(diagnosticsOf(error)?.some(({ legend }) => legend));
      throw error;
    }),
  );
  if (isForeign) notices.offer(button("Import it into My mazes…", () => openImporter(parts, file)));
  return isOpen;
}

export const uses = /** @type {const} */ ([
  "root",
  "isEmbedded",
  "hasHints",
  "engine",
  "store",
  "notices",
  "library",
  "jobs",
  "lab",
  "focus",
  "screens",
  "files",
]);

/** @type {Mount<typeof uses>} its request may be a file, with its `name` and `text` */
export async function mount(root, parts, signal, request) {
  const { store, notices } = parts;
  const lab = await parts.lab();
  const [choices, workbook] = [
    readChoices(lab, store.state.detail ?? store.state.preferences.searchLab, parts.library),
    new Workbook(parts, lab),
  ];
  const file = /** @type {MazeFile | undefined} */ (request);
  const isFileOpen = file && (await openFile(parts, workbook, file, signal));
  if (isFileOpen) Object.assign(choices, { maze: 1, round: Number.POSITIVE_INFINITY });
  const isOpen =
    isFileOpen || (await notices.attempt(REFUSED, () => workbook.open(choices.source, choices.maze, signal)));
  if (!isOpen) await workbook.open(FIRST_SOURCE, 1, signal);
  const searches = new Searches(parts, { lab, workbook, choices }, signal);
  let opening = new AbortController();

  /** @type {(source: string, maze: number) => Promise<void>} */
  async function open(source, maze) {
    opening.abort();
    opening = new AbortController();
    notices.clearAlerts();
    if (await notices.attempt(REFUSED, () => workbook.open(source, maze, opening.signal))) {
      Object.assign(choices, { maze, round: Number.POSITIVE_INFINITY });
      searches.restart();
    }
    searches.refresh();
  }

  const [boards, reading, mazes, algorithms] = [
    createBoards(searches),
    createReading(searches),
    createMazePicker(searches, open),
    createSearchPicker(searches),
  ];
  const [brushes, scrubber, variants] = [
    createBrushes(searches, boards.boards, signal),
    createScrubber(searches, signal),
    createVariants(searches, signal),
  ];
  const tools = row(...mazes.elements, ...brushes.elements, presentButton(parts));
  const picker = Object.assign(row(...algorithms.elements), { id: "search-picker" });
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
    ...reading.elements,
    variants.element,
    sharing(searches),
    reading.tip,
  );
  const page = showPage(root, parts, signal, { title: "Search lab", tools }, showing, telling);
  page.id = "search";
  searches.sections = [mazes, algorithms, brushes, scrubber, reading, variants, boards];
  searches.show();

  const followOtherTab = () => workbook.isBehind() && !searches.isPainting() && open(workbook.source, 1);
  parts.library.shelf.watch(followOtherTab, signal);
  // Another link, pasted into this tab.
  store.watch(
    ["detail"],
    ({ screen, detail }) => {
      if (screen === "search" && detail && detail !== searches.detail) parts.screens.remount();
    },
    signal,
  );
  signal.addEventListener("abort", () => {
    opening.abort();
    searches.settle();
    workbook.comparison?.free();
  });
}
