import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fieldsAfter, GAME } from "../../www/js/views/bots/fields.js";

test("the editor completes just the fields that the manual lists", () => {
  const section = readFileSync("docs/bots/bots.md", "utf8").split("## What a bot sees")[1].split("\n## ")[0];
  const tables = section
    .split("| Field | Meaning |")
    .slice(1)
    .map((rest) => rest.split("\n\n")[0]);
  const [ofGame, ofMaze] = tables.map((table) =>
    [...table.matchAll(/^\| (`[^|]*)/gm)].flatMap(([, cell]) => cell.match(/\w+/g)).sort(),
  );
  assert.deepEqual(Object.keys(GAME).sort(), [...ofGame, "maze"].sort());
  assert.deepEqual(Object.keys(fieldsAfter(".maze")).sort(), ofMaze);
});

test("a list has its fields only after an index", () => {
  const found = [".ghosts[i + 1]", ".player", ".ghosts", ".player[0]", ".score", ".nothing.here"].map(
    fieldsAfter,
  );
  assert.deepEqual(
    found.map((fields) => Boolean(fields?.mode)),
    [true, true, false, false, false, false],
  );
});
