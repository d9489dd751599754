// Hands a file to the person.

import { make } from "./dom.js";

/** @param {string} title */
export const fileStem = (title) =>
  title
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.join("-")
    .slice(0, 40) ?? "maze";

/**
 * @param {string} name
 * @param {string | Uint8Array} content
 */
export function download(name, content) {
  const blob = new Blob([/** @type {BlobPart} */ (content)], { type: "application/octet-stream" });
  const href = URL.createObjectURL(blob);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
