// What runs in a bot's worker, before its code. It goes there as text, so it can use nothing from outside.

/** @import { Layout } from "../../types.js" */

/**
 * Gives the bot `log` and `mark`, and answers each question on the port that the first message brings.
 * @param {() => unknown} findDecide gives the bot's function, once its code has run
 * @param {number} seed of its `Math.random`, so that the same seed gives the same game
 */
export function serveBot(findDecide, seed) {
  const [MOST_LINES, LONGEST_LINE, MOST_MARKS] = [20, 300, 2000];
  /** @type {string[]} */
  let lines = [];
  /** @type {{ x: number, y: number, colour: string }[]} */
  let marks = [];
  /** @type {Layout | undefined} */
  let maze;

  // A counter that is scrambled, as in SplitMix.
  let counter = seed;
  Math.random = () => {
    counter = (counter + 0x9e3779b9) | 0;
    let bits = counter;
    for (const factor of [0x85ebca6b, 0xc2b2ae35]) bits = Math.imul(bits ^ (bits >>> 16), factor);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };

  /** @type {(key: string, value: unknown) => unknown} for what JSON would hide */
  function reveal(_key, value) {
    if (value instanceof Set || value instanceof Map) return [...value];
    return typeof value === "number" && !Number.isFinite(value) ? String(value) : value;
  }

  /** @param {...unknown} values */
  function log(...values) {
    const text = values.map((value) =>
      typeof value === "object" ? JSON.stringify(value, reveal) : String(value),
    );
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
