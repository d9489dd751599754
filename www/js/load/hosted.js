// Maps, packs and configs that whoever hosts the site has put beside it.

import { text_of_file } from "../../wakka.js";
import { isServed } from "../platform.js";

/** One byte past the largest map, which is enough for the engine to refuse it. */
const BYTES_READ = 2 ** 20 + 1;

/** @param {Response} response */
async function startOf({ body }) {
  const reader = body?.getReader();
  const chunks = [];
  for (let size = 0; reader && size < BYTES_READ; ) {
    const { value } = await reader.read();
    if (!value) break;
    chunks.push(value);
    size += value.length;
  }
  reader?.cancel();
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/**
 * The text of a file on the page's own origin, or nothing if it is not there.
 * @param {string} path from the page
 */
export async function fetchHosted(path) {
  if (!isServed()) return undefined;
  const address = new URL(path, location.href);
  if (address.origin !== location.origin) throw new Error("only files on this page's own site are fetched.");
  // The mode also stops a redirect to another site.
  const response = await fetch(address, { mode: "same-origin", cache: "no-cache" }).catch(() => {
    throw new Error("it could not be fetched. Check the connection.");
  });
  // Some hosts answer for a missing file with a page of their own.
  const isThere = response.ok && !/html/.test(response.headers.get("content-type") ?? "");
  return isThere ? text_of_file(await startOf(response)) : undefined;
}
