// Deleting, and the way back. What is deleted stays here until it is deleted for good, or its room is needed.

/** @import { KeptMaze, Library } from "./library.js" */
/** @import { DeletedThing, KeptBot, SavedGame, Shelves } from "./shelves.js" */
import { nameOf } from "./library.js";
import { freeName, newId } from "./names.js";

/** @typedef {DeletedThing["kind"]} Kind */

export class Trash {
  #shelves;
  #library;

  /**
   * @param {Shelves} shelves
   * @param {Library} library
   */
  constructor(shelves, library) {
    this.#shelves = shelves;
    this.#library = library;
    this.shelf = shelves.deleted;
  }

  newestFirst = () => this.shelf.readAll().sort((a, b) => b.time - a.time);

  /** @param {Kind} kind */
  #shelfOf(kind) {
    const { mazes, bots, files, games } = this.#shelves;
    return { maze: mazes, bot: bots, config: files, game: games }[kind];
  }

  /**
   * @param {Kind} kind
   * @param {string} id
   */
  delete(kind, id) {
    const value = this.#shelfOf(kind).read(id);
    if (!value) return;
    const name = "label" in value ? value.label || "A game" : "text" in value ? nameOf(value) : value.name;
    this.shelf.write({ kind, name, time: Date.now(), formerId: id, value }, newId());
    this.#shelfOf(kind).discard(id);
  }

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
      else mazes.write({ ...file, name: file.name && this.#library.freeName(file.name) }, ownId);
    }
    this.shelf.discard(id);
    return ownId;
  }
}
