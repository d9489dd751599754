// The panel's lists of mazes and rules, and the pickers beside them.

/** @import { App } from "../app.js" */
/** @import { FileKind } from "../types.js" */
import { make } from "../dom.js";
import { bundledFiles } from "../load/bundled.js";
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

/** @param {Pick<App, "byId" | "store" | "shelves" | "loader" | "files" | "notices">} app */
export function showLists({ byId, store, shelves, loader, files, notices }) {
  for (const kind of /** @type {const} */ (["map", "config"])) {
    const list = /** @type {HTMLSelectElement} */ (byId(`${kind}-list`));
    const show = () => {
      const { name, text, isBundled } = store.state.choices[kind];
      const isKept = shelves.files.read(`${kind}.${name}`)?.text === text;
      const own = shelves.files.ids(`${kind}.`).map((id) => option(OWN + id, id.slice(kind.length + 1)));
      own.sort((a, b) => a.text.localeCompare(b.text));
      const passing = isBundled || isKept ? [] : [option("", name)];
      list.replaceChildren(...passing, ...bundledOptions(kind), ...group("Your own", own));
      list.value = isBundled ? name : isKept ? `${OWN}${kind}.${name}` : "";
    };
    list.addEventListener("change", async () => {
      const own = shelves.files.read(list.value.slice(OWN.length));
      notices.clearAlerts();
      if (own)
        await notices.attempt(`${own.name} was not loaded.`, () => loader.loadOwn(kind, own.name, own.text));
      else await loader.chooseBundled({ [kind]: list.value });
      show();
    });
    files.onPick(/** @type {HTMLInputElement} */ (byId(`${kind}-file`)), (file) => files.open([file], kind));
    store.watch(["choices"], show);
    shelves.files.watch(show);
    show();
  }
}
