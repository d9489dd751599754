// Which of the bundled puzzles are solved, as their score tables tell.

/** @import { App } from "../../app.js" */
/** @import { Stage } from "../../types.js" */
import { bundledFiles, fetchBundled } from "../../load/bundled.js";
import { entriesOf } from "../../store/scores.js";
import { tileKind } from "../../tables.js";

export const puzzleFiles = () => bundledFiles("map").filter(({ name }) => name.startsWith("puzzle"));

/**
 * With the score table of its own search, and then that of the other.
 * @type {(app: App, name: string) => Promise<{ text: string, stage: Stage, tables: number[] }>}
 */
async function fetchPuzzle(app, name) {
  const [lab, { text }] = await Promise.all([app.lab(), fetchBundled("map", name, app)]);
  const stage = lab.stage_of(text, app.usual.config.text);
  const other = lab.search_in(text, app.usual.config.text) === "bfs" ? "dijkstra" : "bfs";
  return { text, stage, tables: [stage.table, lab.stage_of(text, `search = ${other}`).table] };
}

/**
 * Each with the fewest moves in which it has been won, if it has. Par is for its own search, so a win
 * against that comes first.
 * @param {App} app
 */
export async function puzzlesOf(app) {
  await app.scoresRefiled;
  const puzzles = puzzleFiles().map(async ({ name }) => {
    const { text, stage, tables } = await fetchPuzzle(app, name);
    const { title, par, about, tiles } = stage;
    // The first release's entries do not say whether they won, but a win is a point for each dot.
    const dots = tiles.filter((tile) => ["dot", "energizer"].includes(tileKind(tile))).length;
    const [own, other] = tables.map((table) => {
      const wins = entriesOf(app.shelves, table).filter(({ score }) => score === dots);
      return wins.length ? Math.min(...wins.map(({ steps }) => steps)) : undefined;
    });
    return { name, text, title, par, tip: about.tip, best: own ?? other, isOwnSearch: own !== undefined };
  });
  return Promise.all(puzzles);
}

/**
 * Why the win that shows does not mark this bundled puzzle as solved, if it does not.
 * @type {(app: App, name: string) => Promise<string>}
 */
export async function whyUnmarked(app, name) {
  const { frame, stage } = app.engine;
  if (frame.piloted)
    return "The solver made moves, so it is not marked as solved. Undo those, and win by yourself.";
  const isThePuzzle = (await fetchPuzzle(app, name)).tables.includes(stage.table);
  return isThePuzzle ? "" : "This is not the puzzle's own maze and rules, so it is not marked as solved.";
}

/** @param {App} app */
export async function firstUnsolvedPuzzle(app) {
  const puzzles = await puzzlesOf(app);
  return (puzzles.find(({ best }) => best === undefined) ?? puzzles[0]).name;
}
