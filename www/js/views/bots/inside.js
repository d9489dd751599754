// What runs in a bot's worker, before its code. It goes there as text, so it can use nothing from outside.

/** @import { Layout } from "../../types.js" */

/**
 * Gives the bot `log` and `mark`, and answers each question on the port that the first message brings.
 * @param {() => unknown} findDecide gives the bot's function, once its code has run
 */
export function serveBot(findDecide) {
  const [MOST_LINES, LONGEST_LINE, MOST_MARKS] = [20, 300, 2000];
  /** @type {string[]} */
  let lines = [];
  /** @type {{ x: number, y: number, colour: string }[]} */
  let marks = [];
  /** @type {Layout | undefined} */
  let maze;

  /** @param {...unknown} values */
  function log(...values) {
    const text = values.map((value) => (typeof value === "object" ? JSON.stringify(value) : String(value)));
    if (lines.length < MOST_LINES) lines.push(text.join(" ").slice(0, LONGEST_LINE));
  }

  /** @type {(tile: number[], colour?: unknown) => void} */
  function mark([x, y], colour = "lime") {
    if (marks.length < MOST_MARKS) marks.push({ x: +x, y: +y, colour: String(colour).slice(0, 40) });
  }

  Object.assign(self, { log, mark, postMessage: undefined });
  console.log = log;
  addEventListener(
    "message",
    ({ ports: [port] }) => {
      port.onmessage = async ({ data }) => {
        maze = data.maze ?? maze;
        try {
          const decide = findDecide();
          if (typeof decide !== "function") throw new Error("the bot has no function called decide");
          const move = String(await decide({ ...data, maze })).slice(0, LONGEST_LINE);
          port.postMessage({ move, lines, marks });
        } catch (error) {
          port.postMessage({
            fault: String(error).slice(0, LONGEST_LINE),
            stack: String(Object(error).stack),
            lines,
          });
        }
        [lines, marks] = [[], []];
      };
    },
    { once: true },
  );
}
