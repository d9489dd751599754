// The list from which a maze is added to a pack.

/** @import { Workshop } from "./workshop.js" */
import { button, make } from "../../dom.js";
import { bundledFiles, fetchBundled } from "../../load/bundled.js";
import { openImporter, textOfMap } from "../../load/kinds.js";
import { explain } from "../../notices.js";
import { nameOf, randomSeed } from "../../storage/names.js";
import { menu } from "../widgets.js";

/**
 * A list of all that can be added, which is filled when it is about to be opened.
 * @param {Workshop} workshop
 */
export function adder(workshop) {
  const { lab } = workshop;
  const { library, jobs, files } = workshop.parts;
  const list = menu("Add a maze", [["", "Add a maze…"]]);
  const picker = make("input", { type: "file", id: "pack-file", hidden: true });
  /** @type {(() => string | Promise<string> | undefined)[]} by their places in the list */
  let sources = [];

  /** @param {string} text a pack gives all of its mazes, and any other file the one that would be played */
  function addMazesOf(text) {
    const { header, mazes } = lab.cut_up(text);
    const [first, ...others] = header === undefined ? lab.maps_in(text) : mazes;
    if (!first) throw new Error("the pack has no maze.");
    const { project } = workshop;
    const { pages } = project;
    workshop.edit(() => project.add(header === undefined ? [first] : mazes));
    if (header !== undefined || !others.length || project.pages === pages) return;
    const addRest = button(`Add the other ${others.length}`, () => workshop.edit(() => project.add(others)));
    workshop.say(`The file holds ${others.length + 1} maps, and the first is added.`, addRest);
  }

  /** @param {() => string | Promise<string> | undefined} source */
  async function add(source, name = "maze") {
    try {
      const text = await source();
      if (text === undefined) return;
      if (!lab.needs_legend(text)) return addMazesOf(text);
      const toImporter = button("Import it…", () => openImporter(workshop.parts, { name, text }));
      workshop.say("That is another game's maze. Once it is imported, add it from My mazes.", toImporter);
    } catch (error) {
      workshop.say("No maze was added.", ...explain(error));
    }
  }

  function fill() {
    if (list.value) return;
    sources = [];
    /** @type {(label: string, source: typeof sources[0]) => HTMLElement} */
    const option = (label, source) => make("option", { value: `${sources.push(source) - 1}` }, label);
    const order = { seed: randomSeed() % 1e6, width: 28, height: 31 };
    const mine = library.newestFirst().map((entry) => option(nameOf(entry), () => entry.text));
    const bundled = bundledFiles("map").map(({ name, title }) =>
      option(title, async () => (await fetchBundled("map", name, workshop.parts.engine.usual)).text),
    );
    list.replaceChildren(
      list.options[0],
      option("An empty room", () => lab.Draft.blank(19, 21)),
      option("A generated maze", () => jobs.run("generate", order, new AbortController().signal)),
      option("A copy of this one", () => workshop.project.mazeText(workshop.project.index)),
      option("From a file…", () => void picker.click()),
      make("optgroup", { label: "My mazes" }, ...mine),
      make("optgroup", { label: "Bundled" }, ...bundled),
    );
  }

  list.onpointerdown = list.onfocus = fill;
  function addChosen() {
    const source = list.value && sources[+list.value];
    list.value = "";
    confirm.hidden = true;
    if (source) add(source);
  }
  const confirm = Object.assign(button("Add", addChosen, "primary"), { hidden: true });
  // In a closed list, an arrow or a letter counts as a change at once.
  let isBrowsing = false;
  list.onkeydown = (event) => {
    if (event.key === "Enter" && list.value) {
      event.preventDefault();
      return addChosen();
    }
    isBrowsing = true;
    setTimeout(() => {
      isBrowsing = false;
    });
  };
  list.onchange = () => {
    if (isBrowsing) confirm.hidden = !list.value;
    else addChosen();
  };
  files.onPick(picker, (file) => add(() => textOfMap(file), file.name));
  return { elements: [list, confirm, picker], fill };
}
