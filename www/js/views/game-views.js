// The views that go with the game itself, and are no screens.

import { FirstTry } from "../progress/first-try.js";
import { followJourney } from "../progress/journey-game.js";
import { interludeSprites } from "./interlude.js";
import { createLesson } from "./lesson/lesson.js";
/** @import { Parts } from "../types.js" */
import { multiplayerCard, multiplayerControls } from "./multiplayer/cards.js";
import { createPanes } from "./multiplayer/panes.js";
import { createScoreboard } from "./multiplayer/scoreboard.js";
import { createReplayBar } from "./replay-bar.js";
import { createResults } from "./results.js";
import { createTally } from "./tally.js";
import { createXray } from "./xray.js";

export const uses = /** @type {const} */ ([
  "root",
  "isEmbedded",
  "hasHints",
  "engine",
  "store",
  "notices",
  "shelves",
  "jobs",
  "lab",
  "focus",
  "bindings",
  "seats",
  "screens",
  "commands",
  "loader",
  "replays",
  "bestScores",
  "painter",
  "sound",
]);

export class GameViews {
  interlude = interludeSprites;
  multiplayerCard = multiplayerCard;
  multiplayerControls = multiplayerControls;

  /** @param {Parts<(typeof uses)[number]>} parts */
  constructor(parts) {
    this.lesson = createLesson(parts);
    this.xray = createXray(parts);
    this.replayBar = createReplayBar(parts);
    this.tally = createTally(parts);
    this.results = createResults(parts);
    this.scoreboard = createScoreboard(parts);
    this.panes = createPanes(parts);
    followJourney(parts);
    this.firstTry = new FirstTry(parts);
  }

  /** Brings them up to date with the frame. */
  follow() {
    for (const view of [this.lesson, this.xray, this.replayBar, this.tally, this.results, this.scoreboard])
      view.follow();
  }
}
