// A list of things that are kept, each with what can be done to it.

import { button, make, onceButton } from "../dom.js";
import { remark, row } from "./widgets.js";

/** How many are listed at first, and how many more on request. */
const PAGE = 30;

/**
 * @param {string} name
 * @param {string} detail
 * @param {Record<string, () => unknown>} actions
 */
export function keptItem(name, detail, actions) {
  const buttons = Object.entries(actions).map(([label, act]) => onceButton(label, act));
  return make("li", {}, make("div", {}, name, remark(detail)), row(...buttons));
}

/** @param {string} ariaLabel */
export function pagedList(ariaLabel) {
  const element = make("ul", { className: "kept", ariaLabel });
  let listed = PAGE;

  /** @type {<Kept>(all: Kept[], view: (kept: Kept) => HTMLElement) => void} */
  function show(all, view) {
    const showMore = () => {
      listed += PAGE;
      show(all, view);
      element.children[listed - PAGE].querySelector("button")?.focus({ preventScroll: true });
    };
    element.replaceChildren(...all.slice(0, listed).map(view));
    if (all.length > listed) element.append(make("li", {}, button("Show more", showMore)));
    if (!all.length) element.append(make("li", { className: "soft" }, "None."));
  }

  return { element, show };
}
