// The field for a bot's code: CodeMirror where the build has it, and otherwise a plain text area.

import { make } from "../../dom.js";
import { lazily } from "../../lazy.js";
import { fetchCodeEditor } from "../../platform.js";

// In the single file, platform.js imports this module, and so is not ready yet.
const fetchEditor = lazily((failures) => fetchCodeEditor(failures));

/**
 * @typedef {object} Editor
 * @property {(code: string) => void} show other code starts with nothing to undo
 * @property {(fault?: { line: number, message: string }) => void} pointTo marks a line, and leaves the caret alone
 */

/** @typedef {(room: HTMLElement, label: string, onEdit: (code: string) => void) => Editor} MakeEditor */

/** @type {MakeEditor} */
function plainEditor(room, ariaLabel, onEdit) {
  const field = make("textarea", { ariaLabel, wrap: "off", spellcheck: false, autocapitalize: "off" });
  field.oninput = () => onEdit(field.value);
  room.append(field);
  return {
    show(code) {
      if (field.value !== code) field.value = code;
    },
    // The fault's line is named under the field.
    pointTo() {},
  };
}

/** @param {(code: string) => void} onEdit */
export async function createEditor(onEdit) {
  const element = make("div", { id: "bot-code", className: "code" });
  const fetched = await fetchEditor().catch(() => undefined);
  return { element, ...(fetched?.codeMirror ?? plainEditor)(element, "The bot's code", onEdit) };
}
