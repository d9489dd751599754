import assert from "node:assert/strict";
import { test } from "node:test";
import { noteWhatWaits, takeInLastWords } from "../../www/js/storage/last-words.js";
import { Trash } from "../../www/js/storage/trash.js";
import { Browser, maze, namesOn, noRoom } from "./storage.js";

const PACK = "#.".repeat(10_000);

test("a pack and the start of its replays are kept once, and go with their last user", async () => {
  const browser = new Browser();
  const { games, records } = await browser.open();
  const gameOf = (number) => ({
    score: 1,
    time: 1,
    label: "",
    replay: `${"R".repeat(3000)}${number}`,
    choices: { map: { text: PACK } },
  });
  for (let number = 0; number < 100; number++) games.write(gameOf(number), `${number}`);
  await records.settled();
  const later = await browser.open();
  assert.deepEqual(later.games.read("57"), gameOf(57));
  assert.ok(later.records.bytes < 50_000, `${later.records.bytes}`);
  later.games.change(
    later.games
      .ids()
      .slice(1)
      .map((id) => [id, undefined]),
  );
  await later.records.settled();
  assert.deepEqual((await browser.open()).games.read("0"), gameOf(0));
  later.games.discard("0");
  await later.records.settled();
  assert.equal((await browser.open()).records.bytes, 0);
});

test("a text that another tab has freed is stored again by the tab that still knows it", async () => {
  const browser = new Browser();
  const one = await browser.open();
  one.mazes.write(maze("A", PACK), "a");
  await one.records.settled();
  const other = await browser.open();
  one.mazes.discard("a");
  await one.records.settled();
  other.mazes.write(maze("B", PACK), "b");
  await other.records.settled();
  assert.equal((await browser.open()).mazes.read("b").text, PACK);
});

test("the changes of one task are stored whole or not at all, and once there is room", async () => {
  const browser = new Browser();
  const { mazes, records } = await browser.open();
  mazes.write(maze("Pack"), "pack");
  await records.settled();
  browser.beforeCommit = (changes) => {
    if (changes.some(({ key }) => key === "maze.part")) throw noRoom();
  };
  mazes.write(maze("Part"), "part");
  mazes.discard("pack");
  await records.settled();
  mazes.write(maze("Small"), "small");
  await records.settled();
  assert.deepEqual(["part", "small"].map(mazes.isUnsaved), [true, false]);
  assert.deepEqual(namesOn((await browser.open()).mazes), ["Pack", "Small"]);
  mazes.write(maze("Part again"), "part");
  await records.settled();
  browser.beforeCommit = () => {};
  records.retry();
  await records.settled();
  assert.deepEqual(
    [namesOn((await browser.open()).mazes), records.hasUnsaved()],
    [["Part again", "Small"], false],
  );
});

test("what was deleted gives up its room, and can still come back during the visit", async () => {
  const browser = new Browser();
  const shelves = await browser.open();
  const trash = new Trash(shelves);
  shelves.mazes.write(maze("Old"), "old");
  trash.delete("maze", "old");
  await shelves.records.settled();
  browser.beforeCommit = (changes) => {
    if (changes.some(({ value }) => value)) throw noRoom();
    browser.beforeCommit = () => {};
  };
  shelves.mazes.write(maze("New"), "new");
  await shelves.records.settled();
  const later = await browser.open();
  assert.deepEqual([namesOn(later.mazes), later.deleted.ids()], [["New"], []]);
  trash.restore(trash.newestFirst()[0].id);
  assert.deepEqual(namesOn(shelves.mazes), ["New", "Old"]);
});

test("a change that another tab made unseen is handed over, and one that was heard of is not", async () => {
  const browser = new Browser();
  const [one, other, displaced] = [await browser.open(), await browser.open(), []];
  other.records.watchers.onDisplaced = ({ value }) => displaced.push(value.name);
  for (const isHeard of [false, true]) {
    one.mazes.write(maze(`Heard: ${isHeard}`), "a");
    await one.records.settled();
    if (isHeard) await other.records.catchUp(["maze.a"]);
    other.mazes.write(maze("Other"), "a");
    await other.records.settled();
  }
  assert.deepEqual(displaced, ["Heard: false"]);
});

test("what a closing page could not store is taken in by the next, beside another tab's change", async () => {
  const browser = new Browser();
  const closing = await browser.open();
  closing.mazes.change(["kept", "gone", "shared"].map((id) => [id, maze(id)]));
  await closing.records.settled();
  const other = await browser.open();
  other.mazes.write(maze("theirs"), "shared");
  await other.records.settled();
  browser.beforeCommit = () => assert.fail("the page is gone");
  closing.mazes.change([
    ["kept", maze("changed")],
    ["gone", undefined],
    ["shared", maze("ours")],
  ]);
  noteWhatWaits(closing.records, browser, true);
  await closing.records.settled();
  browser.beforeCommit = () => {};
  await takeInLastWords(await browser.open(), browser, browser.keys());
  assert.deepEqual(
    [namesOn((await browser.open()).mazes), browser.keys()],
    [["changed", "ours", "theirs"], []],
  );
});
