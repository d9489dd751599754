// A bot that moves at random, as the player or as the ghosts.
//
//     wakka arena default --pilot-command "node bots/starter.js"

import { createInterface } from "node:readline";

for await (const line of createInterface({ input: process.stdin })) {
  /** @type {{ type: string, legal: string[] }} */
  const { type, legal } = JSON.parse(line);
  if (type === "decide") console.log(legal[Math.floor(Math.random() * legal.length)]);
}
