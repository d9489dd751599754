// Which maze is in the workshop, and its way into My mazes.

import { button, isTouch, make } from "../../dom.js";
import { problemView } from "../../notices.js";
import { downloadMaze } from "../../storage/library.js";
/** @import { Workshop } from "./workshop.js" */
import { nameOf } from "../../storage/names.js";
import { filePicker, row } from "../widgets.js";

/** @typedef {{ id?: string, name?: string, text?: string, isBlank?: boolean, maze?: number }} Order what an opener can ask for */

export class Keeping {
  #workshop;
  #state = make("div", { id: "keeping", className: "stack", role: "status" });
  /** The loaded map when the workshop was last opened, to notice that another has been loaded since. */
  #lastLoaded = "";
  /** @type {string | undefined} the entry that it came from */
  #loadedId;

  /** @param {Workshop} workshop */
  constructor(workshop) {
    this.#workshop = workshop;
    const { engine, screens, files, library, store } = workshop.parts;
    const { picker, control } = filePicker("Open…", "workshop-file");
    files.onPick(picker, (file) => files.open([file], "map"));
    const mine = button("My mazes", () => screens.open("library"));
    this.elements = [
      row(
        mine,
        control,
        button("Edit the loaded maze", () => this.#editLoaded()),
      ),
      this.#state,
    ];
    library.shelf.watch(() => store.state.screen === "workshop" && this.#catchUp());
    // A link can arrive while the workshop is in front.
    engine.on("chose", () => store.state.screen === "workshop" && this.open());
  }

  /** @param {Order} order without one, the maze last edited, or else the loaded one */
  open({ id, name = "", text, isBlank, maze } = {}) {
    const { parts, project, lab } = this.#workshop;
    const loaded = parts.engine.choices.map.text;
    const isAnotherLoaded = loaded !== this.#lastLoaded;
    this.#lastLoaded = loaded;
    if (isAnotherLoaded) this.#loadedId = parts.library.withText(loaded)?.id;
    if (isBlank) return this.#take({ name, text: lab.Draft.blank(19, 21) });
    const wanted = text === undefined ? id : parts.library.add({ name, text });
    if (wanted) {
      this.#openEntry(wanted);
      return maze ? this.#showFault(maze) : undefined;
    }
    const last = [
      project.id,
      parts.store.state.editing,
      project.stored ? "" : parts.shelves.lastEdited.read()?.id,
    ];
    const kept = last.find((id) => id && parts.library.shelf.read(id));
    if (kept) this.#openEntry(kept);
    else if (isAnotherLoaded || project.id) return this.#editLoaded();
    else this.#workshop.refresh();
    if (!isAnotherLoaded || [this.#workshop.project.stored, parts.engine.usual.map.text].includes(loaded))
      return;
    const offer = button("Edit the loaded maze instead", () => this.#editLoaded());
    this.#workshop.say(`This is ${this.#workshop.project.shownName()}, which you last edited.`, offer);
  }

  /** Back at the game, its maze follows what was done to it. One that is being played on asks first. */
  afterClosing() {
    const { engine, library, loader, notices, store } = this.#workshop.parts;
    const [{ screen }, { choices }] = [store.state, engine];
    const entry = this.#loadedId && library.shelf.read(this.#loadedId);
    if (screen || !entry || choices.map.text !== this.#lastLoaded || entry.text === this.#lastLoaded) return;
    const load = () => notices.attempt(`${nameOf(entry)} was not loaded.`, () => loader.loadKept(entry));
    const { mode, position } = engine.frame;
    if (mode === "title" || (mode === "live" && !position)) load();
    else notices.toast("This game is on the maze as it was.", button("Load the changed one", load));
  }

  /** A maze that has been played is kept, even if it is as the generator made it. */
  keepIfOnlyHere() {
    const { project, parts } = this.#workshop;
    if (!project.id && !project.isOfSite && !parts.library.withText(project.stored)) this.follow({});
  }

  /** @param {string} id */
  #openEntry(id) {
    const { parts, project } = this.#workshop;
    const entry = parts.library.shelf.read(id);
    if (!entry) return this.#editLoaded();
    if (project.id === id && !project.isBehind()) return this.#workshop.refresh();
    const [{ name, text, isShared }, last] = [entry, parts.shelves.lastEdited.read()];
    this.#take(isShared ? { name: `${nameOf(entry)} (copy)`, text } : { id, name, text });
    if (last?.id === id && last.index) this.#turnTo(last.index);
  }

  #editLoaded() {
    const { library, engine } = this.#workshop.parts;
    const { name, text, isBundled, daily } = engine.choices.map;
    const entry = library.withText(text);
    const title = (isBundled && (engine.stage.pack?.title ?? engine.stage.title)) || name;
    if (entry) this.#openEntry(entry.id);
    else this.#take({ name: `${title} (copy)`, text, isOfSite: isBundled || Boolean(daily) });
    this.#turnTo((engine.stage.pack?.maze ?? 1) - 1);
  }

  /** @param {number} maze its number. On a phone the list of problems is far below it */
  #showFault(maze) {
    this.#turnTo(maze - 1);
    const error = this.#workshop.easel.problems.find(({ severity }) => severity === "error");
    if (error && isTouch()) this.#workshop.say(problemView({ ...error, excerpt: "" }));
  }

  /** @param {number} index of a maze, or past the last */
  #turnTo(index) {
    const { project } = this.#workshop;
    const there = Math.min(index, project.pages.length - 1);
    if (there === project.index) return;
    project.index = there;
    this.#workshop.refresh();
  }

  /** @param {Parameters<Workshop["take"]>[0]} source */
  #take(source) {
    this.#workshop.take(source);
    this.#workshop.easel.zoom(0);
  }

  /** Follows another tab's change, unless this one has a change of its own to store. */
  #catchUp() {
    const { project, parts } = this.#workshop;
    const entry = parts.library.shelf.read(project.id);
    if (project.id && !entry && project.fileText() === project.stored) return this.#offerToKeep();
    const isUnsaved = parts.library.shelf.isUnsaved(`${project.id}`);
    if (entry && isUnsaved !== this.#shown.startsWith("unsaved")) {
      this.#workshop.say();
      this.#show(isUnsaved ? "unsaved" : "saved", project.shownName());
    }
    if (!entry || !project.isBehind() || project.fileText() !== project.stored) return;
    this.#workshop.take({ ...entry, id: project.id });
    this.#turnTo(project.index);
    this.#workshop.say("It was changed in another tab, and this is how it stands now.");
  }

