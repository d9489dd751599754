// Every stored record, by its key. All are held in memory, so reading never waits.
//
// The changes of one task are a *batch*, which the database takes whole or not at all. A batch that
// finds no room stays in memory, and is tried again whenever there may be more.

/** @import { Database, Stored } from "./database.js" */
import { newId } from "./names.js";

/** Records under these keys give up their room to anything else. */
export const DELETED = "deleted.";

/**
 * @typedef {object} Batch
 * @property {Map<string, object | undefined>} changes
 * @property {boolean} isDue it is to be tried
 * @property {boolean} hasFailed
 */

/**
 * @typedef {object} Watchers what the store tells of, besides changes
 * @property {(keys: string[]) => void} onStored other tabs should hear of it
 * @property {(theirs: Stored) => void} onDisplaced another tab's change was overwritten before it was seen here
 * @property {() => void} onWaiting what is not stored yet has changed
 */

export class RecordStore {
  /** The first part of each revision that this tab writes. */
  tab = newId();
  /** @type {Partial<Watchers>} */
  watchers = {};
  #database;
  #isForThisVisit;
  /** @type {Map<string, object>} */
  #values = new Map();
  /** @type {Map<string, string | undefined>} as the database last had them */
  #revisions = new Map();
  #commits = 0;
  /** @type {Batch[]} those that are not stored yet, the oldest first */
  #batches = [];
  /** @type {Batch | undefined} */
  #gathering;
  /** @type {Promise<void> | undefined} */
  #storing;
  /** @type {Set<string>} deleted things that have given up their room */
  #inMemoryOnly = new Set();
  /** @type {Set<[string, () => void]>} */
  #listeners = new Set();
  /** @type {string[] | undefined} the changes within `together` */
  #untold;

  /**
   * @param {Database | undefined} database without one, every change waits
   * @param {Stored[]} stored
   * @param {boolean} isForThisVisit then nothing is meant to be stored, and that is no fault
   */
  constructor(database, stored, isForThisVisit = false) {
    this.#database = database;
    this.#isForThisVisit = isForThisVisit;
    for (const record of stored) this.#hold(record);
  }

