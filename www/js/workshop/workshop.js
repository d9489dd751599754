// The workshop: a draft, the easel that paints it, its text, and its problems.

/** @import { Diagnostic } from "../types.js" */
import { button, byId, make } from "../dom.js";
import { frame, game, pause, refresh } from "../engine.js";
import { loadOrThrow, mapSource, onLoad } from "../files.js";
import { backToGame } from "../input/focus.js";
import { Draft } from "../lab.js";
import { explain, problemView, toast } from "../notices.js";
import { Shelf } from "../store/storage.js";
import { remark, row, statusLine } from "../views/parts.js";
import { open as openSettings } from "../views/settings.js";
import { Easel } from "./easel.js";
import { lossNotes, outlets } from "./outlets.js";
import { rater } from "./rating.js";
import { sizer } from "./sizer.js";
import { BRUSHES, brush, mirror, tool } from "./toolbar.js";

const PROBLEMS_LISTED = 20;
/** The text and the problems follow a stroke after this long, so as not to hold up its picture. */
const SETTLE_MS = 40;

const shelf = new Shelf({ text: "" });
const loadedMap = () => mapSource || game.map_text();
const saved = shelf.read("draft")?.text;
let draft = new Draft(saved ?? loadedMap());
/** The loaded map when the workshop was last left, to notice that another has been loaded since. */
let lastLoaded = saved === undefined ? loadedMap() : "";
let hasWork = saved !== undefined;
let settling = 0;

const status = statusLine();
const cursorLine = make(
  "p",
  { role: "status", className: "soft" },
  "Drag to paint; the right button erases. Keys: arrows, Space, Shift to drag, 1 to 8.",
);
const problemList = make("div", { id: "problems", className: "stack", role: "status" });
const textPane = make("textarea", {
  id: "map-text",
  ariaLabel: "The map as text",
  wrap: "off",
  spellcheck: false,
});
const undo = button("Undo", () => edit(() => draft.undo()));
const redo = button("Redo", () => edit(() => draft.redo()));

const easel = new Easel({
  draft: () => draft,
  begin({ x, y }, erases) {
    if (tool.value === "pan") return false;
    draft.begin(tool.value, erases ? " " : brush.value, mirror.value, x, y);
    return true;
  },
  onStroke: () => edit(() => {}),
  onCursor({ x, y }) {
    const symbol = String.fromCharCode(draft.symbols()[y * draft.width() + x]);
    const name = BRUSHES.find(([known]) => known === symbol)?.[1] ?? `Teleport ${symbol}`;
    cursorLine.textContent = `Row ${y}, column ${x}: ${name.toLowerCase()}`;
  },
});
const text = () => draft.text();
const rating = rater(text, easel, (rewritten) => edit(() => draft.set_text(rewritten)));
const size = sizer({
  resize(width, height) {
    draft.resize(width, height);
    edit(() => {});
  },
  replace: (fresh) => edit(() => draft.set_text(fresh)),
});

/** @param {Diagnostic} problem */
function listed(problem) {
  const item = problemView({ ...problem, excerpt: problem.tiles.length ? "" : problem.excerpt });
  if (problem.tiles.length) item.append(button("Show", () => easel.reveal(problem.tiles[0]), "link"));
  return item;
}

function settle() {
  settling = 0;
  if (textPane.value !== text()) textPane.value = text();
  /** @type {Diagnostic[]} */
  const problems = draft.problems();
  const more = problems.length - PROBLEMS_LISTED;
  problemList.replaceChildren(
    ...(problems.length
      ? problems.slice(0, PROBLEMS_LISTED).map(listed)
      : [make("p", { className: "sound" }, "No problems.")]),
    ...(more > 0 ? [remark(`And ${more} more.`)] : []),
    ...lossNotes(draft.losses()),
  );
  easel.problems = problems;
  easel.paint();
  if (hasWork) shelf.write("draft", { text: text() });
}

function show() {
  rating.forget();
  easel.show();
  undo.disabled = !draft.can_undo();
  redo.disabled = !draft.can_redo();
  size.show(easel.board.maze);
  settling ||= setTimeout(settle, SETTLE_MS);
}

/** @param {() => void} change */
function edit(change) {
  status.replaceChildren();
  try {
    change();
  } catch (error) {
    status.replaceChildren(...explain(error));
  }
  hasWork = true;
  show();
}

