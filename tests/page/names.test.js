import assert from "node:assert/strict";
import { test } from "node:test";
import { freeName } from "../../www/js/storage/names.js";

for (const [wanted, taken, name] of [
  ["Room", [], "Room"],
  ["Room", ["Room"], "Room 2"],
  ["Room 2", ["Room", "Room 2"], "Room 3"],
  ["Level 2", ["Level 2"], "Level 2 2"],
  ["hard.cfg", ["hard.cfg", "hard 2.cfg"], "hard 3.cfg"],
]) {
  test(`${wanted} beside [${taken}] is called ${name}`, () => assert.equal(freeName(wanted, taken), name));
}
