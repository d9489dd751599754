// Which of the bundled puzzles are solved, as their score tables tell.

/** @import { App } from "../../app.js" */
import { bundledFiles, fetchBundled } from "../../load/bundled.js";
import { entriesOf } from "../../store/scores.js";
import { tileKind } from "../../tables.js";

export const puzzleFiles = () => bundledFiles("map").filter(({ name }) => name.startsWith("puzzle"));

/**
 * Each with the fewest moves in which it has been won, if it has.
 * @param {App} app
 */
export async function puzzlesOf(app) {
  const [lab, ...sources] = await Promise.all([
    app.lab(),
    ...puzzleFiles().map(({ name }) => fetchBundled("map", name, app)),
  ]);
  return sources.map(({ name, text }) => {
    const { table, title, par, about, tiles } = lab.stage_of(text, "preset = classic");
    // The first release's entries do not say whether they won, but a win is a point for each dot.
    const dots = tiles.filter((tile) => ["dot", "energizer"].includes(tileKind(tile))).length;
    const wins = entriesOf(app.shelves, table).filter(({ score }) => score === dots);
    return {
      name,
      text,
      title,
      par,
      tip: about.tip,
      best: wins.length ? Math.min(...wins.map(({ steps }) => steps)) : undefined,
    };
  });
}

/** @param {App} app */
export async function firstUnsolvedPuzzle(app) {
  const puzzles = await puzzlesOf(app);
  return (puzzles.find(({ best }) => best === undefined) ?? puzzles[0]).name;
}
