// Where the page's files come from. The single file has scripts/packed-platform.js in its place.

import init from "../wakka.js";
import { make } from "./dom.js";

export const isServed = () => location.protocol.startsWith("http");

export const startEngine = () => init();

/** @param {string} path */
export const fetchFile = (path) => fetch(path);

export const startWorker = () => new Worker("js/worker.js", { type: "module" });

/**
 * Gives the window that starts bots' workers.
 * @param {HTMLElement} room
 * @returns {Promise<Window>}
 */
export const openSandbox = (room) =>
  new Promise((resolve, reject) => {
    const frame = make("iframe", { src: "sandbox.html", hidden: true });
    const missing = new Error(
      "the sandbox for bots did not load. The host must serve sandbox.html, and allow it in a frame.",
    );
    frame.onload = () => (frame.contentWindow?.length ? resolve(frame.contentWindow[0]) : reject(missing));
    room.append(frame);
  });

/**
 * A browser remembers that an import failed, so each later try has an address of its own.
 * @param {string} path
 * @param {number} failures
 */
const importAfresh = (path, failures) =>
  import(new URL(failures ? `${path}?try=${failures}` : path, document.baseURI).href);

/**
 * @param {number} failures how often it has been tried in vain
 * @returns {Promise<typeof import("./views.js")>}
 */
export async function fetchViews(failures) {
  const styles = new Promise((onload, onerror) => {
    document.head.append(make("link", { rel: "stylesheet", href: "views.css", onload, onerror }));
  });
  return (await Promise.all([importAfresh("js/views.js", failures), styles]))[0];
}

/**
 * @param {number} failures
 * @returns {Promise<typeof import("../wakka-lab.js")>}
 */
export async function fetchLab(failures) {
  const lab = await importAfresh("wakka-lab.js", failures);
  await lab.default();
  return lab;
}

/**
 * A build without npm has no editor in this module.
 * @param {number} failures
 * @returns {Promise<Partial<typeof import("../editor/codemirror.js")>>}
 */
export const fetchCodeEditor = (failures) => importAfresh("js/code-editor.js", failures);
