// What seats and their devices are called, and their icons.

import { ART, spriteOf } from "../../board/art.js";
import { make } from "../../dom.js";

export const SEAT_NAMES = ["Yellow", "Green", "Violet", "White"];

/** @type {Record<string, string | undefined>} */
const DEVICE_NAMES = {
  arrows: "Arrows",
  wasd: "WASD",
  ijkl: "IJKL",
  numpad: "Number pad",
  "half 0": "Left half",
  "half 1": "Right half",
  pilot: "Pilot",
};

/** @param {string} device */
export const deviceName = (device) => DEVICE_NAMES[device] ?? `Gamepad ${+device.slice(4) + 1}`;

/**
 * A seat's player, or its ghost.
 * @param {number} seat
 */
export function seatIcon(seat, isGhost = false) {
  const canvas = make("canvas", { width: 96, height: 96, className: "seat-icon" });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const kind = isGhost ? "hunter" : "player";
  context.setTransform(4.4, 0, 0, 4.4, 48, 48);
  ART[kind](context, spriteOf(kind, { variant: seat, pose: 3 }));
  return canvas;
}
