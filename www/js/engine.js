// The game, and the loop that ticks it. The loop sleeps whenever nothing moves.
//
// The page starts on a small wasm that plays bundled mazes in real time. Anything else needs the lab,
// whose `Game` takes the small one's place when the next game is set up.

/** @import { CheckedReplay, Choices, Command, Frame, Game, Lab, Stage } from "./types.js" */
import { Game as FirstGame } from "../wakka-first.js";
import { prefersCalm } from "./dom.js";
import { pilotedOf } from "./input/seats.js";

export const randomSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];

/** @param {Frame} frame */
export const isOver = ({ phase }) => phase === "game_over" || phase === "won";

/** @param {Frame} frame of the real-time game */
export const hasJustEnded = ({ events }) => events.includes("game_over") || events.includes("won");

/** @param {Frame} frame whether a life, a level or the game has ended in it */
export const isMilestone = (frame) =>
  frame.events.includes("death") || frame.events.includes("level_clear") || hasJustEnded(frame);

/** @param {Stage} stage of the pack, or else of the maze */
export const titleOf = ({ pack, title }) => pack?.title ?? title;

/** @typedef {(() => void)[]} Listeners */

/** @param {Game} game */
function forThePage(game) {
  game.work_in_slices();
  game.set_seed(randomSeed());
  game.set_demo(!prefersCalm());
  return game;
}

export class Engine {
  game = forThePage(/** @type {Game} */ (new FirstGame()));
  /** @type {Lab | undefined} once it has been fetched */
  lab;
  /** The latest. */
  frame = this.game.tick(0);
  stage = this.game.stage();
  /** @type {CheckedReplay | undefined} what the worker found, if the game came from a replay */
  checked;
  /** What is painted now is about to be shown. At other times, painting can wait for `askForFrame`. */
  isInAnimationFrame = false;

  /** @type {Listeners} */
  beforeTick = [];
  /** @type {Listeners} called while the game that is about to be left is still there */
  beforeLeaving = [];
  /** @type {Listeners} called when another game has begun, before its first frame */
  onGame = [];
  /** @type {Listeners} called after those, and for each later maze of a pack */
  onStage = [];
  /** @type {Listeners} called before `onFrame`, but not when the actors have merely moved */
  onNews = [];
  /** @type {Listeners} */
  onFrame = [];

  /** Each `Game` counts its games and stages from 0, so these are added to keep them apart. */
  #stagesBefore = 0;
  /** @type {Game | undefined} the lab's, until it takes the small one's place */
  #successor;
  #shownGame = -1;
  #shownStage = -1;
  #isAwake = false;
  #isPoked = false;
  /** @type {number | undefined} */
  #lastTime;
  /** @type {string[]} the engine knows a key or a button by its place here */
  #controls = [];

  /** @type {Map<string, number>} the seat that each was last pressed for */
  #seatOf = new Map();

  /** @param {Lab} lab */
  takeLab(lab) {
    this.lab = lab;
    this.#successor = forThePage(new lab.Game());
    return lab;
  }

  /** The `Game` in which the next game will be set up. */
  get next() {
    return this.#successor ?? this.game;
  }

  /** @param {string} name */
  setting = (name) => this.stage.settings.find((known) => known.name === name)?.value ?? "";

