// A write that begins as the page closes may never finish. So while the page is hidden, all that is
// not stored yet is also put into `localStorage`, which answers at once. The next page takes it in.

/** @import { Stored } from "./database.js" */
/** @import { RecordStore } from "./record-store.js" */
/** @import { Shelves } from "./shelves.js" */
import { withoutTexts, withTexts } from "./shared-texts.js";

const PREFIX = "wakka-unsaved.";

/**
 * @param {RecordStore} records
 * @param {Pick<Storage, "setItem" | "removeItem">} storage
 * @param {boolean} isHidden
 */
export function noteWhatWaits(records, storage, isHidden) {
  const waiting = isHidden ? records.waiting() : [];
  if (waiting.length) storage.setItem(PREFIX + records.tab, JSON.stringify(withTexts({ changes: waiting })));
  else storage.removeItem(PREFIX + records.tab);
}

/**
 * Makes the changes that other pages have left, at once. Each note goes once they are stored.
 * @param {Shelves} shelves
 * @param {Pick<Storage, "getItem" | "removeItem">} storage
 * @param {string[]} keys of the storage
 */
export async function takeInLastWords(shelves, storage, keys) {
  const { records } = shelves;
  const notes = keys.filter((key) => key.startsWith(PREFIX));
  for (const note of notes) {
    /** @type {{ changes?: Stored[] }} */
    const { changes = [] } = withoutTexts(JSON.parse(storage.getItem(note) ?? "{}"));
    for (const { key, value, revision } of changes) {
      const [stored, place] = [records.revisionOf(key), shelves.placeOf(key)];
      const isUntouchedByOthers = stored === revision || stored?.startsWith(`${note.slice(PREFIX.length)}.`);
      if (isUntouchedByOthers) records.change([[key, value]]);
      else if (value) place?.shelf.takeIn(value, place.id);
    }
  }
  await records.settled();
  if (!records.hasUnsaved()) for (const note of notes) storage.removeItem(note);
}
