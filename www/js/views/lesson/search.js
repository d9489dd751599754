// One ghost's search, to watch or to step through.

/** @import { Inks } from "./inks.js" */
/** @import { Overlay, Parts, Trace } from "../../types.js" */
import { ring, useInk } from "../../board/marks.js";
import { button, make, onChange } from "../../dom.js";
import { legendOf, menu, row } from "../widgets.js";
import { inksOf } from "./inks.js";
import { SearchMoment } from "./search-moment.js";

/** A whole search plays in about this long, but no visit takes longer than `SLOWEST_MS`. */
const PLAY_MS = 8000;
const SLOWEST_MS = 260;

/**
 * Of each mark on the board.
 * @param {Inks} inks
 * @param {{ ghost: number, name: string, unit: string }} [search] that shows
 */
function legendFor({ ghosts, text }, search) {
  if (!search) {
    return legendOf([
      ["━", ghosts[0], "A ghost's path to the player"],
      ["G", text, "A capital: it stands on a dot"],
    ]);
  }
  const colour = ghosts[search.ghost % 4];
  return legendOf([
    ["○", colour, `Ghost ${search.name}, with all as they stood then`],
    ["◌", text, "Where a ghost has gone since"],
    ["✕", text, "Another ghost, as a wall"],
    ["■", `${colour}66`, "Visited"],
    ["■", colour, "Latest visit"],
    ["□", colour, "In the queue"],
    ["─", colour, "Found from there"],
    ["━", colour, "The path"],
    ["¹", text, "Order of visits"],
    ["2", text, search.unit],
    ["G", text, "On a dot"],
  ]);
}

/** @param {Parts<"engine" | "store" | "notices" | "loader">} parts */
export function createSearch({ engine, loader, notices, store }) {
  /** @type {Trace | undefined} */
  let trace;
  /** @type {SearchMoment | undefined} */
  let moment;
  let timer = 0;
  /** Those made when the search was changed, until they have been made again. */
  let movesBefore = 0;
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
  );

  const legend = make("div");
  const showLegend = onChange(
    (/** @type {Inks} */ inks, /** @type {string} */ chosen, /** @type {number} */ _stage) => {
      const unit = engine.setting("search") === "bfs" ? "Steps from the ghost" : "Cost from the ghost";
      legend.replaceChildren(
        legendFor(inks, chosen ? { ghost: +chosen, name: engine.stage.ghosts[+chosen], unit } : undefined),
      );
    },
  );
  method.id = "search-method";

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

  /** Says so if the new search has defeated some of the moves. */
  function followChange() {
    const { length } = engine.frame;
    if (length < movesBefore)
      notices.toast(
        `Only ${length} of your ${movesBefore} moves fit this search. The other still has them all.`,
      );
    movesBefore = 0;
  }

  ghost.onchange = () => {
    followPosition();
    if (trace) start();
  };
  method.onchange = () => {
    movesBefore = engine.frame.position;
    loader.choose((game) => game.set_dijkstra(method.value === "dijkstra"));
  };
  slider.oninput = () => stepTo(+slider.value);

  return {
    section: make(
      "div",
      { id: "lesson-search", className: "stack" },
      make("h2", {}, "Search"),
      row(ghost, method),
      stepping,
      legend,
    ),
    followLegend: () => showLegend(inksOf(store), moment ? ghost.value : "", engine.frame.stage),
    followPosition,
    followChange,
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
    /** Where the ghosts stood, while a search shows. */
    places: () => moment?.places(),
    /** @type {Overlay} */
    draw: (context, sight) => moment?.draw(context, sight, inksOf(store).ghosts[+ghost.value % 4]),
    /** @type {Overlay} */
    drawOver(context, sight) {
      if (!moment) return;
      const [inks, places] = [inksOf(store), moment.places()];
      moment.drawOver(context, sight, inks);
      context.setLineDash([0.06, 0.12]);
      for (const { x, y, variant } of engine.frame.sprites.slice(1)) {
        const now = { x: Math.floor(x), y: Math.floor(y) };
        useInk(context, inks.ghosts[variant % 4], 0.05);
        if (now.x !== places[variant].x || now.y !== places[variant].y) ring(context, now, 0.34);
      }
      context.setLineDash([]);
    },
  };
}
