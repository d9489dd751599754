// Keys that are pressed while the page is starting. The inline script begins to keep them, and
// main.js, which arrives later, presses them again. The two share no module, so they meet on the root.

/** @returns {{ events: KeyboardEvent[], holding: AbortController }} */
export function holdEarlyKeys() {
  const root = /** @type {HTMLElement & { earlyKeys?: ReturnType<typeof holdEarlyKeys> }} */ (
    document.documentElement
  );
  if (root.earlyKeys) return root.earlyKeys;
  const [events, holding] = [/** @type {KeyboardEvent[]} */ ([]), new AbortController()];
  for (const type of /** @type {const} */ (["keydown", "keyup"]))
    addEventListener(type, (event) => events.push(event), { signal: holding.signal });
  root.earlyKeys = { events, holding };
  return root.earlyKeys;
}

export function releaseEarlyKeys() {
  const { events, holding } = holdEarlyKeys();
  holding.abort();
  for (const event of events.splice(0)) dispatchEvent(new KeyboardEvent(event.type, event));
}
