// Which of the bundled puzzles are solved, as their score tables tell.

/** @import { Parts, Stage } from "../types.js" */
import { stage_of } from "../../wakka.js";
import { bundledFiles, fetchBundled } from "../load/bundled.js";
import { entriesOf } from "../storage/scores.js";
import { tileKind } from "../tables.js";

export const puzzleFiles = () => bundledFiles("map").filter(({ name }) => name.startsWith("puzzle"));

/**
 * With the score table of its own search, and then that of the other.
 * @type {(parts: Parts<"engine">, name: string) => Promise<{ text: string, stage: Stage, tables: number[] }>}
 */
async function fetchPuzzle(parts, name) {
  const { text } = await fetchBundled("map", name, parts.engine.usual);
  const stage = stage_of(text, parts.engine.usual.config.text);
  const other = stage.settings.some(({ name, value }) => name === "search" && value === "bfs")
    ? "dijkstra"
    : "bfs";
  return { text, stage, tables: [stage.table, stage_of(text, `search = ${other}`).table] };
}

/**
 * Each with the fewest moves in which it has been won, if it has. Par is for its own search, so a win
 * against that comes first.
 * @param {Parts<"engine" | "shelves" | "scoresRefiled">} parts
 */
export async function puzzlesOf(parts) {
  await parts.scoresRefiled;
  const puzzles = puzzleFiles().map(async ({ name }) => {
    const { text, stage, tables } = await fetchPuzzle(parts, name);
    const { title, par, about, tiles } = stage;
    // The first release's entries do not say whether they won, but a win is a point for each dot.
    const dots = tiles.filter((tile) => ["dot", "energizer"].includes(tileKind(tile))).length;
    const [own, other] = tables.map((table) => {
      const wins = entriesOf(parts.shelves, table).filter(({ score }) => score === dots);
      return wins.length ? Math.min(...wins.map(({ steps }) => steps)) : undefined;
    });
    return { name, text, title, par, tip: about.tip, best: own ?? other, isOwnSearch: own !== undefined };
  });
  return Promise.all(puzzles);
}

/**
 * Why the win that shows does not mark this bundled puzzle as solved, if it does not.
 * @type {(parts: Parts<"engine">, name: string) => Promise<string>}
 */
export async function whyUnmarked(parts, name) {
  const { frame, stage } = parts.engine;
  if (frame.piloted)
    return "The solver made moves, so it is not marked as solved. Undo those, and win by yourself.";
  const isThePuzzle = (await fetchPuzzle(parts, name)).tables.includes(stage.table);
  return isThePuzzle ? "" : "This is not the puzzle's own maze and rules, so it is not marked as solved.";
}

/** @param {Parts<"engine" | "shelves" | "scoresRefiled">} parts */
export async function firstUnsolvedPuzzle(parts) {
  const puzzles = await puzzlesOf(parts);
  return (puzzles.find(({ best }) => best === undefined) ?? puzzles[0]).name;
}
