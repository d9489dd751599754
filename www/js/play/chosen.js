// The maze and the rules that are chosen, each with its picture, and the pickers beside them.

/** @import { App } from "../app.js" */
import { ART, spriteOf } from "../board/art.js";
import { themeOf } from "../board/themes.js";
import { titleOf } from "../engine.js";
import { tileCode } from "../tables.js";
import { capital } from "../words.js";

/** @type {(element: HTMLElement, width: number, height: number) => CanvasRenderingContext2D} */
function blankPicture(element, width, height) {
  const canvas = /** @type {HTMLCanvasElement} */ (element.querySelector("canvas"));
  return /** @type {CanvasRenderingContext2D} */ (Object.assign(canvas, { width, height }).getContext("2d"));
}

/** @param {Pick<App, "byId" | "engine">} app */
function drawPictures({ byId, engine: { stage, frame } }) {
  const [{ width, height, tiles }, wall] = [stage, tileCode("wall")];
  const maze = blankPicture(byId("map-chosen"), width, height);
  maze.fillStyle = themeOf(stage.about).wall;
  tiles.forEach((tile, cell) => {
    if (tile === wall) maze.rect(cell % width, Math.floor(cell / width), 1, 1);
  });
  maze.fill();
  const rules = blankPicture(byId("config-chosen"), 72, 72);
  rules.setTransform(3, 0, 0, 3, 36, 39);
  ART.ghost(
    rules,
    spriteOf("ghost", { variant: frame.sprites.find(({ kind }) => kind === "ghost")?.variant ?? 0 }),
  );
}

/** @param {Pick<App, "byId" | "store" | "engine" | "files">} app */
export function showChosen(app) {
  const { byId, store, engine, files } = app;
  for (const kind of /** @type {const} */ (["map", "config"])) {
    files.onPick(/** @type {HTMLInputElement} */ (byId(`${kind}-file`)), (file) => files.open([file], kind));
  }
  engine.onGame.push(() => {
    const { map, config } = store.state.choices;
    byId("map-name").textContent = (map.isBundled && titleOf(engine.stage)) || map.name;
    byId("config-name").textContent = config.isBundled ? capital(config.name) : config.name;
    // In a task of its own, after the maze itself.
    setTimeout(drawPictures, 0, app);
  });
}
