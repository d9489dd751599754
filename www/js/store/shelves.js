// Each kind of thing that is stored, and how version 1 of it is read. docs/replays.md lists them.

/** @import { Notices } from "../notices.js" */
/** @import { Choices, FileKind, Preferences } from "../types.js" */
import { keyName } from "../input/bindings.js";
import { tables } from "../tables.js";
import { Keeper, Shelf } from "./storage.js";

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
 * @property {Choices} [choices]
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

export class Shelves {
  /** @param {Notices} notices */
  constructor(notices) {
    const full = "This browser's storage is blocked or full, so scores and drafts last only for this visit.";
    const keeper = new Keeper(() => notices.toast(full));
    this.keeper = keeper;
    this.preferences = new Shelf(keeper, "preferences", USUAL_PREFERENCES, upgradePreferences);
    this.choices = new Shelf(keeper, "choices", /** @type {Choices} */ ({ map: {}, config: {} }));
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
    /** Each entry has a key of its own, so two tabs cannot overwrite each other's. */
    this.scores = new Shelf(
      keeper,
      "score.",
      SCORE_MODEL,
      adding({ file: "", rules: "", turns: false, won: false }),
    );

    // Firefox puts the question to the visitor, so it waits until there is something worth keeping.
    let hasAsked = false;
    const askToPersist = () => {
      if (!hasAsked) navigator.storage?.persist?.().catch(() => {});
      hasAsked = true;
    };
    for (const shelf of [this.scores, this.draft, this.files]) shelf.watch(askToPersist);
  }

  /**
   * Takes the place of any file of that kind and name.
   * @param {FileKind} kind
   * @param {string} name
   * @param {string} text
   */
  keepFile(kind, name, text) {
    this.files.write({ kind, name, text, time: Date.now() }, `${kind}.${name}`);
  }

  /**
   * Keeps something that a person made here, under a name that takes no other's place. Gives the name.
   * @param {FileKind} kind
   * @param {string} stem
   * @param {string} text
   */
  keepUnderNewName(kind, stem, text) {
    for (let number = 1; ; number++) {
      const name = number === 1 ? stem : `${stem} ${number}`;
      if ((this.files.read(`${kind}.${name}`)?.text ?? text) !== text) continue;
      this.keepFile(kind, name, text);
      return name;
    }
  }
}