/** Undo brings the old draft back. */
function editLoadedMap() {
  toast("");
  const converted = new Draft(loadedMap());
  edit(() => draft.set_text(converted.text()));
  status.replaceChildren(...lossNotes(converted.losses()));
  converted.free();
}

const returnButton = Object.assign(button("Edit", open), {
  id: "to-workshop",
  title: "Back to the workshop (E)",
  hidden: true,
});
byId("tools").prepend(returnButton);

/** @param {boolean} isOpen */
function setOpen(isOpen) {
  for (const id of ["top", "play", "panel"]) byId(id).hidden = isOpen;
  page.hidden = !isOpen;
  lastLoaded = loadedMap();
  if (isOpen) easel.element.focus();
  else backToGame();
}

function playTest() {
  try {
    loadOrThrow("map", text(), "Your draft");
  } catch (error) {
    return status.replaceChildren("It cannot be played yet.", ...explain(error).slice(0, 1));
  }
  setOpen(false);
  returnButton.hidden = false;
  game.start();
  refresh();
}

function leave() {
  toast("");
  setOpen(false);
  if (frame.mode === "title") game.set_paused(false);
  refresh();
}

const zoom = Object.entries({ "Zoom out": -1, Fit: 0, "Zoom in": 1 }).map(([name, steps]) =>
  Object.assign(
    button(["−", "Fit", "+"][steps + 1], () => easel.zoom(steps)),
    { ariaLabel: name },
  ),
);
const page = make(
  "main",
  { id: "workshop", hidden: true },
  make(
    "div",
    { className: "row heading" },
    make("h1", {}, "Workshop"),
    row(button("Play-test (E)", playTest, "primary"), button("Close", leave)),
  ),
  make(
    "div",
    { className: "bench" },
    row(brush.element, tool.element),
    row(
      mirror,
      button("Dot every corridor", () => edit(() => draft.dot_corridors())),
      undo,
      redo,
      ...zoom,
    ),
    easel.element,
    cursorLine,
  ),
  make(
    "div",
    { className: "deck" },
    make("h2", {}, "Problems"),
    problemList,
    status,
    make("h2", {}, "Rating"),
    ...rating.parts,
    make("h2", {}, "Text"),
    textPane,
    make("h2", {}, "Size and fresh starts"),
    ...size.parts,
    row(button("Edit the loaded maze", editLoadedMap), button("Settings…", openSettings)),
    make("h2", {}, "Save and share"),
    ...outlets(text),
  ),
);
byId("play").after(page);

textPane.oninput = () => edit(() => draft.set_text(textPane.value));
// A link or a file can arrive while the workshop is in front.
onLoad.push(() => {
  if (page.hidden || loadedMap() === text()) return;
  if (frame.mode === "watching") setOpen(false);
  else open();
});
addEventListener("pagehide", () => settling && settle());
addEventListener("keydown", (event) => {
  const { code, key, target, shiftKey } = event;
  if (
    page.hidden ||
    document.querySelector("dialog") ||
    event.defaultPrevented ||
    event.altKey ||
    /** @type {Element} */ (target).matches("textarea, input, select")
  )
    return;
  const isPlain = !event.ctrlKey && !event.metaKey;
  const number = +(code.match(/^Digit([1-8])/)?.[1] ?? 0);
  if (/^[zy]$/i.test(key)) (/y/i.test(key) || shiftKey ? redo : undo).click();
  else if (isPlain && code === "KeyE" && !event.repeat) playTest();
  else if (isPlain && number) brush.pick(number - 1);
  else return;
  event.preventDefault();
});

export function open() {
  pause();
  toast("");
  const isAnotherLoaded = loadedMap() !== lastLoaded && loadedMap() !== text();
  if (isAnotherLoaded && !hasWork) {
    draft.free();
    draft = new Draft(loadedMap());
  } else if (isAnotherLoaded) {
    status.replaceChildren("This is your draft.", button("Edit the loaded maze instead", editLoadedMap));
  }
  setOpen(true);
  show();
  settle();
}

/** @param {string} imported a map to take the draft's place */
export function openWith(imported) {
  const hadWork = hasWork;
  open();
  edit(() => draft.set_text(imported));
  if (hadWork) status.replaceChildren("Undo brings your earlier draft back.");
}
