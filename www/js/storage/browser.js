// Joins the records to the browser: its database, other tabs, older copies of Wakka, and the page's end.

/** @import { Parts } from "../types.js" */
import { onChange } from "../dom.js";
import { tables } from "../tables.js";
import { openDatabase } from "./database.js";
import { copyEarlier } from "./earlier.js";
import { noteWhatWaits, takeInLastWords } from "./last-words.js";
import { DELETED, RecordStore } from "./record-store.js";

const FULL = "This browser's storage is blocked or full, so scores and mazes last only for this visit.";
const BOTH_KEPT = "Another tab has changed it too. Both versions are in My mazes.";
const ROOM_AGAIN = "There is room again, and all that was waiting is saved.";

/** @param {boolean} isForThisVisit */
export async function openRecords(isForThisVisit) {
  if (isForThisVisit) return new RecordStore(undefined, [], true);
  try {
    const database = await openDatabase(indexedDB);
    return new RecordStore(database, await database.readAll());
  } catch {
    // The first change will say that it is not stored.
    return new RecordStore(undefined, []);
  }
}

/** @param {(storage: Storage) => unknown} use even naming `localStorage` throws where it is blocked */
async function withLocalStorage(use) {
  try {
    await use(localStorage);
  } catch {
    // Whatever is there stays there, for the next visit.
  }
}

/** @param {Parts<"notices" | "shelves">} parts */
function followOtherTabs({ shelves, notices }) {
  const { records } = shelves;
  const channel = new BroadcastChannel("wakka");
  records.watchers.onStored = (keys) => channel.postMessage(keys);
  /** @param {MessageEvent<string[]>} event */
  channel.onmessage = async ({ data: keys }) => {
    await records.catchUp(keys).catch(() => {});
    if (!keys.every((key) => key.startsWith(DELETED))) records.retry();
  };
  records.watchers.onDisplaced = ({ key, value }) => {
    const place = shelves.placeOf(key);
    // Of what there is only one of, such as the preferences, the later change holds.
    if (!place?.id || !place.shelf.isSound(value)) return;
    const count = place.shelf.ids().length;
    place.shelf.takeIn(value, place.id);
    if (/^(maze|bot)\./.test(key) && place.shelf.ids().length > count) notices.toast(BOTH_KEPT);
  };
  addEventListener("focus", () => records.retry());
}

/** @param {Parts<"notices" | "shelves">} parts */
function followWhatWaits({ shelves: { records }, notices }) {
  let isHidden = document.hidden;
  const tellOfRoom = onChange((/** @type {boolean} */ isFull) => notices.toast(isFull ? FULL : ROOM_AGAIN));
  let hasBeenFull = false;
  records.watchers.onWaiting = () => {
    hasBeenFull ||= records.hasUnsaved();
    if (hasBeenFull) tellOfRoom(records.hasUnsaved());
    withLocalStorage((storage) => noteWhatWaits(records, storage, isHidden));
  };
  for (const type of ["pagehide", "pageshow", "visibilitychange"]) {
    addEventListener(type, () => {
      isHidden = type === "pagehide" || document.hidden;
      records.watchers.onWaiting?.();
    });
  }
}

/** @param {Parts<"notices" | "shelves">} parts */
export function followBrowser(parts) {
  const { shelves } = parts;
  followOtherTabs(parts);
  followWhatWaits(parts);
  withLocalStorage((storage) => takeInLastWords(shelves, storage, Object.keys(storage)));
  withLocalStorage((storage) => copyEarlier(shelves, storage, Object.keys(storage), tables().keys)());
  // An older copy that is open would take the loss of its value for a deletion, so that waits for the next visit.
  addEventListener(
    "storage",
    ({ key }) => key && withLocalStorage((storage) => copyEarlier(shelves, storage, [key], tables().keys)),
  );

  // Firefox puts the question to the visitor, so it waits until there is something worth keeping.
  const asked = new AbortController();
  const askToPersist = () => {
    asked.abort();
    navigator.storage?.persist?.().catch(() => {});
  };
  for (const shelf of [shelves.scores, shelves.mazes, shelves.bots, shelves.configs, shelves.journey])
    shelf.watch(askToPersist, asked.signal);
}
