// The turn-based game's view: numbers, letters and paths on the board, and the panel beside it.

/** @import { Picture } from "../board/board.js" */
/** @import { Lesson, Overlay } from "../types.js" */
import { GHOST_COLOURS, NIGHT } from "../board/art.js";
import { label, ring, route, useInk } from "../board/marks.js";
import { button, byId, field, make, onChange } from "../dom.js";
import { frame, game, onFrame, stage, wake } from "../engine.js";
import { loadBundled, shelves } from "../files.js";
import { toast } from "../notices.js";
import { board } from "../play.js";
import { copy, keyButton, row } from "../views/parts.js";
import { boardTable, surroundings } from "./describe.js";
import { dropSolver, hint, solve, solverStatus } from "./hints.js";
import {
  drawSearch,
  drawSearchNumbers,
  followPosition,
  followStage,
  isShowingSearch,
  searchSection,
} from "./search.js";

/** On a large board each move adds a page of text. Copying always gives all of it. */
const TRANSCRIPT_SHOWN = 100_000;

/** @type {Lesson | undefined} */
let lesson;

const news = make("div", { id: "news" });
const spoken = make("p", { id: "spoken", className: "unseen" });
const afterwards = row();
const undo = keyButton("Undo", "KeyZ");
const redo = keyButton("Redo", "KeyY");
const transcript = make("pre", { id: "transcript", tabIndex: 0, role: "group", ariaLabel: "Transcript" });
const grid = make("div", { className: "scroll", tabIndex: 0, role: "group", ariaLabel: "The board" });
const asTable = make("details", { ontoggle: showTable }, make("summary", {}, "The board as a table"), grid);
const arrows = Object.entries({ Up: "↑", Down: "↓", Left: "←", Right: "→" }).map(([name, sign]) =>
  Object.assign(keyButton(sign, `Arrow${name}`), { ariaLabel: `Move ${name.toLowerCase()}` }),
);

function restart() {
  game.start();
  wake();
}

async function copyTranscript() {
  const isCopied = await copy(lesson?.transcript ?? "");
  if (!isCopied) getSelection()?.selectAllChildren(transcript);
  toast(isCopied ? "The transcript is copied." : "The transcript is selected: copy it with the keyboard.");
}

byId("play").append(
  make(
    "section",
    { id: "lesson", className: "deck turn-based", ariaLabel: "Turn-based game" },
    make("div", { role: "status" }, news, spoken),
    afterwards,
    make("div", { className: "row live" }, ...arrows, undo, redo),
    make("div", { className: "row live" }, hint, solve, button("Start again", restart)),
    solverStatus,
    searchSection,
    make("div", { className: "row heading" }, make("h2", {}, "Transcript"), button("Copy", copyTranscript)),
    transcript,
    asTable,
  ),
);

function showTable() {
  grid.replaceChildren(asTable.open ? boardTable() : "");
}

function nextPuzzle() {
  const names = [...shelves.map.keys()];
  const current = field("map-list").value;
  const next = names[names.indexOf(current) + 1];
  return current.startsWith("puzzle") && next?.startsWith("puzzle")
    ? [button("Next puzzle", () => loadBundled("map", next), "primary")]
    : [];
}

function prompt() {
  if (frame.mode === "watching") return "This is a replay.";
  return frame.position ? "Your move." : "Eat every dot. Each ghost takes one step after yours.";
}

const showStage = onChange((/** @type {number} */ _stage) => followStage());

