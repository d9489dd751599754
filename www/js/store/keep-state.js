// The choices and the preferences, to and from storage.

/** @import { App } from "../app.js" */
/** @import { Shelves } from "./shelves.js" */
import { USUAL_PREFERENCES } from "./shelves.js";

/** @param {Shelves} shelves */
export const storedPreferences = (shelves) => shelves.preferences.read() ?? USUAL_PREFERENCES;

/** @param {Shelves} shelves */
export const storedChoices = (shelves) => shelves.choices.read();

/** @param {Pick<App, "store" | "shelves">} app */
export function keepState({ store, shelves }) {
  const isStored = () =>
    JSON.stringify(store.state.preferences) === JSON.stringify(storedPreferences(shelves));
  store.watch(["choices"], ({ choices }) => choices.isBorrowed || shelves.choices.write(choices));
  store.watch(["preferences"], ({ preferences }) => isStored() || shelves.preferences.write(preferences));
  // All tabs share the preferences, but each keeps its own choices.
  shelves.preferences.watch(() => isStored() || store.update({ preferences: storedPreferences(shelves) }));
}
