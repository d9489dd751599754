// The list of a draft's problems.

/** @import { Diagnostic } from "../../types.js" */
/** @import { Bench, Part } from "./bench.js" */
import { button, make } from "../../dom.js";
import { problemView } from "../../notices.js";
import { remark } from "../parts.js";
import { illegible } from "./legibility.js";

const LISTED = 20;

/** @param {string[]} losses what a conversion or an edit could not keep */
export const lossNotes = (losses) => losses.map((loss) => remark(`Note: ${loss}.`));

/**
 * @param {Bench} bench
 * @returns {Part}
 */
export function problemList(bench) {
  const list = make("div", { id: "problems", className: "stack", role: "status" });

  /** @param {Diagnostic} problem */
  function itemOf(problem) {
    const [tile] = problem.tiles;
    const item = problemView({ ...problem, excerpt: tile ? "" : problem.excerpt });
    if (tile) item.append(button("Show", () => bench.easel.reveal(tile), "link"));
    return item;
  }

  return {
    parts: [list],
    follow() {
      const { project, easel, lab } = bench;
      const { cover = "", draft } = project;
      easel.problems = draft.problems_under(cover);
      const problems = [...lab.problems_of_cover(cover), ...easel.problems];
      const colours = illegible(easel.theme).map((text) =>
        make("p", { className: "problem warning" }, `Warning: ${text}`),
      );
      const items = [...problems.slice(0, LISTED).map(itemOf), ...colours];
      if (problems.length > LISTED) items.push(remark(`And ${problems.length - LISTED} more.`));
      if (!items.length) items.push(make("p", { className: "sound" }, "No problems."));
      list.replaceChildren(...items, ...lossNotes(draft.losses()));
    },
  };
}
