// The state, to and from the address. What has no place there goes into the tab's history entry, so
// that a reload brings back all that this tab had.

/** @import { App } from "./app.js" */
/** @import { State } from "./state.js" */
import { SCREENS } from "./state.js";

const LINK_MARK = "#w=";
const KINDS = /** @type {const} */ (["map", "config"]);

/** @param {string} link a replay, as text */
export const addressOfLink = (link) => location.href.replace(/[?#].*/, "") + LINK_MARK + link;

function readFragment() {
  const { hash } = location;
  return {
    screen: SCREENS.find((name) => hash === `#${name}`),
    link: hash.startsWith(LINK_MARK) ? hash.slice(LINK_MARK.length) : undefined,
  };
}

export function readAddress() {
  const query = new URLSearchParams(location.search);
  const [map, config] = KINDS.map((kind) => query.get(kind) || undefined);
  /** @type {Partial<State>} */
  const { choices, link, foreignMaze, editing } = history.state ?? {};
  const fragment = readFragment();
  const names = map || config ? { map, config } : undefined;
  return { names, choices, foreignMaze, editing, screen: fragment.screen, link: fragment.link ?? link };
}

/** @param {Pick<App, "store" | "loader" | "usual" | "engine">} app */
export function followAddress({ store, loader, usual, engine }) {
  /** Whether Back leads to the game. One such entry is enough, however many screens are opened. */
  let hasEntryBehind = false;

  function write() {
    const { choices, screen, link, foreignMaze, editing } = store.state;
    const address = new URL(location.href);
    for (const kind of KINDS) {
      const { name, isBundled } = choices[kind];
      if (isBundled && name !== usual[kind].name) address.searchParams.set(kind, name);
      else address.searchParams.delete(kind);
    }
    address.hash = screen ?? (link ? LINK_MARK + link : "");
    const addsEntry = Boolean(screen) && !hasEntryBehind && !readFragment().screen;
    hasEntryBehind ||= addsEntry;
    try {
      history[addsEntry ? "pushState" : "replaceState"]({ choices, link, foreignMaze, editing }, "", address);
    } catch {
      // Safari refuses more than a hundred changes in a short time. The next one catches up.
    }
  }

  store.watch(["choices", "screen", "link", "foreignMaze", "editing"], write);
  write();
  engine.onNews.push(() => {
    const isPlayed = engine.frame.mode === "live" && engine.frame.position > 0;
    if (isPlayed && store.state.link) store.update({ link: undefined });
  });
  addEventListener("popstate", () => {
    const { screen, link } = readFragment();
    hasEntryBehind = Boolean(screen);
    store.update({ screen });
    if (link !== undefined && link !== store.state.link) loader.openLink(link);
    else write();
  });
}
