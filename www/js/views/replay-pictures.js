// Pictures of the mazes that replays were played on. The worker unpacks each when it comes into sight.

/** @import { Parts, Stage } from "../types.js" */
import { stage_of } from "../../wakka.js";
import { themeOf } from "../board/themes.js";
import { make } from "../dom.js";
import { toBytes } from "../storage/base64.js";
import { drawSketch, Thumbnails } from "./thumbnail.js";

const PICTURE_SIDE = 84;

/** @param {Stage} stage */
const pictureOf = (stage) => drawSketch({ maze: stage, theme: themeOf(stage.about) }, PICTURE_SIDE);

/**
 * @param {Parts<"jobs">} parts
 * @param {AbortSignal} signal
 */
export function replayPictures({ jobs }, signal) {
  const thumbnails = new Thumbnails();
  /** One at a time, as each job that runs at once has a worker of its own. */
  let queue = Promise.resolve();
  signal.addEventListener("abort", () => thumbnails.forgetAll());

  return {
    /** @type {(replay: string, number?: number) => HTMLElement} of the maze with that number, or the one that it starts on */
    of: (replay, number) =>
      thumbnails.frameFor(() => {
        const place = make("span");
        const draw = async () => {
          if (!place.isConnected) return;
          const text = await jobs.run("maze_of", { replay: toBytes(replay), number }, signal);
          place.replaceWith(pictureOf(stage_of(text, "ghosts = none")));
        };
        // A replay that cannot be read says so when it is opened.
        queue = queue.then(draw).catch(() => {});
        return place;
      }),
    /** @param {Stage} stage */
    ofStage: (stage) => thumbnails.frameFor(() => pictureOf(stage)),
  };
}
