// What a bot can use, in brief. docs/bots/bots.md has all of it.

import { make } from "../../dom.js";
import { prose } from "../../words.js";

const ENTRIES = {
  "game.legal": "The moves that it may give, of `u`, `d`, `l` and `r`",
  "game.tile": "Where the move starts, as `[x, y]` from the top left",
  "game.ghost": "The number of the ghost that must choose, or `null` for the player",
  "game.player, game.ghosts":
    "Each has a `tile`, a `dir` and a `mode`. A ghost is deadly in `chase` and `scatter`, and can be eaten when `frightened`",
  "game.dots[y][x]": "`.` for a dot, `@` for an energizer, or a space",
  "game.maze.exits[y][x]": "For each move that the player can make there, the tile where it ends",
  "game.maze.walls[y][x]": "`#` for a wall",
  "game.fright_left": "In frames. A move takes about nine",
  "game.lives, game.score, game.bonus": "The bonus is a tile, or `null`",
  "log(…)": "Writes under the maze",
  "mark(tile, colour)": "Paints a tile until the next move",
};

export const createReference = () =>
  make(
    "details",
    {},
    make("summary", {}, "What a bot can see and do"),
    make(
      "dl",
      { className: "reference" },
      ...Object.entries(ENTRIES).flatMap(([term, text]) => [
        make("dt", {}, make("code", {}, term)),
        make("dd", {}, ...prose(text)),
      ]),
    ),
    make(
      "p",
      { className: "soft" },
      "Ctrl+Enter runs it. It has no network and no storage, and two seconds for a move.",
    ),
  );
