// The score tables, and moving them between browsers.

/** @import { App } from "../app.js" */
/** @import { Mount } from "../screens.js" */
/** @import { Score } from "../store/scores.js" */
import { button, make, nextTask } from "../dom.js";
import { download } from "../download.js";
import { titleOf } from "../engine.js";
import { explain, isCancellation } from "../notices.js";
import { rulesInWords } from "../play/chosen.js";
import { toBytes } from "../store/base64.js";
import { enter, entriesOf, KEPT, tableOf } from "../store/scores.js";
import { ASIDE } from "../store/storage.js";
import { capital, counted } from "../words.js";
import {
  dayOf,
  duration,
  filePicker,
  menu,
  progressIn,
  remark,
  row,
  showDialog,
  statusLine,
  table,
} from "./parts.js";
import { addProgress, progressOf } from "./progress/transfer.js";

/** Readers of version 1 pass over the fields that they do not know. */
const EXPORT = { format: "wakka-scores", version: 1 };
/** One byte past the largest export, which is enough for the worker to refuse it. */
const BYTES_READ = 32 * 2 ** 20 + 1;
const PROBLEMS_LISTED = 5;

/**
 * The worker plays each replay again, and what it really scored is filed.
 * @param {App} app
 * @param {File} file
 * @param {HTMLElement} status
 * @param {AbortController} control
 */
async function importAll({ jobs, shelves, scoresRefiled }, file, status, control) {
  const onProgress = progressIn("Checking each replay", status, control);
  const bytes = new Uint8Array(await file.slice(0, BYTES_READ).arrayBuffer());
  const { entries, progress } = await jobs.run("check_scores", bytes, control.signal, onProgress);
  /** @type {(Score & { table: number })[]} */
  const sound = [];
  const problems = [];
  for (const [index, entry] of entries.entries()) {
    if ("problem" in entry) {
      problems.push(`Entry ${index + 1}: ${entry.problem}`);
    } else {
      const { checked, ...given } = entry;
      const { table, score, level, steps, practice, title, rules, turns, outcome } = checked;
      sound.push({
        table,
        score,
        level,
        steps,
        practice,
        title,
        rules,
        turns,
        won: outcome === "won",
        ...given,
      });
    }
  }
  await scoresRefiled;
  const { added, outranked, unstored } = enter(shelves, sound);
  const already = sound.length - added - outranked;
  const notes = [
    already ? `Here already: ${already}.` : "",
    addProgress(shelves, progress),
    outranked ? `Left out, as a table keeps its best ${KEPT}: ${outranked}.` : "",
    unstored ? `Kept only for this visit, as the storage is blocked or full: ${unstored}.` : "",
    ...problems.slice(0, PROBLEMS_LISTED),
  ];
  const summary = `Imported ${added} of ${counted(entries.length, "score")}.`;
  status.replaceChildren(summary, ...notes.filter(Boolean).map(remark));
}

/** @param {Pick<Score, "title" | "file" | "rules">} entry */
function tableName({ title, file, rules }) {
  const maze = [...new Set([title, file])].filter(Boolean).join(", ") || "Untitled maze";
  return rules ? `${maze} (${rules})` : maze;
}

/**
 * @param {App} app
 * @param {number} id
 */
