// The fixtures are what the first and the second release wrote.

import assert from "node:assert/strict";
import { test } from "node:test";
import { copyEarlier } from "../../www/js/storage/earlier.js";
import { Browser, maze, namesOn, noRoom } from "./storage.js";

const KEYS = [
  { code: "KeyP", command: "pause", in_realtime: true },
  { code: "KeyR", command: "rewind", in_realtime: true },
];

const copy = (shelves, browser) => copyEarlier(shelves, browser, browser.keys(), KEYS);
const write = (browser, key, data) => browser.setItem(`wakka.${key}`, JSON.stringify({ version: 2, data }));

/** One visit. Gives every record that the next would find. */
async function visit(browser) {
  const shelves = await browser.open();
  await copy(shelves, browser)();
  await shelves.records.settled();
  const { records } = await browser.open();
  return Object.fromEntries(records.keys("").map((key) => [key, records.read(key)]));
}

test("all that version 2 stored is there unchanged, and is then removed", async () => {
  const browser = new Browser("stored-v2.json");
  const expected = browser.keys().map((key) => [key.slice(6), JSON.parse(browser.getItem(key)).data]);
  browser.setItem("another program", "stays");
  assert.deepEqual(await visit(browser), Object.fromEntries(expected));
  assert.deepEqual(browser.keys(), ["another program"]);
});

test("all that version 1 stored is there, with its draft as a maze and its keys as actions", async () => {
  const browser = new Browser("stored-v1.json");
  const before = new Map(browser.keys().map((key) => [key.slice(6), JSON.parse(browser.getItem(key)).data]));
  const after = await visit(browser);
  assert.equal(after[`maze.${after["last-edited"].id}`].text, before.get("draft").text);
  before.delete("draft");
  for (const [key, data] of before) assert.deepEqual({ ...after[key], ...data }, after[key], key);
  const { keys } = (await visit(new Browser("stored-v1-keys.json"))).preferences;
  assert.deepEqual([keys.KeyP.action, keys.KeyR.action], ["rewind", "pause"]);
});

for (const fixture of ["stored-v1.json", "stored-v2.json"]) {
  test(`${fixture} comes to the same wherever its migration is cut off`, async () => {
    const whole = await visit(new Browser(fixture));
    const failed = new Browser(fixture);
    const count = failed.keys().length;
    failed.beforeCommit = () => {
      throw noRoom();
    };
    assert.deepEqual([await visit(failed), failed.keys().length], [{}, count]);
    failed.beforeCommit = () => {};
    assert.deepEqual(await visit(failed), whole);
    for (let removed = 0; removed <= count; removed++) {
      const browser = new Browser(fixture);
      const shelves = await browser.open();
      copy(shelves, browser);
      await shelves.records.settled();
      for (const key of browser.keys().slice(0, removed)) browser.removeItem(key);
      assert.deepEqual([await visit(browser), browser.keys()], [whole, []], `after ${removed}`);
    }
  });
}

test("a value that is written again while its copy is read back stays", async () => {
  const browser = new Browser();
  write(browser, "maze.a", maze("First"));
  const remove = copy(await browser.open(), browser);
  write(browser, "maze.a", maze("Second"));
  await remove();
  assert.equal((await visit(browser))["maze.a"].name, "Second");
});

test("an older copy that starts afresh takes nothing away", async () => {
  const browser = new Browser();
  const shelves = await browser.open();
  const day = { score: 900, steps: 70, isOver: true, isLate: false, medals: [1, 2, 3] };
  const usual = { muted: false, volume: 60, pad: false, gameSpeed: 0, keys: {} };
  shelves.mazes.write(maze("Room", "newer"), "a");
  shelves.configs.write({ name: "a.cfg", text: "lives = 1", time: 1 }, "a.cfg");
  shelves.journey.write({ stars: [true, true, false] }, "Seedling");
  shelves.days.write(day, "2027-03-05");
  shelves.preferences.write({ ...usual, volume: 10 });
  write(browser, "maze.a", maze("Room", "older"));
  write(browser, "file.config.a.cfg", { kind: "config", name: "a.cfg", text: "lives = 2", time: 2 });
  write(browser, "journey.Seedling", { stars: [true, false, true] });
  write(browser, "daily.2027-03-05", { ...day, score: 10 });
  write(browser, "preferences", { ...usual, muted: true });
  await copy(shelves, browser)();
  assert.deepEqual(
    [namesOn(shelves.mazes), namesOn(shelves.configs)],
    [
      ["Room", "Room 2"],
      ["a 2.cfg", "a.cfg"],
    ],
  );
  assert.deepEqual(
    [shelves.journey.read("Seedling").stars, shelves.days.read("2027-03-05")],
    [[true, true, true], day],
  );
  assert.deepEqual(shelves.preferences.read(), { ...usual, volume: 10, muted: true });
});

test("what cannot be read is kept as it was", async () => {
  const browser = new Browser();
  const texts = { "maze.a": "{oops", preferences: '{"version":99,"data":{}}', "aside.draft.1": "x" };
  for (const [key, text] of Object.entries(texts)) browser.setItem(`wakka.${key}`, text);
  assert.deepEqual(
    Object.values(await visit(browser)).sort((a, b) => a.key.localeCompare(b.key)),
    Object.entries(texts)
      .sort()
      .map(([key, text]) => ({ key, text })),
  );
});
