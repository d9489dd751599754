// One ghost's search, to watch or to step through.

/** @import { App } from "../../app.js" */
/** @import { Overlay, Trace } from "../../types.js" */
import { GHOST_COLOURS } from "../../board/art.js";
import { button, make } from "../../dom.js";
import { menu, remark, row } from "../parts.js";
import { SearchMoment } from "./search-moment.js";

/** A whole search plays in about this long, but no visit takes longer than `SLOWEST_MS`. */
const PLAY_MS = 8000;
const SLOWEST_MS = 260;

/** @param {Pick<App, "engine" | "loader">} app */
export function createSearch({ engine, loader }) {
  /** @type {Trace | undefined} */
  let trace;
  /** @type {SearchMoment | undefined} */
  let moment;
  let timer = 0;
  const visits = () => moment?.visits ?? 0;

  const ghost = menu("Ghost whose search to show", []);
  const method = menu("Search method", [
    ["bfs", "Breadth-first"],
    ["dijkstra", "Dijkstra"],
  ]);
  const slider = make("input", { type: "range", ariaLabel: "Visits made" });
  const play = button("Play", () => (timer ? stop() : start()));
  const telling = make("div", { id: "search-state", role: "status" });
  const stepping = make(
    "div",
    { className: "stack", hidden: true },
    row(
      play,
      button("Back", () => stepTo(visits() - 1)),
      button("Step", () => stepTo(visits() + 1)),
      slider,
    ),
    telling,
    remark("Large numbers are distances, small ones the order of visits. Outlined squares are in the queue."),
  );

  /** @param {number} count of visits */
  function show(count) {
    const total = trace?.visits.length ?? 0;
    moment = trace && new SearchMoment(trace, Math.max(0, Math.min(count, total)), engine.stage.width);
    stepping.hidden = !moment;
    engine.wake();
    if (!moment) return;
    Object.assign(slider, { max: `${total}`, value: `${moment.visits}` });
    const lines = moment.inWords(engine.setting("search") === "bfs" ? "distance" : "cost");
    telling.replaceChildren(...lines.map((text) => make("p", {}, text)));
  }

  function stop() {
    clearInterval(timer);
    timer = 0;
    play.textContent = "Play";
    telling.setAttribute("aria-live", "polite");
  }

  /** @param {number} count */
  function stepTo(count) {
    stop();
    show(count);
  }

  function start() {
    const total = trace?.visits.length ?? 0;
    stepTo(visits() < total ? visits() : 0);
    const period = Math.max(30, Math.min(PLAY_MS / total, SLOWEST_MS));
    const stride = Math.ceil((total * period) / PLAY_MS);
    play.textContent = "Stop";
    telling.setAttribute("aria-live", "off");
    timer = setInterval(() => (visits() + stride < total ? show(visits() + stride) : stepTo(total)), period);
  }

  /** Shows the chosen ghost's latest search, whole. */
  function followPosition() {
    trace = ghost.value && engine.stage.turns ? engine.game.search(+ghost.value) : undefined;
    stepTo(Number.POSITIVE_INFINITY);
  }

  ghost.onchange = () => {
    followPosition();
    if (trace) start();
  };
  method.onchange = () => loader.chooseSearch(method.value === "dijkstra" ? "dijkstra" : "bfs");
  slider.oninput = () => stepTo(+slider.value);

  return {
    section: make("div", { className: "stack" }, make("h2", {}, "Search"), row(ghost, method), stepping),
    followPosition,
    followStage() {
      const { ghosts } = engine.stage;
      const choices = ghosts.map((name, index) => make("option", { value: `${index}` }, `Ghost ${name}`));
      const chosen = ghost.value;
      ghost.replaceChildren(make("option", { value: "" }, "Choose a ghost…"), ...choices);
      ghost.value = ghosts[+chosen] ? chosen : "";
      method.value = engine.setting("search");
      trace = undefined;
      stepTo(0);
    },
    isShowing: () => Boolean(moment),
    /** @type {Overlay} */
    draw: (context, sight) => moment?.draw(context, sight, GHOST_COLOURS[+ghost.value % 4]),
    /** @type {Overlay} */
    drawNumbers: (context, sight) => moment?.drawNumbers(context, sight),
  };
}
