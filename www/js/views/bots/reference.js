// The help beside a bot's code: the tutorial, and what a bot can use.

/** @import { Field } from "./fields.js" */
/** @import { Lab } from "../../types.js" */
import { button, make } from "../../dom.js";
import { prose } from "../../words.js";
import { remark } from "../widgets.js";
import { FUNCTIONS, GAME } from "./fields.js";

/** @type {(fields: Record<string, Field>, start: string) => HTMLElement[]} */
const entriesOf = (fields, start) =>
  Object.entries(fields).flatMap(([name, { about, fields, isList }]) => [
    make("dt", {}, make("code", {}, start + name)),
    make("dd", {}, ...prose(about)),
    ...(name === "player" ? [] : entriesOf(fields ?? {}, `${start}${name}${isList ? "[i]" : ""}.`)),
  ]);

/**
 * @param {Lab} lab
 * @param {(step: number, code: string) => unknown} tryStep
 */
function tutorialOf(lab, tryStep) {
  // The build makes this from our own manual.
  const steps = make("div", { innerHTML: lab.bot_tutorial() });
  for (const block of steps.querySelectorAll("pre")) block.tabIndex = 0;
  for (const [index, code] of steps.querySelectorAll(".language-js").entries())
    code.parentElement?.after(
      button(`Try step ${index + 1} as a new bot`, () => tryStep(index + 1, code.textContent)),
    );
  return steps;
}

/** @type {(summary: string, ...content: HTMLElement[]) => HTMLElement} one is open at a time */
const helpOn = (summary, ...content) =>
  make(
    "details",
    { name: "bot-help" },
    make("summary", {}, summary),
    make("div", { className: "help", tabIndex: 0 }, ...content),
  );

/** @type {(...given: Parameters<typeof tutorialOf>) => HTMLElement[]} */
export const createHelp = (lab, tryStep) => [
  helpOn("Tutorial: your first bot, in four steps", tutorialOf(lab, tryStep)),
  helpOn(
    "What a bot can see and do",
    make("dl", { className: "reference" }, ...entriesOf(GAME, "game."), ...entriesOf(FUNCTIONS, "")),
    remark("It has no network and no storage, and two seconds for a move."),
    make("p", { className: "soft of-keys" }, "Ctrl+Enter runs it, and Esc and then Tab leaves the code."),
  ),
];
