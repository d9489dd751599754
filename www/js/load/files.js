// A person's files on their way in, from a picker or a drop.

/** @import { App } from "../app.js" */
/** @import { FileKind } from "../types.js" */

export class Files {
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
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
    const { engine, focus } = this.#app;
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
    const { notices, views, lab } = this.#app;
    notices.clearAlerts();
    return notices.attempt(`${files[0].name} was not opened.`, async () => {
      const [{ Opener }, fetched] = await Promise.all([views(), lab()]);
      await new Opener(this.#app, fetched).open(files, kind);
    });
  }
}
