// Tells what kind each of a person's files is, and opens it as that.

/** @import { App } from "../app.js" */
/** @import { FileKind, Lab } from "../types.js" */
import { button } from "../dom.js";
import { diagnosticsOf } from "../notices.js";
import { readAhead } from "./ahead.js";
import { exportFormatOf, isForeignMaze, openImporter } from "./kinds.js";

/** One byte past the largest map, config or replay, which is enough for the engine to refuse it. */
const BYTES_READ = 8 * 2 ** 20 + 1;

/** @type {Record<string, "scores" | "library">} the screen that takes each kind of export */
const EXPORTS = { "wakka-scores": "scores", "wakka-mazes": "library" };

export class Opener {
  #app;
  #lab;

  /**
   * @param {App} app
   * @param {Lab} lab
   */
  constructor(app, lab) {
    this.#app = app;
    this.#lab = lab;
  }

  /**
   * @param {File[]} files
   * @param {FileKind | "replay"} [kind] without it, the content decides
   */
  async open(files, kind) {
    const { notices } = this.#app;
    /** @type {{ file: File, bytes: Uint8Array }[]} */
    const read = [];
    for (const file of files) {
      await notices.attempt(`${file.name} could not be read.`, async () => {
        read.push({ file, bytes: new Uint8Array(await file.slice(0, BYTES_READ).arrayBuffer()) });
      });
    }
    // A map is read under the config, so that comes first.
    if (read.length > 1) read.sort((a, b) => +this.#lab.is_config(b.bytes) - +this.#lab.is_config(a.bytes));
    for (const { file, bytes } of read) await this.#openOne(file, bytes, kind);
  }

  /**
   * @param {File} file
   * @param {Uint8Array} bytes
   * @param {FileKind | "replay"} [kind]
   */
  async #openOne(file, bytes, kind) {
    const { loader, screens, notices, store } = this.#app;
    const { name } = file;
    if (kind === "replay" || name.endsWith(".wakka") || this.#lab.is_replay(bytes.subarray(0, 8))) {
      return loader.openReplay(bytes, name, { keepAs: "shared" });
    }
    const importer = EXPORTS[(await exportFormatOf(file)) ?? ""];
    if (importer) return screens.open(importer, file);
    let [text, isMap] = ["", false];
    const isLoaded = await notices.attempt(`${name} was not loaded.`, async () => {
      text = this.#lab.text_of_file(bytes);
      if (this.#isBot(name, text)) return screens.open("bots", file);
      isMap = kind ? kind === "map" : !this.#lab.is_config(text);
      const { screen } = store.state;
      if (isMap && screen === "workshop" && this.#lab.needs_legend(text))
        return openImporter(this.#app, { name, text });
      if (isMap && (screen === "workshop" || screen === "search"))
        return screens.open(screen, { name, text });
      if (isMap) await readAhead(this.#app, text);
      try {
        loader.loadOwn(isMap ? "map" : "config", name, text);
      } catch (error) {
        if (kind === "config" || !diagnosticsOf(error)) throw error;
        await this.#offerImport(name, text, error, kind === "map");
      }
    });
    if (isLoaded || !isMap || store.state.screen === "workshop" || !/\|.*#.*\|/.test(text)) return;
    const mend = () => {
      notices.clearAlerts();
      screens.open("workshop", { name, text });
    };
    notices.offer(button("Mend it in the workshop", mend));
  }

  /** @type {(name: string, text: string) => boolean} other games keep their mazes in scripts too */
  #isBot = (name, text) =>
    /\.m?js$/i.test(name) && (/\bdecide\s*[(=]/.test(text) || !isForeignMaze(this.#lab, text));

  /**
   * Only the worker knows other games' mazes, so it is asked about a file that the game refuses.
   * @param {string} name
   * @param {string} text
   * @param {unknown} refusal is thrown if the worker knows no better
   * @param {boolean} isMeantAsMap
   */
  async #offerImport(name, text, refusal, isMeantAsMap) {
    const { jobs, loader } = this.#app;
    const { signal } = loader.claim("map");
    const found = await jobs.run("diagnose", text, signal).catch(() => undefined);
    const errors = found?.problems.filter(({ severity }) => severity === "error") ?? [];
    if (!errors.length || (found?.is_config && !isMeantAsMap)) throw refusal;
    if (!errors.some(({ legend }) => legend))
      throw Object.assign(new Error(), { diagnostics: found?.problems });
    await openImporter(this.#app, { name, text });
  }
}
