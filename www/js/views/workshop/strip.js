// The strip of a pack's mazes: to choose, add, reorder, take out and play from.

/** @import { Bench, Part } from "./bench.js" */
/** @import { Page } from "./project.js" */
import { button, make, onceButton } from "../../dom.js";
import { randomSeed } from "../../engine.js";
import { bundledFiles, fetchBundled } from "../../load/bundled.js";
import { openImporter, textOfMap } from "../../load/kinds.js";
import { explain } from "../../notices.js";
import { downloadMaze, nameOf } from "../../store/library.js";
import { menu, row } from "../parts.js";
import { drawSketch, sketchOf, Thumbnails } from "../thumbnail.js";

const PICTURE_SIDE = 64;

/**
 * A list of all that can be added, which is filled when it is about to be opened.
 * @param {Bench} bench
 */
function adder(bench) {
  const { lab } = bench;
  const { library, jobs, files } = bench.app;
  const list = menu("Add a maze", [["", "Add a maze…"]]);
  const picker = make("input", { type: "file", id: "pack-file", hidden: true });
  /** @type {(() => string | Promise<string> | undefined)[]} by their places in the list */
  let sources = [];

  /** @param {string} text a pack gives all of its mazes, and any other file the one that would be played */
  function addMazesOf(text) {
    const { cover, mazes } = lab.cut_up(text);
    const [first, ...others] = cover === undefined ? lab.maps_in(text) : mazes;
    if (!first) throw new Error("the pack has no maze.");
    const { project } = bench;
    const { pages } = project;
    bench.edit(() => project.add(cover === undefined ? [first] : mazes));
    if (cover !== undefined || !others.length || project.pages === pages) return;
    const addRest = button(`Add the other ${others.length}`, () => bench.edit(() => project.add(others)));
    bench.say(`The file holds ${others.length + 1} maps, and the first is added.`, addRest);
  }

  /** @param {() => string | Promise<string> | undefined} source */
  async function add(source, name = "maze") {
    try {
      const text = await source();
      if (text === undefined) return;
      if (!lab.needs_legend(text)) return addMazesOf(text);
      const toImporter = button("Import it…", () => openImporter(bench.app, { name, text }));
      bench.say("That is another game's maze. Once it is imported, add it from My mazes.", toImporter);
    } catch (error) {
      bench.say("No maze was added.", ...explain(error));
    }
  }

  function fill() {
    sources = [];
    /** @type {(label: string, source: typeof sources[0]) => HTMLElement} */
    const option = (label, source) => make("option", { value: `${sources.push(source) - 1}` }, label);
    const order = { seed: randomSeed() % 1e6, width: 28, height: 31 };
    const mine = library.newestFirst().map((entry) => option(nameOf(entry), () => entry.text));
    const bundled = bundledFiles("map").map(({ name, title }) =>
      option(title, async () => (await fetchBundled("map", name, bench.app)).text),
    );
    list.replaceChildren(
      list.options[0],
      option("An empty room", () => lab.Draft.blank(19, 21)),
      option("A generated maze", () => jobs.run("generate", order, new AbortController().signal)),
      option("A copy of this one", () => bench.project.mazeText(bench.project.index)),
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
  files.onPick(picker, (file) => add(() => textOfMap(lab, file), file.name));
  return { parts: [list, picker], fill };
}

/**
 * @param {Bench} bench
 * @returns {Part}
 */
export function createStrip(bench) {
  const thumbnails = new Thumbnails();
  const list = make("ol", { ariaLabel: "The mazes of the pack" });
  const adding = adder(bench);
  /** @type {WeakMap<Page, { text: string, picture: HTMLElement }>} */
  const pictures = new WeakMap();
  /** @type {unknown} */
  let shownProject;

  /** @param {number} by */
  const move = (by) =>
    bench.edit(() => {
      const { pages, index } = bench.project;
      bench.project.arrange(pages.toSpliced(index, 1).toSpliced(index + by, 0, pages[index]));
    });

  function takeOut() {
    const { project, app } = bench;
    const { pages, index } = project;
    const maze = { name: "", text: project.mazeText(index) };
    const wasThere = app.library.withText(maze.text);
    const id = app.library.add(maze);
    const name = nameOf(app.library.shelf.read(id) ?? maze);
    /** @param {string} whereabouts */
    const remove = (whereabouts) => {
      bench.edit(() => project.arrange(pages.toSpliced(index, 1)));
      bench.say(
        `It is out of the pack, and ${whereabouts}.`,
        button("Put it back", () => bench.undo.click()),
      );
    };
    if (!app.library.shelf.isUnsaved(id)) return remove(`in My mazes as ${name}`);
    if (!wasThere) app.library.shelf.discard(id);
    const anyway = button("Download it and take it out", () => {
      downloadMaze(maze);
      remove("among your downloads");
    });
    bench.say("It stays in the pack, as this browser's storage has no room for it in My mazes.", anyway);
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
    button("Play from here", () => bench.playTest()),
    button("Order by difficulty", () => bench.rating.orderAll()),
  ];
  const advice = make("span", { className: "soft" }, "With a second maze it becomes a pack.");

  /** @type {(page: Page, index: number) => HTMLElement} */
  function itemOf(page, index) {
    const { project, lab, rating } = bench;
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
      bench.edit(() => Object.assign(project, { index }));
      bench.finishSettling();
      list.querySelectorAll("button")[index].focus();
    });
    Object.assign(choose, { ariaLabel: name, ariaCurrent: `${index === project.index}` });
    const figure = make("small", { className: "soft" }, rating.figureOf(project.fileOfMaze(index)));
    if (bench.problems.isFaulty(index))
      Object.assign(figure, { className: "faulty", textContent: "Has errors" });
    choose.append(pictures.get(page)?.picture ?? "", make("span", {}, name), figure);
    return make("li", {}, choose);
  }

  return {
    parts: [
      make(
        "section",
        { className: "strip", ariaLabel: "Pack" },
        list,
        row(...adding.parts, ...ofPack, advice),
      ),
    ],
    follow() {
      const { project } = bench;
      const { pages, index, cover } = project;
      if (project !== shownProject) {
        thumbnails.forgetAll();
        adding.fill();
      }
      shownProject = project;
      for (const control of [list, ...ofPack]) control.hidden = cover === undefined;
      advice.hidden = cover !== undefined;
      [earlier.disabled, later.disabled, remove.disabled] = [
        !index,
        index === pages.length - 1,
        pages.length < 2,
      ];
      list.replaceChildren(...(cover === undefined ? [] : pages.map(itemOf)));
      const shown = /** @type {HTMLElement | undefined} */ (list.children[index]);
      if (shown)
        list.scrollLeft = Math.min(
          Math.max(list.scrollLeft, shown.offsetLeft + shown.offsetWidth - list.clientWidth),
          shown.offsetLeft,
        );
    },
  };
}
