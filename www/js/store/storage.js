// What the browser keeps for us. Each value is JSON with a version. One that cannot be read is
// never overwritten. One that finds no room waits in memory, and is stored once there is some.

const VERSION = 2;
const PREFIX = "wakka.";
export const ASIDE = "aside.";
/** What is under these keys gives up its room to anything else. */
export const DELETED = "deleted.";

/**
 * @typedef {object} Waiting
 * @property {string} text
 * @property {string | null | undefined} over what the storage had under its key
 * @property {boolean} isOverUnreadable then that must be set aside first
 */

/** Texts, by key. */
export class Keeper {
  /** @type {Map<string, Waiting>} */
  #waiting = new Map();
  /** @type {Set<[string, () => void]>} */
  #listeners = new Set();
  #onRoom;
  #isForThisVisit;
  #isFull = false;

  /**
   * @param {(isFull: boolean) => void} onRoom called when something begins to wait, and when nothing does any more
   * @param {boolean} isForThisVisit then it neither reads nor writes the browser's storage, and that is no fault
   */
  constructor(onRoom, isForThisVisit) {
    this.#onRoom = onRoom;
    this.#isForThisVisit = isForThisVisit;
    addEventListener("storage", ({ key }) => {
      // Two full tabs would pass the deleted values to and fro for ever.
      if (!key?.startsWith(PREFIX + DELETED)) this.storeWaiting();
      if (key?.startsWith(PREFIX)) this.tell([key.slice(PREFIX.length)]);
    });
    for (const type of ["focus", "pagehide"]) addEventListener(type, () => this.storeWaiting());
  }

