// Wording that the whole page shares.

import { make } from "./dom.js";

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
