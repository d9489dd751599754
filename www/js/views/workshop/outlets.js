// Ways out of the workshop: files in each format, and a link.

/** @import { Bench } from "./bench.js" */
import { setup_of } from "../../../wakka.js";
import { button } from "../../dom.js";
import { explain } from "../../notices.js";
import { download, fileStem, remark, row, shareLink, statusLine } from "../parts.js";

/** @param {string[]} losses what a conversion or an edit could not keep */
export const lossNotes = (losses) => losses.map((loss) => remark(`Note: ${loss}.`));

/** @param {Bench} bench */
export function outlets({ app, lab, text }) {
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
    const converted = lab.convert(text(), format);
    download(stem() + extension, converted.text);
    status.replaceChildren(...lossNotes(converted.losses));
  };
  const setup = () => setup_of(text(), app.engine.game.config_text(), false);
  return [
    row(
      // As typed, so that work in progress can be saved too.
      outlet("Fenced", () => download(`${stem()}.txt`, text())),
      outlet("HW6", () => saveAs("hw6", "-hw6.txt")),
      outlet(".lay", () => saveAs("lay", ".lay")),
      outlet("Copy a link", () => shareLink(setup(), `${stem()}.wakka`, status)),
    ),
    status,
  ];
}
