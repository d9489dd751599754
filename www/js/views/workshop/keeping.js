// Which maze is on the bench, and its way into My mazes.

/** @import { Bench } from "./bench.js" */
import { button, make } from "../../dom.js";
import { downloadMaze, nameOf } from "../../store/library.js";
import { filePicker, row } from "../parts.js";

/** @typedef {{ id?: string, name?: string, text?: string, isBlank?: boolean }} Order what an opener can ask for */

export class Keeping {
  #bench;
  #state = make("div", { id: "keeping", className: "stack", role: "status" });
  /** The loaded map when the workshop was last opened, to notice that another has been loaded since. */
  #lastLoaded = "";
  /** @type {string | undefined} the entry that it came from */
  #loadedId;

  /** @param {Bench} bench */
  constructor(bench) {
    this.#bench = bench;
    const { screens, files, library, store } = bench.app;
    const { picker, control } = filePicker("Open…", "workshop-file");
    files.onPick(picker, (file) => files.open([file], "map"));
    const mine = button("My mazes", () => screens.open("library"));
    this.parts = [
      row(
        mine,
        control,
        button("Edit the loaded maze", () => this.#editLoaded()),
      ),
      this.#state,
    ];
    library.shelf.watch(() => store.state.screen === "workshop" && this.#catchUp());
    // A link can arrive while the workshop is in front.
    store.watch(["choices"], ({ screen }) => screen === "workshop" && this.open());
  }

  /** @param {Order} order without one, the maze last edited, or else the loaded one */
  open({ id, name = "", text, isBlank } = {}) {
    const { app, project, lab } = this.#bench;
    const loaded = app.store.state.choices.map.text;
    const isAnotherLoaded = loaded !== this.#lastLoaded;
    this.#lastLoaded = loaded;
    if (isAnotherLoaded) this.#loadedId = app.library.withText(loaded)?.id;
    if (isBlank) return this.#take({ name, text: lab.Draft.blank(19, 21) });
    if (text !== undefined) return this.#openEntry(app.library.add({ name, text }));
    if (id) return this.#openEntry(id);
    const last = [
      project.id,
      app.store.state.editing,
      project.stored ? "" : app.shelves.lastEdited.read()?.id,
    ];
    const kept = last.find((id) => id && app.library.shelf.read(id));
    if (kept) this.#openEntry(kept);
    else if (isAnotherLoaded || project.id) return this.#editLoaded();
    else this.#bench.refresh();
    if (!isAnotherLoaded || [this.#bench.project.stored, app.usual.map.text].includes(loaded)) return;
    const offer = button("Edit the loaded maze instead", () => this.#editLoaded());
    this.#bench.say(`This is ${this.#bench.project.shownName()}, which you last edited.`, offer);
  }

  /** Back at the game, its maze follows what was done to it. One that is being played on asks first. */
  afterClosing() {
    const { engine, library, loader, notices, store } = this.#bench.app;
    const { screen, choices } = store.state;
    const entry = this.#loadedId && library.shelf.read(this.#loadedId);
    if (screen || !entry || choices.map.text !== this.#lastLoaded || entry.text === this.#lastLoaded) return;
    const load = () => notices.attempt(`${nameOf(entry)} was not loaded.`, () => loader.loadKept(entry));
    const { mode, position } = engine.frame;
    if (mode === "title" || (mode === "live" && !position)) load();
    else notices.toast("This game is on the maze as it was.", button("Load the changed one", load));
  }

  /** A maze that has been played is kept, even if it is as the generator made it. */
  keepIfOnlyHere() {
    const { project, app } = this.#bench;
    if (!project.id && !project.isOfSite && !app.library.withText(project.stored)) this.follow({});
  }

  /** @param {string} id */
  #openEntry(id) {
    const { app, project } = this.#bench;
    const entry = app.library.shelf.read(id);
    if (!entry) return this.#editLoaded();
    if (project.id === id && !project.isBehind()) return this.#bench.refresh();
    const [{ name, text, isShared }, last] = [entry, app.shelves.lastEdited.read()];
    this.#take(isShared ? { name: `${nameOf(entry)} (copy)`, text } : { id, name, text });
    if (last?.id === id && last.index) this.#turnTo(last.index);
  }

  #editLoaded() {
    const { library, store, engine } = this.#bench.app;
    const { name, text, isBundled, daily } = store.state.choices.map;
    const entry = library.withText(text);
    const title = (isBundled && (engine.stage.pack?.title ?? engine.stage.title)) || name;
    if (entry) this.#openEntry(entry.id);
    else this.#take({ name: `${title} (copy)`, text, isOfSite: isBundled || Boolean(daily) });
    this.#turnTo((engine.stage.pack?.maze ?? 1) - 1);
  }

  /** @param {number} index of a maze, or past the last */
  #turnTo(index) {
    const { project } = this.#bench;
    const there = Math.min(index, project.pages.length - 1);
    if (there === project.index) return;
    project.index = there;
    this.#bench.refresh();
  }

  /** @param {Parameters<Bench["take"]>[0]} source */
  #take(source) {
    this.#bench.take(source);
    this.#bench.easel.zoom(0);
  }

  /** Follows another tab's change, unless this one has a change of its own to store. */
  #catchUp() {
    const { project, app } = this.#bench;
    const entry = app.library.shelf.read(project.id);
    if (project.id && !entry && project.fileText() === project.stored) return this.#offerToKeep();
    if (entry && this.#shown.startsWith("unsaved") && !app.library.shelf.isUnsaved(`${project.id}`)) {
      this.#bench.say();
      this.#show("saved", project.shownName());
    }
    if (!entry || !project.isBehind() || project.fileText() !== project.stored) return;
    this.#bench.take({ ...entry, id: project.id });
    this.#turnTo(project.index);
    this.#bench.say("It was changed in another tab, and this is how it stands now.");
  }

  #offerToKeep() {
    const keep = () => {
      this.#bench.say();
      this.follow({});
    };
    this.follow();
    this.#bench.say("Another tab has deleted it from My mazes.", button("Keep it", keep));
  }

  /** @param {{ name?: string }} [changes] */
  follow(changes) {
    const { project, app } = this.#bench;
    const { shelves, library, store } = app;
    const wasBehind = project.isBehind();
    if (project.save(changes) && wasBehind) {
      this.#bench.say(`Another tab has changed it too, so yours is kept as ${project.name}.`);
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
    const { project } = this.#bench;
    const warn = () => [
      make("p", { className: "problem" }, "Not saved: this browser's storage is full or blocked."),
      button("Download it", () => downloadMaze({ name: project.name, text: project.fileText() }), "primary"),
    ];
    if (state === "unsaved") this.#bench.say(...warn());
    if (this.#shown === state + name) return;
    this.#shown = state + name;
    const words = state === "saved" ? "Kept in My mazes as " : "Your first change is kept in My mazes as ";
    const kept = make("p", { className: "soft" }, words, make("strong", {}, name), ".");
    this.#state.replaceChildren(...(state === "unsaved" ? warn() : [kept]));
  };
}
