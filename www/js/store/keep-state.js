// The choices and the preferences, to and from storage. Only a person's own choices are stored.

/** @import { App } from "../app.js" */
/** @import { Choices } from "../types.js" */
/** @import { Shelves } from "./shelves.js" */
import { USUAL_PREFERENCES } from "./shelves.js";

/** @param {Shelves} shelves */
export const storedPreferences = (shelves) => shelves.preferences.read() ?? USUAL_PREFERENCES;

/**
 * Company and a later maze of a pack are for one sitting, and so are never a person's own.
 * @type {(choices: Choices) => Choices}
 */
export const lasting = ({ map, config, game, difficulty, search }) => ({
  map,
  config,
  game,
  difficulty,
  search,
});

/** @param {Choices} choices whether going home would change them */
export const areBorrowed = ({ isBorrowed, party, startMaze = 1 }) =>
  Boolean(isBorrowed || party || startMaze > 1);

/** @param {Shelves} shelves */
export function ownChoices(shelves) {
  const stored = shelves.choices.read();
  return stored && lasting(stored);
}

/** @param {Pick<App, "store" | "shelves">} app */
export function keepState({ store, shelves }) {
  const isStored = () =>
    JSON.stringify(store.state.preferences) === JSON.stringify(storedPreferences(shelves));
  store.watch(["own"], ({ own }) => own && shelves.choices.write(own));
  store.watch(["preferences"], ({ preferences }) => isStored() || shelves.preferences.write(preferences));
  // All tabs share the preferences, but each keeps its own choices.
  shelves.preferences.watch(() => isStored() || store.update({ preferences: storedPreferences(shelves) }));
}
