// Files each finished game, and keeps an unfinished one so that it can be resumed.

import { button, byId } from "./dom.js";
import { frame, game, isOver, onNews, onStage, randomSeed, stage, wake } from "./engine.js";
import { openReplay } from "./files.js";
import { toast } from "./notices.js";
import { bestOf, enter } from "./store/scores.js";
import { discard, Shelf, toBytes, toText } from "./store/storage.js";

const unfinished = new Shelf({ score: 0, time: 0, replay: "" });
const UNFINISHED_KEPT = 3;
/** Each tab has its own, so that none overwrites another's game. */
const ownKey = `resume.${randomSeed()}`;

/** The best score in this table so far. */
export let best = 0;
/** Whether the game that has just ended beat it. */
export let isRecord = false;
let isOffering = false;
let wasPaused = false;

const newestFirst = () => unfinished.readAll("resume.").sort((a, b) => b.time - a.time);

function keepUnfinished() {
  if (frame.mode !== "live" || isOver(frame) || !frame.position || document.documentElement.dataset.fault)
    return;
  unfinished.write(ownKey, { score: frame.score, time: Date.now(), replay: toText(game.replay()) });
  for (const { key } of newestFirst().slice(UNFINISHED_KEPT)) discard(key);
}

export function offerToResume(saved = newestFirst()[0]) {
  if (!saved) return;
  const resume = async () => {
    toast("");
    if (!(await openReplay(toBytes(saved.replay), "The unfinished game", true))) return;
    toast("");
    discard(saved.key);
    keepUnfinished();
  };
  const forget = () => {
    toast("");
    discard(saved.key);
  };
  isOffering = true;
  const offer = `You left a game unfinished at ${saved.score} points.`;
  toast(offer, button("Resume", resume, "primary"), button("Discard", forget));
}

onStage.push(() => {
  best = bestOf(stage.table);
  // A game that a slip of the hand has replaced can be had back, until the new one gets going.
  const [replaced] = unfinished.readAll(ownKey);
  if (replaced?.score) offerToResume(replaced);
  else discard(ownKey);
});

onNews.push(() => {
  if (frame.mode !== "live") return;
  if (isOffering && frame.position) {
    isOffering = false;
    toast("");
    discard(ownKey);
    keepUnfinished();
  }
  const has = (/** @type {string} */ event) => frame.events.includes(event);
  const isMilestone = has("death") || has("level_clear");
  if (isOver(frame) && (isMilestone || has("game_over"))) {
    discard(ownKey);
    const isEntered = enter(stage, frame, game.replay(), new Date().toISOString());
    isRecord = isEntered && !frame.practice && frame.score > best;
    best = bestOf(stage.table);
  } else if (isMilestone || (frame.paused && !wasPaused)) {
    keepUnfinished();
  }
  wasPaused = frame.paused;
});

for (const type of ["pagehide", "drop", "hashchange"]) addEventListener(type, keepUnfinished, true);
for (const type of ["click", "change"]) byId("panel").addEventListener(type, keepUnfinished, true);
document.addEventListener("visibilitychange", keepUnfinished);
addEventListener("storage", ({ key }) => {
  if (!key?.includes(".score.")) return;
  best = bestOf(stage.table);
  wake();
});
