// Ways out of the workshop: files in each format, and a link.

/** @import { Bench, Part } from "./bench.js" */
import { button } from "../../dom.js";
import { download, fileStem } from "../../download.js";
import { explain } from "../../notices.js";
import { shareLink } from "../links.js";
import { remark, row, statusLine } from "../parts.js";
import { lossNotes } from "./problems.js";
import { chosenConfig } from "./rules.js";

/**
 * @param {Bench} bench
 * @returns {Part}
 */
export function outlets(bench) {
  const { app, lab } = bench;
  const status = statusLine();
  /** What the status was made from. */
  let source = "";
  const stem = () => fileStem(bench.project.shownName().replace(/\.[a-z]\w*$/i, ""));

  /** @type {(label: string, action: () => unknown) => HTMLElement} */
  const outlet = (label, action) =>
    button(label, async () => {
      bench.finishSettling();
      status.replaceChildren();
      try {
        await action();
      } catch (error) {
        status.replaceChildren("Mend the errors first.", ...explain(error));
      }
    });

  /** Even with errors, so that work in progress can be saved too. */
  function saveFenced() {
    const { project } = bench;
    download(`${stem()}.txt`, project.cover === undefined ? project.mazeText(0) : project.fileText());
  }

  /** @type {(format: string, extension: string) => void} */
  const saveAs = (format, extension) => {
    const { project } = bench;
    const isPack = project.cover !== undefined;
    const converted = lab.convert(isPack ? project.mazeText(project.index) : project.fileText(), format);
    download(stem() + extension, converted.text);
    const which = isPack ? [remark(`This format holds one maze: it is maze ${project.index + 1}.`)] : [];
    status.replaceChildren(...which, ...lossNotes(converted.losses));
  };

  const link = () =>
    shareLink(lab.setup_of(bench.project.fileText(), chosenConfig(app)), `${stem()}.wakka`, status);

  function openSettings() {
    bench.finishSettling();
    app.screens.open("settings", bench.project.fileText());
  }

  return {
    parts: [
      row(
        outlet("Fenced", saveFenced),
        outlet("HW6", () => saveAs("hw6", "-hw6.txt")),
        outlet(".lay", () => saveAs("lay", ".lay")),
        outlet("Copy a link", link),
      ),
      status,
      row(button("Settings…", openSettings), remark("A link and a rating go by these.")),
    ],
    follow() {
      const now = bench.project.text() + chosenConfig(app);
      if (now !== source) status.replaceChildren();
      source = now;
    },
  };
}
