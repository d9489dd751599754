// The workshop's bench: a draft, the easel that paints it, its text, and its problems.

/** @import { App } from "../../app.js" */
/** @import { Pos } from "../../types.js" */
import { button, make } from "../../dom.js";
import { explain } from "../../notices.js";
import { tileKind } from "../../tables.js";
import { row, statusLine } from "../parts.js";
import { Easel } from "./easel.js";
import { lossNotes, outlets } from "./outlets.js";
import { listProblems } from "./problems.js";
import { rater } from "./rating.js";
import { sizer } from "./sizer.js";
import { createToolbar } from "./toolbar.js";

/** The text and the problems follow a stroke after this long, so as not to hold up its picture. */
const SETTLE_MS = 40;
const ADVICE = "Drag to paint; the right button erases. Keys: arrows, Space, Shift to drag, 1 to 8.";
const ZOOMS = /** @type {const} */ ([
  ["−", "Zoom out", -1],
  ["Fit", "Fit", 0],
  ["+", "Zoom in", 1],
]);

export class Bench {
  toolbar = createToolbar();
  undo = button("Undo", () => this.#edit(() => this.#draft.undo()));
  redo = button("Redo", () => this.#edit(() => this.#draft.redo()));
  #playTest = button("Play-test", () => this.playTest(), "primary");
  #status = statusLine();
  #cursorLine = make("p", { role: "status", className: "soft" }, ADVICE);
  #problems = make("div", { id: "problems", className: "stack", role: "status" });
  #textPane = make("textarea", {
    id: "map-text",
    ariaLabel: "The map as text",
    wrap: "off",
    spellcheck: false,
  });
  #draft;
  #easel;
  #rating;
  #size;
  /** The draft as this tab last read or wrote it. Without one, the draft follows the loaded map. */
  #stored;
  #hasWork;
  /** The loaded map when the workshop was last left, to notice that another has been loaded since. */
  #lastLoaded = "";
  #freshStart = "";
  #settling = 0;

