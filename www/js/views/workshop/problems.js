// The list of a draft's problems.

/** @import { Diagnostic } from "../../types.js" */
/** @import { Workshop } from "./workshop.js" */
import { button, make } from "../../dom.js";
import { openImporter } from "../../load/kinds.js";
import { problemView } from "../../notices.js";
import { remark } from "../widgets.js";
import { illegible } from "./legibility.js";

const LISTED = 20;

/** @param {string[]} losses what a conversion or an edit could not keep */
export const lossNotes = (losses) => losses.map((loss) => remark(`Note: ${loss}.`));

/** @param {Workshop} workshop */
export function problemList(workshop) {
  const list = make("div", { id: "problems", className: "stack", role: "status" });
  /** @type {{ text: string, problems: Diagnostic[] }} of a whole pack, which the worker reads */
  let ofPack = { text: "", problems: [] };
  let isAsking = false;

  const problemsOfPack = () => (ofPack.text === workshop.project.text() ? ofPack.problems : []);
  /** @param {number} index */
  const isFaulty = (index) =>
    ofPack.problems.some(({ maze, severity }) => maze === index + 1 && severity === "error");

  async function askOfPack() {
    const text = workshop.project.text();
    if (isAsking || text === ofPack.text) return;
    isAsking = true;
    const found = await workshop.parts.jobs
      .run("diagnose", text, new AbortController().signal)
      .catch(() => undefined);
    ofPack = { text, problems: found?.problems ?? [] };
    isAsking = false;
    follow();
    workshop.strip.follow();
  }

  /** @param {Diagnostic} problem */
  function itemOf(problem) {
    const [tile] = problem.tiles;
    const item = problemView({ ...problem, excerpt: tile ? "" : problem.excerpt });
    if (tile) item.append(button("Show", () => workshop.easel.reveal(tile), "link"));
    const toImporter = () =>
      openImporter(workshop.parts, {
        name: workshop.project.shownName(),
        text: workshop.project.draft.text(),
      });
    if (problem.legend) item.append(button("Import it…", toImporter, "link"));
    return item;
  }

  /** @param {number} index */
  function pointerTo(index) {
    const show = button(
      "Show",
      () => workshop.edit(() => Object.assign(workshop.project, { index })),
      "link",
    );
    return make("p", { className: "problem error" }, `Maze ${index + 1} has errors.`, show);
  }

  function follow() {
    const { project, easel, lab } = workshop;
    const { header = "", draft } = project;
    if (header) askOfPack();
    easel.problems = draft.problems_under(header);
    const misfits = problemsOfPack().filter(
      ({ is_general, severity }) => is_general && severity === "warning",
    );
    const problems = [...lab.problems_of_header(header), ...easel.problems, ...misfits];
    const others = [...project.pages.keys()].filter(
      (index) => header && index !== project.index && isFaulty(index),
    );
    const colours = illegible(easel.theme).map((text) =>
      make("p", { className: "problem warning" }, `Warning: ${text}`),
    );
    const items = [...problems.slice(0, LISTED).map(itemOf), ...colours, ...others.map(pointerTo)];
    if (problems.length > LISTED) items.push(remark(`And ${problems.length - LISTED} more.`));
    if (!items.length) items.push(make("p", { className: "sound" }, "No problems."));
    list.replaceChildren(...items, ...lossNotes(draft.losses()));
  }

  return { elements: [list], follow, isFaulty };
}
