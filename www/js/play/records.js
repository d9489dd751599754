// Files each finished game in its score table, and knows the best score there.

/** @import { App } from "../app.js" */
import { isMilestone, isOver, titleOf } from "../engine.js";
import { toText } from "../store/base64.js";
import { bestOf, enter } from "../store/scores.js";
import { rulesInWords } from "./chosen.js";

export class Records {
  #app;
  /** The best score in this table so far. */
  best = 0;
  /** Whether the game that has just ended beat it. */
  isRecord = false;
  /** Its entry in the score table, if it has one. */
  filedAs = "";

  /** @param {Pick<App, "engine" | "shelves" | "store">} app */
  constructor(app) {
    this.#app = app;
    const { engine, shelves } = app;
    engine.onGame.push(() => this.#readBest());
    engine.onNews.push(() => {
      const { frame } = engine;
      if (frame.mode === "live" && isOver(frame) && isMilestone(frame)) this.#file();
    });
    shelves.scores.watch(() => {
      this.#readBest();
      engine.wake();
    });
  }

  #readBest() {
    const { engine, shelves } = this.#app;
    this.best = bestOf(shelves, engine.stage.table);
    engine.game.set_best(this.best);
  }

  #file() {
    const { engine, shelves, store } = this.#app;
    const { score, level, position: steps, practice, piloted, phase } = engine.frame;
    const { table, turns } = engine.stage;
    const { name, isBundled } = store.state.choices.map;
    const counts = score > 0 && !piloted;
    this.isRecord = counts && !practice && score > this.best;
    this.filedAs = "";
    if (!counts) return;
    const [date, replay] = [new Date().toISOString(), toText(engine.game.replay())];
    const about = {
      title: titleOf(engine.stage),
      file: isBundled ? "" : name,
      rules: rulesInWords(this.#app),
      turns,
      won: phase === "won",
    };
    const entry = {
      table,
      score,
      level,
      steps,
      practice,
      date,
      replay,
      name: store.state.preferences.name,
      ...about,
    };
    [this.filedAs] = enter(shelves, [entry]).ids;
  }
}
