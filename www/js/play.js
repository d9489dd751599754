// Paints each frame of the game.

/** @import { Picture } from "./board/board.js" */
import { ARCADE_STYLE, Board, WALL_COLOUR } from "./board/board.js";
import { byId, isCalm, onChange } from "./dom.js";
import { frame, onFrame, onNews, stage } from "./engine.js";
import { whenNeeded } from "./lazy.js";

/** Pieces fit their squares, and there is room for the numbers of the rows and columns. */
const TURNS_STYLE = { inset: 0.16, sprite: 1, margin: 0.8, smallest: 9 };
/** Where this much room is left under the maze, the card stands there and not in front of it. */
const CARD_HEIGHT = 165;
/** The scenes between levels need the same room whatever the size of the maze. */
const EMPTY_STAGE = { width: 28, height: 16, tiles: new Uint8Array(28 * 16), wraps: false };
/** Frames into a cleared level at which the walls start to flash, and at which they go. */
const FLASH = [120, 216];

const lesson = whenNeeded(() => import("./lesson/lesson.js"));
const xray = whenNeeded(() => import("./views/xray.js"));
const interlude = whenNeeded(() => import("./views/interlude.js"));
const replayBar = whenNeeded(() => import("./views/replay-bar.js"));

export const board = new Board(byId("stage"), () => {
  measure();
  paint();
  showReady();
});

function measure() {
  const { style, classList } = byId("game");
  const gap = board.element.offsetTop;
  style.setProperty("--board-width", `${board.view[0] / devicePixelRatio}px`);
  style.setProperty("--board-gap", `${gap}px`);
  classList.toggle("roomy", gap > CARD_HEIGHT);
}

const placeReady = onChange((/** @type {number[]} */ ...[left, top, size]) => {
  const { style } = Object.assign(byId("ready"), { hidden: !size });
  Object.assign(style, { left: `${left}px`, top: `${top}px`, fontSize: `${size}px` });
});

function showReady() {
  if (frame.phase !== "ready") return placeReady(0, 0, 0);
  const { tile, corner, view, element } = board;
  const [column, row] = stage.banner;
  const player = frame.sprites[0];
  const hidesPlayer = player && Math.abs(player.x - column) < 3 && Math.abs(player.y - row) < 1.4;
  const [x, y] = [column * tile - corner[0], (hidesPlayer ? player.y - 1.4 : row) * tile - corner[1]];
  const isInSight = x > tile && y > -tile && x < view[0] - tile && y < view[1];
  placeReady(
    element.offsetLeft + (isInSight ? x : view[0] / 2) / devicePixelRatio,
    element.offsetTop + (isInSight ? y : view[1] / 3) / devicePixelRatio,
    Math.min(Math.max(tile / devicePixelRatio, 14), 30),
  );
}

function wallColour() {
  if (frame.phase !== "cleared" || frame.age < FLASH[0]) return WALL_COLOUR;
  if (frame.age >= FLASH[1]) return "";
  return isCalm || (frame.age - FLASH[0]) % 24 < 12 ? "#fff" : WALL_COLOUR;
}

/** @returns {Picture} */
function realtimePicture() {
  const { sprites, dots, phase } = frame;
  if (phase === "intermission") return { sprites: interlude()?.sprites(board.sight) ?? [], wallColour: "" };
  if (phase === "cleared") interlude();
  if (isCalm) {
    // In place of flashing, blue ghosts turn white and stay so.
    for (const sprite of sprites) if (sprite.kind === "blue" && sprite.pose > 1) sprite.kind = "white";
  }
  const blinks = !isCalm && !frame.still && (phase === "playing" || phase === "title");
  return {
    sprites,
    dots,
    focus: sprites[0],
    wallColour: wallColour(),
    hidesEnergizers: blinks && frame.position % 32 > 23,
    ...(frame.xray && xray()?.overlays()),
  };
}

function paint() {
  if (frame.mode === "watching") replayBar();
  const picture = stage.turns ? lesson()?.picture() : realtimePicture();
  board.paint(picture ?? { sprites: [], dots: frame.dots });
}

const setScene = onChange((/** @type {number} */ _stage, /** @type {boolean} */ isInterlude) => {
  board.show(isInterlude ? EMPTY_STAGE : stage, stage.turns ? TURNS_STYLE : ARCADE_STYLE);
  measure();
});
onNews.push(() => setScene(frame.stage, frame.phase === "intermission"));
onFrame.push(() => {
  paint();
  showReady();
});
