// Mounts the screen that the state names.

/** @import { App } from "./app.js" */
/** @import { ScreenName } from "./state.js" */
import { make, nextTask } from "./dom.js";
import { SCREENS } from "./state.js";

/**
 * Fills `root`. `signal` aborts when the screen is left. `parcel` is what its opener sent along.
 * @typedef {(root: HTMLElement, app: App, signal: AbortSignal, parcel?: unknown) => void | Promise<void>} Mount
 */

export class Screens {
  #app;
  #mounted = new AbortController();
  /** @type {unknown} */
  #parcel;
  /** @type {ScreenName | undefined} where closing leads, if not to the game */
  behind;
  /** @type {Promise<unknown>} settles once the screen that was last asked for is there */
  ready = Promise.resolve();
  /** A screen has been asked for, and is not there yet. */
  isOpening = false;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    app.store.watch(["screen"], ({ screen }, before) => {
      this.behind = before.screen === "workshop" || screen === "deleted" ? before.screen : undefined;
      this.ready = this.#mount(screen);
    });
    // A game that is begun meanwhile would run on unseen behind it.
    app.engine.onNews.push(() => {
      const { mode, events } = app.engine.frame;
      if (this.isOpening && mode === "live" && events.includes("start")) this.backToGame();
    });
    for (const name of SCREENS) {
      for (const opener of app.root.querySelectorAll(`[data-screen=${name}]`)) {
        opener.addEventListener("click", () => this.open(name));
      }
    }
  }

  /**
   * @param {ScreenName} screen
   * @param {unknown} [parcel]
   */
  open(screen, parcel) {
    if (this.#app.isEmbedded) return this.ready;
    const wasOpen = this.#app.store.state.screen === screen;
    this.#parcel = parcel;
    this.#app.store.update({ screen, detail: undefined, isMenuOpen: false });
    if (wasOpen) this.remount();
    return this.ready;
  }

  /** From what the address now says. */
  remount() {
    this.ready = this.#mount(this.#app.store.state.screen);
  }

  close() {
    this.#app.store.update({ screen: this.behind });
  }

  backToGame() {
    this.#app.store.update({ screen: undefined });
  }

  /** @param {ScreenName} [name] */
  async #mount(name) {
    const { engine, notices, views, byId, focus } = this.#app;
    const parcel = this.#parcel;
    this.#parcel = undefined;
    const isOverGame = !this.#app.root.querySelector(".screen");
    this.#mounted.abort();
    this.#mounted = new AbortController();
    const { signal } = this.#mounted;
    this.isOpening = Boolean(name);
    if (!name) {
      // The demonstration goes on, but a game waits for its player.
      if (engine.frame.mode === "title") engine.act((game) => game.set_paused(false));
      return focus.afterScreen();
    }
    engine.pause();
    const root = make("div", { className: "screen" });
    byId("play").after(root);
    const isMounted = await notices.attempt("That did not open.", async () => {
      /** @type {Mount} */
      const mount = (await views())[name];
      // Saving the game has had this task. Between two screens, though, a wait would flicker.
      if (isOverGame) await nextTask();
      if (!signal.aborted) await mount(root, this.#app, signal, parcel);
    });
    if (signal.aborted) return root.remove();
    this.isOpening = false;
    signal.addEventListener("abort", () => root.remove());
    if (!isMounted) this.close();
  }
}
