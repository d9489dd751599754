// The figures round the maze, and the card in front of it.

/** @import { Sprite } from "./types.js" */
import { ART, spriteOf } from "./board/art.js";
import { button, byId, onChange, press } from "./dom.js";
import { frame, onNews, stage, tapKey, watch } from "./engine.js";
import { best, isRecord } from "./records.js";

const ICONS_SHOWN = 7;
const ICON_PIXELS = 26;
const isTouch = matchMedia("(pointer: coarse)");

/** @param {string} id */
function textOf(id) {
  // Changing a text node's data is cheaper than replacing the node.
  const node = new Text();
  byId(id).replaceChildren(node);
  return onChange((/** @type {string | number} */ value) => {
    node.data = `${value}`;
  });
}

const [score, bestLabel, bestValue, levelLabel, level, badge] = [
  "score",
  "best-label",
  "best",
  "level-label",
  "level",
  "badge",
].map(textOf);

/**
 * @param {string} id
 * @param {Sprite[]} sprites
 */
function drawIcons(id, sprites) {
  const size = Math.round(ICON_PIXELS * devicePixelRatio);
  const canvas = /** @type {HTMLCanvasElement} */ (byId(id));
  Object.assign(canvas, { width: Math.max(1, size * sprites.length), height: size });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  sprites.forEach((sprite, index) => {
    context.setTransform(size / 22, 0, 0, size / 22, (index + 0.5) * size, size / 2);
    ART[sprite.kind](context, sprite);
  });
}

const showLives = onChange((/** @type {number} */ lives) => {
  byId("lives").ariaLabel = `Lives: ${lives}`;
  drawIcons("lives", Array(Math.min(lives, ICONS_SHOWN)).fill(spriteOf("player", { pose: 3 })));
});

const showBonuses = onChange((/** @type {number} */ reached) => {
  /** @type {(_: unknown, back: number) => Sprite} */
  const icon = (_, back) =>
    spriteOf("bonus", { variant: stage.bonuses[Math.min(reached - back, stage.bonuses.length) - 1] });
  drawIcons("bonuses", Array.from({ length: Math.min(reached, ICONS_SHOWN) }, icon));
});

function badgeText() {
  if (frame.rewinding) return "Rewinding";
  if (frame.phase === "intermission" && frame.mode === "live")
    return isTouch.matches ? "Tap to skip" : "Enter skips";
  if (frame.mode === "title") return frame.still ? "" : "Demonstration";
  const aid = frame.piloted ? "No high score" : frame.practice ? "Practice" : "";
  const state = frame.mode === "watching" ? "Replay" : frame.autopilot ? "Autopilot" : "";
  return [state, frame.speed === 100 ? "" : `${frame.speed / 100}×`, aid].filter(Boolean).join(" · ");
}

/** Which card stands in front of the maze, if any. */
function cardName() {
  if (frame.mode === "watching" || frame.rewinding || stage.turns) return "";
  if (frame.phase === "title" || frame.phase === "game_over") return frame.phase;
  // Whoever is studying the x-ray needs to see it.
  return frame.paused && !frame.xray ? "paused" : "";
}

const enter = () => tapKey("Enter");

/** @type {Record<string, () => [string, string, ...HTMLElement[]]>} */
const CARDS = {
  title: () => [
    stage.title || "Wakka",
    isTouch.matches ? "Swipe to steer." : "Press Enter or an arrow key.",
    button("Play", enter, "primary"),
  ],
  paused: () => [
    "Paused",
    isTouch.matches ? "Tap to go on." : "Press P or Enter to go on.",
    button("Go on", enter, "primary"),
  ],
  game_over: () => [
    "Game over",
    `${frame.score} points${isRecord ? ": a new best!" : "."} ${isTouch.matches ? "" : "Enter starts again."}`,
    button("Play again", enter, "primary"),
    button("Watch the replay", watch),
  ],
};

const showCard = onChange((/** @type {string} */ name, /** @type {number} */ _table) => {
  const [title, text, ...buttons] = CARDS[name]?.() ?? ["", ""];
  byId("card").hidden = !name;
  byId("card-title").textContent = title;
  byId("card-text").textContent = text;
  byId("card-buttons").replaceChildren(...buttons);
});

const showState = onChange((/** @type {string} */ phase, /** @type {boolean[]} */ ...switches) => {
  const [isWatching, isTurns, ...pressed] = switches;
  const { dataset, classList } = document.documentElement;
  dataset.phase = phase;
  classList.toggle("watching", isWatching);
  classList.toggle("turns", isTurns);
  for (const [index, id] of ["pause", "xray", "autopilot"].entries()) press(byId(id), pressed[index]);
});

onNews.push(() => {
  const counts = frame.mode === "live" && !frame.practice && !frame.piloted;
  score(frame.score);
  bestLabel(stage.turns && stage.par ? "Par" : "Best");
  bestValue((stage.turns && stage.par) || Math.max(best, counts ? frame.score : 0));
  levelLabel(stage.turns ? "Moves" : "Level");
  level(stage.turns ? frame.position : frame.level);
  badge(badgeText());
  showLives(stage.turns ? 0 : frame.lives);
  showBonuses(stage.turns ? 0 : frame.level);
  showCard(cardName(), stage.table);
  showState(
    frame.phase,
    frame.mode === "watching",
    stage.turns,
    frame.paused,
    Boolean(frame.xray),
    frame.autopilot,
  );
});
