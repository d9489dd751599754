// What has been deleted: the screen that lists it, and the line that other screens show.

/** @import { Parts } from "../types.js" */
/** @import { Mount } from "../screens.js" */
/** @import { Kind } from "../storage/trash.js" */
import { button, make, onceButton } from "../dom.js";
import { counted } from "../words.js";
import { keptItem, pagedList } from "./kept-list.js";
import { remark, row, showDialog } from "./widgets.js";

/** For this long a deletion is news, with an Undo of its own. */
const UNDO_MS = 3_600_000;
const NOUNS = { maze: "A maze", bot: "A bot", config: "Rules", game: "An unfinished game" };
const NO_ROOM = "The storage is full, so it can be brought back only until you leave the page.";

/**
 * Undoes the latest deletion of these kinds, and leads to all the others.
 * @param {Parts<"trash" | "screens">} parts
 * @param {Kind[]} kinds
 * @param {AbortSignal} signal
 * @param {(id?: string) => unknown} [onRestore]
 */
export function deletedLine({ trash, screens }, kinds, signal, onRestore) {
  const element = make("div", { role: "status", className: "status" });
  const focus = () => element.querySelector("button")?.focus({ preventScroll: true });

  function show() {
    const all = trash.newestFirst();
    const last = all.find(({ kind }) => kinds.includes(kind));
    if (!last) return element.replaceChildren();
    const toAll = button(`All deleted (${all.length})`, () => screens.open("deleted"), "link");
    if (Date.now() - last.time > UNDO_MS) return element.replaceChildren(toAll);
    const atOnce = all.filter(({ time }) => time === last.time).map(({ id }) => id);
    const undo = onceButton("Undo", () => {
      const [id] = trash.restoreAll(atOnce);
      onRestore?.(id);
      focus();
    });
    const warning = trash.shelf.isUnsaved(last.id) ? remark(NO_ROOM) : "";
    element.replaceChildren(
      row(
        atOnce.length > 1 ? `${atOnce.length} things are deleted.` : `${last.name} is deleted.`,
        undo,
        toAll,
      ),
      warning,
    );
  }

  trash.shelf.watch(show, signal);
  show();
  return { element, focus };
}

export const uses = /** @type {const} */ (["trash", "screens"]);

/** @type {Mount<typeof uses>} */
export function mount(root, parts, signal) {
  const { trash } = parts;
  const list = pagedList("Deleted");
  const footing = make("div", { className: "footing" });

  /** @type {(change: () => unknown) => () => void} its button is about to go */
  const andRefocus = (change) => () => {
    change();
    dialog.querySelector("button")?.focus({ preventScroll: true });
  };

  function askToEmpty() {
    const ids = trash.newestFirst().map(({ id }) => id);
    const keep = button("Keep them", andRefocus(show), "primary");
    const empty = () => trash.shelf.change(ids.map((id) => [id, undefined]));
    footing.replaceChildren(
      make("p", { role: "alert" }, `There will be no way back for ${counted(ids.length, "thing")}.`),
      row(keep, onceButton("Delete for good", andRefocus(empty))),
    );
    keep.focus();
  }

  function show() {
    const all = trash.newestFirst();
    list.show(all, ({ id, kind, name, time }) => {
      const warning = trash.shelf.isUnsaved(id) ? ` ${NO_ROOM}` : "";
      const detail = `${NOUNS[kind]}, deleted ${new Date(time).toLocaleString()}.${warning}`;
      return keptItem(name, detail, { Restore: andRefocus(() => trash.restore(id)) });
    });
    footing.hidden = !all.length;
    footing.replaceChildren(row(button("Empty the list…", askToEmpty)));
  }

  show();
  trash.shelf.watch(show, signal);
  const about = remark("What you delete stays here until you empty the list, or its room is needed.");
  const dialog = showDialog(root, parts, signal, "Deleted", about, list.element, footing);
}
