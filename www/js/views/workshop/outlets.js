// Ways out of the workshop: files in each format, and a link.

/** @import { Workshop, Section } from "./workshop.js" */
import { button } from "../../dom.js";
import { download, fileStem } from "../../download.js";
import { explain } from "../../notices.js";
import { shareLink } from "../links.js";
import { remark, row, statusLine } from "../widgets.js";
import { lossNotes } from "./problems.js";
import { chosenConfig } from "./rules.js";

/**
 * @param {Workshop} workshop
 * @returns {Section}
 */
export function outlets(workshop) {
  const { parts, lab } = workshop;
  const status = statusLine();
  /** What the status was made from. */
  let source = "";
  const stem = () => fileStem(workshop.project.shownName().replace(/\.[a-z]\w*$/i, ""));

  /** @type {(label: string, action: () => unknown) => HTMLElement} */
  const outlet = (label, action) =>
    button(label, async () => {
      workshop.finishSettling();
      status.replaceChildren();
      try {
        await action();
      } catch (error) {
        status.replaceChildren("Mend the errors first.", ...explain(error));
      }
    });

  /** Even with errors, so that work in progress can be saved too. */
  function saveFenced() {
    const { project } = workshop;
    download(`${stem()}.txt`, project.header === undefined ? project.mazeText(0) : project.fileText());
  }

  /** @type {(format: string, extension: string) => void} */
  const saveAs = (format, extension) => {
    const { project } = workshop;
    const isPack = project.header !== undefined;
    const converted = lab.convert(isPack ? project.mazeText(project.index) : project.fileText(), format);
    download(stem() + extension, converted.text);
    const which = isPack ? [remark(`This format holds one maze: it is maze ${project.index + 1}.`)] : [];
    status.replaceChildren(...which, ...lossNotes(converted.losses));
  };

  const link = () =>
    shareLink(lab.setup_of(workshop.project.fileText(), chosenConfig(parts)), `${stem()}.wakka`, status);

  function openSettings() {
    workshop.finishSettling();
    parts.screens.open("settings", workshop.project.fileText());
  }

  return {
    elements: [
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
      const now = workshop.project.text() + chosenConfig(parts);
      if (now !== source) status.replaceChildren();
      source = now;
    },
  };
}
