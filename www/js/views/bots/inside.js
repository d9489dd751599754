// What runs in a bot's worker, before its code. It goes there as text, so it can use nothing from outside.

/** @import { Layout } from "../../types.js" */

/**
 * Gives the bot `log` and `mark`, and answers each question on the port that the first message brings.
 * @param {() => unknown} findDecide gives the bot's function, once its code has run
 * @param {number} seed of its `Math.random`, so that the same seed gives the same game
 */
export function serveBot(findDecide, seed) {
  const [MOST_LINES, LONGEST_LINE, MOST_MARKS] = [1000, 10_000, 2000];
  /** @type {string[]} */
  let lines = [];
  /** @type {{ x: number, y: number, colour: string }[]} */
  let marks = [];
  let dropped = { lines: 0, marks: 0 };
  /** @type {Layout | undefined} */
  let maze;

  // A counter that is scrambled, as in SplitMix. bots/run.js has the same.
  let counter = seed;
  /** @param {number} bits */
  function scramble(bits) {
    for (const factor of [0x85ebca6b, 0xc2b2ae35]) bits = Math.imul(bits ^ (bits >>> 16), factor);
    return (bits ^ (bits >>> 16)) >>> 0;
  }
  Math.random = () => {
    counter = (counter + 0x9e3779b9) | 0;
    return scramble(counter) / 2 ** 32;
  };

  /** @type {(key: string, value: unknown) => unknown} for what JSON would hide */
  function reveal(_key, value) {
    if (value instanceof Set || value instanceof Map) return [...value];
    return typeof value === "number" && !Number.isFinite(value) ? String(value) : value;
  }

  /** @param {string} text */
  const shortened = (text) =>
    text.length > LONGEST_LINE
      ? `${text.slice(0, LONGEST_LINE)}… (${text.length - LONGEST_LINE} more characters are not shown)`
      : text;

  /** @param {...unknown} values */
  function log(...values) {
    if (lines.length >= MOST_LINES) return void dropped.lines++;
    const texts = values.map((value) =>
      typeof value === "object" && !(value instanceof Error) ? JSON.stringify(value, reveal) : String(value),
    );
    lines.push(shortened(texts.join(" ")));
  }

  /** @type {(tile: number[], colour?: unknown) => void} */
  function mark([x, y], colour = "lime") {
    if (marks.length >= MOST_MARKS) return void dropped.marks++;
    marks.push({ x: +x, y: +y, colour: String(colour).slice(0, 40) });
  }

  /** The lines of this move, and what was too much. */
  const logged = () => [
    ...lines,
    ...Object.entries(dropped).flatMap(([kind, count]) =>
      count ? [`(${count} more ${kind} of this move are not shown)`] : [],
    ),
  ];

  Object.assign(self, { log, mark, postMessage: undefined });
  Object.assign(console, {
    log,
    error: log,
    warn: log,
    info: log,
    debug: log,
    dir: log,
    table: log,
    trace: log,
  });
  addEventListener(
    "message",
    ({ ports: [port] }) => {
      port.onmessage = async ({ data }) => {
        maze = data.maze ?? maze;
        // Each decision has draws of its own, so it is the same after a step back.
        counter = scramble(scramble(seed ^ scramble(data.time)) + (data.ghost ?? -1));
        try {
          const decide = findDecide();
          if (typeof decide !== "function") throw new Error("the bot has no function called decide");
          const move = shortened(String(await decide({ ...data, maze })));
          port.postMessage({ move, lines: logged(), marks });
        } catch (error) {
          port.postMessage({
            fault: shortened(String(error)),
            stack: String(Object(error).stack),
            lines: logged(),
          });
        }
        [lines, marks, dropped] = [[], [], { lines: 0, marks: 0 }];
      };
    },
    { once: true },
  );
}
