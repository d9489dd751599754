// Puts READY on the maze: at its usual place, or the nearest one where it hides nobody.

/** @import { Parts } from "../types.js" */
/** @import { Board } from "../board/board.js" */
import { byId, onChange } from "../dom.js";

/** Half of the word's width and height, in its font's size. */
const HALF_WORD = [2.7, 0.6];
/** Half of a sprite, in tiles. */
const HALF_SPRITE = 0.8;

/**
 * @param {Parts<"engine">} parts
 * @param {Board} board
 */
export function readyPlacer({ engine }, board) {
  const word = byId("ready");
  const place = onChange((/** @type {number[]} */ ...[left, top, size, opacity]) => {
    word.hidden = !size;
    Object.assign(word.style, { left: `${left}px`, top: `${top}px`, fontSize: `${size}px`, opacity });
  });

  return () => {
    const { frame, stage } = engine;
    if (frame.phase !== "ready") return place(0, 0, 0, 0);
    const { sight, element } = board;
    const tile = board.tile / devicePixelRatio;
    const size = Math.min(Math.max(tile, 14), 30);
    const [halfWidth, halfHeight] = HALF_WORD.map((half) => (half * size) / tile);
    const [column, row] = stage.banner;
    const isInSight =
      column > sight.left + 1 && column < sight.right - 1 && row > sight.top && row < sight.bottom;
    const [x, usual] = isInSight
      ? [column, row]
      : [(sight.left + sight.right) / 2, (2 * sight.top + sight.bottom) / 3];
    const near = frame.sprites.filter((sprite) => Math.abs(sprite.x - x) < halfWidth + HALF_SPRITE);
    const room = element.offsetTop / tile;
    /** @param {number} y */
    const isFree = (y) =>
      y - halfHeight > sight.top - room &&
      y + halfHeight < sight.bottom + room &&
      near.every((sprite) => Math.abs(sprite.y - y) >= halfHeight + HALF_SPRITE);
    const shifts = Array.from({ length: 40 }, (_, index) => Math.ceil(index / 2) * (index % 2 ? -0.5 : 0.5));
    const free = shifts.map((shift) => usual + shift).find(isFree);
    const [left, top] = [(x - sight.left) * tile, ((free ?? usual) - sight.top) * tile];
    place(element.offsetLeft + left, element.offsetTop + top, size, free === undefined ? 0.5 : 1);
  };
}
