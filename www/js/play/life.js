// Gives the engine's sprites their life: gaits, glances, leans and small scenes. It goes by the game's
// own clock, so it stops with a pause, and it never moves anybody by more than a fraction of a tile.

/** @import { Frame, Sprite } from "../types.js" */
/** @import { Moment } from "./moments.js" */
import { GAIT_POSES, VECTORS } from "../board/characters.js";

/** A larger crowd stays as the engine gives it, which is quicker to paint. */
const MOST_ACTORS = 40;
const GHOSTS = new Set(["ghost", "blue", "white", "eyes", "hunter"]);
const ANGLES = { right: 0, down: 1, left: 2, up: 3 };
/** Red stamps, pink skips, cyan flits and orange waddles. `period` is in frames, `hop` in tiles and `rock` in radians. */
const GAITS = [
  { period: 14, hop: 0.04, rock: 0, lean: 0.13 },
  { period: 26, hop: 0.13, rock: 0.04, lean: 0.05 },
  { period: 18, hop: 0.05, rock: 0.08, lean: -0.05 },
  { period: 44, hop: 0.03, rock: 0.13, lean: 0.03 },
];
/** Their eyes tell of their next turn, so a glance is short. */
const GLANCE = { every: 150, frames: 26, tiles: 8 };

/** @typedef {{ kind: string, dir: Sprite["dir"], turn: number, turnedAt: number, bumpedAt: number, seenAt: number, cameAt: number }} Memory `cameAt` is when it last appeared, or came back to life */

/** @param {number} part goes from 0 past 1, and settles there */
export const overshoot = (part) =>
  part >= 1 ? 1 : part <= 0 ? 0 : 1 + 2.7 * (part - 1) ** 3 + 1.7 * (part - 1) ** 2;

/** @type {(age: number, frames: number) => number} from 1 down to 0 */
const fading = (age, frames) => (age >= 0 && age < frames ? 1 - age / frames : 0);

/** @type {(sprite: Sprite, size: number) => Sprite} */
const sized = (sprite, size) =>
  size === 1 ? sprite : { ...sprite, wide: size * (sprite.wide ?? 1), tall: size * (sprite.tall ?? 1) };

/** @type {(sprite: Sprite, memory: Memory, frame: Frame) => Sprite} */
function player(sprite, { turn, turnedAt, bumpedAt }, { phase, age, position }) {
  if (phase === "ready") return sized(sprite, overshoot(age / 22));
  if (phase === "dying")
    return { ...sprite, look: "shock", pose: 4, x: sprite.x + 0.05 * Math.sin(age * 1.3) * fading(age, 60) };
  if (phase === "cleared")
    return { ...sprite, look: "joy", dir: "right", pose: 3, y: sprite.y - 0.3 * Math.abs(Math.sin(age / 9)) };
  const [dx, dy] = VECTORS[sprite.dir];
  const squash = 0.24 * fading(position - bumpedAt, 16) * Math.cos((position - bumpedAt) / 2.6);
  const tilt = -0.85 * turn * fading(position - turnedAt, 9) ** 2;
  const [along, across] = [1 - squash, 1 + squash * 0.7];
  return {
    ...sprite,
    tilt,
    x: sprite.x + dx * squash * 0.7,
    y: sprite.y + dy * squash * 0.7,
    wide: dx ? along : across,
    tall: dx ? across : along,
  };
}

