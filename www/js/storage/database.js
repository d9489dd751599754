// Stored data, version 3: records and the long texts that they share, in IndexedDB.

import { newId } from "./names.js";
import { SharedTexts } from "./shared-texts.js";

const [NAME, VERSION] = ["wakka", 3];

/**
 * @typedef {object} Row
 * @property {string} key
 * @property {string} revision tells who wrote it last, and which time
 * @property {string} json
 * @property {string[]} texts the ids that `json` refers to
 */

/** @typedef {{ key: string, revision?: string, value?: object }} Stored without a value, there is no such record */

/** @type {<Result>(request: IDBRequest<Result>) => Promise<Result>} */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @param {IDBFactory} factory */
export async function openDatabase(factory) {
  const request = factory.open(NAME, VERSION);
  request.onupgradeneeded = () => {
    const records = request.result.createObjectStore("records", { keyPath: "key" });
    records.createIndex("texts", "texts", { multiEntry: true });
    request.result.createObjectStore("texts");
  };
  const connection = await resultOf(request);
  // An open connection would keep a later release from upgrading.
  connection.onversionchange = () => connection.close();
  return new Database(connection);
}

export class Database {
  #connection;
  #shared = new SharedTexts(newId);
  /** @type {Map<string, number>} the length of each record's own part */
  #sizes = new Map();

  /** @param {IDBDatabase} connection */
  constructor(connection) {
    this.#connection = connection;
  }

  /** Roughly, as a character is mostly a byte. */
  get bytes() {
    const texts = Array.from(this.#shared.texts.values(), ({ length }) => length);
    return [...this.#sizes.values(), ...texts].reduce((sum, size) => sum + size, 0);
  }

  /**
   * Only the transaction's end means that anything is stored.
   * @template Result
   * @param {IDBTransactionMode} mode
   * @param {(records: IDBObjectStore, texts: IDBObjectStore) => Promise<Result>} use
   */
  async #transact(mode, use) {
    const transaction = this.#connection.transaction(["records", "texts"], mode);
    const ended = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const used = use(transaction.objectStore("records"), transaction.objectStore("texts"));
    used.catch(() => transaction.abort()).catch(() => {});
    return (await Promise.all([used, ended]))[0];
  }

  /** @type {(row: Row, texts: IDBObjectStore) => Promise<Stored>} one that is damaged comes as the text that it is */
  #unpack = async ({ key, revision, json, texts: ids }, texts) => {
    for (const id of ids.filter((id) => !this.#shared.texts.has(id))) {
      const text = await resultOf(texts.get(id));
      if (text !== undefined) this.#shared.learn(id, text);
    }
    this.#sizes.set(key, json.length);
    try {
      return { key, revision, value: this.#shared.unpack(json) };
    } catch {
      return { key, revision, value: { unreadable: json } };
    }
  };

  readAll() {
    return this.#transact("readonly", async (records, texts) => {
      const [ids, all, rows] = await Promise.all(
        [texts.getAllKeys(), texts.getAll(), records.getAll()].map(resultOf),
      );
      for (const [index, id] of ids.entries()) this.#shared.learn(id, all[index]);
      return Promise.all(rows.map((row) => this.#unpack(row, texts)));
    });
  }

  /**
   * @param {string[]} keys
   * @returns {Promise<Stored[]>}
   */
  read(keys) {
    return this.#transact("readonly", (records, texts) =>
      Promise.all(
        keys.map(async (key) => {
          const row = await resultOf(records.get(key));
          if (!row) this.#sizes.delete(key);
          return row ? this.#unpack(row, texts) : { key };
        }),
      ),
    );
  }

  /**
   * Makes all of the changes or none. Each names the revision that it expects to replace. Gives the
   * records that were there instead, which another tab has written.
   * @param {Stored[]} changes
   * @param {string} revision the new one
   */
  async commit(changes, revision) {
    const packed = changes.map(({ value }) => value && this.#shared.pack(value));
    const used = new Map(packed.flatMap((record) => [...(record?.used ?? [])]));
    const { displaced, unused } = await this.#transact("readwrite", async (records, texts) => {
      /** @type {(Row | undefined)[]} */
      const before = await Promise.all(changes.map(({ key }) => resultOf(records.get(key))));
      const unexpected = before.flatMap((row, index) =>
        row && row.revision !== changes[index].revision ? row : [],
      );
      const displaced = await Promise.all(unexpected.map((row) => this.#unpack(row, texts)));
      for (const [index, { key }] of changes.entries()) {
        const record = packed[index];
        if (record) records.put({ key, revision, json: record.json, texts: [...record.used.keys()] });
        else records.delete(key);
      }
      const touched = [...new Set([...used.keys(), ...before.flatMap((row) => row?.texts ?? [])])];
      const areUsed = await Promise.all(touched.map((id) => resultOf(records.index("texts").getKey(id))));
      const areThere = await Promise.all(touched.map((id) => resultOf(texts.getKey(id))));
      for (const [index, id] of touched.entries()) {
        if (!areUsed[index]) texts.delete(id);
        else if (!areThere[index]) texts.put(used.get(id), id);
      }
      return { displaced, unused: touched.filter((_, index) => !areUsed[index]) };
    });
    for (const id of unused) this.#shared.forget(id);
    for (const [index, { key }] of changes.entries()) this.#sizes.set(key, packed[index]?.json.length ?? 0);
    return displaced;
  }
}
