// The strip of a pack's mazes: to choose, add, reorder, take out and play from.

import { button, make, onceButton } from "../../dom.js";
import { bundledFiles, fetchBundled } from "../../load/bundled.js";
import { openImporter, textOfMap } from "../../load/kinds.js";
import { explain } from "../../notices.js";
import { downloadMaze } from "../../storage/library.js";
/** @import { Workshop, Section } from "./workshop.js" */
/** @import { Page } from "./project.js" */
import { nameOf, randomSeed } from "../../storage/names.js";
import { drawSketch, sketchOf, Thumbnails } from "../thumbnail.js";
import { menu, row } from "../widgets.js";

const PICTURE_SIDE = 64;

/**
 * A list of all that can be added, which is filled when it is about to be opened.
 * @param {Workshop} workshop
 */
function adder(workshop) {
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
  list.onchange = () => {
    const source = sources[+list.value];
    list.value = "";
    add(source);
  };
  files.onPick(picker, (file) => add(() => textOfMap(file), file.name));
  return { elements: [list, picker], fill };
}

/**
 * @param {Workshop} workshop
 * @returns {Section}
 */
export function createStrip(workshop) {
  const thumbnails = new Thumbnails();
  const list = make("ol", { ariaLabel: "The mazes of the pack" });
  const adding = adder(workshop);
  /** @type {WeakMap<Page, { text: string, picture: HTMLElement }>} */
  const pictures = new WeakMap();
  /** @type {unknown} */
  let shownProject;

  /** @param {number} by */
  const move = (by) =>
    workshop.edit(() => {
      const { pages, index } = workshop.project;
      workshop.project.arrange(pages.toSpliced(index, 1).toSpliced(index + by, 0, pages[index]));
    });

  async function takeOut() {
    const { project, parts } = workshop;
    const { pages, index } = project;
    const maze = { name: "", text: project.mazeText(index) };
    const wasThere = parts.library.withText(maze.text);
    const id = parts.library.add(maze);
    const name = nameOf(parts.library.shelf.read(id) ?? maze);
    /** @param {string} whereabouts */
    const remove = (whereabouts) => {
      workshop.edit(() => project.arrange(pages.toSpliced(index, 1)));
      workshop.say(
        `It is out of the pack, and ${whereabouts}.`,
        button("Put it back", () => workshop.undo.click()),
      );
    };
    await parts.library.shelf.settled();
    if (workshop.project !== project || project.pages !== pages) return;
    if (!parts.library.shelf.isUnsaved(id)) return remove(`in My mazes as ${name}`);
    if (!wasThere) parts.library.shelf.discard(id);
    const anyway = button("Download it and take it out", () => {
      downloadMaze(maze);
      remove("among your downloads");
    });
    workshop.say("It stays in the pack, as this browser's storage has no room for it in My mazes.", anyway);
  }

  const earlier = Object.assign(
    button("←", () => move(-1)),
    { ariaLabel: "Move earlier" },
  );
  const later = Object.assign(
    button("→", () => move(1)),
    { ariaLabel: "Move later" },
  );
  const remove = onceButton("Take out", takeOut);
  const ofPack = [
    earlier,
    later,
    remove,
    button("Play from here", () => workshop.playTest()),
    button("Order by difficulty", () => workshop.rating.orderAll()),
  ];
  const advice = make("span", { className: "soft" }, "With a second maze it becomes a pack.");

  /** @type {(page: Page, index: number) => HTMLElement} */
  function itemOf(page, index) {
    const { project, lab, rating } = workshop;
    const text =
      index === project.index || !pictures.has(page)
        ? project.mazeText(index)
        : (pictures.get(page)?.text ?? "");
    if (pictures.get(page)?.text !== text) {
      pictures.set(page, {
        text,
        picture: thumbnails.frameFor(() => drawSketch(sketchOf(lab, text), PICTURE_SIDE)),
      });
    }
    const name = `${index + 1}. ${nameOf({ name: "", text })}`;
    const choose = button("", () => {
      workshop.edit(() => Object.assign(project, { index }));
      workshop.finishSettling();
      list.querySelectorAll("button")[index].focus();
    });
    Object.assign(choose, { ariaLabel: name, ariaCurrent: `${index === project.index}` });
    const figure = make("small", { className: "soft" }, rating.figureOf(project.fileOfMaze(index)));
    if (workshop.problems.isFaulty(index))
      Object.assign(figure, { className: "faulty", textContent: "Has errors" });
    choose.append(pictures.get(page)?.picture ?? "", make("span", {}, name), figure);
    return make("li", {}, choose);
  }

  return {
    elements: [
      make(
        "section",
        { className: "strip", ariaLabel: "Pack" },
        list,
        row(...adding.elements, ...ofPack, advice),
      ),
    ],
    follow() {
      const { project } = workshop;
      const { pages, index, header } = project;
      if (project !== shownProject) {
        thumbnails.forgetAll();
        adding.fill();
      }
      shownProject = project;
      for (const control of [list, ...ofPack]) control.hidden = header === undefined;
      advice.hidden = header !== undefined;
      [earlier.disabled, later.disabled, remove.disabled] = [
        !index,
        index === pages.length - 1,
        pages.length < 2,
      ];
      list.replaceChildren(...(header === undefined ? [] : pages.map(itemOf)));
      const shown = /** @type {HTMLElement | undefined} */ (list.children[index]);
      if (shown)
        list.scrollLeft = Math.min(
          Math.max(list.scrollLeft, shown.offsetLeft + shown.offsetWidth - list.clientWidth),
          shown.offsetLeft,
        );
    },
  };
}
