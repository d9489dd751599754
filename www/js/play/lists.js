// The panel's lists of mazes and rules, and the pickers beside them.

/** @import { App } from "../app.js" */
/** @import { FileKind } from "../types.js" */
import { make } from "../dom.js";
import { bundledFiles } from "../load/bundled.js";
import { nameOf } from "../store/library.js";
import { capital } from "../words.js";

/** Starts the value of an option that is a person's own file. */
const OWN = "own:";

/** @type {(value: string, label: string) => HTMLOptionElement} */
const option = (value, label) => make("option", { value }, label);

/** @type {(label: string, options: HTMLElement[]) => HTMLElement[]} */
const group = (label, options) => (options.length ? [make("optgroup", { label }, ...options)] : []);

/** @param {FileKind} kind */
function bundledOptions(kind) {
  const [plain, puzzles] = /** @type {HTMLElement[][]} */ ([[], []]);
  for (const { name, title } of bundledFiles(kind)) {
    const number = name.match(/^puzzle-0?(\d+)/)?.[1];
    if (number) puzzles.push(option(name, `${number}. ${title}`));
    else plain.push(option(name, title || capital(name)));
  }
  return [...plain, ...group("Turn-based puzzles", puzzles)];
}

/** @param {Pick<App, "byId" | "store" | "shelves" | "library" | "loader" | "files" | "notices" | "lab">} app */
export function showLists({ byId, store, shelves, library, loader, files, notices, lab }) {
  for (const kind of /** @type {const} */ (["map", "config"])) {
    const list = /** @type {HTMLSelectElement} */ (byId(`${kind}-list`));
    const kept = () => (kind === "map" ? library.newestFirst() : shelves.files.readAll("config."));
    const show = () => {
      // The workshop stores after each stroke, and this is not in sight then.
      if (store.state.screen) return;
      const [{ name, text, isBundled }, own] = [store.state.choices[kind], kept()];
      const isListed = isBundled && bundledFiles(kind).some((file) => file.name === name);
      const chosen = own.find((entry) => entry.text === text);
      const passing = isListed || chosen ? [] : [option("", name)];
      const options = own.map((entry) => option(OWN + entry.id, nameOf(entry)));
      list.replaceChildren(...passing, ...bundledOptions(kind), ...group("Your own", options));
      list.value = isListed ? name : chosen ? OWN + chosen.id : "";
    };
    list.addEventListener("change", async () => {
      const own = kept().find(({ id }) => OWN + id === list.value);
      notices.clearAlerts();
      if (own)
        await notices.attempt(`${nameOf(own)} was not loaded.`, () =>
          lab().then(() => loader.loadOwn(kind, nameOf(own), own.text)),
        );
      else await loader.chooseBundled({ [kind]: list.value });
      show();
    });
    files.onPick(/** @type {HTMLInputElement} */ (byId(`${kind}-file`)), (file) => files.open([file], kind));
    store.watch(["choices", "screen"], show);
    (kind === "map" ? library.shelf : shelves.files).watch(show);
    show();
  }
}
