// The maze and the rules that are chosen, each with its picture, and the pickers beside them.

/** @import { App } from "../app.js" */
import { ART, spriteOf } from "../board/art.js";
import { themeOf } from "../board/themes.js";
import { titleOf } from "../engine.js";
import { tileCode } from "../tables.js";
import { capital } from "../words.js";

/**
 * A bundled config that is played as it is goes by its name, and not by all that it sets.
 * @param {Pick<App, "engine" | "store">} app
 */
export function rulesInWords({ engine, store }) {
  const { config, difficulty, party, startMaze = 1 } = store.state.choices;
  const isChanged = difficulty || party || startMaze > 1 || store.state.preferences.gameSpeed;
  return config.isBundled && !isChanged && !engine.stage.turns ? config.name : engine.stage.rules;
}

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
