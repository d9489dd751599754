// Wording that the whole page shares.

import { make } from "./dom.js";
import { tables } from "./tables.js";

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/**
 * The engine's messages quote in backticks, as a terminal would have it. A page has type for that.
 * @param {string} message
 */
export const prose = (message) =>
  message.split(/`(.+?)`/).map((part, index) => (index % 2 ? make("code", {}, part) : part));

/** @param {number} frames whole seconds of the game's time */
export const secondsOf = (frames) => Math.floor((frames * tables().frame_microseconds) / 1e6);

/** @param {number} seconds */
export const clock = (seconds) => `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
