// A person's files on their way in, from a picker or a drop.

/** @import { FileKind, Parts } from "../types.js" */
import { Opener } from "./opener.js";

export class Files {
  #parts;

  /** @param {Parts<"engine" | "store" | "notices" | "jobs" | "lab" | "focus" | "screens" | "loader" | "replays">} parts */
  constructor(parts) {
    this.#parts = parts;
    addEventListener("dragover", (event) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    });
    addEventListener("drop", (event) => {
      const files = [...(event.dataTransfer?.files ?? [])];
      if (!files.length) return;
      event.preventDefault();
      this.open(files);
    });
  }

  /**
   * Calls `use` for each file picked, even the same one again.
   * @param {HTMLInputElement} picker
   * @param {(file: File) => unknown} use
   */
  onPick(picker, use) {
    const { engine, focus } = this.#parts;
    picker.addEventListener("click", () => engine.pause());
    picker.addEventListener("cancel", () => focus.backToGame());
    picker.addEventListener("change", async () => {
      const file = picker.files?.[0];
      if (file) await use(file);
      // Unless another has been picked in the meantime.
      if (picker.files?.[0] === file) picker.value = "";
      focus.backToGame();
    });
  }

  /**
   * @param {File[]} files
   * @param {FileKind | "replay"} [kind] without it, the content decides
   */
  open(files, kind) {
    this.#parts.notices.clearAlerts();
    return new Opener(this.#parts).open(files, kind);
  }
}
