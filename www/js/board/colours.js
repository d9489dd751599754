// Mixing and comparing colours, each written as #rrggbb.

/** @param {string} colour */
const channelsOf = (colour) => [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));

/** @param {number} channel */
const hex = (channel) => Math.round(channel).toString(16).padStart(2, "0");

/** @type {(from: string, to: string, share: number) => string} */
export function mix(from, to, share) {
  const goal = channelsOf(to);
  return `#${channelsOf(from)
    .map((channel, index) => hex(channel + (goal[index] - channel) * share))
    .join("")}`;
}

/** @type {(from: string, to: string, most: number) => string} no channel moves by more than `most`, whatever a maker chose */
export function nudge(from, to, most) {
  const goal = channelsOf(to);
  const farthest = Math.max(...channelsOf(from).map((channel, index) => Math.abs(goal[index] - channel)));
  return mix(from, to, Math.min(most / farthest, 1));
}

/** @type {(colour: string, share: number) => string} */
export const lighter = (colour, share) => mix(colour, "#ffffff", share);

/** @type {(colour: string, share: number) => string} shade is a little blue */
export const darker = (colour, share) => mix(colour, "#05030f", share);

/** @type {(colour: string, opacity: number) => string} */
export const faint = (colour, opacity) => colour + hex(255 * opacity);

/** @param {string} colour */
function luminance(colour) {
  const [red, green, blue] = channelsOf(colour).map((channel) => {
    const share = channel / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** @type {(one: string, other: string) => number} from 1 to 21 */
export function contrast(one, other) {
  const [low, high] = [one, other].map(luminance).sort((a, b) => a - b);
  return (high + 0.05) / (low + 0.05);
}
