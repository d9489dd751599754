// What a bot has logged.

import { make } from "../../dom.js";

const LINES_SHOWN = 2000;

export function createLog() {
  const element = make("pre", {
    id: "bot-log",
    tabIndex: 0,
    role: "log",
    ariaLabel: "What the bot has logged",
    ariaLive: "off",
  });
  return {
    element,
    /** @param {string[]} lines */
    add(lines) {
      if (!lines.length) return;
      element.append(...lines.map((line) => `${line}\n`));
      if (element.childNodes.length > LINES_SHOWN) {
        while (element.childNodes.length > LINES_SHOWN) element.firstChild?.remove();
        element.firstChild?.replaceWith("(earlier lines are no longer shown)\n");
      }
      element.scrollTop = element.scrollHeight;
    },
  };
}
