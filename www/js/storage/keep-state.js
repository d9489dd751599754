// A person's own choices and preferences, on their way into storage.

/** @import { Parts } from "../types.js" */
import { OTHER_MAZE_KEY } from "./names.js";

/** @type {(one: unknown, other: unknown) => boolean} */
const areEqual = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @param {Parts<"isEmbedded" | "engine" | "store" | "shelves">} parts */
export function keepState({ engine, store, shelves, isEmbedded }) {
  function tellTheFirstPicture() {
    const { text } = (shelves.choices.read() ?? engine.usual).map;
    try {
      if (text === engine.usual.map.text) localStorage.removeItem(OTHER_MAZE_KEY);
      else localStorage.setItem(OTHER_MAZE_KEY, "yes");
    } catch {
      // The default maze will show for a moment.
    }
  }
  if (!isEmbedded) {
    shelves.choices.watch(tellTheFirstPicture);
    tellTheFirstPicture();
  }

  // Each tab keeps its own choices, so only a change in this one is stored.
  let own = engine.ownChoices;
  engine.on("chose", () => {
    if (!areEqual(own, engine.ownChoices)) shelves.choices.write(engine.ownChoices);
    own = engine.ownChoices;
  });

  // All tabs share the preferences.
  const { preferences } = shelves;
  const areStored = () => areEqual(store.state.preferences, preferences.read());
  store.watch(["preferences"], () => areStored() || preferences.write(store.state.preferences));
  preferences.watch(
    () => areStored() || store.update({ preferences: preferences.read() ?? store.state.preferences }),
  );
}
