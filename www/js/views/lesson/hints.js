// Hint and Solve.

/** @import { Dir, Hint, Parts } from "../../types.js" */
import { button, make } from "../../dom.js";
import { explain, isCancellation } from "../../notices.js";
import { counted } from "../../words.js";
import { MOVE_NAMES, progressIn, statusLine } from "../widgets.js";

/** @param {Parts<"engine" | "jobs" | "commands">} parts */
export function createHints({ engine, jobs, commands }) {
  const status = Object.assign(statusLine(), { id: "solver" });
  let running = new AbortController();
  /** @type {Dir | undefined} the hint that shows on the board */
  let way;

  /** @param {string} line */
  const playOut = (line) => engine.act((game) => game.play_moves(line));

  /** @param {number} moves */
  function adviceToUndo(moves) {
    const undoAll = () => {
      for (let made = 0; made < moves; made++) commands.tap("step_back");
    };
    const advice = `Undo ${counted(moves, "move")} to get back to a position that can be won.`;
    return [make("strong", {}, advice), button(`Undo ${counted(moves, "move")}`, undoAll)];
  }

  /** @param {Hint} hint */
  function nextMove({ answer }) {
    way = /** @type {Dir | undefined} */ (MOVE_NAMES[answer.moves[0]]);
    return answer.moves ? [make("strong", {}, `Go ${MOVE_NAMES[answer.moves[0]]}.`)] : [];
  }

  /** @param {Hint} hint */
  function wholeLine({ answer }) {
    if (answer.moves) playOut(answer.moves);
    const best = answer.moves ? "" : answer.most_dots?.moves;
    return best ? [button("Play the best line", () => playOut(best))] : [];
  }

  /** @param {(hint: Hint) => Node[]} use says what comes of the answer */
  async function ask(use) {
    running.abort();
    running = new AbortController();
    try {
      const onProgress = progressIn("Searching", status, running);
      const hint = await jobs.run("hint", engine.game.plain_replay(), running.signal, onProgress);
      const help = [...(hint.undo ? adviceToUndo(hint.undo) : []), ...use(hint)];
      if (help.length || hint.answer.moves) engine.act((game) => game.mark_practice());
      status.replaceChildren(make("p", {}, hint.answer.summary), ...help);
    } catch (error) {
      if (!isCancellation(error)) status.replaceChildren(...explain(error));
    }
  }

  return {
    status,
    way: () => way,
    buttons: [button("Hint", () => ask(nextMove), "hint"), button("Solve", () => ask(wholeLine), "hint")],
    /** The position has changed, so any answer would be about the wrong one. */
    drop(keepsAnswer = false) {
      running.abort();
      way = undefined;
      if (!keepsAnswer) status.replaceChildren();
    },
  };
}
