// The line under the maze: where in a pack it is, who made it, and its tip.

/** @import { Parts } from "../types.js" */
import { byId, make } from "../dom.js";

/** @param {Parts<"engine">} parts */
export function showCaption({ engine }) {
  engine.onMaze(() => {
    const { title, about, pack, turns } = engine.stage;
    const name =
      pack && pack.mazes > 1 ? `${pack.maze} of ${pack.mazes}${title && `: ${title}`}` : pack?.title || title;
    const caption = byId("caption");
    caption.hidden = !pack && !(turns && title) && !about.author && !about.tip;
    const credit = about.author && ` by ${about.author}`;
    caption.replaceChildren(make("strong", {}, name), credit, " ", make("span", {}, about.tip));
  });
}
