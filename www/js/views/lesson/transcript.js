// The transcript: its end is shown, and Copy gives all of it.

/** @import { BriefLesson, Parts } from "../../types.js" */
import { button, make } from "../../dom.js";
import { download } from "../../download.js";
import { copy } from "../links.js";

/** @param {Parts<"engine" | "notices" | "jobs">} parts */
export function createTranscript({ engine, jobs, notices }) {
  const pane = make("pre", { id: "transcript", tabIndex: 0, role: "group", ariaLabel: "Transcript" });
  let isWhole = true;

  async function whole() {
    const control = new AbortController();
    const progress = notices.progress("Writing the transcript", () => control.abort());
    const input = { setup: engine.game.setup(), typed: engine.game.typed_moves() };
    return jobs.run("transcript", input, control.signal, progress.show).finally(progress.end);
  }

  async function copyAll() {
    const text = isWhole ? pane.textContent : await whole();
    if (await copy(text)) return notices.toast("The transcript is copied.");
    const save = button("Save it as a file", () => download("transcript.txt", text));
    notices.toast("This browser did not let the transcript be copied.", save);
  }

  const copyButton = button("Copy", () => notices.attempt("The transcript was not copied.", copyAll));
  const toEnd = () => pane.scrollTo(0, pane.scrollHeight);
  return {
    section: make(
      "details",
      { id: "transcript-section", ontoggle: () => [toEnd(), engine.wake()] },
      make("summary", {}, "Transcript"),
      pane,
      copyButton,
    ),
    /** @param {BriefLesson} lesson */
    show({ transcript, is_whole }) {
      isWhole = is_whole;
      pane.textContent = isWhole ? transcript : `…${transcript}`;
      // Long paths wrap, unless the board's own rows would too.
      pane.classList.toggle("wraps", engine.stage.width < 32);
      toEnd();
    },
  };
}
