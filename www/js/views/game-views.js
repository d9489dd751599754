// The views that go with the game itself, and are no screens.

/** @import { App } from "../app.js" */
import { interludeSprites } from "./interlude.js";
import { createLesson } from "./lesson/lesson.js";
import { followDaily } from "./progress/daily.js";
import { followJourney } from "./progress/journey.js";
import { createReplayBar } from "./replay-bar.js";
import { createResults } from "./results.js";
import { createTally } from "./tally.js";
import { createXray } from "./xray.js";

export class GameViews {
  interlude = interludeSprites;

  /** @param {App} app */
  constructor(app) {
    this.lesson = createLesson(app);
    this.xray = createXray(app);
    this.replayBar = createReplayBar(app);
    this.tally = createTally(app);
    this.results = createResults(app);
    followJourney(app);
    followDaily(app);
  }

  /** Brings them up to date with the frame. */
  follow() {
    for (const view of [this.lesson, this.xray, this.replayBar, this.tally, this.results]) view.follow();
  }
}
