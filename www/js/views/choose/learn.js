// The screen that leads to the tools for learning and teaching.

/** @import { Mount } from "../../screens.js" */
import { showDialog } from "../widgets.js";
import { pictureOf } from "./rules.js";
import { tilesOf } from "./tile.js";

export const uses = /** @type {const} */ (["screens"]);

/** @type {Mount<typeof uses>} */
export function mount(root, parts, signal) {
  const ways = /** @type {const} */ ([
    ["search", "Search lab", "Depth-first to A*, step by step and side by side."],
    ["bots", "Write a bot", "Steer the player or the ghosts with JavaScript, and score it."],
    ["puzzles", "Puzzles", "Turn by turn, with each ghost's search laid open."],
  ]);
  const tiles = ways.map(([screen, name, about]) => ({
    name,
    about,
    picture: pictureOf(screen),
    choose: () => parts.screens.open(screen),
  }));
  showDialog(root, parts, signal, "Learn", tilesOf(tiles)).classList.add("gallery", "short", "narrow");
}
