// The gallery of turn-based puzzles.

/** @import { Mount } from "../../screens.js" */
import { make } from "../../dom.js";
import { puzzlesOf } from "../../progress/puzzles.js";
import { drawSketch, sketchOf, Thumbnails } from "../thumbnail.js";
import { remark, showDialog } from "../widgets.js";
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

export const uses = /** @type {const} */ (["engine", "shelves", "scoresRefiled", "lab", "screens", "loader"]);

/** @type {Mount<typeof uses>} */
export async function mount(root, parts, signal) {
  const [lab, puzzles] = await Promise.all([parts.lab(), puzzlesOf(parts)]);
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
      parts.screens.backToGame();
      parts.loader.visitBundled({ map: puzzle.name });
    },
  }));
  const solved = puzzles.filter(({ best }) => best !== undefined).length;
  const about = remark(
    `${solved} of ${puzzles.length} solved. You take a step, and then each ghost does. Par is the fewest moves that win.`,
  );
  showDialog(root, parts, signal, "Puzzles", about, tilesOf(choices)).classList.add("gallery");
  signal.addEventListener("abort", () => thumbnails.forgetAll());
}
