// The game, and the loop that ticks it. The loop sleeps whenever nothing moves.

/** @import { Frame, Stage } from "./types.js" */
import init, { Game } from "../wakka.js";

await init();

export const randomSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];

export const game = new Game();
game.set_seed(randomSeed());

/** @type {Frame} the latest */
export let frame = game.tick(0);
/** @type {Stage} */
export let stage = game.stage();

/** @type {(() => void)[]} */
export const beforeTick = [];
/** @type {(() => void)[]} called when another game has begun, before its first frame */
export const onStage = [];
/** @type {(() => void)[]} */
export const onFrame = [];
/** @type {(() => void)[]} called before `onFrame`, but not when the actors have merely moved */
export const onNews = [];

let shownStage = -1;
let isAwake = false;
let isPoked = false;
/** @type {number | undefined} */
let lastTime;

/** @param {number} elapsed */
function advance(elapsed) {
  const { phase, score, position } = frame;
  frame = game.tick(elapsed);
  const hasMerelyMoved =
    !isPoked &&
    !frame.still &&
    !frame.events.length &&
    frame.stage === shownStage &&
    frame.phase === phase &&
    frame.score === score &&
    frame.position >= position;
  isPoked = false;
  if (frame.stage !== shownStage) {
    shownStage = frame.stage;
    stage = game.stage();
    for (const listener of onStage) listener();
  }
  if (!hasMerelyMoved) for (const listener of onNews) listener();
  for (const listener of onFrame) listener();
  if (!frame.still) askForFrame();
}

/** Shows at once what has been done to the game. */
export function refresh() {
  isPoked = true;
  advance(0);
}

/** @param {number} time */
function loop(time) {
  for (const listener of beforeTick) listener();
  isAwake = false;
  advance(time - (lastTime ?? time));
  lastTime = isAwake ? time : undefined;
}

function askForFrame() {
  if (!isAwake) requestAnimationFrame(loop);
  isAwake = true;
}

/** Call it after anything that may have changed the game. */
export function wake() {
  isPoked = true;
  askForFrame();
}

/**
 * @param {string} code
 * @param {boolean} isDown
 */
export function sendKey(code, isDown) {
  const isUsed = game.key(code, isDown);
  if (isUsed) wake();
  return isUsed;
}

/** @param {string} code */
export function tapKey(code) {
  sendKey(code, true);
  sendKey(code, false);
}

/** Shows at once, as a hidden page gets no more animation frames. */
export function pause() {
  game.set_paused(true);
  refresh();
}

export function watch() {
  game.watch();
  wake();
}

/** @param {Frame} frame */
export const isOver = ({ phase }) => phase === "game_over" || phase === "won";

/** @param {string} name */
export const setting = (name) => stage.settings.find((known) => known.name === name)?.value ?? "";
