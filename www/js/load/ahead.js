// Large mazes are slow to read, so each is read in a task of its own before its game is set up.

/** @import { App } from "../app.js" */
import { nextTask } from "../dom.js";

/**
 * Needs the lab. It throws if something else is chosen meanwhile.
 * @param {Pick<App, "engine" | "loader" | "store">} app
 * @param {string} map the text that is about to be loaded
 */
export async function readAhead({ engine, loader, store }, map) {
  const { signal } = loader.claim("map");
  engine.next.read_ahead(map, store.state.choices.config.text);
  do {
    await nextTask();
    signal.throwIfAborted();
  } while (engine.next.read_on());
}
