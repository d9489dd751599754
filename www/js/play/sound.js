// Plays the engine's notes with Web Audio. The game goes on in silence if that is missing or fails.

/** @import { Note, Parts } from "../types.js" */
import { onChange } from "../dom.js";

/** @type {Partial<Record<OscillatorType, number>>} the harsher waves are kept down */
const LOUDNESS = { square: 0.1, sawtooth: 0.14, triangle: 0.34 };
const HUM_LOUDNESS = 0.07;

/** @param {number} pitch a MIDI number */
const hertz = (pitch) => 440 * 2 ** ((pitch - 69) / 12);

class Speaker {
  context = new AudioContext();
  #master = this.#gain(0, this.context.destination);
  /** Notes go through this, so that all of them can be cut off at once. */
  #tune = this.#gain(1, this.#master);
  #humLevel = this.#gain(0, this.#master);
  #hum = this.#oscillator("sine", this.#humLevel);
  #swingDepth = this.#gain(0, this.#hum.detune);
  #swing = this.#oscillator("triangle", this.#swingDepth);

  constructor() {
    this.#hum.start();
    this.#swing.start();
  }

  /**
   * @param {number} level
   * @param {AudioNode | AudioParam} into
   */
  #gain(level, into) {
    const gain = this.context.createGain();
    gain.gain.value = level;
    gain.connect(/** @type {AudioNode} */ (into));
    return gain;
  }

  /**
   * @param {OscillatorType} type
   * @param {AudioNode} into
   */
  #oscillator(type, into) {
    const oscillator = Object.assign(this.context.createOscillator(), { type });
    oscillator.connect(into);
    return oscillator;
  }

  /** @param {Note} note */
  play({ wave, from, to, delay_ms, length_ms }) {
    const start = this.context.currentTime + delay_ms / 1000;
    const end = start + length_ms / 1000;
    const envelope = this.#gain(0, this.#tune);
    envelope.gain.setTargetAtTime(LOUDNESS[wave] ?? 0, start, 0.004);
    envelope.gain.setTargetAtTime(0, end - 0.02, 0.008);
    const oscillator = this.#oscillator(wave, envelope);
    oscillator.frequency.setValueAtTime(hertz(from), start);
    oscillator.frequency.exponentialRampToValueAtTime(hertz(to), end);
    oscillator.start(start);
    oscillator.stop(end + 0.03);
  }

  /** @type {(pitch?: number, swing?: number, rate?: number) => void} */
  hum = onChange((pitch, swing, rate) => {
    this.#humLevel.gain.setTargetAtTime(pitch ? HUM_LOUDNESS : 0, this.context.currentTime, 0.02);
    if (!pitch || !swing || !rate) return;
    this.#hum.frequency.value = hertz(pitch);
    this.#swingDepth.gain.value = swing * 100;
    this.#swing.frequency.value = rate / 60;
  });

  /** @type {(volume: number) => void} 0 stops the audio thread too */
  setVolume = onChange((volume) => {
    this.#master.gain.value = (volume / 100) ** 2;
    if (!volume) this.cutOff();
    this.context[volume ? "resume" : "suspend"]().catch(() => {});
  });

  cutOff() {
    this.#tune.disconnect();
    this.#tune = this.#gain(1, this.#master);
  }
}

/** @param {Parts<"engine" | "store">} parts */
export function playSound({ engine, store }) {
  /** @type {Speaker | undefined} */
  let speaker;
  let hasHadGesture = false;
  let isBroken = false;

  function volumeNow() {
    const [{ frame }, { muted, volume }] = [engine, store.state.preferences];
    const isHushed = muted || frame.paused || frame.rewinding || frame.phase === "title";
    return isHushed ? 0 : Math.min(Math.max(volume, 0), 100);
  }

  function sound() {
    const [{ hum, notes }, volume] = [engine.frame, volumeNow()];
    if (!hasHadGesture || isBroken) return;
    try {
      if (volume) speaker ??= new Speaker();
      speaker?.setVolume(volume);
      speaker?.hum(hum?.pitch, hum?.swing, hum?.swings_a_minute);
      if (volume) for (const note of notes.splice(0)) speaker?.play(note);
    } catch {
      isBroken = true;
    }
  }

  // Some browsers let audio start only inside a gesture, and Safari's is "interrupted" after a call.
  function wakeUp() {
    hasHadGesture = true;
    if (volumeNow() && speaker?.context.state !== "running") speaker?.context.resume().catch(() => {});
  }
  for (const type of ["keydown", "pointerup", "gamepadconnected"]) addEventListener(type, wakeUp, true);
  engine.on("frame", sound);
  engine.on("began", () => isBroken || speaker?.cutOff());
  store.watch(["preferences"], sound);
}
