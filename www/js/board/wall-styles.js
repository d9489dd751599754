// Ways to paint the outlines of walls. All is in tiles.
//
// The backdrop is painted in strips, so a pattern may depend only on where it is in the maze.

/** @import { Area } from "../types.js" */

/** @typedef {CanvasRenderingContext2D} Context */

/**
 * @typedef {object} Walls
 * @property {number[][][]} outlines the corners of each
 * @property {Area} area that they lie in
 * @property {number} inset the room between an outline and the floor
 * @property {number} hair the width of a thin line
 * @property {string} wall a colour, as is `fill`
 * @property {string} fill
 */

/**
 * Makes the outlines the path, with each corner rounded or cut off.
 * @param {Context} context
 * @param {number[][][]} outlines
 * @param {number} radius
 */
function shape(context, outlines, radius, isCut = false) {
  context.beginPath();
  for (const corners of outlines) {
    let [fromX, fromY] = corners[corners.length - 1];
    context.moveTo((fromX + corners[0][0]) / 2, (fromY + corners[0][1]) / 2);
    corners.forEach(([x, y], index) => {
      const [toX, toY] = corners[(index + 1) % corners.length];
      const room = Math.min(Math.abs(x - fromX + y - fromY), Math.abs(toX - x + toY - y));
      const reach = Math.min(radius, room / (isCut ? 3 : 2));
      if (isCut) {
        context.lineTo(x + reach * Math.sign(fromX - x), y + reach * Math.sign(fromY - y));
        context.lineTo(x + reach * Math.sign(toX - x), y + reach * Math.sign(toY - y));
      } else {
        context.arcTo(x, y, toX, toY, reach);
      }
      [fromX, fromY] = [x, y];
    });
    context.closePath();
  }
}

/** @type {(context: Context, colour: string, width?: number, opacity?: number) => void} fills without a width */
function ink(context, colour, width = 0, opacity = 1) {
  Object.assign(context, { fillStyle: colour, strokeStyle: colour, globalAlpha: opacity });
  context.lineWidth = width || 1;
  if (width) context.stroke();
  else context.fill();
}

/**
 * An outline's corners, and between them each point that lies on a grid of `count` to the tile.
 * @param {number[][]} corners
 * @param {number} count
 */
const pointsAlong = (corners, count) =>
  corners.flatMap(([x, y], index) => {
    const [toX, toY] = corners[(index + 1) % corners.length];
    const [from, to] = (x === toX ? [y, toY] : [x, toX]).map((at) => at * count);
    const [way, points] = [Math.sign(to - from), [[x, y]]];
    for (let at = Math.round(from + way); (to - at) * way > 0.5; at += way) {
      points.push(x === toX ? [x, at / count] : [at / count, y]);
    }
    return points;
  });

/** @type {(x: number, y: number) => number} from 0 to 1, and always the same for one place */
const scatter = (x, y) => Math.abs(Math.sin(x * 91.7 + y * 47.3) * 4375.85) % 1;

/** @type {(context: Context, points: number[][], radius: number, rise?: number) => void} as the path */
function discs(context, points, radius, rise = 0) {
  context.beginPath();
  for (const [x, y] of points) {
    context.moveTo(x, y);
    context.arc(x - rise, y - rise, radius, 0, 7);
  }
}

/**
 * Paints only inside the path, which is then gone.
 * @param {Context} context
 * @param {() => void} paint
 */
function within(context, paint) {
  context.save();
  context.clip();
  context.beginPath();
  paint();
  context.restore();
}

/** @type {(context: Context, area: Area, gap: number) => void} adds slanting lines to the path */
function slants(context, { left, top, right, bottom }, gap) {
  for (let sum = Math.floor((left + top) / gap) * gap; sum < right + bottom; sum += gap) {
    context.moveTo(sum - top, top);
    context.lineTo(sum - bottom, bottom);
  }
}

/** @typedef {{ swell: number, paint: (context: Context, walls: Walls) => void }} WallStyle `swell` thickens the walls */

