// Changes what is played: in the engine first, and in the state once the engine has taken it.
//
// Whatever has to wait, for a fetch or the worker, first claims the kinds of file that it will
// replace. A later claim cancels it, so the last thing that a person asked for is what they get.

/** @import { App } from "../app.js" */
/** @import { KeptMaze } from "../store/library.js" */
/** @import { Opening } from "./replays.js" */
/** @import { Choices, FileKind, Source } from "../types.js" */
import { button, nextTask } from "../dom.js";
import { problemView } from "../notices.js";
import { toBytes } from "../store/base64.js";
import { areBorrowed, lasting, ownChoices } from "../store/keep-state.js";
import { nameOf } from "../store/library.js";
import { fetchBundled, isForFreePlay, namesCompany } from "./bundled.js";
import { openImporter } from "./kinds.js";

/** A map is read under the config, so that comes first. */
const KINDS = /** @type {const} */ (["config", "map"]);

/** @type {Partial<Choices>} stored choices leave out what is not set */
const NOTHING_PICKED = {
  game: undefined,
  difficulty: undefined,
  search: undefined,
  party: undefined,
  startMaze: undefined,
  isBorrowed: false,
};

/** @param {Source} source whether the first screen's wasm can do with it */
const isSimple = ({ name, isBundled, keepAs }) =>
  isBundled && !keepAs && isForFreePlay(name) && !namesCompany(name);

/** @type {(one: Choices, other: Choices) => boolean} in all that can be a person's own */
const areSame = (one, other) =>
  KINDS.every((kind) => one[kind].text === other[kind].text) &&
  /** @type {const} */ (["game", "difficulty", "search"]).every((name) => one[name] === other[name]);

export class Loader {
  #app;
  #claims = { map: new AbortController(), config: new AbortController() };

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    const { engine, notices, store } = app;
    store.watch(
      ["choices"],
      ({ choices }) => areBorrowed(choices) || store.update({ own: lasting(choices) }),
    );
    engine.onNews.push(() => engine.frame.mode === "live" && engine.frame.position && this.#keepMap());
    engine.onNews.push(() => engine.frame.events.includes("start") && notices.clearAlerts());
  }

  /** @type {Source | undefined} */
  #kept;

  /** Adds the map to My mazes, if it is waiting for that. */
  #keepMap() {
    const { store, library, usual } = this.#app;
    const { map } = store.state.choices;
    if (!map.keepAs || map === this.#kept || map.text === usual.map.text) return;
    this.#kept = map;
    library.keep({ name: map.name, text: map.text, isShared: map.keepAs === "shared" });
  }

