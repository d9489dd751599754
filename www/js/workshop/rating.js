// "Rate this map": the pilots play the draft, and the solver tries it turn by turn.

/** @import { Easel } from "./easel.js" */
import { button, make } from "../dom.js";
import { inSlices, Rating } from "../lab.js";
import { runSolver } from "../lesson/solver.js";
import { explain } from "../notices.js";
import { configInForce, remark, row, statusLine, table } from "../views/parts.js";
import { setupOf } from "./outlets.js";

/** @typedef {{ games: number, cleared: number }} Tally */
/** @typedef {{ progress: number, blind: Tally[], planner: Tally[], deaths: number[] }} Report */

const REPORT_EVERY_MS = 300;

/** @param {Tally} tally */
const share = ({ games, cleared }) => (games ? `${Math.round((100 * cleared) / games)}% of ${games}` : "–");

/**
 * @param {() => string} text the draft's
 * @param {Easel} easel
 * @param {(text: string) => void} rewrite
 */
export function rater(text, easel, rewrite) {
  const status = statusLine();
  const results = make("div", { id: "rating", className: "stack" });
  let running = new AbortController();

  function forget() {
    running.abort();
    running = new AbortController();
    status.replaceChildren();
    results.replaceChildren();
    easel.heat = [];
  }

  /** @param {Report} report */
  function show({ blind, planner, deaths }) {
    const rows = blind.map((tally, index) => [index + 1, share(tally), share(planner[index])]);
    results.replaceChildren(
      table(["Difficulty", "Blind pilot", "Planner"], rows),
      remark(
        "Games that cleared the first level. The blind pilot plays like a careful person; the planner foresees every ghost. The redder a tile, the more deaths on it.",
      ),
    );
    easel.heat = deaths;
    easel.paint();
  }

  async function rate() {
    const [rating, control] = [new Rating(text(), configInForce()), running];
    const bar = make("progress", { max: 100, value: 0, ariaLabel: "Games played" });
    const stop = () => {
      control.abort();
      status.replaceChildren("Stopped.");
    };
    status.replaceChildren(row("Playing", bar, button("Stop", stop)));
    let shownAt = 0;
    const showProgress = () => {
      if (performance.now() < shownAt + REPORT_EVERY_MS) return;
      shownAt = performance.now();
      const report = rating.report();
      bar.value = report.progress;
      show(report);
    };
    if (await inSlices(() => rating.advance(), showProgress, control.signal)) {
      show(rating.report());
      status.replaceChildren("Rated.");
    }
    rating.free();
  }

  async function solve() {
    const answer = await runSolver(setupOf(text(), true), status, running);
    if (!answer) return;
    status.replaceChildren(make("p", {}, answer.summary));
    if (!answer.optimal) return;
    const par = answer.moves.length;
    const makePuzzle = () => {
      const [map, section = ""] = text()
        .trimEnd()
        .split(/^ *\[wakka\].*/im);
      const rest = section.replace(/\n *(game|par) *=.*/gi, "");
      rewrite(`${map.trimEnd()}\n[wakka]\ngame = turns\npar = ${par}${rest}\n`);
    };
    status.append(
      row(make("strong", {}, `Par ${par}`), button("Make it a puzzle with this par", makePuzzle)),
    );
  }

  /** @type {(label: string, run: () => Promise<void>) => HTMLElement} */
  const starter = (label, run) =>
    button(label, async () => {
      forget();
      easel.paint();
      await run().catch((error) => status.replaceChildren("Mend the errors first.", ...explain(error)));
    });
  return {
    parts: [row(starter("Rate this map", rate), starter("Solve turn by turn", solve)), status, results],
    forget,
  };
}
