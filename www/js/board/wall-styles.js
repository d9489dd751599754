// Each theme's walls: their shape, what they and the floor are made of, and their trim. All is in tiles.
//
// The backdrop is painted in strips, so a detail may depend only on where it is in the maze.

/** @import { ThemeName } from "../types.js" */
/** @import { Context } from "./pen.js" */
/** @import { Texture, Tones } from "./textures.js" */
import { faint, lighter } from "./colours.js";
import { pathRound, pointsAlong } from "./outlines.js";
import { at, fill, oval, scatter, stroke } from "./pen.js";
import { FLOORS, TOPS } from "./textures.js";

/**
 * @typedef {object} Walls
 * @property {number[][][]} outlines the corners of each
 * @property {Path2D} path
 * @property {number} inset the room between an outline and the floor
 * @property {number} hair the width of a thin line
 */

/**
 * @typedef {object} WallStyle
 * @property {number} swell thickens the walls
 * @property {number} shine how much light they cast on the floor
 * @property {Texture} floor
 * @property {Texture} top
 * @property {(outlines: number[][][], inset: number) => Path2D} shape
 * @property {(context: Context, walls: Walls, tones: Tones) => void} trim
 */

/** @type {(outlines: number[][][], count: number, share: number) => number[][]} */
const somePoints = (outlines, count, share) =>
  outlines.flatMap((corners) => pointsAlong(corners, count)).filter(([x, y]) => scatter(x, y) < share);

/** @type {(count: number, join: (path: Path2D, from: number[], to: number[], inset: number) => void) => WallStyle["shape"]} */
const uneven = (count, join) => (outlines, inset) => {
  const path = new Path2D();
  for (const points of outlines.map((corners) => pointsAlong(corners, count))) {
    path.moveTo(points[0][0], points[0][1]);
    for (const [index, point] of points.entries())
      join(path, point, points[(index + 1) % points.length], inset);
    path.closePath();
  }
  return path;
};

/** @type {WallStyle["trim"]} an edge that catches the light from above */
function litEdge(context, { path, hair }, { wall, light }) {
  at(context, 0, -hair / 2, () => stroke(context, light, hair, path));
  stroke(context, wall, hair, path);
}

/** @type {Record<ThemeName, WallStyle>} */
export const WALL_STYLES = {
  night: {
    swell: 0.08,
    shine: 0.07,
    floor: FLOORS.tiles,
    top: TOPS.glass,
    shape: (outlines) => pathRound(outlines, 0.42),
    trim(context, walls, tones) {
      stroke(context, faint(tones.wall, 0.22), walls.inset * 0.6, walls.path);
      litEdge(context, walls, tones);
    },
  },
  garden: {
    swell: 0.12,
    shine: 0,
    floor: FLOORS.lawn,
    top: TOPS.leaves,
    shape: uneven(3, (path, [x, y], [toX, toY], inset) => {
      const bulge = inset * (0.9 + 1.1 * scatter(x + toX, y + toY));
      path.quadraticCurveTo((x + toX) / 2 + (toY - y) * bulge, (y + toY) / 2 - (toX - x) * bulge, toX, toY);
    }),
    trim(context, { path, outlines, hair }, { wall, light }) {
      at(context, 0, -hair * 0.4, () => stroke(context, light, hair * 0.6, path));
      stroke(context, wall, hair * 0.9, path);
      for (const [x, y] of somePoints(outlines, 3, 0.035)) {
        const colour = scatter(y, x) < 0.5 ? "#e86aa6" : "#a98cf0";
        for (let petal = 0; petal < 5; petal++)
          at(context, x, y, () => oval(context, colour, 0.065, 0, 0.055, 0.036), 1, petal * 1.257);
        oval(context, "#7a2a55", x, y, 0.03);
      }
    },
  },
  castle: {
    swell: 0.3,
    shine: 0,
    floor: FLOORS.flagstones,
    top: TOPS.bricks,
    shape: (outlines) => pathRound(outlines, 0.06),
    trim: litEdge,
  },
  glacier: {
    swell: 0.3,
    shine: 0.035,
    floor: FLOORS.ice,
    top: TOPS.facets,
    shape: (outlines) => pathRound(outlines, 0.4, true),
    trim(context, walls, tones) {
      stroke(context, faint(tones.wall, 0.2), walls.inset * 0.7, walls.path);
      litEdge(context, { ...walls, hair: walls.hair * 0.8 }, tones);
    },
  },
  neon: {
    swell: 0,
    shine: 0.09,
    floor: FLOORS.grid,
    top: TOPS.mesh,
    shape: (outlines) => pathRound(outlines, 0.6),
    trim(context, { path, inset, hair }, { wall }) {
      stroke(context, faint(wall, 0.14), inset * 1.3, path);
      stroke(context, faint(wall, 0.28), inset * 0.7, path);
      stroke(context, wall, hair * 1.5, path);
      stroke(context, lighter(wall, 0.85), hair / 2, path);
    },
  },
  circuit: {
    swell: 0.15,
    shine: 0.04,
    floor: FLOORS.board,
    top: TOPS.chips,
    shape: (outlines) => pathRound(outlines, 0.3, true),
    trim(context, walls, tones) {
      litEdge(context, walls, tones);
      for (const [x, y] of somePoints(walls.outlines, 1, 0.14)) {
        fill(context, tones.wall, `M${x - 0.11} ${y - 0.11}h.22v.22h-.22z`);
        oval(context, tones.dark, x, y, 0.05);
      }
    },
  },
  candy: {
    swell: 0.3,
    shine: 0.03,
    floor: FLOORS.chocolate,
    top: TOPS.stripes,
    shape: (outlines) => pathRound(outlines, 0.7),
    trim(context, walls, tones) {
      stroke(context, tones.fill, walls.hair * 2.2, walls.path);
      litEdge(context, { ...walls, hair: walls.hair * 0.7 }, tones);
    },
  },
  ember: {
    swell: 0.2,
    shine: 0.07,
    floor: FLOORS.basalt,
    top: TOPS.crust,
    shape: uneven(2, (path, _, [x, y], inset) =>
      path.lineTo(x + (scatter(x, y) - 0.5) * inset * 0.6, y + (scatter(y, x) - 0.5) * inset * 0.6),
    ),
    trim(context, walls, tones) {
      stroke(context, faint(tones.wall, 0.2), walls.inset * 0.8, walls.path);
      litEdge(context, { ...walls, hair: walls.hair * 0.8 }, tones);
    },
  },
};
