// One entry of My mazes, with all that can be done to it.

import { button, make, onceButton } from "../../dom.js";
import { LONGEST_NAME } from "../../exports/mazes.js";
import { downloadMaze } from "../../storage/library.js";
/** @import { Entry } from "../../storage/library.js" */
/** @import { Lab } from "../../types.js" */
/** @import { Thumbnails } from "../thumbnail.js" */
import { nameOf } from "../../storage/names.js";
import { counted } from "../../words.js";
import { drawSketch, sketchOf } from "../thumbnail.js";
import { dayOf, row } from "../widgets.js";

const PICTURE_SIDE = 180;

/**
 * @typedef {object} Actions
 * @property {() => void} play
 * @property {() => void} edit
 * @property {() => void} copy
 * @property {() => void} remove
 * @property {(name: string) => void} rename
 */

/**
 * @param {Entry & { isUnsaved: boolean }} entry
 * @param {Actions} actions
 * @param {{ lab: Lab, thumbnails: Thumbnails }} painter
 */
export function cardOf(entry, actions, { lab, thumbnails }) {
  const name = nameOf(entry);
  const heading = make("strong", { title: name }, name);
  const detail = make("p", { className: "soft" }, entry.isUnsaved ? "Not saved" : "");
  const picture = thumbnails.frameFor(() => {
    const sketch = sketchOf(lab, entry.text);
    const size = sketch.isPack
      ? counted(sketch.count, "maze")
      : `${sketch.maze.width} × ${sketch.maze.height}`;
    const when = entry.isUnsaved ? "not saved" : dayOf(entry.time);
    detail.textContent = [size, entry.isShared && "shared", when].filter(Boolean).join(", ");
    return drawSketch(sketch, PICTURE_SIDE);
  });
  picture.onclick = actions.play;

  function startRenaming() {
    const field = make("input", { type: "text", value: name, maxLength: LONGEST_NAME, ariaLabel: "Name" });
    let isDone = false;
    /** @param {string} wanted */
    const finish = (wanted) => {
      if (isDone) return;
      isDone = true;
      field.replaceWith(heading);
      if (!wanted || wanted === name) return;
      actions.rename(wanted);
      // The click that ended the renaming may be on this very card.
      Object.assign(entry, { name: wanted, isRenamed: true });
    };
    field.onblur = () => finish(field.value.trim());
    field.onkeydown = (event) => {
      if (event.key !== "Enter" && event.key !== "Escape") return;
      event.preventDefault();
      finish(event.key === "Enter" ? field.value.trim() : "");
    };
    heading.replaceWith(field);
    field.select();
  }

  const more = {
    Rename: startRenaming,
    Copy: actions.copy,
    Download: () => downloadMaze(entry),
    Delete: actions.remove,
  };
  return make(
    "li",
    { ariaLabel: name },
    picture,
    heading,
    detail,
    row(button("Play", actions.play), button("Edit", actions.edit)),
    row(...Object.entries(more).map(([label, act]) => onceButton(label, act, "link"))),
  );
}
