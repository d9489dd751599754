// The list of a draft's problems.

/** @import { Diagnostic, Pos } from "../../types.js" */
import { button, make } from "../../dom.js";
import { problemView } from "../../notices.js";
import { remark } from "../parts.js";

const LISTED = 20;

/**
 * @param {Diagnostic[]} problems
 * @param {(at: Pos) => void} reveal
 */
export function listProblems(problems, reveal) {
  if (!problems.length) return [make("p", { className: "sound" }, "No problems.")];
  const items = problems.slice(0, LISTED).map((problem) => {
    const [tile] = problem.tiles;
    const item = problemView({ ...problem, excerpt: tile ? "" : problem.excerpt });
    if (tile) item.append(button("Show", () => reveal(tile), "link"));
    return item;
  });
  return problems.length > LISTED ? [...items, remark(`And ${problems.length - LISTED} more.`)] : items;
}
