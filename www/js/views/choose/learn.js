// The screen that leads to the tools for learning and teaching.

/** @import { Mount } from "../../screens.js" */
import { showDialog } from "../parts.js";
import { pictureOf } from "./rules.js";
import { tilesOf } from "./tile.js";

/** @type {Mount} */
export function mount(root, app, signal) {
  const ways = /** @type {const} */ ([
    ["search", "Search lab", "Depth-first to A*, step by step and side by side."],
    ["bots", "Write a bot", "Steer the player or the ghosts with JavaScript, and score it."],
    ["puzzles", "Puzzles", "Turn by turn, with each ghost's search laid open."],
  ]);
  const tiles = ways.map(([screen, name, about]) => ({
    name,
    about,
    picture: pictureOf(screen),
    choose: () => app.screens.open(screen),
  }));
  showDialog(root, app, signal, "Learn", tilesOf(tiles)).classList.add("gallery", "short", "narrow");
}