  /**
   * Even naming `localStorage` throws where it is blocked.
   * @template Result
   * @param {(storage: Storage) => Result} use
   */
  #withStorage(use) {
    try {
      return this.#isForThisVisit ? undefined : use(localStorage);
    } catch {
      return undefined;
    }
  }

  /**
   * Calls `listener` when a key with this start changes, in this tab or another.
   * @param {string} start
   * @param {() => void} listener
   * @param {AbortSignal} [signal] ends it
   */
  watch(start, listener, signal) {
    const watcher = /** @type {[string, () => void]} */ ([start, listener]);
    this.#listeners.add(watcher);
    signal?.addEventListener("abort", () => this.#listeners.delete(watcher));
  }

  /** @param {string} key */
  isUnsaved = (key) => this.#waiting.has(key) && !this.#isForThisVisit;

  /** @param {string[]} keys have changed */
  tell(keys) {
    for (const [start, listener] of this.#listeners)
      if (keys.some((key) => key.startsWith(start))) listener();
  }

  /** @param {string} key */
  #stored = (key) => this.#withStorage((storage) => storage.getItem(PREFIX + key));

  /** @param {string} key */
  read = (key) => this.#waiting.get(key)?.text ?? this.#stored(key);

  /** @param {string} start */
  keys(start) {
    const stored = this.#withStorage(Object.keys)?.filter((key) => key.startsWith(PREFIX)) ?? [];
    const keys = new Set([...stored.map((key) => key.slice(PREFIX.length)), ...this.#waiting.keys()]);
    return [...keys].filter((key) => key.startsWith(start));
  }

  /**
   * It waits until `storeWaiting`.
   * @param {string} key
   * @param {string} text
   * @param {boolean} isOverUnreadable what is there now must be set aside
   */
  write(key, text, isOverUnreadable) {
    this.#waiting.set(key, {
      text,
      over: this.#stored(key),
      isOverUnreadable: isOverUnreadable || Boolean(this.#waiting.get(key)?.isOverUnreadable),
    });
  }

  /** @param {string} key */
  discard(key) {
    if (!this.#waiting.get(key)?.isOverUnreadable)
      this.#withStorage((storage) => storage.removeItem(PREFIX + key));
    this.#waiting.delete(key);
  }

  /** @param {string} key stays waiting if there is no room, or another tab has written there since */
  #store(key) {
    const waiting = this.#waiting.get(key);
    if (!waiting || waiting.over !== this.#stored(key)) return;
    this.#withStorage((storage) => {
      if (waiting.isOverUnreadable && waiting.over)
        storage.setItem(`${PREFIX}${ASIDE}${key}.${Date.now()}`, waiting.over);
      waiting.isOverUnreadable = false;
      storage.setItem(PREFIX + key, waiting.text);
      this.#waiting.delete(key);
    });
  }

  /**
   * Stores all that there is room for, and tells of it.
   * @param {string[]} changed keys to tell of in any case
   */
  storeWaiting(changed = []) {
    const before = [...this.#waiting.keys()];
    const wanted = () => [...this.#waiting.keys()].filter((key) => !key.startsWith(DELETED));
    for (const key of wanted()) this.#store(key);
    if (wanted().length) {
      for (const key of this.keys(DELETED)) {
        const text = this.read(key) ?? "";
        this.discard(key);
        this.write(key, text, false);
      }
      for (const key of wanted()) this.#store(key);
    }
    // Their keys begin with their times, so the latest are first in line.
    const deleted = [...this.#waiting.keys()].filter((key) => key.startsWith(DELETED));
    for (const key of deleted.sort().reverse()) this.#store(key);
    const isFull = wanted().length > 0 && !this.#isForThisVisit;
    if (isFull !== this.#isFull) this.#onRoom(isFull);
    this.#isFull = isFull;
    this.tell([...changed, ...before.filter((key) => !this.#waiting.has(key))]);
  }
}

/**
 * A kind of stored value, under keys with one start.
 * @template {object} Value
 */
export class Shelf {
  #keeper;
  #model;
  #upgrade;

  /**
   * @param {Keeper} keeper
   * @param {string} start
   * @param {Value} model a value is sound when each field has the type that it has here
   * @param {(data: never) => object} [upgrade] from version 1, where that differs
   */
  constructor(keeper, start, model, upgrade = (data) => data) {
    this.start = start;
    this.#keeper = keeper;
    this.#model = model;
    this.#upgrade = upgrade;
  }

  /** @returns {Value | undefined} */
  read(name = "") {
    try {
      const stored = JSON.parse(this.#keeper.read(this.start + name) ?? "");
      const data = stored.version === 1 ? this.#upgrade(/** @type {never} */ (stored.data)) : stored.data;
      const isSound = Object.entries(this.#model).every(
        ([field, example]) => typeof data[field] === typeof example && data[field] !== null,
      );
      return [1, VERSION].includes(stored.version) && isSound ? data : undefined;
    } catch {
      return undefined;
    }
  }

  /** The rest of each key, after the shelf's start. */
  ids = (start = "") => this.#keeper.keys(this.start + start).map((key) => key.slice(this.start.length));

  readAll(start = "") {
    return this.ids(start).flatMap((id) => {
      const value = this.read(id);
      return value ? [{ ...value, id }] : [];
    });
  }

  /**
   * Writes and discards many, and tells of the change once. Gives the number that found no room.
   * @param {[id: string, data: Value | undefined][]} changes
   */
  change(changes) {
    for (const [id, data] of changes) {
      const key = this.start + id;
      const isOverUnreadable = Boolean(data && this.#keeper.read(key) && !this.read(id));
      if (data) this.#keeper.write(key, JSON.stringify({ version: VERSION, data }), isOverUnreadable);
      else this.#keeper.discard(key);
    }
    this.#keeper.storeWaiting([this.start]);
    return changes.filter(([id]) => this.isUnsaved(id)).length;
  }

  /** @type {(data: Value, id?: string) => void} */
  write = (data, id = "") => void this.change([[id, data]]);

  /** @param {string} id */
  discard = (id) => void this.change([[id, undefined]]);

  /** @param {string} id whether it lasts only for this visit */
  isUnsaved = (id) => this.#keeper.isUnsaved(this.start + id);

  /** @type {(listener: () => void, signal?: AbortSignal) => void} */
  watch = (listener, signal) => this.#keeper.watch(this.start, listener, signal);
}
