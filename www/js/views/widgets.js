// What the views share: dialogs, pages, tables and small controls.

/** @import { Action, Parts } from "../types.js" */
import { button, byId, make } from "../dom.js";
import { secondsOf } from "../tables.js";
import { clock, prose } from "../words.js";

/** @type {Record<string, string>} by their letters */
export const MOVE_NAMES = { u: "up", d: "down", l: "left", r: "right" };

/**
 * Fills a screen with a dialog.
 * @param {HTMLElement} root
 * @param {Parts<"screens">} parts
 * @param {AbortSignal} signal the screen's
 * @param {string} title
 * @param {...(Node | string)} content
 */
export function showDialog(root, { screens }, signal, title, ...content) {
  const heading = make("h2", { id: "dialog-title" }, title);
  const close = () => signal.aborted || screens.close();
  const top = make("div", { className: "row heading" }, heading, button("Close", close));
  const dialog = make("dialog", { oncancel: close, onclose: close }, top, ...content);
  dialog.setAttribute("aria-labelledby", heading.id);
  const notices = byId("notices");
  signal.addEventListener("abort", () => {
    document.body.append(notices);
    dialog.close();
  });
  root.append(dialog);
  dialog.showModal();
  // Outside a modal dialog they could be neither seen nor pressed.
  dialog.append(notices);
  return dialog;
}

/**
 * Fills a screen with a page that stands in the game's place.
 * @param {HTMLElement} root
 * @param {Parts<"focus" | "screens">} parts
 * @param {AbortSignal} signal the screen's
 * @param {{ title: string, tools: HTMLElement }} top the tools stand beside the title
 * @param {...(Node | string)} content
 */
export function showPage(root, parts, signal, { title, tools }, ...content) {
  const heading = make("h1", { tabIndex: -1 }, title);
  const top = make(
    "div",
    { className: "row heading" },
    heading,
    tools,
    button("Close", () => parts.screens.close()),
  );
  hideGameUntil(signal);
  const page = root.appendChild(make("main", { className: "whole-page" }, top, ...content));
  parts.focus.put(heading);
  return page;
}

/** @param {AbortSignal} signal */
export function hideGameUntil(signal) {
  /** @param {boolean} isHidden */
  const hide = (isHidden) => {
    for (const id of ["top", "play", "panel", "backstage"]) byId(id).hidden = isHidden;
  };
  hide(true);
  signal.addEventListener("abort", () => hide(false));
}

/** @param {...(Node | string)} children */
export const row = (...children) => make("div", { className: "row" }, ...children);

/** @param {string} text */
export const remark = (text) => make("p", { className: "soft" }, ...prose(text));

/** Somewhere to say how an action went, which screen readers read out and which comes into sight. */
export function statusLine() {
  const status = make("div", { role: "status", className: "status" });
  const reveal = () => status.firstChild && status.scrollIntoView({ block: "nearest" });
  new MutationObserver(reveal).observe(status, { childList: true });
  return status;
}

/**
 * A bar with a button that cancels.
 * @param {string} label
 * @param {HTMLElement} status where it stands
 * @param {AbortController} control
 */
export function progressIn(label, status, control) {
  const bar = make("progress", { ariaLabel: label });
  const note = make("span", { ariaHidden: "true", className: "soft" });
  const cancel = () => {
    control.abort();
    status.replaceChildren("Cancelled.");
  };
  status.replaceChildren(row(label, bar, button("Cancel", cancel), note));
  /** @param {{ fraction: number, positions?: number }} progress */
  return ({ fraction, positions }) => {
    bar.value = fraction;
    note.textContent = positions ? `${positions.toLocaleString()} positions` : "";
  };
}

/**
 * @param {string} label
 * @param {Action} action
 */
export function actionButton(label, action) {
  const control = make("button", { type: "button" }, label);
  control.dataset.action = action;
  return control;
}

/**
 * @param {string} label
 * @param {string[][]} choices values with their names
 */
export const menu = (label, choices) =>
  make("select", { ariaLabel: label }, ...choices.map(([value, name]) => make("option", { value }, name)));

/** @type {(label: string, choices: string[][]) => HTMLElement | string} nothing, where there are none */
export const optionGroup = (label, choices) =>
  choices.length
    ? make("optgroup", { label }, ...choices.map(([value, name]) => new Option(name, value)))
    : "";

/** @param {[sign: string, colour: string, meaning: string][]} marks */
export function legendOf(marks) {
  const items = marks.map(([sign, colour, meaning]) => {
    const sample = make("span", { ariaHidden: "true" }, sign);
    sample.style.color = colour;
    return make("li", {}, sample, meaning);
  });
  return make("ul", { className: "legend", ariaLabel: "Legend" }, ...items);
}

/**
 * @param {string} label
 * @param {string} id
 */
export function filePicker(label, id) {
  const picker = make("input", { type: "file", id });
  return { picker, control: make("label", { className: "button" }, label, picker) };
}

/**
 * @param {string[]} headings
 * @param {(Node | string | number)[][]} rows the first cell of each is its heading
 */
export function table(headings, rows) {
  /** @type {(content: Node | string | number, index: number) => HTMLElement} */
  const cell = (content, index) => {
    const shown = typeof content === "number" ? `${content}` : content;
    return index ? make("td", {}, shown) : make("th", { scope: "row" }, shown);
  };
  const head = make("tr", {}, ...headings.map((heading) => make("th", { scope: "col" }, heading)));
  const body = rows.map((cells) => make("tr", {}, ...cells.map(cell)));
  return make("table", {}, make("thead", {}, head), make("tbody", {}, ...body));
}

/** @param {number} frames */
export const duration = (frames) => clock(secondsOf(frames));

/** @param {boolean[]} stars */
export function starRow(stars) {
  const ariaLabel = `${stars.filter(Boolean).length} of ${stars.length} stars`;
  const signs = stars.map((isEarned) =>
    make("span", { className: isEarned ? "earned" : "" }, isEarned ? "★" : "☆"),
  );
  for (const [index, { style }] of signs.entries()) style.setProperty("--order", `${index}`);
  return make("span", { className: "stars", role: "img", ariaLabel }, ...signs);
}

/** @param {string | number} date */
export function dayOf(date) {
  const day = new Date(date);
  return Number.isNaN(+day) ? "" : day.toLocaleDateString();
}
