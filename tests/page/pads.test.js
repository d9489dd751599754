import assert from "node:assert/strict";
import { test } from "node:test";
import { Pads } from "../../www/js/input/pads.js";
import { Store } from "../../www/js/state.js";

const pad = (id, index) => ({ id, index });

test("gamepads are numbered from 0, and keep their numbers when they come back the other way round", () => {
  const pads = new Pads(new Store({}));
  assert.deepEqual(pads.devicesOf([pad("red", 1), pad("blue", 2)]), ["pad 0", "pad 1"]);
  pads.devicesOf([]);
  assert.deepEqual(pads.devicesOf([pad("blue", 0), pad("red", 1)]), ["pad 1", "pad 0"]);
});

test("one without a seat takes that of one that is gone, and no other's", () => {
  const pads = new Pads(new Store({}));
  const all = [pad("red", 0), pad("blue", 1), pad("spare", 2)];
  pads.devicesOf(all);
  assert.equal(pads.seatAmong(["pad 0", "pad 1"], "pad 2"), -1);
  pads.devicesOf([all[0], all[2]]);
  assert.equal(pads.seatAmong(["pad 0", "pad 1"], "pad 2"), 1);
});
