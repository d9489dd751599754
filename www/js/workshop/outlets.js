// Ways out of the workshop: files in each format, and a link.

import { Game } from "../../wakka.js";
import { button } from "../dom.js";
import { convert } from "../lab.js";
import { explain } from "../notices.js";
import { configInForce, download, fileStem, remark, row, shareLink, statusLine } from "../views/parts.js";

/**
 * A map with the settings in force, as a link or the solver takes it. Throws if it is refused.
 * @param {string} map
 * @param {boolean} [forcesTurns]
 */
export function setupOf(map, forcesTurns) {
  const scratch = new Game();
  try {
    scratch.load_config(configInForce());
    scratch.load_map(map);
    if (forcesTurns) scratch.set_turns(true);
    return scratch.setup();
  } finally {
    scratch.free();
  }
}

/** @param {string[]} losses what a conversion or an edit could not keep */
export const lossNotes = (losses) => losses.map((loss) => remark(`Note: ${loss}.`));

/** @param {() => string} text */
export function outlets(text) {
  const status = statusLine();
  const stem = () => fileStem(text().match(/^ *title *=(.*)/im)?.[1] ?? "");
  /** @type {(label: string, action: () => unknown) => HTMLElement} */
  const outlet = (label, action) =>
    button(label, async () => {
      status.replaceChildren();
      try {
        await action();
      } catch (error) {
        status.replaceChildren("Mend the errors first.", ...explain(error));
      }
    });
  /** @type {(format: string, extension: string) => void} */
  const saveAs = (format, extension) => {
    /** @type {{ text: string, losses: string[] }} */
    const converted = convert(text(), format);
    download(stem() + extension, converted.text);
    status.replaceChildren(...lossNotes(converted.losses));
  };
  return [
    row(
      // As typed, so that work in progress can be saved too.
      outlet("Fenced", () => download(`${stem()}.txt`, text())),
      outlet("HW6", () => saveAs("hw6", "-hw6.txt")),
      outlet(".lay", () => saveAs("lay", ".lay")),
      outlet("Copy a link", () => shareLink(setupOf(text()), `${stem()}.wakka`, status)),
    ),
    status,
  ];
}
