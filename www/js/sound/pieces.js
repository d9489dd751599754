// Each land's music. A bar has eight steps.
//
// In a tune or a bass, a digit is a note of the scale from 0, `-` holds the last and `.` rests. The bass
// counts from each bar's chord. In the drums, `k` is the kick and `s` the snare.

/** @import { ThemeName } from "../types.js" */
/** @import { Cue } from "./synth.js" */

/**
 * @typedef {object} Piece
 * @property {number} tempo beats a minute, of two steps each
 * @property {number} swing how late every second step comes, as a share of one
 * @property {number} root the tune's lowest note, as a MIDI number
 * @property {number[]} scale
 * @property {string} chords a note of the scale for each bar
 * @property {string} tune
 * @property {string} bass
 * @property {string} drums
 * @property {Cue["voice"]} lead
 * @property {Cue["voice"]} second
 */

const MAJOR = [0, 2, 4, 5, 7, 9, 11];
const MINOR = [0, 2, 3, 5, 7, 8, 10];
const DORIAN = [0, 2, 3, 5, 7, 9, 10];
const LYDIAN = [0, 2, 4, 6, 7, 9, 11];
const MIXOLYDIAN = [0, 2, 4, 5, 7, 9, 10];
const PHRYGIAN = [0, 1, 3, 5, 7, 8, 10];

/** @type {Record<ThemeName, Piece>} */
export const PIECES = {
  night: {
    tempo: 116,
    swing: 0.24,
    root: 62,
    scale: DORIAN,
    lead: "marimba",
    second: "flute",
    chords: "00332640",
    tune: "4.47-.64 2-0.2-.. 3.57-.53 5-3.1-.. 2.46-.9- 8-6.8-65 4-.68-64 7--.4...",
    bass: "0.4.7.4.",
    drums: "k.s..ks.",
  },
  garden: {
    tempo: 108,
    swing: 0.18,
    root: 67,
    scale: MAJOR,
    lead: "flute",
    second: "marimba",
    chords: "03045340",
    tune: "2-4-7-64 5--3-.5. 4-2-0.24 1---..12 2-5-7-57 7--5-.3. 4-6-8-61 2-0--...",
    bass: "0..4.04.",
    drums: "k.s.k.s.",
  },
  castle: {
    tempo: 112,
    swing: 0,
    root: 64,
    scale: MINOR,
    lead: "pluck",
    second: "brass",
    chords: "06045360",
    tune: "0-.04-32 1-.36-31 2-47-642 4-1-4-.. 5-.57-57 7-53-.35 6-8-6-31 2-0-0-..",
    bass: "0-.04-0.",
    drums: "k.sskks.",
  },
  glacier: {
    tempo: 96,
    swing: 0,
    root: 69,
    scale: LYDIAN,
    lead: "bell",
    second: "flute",
    chords: "01015241",
    tune: "4--6--7- 8--5--3- 2--4--6- 5---3... 7--5--2- 6--9--6- 8--6--4- 3--5-...",
    bass: "0--4--7-",
    drums: "k..k..s.",
  },
  neon: {
    tempo: 124,
    swing: 0,
    root: 60,
    scale: MINOR,
    lead: "brass",
    second: "square",
    chords: "05360564",
    tune: "7--4-.79 9--7-.5. 7--5-.35 6-8-6-.. 7--4-.79 9-7-5-79 8--6-.86 4---..6.",
    bass: "00700707",
    drums: "k.s.k.s.",
  },
  circuit: {
    tempo: 128,
    swing: 0,
    root: 65,
    scale: MIXOLYDIAN,
    lead: "square",
    second: "pluck",
    chords: "06301460",
    tune: "0.7.4.04 6.3.1.36 5.7.3.57 4.2.4-.. 1.8.5.15 4.8.6.48 6.3.86.3 7.4.0-..",
    bass: "0.07.0.4",
    drums: "k.sk.ks.",
  },
  candy: {
    tempo: 132,
    swing: 0.28,
    root: 70,
    scale: MAJOR,
    lead: "marimba",
    second: "bell",
    chords: "05142514",
    tune: "42.47.4. 52.57.9. 8.5.3585 6-4.1-.. 64.69.6. 75.72.5. 3.5.8753 4.6.8-..",
    bass: "0.4.0.45",
    drums: "k.s.k.ss",
  },
  ember: {
    tempo: 136,
    swing: 0,
    root: 57,
    scale: PHRYGIAN,
    lead: "brass",
    second: "pluck",
    chords: "01063510",
    tune: "4--4--54 3--5--3. 4--7--87 6---3-.. 7--7--57 9--7--5. 8--5--31 0---..2.",
    bass: "0.00.010",
    drums: "k..k..sk",
  },
};
