import assert from "node:assert/strict";
import { test } from "node:test";
import { freeName, namer } from "../../www/js/storage/names.js";

for (const [wanted, taken, name] of [
  ["Room", [], "Room"],
  ["Room", ["Room"], "Room 2"],
  ["Room 2", ["Room", "Room 2"], "Room 3"],
  ["Level 2", ["Level 2"], "Level 2 2"],
  ["hard.cfg", ["hard.cfg", "hard 2.cfg"], "hard 3.cfg"],
]) {
  test(`${wanted} beside [${taken}] is called ${name}`, () => assert.equal(freeName(wanted, taken), name));
}

test("an import numbers the names that clash, and a second import adds nothing", () => {
  const known = [["Room", "mine"]];
  const given = [
    ["Room", "theirs"],
    ["Room", "a third"],
    ["Hall", "mine"],
    ["Room", "mine"],
  ];
  const first = namer(known);
  const names = given.map(([name, content]) => first(name, content));
  assert.deepEqual(names, ["Room 2", "Room 3", "Hall", undefined]);
  const second = namer([...known, ...names.slice(0, 3).map((name, index) => [name, given[index][1]])]);
  assert.deepEqual(
    given.map(([name, content]) => second(name, content)),
    Array(4).fill(undefined),
  );
});
