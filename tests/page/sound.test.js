import assert from "node:assert/strict";
import { test } from "node:test";
import { cuesOfLoop, levelsOf, mix, RATE } from "../../scripts/sounds.js";
import { cuesOfStep } from "../../www/js/sound/arrangement.js";
import { PIECES } from "../../www/js/sound/pieces.js";
import { hertz, samplesOf, VOICES } from "../../www/js/sound/synth.js";

const calm = (tension) => () => ({ tension, is_frightened: false });
const pieces = Object.entries(PIECES);

test("every voice starts and ends in silence, with no step that would click", () => {
  for (const voice of Object.keys(VOICES)) {
    for (const seconds of [0.02, 0.5]) {
      const samples = samplesOf({ voice, from: 72, seconds, level: 1 }, RATE).map(Math.abs);
      const peak = Math.max(...samples);
      assert.ok(peak > 0.03, voice);
      assert.equal(samples[0] + samples.at(-1), 0, voice);
      assert.ok(Math.max(...samples.slice(0, 4), ...samples.slice(-12)) < peak / 12, voice);
    }
  }
});

test("a note is in tune", () => {
  const samples = samplesOf({ voice: "triangle", from: 69, seconds: 2, level: 1 }, RATE).slice(0, RATE);
  const periods = samples.filter((sample, at) => sample >= 0 && samples[at - 1] < 0).length;
  assert.equal(hertz(69), 440);
  assert.ok(Math.abs(periods - 440) <= 1, `${periods}`);
});

test("each piece has eight whole bars, a tune of its own, and four passes that differ", () => {
  assert.equal(new Set(pieces.map(([, { tune }]) => tune)).size, pieces.length);
  for (const [name, piece] of pieces) {
    assert.match(piece.tune, /^([\d.-]{8} ){7}[\d.-]{8}$/, name);
    assert.deepEqual([piece.chords.length, piece.bass.length, piece.drums.length], [8, 8, 8], name);
    const pass = (number) =>
      JSON.stringify(
        Array.from({ length: 64 }, (_, step) => cuesOfStep(piece, 64 * number + step, calm(0)())),
      );
    assert.equal(new Set([0, 1, 2, 3].map(pass)).size, 4, name);
    assert.equal(pass(4), pass(0), name);
  }
});

test("the music thickens as the maze empties, and fright takes the tune away", () => {
  for (const [name, piece] of pieces) {
    const counts = [0, 1, 3, 5, 7].map((tension) => cuesOfLoop(piece, calm(tension)).length);
    assert.ok(
      counts.every((count, index) => !index || count > counts[index - 1]),
      name,
    );
    const voices = new Set(
      cuesOfLoop(piece, () => ({ tension: 0, is_frightened: true })).map(({ voice }) => voice),
    );
    assert.deepEqual([...voices].sort(), ["bass", "drum", "hiss", "square"], name);
  }
});

test("at its thickest each piece leaves half of the range to the effects, and all are about as loud", () => {
  const levels = pieces.map(([, piece]) => levelsOf(mix(cuesOfLoop(piece, calm(8)))));
  const means = levels.map(({ mean }) => mean);
  assert.ok(
    levels.every(({ peak }) => peak < -6.03),
    JSON.stringify(levels),
  );
  assert.ok(Math.max(...means) - Math.min(...means) < 2, `${means}`);
});
