import assert from "node:assert/strict";
import { test } from "node:test";
import { Life } from "../../www/js/play/life.js";
import { Moments } from "../../www/js/play/moments.js";

const STAGE = { width: 12, height: 1, tiles: Buffer.from("#          #") };
const actor = (kind, x, more) => ({ kind, x, y: 0.5, dir: "left", variant: 0, pose: 0, ...more });

/** The names of all moments, while the player and one other go through these places. */
function momentsOf(places, kind = "ghost", more = {}) {
  const moments = new Moments((symbol) => symbol === 35);
  return places.flatMap(([own, other], index) => {
    const sprites = [actor("player", own), actor(kind, other)];
    moments.follow({ events: [], phase: "playing", position: index + 1, sprites, ...more }, STAGE);
    return moments.now.map(({ name }) => name);
  });
}

test("he bumps once at a wall, and not when he only stops for a dot", () => {
  assert.deepEqual(momentsOf([2, 1.5, 1.5, 1.5, 1.5].map((x) => [x, 10])), ["bump"]);
  assert.deepEqual(momentsOf([5, 4.5, 4.5, 4].map((x) => [x, 10])), []);
});

test("a near miss is a deadly ghost that came close and has gone again, and is not told twice in a row", () => {
  const brush = [9, 6.2, 6.8, 8].map((x) => [5, x]);
  assert.deepEqual(momentsOf([...brush, ...brush]), ["near_miss"]);
  assert.deepEqual(momentsOf(brush.slice(0, 3)), []);
  assert.deepEqual(momentsOf([9, 7, 9].map((x) => [5, x])), []);
  assert.deepEqual(momentsOf(brush, "blue"), []);
  assert.deepEqual(momentsOf(brush, "ghost", { rewinding: true }), []);
});

test("life leaves everybody within a third of a tile of where the engine has them", () => {
  const life = new Life();
  for (let position = 0; position < 400; position++) {
    const sprites = [
      actor("player", 5, { dir: position % 50 < 25 ? "up" : "left" }),
      actor(position % 100 < 50 ? "ghost" : "blue", 5, { variant: position % 4 }),
    ];
    if (position % 70 === 0) life.note([{ name: "bump", seat: 0 }], position);
    const phase = ["ready", "playing", "dying", "cleared"][Math.floor(position / 100)];
    for (const { x, y, tilt = 0, wide = 1 } of life.spritesOf({
      sprites,
      position,
      phase,
      age: position % 100,
    }))
      assert.ok(Math.hypot(x - 5, y - 0.5) < 0.34 && Number.isFinite(tilt + wide), `${position}`);
  }
});

test("each ghost has a gait of its own, and panics as fright runs out", () => {
  const walk = (ghost) =>
    Array.from({ length: 60 }, (_, position) =>
      new Life().spritesOf({ sprites: [actor("player", 1), ghost], position, phase: "playing" }).at(-1),
    );
  const gaits = [0, 1, 2, 3].map(
    (variant) => `${walk(actor("ghost", 5, { variant })).map(({ y, lean }) => [y, lean])}`,
  );
  assert.equal(new Set(gaits).size, 4);
  assert.deepEqual(
    [0, 2].map((pose) => walk(actor("blue", 5, { pose }))[0].look),
    [undefined, "panic"],
  );
});
