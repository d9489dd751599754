// Takes in what earlier releases keep in `localStorage`, as stored data of version 1 or 2.
//
// An older copy of Wakka on this origin may go on writing there, so this is done whenever a value
// appears. The `copied` shelf remembers each value that has been taken in. So none is taken twice,
// even if the page is closed before the value has been removed.

/** @import { Shelves } from "./shelves.js" */
/** @import { UsualKey } from "../types.js" */
import { keyName } from "../input/key-names.js";

export const PREFIX = "wakka.";

/** @typedef {Pick<Storage, "getItem" | "removeItem">} Earlier */

/** @type {Record<string, (data: never, keys: UsualKey[]) => object>} from version 1, by the start of the key */
const UPGRADES = {
  /** @type {(data: { keys: Record<string, string> }, keys: UsualKey[]) => object} each rebound key named the key that it stood for */
  preferences(data, usualKeys) {
    const keys = Object.entries(data.keys).flatMap(([code, usual]) => {
      const action = usualKeys.find((key) => key.code === usual && key.in_realtime)?.command;
      return action ? [[code, { action, name: keyName(code) }]] : [];
    });
    return { ...data, gameSpeed: 0, keys: Object.fromEntries(keys) };
  },
  resume: (/** @type {object} */ data) => ({ label: "", ...data }),
  score: (/** @type {object} */ data) => ({ file: "", rules: "", turns: false, won: false, ...data }),
};

/**
 * The record that a value becomes, if it can be read.
 * @param {Shelves} shelves
 * @param {string} key without the prefix
 * @param {string} text
 * @param {UsualKey[]} usualKeys
 */
function recordOf(shelves, key, text, usualKeys) {
  try {
    const { version, data } = JSON.parse(text);
    const upgraded =
      version === 1 ? (UPGRADES[key.split(".")[0]]?.(/** @type {never} */ (data), usualKeys) ?? data) : data;
    // Before My mazes there was one draft, and maps by their names.
    const isOldMaze = key === "draft" || key.startsWith("file.map.");
    const place = shelves.placeOf(isOldMaze ? `maze.old${key.replace(/\W/g, "")}` : key);
    const value = isOldMaze
      ? { name: data.name ?? "Your draft", text: data.text, time: data.time ?? 0, isShared: false }
      : upgraded;
    return [1, 2].includes(version) && place?.shelf.isSound(value) ? { ...place, value } : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Copies one value, and gives the key of the record that has its place.
 * @type {(shelves: Shelves, key: string, text: string, usualKeys: UsualKey[]) => string}
 */
function copy(shelves, key, text, usualKeys) {
  const copied = shelves.copied.read(key)?.text;
  const { shelf, id, value } = recordOf(shelves, key, text, usualKeys) ?? {
    shelf: shelves.unreadable,
    id: key,
    value: { key, text },
  };
  if (copied === text) return shelf.start + id;
  const before = copied && recordOf(shelves, key, copied, usualKeys)?.value;
  // Where nothing here has changed the last copy, this is simply its next version.
  const isNextVersion = before && JSON.stringify(before) === JSON.stringify(shelf.read(id));
  shelf[isNextVersion ? "write" : "takeIn"](/** @type {never} */ (value), id);
  if (key === "draft" && !shelves.lastEdited.read()) shelves.lastEdited.write({ id });
  shelves.copied.write({ text }, key);
  return shelf.start + id;
}

/**
 * Copies the values under these keys at once, as one batch. Gives a function that removes the
 * originals, provided that their copies can be read back.
 * @param {Shelves} shelves
 * @param {Earlier} storage
 * @param {string[]} keys of the storage
 * @param {UsualKey[]} usualKeys
 */
export function copyEarlier(shelves, storage, keys, usualKeys) {
  const found = keys
    .filter((key) => key.startsWith(PREFIX))
    .flatMap((key) => {
      const text = storage.getItem(key);
      return text === null ? [] : [{ key: key.slice(PREFIX.length), text }];
    });
  const copies = shelves.records.together(() =>
    found.map(({ key, text }) => copy(shelves, key, text, usualKeys)),
  );
  return async () => {
    const marks = found.map(({ key }) => shelves.copied.start + key);
    if (found.length && !(await shelves.records.readBack([...copies, ...marks]))) return;
    for (const { key, text } of found)
      if (storage.getItem(PREFIX + key) === text) storage.removeItem(PREFIX + key);
    const gone = shelves.copied.ids().filter((key) => storage.getItem(PREFIX + key) === null);
    shelves.copied.change(gone.map((key) => [key, undefined]));
  };
}
