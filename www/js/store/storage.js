// What the browser keeps for us. Each value is JSON with a version. One that cannot be read is
// never overwritten, and where nothing can be stored it is kept in memory for this visit.

const VERSION = 2;
const PREFIX = "wakka.";
export const ASIDE = "aside.";

/** Texts, by key. */
export class Keeper {
  /** @type {Map<string, string>} */
  #unsaved = new Map();
  /** @type {Set<string>} keys whose unreadable value found no room to be set aside */
  #guarded = new Set();
  /** @type {Set<[string, () => void]>} */
  #listeners = new Set();
  #onFull;
  #isForThisVisit;

  /**
   * @param {() => void} onFull called the first time that something cannot be stored
   * @param {boolean} isForThisVisit then it neither reads nor writes the browser's storage, and that is no fault
   */
  constructor(onFull, isForThisVisit) {
    this.#onFull = isForThisVisit ? () => {} : onFull;
    this.#isForThisVisit = isForThisVisit;
    addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && this.tell(key.slice(PREFIX.length)));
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
  isUnsaved = (key) => this.#unsaved.has(key) && !this.#isForThisVisit;

  /** @param {string} key has changed */
  tell(key) {
    for (const [start, listener] of this.#listeners) if (key.startsWith(start)) listener();
  }

  /** @param {string} key */
  read = (key) => this.#unsaved.get(key) ?? this.#withStorage((storage) => storage.getItem(PREFIX + key));

  /** @param {string} start */
  keys(start) {
    const stored = this.#withStorage(Object.keys)?.filter((key) => key.startsWith(PREFIX)) ?? [];
    const keys = new Set([...stored.map((key) => key.slice(PREFIX.length)), ...this.#unsaved.keys()]);
    return [...keys].filter((key) => key.startsWith(start));
  }

  /**
   * Tells whether it will outlast this visit.
   * @param {string} key
   * @param {string} text
   * @param {string | null | undefined} unreadable what is there now, if that must be set aside
   */
  write(key, text, unreadable) {
    const isStored = this.#withStorage((storage) => {
      if (this.#guarded.has(key)) return false;
      if (unreadable) storage.setItem(`${PREFIX}${ASIDE}${key}.${Date.now()}`, unreadable);
      storage.setItem(PREFIX + key, text);
      return true;
    });
    if (isStored) {
      this.#unsaved.delete(key);
      return true;
    }
    if (unreadable) this.#guarded.add(key);
    if (!this.#unsaved.size) this.#onFull();
    this.#unsaved.set(key, text);
    return false;
  }

  /** @param {string} key */
  discard(key) {
    this.#unsaved.delete(key);
    if (!this.#guarded.has(key)) this.#withStorage((storage) => storage.removeItem(PREFIX + key));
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
    let unstored = 0;
    for (const [id, data] of changes) {
      const key = this.start + id;
      if (data) {
        const there = this.#keeper.read(key);
        const unreadable = there && !this.read(id) ? there : null;
        if (!this.#keeper.write(key, JSON.stringify({ version: VERSION, data }), unreadable)) unstored++;
      } else {
        this.#keeper.discard(key);
      }
    }
    this.#keeper.tell(this.start);
    return unstored;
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
