// Marks that lead the eye: to the energizers, to the last few dots, and to oneself after a pause.

/** @import { Board } from "../board/board.js" */
/** @import { Frame, Sprite } from "../types.js" */
import { spriteOf } from "../board/art.js";
import { posOf } from "../board/marks.js";
import { onChange } from "../dom.js";

const LAST_DOTS = 6;
const PULSE_FRAMES = 54;

export class Beacons {
  #board;
  /** @type {number[]} */
  #energizers = [];
  /** @type {number[]} */
  #lastDots = [];

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
  }

  #lookAgain = onChange((/** @type {number} */ left, /** @type {unknown[]} */ ..._causes) => {
    this.#energizers = this.#board.energizersOf(this.#dots);
    this.#lastDots = left > LAST_DOTS ? [] : this.#board.cellsOf(this.#dots);
  });

  /** @type {Uint8Array} */
  #dots = new Uint8Array();

  /** @type {(frame: Frame) => Sprite[]} */
  spritesOf({ dots, dots_left, position, revision, phase }) {
    const { maze, sight, theme } = this.#board;
    this.#dots = dots;
    this.#lookAgain(dots_left, revision, maze);
    const part = (position % PULSE_FRAMES) / PULSE_FRAMES;
    // They take turns to glow.
    const turn = Math.floor(position / PULSE_FRAMES) % this.#energizers.length;
    const glows = this.#energizers.slice(turn, turn + 1).map((cell) => {
      const { x, y } = posOf(cell, maze.width);
      return spriteOf("glow", {
        x: x + 0.5,
        y: y + 0.5,
        colour: theme.dot,
        alpha: Math.sin(Math.PI * part),
      });
    });
    // One that is out of the camera's sight calls from the nearest edge.
    const rings = (phase === "playing" ? this.#lastDots : []).map((cell) => {
      const { x, y } = posOf(cell, maze.width);
      const place = {
        x: Math.min(Math.max(x + 0.5, sight.left), sight.right),
        y: Math.min(Math.max(y + 0.5, sight.top), sight.bottom),
      };
      return spriteOf("beacon", {
        ...place,
        colour: theme.dot,
        wide: 0.25 + 0.75 * part,
        tall: 0.25 + 0.75 * part,
        alpha: 1.2 * (1 - part),
      });
    });
    return [...rings, ...glows];
  }

  /** @type {(frame: Frame, size: number) => Sprite[]} round all whom people steer */
  roundPeople({ seats, sprites }, size) {
    return (seats ?? sprites.slice(0, 1)).map(({ x, y }) =>
      spriteOf("beacon", { x, y, variant: 1, colour: "#ffffff", wide: size, tall: size }),
    );
  }
}
