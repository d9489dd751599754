// The score tables, and moving them between browsers.

/** @import { Parts } from "../types.js" */
/** @import { Mount } from "../screens.js" */
/** @import { Score } from "../storage/scores.js" */
import { button, make } from "../dom.js";
import { download } from "../download.js";
import { titleOf } from "../engine.js";
import { exportScores } from "../exports/scores.js";
import { toBytes } from "../storage/base64.js";
import { entriesOf, tableOf } from "../storage/scores.js";
import { capital, counted } from "../words.js";
import { importButton } from "./importing.js";
import { dayOf, duration, menu, remark, row, showDialog, statusLine, table } from "./widgets.js";

/** @param {Pick<Score, "title" | "file" | "rules">} entry */
function tableName({ title, file, rules }) {
  const maze = [...new Set([title, file])].filter(Boolean).join(", ") || "Untitled maze";
  return rules ? `${maze} (${rules})` : maze;
}

/**
 * @param {Parts<"shelves" | "replays">} parts
 * @param {number} id
 */
function scoreTable({ shelves, replays }, id) {
  const entries = entriesOf(shelves, id);
  if (!entries.length) return remark("No scores yet for this maze and these rules.");
  const hasNames = entries.some(({ name }) => name);
  const isTurns = entries.some(({ turns }) => turns);
  const isHunt = entries.some(({ rules }) => /\bhunt\b/.test(rules));
  const rows = entries.map(({ score, level, steps, practice, won, date, replay, file, name = "" }, index) => {
    const watch = button("Watch", () => replays.open(toBytes(replay), file || "The replay"));
    watch.setAttribute("aria-label", `Watch the game of ${counted(score, "point")}`);
    const race = Object.assign(
      button("Race", () => replays.race(toBytes(replay))),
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

/** @param {Parts<"shelves">} parts */
function unreadableData({ shelves }) {
  const { records, unreadable } = shelves;
  const damaged = records
    .keys("")
    .filter((key) => shelves.placeOf(key)?.shelf.isSound(records.read(key)) === false);
  const all = [
    ...unreadable.readAll().map(({ id, key, text }) => [id === key ? key : `${key} ${id}`, text]),
    ...damaged.map((key) => [key, records.read(key)]),
  ];
  const save = () => download("wakka-unreadable.json", JSON.stringify(Object.fromEntries(all)));
  return all.length
    ? row(remark("Some stored data could not be read. It is kept aside."), button("Save it", save))
    : "";
}

export const uses = /** @type {const} */ ([
  "engine",
  "shelves",
  "scoresRefiled",
  "jobs",
  "screens",
  "replays",
  "files",
]);

/** @type {Mount<typeof uses>} its request may be an export to import */
export function mount(root, parts, signal, request) {
  const { engine, shelves } = parts;
  const [choice, body, status] = [menu("Table", []), make("div"), statusLine()];
  const showTable = () => body.replaceChildren(scoreTable(parts, +choice.value));

  let isPicked = false;

  function show() {
    const { name, isBundled } = engine.choices.map;
    const inForce = tableName({
      rules: engine.rulesInWords,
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

  const { control, importFile } = importButton(parts, { id: "scores-file", status, signal });
  choice.onchange = () => {
    isPicked = true;
    showTable();
  };
  show();
  const actions = row(
    button("Export all", () => exportScores(shelves)),
    control,
  );
  showDialog(root, parts, signal, "Scores", choice, body, actions, unreadableData(parts), status);
  shelves.scores.watch(show, signal);
  if (request instanceof File) importFile(request);
}