  /**
   * Whether the command means anything now.
   * @param {Command} command
   * @param {string} control names the key or button
   */
  press(command, control, seat = 0) {
    // This may start a new game, so the end of the last one must have been seen.
    if (command === "confirm") this.refresh();
    if (!this.#controls.includes(control)) this.#controls.push(control);
    this.wake();
    this.#seatOf.set(control, seat);
    return this.game.press(command, this.#controls.indexOf(control), seat);
  }

  /** @type {(command: Command, control: string) => void} */
  release = (command, control) =>
    this.act((game) =>
      game.release(command, this.#controls.indexOf(control), this.#seatOf.get(control) ?? 0),
    );

  /** @param {(game: Game) => void} change */
  act(change) {
    change(this.game);
    this.wake();
  }

  /** Shows at once, as a hidden page gets no more animation frames. */
  pause() {
    this.game.set_paused(true);
    this.refresh();
  }

  /**
   * Does something that leaves the game in play behind, so that it is saved first.
   * @template Result
   * @param {(game: Game) => Result} change
   */
  leave(change) {
    for (const listener of this.beforeLeaving) listener();
    const result = change(this.game);
    this.checked = undefined;
    return result;
  }

  /**
   * The same for a change that begins anew, with the lab's `Game` if there is one. If it throws, the
   * game in play stays.
   * @template Result
   * @param {(game: Game) => Result} change
   */
  setUp(change) {
    const full = this.#successor;
    if (!full) return this.leave(change);
    const result = this.leave(() => change(full));
    if (this.frame.xray) full.press("xray", 0, 0);
    this.game.free();
    this.#successor = undefined;
    [this.game, this.#stagesBefore] = [full, this.frame.stage];
    return result;
  }

  start() {
    this.leave((game) => game.start());
    this.refresh();
  }

  watch() {
    if (this.frame.mode === "live") this.leave((game) => game.watch());
    this.refresh();
  }

  /**
   * Gives the files' warnings. If either is refused, it throws and nothing changes.
   * @param {Choices} choices
   * @param {number} gameSpeed 0 leaves it to the config
   */
  choose({ map, config, game: kind, difficulty, search, startMaze, party }, gameSpeed) {
    const [turns, dijkstra] = [kind && kind === "turns", search && search === "dijkstra"];
    // The daily challenge is the same for everybody.
    const speed = map.daily ? undefined : gameSpeed || undefined;
    const company = /** @type {const} */ ([party?.play, party?.seats.length ?? 1]);
    return this.setUp((game) => {
      const warnings = game.choose(
        map.text,
        config.text,
        turns,
        difficulty,
        dijkstra,
        speed,
        startMaze,
        ...company,
      );
      // Only the lab has pilots for seats.
      game.set_piloted?.(pilotedOf(party));
      return warnings;
    });
  }

  /** Shows at once what has been done to the game. */
  refresh() {
    this.#isPoked = true;
    this.tick(0);
  }

  /** Shows it in the next animation frame. */
  wake() {
    this.#isPoked = true;
    this.askForFrame();
  }

  /** @param {number} elapsed */
  tick(elapsed) {
    const before = this.frame;
    const frame = this.game.tick(elapsed);
    frame.stage += this.#stagesBefore;
    frame.game += this.#stagesBefore;
    this.frame = frame;
    const hasMerelyMoved =
      !this.#isPoked &&
      !frame.still &&
      !frame.events.length &&
      frame.stage === this.#shownStage &&
      frame.phase === before.phase &&
      frame.score === before.score &&
      frame.busy === before.busy &&
      frame.position >= before.position;
    this.#isPoked = false;
    if (frame.stage !== this.#shownStage) {
      this.#shownStage = frame.stage;
      this.stage = this.game.stage();
      const isNewGame = frame.game !== this.#shownGame;
      this.#shownGame = frame.game;
      for (const listener of [...(isNewGame ? this.onGame : []), ...this.onStage]) listener();
    }
    if (!hasMerelyMoved) for (const listener of this.onNews) listener();
    for (const listener of this.onFrame) listener();
    if (!frame.still) this.askForFrame();
  }

  /** @param {number} time */
  #loop = (time) => {
    for (const listener of this.beforeTick) listener();
    this.#isAwake = false;
    this.isInAnimationFrame = true;
    this.tick(time - (this.#lastTime ?? time));
    this.isInAnimationFrame = false;
    this.#lastTime = this.#isAwake ? time : undefined;
  };

  /** Paints again, though the game has not changed. */
  askForFrame() {
    if (!this.#isAwake) requestAnimationFrame(this.#loop);
    this.#isAwake = true;
  }
}
