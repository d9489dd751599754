// Short ways to draw, which all of the art shares.

import { faint } from "./colours.js";

/** @typedef {CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D} Context */
/** @typedef {string | CanvasGradient | CanvasPattern} Paint */

/** @param {string | Path2D} shape */
const pathOf = (shape) => (typeof shape === "string" ? new Path2D(shape) : shape);

/** @type {(context: Context, paint: Paint, shape: string | Path2D) => void} a string is an SVG path */
export function fill(context, paint, shape) {
  context.fillStyle = paint;
  context.fill(pathOf(shape));
}

/** @type {(context: Context, paint: Paint, width: number, shape: string | Path2D) => void} */
export function stroke(context, paint, width, shape) {
  Object.assign(context, { strokeStyle: paint, lineWidth: width, lineCap: "round", lineJoin: "round" });
  context.stroke(pathOf(shape));
}

/** @type {(context: Context, paint: Paint, x: number, y: number, radius: number, height?: number, tilt?: number) => void} */
export function oval(context, paint, x, y, radius, height = radius, tilt = 0) {
  context.fillStyle = paint;
  context.beginPath();
  context.ellipse(x, y, radius, height, tilt, 0, 7);
  context.fill();
}

/** @type {(context: Context, paint: Paint, x: number, y: number, width: number, height: number, radius?: number) => void} */
export function box(context, paint, x, y, width, height, radius = 0) {
  context.fillStyle = paint;
  context.beginPath();
  context.roundRect(x, y, width, height, radius);
  context.fill();
}

/** @type {(gradient: CanvasGradient, colours: string[]) => CanvasGradient} */
export function withStops(gradient, colours) {
  for (const [index, colour] of colours.entries())
    gradient.addColorStop(index / (colours.length - 1), colour);
  return gradient;
}

/** @type {(context: Context, top: number, bottom: number, ...colours: string[]) => CanvasGradient} */
export const downwards = (context, top, bottom, ...colours) =>
  withStops(context.createLinearGradient(0, top, 0, bottom), colours);

/** @type {(context: Context, colour: string, opacity: number, x: number, y: number, radius: number) => void} */
export function glow(context, colour, opacity, x, y, radius) {
  const colours = [1, 0.6, 0.22, 0].map((share) => faint(colour, opacity * share));
  oval(context, withStops(context.createRadialGradient(x, y, 0, x, y, radius), colours), x, y, radius);
}

/** @type {(context: Context, x: number, y: number, draw: () => void, scale?: number, tilt?: number) => void} */
export function at(context, x, y, draw, scale = 1, tilt = 0) {
  context.save();
  context.translate(x, y);
  context.rotate(tilt);
  context.scale(scale, scale);
  draw();
  context.restore();
}

/** @type {(x: number, y: number) => number} from 0 to 1, and always the same for one place */
export const scatter = (x, y) => Math.abs(Math.sin(x * 91.7 + y * 47.3 + 1.3) * 4375.85) % 1;

/** @param {number} seed gives a source of numbers from `low` to `high`, which is the same each time */
export function chanceFrom(seed) {
  let count = 0;
  return (low = 0, high = 1) => low + (high - low) * scatter(seed, count++ * 1.37);
}
