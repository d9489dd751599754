// My mazes: every maze and pack that a person has made, opened or been sent.

import { button } from "../dom.js";
import { download, fileStem } from "../download.js";
/** @import { Notices } from "../notices.js" */
/** @import { Shelves } from "./shelves.js" */
import { freeName, nameOf, newId } from "./names.js";

/**
 * @typedef {object} KeptMaze
 * @property {string} name empty while it goes by its title
 * @property {boolean} [isRenamed] then a new title does not change its name
 * @property {string} text a map or a pack, which may have errors
 * @property {number} time of its last change
 * @property {boolean} isShared it came by a link, so editing it makes a copy
 */

/** @typedef {KeptMaze & { id: string }} Entry */
/** @typedef {{ isCopy?: boolean }} Adding the same text is kept only once, unless it is a copy to work on */

/**
 * A maze that came as `.lay` or `.csv` and has since been fenced no longer goes by that extension.
 * @param {Pick<KeptMaze, "name" | "text">} maze
 */
export function downloadMaze(maze) {
  const [, stem] = maze.name.match(/^(.*)\.[a-z]\w*$/i) ?? [];
  const isFenced = /\|.+\|/.test(maze.text);
  download(stem && !isFenced ? maze.name : `${stem || fileStem(nameOf(maze))}.txt`, maze.text);
}

export class Library {
  #notices;

  /**
   * @param {Shelves} shelves
   * @param {Notices} notices
   */
  constructor(shelves, notices) {
    this.shelf = shelves.mazes;
    this.#notices = notices;
  }

  /** @returns {Entry[]} */
  newestFirst = () => this.shelf.readAll().sort((a, b) => b.time - a.time);

  /** @param {string} wanted */
  withText(wanted, all = this.shelf.readAll()) {
    return all.find(({ text }) => text === wanted);
  }

  /**
   * Gives its id. The same name twice gets a number.
   * @param {Partial<KeptMaze> & { text: string }} maze
   * @param {Adding} [how]
   */
  add(maze, { isCopy } = {}) {
    const all = this.shelf.readAll();
    const same = !isCopy && this.withText(maze.text, all);
    if (same) return same.id;
    const id = newId();
    const name = maze.name ? this.freeName(maze.name, all) : "";
    this.shelf.write({ time: Date.now(), isShared: false, ...maze, name }, id);
    return id;
  }

  /**
   * The same, and says so if it will not outlast the visit.
   * @param {Pick<KeptMaze, "name" | "text"> & Partial<KeptMaze>} maze
   * @param {Adding} [how]
   */
  keep(maze, how) {
    const id = this.add(maze, how);
    this.shelf.settled().then(() => {
      if (!this.shelf.isUnsaved(id)) return;
      const heading = `${nameOf(maze)} is not saved: this browser's storage is full or blocked.`;
      this.#notices.alert(
        heading,
        button("Download it", () => downloadMaze(maze)),
      );
      this.shelf.watch(() => this.shelf.isUnsaved(id) || this.#notices.withdrawAlert(heading));
    });
    return id;
  }

  /** @param {string} wanted */
  freeName(wanted, all = this.shelf.readAll()) {
    return freeName(wanted, all.map(nameOf));
  }
}
