// The gallery of turn-based puzzles.

/** @import { Mount } from "../../screens.js" */
import { make } from "../../dom.js";
import { remark, showDialog } from "../parts.js";
import { puzzlesOf } from "../progress/puzzles.js";
import { drawSketch, sketchOf, Thumbnails } from "../thumbnail.js";
import { tilesOf } from "./tile.js";

const PICTURE_SIDE = 140;

/** @param {{ best?: number, par?: number, isOwnSearch: boolean }} puzzle */
function markOf({ best, par, isOwnSearch }) {
  if (best === undefined) return make("span", { className: "soft" }, `Par ${par}`);
  if (!isOwnSearch)
    return make("span", { className: "solved" }, `✓ Solved in ${best}, against the other search`);
  const [sign, className] = best <= (par ?? 0) ? ["★", "at-par"] : ["✓", "solved"];
  return make("span", { className }, `${sign} Solved in ${best}, par ${par}`);
}

/** @type {Mount} */
export async function mount(root, app, signal) {
  const [lab, puzzles] = await Promise.all([app.lab(), puzzlesOf(app)]);
  if (signal.aborted) return;
  const thumbnails = new Thumbnails();
  const next = puzzles.find(({ best }) => best === undefined);
  const choices = puzzles.map((puzzle, index) => ({
    name: `${index + 1}. ${puzzle.title}`,
    about: puzzle.tip,
    mark: markOf(puzzle),
    isChosen: puzzle === next,
    picture: thumbnails.frameFor(() => drawSketch(sketchOf(lab, puzzle.text), PICTURE_SIDE)),
    choose() {
      app.screens.backToGame();
      app.loader.chooseBundled({ map: puzzle.name }, { game: undefined, isBorrowed: true });
    },
  }));
  const solved = puzzles.filter(({ best }) => best !== undefined).length;
  const about = remark(
    `${solved} of ${puzzles.length} solved. You take a step, and then each ghost does. Par is the fewest moves that win.`,
  );
  showDialog(root, app, signal, "Puzzles", about, tilesOf(choices)).classList.add("gallery");
  signal.addEventListener("abort", () => thumbnails.forgetAll());
}
