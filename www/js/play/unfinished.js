// Keeps each unfinished game so that it can be resumed.
//
// A game in play has an id of its own in storage. Whatever would lose some of it, such as a new game
// or taking over its replay midway, saves it first and goes on under another id. What a
// player has undone or rewound is not part of the game, and is not saved.

/** @import { App } from "../app.js" */
/** @import { SavedGame } from "../store/shelves.js" */
/** @import { Frame } from "../types.js" */
import { button } from "../dom.js";
import { isMilestone, isOver, randomSeed, titleOf } from "../engine.js";
import { toBytes, toText } from "../store/base64.js";
import { counted } from "../words.js";
import { rulesInWords } from "./chosen.js";

/** @typedef {SavedGame & { id: string }} Saved */

/** The offer stands in front of the maze, and Saved has the game anyway. */
const OFFER_MS = 30_000;

/** @param {Frame} frame */
const momentOf = ({ game, position, length }) => `${game} ${position} ${length}`;

/** @param {App["engine"]} engine */
const isUnderWay = ({ frame, stage }) => frame.score > 0 || (stage.turns && frame.position > 0);

export class UnfinishedGames {
  #app;
  /** Of the game in play. */
  #id = `${randomSeed()}`;
  /** A resumed game is still being played again, up to where it was left. */
  #isCatchingUp = false;
  #isResuming = false;
  /** A game that was deleted, or is someone else's, is saved only once it has gone on from here. */
  #unwantedAt = "";
  /** The turn-based game that was last won. Undoing its moves does not make it unfinished. */
  #solvedIn = -1;
  #before = { paused: false, mode: "title", position: 0, length: 0 };
  /** @type {(() => void) | undefined} */
  #withdrawOffer;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    const { engine, store } = app;
    engine.beforeLeaving.push(() => this.#keep());
    engine.onFrame.push(() => {
      this.#before = engine.frame;
    });
    engine.onGame.push(() => this.#followGame());
    engine.onNews.push(() => this.#followFrame());
    addEventListener("pagehide", () => this.#keep());
    document.addEventListener("visibilitychange", () => this.#keep());
    store.watch(["screen"], ({ screen }) => {
      if (!screen) return;
      this.#keep();
      this.#withdrawOffer?.();
    });
  }

  newestFirst = () => this.#app.shelves.games.readAll().sort((a, b) => b.time - a.time);

  /** @param {string} date its first try, if that was left unfinished and can still go on */
  firstTryOf(date) {
    const day = this.#app.shelves.days.read(date);
    /** @param {Saved} saved */
    const isIt = ({ choices, practice, score }) =>
      choices?.map.daily?.date === date && !practice && score === day?.score;
    return day?.isOver ? undefined : this.newestFirst().find(isIt);
  }

  #keep() {
    const { engine, shelves, store, root } = this.#app;
    const { frame, stage } = engine;
    if (
      frame.mode !== "live" ||
      isOver(frame) ||
      !isUnderWay(engine) ||
      this.#isCatchingUp ||
      root.dataset.fault
    )
      return;
    if (this.#unwantedAt === momentOf(frame)) return;
    const { choices } = store.state;
    const maze = stage.pack && stage.pack.mazes > 1 ? `, maze ${stage.pack.maze}` : "";
    const label = `${titleOf(stage) || choices.map.name}${maze} (${rulesInWords(this.#app)})`;
    const replay = toText(engine.game.replay());
    const { score, practice } = frame;
    // Changing the search back and forth makes the same game again and again.
    const twin = shelves.games.readAll().find((saved) => saved.replay === replay && saved.id !== this.#id);
    if (twin) shelves.games.discard(twin.id);
    const fingerprint = stage.turns ? stage.fingerprint : undefined;
    const isSolvedSince = this.#solvedIn === frame.game || undefined;
    shelves.games.write(
      { score, practice, time: Date.now(), replay, label, choices, fingerprint, isSolvedSince },
      this.#id,
    );
  }

  #followGame() {
    const { engine, shelves } = this.#app;
    const left = shelves.games.read(this.#id);
    // A game that a slip of the hand has replaced can be had back at once.
    if (left && !left.isSolvedSince && !this.#isResuming && !engine.frame.position)
      this.#offer({ ...left, id: this.#id });
    this.#id = `${randomSeed()}`;
    this.#isCatchingUp = false;
  }

  #followFrame() {
    const { frame } = this.#app.engine;
    const before = this.#before;
    if (frame.mode !== "live") return;
    if (before.mode === "watching" && this.#app.engine.checked) this.#unwantedAt = momentOf(frame);
    const hasCaughtUp = this.#isCatchingUp && frame.busy === undefined;
    if (hasCaughtUp) this.#isCatchingUp = false;
    const isTakenUpMidway =
      before.mode === "watching"
        ? before.position < before.length
        : hasCaughtUp && frame.position < frame.length;
    if (isTakenUpMidway) this.#id = `${randomSeed()}`;
    if (isUnderWay(this.#app.engine)) this.#withdrawOffer?.();
    if (frame.phase === "won" && isMilestone(frame) && !frame.piloted) this.#settleOtherTries();
    if (isOver(frame) && isMilestone(frame)) this.#app.shelves.games.discard(this.#id);
    else if (isMilestone(frame) || (frame.paused && !before.paused)) this.#keep();
  }

  /** The tries that were given up at a maze which has now been solved stay under Saved, but are not offered. */
  #settleOtherTries() {
    const { engine, shelves, store } = this.#app;
    if (!engine.stage.turns) return;
    this.#solvedIn = engine.frame.game;
    /** @param {SavedGame} saved earlier releases gave no fingerprint */
    const isOnThisMaze = ({ fingerprint, choices, label }) =>
      fingerprint === engine.stage.fingerprint ||
      (choices?.map.text === store.state.choices.map.text && label.includes("turn by turn"));
    const tries = shelves.games.readAll().filter(isOnThisMaze);
    shelves.games.change(tries.map(({ id, ...saved }) => [id, { ...saved, isSolvedSince: true }]));
  }

  /** @param {string} id */
  delete(id) {
    if (id === this.#id) this.#unwantedAt = momentOf(this.#app.engine.frame);
    this.#app.trash.delete("game", id);
  }

  offerLatest() {
    const { screen, choices, link } = this.#app.store.state;
    const latest = this.newestFirst().find(({ isSolvedSince }) => !isSolvedSince);
    const firstTry = this.firstTryOf(choices.map.daily?.date ?? "");
    if (screen) return;
    // Play would begin a practice game in its place. A friend's run or a race was asked for, and stays.
    if (firstTry && !link && !choices.rival) this.resume(firstTry);
    else if (latest) this.#offer(latest);
  }

  /** @param {Saved} saved */
  #offer(saved) {
    const { notices, isEmbedded } = this.#app;
    if (isEmbedded) return;
    this.#withdrawOffer = notices.toast(
      `You left a game unfinished at ${counted(saved.score, "point")}.`,
      button("Resume", () => this.resume(saved), "primary"),
      button("Later", () => notices.toast("It is kept under Saved.")),
      button("Discard", () => {
        this.delete(saved.id);
        notices.toast("It is deleted. Saved can bring it back.");
      }),
    );
    setTimeout(this.#withdrawOffer, OFFER_MS);
  }

  /** @param {Saved} saved */
  async resume({ id, replay, choices }) {
    const { loader, engine, shelves } = this.#app;
    this.#isResuming = true;
    const isOpen = await loader.openReplay(toBytes(replay), "The unfinished game", {
      to: "resume",
      choices,
    });
    this.#isResuming = false;
    const saved = shelves.games.read(id);
    if (!isOpen || saved?.replay !== replay) return;
    this.#isCatchingUp = true;
    // It moves to an id that is this tab's alone, as another tab may be playing it too.
    const hasMoved = shelves.games.change([[this.#id, saved]]) === 0;
    shelves.games.discard(hasMoved ? id : this.#id);
    if (!hasMoved) this.#id = id;
    engine.refresh();
  }
}
