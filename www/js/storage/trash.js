// Deleting, and the way back. What is deleted stays here until it is deleted for good, or its room is needed.

/** @import { KeptMaze } from "./library.js" */
/** @import { DeletedThing, KeptBot, SavedGame, Shelves } from "./shelves.js" */
import { freeName, nameOf, newId } from "./names.js";

/** @typedef {DeletedThing["kind"]} Kind */

export class Trash {
  #shelves;

  /** @param {Shelves} shelves */
  constructor(shelves) {
    this.#shelves = shelves;
    this.shelf = shelves.deleted;
  }

  newestFirst = () => this.shelf.readAll().sort((a, b) => b.time - a.time);

  /** @param {Kind} kind */
  #shelfOf(kind) {
    const { mazes, bots, configs, games } = this.#shelves;
    return { maze: mazes, bot: bots, config: configs, game: games }[kind];
  }

  /**
   * @param {Kind} kind
   * @param {string} id
   */
  delete(kind, id, time = Date.now()) {
    const value = this.#shelfOf(kind).read(id);
    if (!value) return;
    const name = "label" in value ? value.label || "A game" : "text" in value ? nameOf(value) : value.name;
    this.shelf.write({ kind, name, time, formerId: id, value }, newId());
    this.#shelfOf(kind).discard(id);
  }

  /** @param {{ kind: Kind, id: string }[]} things they have one time, and so come back together */
  deleteAll(things) {
    const time = Date.now();
    this.#shelves.records.together(() => {
      for (const { kind, id } of things) this.delete(kind, id, time);
    });
  }

  /** @param {string[]} ids gives their ids on their own shelves */
  restoreAll = (ids) => this.#shelves.records.together(() => ids.map((id) => this.restore(id)));

  /**
   * Takes the place of nothing that has come since. Gives its id on its own shelf.
   * @param {string} id
   */
  restore(id) {
    const thing = this.shelf.read(id);
    if (!thing) return undefined;
    const { kind, formerId, value } = thing;
    const { mazes, bots, games } = this.#shelves;
    const ownId = this.#shelfOf(kind).read(formerId) ? newId() : formerId;
    if (kind === "game") {
      games.write(/** @type {SavedGame} */ (value), ownId);
    } else if (kind === "bot") {
      const names = bots.readAll().map(({ name }) => name);
      bots.write({ .../** @type {KeptBot} */ (value), name: freeName(thing.name, names) }, ownId);
    } else {
      const file = /** @type {KeptMaze} */ (value);
      if (kind === "config") this.#shelves.keepConfig(file.name, file.text, file.time);
      else
        mazes.write({ ...file, name: file.name && freeName(file.name, mazes.readAll().map(nameOf)) }, ownId);
    }
    this.shelf.discard(id);
    return ownId;
  }
}
