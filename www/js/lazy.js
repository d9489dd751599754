// Loading what the first screen does not need.

/**
 * Gives a function that fetches a part once. After a failure, its next call tries again.
 * @template Part
 * @param {(failures: number) => Promise<Part>} fetchPart
 * @returns {() => Promise<Part>}
 */
export function lazily(fetchPart) {
  /** @type {Promise<Part> | undefined} */
  let pending;
  let failures = 0;
  return () => {
    pending ??= fetchPart(failures).catch(() => {
      pending = undefined;
      failures++;
      throw unfetched();
    });
    return pending;
  };
}

export const unfetched = () =>
  new Error("a part of the page could not be fetched. Check the connection, and try again.");
