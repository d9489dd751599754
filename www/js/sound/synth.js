// Makes the samples of one sound. It needs no browser, so what is tested is what is heard.
//
// A voice is a wave of harmonics that mellows as it dies away, or noise, or some of each.

/**
 * @typedef {object} Voice
 * @property {number[]} [harmonics] how strong each is, from the lowest
 * @property {number} attack seconds to full strength
 * @property {number} decay seconds in which it falls most of the way to `sustain`
 * @property {number} [sustain] a share of full strength
 * @property {number} release seconds in which it fades once it has ended
 * @property {number} [mellows] seconds in which it loses most of its upper harmonics
 * @property {number} [chorus] by what share a second wave is out of tune
 * @property {number} [noise] how much. The pitch is the middle of its band
 * @property {number} [vibrato] as a share of the pitch
 */

/**
 * @typedef {object} Cue
 * @property {keyof typeof VOICES} voice
 * @property {number} from a MIDI number, as is `to`
 * @property {number} [to]
 * @property {number} seconds
 * @property {number} level
 * @property {number} [delay] in seconds
 * @property {number} [pan] from -1 on the left to 1
 */

/** @type {(count: number, step: number, fall: number) => number[]} */
const series = (count, step, fall) =>
  Array.from({ length: count }, (_, index) => (index % step ? 0 : (index + 1) ** -fall));
const [SAW, SQUARE, TRIANGLE] = [series(14, 1, 1), series(13, 2, 1), series(7, 2, 2)];

/** @satisfies {Record<string, Voice>} */
export const VOICES = {
  // The engine's notes name the first three.
  square: {
    harmonics: SQUARE,
    attack: 0.004,
    decay: 0.12,
    sustain: 0.55,
    release: 0.07,
    mellows: 0.4,
    chorus: 0.003,
  },
  triangle: { harmonics: TRIANGLE, attack: 0.005, decay: 0.12, sustain: 0.6, release: 0.04 },
  sawtooth: {
    harmonics: SAW,
    attack: 0.004,
    decay: 0.2,
    sustain: 0.5,
    release: 0.1,
    chorus: 0.01,
    noise: 0.3,
  },
  flute: {
    harmonics: [1, 0.3, 0.12, 0.05],
    attack: 0.035,
    decay: 0.3,
    sustain: 0.7,
    release: 0.1,
    noise: 0.06,
    vibrato: 0.005,
  },
  marimba: {
    harmonics: [1, 0, 0, 0.5, 0, 0, 0, 0, 0, 0.15],
    attack: 0.003,
    decay: 0.2,
    release: 0.15,
    mellows: 0.05,
  },
  bell: {
    harmonics: [1, 0.1, 0.45, 0, 0.25, 0, 0, 0.15],
    attack: 0.003,
    decay: 0.45,
    release: 0.4,
    mellows: 0.3,
    chorus: 0.0015,
  },
  pluck: { harmonics: SAW, attack: 0.003, decay: 0.25, release: 0.1, mellows: 0.14 },
  brass: {
    harmonics: SAW,
    attack: 0.025,
    decay: 0.3,
    sustain: 0.6,
    release: 0.09,
    mellows: 0.7,
    chorus: 0.005,
    vibrato: 0.003,
  },
  pad: { harmonics: series(6, 1, 1.6), attack: 0.2, decay: 1, sustain: 0.6, release: 0.3, chorus: 0.004 },
  // A phone's speaker plays only the harmonics of a bass.
  bass: {
    harmonics: series(8, 1, 1),
    attack: 0.006,
    decay: 0.22,
    sustain: 0.35,
    release: 0.05,
    mellows: 0.25,
  },
  drum: { harmonics: [1, 0.15], attack: 0.003, decay: 0.07, release: 0.03 },
  hiss: { attack: 0.002, decay: 0.035, release: 0.03, noise: 1 },
  crash: { attack: 0.003, decay: 0.22, release: 0.1, noise: 1 },
  wind: { attack: 0.1, decay: 0.25, release: 0.12, noise: 1 },
};

const TABLE = 1024;
/** Pitch and strength are worked out anew after so many samples. */
const BLOCK = 16;
/** Above this many hertz a harmonic would only grate. */
const HIGHEST = 9000;

/** @param {number} pitch a MIDI number */
export const hertz = (pitch) => 440 * 2 ** ((pitch - 69) / 12);

/** @type {Map<string, Float32Array>} */
const waves = new Map();

/** @param {number[]} harmonics gives one period, of which every wave has the same power */
function waveOf(harmonics) {
  const scale = 1 / (Math.hypot(...harmonics) || 1);
  /** @type {(_: unknown, at: number) => number} */
  const sample = (_, at) =>
    harmonics.reduce(
      (sum, strength, index) => sum + scale * strength * Math.sin((2 * Math.PI * (index + 1) * at) / TABLE),
      0,
    );
  const wave = waves.get(`${harmonics}`) ?? Float32Array.from({ length: TABLE + 1 }, sample);
  waves.set(`${harmonics}`, wave);
  return wave;
}

/** @type {(wave: Float32Array, phase: number) => number} */
function read(wave, phase) {
  const at = phase | 0;
  return wave[at] + (wave[at + 1] - wave[at]) * (phase - at);
}

/**
 * It starts and ends in silence.
 * @param {Cue} cue
 * @param {number} rate samples a second
 */
export function samplesOf({ voice, from, to = from, seconds, level }, rate) {
  const {
    harmonics = [],
    attack,
    decay,
    sustain = 0,
    release,
    mellows,
    chorus = 0,
    noise = 0,
    vibrato = 0,
  } = /** @type {Voice} */ (VOICES[voice]);
  const count = Math.max(1, Math.floor(HIGHEST / hertz(Math.max(from, to))));
  const [bright, dull] = [waveOf(harmonics.slice(0, count)), waveOf(harmonics.slice(0, 1))];
  const samples = new Float32Array(BLOCK * Math.ceil(((seconds + release) * rate) / BLOCK) + 1);
  let [phase, other, low, band, chance, strength] = [0, 0, 0, 0, 1, 0];
  for (let start = 0; start + BLOCK < samples.length; start += BLOCK) {
    const time = (start + BLOCK) / rate;
    const pitch =
      hertz(from + (to - from) * Math.min(time / seconds, 1)) * (1 + vibrato * Math.sin(34 * time));
    const [step, width] = [(pitch * TABLE) / rate, Math.min((2 * Math.PI * pitch) / rate, 0.9)];
    const fade =
      Math.min(time / attack, 1) * Math.min(Math.max((seconds + release - time) / release, 0), 1) ** 2;
    const slope = (level * fade * (sustain + (1 - sustain) * Math.exp(-time / decay)) - strength) / BLOCK;
    const [shine, hiss] = [mellows ? Math.exp(-time / mellows) : 1, noise / Math.sqrt(width)];
    for (let at = start; at < start + BLOCK; at++) {
      let sample = shine * read(bright, phase) + (1 - shine) * read(dull, phase);
      if (chorus) sample = 0.75 * sample + 0.45 * shine * read(bright, other);
      if (noise) {
        chance = (Math.imul(chance, 1664525) + 1013904223) | 0;
        low += width * band;
        band += width * (chance / 2 ** 31 - low - band);
        sample += hiss * band;
      }
      samples[at] = sample * strength;
      strength += slope;
      phase = (phase + step) % TABLE;
      other = (other + step * (1 + chorus)) % TABLE;
    }
  }
  return samples;
}