const showPosition = onChange((/** @type {number} */ _revision, /** @type {string} */ _mode) => {
  lesson = /** @type {Lesson} */ (game.lesson());
  const { transcript: text, notice } = lesson;
  const isOver = frame.phase !== "playing";
  const isWon = frame.phase === "won";
  const ending = text.slice(text.lastIndexOf("\n", text.length - 2)).trim();
  const tally = isWon ? ` Moves: ${frame.position}${stage.par ? `, par ${stage.par}` : ""}.` : "";
  news.textContent = isOver ? ending + tally : notice || prompt();
  news.className = isOver ? frame.phase : notice && "refused";
  afterwards.replaceChildren(...(isWon ? nextPuzzle() : []));
  undo.disabled = !frame.position;
  redo.disabled = frame.position === frame.length;
  hint.disabled = solve.disabled = isOver || frame.mode !== "live";
  if (document.activeElement?.matches(":disabled"))
    (afterwards.querySelector("button") ?? byId("stage")).focus();
  transcript.textContent = text.length > TRANSCRIPT_SHOWN ? `…${text.slice(-TRANSCRIPT_SHOWN)}` : text;
  // Long paths wrap, unless the board's own rows would too.
  transcript.classList.toggle("wraps", stage.width < 32);
  transcript.scrollTop = transcript.scrollHeight;
  if (notice) return;
  dropSolver(frame.autopilot || (frame.piloted && isOver));
  followPosition();
});

/** Waits for the pieces to land, and so speaks once for a quick run of moves. */
const speak = onChange((/** @type {number} */ _revision) => {
  if (!lesson) return;
  spoken.textContent = `${lesson.round} ${frame.phase === "playing" ? surroundings(lesson) : ""}`;
  showTable();
});

function follow() {
  showStage(frame.stage);
  if (!stage.turns) return dropSolver();
  showPosition(frame.revision, frame.mode);
  if (frame.still) speak(frame.revision);
}
onFrame.push(follow);

/** @type {Overlay} */
function under(context, sight) {
  useInk(context, "#ffffff10", 0.02);
  for (let x = Math.max(0, Math.ceil(sight.left)); x <= Math.min(stage.width, sight.right); x++) {
    context.strokeRect(x, 0, 0, stage.height);
  }
  for (let y = Math.max(0, Math.ceil(sight.top)); y <= Math.min(stage.height, sight.bottom); y++) {
    context.strokeRect(0, y, stage.width, 0);
  }
  if (isShowingSearch()) return drawSearch(context, sight);
  const lanes = Math.min(stage.ghosts.length, 4);
  lesson?.paths.forEach((path, index) => {
    useInk(context, `${GHOST_COLOURS[index % 4]}d0`, 0.08);
    route(context, path, ((index % 4) - (lanes - 1) / 2) * 0.13);
  });
}

/** @type {Overlay} */
function over(context, sight) {
  drawSearchNumbers(context, sight);
  for (const { x, y, variant } of frame.sprites.slice(1)) {
    const name = stage.ghosts[variant];
    const isOnDot = board.hasDot(Math.floor(y) * stage.width + Math.floor(x), frame.dots);
    useInk(context, "#fff");
    ring(context, { x: x - 0.78, y: y - 0.22 }, 0.2, "fill");
    useInk(context, NIGHT);
    label(context, isOnDot ? name.toUpperCase() : name, x - 0.28, y + 0.26, name.length > 1 ? 0.22 : 0.32);
  }
  useInk(context, NIGHT);
  // The numbers keep to the edges of what shows, so that they stay in sight under the camera.
  const { left, top, right, bottom } = sight;
  context.fillRect(left, top, left > -0.7 ? 0.75 : 0.55, bottom - top);
  context.fillRect(left, top, right - left, top > -0.7 ? 0.75 : 0.55);
  useInk(context, "#a3acd4");
  const pixels = board.tile / devicePixelRatio;
  const size = Math.min(pixels < 20 ? 0.7 : 0.52, 15 / pixels);
  const every = pixels < 16 ? 2 : 1;
  for (let x = Math.max(0, Math.ceil(left + 0.5)); x < Math.min(stage.width, right); x++) {
    if (x % every === 0) label(context, x, x + 0.5, top + 0.4, size);
  }
  for (let y = Math.max(0, Math.ceil(top + 0.5)); y < Math.min(stage.height, bottom); y++) {
    if (y % every === 0) label(context, y, left + 0.45, y + 0.5, size);
  }
}

/** @returns {Picture} */
export function picture() {
  follow();
  const [player, ...ghosts] = frame.sprites;
  const pieces = ghosts.map((ghost) => ({ ...ghost, kind: "ghost", variant: ghost.variant % 4 }));
  return { sprites: [...pieces, player], dots: frame.dots, focus: player, under, over };
}
