// The views that go with the game itself, and are no screens.

/** @import { App } from "../app.js" */
import { companyCard, companyControls } from "./company/cards.js";
import { createPanes } from "./company/panes.js";
import { createScoreboard } from "./company/scoreboard.js";
import { interludeSprites } from "./interlude.js";
import { createLesson } from "./lesson/lesson.js";
import { FirstTry } from "./progress/first-try.js";
import { followJourney } from "./progress/journey.js";
import { createReplayBar } from "./replay-bar.js";
import { createResults } from "./results.js";
import { createTally } from "./tally.js";
import { createXray } from "./xray.js";

export class GameViews {
  interlude = interludeSprites;
  companyCard = companyCard;
  companyControls = companyControls;

  /** @param {App} app */
  constructor(app) {
    this.lesson = createLesson(app);
    this.xray = createXray(app);
    this.replayBar = createReplayBar(app);
    this.tally = createTally(app);
    this.results = createResults(app);
    this.scoreboard = createScoreboard(app);
    this.panes = createPanes(app);
    followJourney(app);
    this.firstTry = new FirstTry(app);
  }

  /** Brings them up to date with the frame. */
  follow() {
    for (const view of [this.lesson, this.xray, this.replayBar, this.tally, this.results, this.scoreboard])
      view.follow();
  }
}
