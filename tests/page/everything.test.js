import assert from "node:assert/strict";
import { test } from "node:test";
import { addBelongings, everythingOf, readEverything } from "../../www/js/exports/everything.js";
import { Browser, maze, namesOn } from "./storage.js";

const PACK = "#.".repeat(10_000);
const fileOf = (text) => new File([text], "all.json");

test("a pack is in the export once, and every game has it again after an import", async () => {
  const [from, to] = [await new Browser().open(), await new Browser().open()];
  const choices = { map: { text: PACK }, config: { text: "lives = 1" } };
  from.mazes.write(maze("Pack", PACK), "a");
  for (const id of "abc")
    from.games.write({ score: 1, time: 1, label: id, replay: "R".repeat(900) + id, choices }, id);
  const text = everythingOf(from);
  assert.ok(text.length < PACK.length + 5000, `${text.length}`);
  for (let time = 0; time < 2; time++) addBelongings(to, await readEverything(fileOf(text)));
  const gamesOn = ({ games }) => games.readAll().map(({ id, ...game }) => game);
  assert.deepEqual([gamesOn(to), to.mazes.readAll().map(({ text }) => text)], [gamesOn(from), [PACK]]);
});

test("an export that is damaged, newer or another kind is refused with its cause", async () => {
  const ours = { format: "wakka-everything", version: 1, mazes: [] };
  for (const [content, cause] of [
    [JSON.stringify(ours).slice(0, -3), /damaged/],
    [JSON.stringify({ ...ours, version: 2 }), /newer Wakka/],
    [JSON.stringify({ ...ours, mazes: [{ text: { shared: "7", rest: "" } }] }), /missing/],
  ])
    await assert.rejects(readEverything(fileOf(content)), cause);
});

test("entries of the wrong shape are passed over, and the rest come in", async () => {
  const shelves = await new Browser().open();
  const game = { score: 1, time: 1, label: "", replay: "R" };
  const options = { muted: true, volume: 5, pad: false, gameSpeed: 0, keys: { KeyQ: null }, party: 7 };
  const content = {
    mazes: [null, maze("Room")],
    configs: [7, { name: "a", text: "b", time: 1 }],
    games: [{}, { ...game, choices: { map: 1 } }],
    options,
  };
  addBelongings(shelves, content);
  assert.deepEqual([namesOn(shelves.mazes), namesOn(shelves.configs)], [["Room"], ["a"]]);
  assert.deepEqual(
    shelves.games.readAll().map(({ id, ...game }) => game),
    [game],
  );
  assert.deepEqual(shelves.preferences.read(), {
    muted: true,
    volume: 5,
    pad: false,
    gameSpeed: 0,
    keys: {},
  });
});
