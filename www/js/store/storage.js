// What the browser keeps for us. Each value is JSON with a version. One that cannot be read is
// never overwritten, and where nothing can be stored it is kept in memory for this visit.

import { toast } from "../notices.js";

const VERSION = 1;
const PREFIX = "wakka.";
export const ASIDE = "aside.";

/** @type {Map<string, string>} */
const unsaved = new Map();

/**
 * Even naming `localStorage` throws where it is blocked.
 * @template Result
 * @param {(storage: Storage) => Result} use
 */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** @param {string} key */
export const rawText = (key) => unsaved.get(key) ?? withStorage((storage) => storage.getItem(PREFIX + key));

/** @param {string} start */
export function keysUnder(start) {
  const stored = withStorage(Object.keys)?.filter((key) => key.startsWith(PREFIX)) ?? [];
  const keys = new Set([...stored.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()]);
  return [...keys].filter((key) => key.startsWith(start));
}

/**
 * A kind of stored value. It is sound when each field has the type that it has in `model`.
 * @template {object} Value
 */
export class Shelf {
  /** @param {Value} model */
  constructor(model) {
    this.model = model;
  }

  /**
   * @param {string} key
   * @returns {Value | undefined}
   */
  read(key) {
    try {
      const { version, data } = JSON.parse(rawText(key) ?? "");
      const isSound = Object.entries(this.model).every(
        ([name, example]) => typeof data[name] === typeof example && data[name] !== null,
      );
      return version === VERSION && isSound ? data : undefined;
    } catch {
      return undefined;
    }
  }

  /** @param {string} start */
  readAll(start) {
    return keysUnder(start).flatMap((key) => {
      const value = this.read(key);
      return value ? [{ ...value, key }] : [];
    });
  }

  /**
   * @param {string} key
   * @param {Value} data
   */
  write(key, data) {
    const text = JSON.stringify({ version: VERSION, data });
    const unreadable = this.read(key) ? null : rawText(key);
    const isStored = withStorage((storage) => {
      if (guarded.has(key)) return false;
      if (unreadable) storage.setItem(`${PREFIX}${ASIDE}${key}.${Date.now()}`, unreadable);
      storage.setItem(PREFIX + key, text);
      return true;
    });
    if (isStored) return void unsaved.delete(key);
    if (unreadable) guarded.add(key);
    if (!unsaved.size)
      toast("This browser's storage is blocked or full, so scores and drafts last only for this visit.");
    unsaved.set(key, text);
  }
}

/** @type {Set<string>} keys whose unreadable value found no room to be set aside */
const guarded = new Set();

/** @param {string} key */
export function discard(key) {
  unsaved.delete(key);
  if (!guarded.has(key)) withStorage((storage) => storage.removeItem(PREFIX + key));
}

/** @param {Uint8Array} bytes as base64 that is safe in a link */
export const toText = (bytes) =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");

/** @param {string} text */
export function toBytes(text) {
  try {
    return Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (char) =>
      char.charCodeAt(0),
    );
  } catch {
    // The engine words the refusal.
    return new Uint8Array();
  }
}