  /** @param {Stored} record */
  #hold({ key, revision, value }) {
    this.#revisions.set(key, revision);
    if (value) this.#values.set(key, value);
    else this.#values.delete(key);
  }

  get bytes() {
    return this.#database?.bytes ?? 0;
  }

  /** @param {string} key */
  read = (key) => this.#values.get(key);

  /** @param {string} key */
  revisionOf = (key) => this.#revisions.get(key);

  /** @param {string} start */
  keys = (start) => [...this.#values.keys()].filter((key) => key.startsWith(start));

  /** @param {string} key whether it has found no room, and so lasts only for this visit */
  isUnsaved = (key) =>
    this.#inMemoryOnly.has(key) ||
    this.#batches.some(({ changes, hasFailed }) => hasFailed && changes.has(key));

  hasUnsaved = () => this.#batches.some(({ hasFailed }) => hasFailed);

  /** @returns {Stored[]} the changes that are not stored yet, each with the revision that it replaces */
  waiting() {
    const changes = new Map(this.#batches.flatMap(({ changes }) => [...changes]));
    return Array.from(changes, ([key, value]) => ({ key, value, revision: this.#revisions.get(key) }));
  }

  /** Settles once each change so far has been stored, or has failed. */
  settled = async () => this.#storing;

  /**
   * Calls `listener` when a record under this start changes in any tab, or finds room or none.
   * @param {string} start
   * @param {() => void} listener
   * @param {AbortSignal} [signal] ends it
   */
  watch(start, listener, signal) {
    const watcher = /** @type {[string, () => void]} */ ([start, listener]);
    this.#listeners.add(watcher);
    signal?.addEventListener("abort", () => this.#listeners.delete(watcher));
  }

  /** @param {string[]} keys */
  #tell(keys) {
    if (this.#untold) for (const key of keys) this.#untold.push(key);
    else
      for (const [start, listener] of this.#listeners)
        if (keys.some((key) => key.startsWith(start))) listener();
  }

  /**
   * Makes many changes, and tells the listeners once.
   * @template Result
   * @param {() => Result} change
   */
  together(change) {
    if (this.#untold) return change();
    const untold = /** @type {string[]} */ ([]);
    this.#untold = untold;
    try {
      return change();
    } finally {
      this.#untold = undefined;
      this.#tell(untold);
    }
  }

  /** @param {[key: string, value: object | undefined][]} changes without a value, a record is discarded */
  change(changes) {
    for (const [key, value] of changes) {
      if (value) this.#values.set(key, value);
      else if (!this.#values.delete(key)) continue;
      if (this.#isForThisVisit) continue;
      if (!this.#gathering) {
        this.#gathering = { changes: new Map(), isDue: true, hasFailed: false };
        this.#batches.push(this.#gathering);
      }
      this.#gathering.changes.set(key, value);
    }
    this.#startStoring();
    this.watchers.onWaiting?.();
    this.#tell(changes.map(([key]) => key));
  }

  /** There may be room now. */
  retry() {
    for (const batch of this.#batches) batch.isDue = true;
    this.#startStoring();
  }

  #startStoring() {
    this.#storing ??= Promise.resolve().then(async () => {
      for (let batch = this.#nextBatch(); batch; batch = this.#nextBatch()) await this.#store(batch);
      this.#storing = undefined;
    });
  }

  /** The first that is due, with those that failed before it on any of its keys. */
  #nextBatch() {
    this.#gathering = undefined;
    const batch = this.#batches.find(({ isDue }) => isDue);
    if (!batch) return undefined;
    for (const earlier of this.#batches.slice(0, this.#batches.indexOf(batch))) {
      if (![...earlier.changes.keys()].some((key) => batch.changes.has(key))) continue;
      Object.assign(batch, { changes: new Map([...earlier.changes, ...batch.changes]), hasFailed: true });
      this.#batches.splice(this.#batches.indexOf(earlier), 1);
    }
    return batch;
  }

  /** @param {Batch} batch */
  async #store(batch) {
    const [keys, hadFailed] = [[...batch.changes.keys()], batch.hasFailed];
    batch.isDue = false;
    try {
      const displaced = await this.#commit(batch.changes);
      this.#batches.splice(this.#batches.indexOf(batch), 1);
      for (const other of this.#batches) other.isDue = true;
      for (const theirs of displaced) this.watchers.onDisplaced?.(theirs);
    } catch (error) {
      const isFull = /** @type {Error | undefined} */ (error)?.name === "QuotaExceededError";
      batch.isDue ||= isFull && (await this.#makeRoom());
      batch.hasFailed ||= !batch.isDue;
    }
    this.watchers.onWaiting?.();
    if (hadFailed !== (batch.hasFailed && this.#batches.includes(batch))) this.#tell(keys);
  }

  /** @param {Map<string, object | undefined>} changes */
  async #commit(changes) {
    if (!this.#database) throw new Error("the storage is blocked");
    const revision = `${this.tab}.${this.#commits++}`;
    const writes = Array.from(changes, ([key, value]) => ({
      key,
      value: this.#inMemoryOnly.has(key) ? undefined : value,
      revision: this.#revisions.get(key),
    }));
    const displaced = await this.#database.commit(writes, revision);
    for (const { key, value } of writes) this.#revisions.set(key, value && revision);
    this.watchers.onStored?.([...changes.keys()]);
    return displaced;
  }

  /** Moves what has been deleted into memory, and tells whether there was any. */
  async #makeRoom() {
    const keys = this.keys(DELETED).filter((key) => !this.#inMemoryOnly.has(key));
    if (!keys.length) return false;
    for (const key of keys) this.#inMemoryOnly.add(key);
    await this.#commit(new Map(keys.map((key) => [key, undefined]))).catch(() => {});
    this.#tell(keys);
    return true;
  }

  /**
   * Takes in what another tab has stored. A record that this tab is changing too stays as it is here.
   * @param {string[]} keys
   */
  async catchUp(keys) {
    const stored = (await this.#database?.read(keys)) ?? [];
    const isOwn = (/** @type {string} */ key) =>
      this.#inMemoryOnly.has(key) || this.#batches.some(({ changes }) => changes.has(key));
    for (const record of stored) if (!isOwn(record.key)) this.#hold(record);
    this.#tell(keys);
  }

  /** @param {string[]} keys tells whether the database, read afresh, has these records as they are here */
  async readBack(keys) {
    await this.settled();
    const expected = keys.map((key) => JSON.stringify(this.read(key)));
    const stored = await this.#database?.read(keys);
    return Boolean(stored?.every(({ value }, index) => JSON.stringify(value) === expected[index]));
  }
}
