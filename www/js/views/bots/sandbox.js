// Runs a bot's code where it can do no harm. sandbox.html says how.

import { openSandbox } from "../../platform.js";
import { serveBot } from "./inside.js";

/** For one move. The first gets more, as the worker has to start. */
const TIME_LIMIT_MS = 2000;
const TIME_TO_START_MS = 3000;
/** @param {number} seed */
const prelude = (seed) =>
  `(${serveBot})(() => typeof decide === "undefined" ? undefined : decide, ${seed});\n`;
const PRELUDE_LINES = prelude(0).split("\n").length - 1;

/** @typedef {{ x: number, y: number, colour: string }} Mark */
/** @typedef {{ move: string, lines: string[], marks: Mark[] }} Answer */

/** What a bot has done wrong. */
export class BotFault extends Error {
  /**
   * @param {string} message
   * @param {number} [line] of its code
   * @param {string[]} [lines] that it has logged on the way
   */
  constructor(message, line, lines = []) {
    super(message);
    this.line = line;
    this.lines = lines;
  }
}

/** @param {string} stack the innermost line of it that is the bot's own */
const lineIn = (stack) =>
  Array.from(stack.matchAll(/:(\d+):\d+\)?$/gm), ([, line]) => +line - PRELUDE_LINES).find(
    (line) => line > 0,
  );

export class Sandbox {
  #room;
  /** @type {Promise<Window> | undefined} nothing is set up until a bot is run */
  #window;
  /** @type {MessagePort[]} for answers, and for faults */
  #ports = [];
  /** @type {BotFault | undefined} */
  #fault;
  /** @type {{ resolve: (answer: Answer) => void, reject: (cause: unknown) => void } | undefined} */
  #waiting;
  #timer = 0;
  #hasAnswered = false;

  /** @param {HTMLElement} room the sandbox ends when this leaves the page */
  constructor(room) {
    this.#room = room;
  }

  /**
   * @param {string} code takes the place of any that is running
   * @param {number} seed
   */
  async start(code, seed) {
    this.stop();
    const [answers, faults] = [new MessageChannel(), new MessageChannel()];
    this.#ports = [answers.port1, faults.port1];
    [this.#fault, this.#hasAnswered] = [undefined, false];
    answers.port1.onmessage = ({ data }) => {
      if (data.fault) return this.#fail(new BotFault(data.fault, lineIn(data.stack), data.lines));
      clearTimeout(this.#timer);
      this.#hasAnswered = true;
      this.#waiting?.resolve(data);
    };
    faults.port1.onmessage = ({ data: { message = "the bot could not be started", line } }) =>
      this.#fail(
        new BotFault(
          message.replace("Uncaught ", ""),
          line > PRELUDE_LINES ? line - PRELUDE_LINES : undefined,
        ),
      );
    this.#window ??= openSandbox(this.#room);
    (await this.#window).postMessage(prelude(seed) + code, "*", [answers.port2, faults.port2]);
  }

  /**
   * Rejects with a `BotFault`, or as cancelled if the bot is stopped meanwhile.
   * @param {object} question
   * @returns {Promise<Answer>}
   */
  ask(question) {
    const limit = TIME_LIMIT_MS + (this.#hasAnswered ? 0 : TIME_TO_START_MS);
    const tooSlow = `it gave no move in ${limit / 1000} seconds, and was stopped. Is there an endless loop?`;
    return new Promise((resolve, reject) => {
      if (this.#fault) return reject(this.#fault);
      this.#waiting = { resolve, reject };
      this.#timer = setTimeout(() => this.#fail(new BotFault(tooSlow)), limit);
      this.#ports[0]?.postMessage(question);
    });
  }

  /** @param {BotFault} fault */
  #fail(fault) {
    this.#fault = fault;
    this.#waiting?.reject(fault);
    this.stop();
  }

  stop() {
    clearTimeout(this.#timer);
    this.#waiting?.reject(new DOMException("The bot was stopped.", "AbortError"));
    for (const port of this.#ports.splice(0)) port.close();
    this.#window?.then(
      (sandbox) => sandbox.postMessage("", "*"),
      () => {},
    );
  }
}
