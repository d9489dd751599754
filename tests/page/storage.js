// A browser's storage, for tests without a browser.

import { readFileSync } from "node:fs";
import { IDBFactory } from "fake-indexeddb";
import { openDatabase } from "../../www/js/storage/database.js";
import { RecordStore } from "../../www/js/storage/record-store.js";
import { Shelves } from "../../www/js/storage/shelves.js";

export class Browser {
  #factory = new IDBFactory();
  #local;
  /** Is asked before each commit, and can throw. */
  beforeCommit = () => {};

  constructor(fixture) {
    this.#local = new Map(
      fixture && Object.entries(JSON.parse(readFileSync(`tests/browser/${fixture}`, "utf8"))),
    );
  }

  getItem = (key) => this.#local.get(key) ?? null;
  setItem = (key, text) => this.#local.set(key, text);
  removeItem = (key) => this.#local.delete(key);
  keys = () => [...this.#local.keys()];

  /** The shelves of a new page. */
  async open() {
    const database = await openDatabase(this.#factory);
    const commit = database.commit.bind(database);
    database.commit = async (changes, revision) => {
      this.beforeCommit(changes);
      return commit(changes, revision);
    };
    return new Shelves(new RecordStore(database, await database.readAll()));
  }
}

export const noRoom = () => new DOMException("full", "QuotaExceededError");

export const maze = (name, text = name) => ({ name, text, time: 1, isShared: false });

export const namesOn = (shelf) =>
  shelf
    .readAll()
    .map(({ name }) => name)
    .sort();
