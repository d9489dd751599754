// The player's own choices. They belong to the browser, not to a game.

import { Shelf } from "./storage.js";

const DEFAULTS = {
  muted: false,
  volume: 60,
  pad: false,
  /** @type {Record<string, string>} from a key's code to the code of the one that it stands for */
  keys: {},
};
const shelf = new Shelf(DEFAULTS);

export const preferences = { ...DEFAULTS, ...shelf.read("preferences") };

/** @type {(() => void)[]} */
export const onPreferences = [];

/** @param {Partial<typeof DEFAULTS>} changes */
export function prefer(changes) {
  // Another tab may have changed the others.
  shelf.write("preferences", Object.assign(preferences, shelf.read("preferences"), changes));
  for (const listener of onPreferences) listener();
}
