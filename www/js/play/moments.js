// The moments of a frame, each with its place: the engine's events, and two that change nothing in
// the game and so are only noticed here, a bump at a wall and a near miss.

/** @import { EventKind, Frame, Sprite, Stage } from "../types.js" */
import { VECTORS } from "../board/characters.js";

/** @typedef {{ name: EventKind | "bump" | "near_miss", x: number, y: number, dir: Sprite["dir"], seat: number }} Moment */

/** In tiles. Corridors on the two sides of a wall are 2 apart. */
const [NEAR, CLEAR] = [1.5, 2.2];
const FRAMES_BETWEEN_MISSES = 180;

export class Moments {
  /** @type {Moment[]} */
  now = [];
  #isSolid;
  /** @type {{ x: number, y: number, hasBumped: boolean, isInDanger: boolean }[]} by seat */
  #players = [];
  #position = 0;
  #missedAt = Number.NEGATIVE_INFINITY;

  /** @param {(symbol: number) => boolean} isSolid */
  constructor(isSolid) {
    this.#isSolid = isSolid;
  }

  /** @type {(frame: Frame, stage: Pick<Stage, "tiles" | "width" | "height">) => void} */
  follow({ events, sprites, seats, phase, position, rewinding }, stage) {
    const { x = stage.width / 2, y = stage.height / 2, dir = "up" } = sprites[0] ?? {};
    this.now = events.map((name) => {
      const seat = Math.max(seats?.findIndex(({ events }) => events.includes(name)) ?? 0, 0);
      return { name, x: seats?.[seat].x ?? x, y: seats?.[seat].y ?? y, dir, seat };
    });
    const steps = position - this.#position;
    this.#position = position;
    if (steps < 0) this.#missedAt = Number.NEGATIVE_INFINITY;
    if (phase !== "playing" || rewinding || steps < 0 || steps > 30) this.#players = [];
    else if (steps)
      for (const sprite of sprites) if (sprite.kind === "player") this.#watch(sprite, sprites, stage);
  }

  /** @type {(player: Sprite, sprites: Sprite[], stage: Pick<Stage, "tiles" | "width">) => void} */
  #watch({ x, y, dir, variant: seat }, sprites, { tiles, width }) {
    const before = this.#players[seat] ?? { x, y, hasBumped: true, isInDanger: false };
    const [dx, dy] = VECTORS[dir];
    const isStill = x === before.x && y === before.y;
    const isBlocked =
      isStill && this.#isSolid(tiles[Math.floor(y + dy * 0.7) * width + Math.floor(x + dx * 0.7)]);
    if (isBlocked && !before.hasBumped) this.now.push({ name: "bump", x, y, dir, seat });
    let nearest = Number.POSITIVE_INFINITY;
    for (const ghost of sprites)
      if (ghost.kind === "ghost" || ghost.kind === "hunter")
        nearest = Math.min(nearest, Math.hypot(ghost.x - x, ghost.y - y));
    if (before.isInDanger && nearest > CLEAR && this.#position > this.#missedAt + FRAMES_BETWEEN_MISSES) {
      this.now.push({ name: "near_miss", x, y, dir, seat });
      this.#missedAt = this.#position;
    }
    const isInDanger = nearest < NEAR || (before.isInDanger && nearest <= CLEAR);
    this.#players[seat] = { x, y, hasBumped: isBlocked || (isStill && before.hasBumped), isInDanger };
  }
}