  #offerToKeep() {
    const keep = () => {
      this.#workshop.say();
      this.follow({});
    };
    this.follow();
    this.#workshop.say("Another tab has deleted it from My mazes.", button("Keep it", keep));
  }

  /** @param {{ name?: string }} [changes] */
  follow(changes) {
    const { project, parts } = this.#workshop;
    const { shelves, library, store } = parts;
    const wasBehind = project.isBehind();
    if (project.save(changes) && wasBehind) {
      this.#workshop.say(`Another tab has changed it too, so yours is kept as ${project.name}.`);
    }
    const [{ id, index }, last] = [project, shelves.lastEdited.read()];
    if (id !== store.state.editing) store.update({ editing: id });
    if (id && (id !== last?.id || index !== last.index)) shelves.lastEdited.write({ id, index });
    const entry = library.shelf.read(id);
    if (entry) project.name = entry.name;
    this.#show(
      entry && library.shelf.isUnsaved(`${id}`) ? "unsaved" : entry ? "saved" : "new",
      project.shownName(),
    );
  }

  #shown = "";

  /** @type {(state: "saved" | "unsaved" | "new", name: string) => void} */
  #show = (state, name) => {
    const { project } = this.#workshop;
    const warn = () => [
      make("p", { className: "problem" }, "Not saved: this browser's storage is full or blocked."),
      button("Download it", () => downloadMaze({ name: project.name, text: project.fileText() }), "primary"),
    ];
    if (state === "unsaved") this.#workshop.say(...warn());
    if (this.#shown === state + name) return;
    this.#shown = state + name;
    const words = state === "saved" ? "Kept in My mazes as " : "Your first change is kept in My mazes as ";
    const kept = make("p", { className: "soft" }, words, make("strong", {}, name), ".");
    this.#state.replaceChildren(...(state === "unsaved" ? warn() : [kept]));
  };
}
