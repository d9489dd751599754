// Maps, configs and replays on their way in: pickers, lists, drops, the address and its fragment.

/** @import { Diagnostic } from "./types.js" */
import { bundled, is_config } from "../wakka.js";
import { button, byId, capital, field, make } from "./dom.js";
import { frame, game, onNews, pause, refresh } from "./engine.js";
import { backToGame } from "./input/focus.js";
import { view } from "./lazy.js";
import { alertOf, attempt, clearAlerts, problemView, toast } from "./notices.js";
import { toBytes } from "./store/storage.js";

/** @typedef {"map" | "config"} Kind */

/** One byte past the largest file of any kind, which is enough for the engine to refuse it. */
const BYTES_READ = 8 * 2 ** 20 + 1;
export const LINK_MARK = "#w=";

const EXTENSIONS = { map: ".txt", config: ".cfg" };
/** The level table applies only where a config sets nothing, so the default config is no file. */
const CLASSIC = "classic";

/** @type {Record<Kind, Map<string, string>>} the names of the bundled files, with their titles */
export const shelves = { map: new Map(), config: new Map([[CLASSIC, "Classic"]]) };
for (const [, name, extension, title] of bundled().matchAll(/(.*)(\.\w+)\t(.*)/g)) {
  shelves[extension === EXTENSIONS.map ? "map" : "config"].set(name, title || capital(name));
}

/** The loaded map as its author saved it, remarks and all, if it came as text. */
export let mapSource = "";

/** @type {(() => void)[]} called when something has been loaded */
export const onLoad = [];

/**
 * Shows in a list what is loaded.
 * @param {Kind} kind
 * @param {string} name
 * @param {boolean} isBundled
 */
function select(kind, name, isBundled) {
  const list = field(`${kind}-list`);
  list.querySelector("[value='']")?.remove();
  if (!isBundled) list.prepend(make("option", { value: "" }, name));
  list.value = list.dataset.loaded = isBundled ? name : "";
}

/** @param {Uint8Array} bytes */
function textOf(bytes) {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return "";
  }
}

/**
 * A refused file leaves the game as it was, and throws.
 * @param {Kind} kind
 * @param {string | Uint8Array} source
 * @param {string} name
 */
export function loadOrThrow(kind, source, name, isBundled = false) {
  /** @type {Diagnostic[]} */
  const warnings = game[`load_${kind}`](source);
  if (kind === "map") mapSource = typeof source === "string" ? source : textOf(source);
  select(kind, name, isBundled);
  rewriteAddress();
  loaded();
  if (!warnings.length) return;
  const doubt = warnings.find(({ doubts_symbols }) => doubts_symbols);
  const offer = doubt ? button("Say what its symbols mean…", () => openImport(source, name, doubt)) : "";
  alertOf(`${name} is loaded, with warnings.`, ...warnings.map(problemView), offer);
}

/**
 * @param {string | Uint8Array} source
 * @param {string} name
 * @param {Diagnostic} reason
 */
async function openImport(source, name, reason) {
  pause();
  clearAlerts();
  const bytes = typeof source === "string" ? new TextEncoder().encode(source) : source;
  (await view(() => import("./views/import.js")))?.open(bytes, name, reason);
}

/**
 * Only the lab knows other games' mazes, so it is asked about a file that the game refuses.
 * @param {Uint8Array} bytes
 * @param {string} name
 * @param {Kind} [wanted] without it, the content decides
 */
const loadFile = (bytes, name, wanted) =>
  attempt(`${name} was not loaded.`, async () => {
    try {
      loadOrThrow(wanted ?? (is_config(bytes) ? "config" : "map"), bytes, name);
    } catch (error) {
      const lab = await view(() => import("./lab.js"));
      if (!lab || wanted === "config" || (!wanted && lab.is_config(bytes))) throw error;
      /** @type {Diagnostic[]} */
      const diagnostics = lab.diagnose(bytes);
      if (!diagnostics.some(({ severity }) => severity === "error")) throw error;
      const reason = diagnostics.find(({ severity, legend }) => severity === "error" && legend);
      if (!reason) throw Object.assign(/** @type {Error} */ (error), { diagnostics });
      await openImport(bytes, name, reason);
    }
  });

/** So that a reload brings back what is loaded now, and not what the address once named. */
function rewriteAddress() {
  const chosen = Object.entries(shelves)
    .map(([kind, shelf]) => [kind, field(`${kind}-list`).value, ...shelf.keys()])
    .flatMap(([kind, name, usual]) => (name && name !== usual ? [`${kind}=${name}`] : []));
  history.replaceState(null, "", location.pathname + (chosen.length ? `?${chosen.join("&")}` : ""));
}

function loaded() {
  clearAlerts();
  refresh();
  for (const listener of onLoad) listener();
}

/** @type {(...what: Parameters<typeof loadOrThrow>) => Promise<boolean>} */
export const load = (...what) => attempt(`${what[2]} was not loaded.`, () => loadOrThrow(...what));

/** @param {string} path */
async function fetchText(path) {
  const response = await fetch(path).catch(() => undefined);
  if (!response?.ok) throw new Error("it could not be fetched. Check the connection.");
  return response.text();
}

