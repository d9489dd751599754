// Choosing the maze, the searches that show, and the numbers on their cells.

/** @import { Algorithm, Numbers } from "../../types.js" */
/** @import { SearchLab } from "./lab.js" */
import { button, make, onChange, press } from "../../dom.js";
import { bundledFiles, isForSearches } from "../../load/bundled.js";
import { nameOf } from "../../store/library.js";
import { filePicker, menu, optionGroup } from "../parts.js";
import { ALGORITHMS, NUMBERS } from "./choices.js";

/**
 * @param {SearchLab} lab
 * @param {(source: string, maze: number) => void} open
 */
export function createMazePicker({ app, workbook, choices }, open) {
  const [list, ofPack] = [menu("Maze", []), menu("Maze of the pack", [])];
  const { picker, control } = filePicker("Open…", "search-file");
  app.files.onPick(picker, (file) => app.files.open([file], "map"));
  list.onchange = () => open(list.value, 1);
  ofPack.onchange = () => open(workbook.source, +ofPack.value);

  const fill = onChange((/** @type {string} */ source, /** @type {number} */ mazes) => {
    const bundled = (/** @type {boolean} */ areForSearches) =>
      bundledFiles("map")
        .filter(({ name }) => isForSearches(name) === areForSearches)
        .map(({ name, title }) => [`map=${name}`, title]);
    const groups = {
      "Made for searches": bundled(true),
      "My mazes": app.library.newestFirst().map((entry) => [`own=${entry.id}`, nameOf(entry)]),
      "The game's": bundled(false),
    };
    const isListed = Object.values(groups).some((group) => group.some(([value]) => value === source));
    list.replaceChildren(
      optionGroup("From a link", isListed ? [] : [[source, workbook.name]]),
      ...Object.entries(groups).map(([label, group]) => optionGroup(label, group)),
    );
    ofPack.replaceChildren(
      ...Array.from({ length: mazes }, (_, index) => new Option(`Maze ${index + 1}`, `${index + 1}`)),
    );
    ofPack.hidden = mazes < 2;
  });

  return {
    parts: [list, ofPack, control],
    follow() {
      fill(workbook.source, workbook.mazes);
      [list.value, ofPack.value] = [workbook.source, `${choices.maze}`];
    },
  };
}

/** @param {SearchLab} lab */
export function createSearchPicker(lab) {
  const { choices } = lab;

  /** @param {Algorithm} algorithm alone it takes the other's place, and side by side it comes or goes */
  function pick(algorithm) {
    if (!choices.beside.length) return lab.choose({ focus: algorithm });
    const beside = ALGORITHMS.filter((one) => choices.beside.includes(one) !== (one === algorithm));
    const focus = [algorithm, choices.focus, ...beside].find((one) => beside.includes(one));
    if (focus) lab.choose({ beside, focus });
  }

  const searches = ALGORITHMS.map((algorithm) => button("", () => pick(algorithm)));
  const together = button("Side by side", () =>
    lab.choose({ beside: choices.beside.length ? [] : ALGORITHMS }),
  );
  const numbers = menu("Numbers on the cells", Object.entries(NUMBERS));
  numbers.onchange = () => lab.choose({ numbers: /** @type {Numbers} */ (numbers.value) });

  return {
    parts: [
      make("div", { className: "switch", role: "group", ariaLabel: "Searches" }, ...searches),
      together,
      numbers,
    ],
    follow() {
      for (const [index, algorithm] of ALGORITHMS.entries()) {
        const { title } = lab.resultOf(algorithm);
        if (searches[index].textContent !== title) searches[index].textContent = title;
        press(searches[index], algorithm === choices.focus || choices.beside.includes(algorithm));
      }
      press(together, choices.beside.length > 0);
      numbers.value = choices.numbers;
    },
  };
}