  /**
   * @param {App} app
   * @param {Awaited<ReturnType<App["lab"]>>} lab
   */
  constructor(app, lab) {
    this.app = app;
    this.lab = lab;
    this.#stored = app.shelves.draft.read()?.text;
    this.#hasWork = this.#stored !== undefined;
    this.#draft = new lab.Draft(this.#stored ?? "");
    this.#easel = new Easel({
      draft: () => this.#draft,
      begin: (at, erases) => this.#beginStroke(at, erases),
      onStroke: () => this.#edit(() => {}),
      onCursor: (at) => this.#tellCursor(at),
    });
    this.#rating = rater(this, this.#easel);
    this.#size = sizer(this);
    this.#textPane.oninput = () => this.replace(this.#textPane.value);
    this.page = this.#layOut();
    // A link or a file can arrive while the workshop is in front.
    app.store.watch(["choices"], ({ screen }) => screen === "workshop" && this.open());
  }

  text = () => this.#draft.text();

  /** @param {string} text */
  replace = (text) => this.#edit(() => this.#draft.set_text(text));

  /**
   * Replaces all of the draft. Undo ends with the visit, so any work on the old one goes to Saved.
   * @param {string} text
   */
  startAfresh = (text) => {
    if (this.#hasWork && ![text, this.#freshStart].includes(this.text())) this.#setAside(this.text());
    this.replace(text);
    this.#freshStart = this.text();
  };

  /** @param {string} text a draft that is about to be overwritten */
  #setAside(text) {
    this.app.shelves.keepUnderNewName("map", "Earlier draft", text);
  }

  /** @type {(width: number, height: number) => void} a refused size throws */
  resize = (width, height) => {
    this.#draft.resize(width, height);
    this.#edit(() => {});
  };

  #loadedMap = () => this.app.store.state.choices.map.text;

  #layOut() {
    const { brush, tool, mirror } = this.toolbar;
    const { screens } = this.app;
    const zooms = ZOOMS.map(([sign, ariaLabel, steps]) =>
      Object.assign(
        button(sign, () => this.#easel.zoom(steps)),
        { ariaLabel },
      ),
    );
    const dotAll = button("Dot every corridor", () => this.#edit(() => this.#draft.dot_corridors()));
    const close = button("Close", () => screens.backToGame());
    const editLoaded = button("Edit the loaded maze", () => this.#editLoadedMap());
    const settings = button("Settings…", () => screens.open("settings"));
    /** @type {(title: string, ...parts: Node[]) => Node[]} */
    const section = (title, ...parts) => [make("h2", {}, title), ...parts];
    return make(
      "main",
      { id: "workshop" },
      make("div", { className: "row heading" }, make("h1", {}, "Workshop"), row(this.#playTest, close)),
      make(
        "div",
        { className: "bench" },
        row(brush.element, tool.element),
        row(mirror, dotAll, this.undo, this.redo, ...zooms),
        this.#easel.element,
        this.#cursorLine,
      ),
      make(
        "div",
        { className: "deck" },
        ...section("Problems", this.#problems, this.#status),
        ...section("Rating", ...this.#rating.parts),
        ...section("Text", this.#textPane),
        ...section("Size and fresh starts", ...this.#size.parts, row(editLoaded, settings)),
        ...section("Save and share", ...outlets(this)),
      ),
    );
  }

  /** @type {(at: Pos, erases: boolean) => boolean} */
  #beginStroke = ({ x, y }, erases) => {
    const { brush, tool, mirror } = this.toolbar;
    if (tool.value === "pan") return false;
    this.#draft.begin(tool.value, erases ? " " : brush.value, mirror.value, x, y);
    return true;
  };

  /** @param {Pos} at */
  #tellCursor({ x, y }) {
    const code = this.#draft.symbols()[y * this.#draft.width() + x];
    const digit = tileKind(code) === "teleport" ? ` ${String.fromCharCode(code)}` : "";
    this.#cursorLine.textContent = `Row ${y}, column ${x}: ${tileKind(code)}${digit}`;
  }

  /** @param {() => void} change */
  #edit(change) {
    this.#status.replaceChildren();
    try {
      change();
    } catch (error) {
      this.#status.replaceChildren(...explain(error));
    }
    this.#hasWork = true;
    this.#show();
  }

  #show() {
    this.#rating.forget();
    this.#easel.show();
    this.undo.disabled = !this.#draft.can_undo();
    this.redo.disabled = !this.#draft.can_redo();
    this.#size.show(this.#easel.board.maze);
    this.#settling ||= setTimeout(() => this.#settle(), SETTLE_MS);
  }

  #settle() {
    clearTimeout(this.#settling);
    this.#settling = 0;
    const [text, problems] = [this.text(), this.#draft.problems()];
    if (this.#textPane.value !== text) this.#textPane.value = text;
    const listed = listProblems(problems, (at) => this.#easel.reveal(at));
    this.#problems.replaceChildren(...listed, ...lossNotes(this.#draft.losses()));
    this.#easel.problems = problems;
    this.#easel.paint();
    if (this.#hasWork && text !== this.#stored) this.#store(text);
  }

  /** @param {string} text */
  #store(text) {
    const { draft } = this.app.shelves;
    const found = draft.read()?.text;
    // Another tab has written it.
    if (found !== undefined && found !== this.#stored) this.#setAside(found);
    draft.write({ text });
    this.#stored = text;
  }

  /** Undo brings the old draft back. */
  #editLoadedMap() {
    const converted = new this.lab.Draft(this.#loadedMap());
    this.startAfresh(converted.text());
    this.#status.replaceChildren(...lossNotes(converted.losses()));
    converted.free();
  }

  playTest() {
    const { loader, screens, engine, byId } = this.app;
    try {
      loader.load("map", { name: "Your draft", text: this.text(), isBundled: false });
    } catch (error) {
      return this.#status.replaceChildren("It cannot be played yet.", ...explain(error).slice(0, 1));
    }
    loader.claim("map");
    screens.backToGame();
    byId("to-workshop").hidden = false;
    engine.start();
  }

  open() {
    const loaded = this.#loadedMap();
    const isAnotherLoaded = loaded !== this.#lastLoaded && loaded !== this.text();
    this.#lastLoaded = loaded;
    if (isAnotherLoaded && !this.#hasWork) {
      this.#draft.free();
      this.#draft = new this.lab.Draft(loaded);
    } else if (isAnotherLoaded) {
      const offer = button("Edit the loaded maze instead", () => this.#editLoadedMap());
      this.#status.replaceChildren("This is your draft.", offer);
    }
    this.#playTest.textContent = `Play-test (${this.app.bindings.nameOf("workshop", true)})`;
    this.#easel.element.focus();
    this.#show();
    this.#settle();
  }

  close() {
    if (this.#settling) this.#settle();
  }

  /** @param {string} imported a map to take the draft's place */
  takeImport(imported) {
    const hadWork = this.#hasWork;
    this.startAfresh(imported);
    if (hadWork) this.#status.replaceChildren("Undo brings your earlier draft back.");
  }
}
