// "Rate this map": the pilots play the draft, and the solver tries it turn by turn.

/** @import { RatingReport, Tally } from "../../types.js" */
/** @import { Easel } from "./easel.js" */
/** @import { Bench } from "./bench.js" */
import { setup_of } from "../../../wakka.js";
import { button, make } from "../../dom.js";
import { diagnosticsOf, explain, isCancellation } from "../../notices.js";
import { progressIn, remark, row, statusLine, table } from "../parts.js";

/** @param {Tally} tally */
const share = ({ games, cleared }) => (games ? `${Math.round((100 * cleared) / games)}% of ${games}` : "–");

/** @type {(text: string, par: number) => string} */
function asPuzzle(text, par) {
  const [map, section = ""] = text.trimEnd().split(/^ *\[wakka\].*/im);
  const rest = section.replace(/\n *(game|par) *=.*/gi, "");
  return `${map.trimEnd()}\n[wakka]\ngame = turns\npar = ${par}${rest}\n`;
}

/**
 * @param {Bench} bench
 * @param {Easel} easel
 */
export function rater({ app: { jobs, engine }, text, replace }, easel) {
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

  /** @param {RatingReport} report */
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
    const showBar = progressIn("Playing", status, running);
    const input = { map: text(), config: engine.game.config_text() };
    const report = await jobs.run("rate", input, running.signal, (progress) => {
      showBar(progress);
      if (progress.rating) show(progress.rating);
    });
    show(report);
    status.replaceChildren("Rated.");
  }

  async function solve() {
    const setup = setup_of(text(), engine.game.config_text(), true);
    const answer = await jobs.run("solve", setup, running.signal, progressIn("Searching", status, running));
    status.replaceChildren(make("p", {}, answer.summary));
    if (!answer.optimal) return;
    const par = answer.moves.length;
    const makePuzzle = button("Make it a puzzle with this par", () => replace(asPuzzle(text(), par)));
    status.append(row(make("strong", {}, `Par ${par}`), makePuzzle));
  }

  /** @type {(label: string, run: () => Promise<void>) => HTMLElement} */
  const starter = (label, run) =>
    button(label, async () => {
      forget();
      easel.paint();
      await run().catch((error) => {
        if (isCancellation(error)) return;
        status.replaceChildren(diagnosticsOf(error) ? "Mend the errors first." : "", ...explain(error));
      });
    });
  return {
    parts: [row(starter("Rate this map", rate), starter("Solve turn by turn", solve)), status, results],
    forget,
  };
}
