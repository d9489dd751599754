// The maze and the rules that are chosen, each with its picture, and the pickers beside them.

import { ART, spriteOf } from "../board/art.js";
import { themeOf } from "../board/themes.js";
/** @import { Parts } from "../types.js" */
import { byId } from "../dom.js";
import { titleOf } from "../frames.js";
import { tileCode } from "../tables.js";
import { capital } from "../words.js";

/** @type {(element: HTMLElement, width: number, height: number) => CanvasRenderingContext2D} */
function blankPicture(element, width, height) {
  const canvas = /** @type {HTMLCanvasElement} */ (element.querySelector("canvas"));
  return /** @type {CanvasRenderingContext2D} */ (
    Object.assign(canvas, { width, height }).getContext("2d", { willReadFrequently: true })
  );
}

/** @param {Parts<"engine">} parts */
function drawPictures({ engine: { stage, frame } }) {
  const [{ width, height, tiles }, wall] = [stage, tileCode("wall")];
  const maze = blankPicture(byId("map-chosen"), width, height);
  maze.fillStyle = themeOf(stage.about).wall;
  maze.fillRect(0, 0, width, height);
  const pixels = maze.getImageData(0, 0, width, height);
  for (let cell = 0; cell < tiles.length; cell++) if (tiles[cell] !== wall) pixels.data[4 * cell + 3] = 0;
  maze.putImageData(pixels, 0, 0);
  const rules = blankPicture(byId("config-chosen"), 72, 72);
  rules.setTransform(3, 0, 0, 3, 36, 39);
  ART.ghost(
    rules,
    spriteOf("ghost", { variant: frame.sprites.find(({ kind }) => kind === "ghost")?.variant ?? 0 }),
  );
}

/** @param {Parts<"engine" | "files">} parts */
export function showChosen(parts) {
  const { engine, files } = parts;
  for (const kind of /** @type {const} */ (["map", "config"])) {
    files.onPick(/** @type {HTMLInputElement} */ (byId(`${kind}-file`)), (file) => files.open([file], kind));
  }
  engine.on("began", () => {
    const { map, config } = engine.choices;
    byId("map-name").textContent = (map.isBundled && titleOf(engine.stage)) || map.name;
    byId("config-name").textContent = config.isBundled ? capital(config.name) : config.name;
    drawPictures(parts);
  });
}
