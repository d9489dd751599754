// Small helpers for the document. Strings given to them stay text and never become markup.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id */
export const field = (id) => /** @type {HTMLInputElement} */ (byId(id));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<NoInfer<HTMLElementTagNameMap[Tag]>>} properties
 * @param {...(Node | string)} children
 */
export function make(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children);
  return element;
}

/**
 * @param {string} label
 * @param {() => unknown} onclick
 */
export const button = (label, onclick, className = "") =>
  make("button", { type: "button", className, onclick }, label);

/**
 * @param {Element} element
 * @param {boolean} isPressed
 */
export const press = (element, isPressed) => element.setAttribute("aria-pressed", `${isPressed}`);

/**
 * @param {string} id of a description list
 * @param {string[][]} pairs
 */
export function listFacts(id, pairs) {
  const items = pairs.flatMap(([term, fact]) => [make("dt", {}, term), make("dd", {}, fact)]);
  byId(id).replaceChildren(...items);
}

/**
 * Wraps `show` so that it runs only when its arguments change, which spares the browser layouts.
 * @template {unknown[]} Values
 * @param {(...values: Values) => void} show
 * @returns {(...values: Values) => void}
 */
export function onChange(show) {
  /** @type {Values | undefined} */
  let shown;
  return (...values) => {
    if (shown?.every((value, index) => value === values[index])) return;
    shown = values;
    show(...values);
  };
}

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** The page that scripts/inline.js packs, which has no other files to fetch. */
export const isSingleFile = "singleFile" in document.documentElement.dataset;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
export let isCalm = reducedMotion.matches;
reducedMotion.onchange = ({ matches }) => {
  isCalm = matches;
};
