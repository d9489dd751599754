// A bot that moves at random, as the player or as the ghosts.
//
//     wakka arena default --pilot-command "node bots/starter.js"

import { createInterface } from "node:readline";

// Math.random takes no seed, so the same command would not give the same games.
let state = 0;
function random() {
  state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
  return state / 2 ** 32;
}

for await (const line of createInterface({ input: process.stdin })) {
  /** @type {{ type: string, seed: number, legal: string[] }} */
  const { type, seed, legal } = JSON.parse(line);
  if (type === "start") state = seed;
  if (type === "decide") console.log(legal[Math.floor(random() * legal.length)]);
}
