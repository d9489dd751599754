// Each kind of thing that is stored. docs/contributors/storage.md lists them.

/** @import { Choices, Preferences } from "../types.js" */
/** @import { KeptMaze } from "./library.js" */
/** @import { RecordStore } from "./record-store.js" */
/** @import { Score } from "./scores.js" */
/** @import { Merge } from "./shelf.js" */
import { freeName, nameOf, newId } from "./names.js";
import { DELETED } from "./record-store.js";
import { Shelf } from "./shelf.js";

/** @type {Preferences} */
export const USUAL_PREFERENCES = { muted: false, volume: 60, pad: false, gameSpeed: 0, keys: {} };

export const SCORE_MODEL = {
  score: 0,
  level: 0,
  steps: 0,
  practice: false,
  title: "",
  date: "",
  replay: "",
  /** The name of the map's file, unless it is bundled. */
  file: "",
  /** In a few words. Empty until the replay of a version 1 entry has been looked at. */
  rules: "",
  turns: false,
  won: false,
};

/**
 * @typedef {object} SavedGame
 * @property {number} score
 * @property {number} time
 * @property {string} replay
 * @property {string} label its maze and rules, in words
 * @property {boolean} [practice]
 * @property {Choices} [choices]
 * @property {number} [fingerprint] of its maze, if it is turn-based
 * @property {boolean} [isSolvedSince] then it is no longer offered
 */

/**
 * @typedef {object} DayRecord a daily challenge, and the first try at it
 * @property {number} score
 * @property {number} steps 0 until it has been tried
 * @property {boolean} isOver
 * @property {boolean} isLate it was tried on a later day, which adds to no streak
 * @property {number[]} medals the three scores, once they are known
 */

/** @typedef {{ name: string, side: "player" | "ghosts", code: string, time: number }} KeptBot */

/**
 * @typedef {object} DeletedThing
 * @property {"maze" | "bot" | "config" | "game"} kind
 * @property {string} name
 * @property {number} time at which it was deleted
 * @property {string} formerId
 * @property {object} value as its shelf had it
 */

/** @type {<Value extends object>(shelf: Shelf<Value>, id: string, theirs: Value) => void} */
const takeTheirs = (shelf, id, theirs) => shelf.write(theirs, id);

const keepOwn = () => {};

/**
 * Keeps theirs under an id of its own, unless its content is here already.
 * @template {object} Value
 * @param {(value: Value) => unknown} contentOf
 * @param {(value: Value) => string} [nameOf] for things that are told apart by name
 * @returns {Merge<Value>}
 */
const keepBoth = (contentOf, nameOf) => (shelf, _id, theirs) => {
  const all = shelf.readAll();
  if (all.some((value) => contentOf(value) === contentOf(theirs))) return;
  shelf.write(nameOf ? { ...theirs, name: freeName(nameOf(theirs), all.map(nameOf)) } : theirs, newId());
};

/** @type {Merge<Preferences>} a copy that started afresh has the usual values, which nobody chose */
function takeWhatWasChosen(shelf, id, theirs, own) {
  const usual = new Map(Object.entries(USUAL_PREFERENCES));
  const chosen = Object.entries(theirs).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(usual.get(name)),
  );
  shelf.write({ ...own, ...Object.fromEntries(chosen) }, id);
}

export class Shelves {
  /** @param {RecordStore} records */
  constructor(records) {
    this.records = records;
    this.preferences = new Shelf(records, "preferences", USUAL_PREFERENCES, takeWhatWasChosen);
    this.choices = new Shelf(
      records,
      "choices",
      /** @type {Choices} */ ({ map: {}, config: {} }),
      takeTheirs,
    );
    /** @type {Shelf<KeptMaze>} */
    this.mazes = new Shelf(
      records,
      "maze.",
      /** @type {KeptMaze} */ ({ name: "", text: "", time: 0, isShared: false }),
      keepBoth((/** @type {KeptMaze} */ { text }) => text, nameOf),
    );
    /** @type {Shelf<KeptBot>} */
    this.bots = new Shelf(
      records,
      "bot.",
      /** @type {KeptBot} */ ({ name: "", side: "player", code: "", time: 0 }),
      keepBoth(
        ({ code }) => code,
        ({ name }) => name,
      ),
    );
    /** The entry of My mazes that the workshop opens on, and which of its mazes. */
    this.lastEdited = new Shelf(
      records,
      "last-edited",
      /** @type {{ id: string, index?: number }} */ ({ id: "" }),
      takeTheirs,
    );
    /** Each has its name as its id. */
    this.configs = new Shelf(
      records,
      "file.config.",
      { name: "", text: "", time: 0 },
      (_shelf, _id, { name, text, time }) => this.keepConfig(name, text, time),
    );
    /** @type {Shelf<SavedGame>} */
    this.games = new Shelf(
      records,
      "resume.",
      /** @type {SavedGame} */ ({ score: 0, time: 0, replay: "", label: "" }),
      keepBoth(({ replay }) => replay),
    );
    this.deleted = new Shelf(
      records,
      DELETED,
      /** @type {DeletedThing} */ ({ kind: "maze", name: "", time: 0, formerId: "", value: {} }),
      keepOwn,
    );
    /** Stars, under the title that the maze last had. Earlier releases gave no fingerprint. */
    this.journey = new Shelf(
      records,
      "journey.",
      /** @type {{ stars: boolean[], fingerprint?: number }} */ ({ stars: [false] }),
      (shelf, id, theirs, own) =>
        shelf.write(
          { ...own, stars: own.stars.map((isHad, star) => isHad || theirs.stars[star] === true) },
          id,
        ),
    );
    /** Daily challenges, under their dates. The try that was here first stays the first try. */
    this.days = new Shelf(
      records,
      "daily.",
      /** @type {DayRecord} */ ({ score: 0, steps: 0, isOver: false, isLate: false, medals: [0] }),
      (shelf, id, theirs, own) => own.steps || shelf.write(theirs, id),
    );
    /** @type {Shelf<Score>} a key each, so tabs cannot overwrite each other's */
    this.scores = new Shelf(records, "score.", /** @type {Score} */ (SCORE_MODEL), keepOwn);
    /** What an earlier release stored and this one cannot read, with the key that it had. */
    this.unreadable = new Shelf(
      records,
      "unreadable.",
      { key: "", text: "" },
      keepBoth(({ text }) => text),
    );
    /** The values in `localStorage` that have been copied and are still there, under their keys. */
    this.copied = new Shelf(records, "copied.", { text: "" }, takeTheirs);
  }

  /** @type {(key: string) => { shelf: Shelf<object>, id: string } | undefined} */
  placeOf = (key) => {
    const shelf = Object.values(this).find((shelf) => shelf instanceof Shelf && key.startsWith(shelf.start));
    return shelf && { shelf, id: key.slice(shelf.start.length) };
  };

  /**
   * The name under which this config is kept, or would be. It takes no other's place.
   * @param {string} wanted
   * @param {string} text
   */
  nameForConfig(wanted, text) {
    const all = this.configs.readAll();
    const same = all.filter((config) => config.text === text).map(({ name }) => name);
    const others = all.map(({ name }) => name).filter((name) => !same.includes(name));
    return freeName(wanted, others);
  }

  /**
   * @param {string} wanted
   * @param {string} text
   */
  keepConfig(wanted, text, time = Date.now()) {
    const name = this.nameForConfig(wanted, text);
    this.configs.write({ name, text, time }, name);
  }
}
