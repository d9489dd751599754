// Runs a bot that was written in the page as a program. Here it has your rights, and no sandbox.
//
//     wakka arena default --pilot-command "node bots/run.js my-pilot.js"

import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { runInThisContext } from "node:vm";

const filename = process.argv[2];
/** @param {string} text */
const send = (text) => process.stdout.write(`${text}\n`);
// Standard output is for the answers alone.
console.log = console.error;
Object.assign(globalThis, { log: console.error, mark() {} });
/** @type {(game: object) => string} */
const decide = runInThisContext(`${readFileSync(filename, "utf8")}\ndecide`, { filename });

let maze;
for await (const line of createInterface({ input: process.stdin })) {
  const message = JSON.parse(line);
  if (message.type === "maze") maze = message;
  if (message.type === "decide") send(await decide({ ...message, maze }));
}
