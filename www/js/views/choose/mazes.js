// The screen on which a maze is chosen.

import { button, make } from "../../dom.js";
import { bundledFiles, isForFreePlay } from "../../load/bundled.js";
import { fetchFile } from "../../platform.js";
/** @import { Mount } from "../../screens.js" */
import { nameOf, randomSeed } from "../../storage/names.js";
import { drawSketch, sketchOf, Thumbnails } from "../thumbnail.js";
import { dayOf, row, showDialog } from "../widgets.js";
import { firstLineOf, tilesOf } from "./tile.js";

/** The rest are a click away, in My mazes. */
const OWN_SHOWN = 5;
const PICTURE_SIDE = 140;

export const uses = /** @type {const} */ (["engine", "notices", "library", "lab", "screens", "loader"]);

/** @type {Mount<typeof uses>} */
export async function mount(root, parts, signal) {
  const { loader, screens, library, engine, notices } = parts;
  const files = bundledFiles("map").filter(({ name }) => isForFreePlay(name));
  const read = async (/** @type {{ file: string }} */ { file }) => {
    const response = await fetchFile(`maps/${file}`).catch(() => undefined);
    return response?.ok ? response.text() : "";
  };
  const [lab, ...texts] = await Promise.all([parts.lab(), ...files.map(read)]);
  if (signal.aborted) return;
  const [thumbnails, { map }] = [new Thumbnails(), engine.choices];
  /** @param {string} text */
  const pictureOf = (text) =>
    thumbnails.frameFor(() => (text ? drawSketch(sketchOf(lab, text), PICTURE_SIDE) : new Text()));
  /** @param {() => unknown} load */
  const andClose = (load) => () => {
    screens.backToGame();
    notices.attempt("That maze was not loaded.", load);
  };

  const bundled = files.map(({ name, title }, index) => ({
    name: title,
    about: firstLineOf(texts[index]),
    picture: pictureOf(texts[index]),
    isChosen: map.isBundled && map.name === name,
    choose: andClose(() => loader.chooseBundled({ map: name })),
  }));
  const seed = randomSeed() % 1e6;
  const generated = {
    name: "New maze",
    about: "Made just now, and another each time.",
    picture: pictureOf(lab.generate(seed, 28, 31)),
    choose: andClose(() => loader.generate(seed)),
  };
  const own = library
    .newestFirst()
    .slice(0, OWN_SHOWN)
    .map((entry) => ({
      name: nameOf(entry),
      about: dayOf(entry.time),
      picture: pictureOf(entry.text),
      isChosen: entry.text === map.text,
      choose: andClose(() => loader.loadKept(entry)),
    }));
  const more = row(
    button("All of My mazes", () => screens.open("library")),
    button("Turn-based puzzles", () => screens.open("puzzles")),
  );
  const mine = own.length ? [make("h3", {}, "Your own"), tilesOf(own)] : [];
  showDialog(
    root,
    parts,
    signal,
    "Choose a maze",
    tilesOf([...bundled, generated]),
    ...mine,
    more,
  ).classList.add("gallery", "short");
  signal.addEventListener("abort", () => thumbnails.forgetAll());
}
