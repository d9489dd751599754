// Pictures of the mazes that replays were played on. The worker unpacks each when it comes into sight.

/** @import { Parts } from "../types.js" */
import { stage_of } from "../../wakka.js";
import { themeOf } from "../board/themes.js";
import { make } from "../dom.js";
import { toBytes } from "../storage/base64.js";
import { drawSketch, Thumbnails } from "./thumbnail.js";

const PICTURE_SIDE = 84;

/**
 * @param {Parts<"jobs">} parts
 * @param {AbortSignal} signal
 */
export function replayPictures({ jobs }, signal) {
  const thumbnails = new Thumbnails();
  /** One at a time, as each job that runs at once has a worker of its own. */
  let queue = Promise.resolve();
  signal.addEventListener("abort", () => thumbnails.forgetAll());

  /** @param {string} text */
  function pictureOfMaze(text) {
    const stage = stage_of(text, "ghosts = none");
    return drawSketch({ maze: stage, theme: themeOf(stage.about) }, PICTURE_SIDE);
  }

  return {
    /** @type {(replay: string, number?: number) => HTMLElement} of the maze with that number, or the one that it starts on */
    of: (replay, number) =>
      thumbnails.frameFor(() => {
        const place = make("span");
        const draw = async () => {
          if (!place.isConnected) return;
          place.replaceWith(
            pictureOfMaze(await jobs.run("maze_of", { replay: toBytes(replay), number }, signal)),
          );
        };
        // A replay that cannot be read says so when it is opened.
        queue = queue.then(draw).catch(() => {});
        return place;
      }),
    /** @param {import("../types.js").Stage} stage */
    ofStage: (stage) =>
      thumbnails.frameFor(() => drawSketch({ maze: stage, theme: themeOf(stage.about) }, PICTURE_SIDE)),
  };
}
