// A day's first try. It begins with its first point, goes on when it is resumed, and ends with any
// help, which therefore asks first. Every other game of that day is practice.

/** @import { Action, Parts } from "../types.js" */
import { button } from "../dom.js";
import { isOver } from "../frames.js";
import { counted } from "../words.js";
import { learnMedals, recordOf, today } from "./daily.js";
import { dateInPlay } from "./daily-game.js";

/** @type {Partial<Record<Action, string>>} */
const HELP = {
  rewind: "A rewind",
  step_back: "A step back",
  step_forward: "A single step",
  slow_motion: "Slow motion",
  autopilot: "The autopilot",
  take_over: "Taking over midway",
};

export class FirstTry {
  #parts;
  /** The game that was last looked at, and its date. */
  #game = -1;
  #date = "";
  /** @type {number | undefined} how far that game has stored the try, if it is the try or may become it */
  #stepsStored;
  /** @type {(() => void) | undefined} */
  #withdrawQuestion;

  /** @param {Parts<"engine" | "notices" | "shelves" | "jobs" | "bindings" | "commands">} parts */
  constructor(parts) {
    this.#parts = parts;
    parts.engine.on("frame", () => this.#follow());
    parts.commands.holdsBack = (action) => this.#holdsBack(action);
  }

  #follow() {
    const { engine, shelves } = this.#parts;
    const [{ frame }, date] = [engine, dateInPlay(this.#parts)];
    if (!frame.paused || frame.game !== this.#game) this.#withdrawQuestion?.();
    if (!date || frame.mode !== "live" || frame.busy !== undefined) return;
    const isHelped = frame.practice || frame.piloted;
    if (this.#game !== frame.game) this.#meetGame(date, isHelped);
    const record = recordOf(shelves, date);
    if (this.#stepsStored === record.steps && record.isOver) return;
    if (isHelped && !record.steps) this.#stepsStored = undefined;
    // Another tab has played on, or this is not the first try.
    if (this.#stepsStored !== record.steps)
      return void (frame.practice || engine.act((game) => game.mark_practice()));
    if (isHelped) return shelves.days.write({ ...record, isOver: true }, date);
    if (!frame.score || (frame.score === record.score && !isOver(frame))) return;
    const isLate = record.steps ? record.isLate : date < today();
    this.#stepsStored = frame.position;
    const now = { score: frame.score, steps: frame.position, isLate, isOver: isOver(frame) };
    shelves.days.write({ ...record, ...now }, date);
  }

  /**
   * @param {string} date
   * @param {boolean} isHelped from its first frame here, as a replay that is taken over is
   */
  #meetGame(date, isHelped) {
    const { engine, shelves, notices } = this.#parts;
    const record = recordOf(shelves, date);
    const hadTheTry = date === this.#date && record.steps > 0 && this.#stepsStored === record.steps;
    const isTheTry = !isHelped && !record.isOver && engine.frame.position >= record.steps;
    [this.#game, this.#date, this.#stepsStored] = [
      engine.frame.game,
      date,
      isTheTry ? record.steps : undefined,
    ];
    if (hadTheTry && !isTheTry && !isHelped) shelves.days.write({ ...record, isOver: true }, date);
    notices.attempt("The medals could not be worked out.", () => learnMedals(this.#parts, date));
  }

  /** @param {Action} action */
  #holdsBack(action) {
    const { engine, shelves, notices } = this.#parts;
    if (!HELP[action] || !dateInPlay(this.#parts)) return false;
    engine.tick(0);
    const [{ frame }, record] = [engine, recordOf(shelves, this.#date)];
    const isTheTry = frame.game === this.#game && this.#stepsStored === record.steps && !record.isOver;
    const isHelp =
      action === "take_over"
        ? frame.mode === "watching" && frame.position < frame.length
        : frame.mode === "live";
    if (!isTheTry || !isHelp) return false;
    // Before the first point there is nothing to go back for.
    if (!record.steps) return action === "rewind" || action === "step_back";
    engine.pause();
    const keep = button(
      "Keep my try",
      () => frame.mode === "live" && this.#parts.commands.tap("pause"),
      "primary",
    );
    this.#withdrawQuestion = notices.toast(
      `${HELP[action]} ends your first try at ${counted(record.score, "point")}.`,
      keep,
      button("End it, and practise", () => this.#giveUp(action)),
    );
    return true;
  }

  /** @param {Action} action that was asked for */
  #giveUp(action) {
    const { engine, shelves, commands, notices, bindings } = this.#parts;
    shelves.days.write({ ...recordOf(shelves, this.#date), isOver: true }, this.#date);
    engine.act((game) => game.mark_practice());
    if (action !== "rewind") return commands.tap(action);
    notices.toast(`This is practice now. Hold ${bindings.nameOf("rewind")}, or the button, to rewind.`);
  }
}
