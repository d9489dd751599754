// Runs a bot that was written in the page as a program. Here it has your rights, and no sandbox.
//
//     wakka arena default --pilot-command "node bots/run.js my-pilot.js"

import { Console } from "node:console";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { runInThisContext } from "node:vm";

const filename = process.argv[2];
const code = readFileSync(filename, "utf8");
// Standard output is for the answers alone.
globalThis.console = new Console(process.stderr);
Object.assign(globalThis, { log: console.log, mark() {} });

// A counter that is scrambled, as in SplitMix, so that one seed gives one game.
let [seed, counter] = [0, 0];
/** @param {number} bits */
function scramble(bits) {
  for (const factor of [0x85ebca6b, 0xc2b2ae35]) bits = Math.imul(bits ^ (bits >>> 16), factor);
  return (bits ^ (bits >>> 16)) >>> 0;
}
Math.random = () => {
  counter = (counter + 0x9e3779b9) | 0;
  return scramble(counter) / 2 ** 32;
};

let [decide, maze] = [undefined, undefined];
for await (const line of createInterface({ input: process.stdin })) {
  const message = JSON.parse(line);
  if (message.type === "start") {
    [seed, counter] = [message.seed, message.seed];
    decide = runInThisContext(`${code}\ndecide`, { filename });
  }
  if (message.type === "maze") maze = message;
  if (message.type === "decide") {
    counter = scramble(scramble(seed ^ scramble(message.time)) + (message.ghost ?? -1));
    process.stdout.write(`${await decide({ ...message, maze })}\n`);
  }
}
