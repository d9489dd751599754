// What each step of a piece plays. The tune is treated in another way on each of four passes, parts
// join as the tension rises, and fright turns it all into an uneasy whirl on the same beat.

/** @import { Music } from "../types.js" */
/** @import { Piece } from "./pieces.js" */
/** @import { Cue } from "./synth.js" */

const BAR = 8;
export const STEPS_IN_A_LOOP = 4 * 8 * BAR;
/** The tension at which each part joins. */
const JOINS = { hats: 1, drums: 3, ripple: 5, double: 7 };

/** @param {Piece} piece */
export const secondsOfStep = ({ tempo }) => 30 / tempo;

/** @type {(piece: Piece, note: number) => number} */
const pitchOf = ({ root, scale }, note) => root + 12 * Math.floor(note / 7) + scale[((note % 7) + 7) % 7];

/** @type {(line: string, at: number) => { note: number, steps: number } | undefined} the note that starts there */
function noteAt(line, at) {
  const [held] = line.slice(at).match(/^\d-*/) ?? [];
  return held ? { note: +held[0], steps: held.length } : undefined;
}

/** @type {(piece: Piece, step: number, tension: number) => Cue[]} */
function tune(piece, step, tension) {
  const line = piece.tune.replaceAll(" ", "");
  const [found, pass] = [noteAt(line, step % line.length), Math.floor(step / line.length) % 4];
  // The third pass gives the ear a rest, and keeps only each bar's first note.
  if (!found || (pass === 2 && step % BAR)) return [];
  const [from, seconds] = [
    pitchOf(piece, found.note),
    (pass === 2 ? 3 : found.steps - 0.15) * secondsOfStep(piece),
  ];
  const [voice, other] = pass < 2 ? [piece.lead, piece.second] : [piece.second, piece.lead];
  /** @type {Cue[]} */
  const cues = [
    { voice, from, seconds, level: 0.075, pan: -0.25 },
    { voice, from, seconds, level: 0.02, pan: 0.75, delay: 1.5 * secondsOfStep(piece) },
  ];
  if (pass % 2)
    cues.push({ voice: other, from: pitchOf(piece, found.note - 5), seconds, level: 0.035, pan: 0.5 });
  if (tension >= JOINS.double)
    cues.push({ voice: "square", from: from + 12, seconds, level: 0.022, pan: 0.25 });
  return cues;
}

/** @type {(piece: Piece, beat: number, tension: number) => Cue[]} */
function drums(piece, beat, tension) {
  const hit = tension >= JOINS.drums && piece.drums[beat];
  /** @type {(Cue | false)[]} */
  const cues = [
    tension >= JOINS.hats && {
      voice: "hiss",
      from: 118,
      seconds: 0.04,
      level: beat % 2 ? 0.05 : 0.025,
      pan: 0.5,
    },
    hit === "k" && { voice: "drum", from: 52, to: 28, seconds: 0.14, level: 0.17 },
    hit === "s" && { voice: "hiss", from: 96, seconds: 0.12, level: 0.13, pan: -0.25 },
  ];
  return cues.filter((cue) => cue !== false);
}

/** @type {(piece: Piece, step: number, music: Music) => Cue[]} */
function partsOf(piece, step, { tension, is_frightened }) {
  const [beat, length] = [step % BAR, secondsOfStep(piece)];
  const chord = +piece.chords[Math.floor(step / BAR) % piece.chords.length];
  // Between E2 and E3, whatever the key.
  const low = 40 + ((pitchOf(piece, chord) - 40) % 12);
  if (is_frightened) {
    /** @type {(half: number) => Cue} up and down a scale of whole tones */
    const whirl = (half) => ({
      voice: "square",
      from: low + 24 + 2 * Math.abs(((2 * beat + half) % 8) - 4) + (beat & 4),
      seconds: length * 0.4,
      level: 0.055,
      delay: (half * length) / 2,
      pan: half - 0.5,
    });
    return [
      whirl(0),
      whirl(1),
      { voice: "bass", from: low + 6 * (beat % 2), seconds: length * 0.8, level: 0.1 },
      ...drums(piece, beat, JOINS.drums),
    ];
  }
  const [cues, bass] = [
    [...tune(piece, step, tension), ...drums(piece, beat, tension)],
    noteAt(piece.bass, beat),
  ];
  if (bass) {
    const from = low + pitchOf(piece, chord + bass.note) - pitchOf(piece, chord);
    cues.push({ voice: "bass", from, seconds: length * (bass.steps - 0.1), level: 0.1 });
  }
  if (beat % 4 === 0) {
    for (const [index, note] of [2, 4].entries())
      cues.push({
        voice: "pad",
        from: pitchOf(piece, chord + note) - 12,
        seconds: 3.5 * length,
        level: 0.022,
        pan: index - 0.5,
      });
  }
  if (tension >= JOINS.ripple)
    cues.push({
      voice: "pluck",
      from: pitchOf(piece, chord + [0, 2, 4, 7, 4, 2, 4, 2][beat]),
      seconds: length * 0.6,
      level: 0.035,
      pan: beat % 2 ? 0.75 : -0.75,
    });
  return cues;
}

/** @type {(piece: Piece, step: number, music: Music) => Cue[]} */
export function cuesOfStep(piece, step, music) {
  const late = step % 2 && !music.is_frightened ? piece.swing * secondsOfStep(piece) : 0;
  return partsOf(piece, step, music).map((cue) => ({
    ...cue,
    delay: (cue.delay ?? 0) + late,
  }));
}
