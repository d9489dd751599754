// The score tables, and moving them between browsers.

import { Game } from "../../wakka.js";
import { button, make } from "../dom.js";
import { isOver, stage } from "../engine.js";
import { onPick, openReplay, rerun } from "../files.js";
import { explain } from "../notices.js";
import { enter, entriesOf, unreadableScores } from "../store/scores.js";
import { ASIDE, keysUnder, rawText, toBytes } from "../store/storage.js";
import {
  closeDialog,
  download,
  filePicker,
  menu,
  openDialog,
  remark,
  row,
  statusLine,
  table,
} from "./parts.js";

const FORMAT = "wakka-scores";
const VERSION = 1;
const LARGEST_FILE = 32 * 2 ** 20;

function exportAll() {
  const scores = entriesOf().map(({ key, ...entry }) => entry);
  download("wakka-scores.json", JSON.stringify({ format: FORMAT, version: VERSION, scores }, null, 1));
}

/** @param {File} file */
async function readExport(file) {
  const text = file.size > LARGEST_FILE ? "" : await file.text();
  const found = await new Response(text).json().catch(() => null);
  if (found?.format === FORMAT && found.version > VERSION) throw new Error("it was made by a newer Wakka.");
  if (found?.format !== FORMAT || !Array.isArray(found.scores)) {
    throw new Error("this is not a file of Wakka scores, or it is damaged.");
  }
  return /** @type {{ replay?: unknown, date?: unknown }[]} */ (found.scores);
}

/**
 * Each replay is played again, and what it really scored is filed.
 * @param {File} file
 */
async function importAll(file) {
  const scores = await readExport(file);
  const referee = new Game();
  const problems = [];
  for (const [index, entry] of scores.entries()) {
    try {
      const replay = toBytes(`${entry?.replay}`);
      await rerun(referee, replay, true);
      const last = referee.tick(0);
      if (!isOver(last) || !enter(referee.stage(), last, replay, `${entry.date}`))
        throw new Error("its game does not count.");
    } catch (error) {
      problems.push(make("div", {}, `Entry ${index + 1}:`, ...explain(error)));
    }
  }
  referee.free();
  // Tells the rest of the page, as another tab's change would.
  dispatchEvent(new StorageEvent("storage", { key: "wakka.score." }));
  return [`Imported ${scores.length - problems.length} of ${scores.length} scores.`, ...problems.slice(0, 5)];
}

/** @param {number} id */
function scoreTable(id) {
  const rows = entriesOf(id).map(({ score, level, steps, practice, date, replay }, index) => {
    const watch = button("Watch", () => {
      closeDialog();
      openReplay(toBytes(replay), "The replay");
    });
    watch.ariaLabel = `Watch the game of ${score} points`;
    const day = new Date(date);
    const reached = id === stage.table && stage.turns ? steps : level;
    return [
      practice ? "Practice" : index + 1,
      score,
      reached,
      Number.isNaN(+day) ? "" : day.toLocaleDateString(),
      watch,
    ];
  });
  if (!rows.length) return remark("No scores yet for this maze and these rules.");
  return table(
    ["Rank", "Score", id === stage.table && stage.turns ? "Moves" : "Level", "Date", "Replay"],
    rows,
  );
}

/** @param {...(Node | string)} news */
export function open(...news) {
  const names = new Map([[`${stage.table}`, `${stage.title || "This maze"}, with the rules in force`]]);
  for (const { key, title, score } of entriesOf()) {
    const id = key.split(".")[1];
    if (!names.has(id)) names.set(id, `${title || "Untitled maze"}, best ${score}`);
  }
  const choice = menu("Table", [...names]);
  const body = make("div", {}, scoreTable(stage.table));
  choice.onchange = () => body.replaceChildren(scoreTable(+choice.value));
  const status = statusLine();
  const { picker, control } = filePicker("Import…", "scores-file");
  onPick(picker, importFile);
  const unread = [...keysUnder(ASIDE), ...unreadableScores()];
  const saveUnread = () => {
    download(
      "wakka-unreadable.json",
      JSON.stringify(Object.fromEntries(unread.map((key) => [key, rawText(key)]))),
    );
  };
  const aside = unread.length
    ? row(remark("Some stored data could not be read. It is kept aside."), button("Save it", saveUnread))
    : "";
  openDialog("Scores", choice, body, row(button("Export all", exportAll), control), aside, status);
  status.replaceChildren(...news);
}

/** @param {File} file an export */
export async function importFile(file) {
  open("Checking each replay…");
  open(...(await importAll(file).catch(explain)));
}
