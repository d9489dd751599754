// The maze or pack in the workshop: a draft for each maze, and its entry in My mazes.
//
// Nothing is stored until the first change. An entry is written only while it is as this tab last saw
// it, so two tabs cannot overwrite each other: the second to write gets an entry of its own.

/** @import { Draft } from "../../../wakka-lab.js" */
/** @import { Library } from "../../storage/library.js" */
/** @import { Lab } from "../../types.js" */
import { nameOf, newId } from "../../storage/names.js";
import { Timeline } from "./timeline.js";

/** @typedef {{ text: string, draft?: Draft }} Page a maze, whose draft is made when it is first shown */

export class Project {
  #lab;
  #library;
  /** @type {string | undefined} its entry, which an unchanged copy of something does not have yet */
  id;
  /** The file as it was opened or last stored. */
  stored;
  /** The same as the drafts spell it, to tell a change from a mere conversion. */
  #unchanged;
  /** @type {Page[]} */
  pages;
  /** The index of the maze in sight. */
  index = 0;
  /** @type {Timeline} */
  timeline = new Timeline(this);

  /**
   * @param {{ lab: Lab, library: Library }} tools
   * @param {{ text: string, name: string, id?: string, isOfSite?: boolean }} source without an id, the first change makes an entry
   */
  constructor({ lab, library }, { text, name, id, isOfSite }) {
    this.#lab = lab;
    this.#library = library;
    const { header, mazes, most_mazes } = lab.cut_up(text);
    this.id = id;
    this.name = name;
    /** The site has it as it came, so it needs no keeping until it is changed. */
    this.isOfSite = isOfSite;
    this.stored = text;
    /** What stands above the mazes, if it is a pack. */
    this.header = header;
    this.mostMazes = most_mazes;
    this.pages = (mazes.length ? mazes : [lab.Draft.blank(19, 21)]).map((text) => ({ text }));
    this.#unchanged = this.text();
  }

  get draft() {
    const page = this.pages[this.index];
    page.draft ??= new this.#lab.Draft(page.text);
    return page.draft;
  }

  /** @param {number} index */
  mazeText(index) {
    const { draft, text } = this.pages[index];
    return (this.header === undefined ? draft?.fenced_text() : draft?.text_for_a_pack()) ?? text;
  }

  /**
   * A file of one maze, under its pack's settings.
   * @param {number} index
   */
  fileOfMaze = (index = this.index) => joined([this.header ?? "", this.mazeText(index)]);

  text() {
    if (this.header === undefined) return this.draft.text();
    return joined([this.header, ...this.pages.map((_, index) => this.mazeText(index))]);
  }

  /** The file as it came, unless it has been changed: a board too small to be fenced stays as small. */
  fileText = () => (this.text() === this.#unchanged ? this.stored : this.text());

  shownName = () => nameOf({ name: this.name, text: this.text() });

  /**
   * Puts mazes after the one in sight, and makes it a pack if it is none.
   * @param {string[]} texts each of one maze, as a pack can hold it
   */
  add(texts) {
    this.#checkRoom(texts.length);
    if (this.header === undefined) this.#becomePack();
    this.timeline.rememberOutline();
    this.pages = this.pages.toSpliced(this.index + 1, 0, ...texts.map((text) => ({ text })));
    this.index++;
  }

  /** The file that it began as stays in My mazes as it is, with any more maps than the one that was read. */
  #becomePack() {
    this.id = undefined;
    this.name = this.#library.freeName("My pack");
    this.header = `[wakka pack]\ntitle = ${this.name}\n`;
    const [first, second] = this.#lab.maps_in(this.draft.text());
    if (second) this.draft.set_text(first);
  }

  /** @param {string[]} texts take the place of the maze in sight, in a pack */
  replace(texts) {
    this.#checkRoom(texts.length - 1);
    this.timeline.rememberOutline();
    this.pages = this.pages.toSpliced(this.index, 1, ...texts.map((text) => ({ text })));
  }

  /** @param {number} more */
  #checkRoom(more) {
    if (this.pages.length + more > this.mostMazes)
      throw new Error(`a pack holds at most ${this.mostMazes} mazes.`);
  }

  /** @param {Page[]} pages those that it has, or some of them, in a new order */
  arrange(pages) {
    this.timeline.rememberOutline();
    const index = pages.indexOf(this.pages[this.index]);
    this.index = index < 0 ? Math.min(this.index, pages.length - 1) : index;
    this.pages = pages;
  }

  /**
   * @param {string} header
   * @param {string} field in which it was changed
   */
  setHeader(header, field) {
    if (header === this.header) return;
    this.timeline.rememberOutline(field);
    this.header = header;
  }

  /** Whether another tab has changed its entry. */
  isBehind = () =>
    Boolean(this.id) && (this.#library.shelf.read(this.id)?.text ?? this.stored) !== this.stored;

  /**
   * Stores it if it has changed, and tells whether that has made a new entry.
   * @param {{ name?: string }} [changes] are stored in any case
   */
  save(changes) {
    const [text, { shelf }] = [this.fileText(), this.#library];
    if (text === this.stored && !changes) return false;
    const isNew = !this.id || this.isBehind();
    const entry = this.id ? shelf.read(this.id) : undefined;
    const name = (entry?.isRenamed ? undefined : changes?.name) ?? entry?.name ?? this.name;
    this.id = isNew ? newId() : this.id;
    this.name = isNew ? this.#library.freeName(nameOf({ name, text })) : name;
    this.stored = text;
    this.#unchanged = this.text();
    shelf.write(
      { name: this.name, text, time: Date.now(), isShared: false, isRenamed: entry?.isRenamed },
      this.id,
    );
    return isNew;
  }

  free() {
    for (const { draft } of this.pages) draft?.free();
  }
}

/** @param {string[]} pieces */
const joined = (pieces) =>
  pieces
    .filter(Boolean)
    .map((piece) => `${piece.trimEnd()}\n`)
    .join("\n");
