// Saving, opening and linking to replays and mazes.

/** @import { Mount } from "../screens.js" */
import { button, make } from "../dom.js";
import { download, fileStem } from "../download.js";
import { titleOf } from "../frames.js";
import { toText } from "../storage/base64.js";
import { embedder } from "./classroom/embed.js";
import { presentButton } from "./classroom/present.js";
import { shareLink } from "./links.js";
import { filePicker, remark, row, showDialog, statusLine } from "./widgets.js";

export const uses = /** @type {const} */ ([
  "root",
  "isEmbedded",
  "hasHints",
  "engine",
  "store",
  "jobs",
  "screens",
  "files",
]);

/** @type {Mount<typeof uses>} */
export function mount(root, parts, signal) {
  const { engine, screens, files, jobs } = parts;
  const { game, frame } = engine;
  const stem = fileStem(titleOf(engine.stage));
  const status = statusLine();

  // The frame of a replay shows the score at the playhead, not at the end.
  let score = frame.mode === "watching" ? engine.checked?.score : frame.score;
  const learnScore = async () => {
    score = (await jobs.run("check", game.replay(), signal)).score;
  };
  const isNamed = score === undefined ? learnScore().catch(() => {}) : undefined;
  const replayName = () => `${stem}${score === undefined ? "" : `-${score}`}.wakka`;

  const watch = () => {
    screens.backToGame();
    engine.watch();
  };
  const save = async () => {
    await isNamed;
    download(replayName(), game.replay());
  };
  const ofThisGame = [
    button("Watch", watch),
    button("Save the replay", save),
    button("Challenge a friend", () =>
      shareLink(game.replay(), replayName(), status, "race", parts.store.state.preferences.name),
    ),
    button("Copy a replay link", () => shareLink(game.replay(), replayName(), status)),
  ];
  const hasGame = frame.mode !== "title" && frame.length > 0;
  for (const control of ofThisGame) control.disabled = !hasGame;
  /** @param {Uint8Array} file */
  const embedded = (file) => ({
    fragment: `w=${toText(file)}`,
    title: titleOf(engine.stage) || "a maze",
    save: () => download(`${stem}.wakka`, file),
  });
  const { picker, control } = filePicker("Open a replay…", "replay-file");
  files.onPick(picker, (file) => {
    screens.backToGame();
    return files.open([file], "replay");
  });
  showDialog(
    root,
    parts,
    signal,
    "Replay and share",
    make("h3", {}, "This game"),
    remark(
      hasGame
        ? "Every game is recorded. A replay holds its maze and rules too."
        : "Play a game first: every game is recorded.",
    ),
    row(...ofThisGame),
    make("h3", {}, "This maze and its rules"),
    row(button("Copy a maze link", () => shareLink(game.setup(), `${stem}.wakka`, status))),
    make("h3", {}, "For a class"),
    row(presentButton(parts), remark("The board fills the screen.")),
    embedder(status, {
      "This maze, to play": () => embedded(game.setup()),
      ...(hasGame && { "This game's replay": () => embedded(game.replay()) }),
    }),
    make("h3", {}, "From a friend"),
    row(control, remark("or drop a .wakka file on the page")),
    status,
  );
}
