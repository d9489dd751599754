// Maps and configs on their way into the engine, which owns what is chosen.
//
// Whatever has to wait, for a fetch or the worker, first claims the kinds of file that it will
// replace. A later claim cancels it, so the last thing that a person asked for is what they get.

import { button } from "../dom.js";
import { problemView } from "../notices.js";
/** @import { Game } from "../../wakka.js" */
/** @import { KeptMaze } from "../storage/library.js" */
/** @import { Choices, FileKind, Parts, Source } from "../types.js" */
import { nameOf } from "../storage/names.js";
import { fetchBundled } from "./bundled.js";
import { openImporter } from "./kinds.js";

/** A map is read under the config, so that comes first. */
export const KINDS = /** @type {const} */ (["config", "map"]);

export class Loader {
  #parts;
  #claims = { map: new AbortController(), config: new AbortController() };
  /** The text of the map that last joined My mazes. Once it is deleted there, playing on does not bring it back. */
  #kept = "";

  /** @param {Parts<"engine" | "store" | "notices" | "shelves" | "library" | "jobs" | "screens">} parts */
  constructor(parts) {
    this.#parts = parts;
    const { engine, notices } = parts;
    engine.on("played", () => this.keepMap());
    engine.on("began", ({ how }) => how === "start" && notices.clearAlerts());
    // An alert pauses the game. Whoever goes on has read it, and needs to see the maze.
    engine.on("went_on", () => notices.clearAlerts());
  }