function scoreTable({ shelves, loader }, id) {
  const entries = entriesOf(shelves, id);
  if (!entries.length) return remark("No scores yet for this maze and these rules.");
  const hasNames = entries.some(({ name }) => name);
  const isTurns = entries.some(({ turns }) => turns);
  const isHunt = entries.some(({ rules }) => /\bhunt\b/.test(rules));
  const rows = entries.map(({ score, level, steps, practice, won, date, replay, file, name = "" }, index) => {
    const watch = button("Watch", () => loader.openReplay(toBytes(replay), file || "The replay"));
    watch.setAttribute("aria-label", `Watch the game of ${counted(score, "point")}`);
    const race = Object.assign(
      button("Race", () => loader.race(toBytes(replay))),
      { ariaLabel: `Race the game of ${counted(score, "point")}` },
    );
    const reached = isHunt
      ? duration(steps)
      : isTurns
        ? `${capital(won ? "won" : "lost")} in ${steps}`
        : won
          ? "Finished"
          : level;
    return [
      practice ? "Practice" : index + 1,
      ...(hasNames ? [make("span", { className: "name" }, name)] : []),
      score,
      reached,
      dayOf(date),
      row(watch, race),
    ];
  });
  return table(
    [
      "Rank",
      ...(hasNames ? ["Name"] : []),
      "Score",
      isHunt ? "Won in" : isTurns ? "Moves" : "Level",
      "Date",
      "Replay",
    ],
    rows,
  );
}

/** @param {App} app */
function unreadableData({ shelves: { keeper, scores } }) {
  const unread = scores.ids().filter((id) => !scores.read(id));
  const keys = [...keeper.keys(ASIDE), ...unread.map((id) => scores.start + id)];
  const save = () =>
    download(
      "wakka-unreadable.json",
      JSON.stringify(Object.fromEntries(keys.map((key) => [key, keeper.read(key)]))),
    );
  return keys.length
    ? row(remark("Some stored data could not be read. It is kept aside."), button("Save it", save))
    : "";
}

/** @type {Mount} its parcel may be an export to import */
export function mount(root, app, signal, parcel) {
  const { engine, shelves, store, files } = app;
  const [choice, body, status] = [menu("Table", []), make("div"), statusLine()];
  const showTable = () => body.replaceChildren(scoreTable(app, +choice.value));

  let isPicked = false;

  function show() {
    const { name, isBundled } = store.state.choices.map;
    const inForce = tableName({
      rules: rulesInWords(app),
      title: titleOf(engine.stage),
      file: isBundled ? "" : name,
    });
    const names = new Map([[engine.stage.table, inForce]]);
    const entries = entriesOf(shelves);
    const newestFirst = entries.toSorted((a, b) => b.date.localeCompare(a.date));
    for (const entry of entries) {
      if (!names.has(tableOf(entry))) names.set(tableOf(entry), `${tableName(entry)}, best ${entry.score}`);
    }
    // It opens on a table that has something to show.
    const wanted = isPicked && names.has(+choice.value) ? +choice.value : engine.stage.table;
    const isEmpty = newestFirst.length && !entriesOf(shelves, wanted).length;
    const chosen = `${isEmpty && !isPicked ? tableOf(newestFirst[0]) : wanted}`;
    choice.replaceChildren(...[...names].map(([id, label]) => make("option", { value: `${id}` }, label)));
    choice.value = chosen;
    showTable();
  }

  let importing = new AbortController();
  signal.addEventListener("abort", () => importing.abort());
  /** @param {File} file */
  async function importFile(file) {
    importing.abort();
    importing = new AbortController();
    try {
      await importAll(app, file, status, importing);
      await nextTask();
      show();
    } catch (error) {
      if (!isCancellation(error)) status.replaceChildren(...explain(error));
    }
  }

  function exportAll() {
    const scores = entriesOf(shelves).map(({ id, table, ...entry }) => entry);
    download(
      "wakka-scores.json",
      JSON.stringify({ ...EXPORT, scores, progress: progressOf(shelves) }, null, 1),
    );
  }

  const { picker, control } = filePicker("Import…", "scores-file");
  files.onPick(picker, importFile);
  choice.onchange = () => {
    isPicked = true;
    showTable();
  };
  show();
  const actions = row(button("Export all", exportAll), control);
  showDialog(root, app, signal, "Scores", choice, body, actions, unreadableData(app), status);
  app.scoresRefiled.then(() => signal.aborted || show());
  if (parcel instanceof File) importFile(parcel);
}
