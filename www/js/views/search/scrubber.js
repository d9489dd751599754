// One timeline for all the searches. It counts rounds, each of which expands one cell, so searches
// side by side have always done the same work. Step and Back go by a line of the pseudocode.

/** @import { SearchLab } from "./lab.js" */
import { button, make } from "../../dom.js";
import { menu, row } from "../parts.js";

/** At the usual speed the longest search takes about this long, but no round longer than `SLOWEST_MS`. */
const PLAY_MS = 12_000;
const SLOWEST_MS = 300;

/**
 * @param {SearchLab} lab
 * @param {AbortSignal} signal
 */
export function createScrubber(lab, signal) {
  const slider = make("input", { type: "range", ariaLabel: "Timeline" });
  const speed = menu(
    "Speed",
    ["0.25", "0.5", "1", "2", "4"].map((times) => [times, `${times}×`]),
  );
  const play = button("Play", () => (lab.isPlaying ? stopAt(lab.round()) : start()), "primary");
  let request = 0;
  speed.value = "1";

  /** @param {number} round */
  function stopAt(round, lines = 0) {
    cancelAnimationFrame(request);
    lab.isPlaying = false;
    lab.choose({
      round: round <= 0 || round < lab.lastRound() ? Math.max(round, 0) : Number.POSITIVE_INFINITY,
    });
    lab.lines = lines;
  }

  function start() {
    let [round, lastTime] = [lab.round() < lab.lastRound() ? lab.round() : 0, performance.now()];
    /** @param {number} time */
    function advance(time) {
      const roundMs = Math.min(PLAY_MS / lab.lastRound(), SLOWEST_MS) / +speed.value;
      round += Math.min(Math.max(time - lastTime, 0), 100) / roundMs;
      lastTime = time;
      if (round >= lab.lastRound()) return stopAt(round);
      [lab.choices.round, lab.lines] = [Math.floor(round), 0];
      lab.refresh();
      request = requestAnimationFrame(advance);
    }
    lab.isPlaying = true;
    advance(lastTime);
  }

  /** @param {number} round how many lines the chosen search runs on its way from there to the next */
  function linesAfter(round) {
    const { comparison, choices } = lab;
    return Math.max(
      comparison.end_of_round(choices.focus, round + 1) - comparison.end_of_round(choices.focus, round),
      1,
    );
  }

  function forward() {
    const round = lab.round();
    if (round === lab.lastRound()) stopAt(0);
    else if (lab.lines + 1 < linesAfter(round)) stopAt(round, lab.lines + 1);
    else stopAt(round + 1);
  }

  function back() {
    const round = lab.round();
    if (lab.lines > 0 || round === 0) stopAt(round, Math.max(lab.lines - 1, 0));
    else stopAt(round - 1, linesAfter(round - 1) - 1);
  }

  slider.oninput = () => stopAt(+slider.value);
  signal.addEventListener("abort", () => cancelAnimationFrame(request));
  /** @type {Record<string, (() => void) | undefined>} a presenter's remote sends the Page keys */
  const keys = {
    ",": back,
    ".": forward,
    PageUp: back,
    PageDown: forward,
    ArrowLeft: back,
    ArrowRight: forward,
  };
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const isInField = /** @type {Element} */ (event.target).matches(
      "input:not([type=checkbox]), select, textarea",
    );
    const isFieldsOwn = isInField && !event.key.startsWith("Page");
    if (!keys[event.key] || isFieldsOwn || event.defaultPrevented || event.altKey || event.metaKey) return;
    event.preventDefault();
    keys[event.key]?.();
  }
  addEventListener("keydown", onKey, { signal });

  function startOver() {
    lab.putEmbeddedMazeBack();
    stopAt(0);
  }

  const buttons = [button("Start over", startOver), button("Back", back), button("Step", forward)];
  return {
    element: Object.assign(row(play, ...buttons, slider, speed), { id: "scrubber" }),
    follow() {
      Object.assign(slider, { max: `${lab.lastRound()}`, value: `${lab.round()}` });
      play.textContent = lab.isPlaying ? "Pause" : "Play";
    },
  };
}
