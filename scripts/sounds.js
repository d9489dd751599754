// Renders each piece of music and each effect to a WAV file, and prints its levels:
// `scripts/build && node scripts/sounds.js FOLDER`.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import wavefile from "wavefile";
import { cuesOfStep, STEPS_IN_A_LOOP, secondsOfStep } from "../www/js/sound/arrangement.js";
import { chime, cueOfNote, WEIGHT } from "../www/js/sound/effects.js";
import { PIECES } from "../www/js/sound/pieces.js";
import { samplesOf } from "../www/js/sound/synth.js";

export const RATE = 24000;

/** The left and right channels at full volume, panned as Web Audio does it. */
export function mix(cues) {
  const seconds = Math.max(...cues.map(({ delay = 0, seconds }) => delay + seconds)) + 0.5;
  const [channels, made] = [[0, 1].map(() => new Float32Array(seconds * RATE)), new Map()];
  for (const { delay = 0, pan = 0, ...cue } of cues) {
    const samples = made.get(JSON.stringify(cue)) ?? samplesOf(cue, RATE);
    made.set(JSON.stringify(cue), samples);
    const [start, angle] = [Math.round(delay * RATE), ((0.8 * pan + 1) * Math.PI) / 4];
    for (const [side, share] of [Math.cos(angle), Math.sin(angle)].entries())
      for (let at = 0; at < samples.length; at++) channels[side][start + at] += share * samples[at];
  }
  return channels;
}

/** One whole loop. `musicAt` is given how far it has got, from 0 to 1. */
export const cuesOfLoop = (piece, musicAt) =>
  Array.from({ length: STEPS_IN_A_LOOP }, (_, step) =>
    cuesOfStep(piece, step, musicAt(step / STEPS_IN_A_LOOP)).map((cue) => ({
      ...cue,
      delay: cue.delay + step * secondsOfStep(piece),
    })),
  ).flat();

/** In decibels below full scale: the highest sample, the mean power, and that of the loudest tenth of a second. */
export function levelsOf(channels) {
  const [window, powers] = [RATE / 10, []];
  let peak = 0;
  for (let start = 0; start + window <= channels[0].length; start += window) {
    let sum = 0;
    for (const channel of channels) {
      for (let at = start; at < start + window; at++) {
        sum += channel[at] ** 2;
        peak = Math.max(peak, Math.abs(channel[at]));
      }
    }
    powers.push(sum / window / 2);
  }
  const mean = powers.reduce((sum, power) => sum + power) / powers.length;
  return {
    peak: 20 * Math.log10(peak),
    mean: 10 * Math.log10(mean),
    loudest: 10 * Math.log10(Math.max(...powers)),
  };
}

/** Every effect by its name. The engine has the notes. */
export async function allEffects() {
  const engine = await import("../dist/wakka.js");
  engine.initSync({ module: readFileSync("dist/wakka_bg.wasm") });
  const notes = Object.fromEntries(engine.notes_of_events());
  const names = new Set([...Object.keys(notes), ...Object.keys(WEIGHT)]);
  const cuesOf = (name) => [...(notes[name] ?? []).map(cueOfNote), ...(WEIGHT[name] ?? [])];
  return { ...Object.fromEntries([...names].map((name) => [name, cuesOf(name)])), star: [chime(0)] };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const folder = process.argv[2] ?? "target/sounds";
  const emptying = (part) => ({ tension: Math.floor(9 * part), is_frightened: part > 0.44 && part < 0.53 });
  const music = Object.entries(PIECES).map(([name, piece]) => [`music-${name}`, cuesOfLoop(piece, emptying)]);
  mkdirSync(folder, { recursive: true });
  const rows = [...music, ...Object.entries(await allEffects())].map(([name, cues]) => {
    const [channels, file] = [mix(cues), new wavefile.WaveFile()];
    file.fromScratch(2, RATE, "32f", channels);
    writeFileSync(`${folder}/${name}.wav`, file.toBuffer());
    return [
      name,
      Object.fromEntries(
        Object.entries(levelsOf(channels)).map(([what, level]) => [what, +level.toFixed(1)]),
      ),
    ];
  });
  console.table(Object.fromEntries(rows));
}
