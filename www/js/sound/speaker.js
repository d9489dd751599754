// Plays cues through Web Audio, in a channel for the music and one for the effects.

/** @import { Cue } from "./synth.js" */
import { onChange } from "../dom.js";
import { hertz, samplesOf } from "./synth.js";

const HUM_LEVEL = 0.07;
const SOUNDS_KEPT = 250;
/** A place from left to right is rounded to so many on each side, which share a panner. */
const PLACES = 2;

/** @param {number} volume from 0 to 100, as a slider has it */
const gainOf = (volume) => (Math.min(Math.max(volume, 0), 100) / 100) ** 1.5;

class Channel {
  #context;
  #buffers;
  /** @type {Map<number, AudioNode>} */
  #places = new Map();
  /** Sounds go through this, so that all of them can be cut off at once. */
  #gate;

  /**
   * @param {AudioContext} context
   * @param {Map<string, AudioBuffer>} buffers
   */
  constructor(context, buffers) {
    this.#context = context;
    this.#buffers = buffers;
    this.volume = new GainNode(context, { gain: 0 });
    this.volume.connect(context.destination);
    this.#gate = this.#openGate();
  }

  #openGate() {
    const gate = new GainNode(this.#context);
    gate.connect(this.volume);
    this.#places.clear();
    return gate;
  }

  /** @param {Cue} cue */
  #bufferOf(cue) {
    const [{ voice, from, to, seconds, level }, { sampleRate }] = [cue, this.#context];
    const key = [voice, from, to, seconds, level].join();
    let buffer = this.#buffers.get(key);
    if (!buffer) {
      const samples = samplesOf(cue, sampleRate);
      buffer = new AudioBuffer({ length: samples.length, sampleRate });
      buffer.copyToChannel(samples, 0);
      if (this.#buffers.size >= SOUNDS_KEPT) this.#buffers.clear();
      this.#buffers.set(key, buffer);
    }
    return buffer;
  }

  /** @param {Cue} cue */
  play(cue, time = this.#context.currentTime) {
    const pan = Math.round((cue.pan ?? 0) * PLACES) / PLACES;
    const place = this.#places.get(pan) ?? new StereoPannerNode(this.#context, { pan: 0.8 * pan });
    if (!this.#places.has(pan)) place.connect(this.#gate);
    this.#places.set(pan, place);
    const source = this.#context.createBufferSource();
    source.buffer = this.#bufferOf(cue);
    source.connect(place);
    source.start(time + (cue.delay ?? 0));
  }

  /** With a short fade, as a sudden end would click. */
  cutOff() {
    const gate = this.#gate;
    gate.gain.setTargetAtTime(0, this.#context.currentTime, 0.015);
    setTimeout(() => gate.disconnect(), 200);
    this.#gate = this.#openGate();
  }
}

export class Speaker {
  // Nothing that we play is higher, and a lower rate in longer blocks is less work.
  context = new AudioContext({ sampleRate: 24000, latencyHint: 0.03 });
  #buffers = new Map();
  music = new Channel(this.context, this.#buffers);
  effects = new Channel(this.context, this.#buffers);
  /** @type {{ level: GainNode, tone: OscillatorNode, depth: GainNode, swing: OscillatorNode } | undefined} */
  #hum;
  #restTimer = 0;

  #startHum() {
    const { context } = this;
    const [level, depth] = [new GainNode(context, { gain: 0 }), new GainNode(context)];
    const [tone, swing] = [context.createOscillator(), new OscillatorNode(context, { type: "triangle" })];
    tone.connect(level).connect(this.effects.volume);
    swing.connect(depth).connect(tone.detune);
    for (const oscillator of [tone, swing]) oscillator.start();
    return { level, tone, depth, swing };
  }

  /** @type {(pitch?: number, semitones?: number, swingsAMinute?: number) => void} */
  hum = onChange((pitch, semitones = 0, swingsAMinute = 0) => {
    if (pitch) this.#hum ??= this.#startHum();
    this.#hum?.level.gain.setTargetAtTime(pitch ? HUM_LEVEL : 0, this.context.currentTime, 0.02);
    if (!pitch || !this.#hum) return;
    this.#hum.tone.frequency.value = hertz(pitch);
    this.#hum.depth.gain.value = semitones * 100;
    this.#hum.swing.frequency.value = swingsAMinute / 60;
  });

  /** @type {(music: number, effects: number) => void} with neither, the audio thread stops too */
  setVolumes = onChange((music, effects) => {
    const { context } = this;
    this.music.volume.gain.setTargetAtTime(gainOf(music), context.currentTime, 0.01);
    this.effects.volume.gain.setTargetAtTime(gainOf(effects), context.currentTime, 0.01);
    clearTimeout(this.#restTimer);
    if (music || effects) return void context.resume().catch(() => {});
    for (const channel of [this.music, this.effects]) channel.cutOff();
    this.#restTimer = setTimeout(() => context.suspend().catch(() => {}), 120);
  });
}