/** @type {(sprite: Sprite, memory: Memory, frame: Frame) => Sprite[]} */
function ghost(sprite, { cameAt }, { phase, age, position, sprites: [prey] }) {
  const { kind, variant, dir } = sprite;
  const [dx, dy] = VECTORS[dir];
  if (kind === "eyes")
    return [
      sprite,
      ...[1, 2].map((back) => ({
        ...sprite,
        x: sprite.x - dx * back * 0.35,
        y: sprite.y - dy * back * 0.35,
        alpha: 0.3 / back,
      })),
    ];
  const isScared = kind === "blue" || kind === "white";
  const isPanicking = isScared && sprite.pose > 1;
  const { period, hop, rock, lean } = isScared
    ? { period: isPanicking ? 8 : 16, hop: 0.03, rock: isPanicking ? 0.1 : 0.03, lean: -0.08 }
    : GAITS[variant % 4];
  const step = position / period + variant / 4;
  const isGloating = phase === "dying";
  const size =
    phase === "ready"
      ? overshoot((age - 10 - 6 * (variant % 4)) / 20)
      : position >= cameAt
        ? overshoot((position - cameAt) / 24)
        : 1;
  const pose = Math.floor(step * GAIT_POSES) % GAIT_POSES;
  const y = sprite.y + hop / 2 - (isGloating ? 0.22 : hop) * Math.abs(Math.sin(Math.PI * step));
  const leaning = Math.round(100 * (lean * dx + rock * Math.sin((2 * Math.PI * pose) / GAIT_POSES)));
  const moved = sized({ ...sprite, y }, size);
  if (kind !== "ghost")
    return [
      { ...moved, pose, lean: leaning, dir: isScared ? "up" : dir, look: isPanicking ? "panic" : undefined },
    ];
  const isDue = (position + 37 * variant) % GLANCE.every < GLANCE.frames || phase !== "playing";
  const glances = isDue && Math.hypot(prey.x - sprite.x, prey.y - sprite.y) < GLANCE.tiles;
  const look = glances
    ? `${Math.round((4 * Math.atan2(prey.y - sprite.y, prey.x - sprite.x)) / Math.PI)}`
    : undefined;
  return [
    { ...moved, kind: "face", pose: 0, dir: glances ? "up" : dir, look },
    { ...moved, kind: "body", dir: "up", pose, lean: leaning },
  ];
}

export class Life {
  /** @type {Map<string, Memory>} */
  #memories = new Map();

  forget() {
    this.#memories.clear();
  }

  /** @type {(moments: Moment[], position: number) => void} */
  note(moments, position) {
    for (const { name, seat } of moments)
      if (name === "bump")
        Object.assign(this.#memories.get(`player ${seat} 1`) ?? {}, { bumpedAt: position });
  }

  /** @type {(name: string, sprite: Sprite, position: number) => Memory} */
  #recall(name, { kind, dir }, position) {
    const never = -1000;
    const memory = this.#memories.get(name) ?? {
      kind,
      dir,
      turn: 0,
      turnedAt: never,
      bumpedAt: never,
      seenAt: never,
      cameAt: never,
    };
    if (dir !== memory.dir)
      Object.assign(memory, {
        turn: [0, 1, 0, -1][(ANGLES[dir] - ANGLES[memory.dir] + 4) % 4],
        turnedAt: position,
      });
    const isBack =
      kind === "points" ? Math.abs(position - memory.seenAt) > 12 : memory.kind === "eyes" && kind !== "eyes";
    if (isBack) memory.cameAt = position - 3;
    this.#memories.set(name, Object.assign(memory, { kind, dir, seenAt: position }));
    return memory;
  }

  /** @type {(frame: Frame) => Sprite[]} */
  spritesOf(frame) {
    const { sprites, position } = frame;
    if (sprites.length > MOST_ACTORS) return sprites;
    /** @type {Record<string, number>} a crowd has several ghosts of each colour */
    const counts = {};
    /** @type {(sprite: Sprite) => Sprite | Sprite[]} */
    const enliven = (sprite) => {
      const { kind, variant, pose, y } = sprite;
      if (kind === "dying" && pose > 5)
        return [
          sprite,
          {
            ...sprite,
            kind: "spirit",
            pose: 0,
            dir: "up",
            y: y - (pose - 5) * 0.16,
            alpha: Math.min((pose - 5) / 3, (16.5 - pose) / 3),
          },
        ];
      const isPlayer = kind === "player";
      if (!isPlayer && kind !== "points" && !GHOSTS.has(kind)) return sprite;
      const name = `${GHOSTS.has(kind) ? "ghost" : kind} ${variant}`;
      counts[name] = (counts[name] ?? 0) + 1;
      const memory = this.#recall(`${name} ${counts[name]}`, sprite, position);
      if (kind !== "points") return isPlayer ? player(sprite, memory, frame) : ghost(sprite, memory, frame);
      const age = position - memory.cameAt;
      return sized({ ...sprite, y: y - 0.3 * (1 - fading(age, 40)) }, 1.15 * overshoot(age / 14));
    };
    return sprites.flatMap(enliven);
  }
}
