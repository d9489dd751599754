// The strip of a pack's mazes: to choose, add, reorder, take out and play from.

import { button, make, onceButton } from "../../dom.js";
import { downloadMaze } from "../../storage/library.js";
/** @import { Workshop, Section } from "./workshop.js" */
/** @import { Page } from "./project.js" */
import { nameOf } from "../../storage/names.js";
import { drawSketch, sketchOf, Thumbnails } from "../thumbnail.js";
import { row } from "../widgets.js";
import { adder } from "./adder.js";

const PICTURE_SIDE = 64;

/** @param {Workshop} workshop */
async function takeOut(workshop) {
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

/** @type {(list: HTMLElement, index: number) => void} moves the list alone, as `scrollIntoView` would move the page too */
function scrollTo(list, index) {
  const item = /** @type {HTMLElement | undefined} */ (list.children[index]);
  if (!item) return;
  const farEnough = item.offsetLeft + item.offsetWidth - list.clientWidth;
  list.scrollLeft = Math.min(Math.max(list.scrollLeft, farEnough), item.offsetLeft);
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

  const earlier = Object.assign(
    button("←", () => move(-1)),
    { ariaLabel: "Move earlier" },
  );
  const later = Object.assign(
    button("→", () => move(1)),
    { ariaLabel: "Move later" },
  );
  const remove = onceButton("Take out", () => takeOut(workshop));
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
      scrollTo(list, index);
    },
  };
}