/** Counted, so that a slow answer cannot replace a later choice. */
const requests = { map: 0, config: 0 };

/**
 * @param {Kind} kind
 * @param {string} name
 */
export async function loadBundled(kind, name) {
  const stem = name.toLowerCase().replace(/^maps\/|\.(txt|cfg)$/g, "");
  if (shelves[kind].has(stem)) {
    const request = ++requests[kind];
    return attempt(`${stem} was not loaded.`, async () => {
      const text = stem === CLASSIC ? "preset = classic" : await fetchText(`maps/${stem}${EXTENSIONS[kind]}`);
      if (request === requests[kind]) loadOrThrow(kind, text, stem, true);
    });
  }
  alertOf(
    `There is no bundled ${kind} called “${name}”.`,
    `Choose from: ${[...shelves[kind].keys()].join(", ")}.`,
  );
  return false;
}

/**
 * Checks a replay in slices, so that a long one does not freeze the page.
 * @param {import("../wakka.js").Game} engine
 * @param {Uint8Array} bytes
 * @param {boolean} resumes
 * @param {(left: number) => void} onWait
 */
export async function rerun(engine, bytes, resumes = false, onWait = () => {}) {
  engine.open(bytes);
  for (let since = performance.now(), left = 1; left; ) {
    left = engine.continue_opening(100, resumes);
    if (!left || performance.now() - since < 30) continue;
    onWait(left);
    await new Promise((resolve) => setTimeout(resolve));
    since = performance.now();
  }
}

/**
 * @param {Uint8Array} bytes
 * @param {string} name
 */
export const openReplay = (bytes, name, resumes = false) =>
  attempt(`${name} was not opened.`, async () => {
    const waiting = rerun(game, bytes, resumes, (left) => toast(`Checking the replay: ${left} steps to go.`));
    await waiting.finally(() => toast(""));
    mapSource = "";
    select("map", game.stage().title || name, false);
    select("config", "as recorded", false);
    loaded();
  });

/**
 * @param {File} file
 * @param {Kind | "replay"} [kind] without it, the content decides
 */
export async function openFile(file, kind) {
  let bytes = new Uint8Array();
  const isRead = await attempt(`${file.name} could not be read.`, async () => {
    bytes = new Uint8Array(await file.slice(0, BYTES_READ).arrayBuffer());
  });
  if (!isRead) return false;
  // A map may have the game's name as its title, but not a control character after it.
  const isReplay = String.fromCharCode(...bytes.subarray(0, 5)) === "WAKKA" && bytes[5] < 9;
  if (isReplay || kind === "replay" || file.name.endsWith(".wakka")) return openReplay(bytes, file.name);
  if (/"format":\s*"wakka-scores"/.test(new TextDecoder().decode(bytes))) {
    pause();
    await (await view(() => import("./views/scores.js")))?.importFile(file);
    return true;
  }
  return loadFile(bytes, file.name, kind);
}

/**
 * Calls `use` for each file picked, even the same one again.
 * @param {HTMLInputElement} picker
 * @param {(file: File) => unknown} use
 */
export function onPick(picker, use) {
  picker.addEventListener("click", pause);
  picker.addEventListener("cancel", backToGame);
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (file) await use(file);
    picker.value = "";
    backToGame();
  });
}

/** @param {string} fragment */
async function openLink(fragment) {
  if (fragment.startsWith(LINK_MARK)) await openReplay(toBytes(fragment.slice(LINK_MARK.length)), "The link");
}

/** Loads what the address names. */
export async function followAddress() {
  const { searchParams: wanted, hash } = new URL(location.href);
  /** @type {Node[]} */
  const problems = [];
  for (const kind of /** @type {Kind[]} */ (["config", "map"])) {
    const name = wanted.get(kind);
    if (name && !(await loadBundled(kind, name))) problems.push(...byId("alerts").childNodes);
  }
  if (problems.length) byId("alerts").replaceChildren(...problems);
  await openLink(hash);
}

for (const kind of /** @type {Kind[]} */ (["map", "config"])) {
  const list = field(`${kind}-list`);
  const puzzles = make("optgroup", { label: "Turn-based puzzles" });
  for (const [name, title] of shelves[kind]) {
    const number = name.match(/^puzzle-0?(\d+)/)?.[1];
    (number ? puzzles : list).append(make("option", { value: name }, number ? `${number}. ${title}` : title));
  }
  if (puzzles.firstChild) list.append(puzzles);
  list.dataset.loaded = list.value;
  list.addEventListener("change", async () => {
    if (!(await loadBundled(kind, list.value))) list.value = list.dataset.loaded ?? "";
  });
  onPick(field(`${kind}-file`), (file) => openFile(file, kind));
}

onNews.push(() => frame.events.includes("start") && clearAlerts());
addEventListener("hashchange", () => openLink(location.hash));
addEventListener("dragover", (event) => {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
});
addEventListener("drop", async (event) => {
  const files = [...(event.dataTransfer?.files ?? [])];
  if (files.length) event.preventDefault();
  for (const file of files) if (!(await openFile(file))) break;
});
