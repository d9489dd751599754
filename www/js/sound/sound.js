// The game's music and effects. It goes on in silence if Web Audio is missing or fails.

/** @import { Parts } from "../types.js" */
/** @import { Cue } from "./synth.js" */
import { cuesOfStep, secondsOfStep } from "./arrangement.js";
import { cueOfNote, WEIGHT } from "./effects.js";
import { PIECES } from "./pieces.js";
import { Speaker } from "./speaker.js";

/** Music is handed over this many seconds early, so that a slow frame does not make it stumble. */
const AHEAD = 0.12;
/** The steps of a pass of the tune. After a silence the music goes on with the next one. */
const PASS = 64;

export class Sound {
  #parts;
  /** @type {Speaker | undefined} */
  #speaker;
  #hasHadGesture = false;
  #isBroken = false;
  #isArcade = false;
  #step = 0;
  /** When the next step is due, by the speaker's clock. */
  #due = 0;

  /** @param {Parts<"engine" | "store" | "moments" | "painter">} parts */
  constructor(parts) {
    this.#parts = parts;
    const { engine, store } = parts;
    // Some browsers let audio start only inside a gesture, and Safari's is "interrupted" after a call.
    const wakeUp = () => {
      this.#hasHadGesture = true;
      const context = this.#speaker?.context;
      if (this.#volumes().some(Boolean) && context?.state !== "running") context?.resume().catch(() => {});
    };
    for (const type of ["keydown", "pointerup", "gamepadconnected"]) addEventListener(type, wakeUp, true);
    engine.on("began", () => this.#use((speaker) => speaker.effects.cutOff()));
    engine.onMaze(() => {
      this.#isArcade = engine.setting("preset") === "arcade";
      this.#step = 0;
    });
    engine.on("frame", () => this.#use((speaker) => this.#follow(speaker)));
    store.watch(["preferences"], () => this.#use(() => {}));
  }

  /** The music's and the effects'. */
  #volumes() {
    const [{ frame }, { muted, volume, musicVolume = volume }] = [
      this.#parts.engine,
      this.#parts.store.state.preferences,
    ];
    const isHushed = muted || frame.paused || frame.rewinding || frame.phase === "title";
    return isHushed ? [0, 0] : [this.#isArcade ? 0 : musicVolume, volume];
  }

  /** @param {(speaker: Speaker) => void} use is called only if it would be heard */
  #use(use) {
    if (!this.#hasHadGesture || this.#isBroken) return;
    const [music, effects] = this.#volumes();
    try {
      if (music || effects) this.#speaker ??= new Speaker();
      this.#speaker?.setVolumes(music, effects);
      if (this.#speaker && (music || effects)) use(this.#speaker);
    } catch {
      this.#isBroken = true;
    }
  }

  /** @param {Cue} cue */
  play(cue) {
    this.#use((speaker) => speaker.effects.play(cue));
  }

  /** @param {Speaker} speaker */
  #follow(speaker) {
    const { engine, moments, painter } = this.#parts;
    const [{ notes, hum, music }, { left, right }] = [engine.frame, painter.board.sight];
    const hasMusic = this.#volumes()[0] > 0;
    // The music takes the place of the siren.
    if (hasMusic) speaker.hum(undefined, undefined, undefined);
    else speaker.hum(hum?.pitch, hum?.swing, hum?.swings_a_minute);
    if (hasMusic && music) this.#playMusic(speaker, music);
    else if (!music) this.#step = PASS * Math.ceil(this.#step / PASS);
    const x = moments.now[0]?.x ?? (left + right) / 2;
    const pan = this.#isArcade ? 0 : Math.min(Math.max((2 * (x - left)) / (right - left) - 1, -1), 1) * 0.8;
    const weight = this.#isArcade ? [] : moments.now.flatMap(({ name }) => WEIGHT[name] ?? []);
    for (const cue of [...notes.map(cueOfNote), ...weight]) speaker.effects.play({ pan, ...cue });
  }

  /** @type {(speaker: Speaker, music: import("../types.js").Music) => void} */
  #playMusic(speaker, music) {
    const [piece, now] = [PIECES[this.#parts.painter.board.theme.name], speaker.context.currentTime];
    if (this.#due < now) this.#due = now + AHEAD / 2;
    for (; this.#due < now + AHEAD; this.#due += secondsOfStep(piece))
      for (const cue of cuesOfStep(piece, this.#step++, music)) speaker.music.play(cue, this.#due);
  }
}
