// The import view: another game's maze, each of its symbols with our guess, and a live preview.

/** @import { Diagnostic, ImportChoices, ImportPreview } from "../types.js" */
import { ARCADE_STYLE, Board } from "../board/board.js";
import { actorsOn } from "../board/marks.js";
import { button, capital, make } from "../dom.js";
import { game, refresh } from "../engine.js";
import { load } from "../files.js";
import { Import } from "../lab.js";
import { view } from "../lazy.js";
import { closeDialog, menu, openDialog, remark, row, table } from "./parts.js";

const KINDS = ["wall", "floor", "dot", "energizer", "gate", "player", "ghost", "teleport"];
const PROBLEMS_LISTED = 3;
/** What a maze may lack, and the offer to add it. */
const OFFERS = /** @type {const} */ ([
  ["player", "player", "Place a player"],
  ["dots", "dot", "Dot the corridors"],
  ["ghosts", "ghost", "Add ghosts"],
]);

/**
 * @param {Uint8Array} bytes
 * @param {string} name the file's
 * @param {Diagnostic} reason why it is here
 */
export function open(bytes, name, reason) {
  const source = new Import(bytes);
  /** @type {ImportChoices} */
  const choices = source.guess();
  /** @type {ImportPreview} */
  let preview = source.preview(choices);

  // A tile set has dozens of walls, which would push the rest out of sight.
  const wallsLast = choices.symbols.toSorted((a, b) => +(a.kind === "wall") - +(b.kind === "wall"));
  const rows = wallsLast.map((symbol) => {
    const meaning = menu(
      `What ${symbol.name} stands for`,
      KINDS.map((kind) => [kind, capital(kind)]),
    );
    meaning.value = symbol.kind;
    meaning.onchange = () => {
      symbol.kind = meaning.value;
      update();
    };
    return [make("code", {}, symbol.name), symbol.count, meaning];
  });
  const offers = OFFERS.map(([addition, kind, text]) => {
    const box = make("input", {
      type: "checkbox",
      checked: choices.additions[addition] || kind === "player",
    });
    box.onchange = update;
    return { addition, kind, box, label: make("label", { className: "offer" }, box, text) };
  });
  const picture = make("div", { id: "import-preview", role: "img" });
  const summary = make("div", { id: "import-summary", role: "status", className: "stack" });
  const flag = make("code", { id: "import-legend" });
  const play = button("Play", playIt, "primary");

  function paint() {
    board.paint({ sprites: actorsOn(preview.tiles, preview.width) });
  }

  function update() {
    for (const { addition, kind, box, label } of offers) {
      /** @param {string} wanted */
      const has = (wanted) => choices.symbols.some((symbol) => symbol.kind === wanted);
      const isLacking = kind === "dot" ? has("floor") : !has(kind);
      label.hidden = !isLacking;
      choices.additions[addition] = isLacking && box.checked;
    }
    preview = source.preview(choices);
    const { width, height, tiles, problems } = preview;
    const errors = problems.filter(({ severity }) => severity === "error");
    /** @type {(symbol: string, noun: string) => string} */
    const counted = (symbol, noun) => {
      const count = tiles.filter((tile) => tile === symbol.charCodeAt(0)).length;
      return `${count} ${noun}${count === 1 ? "" : "s"}`;
    };
    const counts = [counted(".", "dot"), counted("@", "energizer"), counted("G", "ghost")].join(", ");
    picture.ariaLabel = "A preview of the maze";
    summary.replaceChildren(
      make("p", {}, `${width} × ${height} tiles: ${counts}.`),
      ...(errors.length ? errors : problems)
        .slice(0, PROBLEMS_LISTED)
        .map(({ severity, message }) =>
          make("p", { className: `problem ${severity}` }, `${capital(message)}.`),
        ),
    );
    flag.textContent = `--legend '${preview.legend}'`;
    play.disabled = errors.length > 0;
    board.show({ width, height, tiles, wraps: false }, { ...ARCADE_STYLE, smallest: 0 });
    paint();
  }

  async function playIt() {
    closeDialog();
    if (!(await load("map", preview.text, name))) return;
    game.start();
    refresh();
  }

  async function edit() {
    closeDialog();
    (await view(() => import("../workshop/workshop.js")))?.openWith(preview.text);
  }

  const isPlainlyForeign = reason.message.includes("needs a legend");
  const dialog = openDialog(
    `Import ${name}`,
    remark(
      `${isPlainlyForeign ? "This maze is in another game's symbols" : capital(reason.message.split(". ")[0])}. Check our guess at what each symbol stands for.`,
    ),
    make(
      "div",
      { className: "import" },
      picture,
      make("div", { className: "scroll" }, table(["Symbol", "Count", "Stands for"], rows)),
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
  dialog.addEventListener("close", () => source.free());
  const board = new Board(picture, paint);
  update();
  play.focus({ preventScroll: true });
}
