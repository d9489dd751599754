// Sparks and rings for the game's good and bad moments. They are sprites that go under all others, so
// they never hide a ghost, and they change nothing in the game.

import { SPARK, spriteOf } from "../board/art.js";
/** @import { Board } from "../board/board.js" */
/** @import { EventKind, Parts, Pos, Sprite } from "../types.js" */
import { byId, prefersCalm } from "../dom.js";

/**
 * @typedef {object} Burst
 * @property {number[]} colours of `SPARK`
 * @property {number} [sparks] how many
 * @property {number} [reach] in tiles
 * @property {number} [fall] tiles that they drop by the end; negative ones rise
 * @property {number} [swirl] radians that they turn by the end
 * @property {boolean} [hasRing]
 * @property {number} [delay] in milliseconds
 * @property {number[]} [place] as shares of the width and height in sight, if not at the player
 */

const LASTS_MS = 800;
const { yellow, red, pink, cyan, green, white } = SPARK;
const ALL = [yellow, red, pink, cyan, green];
const FIREWORKS = [
  [0.25, 0.3],
  [0.75, 0.65],
  [0.7, 0.2],
  [0.3, 0.75],
  [0.5, 0.45],
  [0.15, 0.55],
  [0.85, 0.4],
];

/** @type {Partial<Record<EventKind, Burst[]>>} */
const BURSTS = {
  energizer: [{ colours: [white], hasRing: true }],
  ghost_eaten: [{ colours: [cyan, white], sparks: 10, reach: 2.6, hasRing: true }],
  full_chain: [0, 160, 320].map((delay) => ({
    colours: ALL,
    sparks: 14,
    reach: 6,
    swirl: 1.5,
    hasRing: true,
    delay,
  })),
  bonus_eaten: [{ colours: [red, green, pink], sparks: 12, reach: 2, fall: 2.5 }],
  extra_life: [0, 200].map((delay) => ({ colours: [green, yellow], sparks: 8, reach: 2.4, swirl: 5, delay })),
  new_best: [0, 150].map((delay) => ({ colours: [yellow, white], sparks: 9, reach: 1.6, fall: -4, delay })),
  death: [0, 120].map((delay) => ({ colours: [red], hasRing: true, delay })),
  catch: [{ colours: ALL, sparks: 14, reach: 3, swirl: 1 }],
  climb: [{ colours: [yellow], sparks: 6, reach: 1.2, swirl: 3 }],
  return: [{ colours: [white], hasRing: true }],
  shrink: [{ colours: [yellow], sparks: 12, reach: 2.2, fall: 1, delay: 950 }],
  level_clear: FIREWORKS.map((place, index) => ({
    colours: [ALL[index % 5], white],
    sparks: 14,
    reach: 3.2,
    fall: 0.8,
    delay: 220 * index,
    place,
  })),
};

/** @type {(burst: Burst & Pos, part: number) => Sprite[]} `part` goes from 0 to 1 */
function spritesOf({ x, y, colours, sparks = 0, reach = 0, fall = 0, swirl = 0, hasRing }, part) {
  // They start clear of the points that show at the middle.
  const distance = 1 + reach * (1 - (1 - part) ** 3);
  const sprites = Array.from({ length: sparks }, (_, index) => {
    const [angle, far] = [(2 * Math.PI * index) / sparks + swirl * part, distance * (index % 2 ? 1 : 0.7)];
    const place = { x: x + far * Math.cos(angle), y: y + far * Math.sin(angle) + fall * part ** 2 };
    return spriteOf("spark", {
      ...place,
      variant: colours[index % colours.length],
      pose: Math.floor(part * 6),
    });
  });
  if (hasRing && part < 0.5)
    sprites.push(spriteOf("ring", { x, y, variant: colours[0], pose: Math.floor(part * 16) }));
  return sprites;
}

export class Effects {
  #parts;
  #board;
  /** @type {(Burst & Pos & { start: number })[]} */
  #bursts = [];

  /**
   * @param {Parts<"engine">} parts
   * @param {Board} board
   */
  constructor(parts, board) {
    this.#board = board;
    this.#parts = parts;
    parts.engine.on("began", () => this.#bursts.splice(0));
    parts.engine.on("frame", () => this.#follow());
  }

  #follow() {
    const { engine } = this.#parts;
    const { events, sprites, seats, rewinding, paused } = engine.frame;
    if (rewinding || paused || prefersCalm()) return void this.#bursts.splice(0);
    const { left, top, right, bottom } = this.#board.sight;
    for (const [event, burst] of events.flatMap(
      (event) => BURSTS[event]?.map((burst) => /** @type {const} */ ([event, burst])) ?? [],
    )) {
      const actor = seats?.find((seat) => seat.events.includes(event)) ?? sprites[0];
      const [across, down] = burst.place ?? [];
      const { x, y } = burst.place
        ? { x: left + across * (right - left), y: top + down * (bottom - top) }
        : (actor ?? {});
      this.#bursts.push({ ...burst, x, y, start: performance.now() + (burst.delay ?? 0) });
    }
    const pulse = { scale: [1, 1.5, 1] };
    if (events.includes("death"))
      this.#board.element.animate({ translate: ["0", "-5px 2px", "4px -2px", "-2px", "0"] }, 260);
    if (events.includes("extra_life")) byId("lives").animate(pulse, { duration: 400, iterations: 3 });
    if (events.includes("new_best")) byId("best").animate(pulse, { duration: 400, iterations: 2 });
  }

  /** Those of this moment. While there are any, it keeps the frames coming. */
  sprites() {
    if (!this.#bursts.length) return [];
    const now = performance.now();
    this.#bursts = this.#bursts.filter(({ start }) => now < start + LASTS_MS);
    this.#parts.engine.wake();
    return this.#bursts.flatMap((burst) =>
      now < burst.start ? [] : spritesOf(burst, (now - burst.start) / LASTS_MS),
    );
  }
}
