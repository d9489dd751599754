// The part of the results that tells who scored what, and how a Rush went beside the best one.

/** @import { Parts, SeatInPlay } from "../../types.js" */
import { YELLOW } from "../../board/art.js";
import { make } from "../../dom.js";
import { toBytes } from "../../storage/base64.js";
import { entriesOf } from "../../storage/scores.js";
import { SEAT_NAMES, seatIcon } from "./names.js";

const CHART = { width: 720, height: 220, foot: 34 };
const FAINT = "#a3acd4";

/** @param {SeatInPlay[]} seats */
export function standingsOf(seats) {
  const ranked = [...seats.entries()].sort(([, a], [, b]) => b.score - a.score);
  const entry = (/** @type {[number, SeatInPlay]} */ [seat, { score }]) =>
    make("li", {}, seatIcon(seat), make("small", {}, SEAT_NAMES[seat]), make("strong", {}, `${score}`));
  return make("ol", { id: "standings", ariaLabel: "Scores" }, ...ranked.map(entry));
}

/** @type {(canvas: HTMLCanvasElement, own: number[], best?: number[]) => void} */
function draw(canvas, own, best = []) {
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const { width, height, foot } = CHART;
  const [longest, highest] = [Math.max(own.length, best.length, 2) - 1, Math.max(...own, ...best, 1)];
  /** @type {(curve: number[], colour: string, dashes: number[]) => void} */
  const line = (curve, strokeStyle, dashes) => {
    context.beginPath();
    for (const [at, score] of curve.entries())
      context.lineTo(4 + ((width - 8) * at) / longest, 4 + (height - foot - 4) * (1 - score / highest));
    Object.assign(context, { strokeStyle, lineWidth: 5, lineJoin: "round" }).setLineDash(dashes);
    context.stroke();
  };
  /** @type {(text: string, fillStyle: string, textAlign: CanvasTextAlign, x: number, y: number) => void} */
  const label = (text, fillStyle, textAlign, x, y) =>
    Object.assign(context, { font: "600 24px system-ui, sans-serif", fillStyle, textAlign }).fillText(
      text,
      x,
      y,
    );
  context.reset();
  line(best, FAINT, [10, 10]);
  line(own, YELLOW, []);
  label("Start", FAINT, "left", 0, height - 4);
  label("End", FAINT, "right", width, height - 4);
  label("— This game ", YELLOW, best.length ? "right" : "center", width / 2, height - 4);
  if (best.length) label(" - - Best before", FAINT, "left", width / 2, height - 4);
  const beside = best.length ? `, beside the best before, of ${best.at(-1)}` : "";
  canvas.ariaLabel = `The score over time, up to ${own.at(-1)}${beside}`;
}

/**
 * The best game's line is added once the worker has played it again.
 * @param {Parts<"engine" | "notices" | "shelves" | "jobs" | "bestScores">} parts
 */
export function chartOf({ engine, shelves, bestScores, jobs, notices }) {
  const canvas = make("canvas", { id: "chart", role: "img", width: CHART.width, height: CHART.height });
  const { curve } = engine.game.results();
  const best = entriesOf(shelves, engine.stage.table).find(
    ({ id, practice }) => !practice && id !== bestScores.filedAs,
  );
  draw(canvas, curve);
  if (best) {
    notices.attempt("Your best game could not be drawn.", async () => {
      const checked = await jobs.run("check", toBytes(best.replay), new AbortController().signal);
      draw(canvas, curve, checked.curve);
    });
  }
  return canvas;
}