/** @satisfies {Record<string, WallStyle>} */
export const WALL_STYLES = {
  outline: {
    swell: 0,
    paint(context, { outlines, hair, wall, fill }) {
      shape(context, outlines, 0.42);
      ink(context, fill);
      ink(context, wall, hair);
    },
  },
  hedge: {
    swell: 0,
    paint(context, { outlines, inset, wall, fill }) {
      const leaves = outlines.flatMap((corners) => pointsAlong(corners, 3));
      shape(context, outlines, 0);
      ink(context, fill);
      discs(context, leaves, 0.08 + inset / 3);
      ink(context, fill);
      discs(context, leaves, 0.04 + inset / 4, 0.04);
      ink(context, wall);
      const flowers = leaves.filter(([x, y]) => scatter(x, y) < 0.05);
      discs(context, flowers, 0.06);
      ink(context, "#ff6fa8");
    },
  },
  bricks: {
    swell: 0.3,
    paint(context, { outlines, area, hair, wall, fill }) {
      shape(context, outlines, 0);
      ink(context, fill);
      within(context, () => {
        for (let y = area.top; y < area.bottom; y += 0.5) {
          context.rect(area.left, y, area.right - area.left, hair / 2);
          for (let x = area.left; x < area.right; x++) context.rect(x + Math.abs(y % 1), y, hair / 2, 0.5);
        }
        ink(context, wall, 0, 0.5);
      });
      shape(context, outlines, 0);
      ink(context, wall, hair);
    },
  },
  facets: {
    swell: 0.3,
    paint(context, { outlines, area, hair, wall, fill }) {
      shape(context, outlines, 0.4, true);
      ink(context, fill);
      within(context, () => {
        slants(context, area, 2.5);
        ink(context, wall, 0.7, 0.16);
        ink(context, wall, 0.15, 0.3);
      });
      shape(context, outlines, 0.4, true);
      ink(context, wall, hair);
    },
  },
  tubes: {
    swell: 0,
    paint(context, { outlines, inset, hair, wall, fill }) {
      shape(context, outlines, 0.6);
      ink(context, fill);
      ink(context, wall, inset * 1.5, 0.13);
      ink(context, wall, inset * 0.9, 0.25);
      ink(context, wall, hair * 1.5);
      ink(context, "#fff", hair / 2, 0.8);
    },
  },
  traces: {
    swell: 0.1,
    paint(context, { outlines, hair, wall, fill }) {
      shape(context, outlines, 0.3, true);
      ink(context, fill);
      ink(context, wall, hair);
      const onGrid = outlines.flatMap((corners) => pointsAlong(corners, 1));
      const pads = onGrid.filter(([x, y]) => !(x % 1 && y % 1) && scatter(x, y) < 0.3);
      discs(context, pads, 0.15);
      ink(context, wall);
      discs(context, pads, 0.07);
      ink(context, fill);
    },
  },
  stripes: {
    swell: 0.3,
    paint(context, { outlines, area, hair, wall, fill }) {
      shape(context, outlines, 0.7);
      ink(context, fill);
      within(context, () => {
        slants(context, area, 1);
        ink(context, wall, 0.22, 0.55);
      });
      shape(context, outlines, 0.7);
      ink(context, wall, hair);
    },
  },
  crags: {
    swell: 0.15,
    paint(context, { outlines, inset, hair, wall, fill }) {
      /** @type {(one: number, other: number) => number} */
      const jog = (one, other) => (scatter(one, other) - 0.5) * inset * 0.7;
      context.beginPath();
      for (const corners of outlines) {
        pointsAlong(corners, 2).forEach(([x, y], index) => {
          context[index ? "lineTo" : "moveTo"](x + jog(x, y), y + jog(y, x));
        });
        context.closePath();
      }
      ink(context, fill);
      ink(context, wall, inset * 0.8, 0.2);
      ink(context, wall, hair);
    },
  },
};
