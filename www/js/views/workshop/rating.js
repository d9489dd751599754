// How hard a maze is: the pilots play it, and the solver tries it turn by turn.
//
// Each result is kept with the text and the settings that it came from, and shows only with those.

/** @import { HardnessReport, RatingReport, Tally } from "../../types.js" */
/** @import { Workshop } from "./workshop.js" */
import { button, make } from "../../dom.js";
import { diagnosticsOf, explain, isCancellation } from "../../notices.js";
import { progressIn, remark, row, statusLine, table } from "../widgets.js";
import { chosenConfig } from "./rules.js";

/** Figures that are remembered: twice the mazes of the largest pack. */
const REMEMBERED = 200;

/** @param {Tally} tally */
const share = ({ games, cleared }) => (games ? `${Math.round((100 * cleared) / games)}% of ${games}` : "–");

/** @param {HardnessReport} report */
const figure = ({ lives_lost, unfinished }) => `${lives_lost.toFixed(2)}${unfinished ? "+" : ""}`;

/** @param {HardnessReport} report */
function describe(report) {
  const [low, high] = report.interval.map((bound) => bound.toFixed(2));
  const unfinished = report.unfinished
    ? ` It did not finish ${report.unfinished} of them, so the true figure is higher.`
    : "";
  return [
    make(
      "p",
      { id: "hardness" },
      make("strong", {}, `${figure(report)} lives lost`),
      ` (95% interval ${low} to ${high})`,
    ),
    remark(
      `By the blind pilot, which plays like a careful person, before it clears the maze: the mean of ${report.games} games.${unfinished} The redder a tile, the more deaths on it.`,
    ),
  ];
}

/** @param {RatingReport} report */
function byDifficulty({ blind, planner }) {
  const rows = blind.map((tally, index) => [index + 1, share(tally), share(planner[index])]);
  return [
    table(["Difficulty", "Blind pilot", "Planner"], rows),
    remark("Games that cleared the first level. The planner foresees every ghost."),
  ];
}

/**
 * @param {Workshop} workshop
 * @param {(map: string, label: string) => Promise<HardnessReport>} measure
 * @param {HTMLElement} status
 */
async function orderByHardness(workshop, measure, status) {
  const { project } = workshop;
  const before = project.pages;
  const files = before.map((_, index) => project.fileOfMaze(index));
  /** @type {number[]} */
  const figures = [];
  for (const [index, file] of files.entries()) {
    const report = await measure(file, `Playing maze ${index + 1} of ${files.length}`).catch((error) => {
      throw diagnosticsOf(error) ? new Error(`maze ${index + 1} has errors. Mend them first.`) : error;
    });
    figures.push(report.lives_lost);
  }
  status.replaceChildren();
  if (project.pages !== before) return;
  const ordered = before.toSorted((a, b) => figures[before.indexOf(a)] - figures[before.indexOf(b)]);
  if (ordered.every((page, index) => page === before[index]))
    return workshop.say("They are in order already.");
  workshop.edit(() => project.arrange(ordered));
  workshop.say(
    "The easiest is now first.",
    button("Undo the order", () => workshop.undo.click()),
  );
}

/**
 * @param {Workshop} workshop
 * @param {{ map: string, config: string }} texts
 * @param {HTMLElement} status
 * @param {AbortController} running
 */
async function solve(workshop, { map, config }, status, running) {
  const { parts, lab } = workshop;
  const search = lab.search_in(map, config);
  const setup = lab.setup_of(
    workshop.project.mazeText(workshop.project.index),
    `game = turns\nsearch = ${search}`,
  );
  const answer = await parts.jobs.run(
    "solve",
    setup,
    running.signal,
    progressIn("Searching", status, running),
  );
  status.replaceChildren(make("p", {}, answer.summary));
  if (!answer.optimal) return;
  const values = ["turns", `${answer.moves.length}`, search === "bfs" ? "" : search];
  const write = () =>
    workshop.edit(() => workshop.project.draft.set_entries(["game", "par", "search"], values));
  const par = `Par ${answer.moves.length}${search === "bfs" ? "" : ", against Dijkstra's search"}`;
  status.append(row(make("strong", {}, par), button("Make it a puzzle with this par", write)));
}

/** @param {Workshop} workshop */
export function rater(workshop) {
  const { parts } = workshop;
  const status = statusLine();
  const [hardness, results] = [
    make("div", { className: "stack" }),
    make("div", { id: "rating", className: "stack" }),
  ];
  /** @type {Map<string, HardnessReport>} by the map, under the settings in `config` */
  const measured = new Map();
  let [map, config, running] = ["", "", new AbortController()];

  function stop() {
    running.abort();
    running = new AbortController();
    status.replaceChildren();
  }

  function showHardness() {
    const report = measured.get(map);
    hardness.replaceChildren(...(report ? describe(report) : []));
    workshop.easel.heat = report?.deaths ?? [];
  }

  /** @type {(map: string, label: string) => Promise<HardnessReport>} */
  async function measure(map, label) {
    const report =
      measured.get(map) ??
      (await parts.jobs.run("measure", { map, config }, running.signal, progressIn(label, status, running)));
    measured.set(map, report);
    for (const old of [...measured.keys()].slice(0, -REMEMBERED)) measured.delete(old);
    workshop.refresh();
    return report;
  }

  async function rate() {
    await measure(map, "Playing");
    const showBar = progressIn("Playing each difficulty", status, running);
    const report = await parts.jobs.run("rate", { map, config }, running.signal, (progress) => {
      showBar(progress);
      if (progress.rating) results.replaceChildren(...byDifficulty(progress.rating));
    });
    results.replaceChildren(...byDifficulty(report));
    status.replaceChildren("Rated.");
  }

  /** @param {() => Promise<void>} work */
  const start = (work) => async () => {
    workshop.finishSettling();
    stop();
    await work().catch((error) => {
      if (isCancellation(error)) return;
      status.replaceChildren(diagnosticsOf(error) ? "Mend the errors first." : "", ...explain(error));
    });
  };

  return {
    elements: [
      row(
        button("Rate this map", start(rate)),
        button(
          "Solve turn by turn",
          start(() => solve(workshop, { map, config }, status, running)),
        ),
      ),
      status,
      hardness,
      results,
    ],
    orderAll: start(() => orderByHardness(workshop, measure, status)),
    /** @param {string} file one maze, as the project gives it */
    figureOf(file) {
      const report = measured.get(file);
      return report ? `${figure(report)} lives` : "";
    },
    follow() {
      const [mapNow, configNow] = [workshop.project.fileOfMaze(), chosenConfig(parts)];
      if (configNow !== config) measured.clear();
      if (mapNow !== map || configNow !== config) {
        stop();
        results.replaceChildren();
      }
      [map, config] = [mapNow, configNow];
      showHardness();
    },
  };
}
