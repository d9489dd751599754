// What the views share: dialogs, tables, downloads and the clipboard.

import "../app.js";
import { button, make } from "../dom.js";
import { stage } from "../engine.js";
import { LINK_MARK } from "../files.js";
import { backToGame, isGameCovered } from "../input/focus.js";
import { toText } from "../store/storage.js";

/** Chat programs and mail start to cut links at about this many characters. */
const LONGEST_LINK = 8000;

export const closeDialog = () => document.querySelector("dialog")?.close();

/**
 * @param {string} title
 * @param {...(Node | string)} content
 */
export function openDialog(title, ...content) {
  closeDialog();
  const heading = make("h2", { id: "dialog-title" }, title);
  const dialog = make(
    "dialog",
    {},
    make("div", { className: "row heading" }, heading, button("Close", closeDialog)),
    ...content,
  );
  dialog.setAttribute("aria-labelledby", heading.id);
  dialog.addEventListener("close", () => {
    dialog.remove();
    if (!isGameCovered() && !document.documentElement.classList.contains("tabbing")) backToGame();
  });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** @param {...(Node | string)} children */
export const row = (...children) => make("div", { className: "row" }, ...children);

/** @param {string} text */
export const remark = (text) => make("p", { className: "soft" }, text);

/** Somewhere to say how an action went, which screen readers read out. */
export const statusLine = () => make("div", { role: "status", className: "status" });

/**
 * @param {string} label
 * @param {string} code
 */
export function keyButton(label, code) {
  const control = make("button", { type: "button" }, label);
  control.dataset.key = code;
  return control;
}

/**
 * @param {string} label
 * @param {string[][]} choices values with their names
 */
export const menu = (label, choices) =>
  make("select", { ariaLabel: label }, ...choices.map(([value, name]) => make("option", { value }, name)));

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

/** @param {string} title */
export const fileStem = (title) =>
  title
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.join("-")
    .slice(0, 40) ?? "maze";

/**
 * @param {string} name
 * @param {string | Uint8Array} content
 */
export function download(name, content) {
  const blob = new Blob([/** @type {BlobPart} */ (content)], { type: "application/octet-stream" });
  const href = URL.createObjectURL(blob);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Whether the text got to the clipboard.
 * @param {string} text
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/**
 * Copies a link and shows it in `status` or, where it would be too long, offers the file.
 * @param {Uint8Array} bytes
 * @param {string} fileName
 * @param {HTMLElement} status
 */
export async function shareLink(bytes, fileName, status) {
  const link = location.href.replace(/[?#].*/, "") + LINK_MARK + toText(bytes);
  if (link.length > LONGEST_LINK) {
    const save = button("Save the file", () => download(fileName, bytes), "primary");
    status.replaceChildren(
      `A link would take ${link.length} characters, which is too many. Send the file instead.`,
      save,
    );
    return;
  }
  const box = make("input", { type: "text", value: link, readOnly: true, ariaLabel: "The link" });
  box.onfocus = () => box.select();
  status.replaceChildren((await copy(link)) ? "The link is copied." : "Copy this link:", box);
}

/** The settings in force as a config file, leaving the choice of game to the map. */
export const configInForce = () =>
  stage.settings.map(({ name, value }) => `${name} = ${name === "game" ? "auto" : value}\n`).join("");

/** @param {number} frames */
export function duration(frames) {
  const seconds = Math.floor(frames * 0.0165);
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}
