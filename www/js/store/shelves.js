// Each kind of thing that is stored, and how version 1 of it is read. docs/contributors/storage.md lists them.

/** @import { Notices } from "../notices.js" */
/** @import { Choices, Preferences } from "../types.js" */
/** @import { KeptMaze } from "./library.js" */
/** @import { Score } from "./scores.js" */
import { keyName } from "../input/bindings.js";
import { tables } from "../tables.js";
import { freeName } from "./names.js";
import { DELETED, Keeper, Shelf } from "./storage.js";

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

/**
 * Version 1 kept, for each rebound key, the key that it stood for.
 * @param {{ keys: Record<string, string> }} data
 */
function upgradePreferences(data) {
  const keys = Object.entries(data.keys).flatMap(([code, usual]) => {
    const action = tables().keys.find((key) => key.code === usual && key.in_realtime)?.command;
    return action ? [[code, { action, name: keyName(code) }]] : [];
  });
  return { ...data, gameSpeed: 0, keys: Object.fromEntries(keys) };
}

/** @type {(fields: object) => (data: object) => object} */
const adding = (fields) => (data) => ({ ...fields, ...data });

const FULL = "This browser's storage is blocked or full, so scores and mazes last only for this visit.";
const ROOM_AGAIN = "There is room again, and all that was waiting is saved.";

export class Shelves {
  /**
   * @param {Notices} notices
   * @param {boolean} isForThisVisit
   */
  constructor(notices, isForThisVisit) {
    const keeper = new Keeper((isFull) => notices.toast(isFull ? FULL : ROOM_AGAIN), isForThisVisit);
    this.keeper = keeper;
    this.preferences = new Shelf(keeper, "preferences", USUAL_PREFERENCES, upgradePreferences);
    this.choices = new Shelf(keeper, "choices", /** @type {Choices} */ ({ map: {}, config: {} }));
    this.mazes = new Shelf(
      keeper,
      "maze.",
      /** @type {KeptMaze} */ ({ name: "", text: "", time: 0, isShared: false }),
    );
    this.bots = new Shelf(
      keeper,
      "bot.",
      /** @type {KeptBot} */ ({ name: "", side: "player", code: "", time: 0 }),
    );
    /** The entry of those that the workshop opens on, and which of its mazes. */
    this.lastEdited = new Shelf(
      keeper,
      "last-edited",
      /** @type {{ id: string, index?: number }} */ ({ id: "" }),
    );
    /** Only earlier releases write this, and maps among the files. The library takes them in. */
    this.draft = new Shelf(keeper, "draft", { text: "" });
    /** By kind and name. */
    this.files = new Shelf(keeper, "file.", { kind: "", name: "", text: "", time: 0 });
    /** @type {Shelf<SavedGame>} */
    this.games = new Shelf(
      keeper,
      "resume.",
      { score: 0, time: 0, replay: "", label: "" },
      adding({ label: "" }),
    );
    this.deleted = new Shelf(
      keeper,
      DELETED,
      /** @type {DeletedThing} */ ({ kind: "maze", name: "", time: 0, formerId: "", value: {} }),
    );
    /** By the title that the maze last had. Earlier releases gave no fingerprint. */
    this.journey = new Shelf(
      keeper,
      "journey.",
      /** @type {{ stars: boolean[], fingerprint?: number }} */ ({ stars: [false] }),
    );
    /** By date. */
    this.days = new Shelf(
      keeper,
      "daily.",
      /** @type {DayRecord} */ ({ score: 0, steps: 0, isOver: false, isLate: false, medals: [0] }),
    );
    /** @type {Shelf<Score>} a key each, so tabs cannot overwrite each other's */
    this.scores = new Shelf(
      keeper,
      "score.",
      SCORE_MODEL,
      adding({ file: "", rules: "", turns: false, won: false }),
    );

    // Firefox puts the question to the visitor, so it waits until there is something worth keeping.
    let hasAsked = isForThisVisit;
    const askToPersist = () => {
      if (!hasAsked) navigator.storage?.persist?.().catch(() => {});
      hasAsked = true;
    };
    for (const shelf of [this.scores, this.mazes, this.bots, this.files, this.journey])
      shelf.watch(askToPersist);
  }

  /**
   * The name under which this config is kept, or would be. It takes no other's place.
   * @param {string} wanted
   * @param {string} text
   */
  nameForConfig(wanted, text) {
    const all = this.files.readAll("config.");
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
    this.files.write({ kind: "config", name, text, time }, `config.${name}`);
  }
}
