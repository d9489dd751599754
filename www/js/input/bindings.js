// Which key does what, and what every text calls it.
//
// The four keys that steer like arrows count by their position, so that they form a cross on any
// layout. Any other letter counts by what is printed on it. Where that is no Latin letter, as on a
// Russian keyboard, its position counts again. A rebound key counts by position and comes first,
// and in real time the key that it has displaced does nothing.

/** @import { Action, Parts } from "../types.js" */
import { tables } from "../tables.js";
import { keyName } from "./key-names.js";

export const CROSS = ["KeyW", "KeyA", "KeyS", "KeyD"];
/** @type {Action[]} */
export const DIRECTIONS = ["up", "left", "down", "right"];
/** @type {Record<string, Action>} */
const PAGE_KEYS = { KeyM: "mute", KeyF: "fullscreen", KeyE: "workshop" };
/** @type {Record<string, string | undefined>} */
const MARKS = { ",": "Comma", ".": "Period" };

/** @typedef {{ code: string, key: string }} Key as a `KeyboardEvent` describes it */

/**
 * The code of the key that prints the same on a US keyboard.
 * @param {Key} key
 */
export function codeByLetter({ code, key }) {
  if (/^[a-z]$/i.test(key)) return `Key${key.toUpperCase()}`;
  const isOtherMark = /^[!-~]$/.test(key) && /^Key|Comma|Period/.test(code);
  return MARKS[key] ?? (isOtherMark ? "" : code);
}

/** @param {"in_turns" | "in_realtime"} game */
function usualKeys(game) {
  const keys = tables().keys.filter((key) => key[game]);
  return new Map([
    ...keys.map(({ code, command }) => /** @type {const} */ ([code, command])),
    ...Object.entries(PAGE_KEYS),
  ]);
}

export class Bindings {
  #parts;
  #inTurns = usualKeys("in_turns");
  #inRealtime = usualKeys("in_realtime");
  /** @type {Map<string, string>} what each position prints, as far as we have learnt */
  #layout = new Map();
  /** Goes up whenever more of the layout is known. */
  layoutRevision = 0;

  /** @param {Parts<"engine" | "store">} parts */
  constructor(parts) {
    this.#parts = parts;
    /** @type {{ keyboard?: { getLayoutMap?(): Promise<Map<string, string>> }, onLine: boolean }} */
    const { keyboard } = navigator;
    const learnAll = async () => {
      for (const [code, key] of (await keyboard?.getLayoutMap?.()) ?? []) this.learn({ code, key });
      parts.engine.wake();
    };
    // A page in a frame may not ask, and learns from the keys that are pressed.
    learnAll().catch(() => {});
  }

  /** @param {Key} key */
  learn({ code, key }) {
    if (key?.length !== 1 || this.#layout.get(code) === key) return;
    this.#layout.set(code, key);
    this.layoutRevision++;
  }

  /** @param {boolean} isTurns */
  #usual(isTurns) {
    return isTurns ? this.#inTurns : this.#inRealtime;
  }

  /**
   * @param {Key} key
   * @returns {Action | undefined}
   */
  actionOf(key, isTurns = this.#parts.engine.stage.turns) {
    const own = this.#parts.store.state.preferences.keys[key.code]?.action;
    const byLetter = codeByLetter(key);
    const code = !isTurns && CROSS.includes(key.code) ? key.code : byLetter;
    const usual = !isTurns && this.#isDisplaced(code) ? undefined : this.#usual(isTurns).get(code);
    // The letters of the turn-based game are part of the exercise, and stay as they are.
    return isTurns && /^Key[UDLRZY]$/.test(byLetter) ? usual : (own ?? usual);
  }

  /** @param {string} code whether it is the usual key of an action that has been given another */
  #isDisplaced(code) {
    const [action, { keys }] = [this.#inRealtime.get(code), this.#parts.store.state.preferences];
    const [first] = [...this.#inRealtime].find(([, other]) => other === action) ?? [];
    return code === first && Object.values(keys).some((bound) => bound?.action === action);
  }

  /** The key that would be pressed by someone who reads a code's name. Of two alike, the one first learnt. */
  #keysByLetter() {
    const keys = [...this.#layout].map(([code, key]) => ({ code, key }));
    return new Map(keys.reverse().map((key) => [codeByLetter(key), key]));
  }

  /**
   * Each key that does it, with a rebound one first.
   * @param {Action} action
   */
  keysOf(action, isTurns = this.#parts.engine.stage.turns) {
    const rebound = this.#parts.store.state.preferences.keys;
    const own = Object.entries(rebound).map(([code, bound]) => ({ code, key: "", name: bound?.name }));
    const byLetter = this.#keysByLetter();
    const usual = [...this.#usual(isTurns).keys()].map((code) => {
      const byPosition = { code, key: "", name: keyName(code) };
      if (isTurns || !CROSS.includes(code)) return { ...byPosition, ...byLetter.get(code) };
      return { ...byPosition, name: this.#layout.get(code)?.toUpperCase() ?? byPosition.name };
    });
    const all = [...own, ...usual.filter(({ code }) => isTurns || !(code in rebound))];
    return all.filter((key) => this.actionOf(key, isTurns) === action);
  }

  /** @type {(action: Action, isTurns?: boolean) => string} */
  nameOf = (action, isTurns) => this.keysOf(action, isTurns)[0]?.name ?? "no key";

  /**
   * Gives a key to an action of the real-time game. If another action was known by that key, it
   * loses it, and is given back.
   * @param {Action} action
   * @param {Key} key
   */
  rebind(action, key) {
    const { store } = this.#parts;
    this.learn(key);
    const other = this.actionOf(key, false);
    const hasLost = other && other !== action && this.keysOf(other, false)[0]?.code === key.code;
    const kept = Object.entries(store.state.preferences.keys).filter(([, bound]) => bound?.action !== action);
    const keys = Object.fromEntries(kept);
    keys[key.code] = { action, name: /^\S$/.test(key.key) ? key.key.toUpperCase() : keyName(key.code) };
    store.prefer({ keys });
    return hasLost ? other : undefined;
  }
}
