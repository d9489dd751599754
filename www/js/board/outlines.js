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

/**
 * The outlines as a path, with each corner rounded or cut off.
 * @param {number[][][]} outlines
 * @param {number} radius
 */
export function pathRound(outlines, radius, isCut = false) {
  const path = new Path2D();
  for (const corners of outlines) {
    let [fromX, fromY] = corners[corners.length - 1];
    path.moveTo((fromX + corners[0][0]) / 2, (fromY + corners[0][1]) / 2);
    corners.forEach(([x, y], index) => {
      const [toX, toY] = corners[(index + 1) % corners.length];
      const [before, after] = [Math.hypot(x - fromX, y - fromY), Math.hypot(toX - x, toY - y)];
      const reach = Math.min(radius, Math.min(before, after) / (isCut ? 3 : 2));
      if (isCut) {
        path.lineTo(x + (reach * (fromX - x)) / before, y + (reach * (fromY - y)) / before);
        path.lineTo(x + (reach * (toX - x)) / after, y + (reach * (toY - y)) / after);
      } else {
        path.arcTo(x, y, toX, toY, reach);
      }
      [fromX, fromY] = [x, y];
    });
    path.closePath();
  }
  return path;
}

/**
 * An outline's corners, and between them each point that lies on a grid of `count` to the tile.
 * @param {number[][]} corners
 * @param {number} count
 */
export const pointsAlong = (corners, count) =>
  corners.flatMap(([x, y], index) => {
    const [toX, toY] = corners[(index + 1) % corners.length];
    // Rounding can part the two ends of an upright side by a hair.
    const isUpright = Math.abs(toX - x) < Math.abs(toY - y);
    const [from, to] = (isUpright ? [y, toY] : [x, toX]).map((at) => at * count);
    const [way, points] = [Math.sign(to - from), [[x, y]]];
    for (let at = Math.round(from + way); (to - at) * way > 0.5; at += way) {
      points.push(isUpright ? [x, at / count] : [at / count, y]);
    }
    return points;
  });

/**
 * Walls as a flat colour with a line round it.
 * @param {CanvasRenderingContext2D} context
 * @param {number[][][]} outlines
 * @param {{ wall: string, fill: string }} colours
 * @param {number} hair the width of the line
 */
export function paintPlainly(context, outlines, { wall, fill }, hair) {
  const path = pathRound(outlines, 0.42);
  Object.assign(context, { fillStyle: fill, strokeStyle: wall, lineWidth: hair });
  context.fill(path);
  context.stroke(path);
}
