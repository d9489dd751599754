// A field for code, with line numbers and a mark on the line at fault.

import { make } from "../../dom.js";

const INDENT = "  ";

export class Editor {
  field = make("textarea", {
    id: "bot-code",
    ariaLabel: "The bot's code",
    wrap: "off",
    spellcheck: false,
    autocapitalize: "off",
  });
  #numbers = make("div", { ariaHidden: "true" });
  element = make("div", { className: "code" }, this.#numbers, this.field);

  /** @param {() => void} onEdit */
  constructor(onEdit) {
    const { field } = this;
    field.oninput = () => {
      this.#number();
      onEdit();
    };
    field.onscroll = () => this.#numbers.scrollTo(0, field.scrollTop);
    // Tab is left to move the focus, so a new line takes its indent from the one before.
    field.onkeydown = (event) => {
      if (event.key !== "Enter" || event.ctrlKey || event.metaKey || event.isComposing) return;
      const line = field.value.slice(0, field.selectionStart).split("\n").at(-1) ?? "";
      const indent =
        line.slice(0, line.length - line.trimStart().length) + (line.endsWith("{") ? INDENT : "");
      // Only this way of inserting can be undone.
      if (document.execCommand("insertText", false, `\n${indent}`)) event.preventDefault();
    };
  }

  /** @param {string} code */
  show(code) {
    if (this.field.value !== code) this.field.value = code;
    this.#number();
  }

  #number(faulty = 0) {
    const numbers = this.field.value.split("\n").map((_, index) => `${index + 1}\n`);
    const [before, own, after] = [
      numbers.slice(0, Math.max(faulty - 1, 0)),
      numbers[faulty - 1],
      numbers.slice(faulty),
    ];
    this.#numbers.replaceChildren(before.join(""), own ? make("mark", {}, own) : "", after.join(""), "\n\n");
  }

  /**
   * Leaves the caret alone, and the view too while someone is typing.
   * @param {number} line counted from 1
   */
  pointTo(line) {
    const { field } = this;
    const lines = field.value.split("\n").length;
    const at = Math.min(line, lines);
    this.#number(at);
    if (document.activeElement !== field)
      field.scrollTop = (field.scrollHeight * (at - 1)) / lines - field.clientHeight / 2;
  }
}
