// Hint and Solve.

/** @import { Answer } from "./solver.js" */
import { button, make } from "../dom.js";
import { game, wake } from "../engine.js";
import { statusLine } from "../views/parts.js";
import { runSolver } from "./solver.js";

/** @type {Record<string, string>} */
const MOVES = { u: "up", d: "down", l: "left", r: "right" };

export const solverStatus = Object.assign(statusLine(), { id: "solver" });
let running = new AbortController();

/** The position has changed, so any answer would be about the wrong one. */
export function dropSolver(keepsAnswer = false) {
  running.abort();
  if (!keepsAnswer) solverStatus.replaceChildren();
}

/** @param {(line: string, answer: Answer) => (Node | string)[]} use says what comes of the answer */
async function ask(use) {
  running.abort();
  running = new AbortController();
  const answer = await runSolver(game.replay(), solverStatus, running);
  if (!answer) return;
  const line = answer.moves || answer.most_dots?.moves || "";
  if (line) game.mark_practice();
  solverStatus.replaceChildren(make("p", {}, answer.summary), ...(line ? use(line, answer) : []));
  wake();
}

/** @param {string} line */
function playOut(line) {
  game.play_moves(line);
  wake();
}

export const hint = button("Hint", () => ask((line) => [make("strong", {}, `Go ${MOVES[line[0]]}.`)]));

export const solve = button("Solve", () =>
  ask((line, { moves }) => {
    if (!moves) return [button("Play the best line", () => playOut(line))];
    playOut(line);
    return [];
  }),
);