  /**
   * Whether a config gives a setting another value than this.
   * @type {(config: Source, setting: string, usual: string) => boolean | undefined}
   */
  #sets = (config, setting, usual) => {
    const settings = isSimple(config) ? [] : this.#app.engine.lab?.settings_of(config.text);
    return settings?.some(({ name, value }) => name === setting && value !== usual);
  };

  /**
   * Fetches the lab if these choices need it. All but simple ones are to wait for this.
   * @param {Partial<Choices>} choices
   */
  async prepare({ map, config, game, party }) {
    if (game === "turns" || party || [map, config].some((source) => source && !isSimple(source)))
      await this.#app.lab();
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
   * Sets up a new game, and gives the files' warnings. A refused choice throws, and changes nothing.
   * What is borrowed stays so.
   * @param {Partial<Choices>} [changes]
   */
  choose(changes) {
    const { engine, store } = this.#app;
    const choices = { ...store.state.choices, ...changes, rival: undefined };
    const warnings = engine.choose(choices, store.state.preferences.gameSpeed);
    store.update({ choices, link: undefined });
    engine.refresh();
    return warnings;
  }

  /** @returns {Choices} those that home has */
  #own = () => this.#app.store.state.own ?? ownChoices(this.#app.shelves) ?? this.#app.usual;

  /**
   * A file that is picked among borrowed choices becomes the person's own, and the rest does not.
   * @param {FileKind} kind
   * @param {Partial<Choices>} changes that come with it
   */
  #pick(kind, changes) {
    const { store } = this.#app;
    const choices = { ...store.state.choices, ...changes };
    if (changes.isBorrowed || ![store.state.choices, choices].some(areBorrowed)) return this.choose(changes);
    const own = { ...this.#own(), [kind]: choices[kind], search: undefined };
    if (kind === "config") own.difficulty = undefined;
    const warnings = this.choose({ ...changes, isBorrowed: !areSame(choices, own) });
    store.update({ own });
    return warnings;
  }

  /**
   * Chooses a map or a config, whose warnings it shows.
   * @param {FileKind} kind
   * @param {Source} source
   * @param {Partial<Choices>} [along]
   */
  load(kind, source, along = {}) {
    const { store, notices } = this.#app;
    const { game, party } = store.state.choices;
    // Someone who chose turns keeps them, but a board made for turns is not held to real time.
    const keepsGame = kind === "map" ? game === "turns" : !this.#sets(source, "game", "auto");
    const hasOwnCompany =
      kind === "config" && (this.#sets(source, "play", "levels") || this.#sets(source, "players", "1"));
    const dropped = { search: undefined, [kind === "config" ? "difficulty" : "startMaze"]: undefined };
    const warnings = this.#pick(kind, {
      [kind]: source,
      game: keepsGame ? game : undefined,
      party: hasOwnCompany ? undefined : party,
      ...dropped,
      ...along,
    })[kind];
    store.update({ isMenuOpen: false });
    if (source.isBundled) this.#keepMap();
    const { overruled } = this.#app.engine.stage;
    if (overruled.length)
      notices.toast(`Your rules take the place of the maker's ${overruled.join(", ").replaceAll("_", " ")}.`);
    if (!warnings.length) return;
    const doubt = warnings.find(({ doubts_symbols }) => doubts_symbols)?.message;
    const reread = () => openImporter(this.#app, { name: source.name, text: source.text, doubt });
    const offer = doubt ? button("Say what its symbols mean…", reread) : "";
    notices.alert(`${source.name} is loaded, with warnings.`, ...warnings.map(problemView), offer);
  }

  /**
   * Loads a person's own map or config, and keeps it.
   * @param {FileKind} kind
   * @param {string} name
   * @param {string} text
   * @param {Partial<Choices>} [along]
   */
  loadOwn(kind, name, text, along) {
    const { library, shelves } = this.#app;
    const shown = kind === "config" ? shelves.nameForConfig(name, text) : name;
    this.load(kind, { name: shown, text, isBundled: false }, along);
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
   * Tells whether all of them were loaded.
   * @param {{ map?: string, config?: string }} names
   * @param {Partial<Choices>} [along]
   */
  async chooseBundled(names, along) {
    const { notices } = this.#app;
    notices.clearAlerts();
    const claims = KINDS.map((kind) => (names[kind] ? this.claim(kind).signal : undefined));
    let isLoaded = true;
    for (const [index, kind] of KINDS.entries()) {
      const name = names[kind];
      if (!name) continue;
      const isDone = await notices.attempt(`${name} was not loaded.`, async () => {
        const source = await fetchBundled(kind, name, this.#app).finally(() =>
          claims[index]?.throwIfAborted(),
        );
        await this.prepare({ [kind]: source, ...along });
        await nextTask();
        claims[index]?.throwIfAborted();
        this.load(kind, source, along);
      });
      isLoaded &&= isDone;
    }
    return isLoaded;
  }

  /**
   * Chooses these for a while, with nothing of the person's own on top of them.
   * @param {Pick<Choices, "map" | "config">} files
   */
  borrow(files) {
    this.claim(...KINDS);
    this.choose({ ...NOTHING_PICKED, ...files, isBorrowed: true });
  }

  /**
   * Starts a game on bundled files, for one player and for this game only.
   * @param {{ map: string, config: string }} names
   * @param {Partial<Choices>} [along]
   */
  async startBundled(names, along) {
    this.#app.screens.backToGame();
    if (await this.chooseBundled(names, { game: undefined, party: undefined, isBorrowed: true, ...along }))
      await this.startChosen();
  }

  /** Starts what has just been loaded, unless the person has gone on to something else meanwhile. */
  async startChosen() {
    const { engine, store } = this.#app;
    const { choices } = store.state;
    await nextTask();
    if (store.state.choices === choices && !store.state.screen) engine.start();
  }

  /** @param {number} seed */
  generate(seed) {
    const { notices, jobs, lab } = this.#app;
    const { signal } = this.claim("map");
    notices.clearAlerts();
    return notices.attempt("No maze was made.", async () => {
      const [text] = await Promise.all([
        jobs.run("generate", { seed, width: 28, height: 31 }, signal),
        lab(),
      ]);
      signal.throwIfAborted();
      this.load("map", { name: `Maze ${seed}`, text, isBundled: false, keepAs: "own" });
    });
  }

  /**
   * Brings back the choices of an earlier visit. Bundled files are as this release has them.
   * @param {Choices} [earlier]
   */
  restore(earlier) {
    const { notices, usual, store } = this.#app;
    if (!earlier && !store.state.preferences.gameSpeed) return;
    if (earlier?.rival)
      return this.openReplay(toBytes(earlier.rival.replay), "The race", { to: "race", choices: earlier });
    const choices = { ...(earlier ?? usual) };
    return notices.attempt("What you last chose could not be brought back.", async () => {
      for (const kind of KINDS) {
        const source = choices[kind];
        if (source.isBundled)
          choices[kind] = await fetchBundled(kind, source.name, this.#app).catch(() => source);
      }
      await this.prepare(choices);
      this.choose({ ...NOTHING_PICKED, ...choices });
    });
  }

  /** @param {"bfs" | "dijkstra"} search the moves so far are kept */
  chooseSearch(search) {
    const { engine, store } = this.#app;
    engine.leave((game) => game.set_dijkstra(search === "dijkstra"));
    store.update({ choices: { ...store.state.choices, search, rival: undefined }, link: undefined });
    engine.refresh();
  }

  /** What a button that gives up borrowed choices is called, or nothing if there are none. */
  wayHome() {
    const { choices } = this.#app.store.state;
    if (!areBorrowed(choices)) return "";
    if (choices.rival) return "End the race";
    if (choices.party) return "Back to one player";
    if (choices.map.text !== this.#own().map.text) return "Back to my maze";
    return (choices.startMaze ?? 1) > 1 ? "Back to the first maze" : "Back to my rules";
  }

  /** Leaves the game, and whatever it has borrowed, for the first screen. */
  async goHome() {
    const { engine, store, usual } = this.#app;
    this.claim(...KINDS);
    store.update({ isMenuOpen: false });
    if (areBorrowed(store.state.choices)) await this.restore(this.#own());
    if (engine.stage.turns) this.choose({ game: undefined });
    if (engine.stage.turns) this.choose({ map: usual.map });
    engine.leave((game) => game.reset());
    engine.refresh();
  }

  /**
   * Tells whether it was opened.
   * @param {Uint8Array} bytes
   * @param {string} name
   * @param {Opening} [how]
   */
  async openReplay(bytes, name, how = {}) {
    const { notices, views } = this.#app;
    const claim = this.claim(...KINDS);
    const progress = notices.progress("Checking the replay", () => claim.abort());
    const isOpen = await notices.attempt(`${name} was not opened.`, async () => {
      const { takeUpReplay } = await views();
      const checked = await takeUpReplay(this.#app, { bytes, name }, how, {
        signal: claim.signal,
        show: progress.show,
      });
      // Where there is no game to watch, the maze is what was sent.
      if (!checked.steps) this.#keepMap();
    });
    progress.end();
    return isOpen;
  }

  /** @param {Uint8Array} replay */
  async race(replay) {
    if (await this.openReplay(replay, "The run to race", { to: "race" })) this.#app.engine.start();
  }

  /**
   * @param {string} link
   * @param {boolean} isRace
   */
  async openLink(link, isRace) {
    const { store, notices } = this.#app;
    const { screen } = store.state;
    notices.clearAlerts();
    const isOpen = await this.openReplay(toBytes(link.split("&")[0]), "The link", {
      to: isRace ? "race" : "watch",
      link,
      keepAs: "shared",
    });
    if (isOpen && screen !== "workshop") store.update({ screen });
    if (!isOpen && store.state.link === link) store.update({ link: undefined });
  }
}
