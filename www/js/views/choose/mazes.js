// The screen on which a maze is chosen.

/** @import { Mount } from "../../screens.js" */
import { button, make } from "../../dom.js";
import { randomSeed } from "../../engine.js";
import { readAhead } from "../../load/ahead.js";
import { bundledFiles, isForFreePlay } from "../../load/bundled.js";
import { fetchFile } from "../../platform.js";
import { nameOf } from "../../store/library.js";
import { dayOf, row, showDialog } from "../parts.js";
import { drawSketch, sketchOf, Thumbnails } from "../thumbnail.js";
import { firstLineOf, tilesOf } from "./tile.js";

/** The rest are a click away, in My mazes. */
const OWN_SHOWN = 5;
const PICTURE_SIDE = 140;

/** @type {Mount} */
export async function mount(root, app, signal) {
  const { loader, screens, library, store, notices } = app;
  const files = bundledFiles("map").filter(({ name }) => isForFreePlay(name));
  const read = async (/** @type {{ file: string }} */ { file }) => {
    const response = await fetchFile(`maps/${file}`).catch(() => undefined);
    return response?.ok ? response.text() : "";
  };
  const [lab, ...texts] = await Promise.all([app.lab(), ...files.map(read)]);
  if (signal.aborted) return;
  const [thumbnails, { map }] = [new Thumbnails(), store.state.choices];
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
      choose: andClose(() => readAhead(app, entry.text).then(() => loader.loadKept(entry))),
    }));
  const more = row(
    button("All of My mazes", () => screens.open("library")),
    button("Turn-based puzzles", () => screens.open("puzzles")),
  );
  const mine = own.length ? [make("h3", {}, "Your own"), tilesOf(own)] : [];
  showDialog(
    root,
    app,
    signal,
    "Choose a maze",
    tilesOf([...bundled, generated]),
    ...mine,
    more,
  ).classList.add("gallery", "short");
  signal.addEventListener("abort", () => thumbnails.forgetAll());
}
