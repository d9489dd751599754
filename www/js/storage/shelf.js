// One kind of stored record, under keys with one start.

/** @import { RecordStore } from "./record-store.js" */

/**
 * How a value from elsewhere is taken in beside one that has its id: from an earlier release, from
 * another tab or from an export. It must lose neither.
 * @template {object} Value
 * @typedef {(shelf: Shelf<Value>, id: string, theirs: Value, own: Value) => void} Merge
 */

/** @template {object} Value */
export class Shelf {
  #records;
  #model;
  #merge;

  /**
   * @param {RecordStore} records
   * @param {string} start
   * @param {Value} model a value is sound when each field has the type that it has here
   * @param {Merge<Value>} merge
   */
  constructor(records, start, model, merge) {
    this.start = start;
    this.#records = records;
    this.#model = Object.entries(model);
    this.#merge = merge;
  }

  /**
   * @param {unknown} value
   * @returns {value is Value}
   */
  isSound = (value) =>
    this.#model.every(([field, example]) => {
      const given = Object(value)[field];
      return (
        typeof given === typeof example && given !== null && Array.isArray(given) === Array.isArray(example)
      );
    });

  read(id = "") {
    const value = this.#records.read(this.start + id);
    return this.isSound(value) ? value : undefined;
  }

  /** The rest of each key, after the shelf's start. */
  ids = (start = "") => this.#records.keys(this.start + start).map((key) => key.slice(this.start.length));

  readAll(start = "") {
    return this.ids(start).flatMap((id) => {
      const value = this.read(id);
      return value ? [{ ...value, id }] : [];
    });
  }

  /** @param {[id: string, value: Value | undefined][]} changes */
  change(changes) {
    this.#records.change(changes.map(([id, value]) => [this.start + id, value]));
  }

  /** @type {(value: Value, id?: string) => void} */
  write = (value, id = "") => this.change([[id, value]]);

  /** @param {string} id */
  discard = (id) => this.change([[id, undefined]]);

  /** @type {(theirs: Value, id: string) => void} */
  takeIn = (theirs, id) => {
    const own = this.read(id);
    if (!own) this.write(theirs, id);
    else if (JSON.stringify(own) !== JSON.stringify(theirs)) this.#merge(this, id, theirs, own);
  };

  /** @param {string} id whether it lasts only for this visit. That is known once the shelf has `settled` */
  isUnsaved = (id) => this.#records.isUnsaved(this.start + id);

  settled = () => this.#records.settled();

  /** @type {(listener: () => void, signal?: AbortSignal) => void} */
  watch = (listener, signal) => this.#records.watch(this.start, listener, signal);
}
