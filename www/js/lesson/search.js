// One ghost's search, to watch or to step through.

/** @import { Overlay, Trace } from "../types.js" */
import { GHOST_COLOURS } from "../board/art.js";
import { isInSight, label, line, posOf, ring, route, square, useInk } from "../board/marks.js";
import { button, make } from "../dom.js";
import { game, setting, stage, wake } from "../engine.js";
import { menu, remark, row } from "../views/parts.js";

const QUEUE_LISTED = 24;
/** A whole search plays in about this long, but no visit takes longer than `SLOWEST_MS`. */
const PLAY_MS = 8000;
const SLOWEST_MS = 260;

/** @type {Trace | undefined} */
let trace;
let visits = 0;
let timer = 0;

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
    button("Back", () => stepTo(visits - 1)),
    button("Step", () => stepTo(visits + 1)),
    slider,
  ),
  telling,
  remark("Large numbers are distances, small ones the order of visits. Outlined squares are in the queue."),
);
export const searchSection = make(
  "div",
  { className: "stack" },
  make("h2", {}, "Search"),
  row(ghost, method),
  stepping,
);

/** @param {number} cell */
const named = (cell) => `(${Math.floor(cell / stage.width)}, ${cell % stage.width})`;

/**
 * The numbers of the entries in the queue, in the order in which they will leave it.
 * @param {Trace} trace
 */
const queued = ({ cells, costs, entered, left }) =>
  [...cells.keys()]
    .filter((entry) => entered[entry] <= visits && visits < left[entry])
    .sort((a, b) => costs[a] - costs[b]);

/** @param {Trace} trace */
const visited = ({ cells, left, visits: order }) =>
  [...cells.keys()].filter((entry) => left[entry] <= visits && order[left[entry] - 1] === cells[entry]);

function tell() {
  stepping.hidden = !trace;
  wake();
  if (!trace) return;
  const { cells, costs, path, left, visits: order } = trace;
  Object.assign(slider, { max: `${order.length}`, value: `${visits}` });
  const unit = setting("search") === "bfs" ? "distance" : "cost";
  const current = visited(trace).find((entry) => left[entry] === visits);
  const queue = queued(trace);
  const listed = queue
    .slice(0, QUEUE_LISTED)
    .map((entry) => named(cells[entry]))
    .join(" ");
  const lines = [
    current === undefined
      ? `Start at ${named(trace.start)}.`
      : `Visit ${visits} of ${order.length}: ${named(cells[current])}, ${unit} ${costs[current]}.`,
    `Queue: ${listed || "empty"}${queue.length > QUEUE_LISTED ? ` and ${queue.length - QUEUE_LISTED} more` : ""}`,
  ];
  if (visits === order.length)
    lines.push(path.length ? `Path: ${path.map(named).join(" ")}` : "There is no path.");
  telling.replaceChildren(...lines.map((text) => make("p", {}, text)));
}

function stop() {
  clearInterval(timer);
  timer = 0;
  play.textContent = "Play";
  telling.ariaLive = "polite";
}

/** @param {number} count */
function stepTo(count) {
  stop();
  visits = Math.max(0, Math.min(count, trace?.visits.length ?? 0));
  tell();
}

function start() {
  const total = trace?.visits.length ?? 0;
  stepTo(visits < total ? visits : 0);
  const period = Math.max(30, Math.min(PLAY_MS / total, SLOWEST_MS));
  const stride = Math.ceil((total * period) / PLAY_MS);
  play.textContent = "Stop";
  telling.ariaLive = "off";
  timer = setInterval(() => {
    visits += stride;
    if (visits < total) tell();
    else stepTo(total);
  }, period);
}

/** The position has changed: shows the chosen ghost's latest search, whole. */
export function followPosition() {
  trace = ghost.value && stage.turns ? game.search(+ghost.value) : undefined;
  stepTo(Number.POSITIVE_INFINITY);
}

export function followStage() {
  const choices = stage.ghosts.map((name, index) => make("option", { value: `${index}` }, `Ghost ${name}`));
  const chosen = ghost.value;
  ghost.replaceChildren(make("option", { value: "" }, "Choose a ghost…"), ...choices);
  ghost.value = stage.ghosts[+chosen] ? chosen : "";
  method.value = setting("search");
  followPosition();
}

ghost.onchange = () => {
  followPosition();
  if (trace) start();
};
method.onchange = () => {
  game.set_dijkstra(method.value === "dijkstra");
  wake();
};
slider.oninput = () => stepTo(+slider.value);

export const isShowingSearch = () => Boolean(trace);

/** @type {Overlay} */
export function drawSearch(context, sight) {
  if (!trace) return;
  const { cells, parents, left } = trace;
  const colour = GHOST_COLOURS[+ghost.value % 4];
  const at = (/** @type {number} */ cell) => posOf(cell, stage.width);
  const isSeen = (/** @type {number} */ entry) => isInSight(sight, at(cells[entry]));
  for (const entry of visited(trace).filter(isSeen)) {
    useInk(context, colour + (left[entry] === visits ? "99" : "33"), 0.04);
    square(context, at(cells[entry]), "fill");
    route(context, [at(parents[entry]), at(cells[entry])]);
  }
  useInk(context, colour, 0.05);
  for (const entry of queued(trace).filter(isSeen)) square(context, at(cells[entry]));
  ring(context, at(trace.start), 0.4);
  useInk(context, "#a3acd4", 0.05);
  for (const { x, y } of trace.walls.map(at)) {
    line(context, { x: x - 0.4, y: y - 0.4 }, { x: x + 0.4, y: y + 0.4 });
    line(context, { x: x - 0.4, y: y + 0.4 }, { x: x + 0.4, y: y - 0.4 });
  }
  useInk(context, colour, 0.12);
  if (visits === trace.visits.length) route(context, trace.path.map(at));
}

/** @type {Overlay} */
export function drawSearchNumbers(context, sight) {
  if (!trace) return;
  for (const entry of [...visited(trace), ...queued(trace)]) {
    const { x, y } = posOf(trace.cells[entry], stage.width);
    if (!isInSight(sight, { x, y })) continue;
    useInk(context, "#fff");
    label(context, trace.costs[entry], x + 0.74, y + 0.75, 0.32);
    useInk(context, "#c3cbee");
    if (trace.left[entry] <= visits) label(context, trace.left[entry], x + 0.25, y + 0.22, 0.21);
  }
}
