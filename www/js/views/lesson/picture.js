// The turn-based board's picture.

/** @import { Picture } from "../../board/board.js" */
/** @import { Parts } from "../../types.js" */
import { inksOf } from "./inks.js";
import { drawGrid, drawLetters, drawPaths, drawRulers } from "./overlays.js";

/**
 * @param {Parts<"engine" | "store" | "painter">} parts
 * @param {ReturnType<typeof import("./search.js").createSearch>} search
 * @param {number[][]} paths the ghosts'
 * @returns {Picture}
 */
export function pictureOf({ engine, store, painter }, search, paths) {
  const { frame, stage } = engine;
  const [player, ...ghosts] = frame.sprites;
  const [isSettled, inks] = [frame.busy === undefined, inksOf(store)];
  const places = isSettled ? search.places() : undefined;
  const pieces = ghosts.map((ghost) => {
    const place = places?.[ghost.variant];
    const { x, y } = place ? { x: place.x + 0.5, y: place.y + 0.5 } : ghost;
    const isOnDot = painter.board.hasDot(Math.floor(y) * stage.width + Math.floor(x), frame.dots);
    const name = stage.ghosts[ghost.variant];
    return {
      ...ghost,
      x,
      y,
      kind: "ghost",
      variant: ghost.variant % 4,
      name: isOnDot ? name.toUpperCase() : name,
    };
  });
  return {
    sprites: [...pieces, player],
    dots: frame.dots,
    focus: player,
    under(context, sight) {
      drawGrid(context, sight, stage, inks);
      if (places) search.draw(context, sight);
      else if (isSettled) drawPaths(context, sight, stage, paths, inks);
    },
    over(context, sight) {
      if (places) search.drawOver(context, sight);
      drawLetters(context, sight, pieces);
      drawRulers(context, sight, stage, painter.board.tile / devicePixelRatio, inks);
    },
  };
}
