// The outlines round a maze's walls.

/** @import { Area, Maze } from "../types.js" */

/** Along the top, right, bottom and left side of a tile: clockwise, with the wall on the right. */
const DX = [1, 0, -1, 0];
const DY = [0, 1, 0, -1];

/**
 * The corners of every outline in `area`, beyond which all counts as open.
 * @param {Omit<Maze, "wraps">} maze
 * @param {number} wall the symbol of one
 * @param {Area} area
 * @param {number} inset how far inside the tiles the line runs
 * @returns {number[][][]}
 */
export function trace({ width, height, tiles }, wall, area, inset) {
  const left = Math.max(area.left, 0);
  const top = Math.max(area.top, 0);
  const right = Math.min(area.right, width);
  const bottom = Math.min(area.bottom, height);
  /** @type {(x: number, y: number) => boolean} */
  const isWall = (x, y) => x >= left && x < right && y >= top && y < bottom && tiles[y * width + x] === wall;
  const topIsTraced = new Uint8Array(width * height);
  const outlines = [];
  for (let startY = top; startY < bottom; startY++) {
    for (let startX = left; startX < right; startX++) {
      if (!isWall(startX, startY) || isWall(startX, startY - 1)) continue;
      const corners = [];
      let [x, y, side] = [startX, startY, 0];
      while (side || !topIsTraced[y * width + x]) {
        if (!side) topIsTraced[y * width + x] = 1;
        const [dx, dy] = [DX[side], DY[side]];
        const goesOn = isWall(x + dx, y + dy);
        if (goesOn && !isWall(x + dx + dy, y + dy - dx)) {
          x += dx;
          y += dy;
          continue;
        }
        const along = 0.5 + (goesOn ? inset : -inset);
        const out = 0.5 - inset;
        corners.push([x + 0.5 + dx * along + dy * out, y + 0.5 + dy * along - dx * out]);
        if (goesOn) [x, y] = [x + dx + dy, y + dy - dx];
        side = (side + (goesOn ? 3 : 1)) % 4;
      }
      if (corners.length) outlines.push(corners);
    }
  }
  return outlines;
}
