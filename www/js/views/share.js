// Saving, opening and linking to replays and mazes.

import { button, make } from "../dom.js";
import { frame, game, stage, watch } from "../engine.js";
import { onPick, openFile } from "../files.js";
import {
  closeDialog,
  download,
  filePicker,
  fileStem,
  openDialog,
  remark,
  row,
  shareLink,
  statusLine,
} from "./parts.js";

const replayName = () => `${fileStem(stage.title)}-${frame.score}.wakka`;

export function open() {
  const status = statusLine();
  const closeAndWatch = () => {
    closeDialog();
    watch();
  };
  const ofThisGame = [
    button("Watch", closeAndWatch),
    button("Save the replay", () => download(replayName(), game.replay())),
    button("Copy a replay link", () => shareLink(game.replay(), replayName(), status)),
  ];
  const hasGame = frame.mode !== "title" && frame.length > 0;
  for (const control of ofThisGame) control.disabled = !hasGame;
  const { picker, control } = filePicker("Open a replay…", "replay-file");
  onPick(picker, (file) => {
    closeDialog();
    return openFile(file, "replay");
  });
  const setupName = `${fileStem(stage.title)}.wakka`;
  openDialog(
    "Replay and share",
    make("h3", {}, "This game"),
    remark(
      hasGame
        ? "Every game is recorded. A replay holds its maze and rules too."
        : "Play a game first: every game is recorded.",
    ),
    row(...ofThisGame),
    make("h3", {}, "This maze and its rules"),
    row(button("Copy a maze link", () => shareLink(game.setup(), setupName, status))),
    make("h3", {}, "From a friend"),
    row(control, remark("or drop a .wakka file on the page")),
    status,
  );
}
