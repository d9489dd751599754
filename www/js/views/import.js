// The import screen: another game's maze, each of its symbols with our guess, and a live preview.

/** @import { Mount } from "../screens.js" */
/** @import { ImportChoices, ImportPreview, TileKind } from "../types.js" */
import { ARCADE_STYLE, Board } from "../board/board.js";
import { actorsOn } from "../board/marks.js";
import { button, make } from "../dom.js";
import { tables, tileCode } from "../tables.js";
import { capital, counted, prose } from "../words.js";
import { menu, remark, row, showDialog, table } from "./widgets.js";

const PROBLEMS_LISTED = 3;
/** What a maze may lack, and the offer to add it. */
const OFFERS = /** @type {const} */ ([
  ["player", "player", "Place a player"],
  ["dots", "dot", "Dot the corridors"],
  ["ghosts", "ghost", "Add ghosts"],
]);

/**
 * @param {ImportChoices} choices its menus change these
 * @param {() => void} onChange
 */
function symbolTable(choices, onChange) {
  // A tile set has dozens of walls, which would push the rest out of sight.
  const wallsLast = choices.symbols.toSorted((a, b) => +(a.kind === "wall") - +(b.kind === "wall"));
  const kinds = tables().tiles.map(({ kind }) => [kind, capital(kind)]);
  const rows = wallsLast.map((symbol) => {
    const meaning = menu(`What ${symbol.name} stands for`, kinds);
    meaning.value = symbol.kind;
    meaning.onchange = () => {
      symbol.kind = /** @type {TileKind} */ (meaning.value);
      onChange();
    };
    return [make("code", {}, symbol.name), symbol.count, meaning];
  });
  return table(["Symbol", "Count", "Stands for"], rows);
}

/** @param {ImportPreview} preview */
function summaryOf({ width, height, tiles, problems, layer }) {
  const errors = problems.filter(({ severity }) => severity === "error");
  const counts = /** @type {const} */ (["dot", "energizer", "ghost"]).map((kind) => {
    const code = tileCode(kind);
    return counted(tiles.filter((tile) => tile === code).length, kind);
  });
  const listed = (errors.length ? errors : problems).slice(0, PROBLEMS_LISTED);
  return [
    make(
      "p",
      {},
      `${width} × ${height} tiles${layer === undefined ? "" : `, from the layer “${layer}”`}: ${counts.join(", ")}.`,
    ),
    ...listed.map(({ severity, message }) =>
      make("p", { className: `problem ${severity}` }, ...prose(`${capital(message)}.`)),
    ),
  ];
}

export const uses = /** @type {const} */ (["engine", "store", "notices", "jobs", "screens", "loader"]);

/** @type {Mount<typeof uses>} */
export async function mount(root, parts, signal) {
  const { store, screens, jobs, loader, engine, notices } = parts;
  const maze = store.state.foreignMaze;
  if (!maze) return screens.backToGame();
  const { name, text: source, doubt } = maze;
  let { choices, preview } = await jobs.run("import", { source, choices: undefined }, signal);
  /** Each change waits for the one before it, and Play for them all. */
  let previewed = Promise.resolve();

  const offers = OFFERS.map(([addition, kind, text]) => {
    const checked = choices.additions[addition] || kind === "player";
    const box = make("input", { type: "checkbox", checked, onchange: update });
    return { addition, kind, box, label: make("label", { className: "offer" }, box, text) };
  });
  const picture = make("div", { id: "import-preview", role: "img", ariaLabel: "A preview of the maze" });
  const summary = make("div", { id: "import-summary", role: "status", className: "stack" });
  const flag = make("code", { id: "import-legend" });
  const play = button("Play", playIt, "primary");
  const paint = () => board.paint({ sprites: actorsOn(preview.tiles, preview.width) });

  function followOffers() {
    /** @param {TileKind} wanted */
    const has = (wanted) => choices.symbols.some((symbol) => symbol.kind === wanted);
    for (const { addition, kind, box, label } of offers) {
      const isLacking = kind === "dot" ? has("floor") : !has(kind);
      label.hidden = !isLacking;
      choices.additions[addition] = isLacking && box.checked;
    }
  }

  function show() {
    summary.replaceChildren(...summaryOf(preview));
    flag.textContent = `--legend '${preview.legend}'`;
    play.disabled = preview.problems.some(({ severity }) => severity === "error");
    board.show({ ...preview, wraps: false }, { ...ARCADE_STYLE, smallest: 0 });
    paint();
  }

  function update() {
    followOffers();
    previewed = previewed.then(async () => {
      await notices.attempt("There is no preview.", async () => {
        ({ preview } = await jobs.run("import", { source, choices }, signal));
        show();
      });
    });
  }

  async function playIt() {
    await previewed;
    if (play.disabled) return;
    screens.backToGame();
    const load = () => loader.loadOwn("map", name, preview.text);
    if (await notices.attempt(`${name} was not loaded.`, load)) engine.start();
  }

  async function edit() {
    await previewed;
    screens.open("workshop", { name, text: preview.text });
  }

  const why = doubt ? capital(doubt) : "This maze is in another game's symbols";
  const dialog = showDialog(
    root,
    parts,
    signal,
    `Import ${name}`,
    remark(`${why}. Check our guess at what each symbol stands for.`),
    make(
      "div",
      { className: "import" },
      picture,
      make("div", { className: "scroll" }, symbolTable(choices, update)),
    ),
    make("details", {}, make("summary", {}, "The same in a terminal"), flag),
    make(
      "div",
      { className: "footing" },
      summary,
      row(play, button("Edit in the workshop", edit), ...offers.map(({ label }) => label)),
    ),
  );
  dialog.classList.add("wide");
  const board = new Board(picture, paint);
  show();
  update();
  play.focus({ preventScroll: true });
}
