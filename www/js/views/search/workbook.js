// The maze that is searched, and keeping what is painted on it. One's own maze is changed in place,
// and any other becomes a copy in My mazes.

import { fetchBundled } from "../../load/bundled.js";
import { toBytes, toText } from "../../storage/base64.js";
/** @import { Lab, Parts } from "../../types.js" */
import { nameOf } from "../../storage/names.js";

const UNDOS_KEPT = 50;

/** @typedef {{ name: string, text: string }} MazeFile */

export class Workbook {
  #parts;
  #lab;
  /** @type {InstanceType<Lab["Comparison"]> | undefined} */
  comparison;
  /** Where the maze comes from, as the address says it. */
  source = "";
  name = "";
  /** How many mazes the file has. */
  mazes = 1;
  /** The maze's text, as the last stroke left it. */
  text = "";
  /** @type {string[]} */
  #earlier = [];
  /** The maze before any stroke. */
  #opened = "";
  /** @type {{ id: string, text: string } | undefined} the entry that may be changed, as it was last seen */
  #entry;

  /**
   * @param {Parts<"isEmbedded" | "engine" | "notices" | "library">} parts
   * @param {Lab} lab
   */
  constructor(parts, lab) {
    this.#parts = parts;
    this.#lab = lab;
  }

  /**
   * @param {string} source
   * @returns {Promise<MazeFile>}
   */
  async #fetch(source) {
    const [kind, value] = source.split(/=(.*)/);
    if (kind === "w") return { name: "", text: this.#lab.map_in(toBytes(value)) };
    if (kind === "map")
      return { name: "", text: (await fetchBundled("map", value, this.#parts.engine.usual)).text };
    const entry = this.#parts.library.shelf.read(value);
    if (!entry) throw new Error("it is not in My mazes in this browser.");
    return { name: nameOf(entry), text: entry.text };
  }

  /**
   * A maze that is refused throws, and changes nothing.
   * @param {string | MazeFile} source a file joins My mazes
   * @param {number} maze of a pack
   * @param {AbortSignal} signal
   */
  async open(source, maze, signal) {
    const { library } = this.#parts;
    const { name, text } = typeof source === "string" ? await this.#fetch(source) : source;
    signal.throwIfAborted();
    const { header, mazes } = this.#lab.cut_up(text);
    this.#take(mazes[Math.min(maze, mazes.length) - 1] ?? "");
    this.source = typeof source === "string" ? source : `own=${library.keep(source)}`;
    [this.mazes, this.#earlier, this.#opened] = [mazes.length, [], this.text];
    this.name = (header ? "" : name) || nameOf({ name: "", text: this.text });
    const [, id] = this.source.split("own=");
    // A pack, or a map that is not fenced, would not stay as its maker wrote it.
    const isOwn = id && !library.shelf.read(id)?.isShared && !header && /^\s*-{3}/m.test(text);
    this.#entry = isOwn ? { id, text } : undefined;
  }

  /** @param {string} text */
  #take(text) {
    const comparison = new this.#lab.Comparison(text);
    this.comparison?.free();
    [this.comparison, this.text] = [comparison, text];
  }

  /** After a stroke. */
  settle() {
    this.#earlier = [...this.#earlier.slice(1 - UNDOS_KEPT), this.text];
    this.text = this.comparison?.text() ?? "";
    this.#keep();
  }

  canUndo = () => this.#earlier.length > 0;

  undo() {
    this.#take(this.#earlier.pop() ?? this.text);
    this.#keep();
  }

  undoAll() {
    this.#earlier = [this.#opened];
    this.undo();
  }

  /** Whether another tab has changed its entry. */
  isBehind() {
    const stored = this.#entry && this.#parts.library.shelf.read(this.#entry.id);
    return Boolean(stored) && stored?.text !== this.#entry?.text;
  }

  /** If another tab has changed the entry in the middle of a stroke, this one goes on in a copy. */
  #keep() {
    const [{ library, notices }, { text }] = [this.#parts, this];
    if (this.#parts.isEmbedded) return;
    const stored = this.#entry && library.shelf.read(this.#entry.id);
    if (this.#entry && stored?.text === this.#entry.text) {
      this.#entry.text = text;
      return library.shelf.write({ ...stored, text, time: Date.now() }, this.#entry.id);
    }
    const isUnexpected = Boolean(this.#entry) || this.mazes > 1;
    this.#entry = undefined;
    const id = library.keep(
      { name: `${this.name.replace(/\.\w+$| \(copy\)( \d+)?$/, "")} (copy)`, text },
      { isCopy: true },
    );
    [this.#entry, this.source, this.mazes] = [{ id, text }, `own=${id}`, 1];
    this.name = nameOf(library.shelf.read(id) ?? { name: "", text });
    if (isUnexpected) notices.toast(`This maze is now kept in My mazes as ${this.name}.`);
  }

  /** The maze as a source that any browser can open. */
  sharedSource = () =>
    this.source.startsWith("own=")
      ? `w=${toText(this.#lab.setup_of(this.text, "ghosts = none\ngame = realtime"))}`
      : this.source;
}