  /** Adds the map to My mazes, if it is waiting for that. */
  keepMap() {
    const { engine, library } = this.#parts;
    const { name, text, keepAs } = engine.choices.map;
    if (!keepAs || text === this.#kept || text === engine.usual.map.text) return;
    this.#kept = text;
    library.keep({ name, text, isShared: keepAs === "shared" });
  }

  /** @param {...FileKind} kinds */
  claim(...kinds) {
    const claim = new AbortController();
    for (const kind of kinds) {
      this.#claims[kind].abort();
      this.#claims[kind] = claim;
    }
    return claim;
  }

  /**
   * Changes what is chosen, at the speed from Options. What is refused throws.
   * @template Result
   * @param {(game: Game) => Result} choice
   */
  choose(choice) {
    const { engine, store } = this.#parts;
    engine.game.set_game_speed(store.state.preferences.gameSpeed);
    const result = engine.change(choice);
    this.#kept = "";
    store.update({ link: undefined });
    return result;
  }

  /**
   * Chooses a map or a config, and shows its warnings.
   * @param {FileKind} kind
   * @param {Source} source
   */
  load(kind, source) {
    const { engine, store, notices } = this.#parts;
    const { name, text } = source;
    const warnings = this.choose((game) =>
      kind === "map" ? game.load_map(text, source) : game.load_config(text, source),
    );
    store.update({ isMenuOpen: false });
    if (source.isBundled) this.keepMap();
    const { overruled } = engine.stage;
    if (overruled.length)
      notices.toast(`Your rules take the place of the maker's ${overruled.join(", ").replaceAll("_", " ")}.`);
    if (!warnings.length) return;
    const doubt = warnings.find(({ doubts_symbols }) => doubts_symbols)?.message;
    const reread = () => openImporter(this.#parts, { name, text, doubt });
    const offer = doubt ? button("Say what its symbols mean…", reread) : "";
    notices.alert(`${name} is loaded, with warnings.`, ...warnings.map(problemView), offer);
  }

  /**
   * Loads a person's own map or config, and keeps it.
   * @param {FileKind} kind
   * @param {string} name
   * @param {string} text
   */
  loadOwn(kind, name, text) {
    const { library, shelves } = this.#parts;
    const shown = kind === "config" ? shelves.nameForConfig(name, text) : name;
    this.load(kind, { name: shown, text, isBundled: false });
    this.claim(kind);
    if (kind === "map") library.keep({ name, text });
    else shelves.keepConfig(name, text);
  }

  /** @param {KeptMaze} maze from My mazes */
  loadKept(maze) {
    this.load("map", { name: nameOf(maze), text: maze.text, isBundled: false });
    this.claim("map");
  }

  /**
   * Fetches the files that are named, and tells whether `use` has had each of them.
   * @param {{ map?: string, config?: string }} names
   * @param {(kind: FileKind, source: Source) => void} use
   */
  async #fetchEach(names, use) {
    const { engine, notices } = this.#parts;
    notices.clearAlerts();
    const named = KINDS.flatMap((kind) => {
      const name = names[kind];
      return name ? [{ kind, name, signal: this.claim(kind).signal }] : [];
    });
    let hasAll = true;
    for (const { kind, name, signal } of named) {
      const fetchIt = async () =>
        use(kind, await fetchBundled(kind, name, engine.usual).finally(() => signal.throwIfAborted()));
      if (!(await notices.attempt(`${name} was not loaded.`, fetchIt))) hasAll = false;
    }
    return hasAll;
  }

  /** @param {{ map?: string, config?: string }} names tells whether all of them were loaded */
  chooseBundled(names) {
    return this.#fetchEach(names, (kind, source) => this.load(kind, source));
  }

  /** @param {Choices} choices they last until home, with nothing of the person's own on top of them */
  chooseTemporarily(choices) {
    this.claim(...KINDS);
    this.choose((game) => game.choose_temporarily(choices));
    this.#parts.store.update({ isMenuOpen: false });
  }

  /**
   * The same for bundled files. One that is not named stays as it is. Tells whether they are chosen.
   * @param {{ map?: string, config?: string }} names
   * @param {number} [startMaze]
   */
  async visitBundled(names, startMaze) {
    const { engine, notices } = this.#parts;
    /** @type {Partial<Choices>} */
    const files = {};
    if (!(await this.#fetchEach(names, (kind, source) => Object.assign(files, { [kind]: source }))))
      return false;
    const { map, config } = engine.choices;
    return notices.attempt("That game was not set up.", () =>
      this.chooseTemporarily({ map, config, ...files, startMaze }),
    );
  }

  /**
   * Starts such a game, unless the person has gone on to a screen meanwhile.
   * @param {{ map?: string, config: string }} names
   * @param {number} [startMaze]
   */
  async startBundled(names, startMaze) {
    const { engine, store, screens } = this.#parts;
    screens.backToGame();
    if ((await this.visitBundled(names, startMaze)) && !store.state.screen) engine.start();
  }

  /** @param {number} seed */
  generate(seed) {
    const { notices, jobs } = this.#parts;
    const { signal } = this.claim("map");
    notices.clearAlerts();
    return notices.attempt("No maze was made.", async () => {
      const text = await jobs.run("generate", { seed, width: 28, height: 31 }, signal);
      this.load("map", { name: `Maze ${seed}`, text, isBundled: false, keepAs: "own" });
    });
  }

  /**
   * Brings back the choices of an earlier visit. Bundled files are as this release has them.
   * @param {Choices} [own]
   * @param {Choices} [inForce]
   */
  restore(own, inForce) {
    const { engine, notices } = this.#parts;
    /** @param {Choices} choices */
    async function upToDate(choices) {
      const [config, map] = await Promise.all(
        KINDS.map((kind) => {
          const source = choices[kind];
          return source.isBundled
            ? fetchBundled(kind, source.name, engine.usual).catch(() => source)
            : source;
        }),
      );
      return { ...choices, map, config };
    }
    return notices.attempt("What you last chose could not be brought back.", async () => {
      const [ownNow, inForceNow] = await Promise.all([own && upToDate(own), inForce && upToDate(inForce)]);
      this.choose((game) => (ownNow || inForceNow) && game.restore(ownNow ?? engine.usual, inForceNow));
    });
  }

  /** Leaves the game, and whatever is temporary, for the first screen. */
  goHome() {
    this.claim(...KINDS);
    this.#parts.store.update({ isMenuOpen: false });
    this.choose((game) => game.go_home());
  }
}
