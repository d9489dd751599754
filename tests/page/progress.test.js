import assert from "node:assert/strict";
import { test } from "node:test";
import { daysAfter, isDate, medalFor, streakOf } from "../../www/js/progress/daily.js";
import { addStars, starsOn } from "../../www/js/progress/journey.js";
import { toText } from "../../www/js/storage/base64.js";
import { bestOf, enter, entriesOf, KEPT } from "../../www/js/storage/scores.js";
import { SCORE_MODEL } from "../../www/js/storage/shelves.js";
import { Browser } from "./storage.js";

test("a date is one that the calendar has", () => {
  assert.deepEqual(["2028-02-29", "2027-02-29", "2027-3-5", "2027-13-01"].map(isDate), [
    true,
    false,
    false,
    false,
  ]);
  assert.equal(daysAfter("2027-12-31", 1), "2028-01-01");
});

test("a streak reaches up to today or yesterday, and a late try breaks it", async ({ mock }) => {
  const shelves = await new Browser().open();
  for (const day of [1, 2, 3, 4])
    shelves.days.write(
      { score: 10, steps: 9, isOver: true, isLate: day === 2, medals: [] },
      `2027-03-0${day}`,
    );
  mock.timers.enable({ apis: ["Date"] });
  const streakOn = (day) => mock.timers.setTime(+new Date(2027, 2, day, 23, 59)) ?? streakOf(shelves);
  assert.deepEqual([4, 5, 6].map(streakOn), [2, 2, 0]);
});

test("a medal is the best whose score has been reached", () => {
  assert.deepEqual(
    [99, 100, 300].map((score) => medalFor(score, [100, 200, 300])?.name),
    [undefined, "bronze", "gold"],
  );
});

test("stars add up over games, and follow a maze through a change of title or of tiles", async () => {
  const shelves = await new Browser().open();
  addStars(shelves, { title: "Seedling", fingerprint: 1 }, [true, true, false]);
  assert.equal(addStars(shelves, { title: "Sprout", fingerprint: 1 }, [true, false, false]), false);
  assert.equal(addStars(shelves, { title: "Sprout", fingerprint: 2 }, [true, false, true]), true);
  assert.deepEqual(
    [starsOn(shelves, { title: "Sprout" }), shelves.journey.ids()],
    [[true, true, true], ["Sprout"]],
  );
});

test("a table keeps its best, with practice apart, and a game only once", async () => {
  const shelves = await new Browser().open();
  const game = (score, practice = false) => ({
    ...SCORE_MODEL,
    table: 7,
    score,
    practice,
    replay: toText(Uint8Array.of(score)),
  });
  const twelve = Array.from({ length: 12 }, (_, index) => game(index + 1));
  assert.deepEqual(
    [twelve, twelve, [game(99, true)]].map((games) => enter(shelves, games).added),
    [KEPT, 0, 1],
  );
  assert.deepEqual(
    entriesOf(shelves, 7).map(({ score }) => score),
    [12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 99],
  );
  assert.deepEqual([bestOf(shelves, 7), bestOf(shelves, 70)], [12, 0]);
});
