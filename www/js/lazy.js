// Loading what the first screen does not need.

import { isSingleFile, make } from "./dom.js";
import { wake } from "./engine.js";
import { attempt } from "./notices.js";

/** @type {Promise<unknown> | undefined} */
let styles;

function loadStyles() {
  if (isSingleFile) return Promise.resolve();
  return new Promise((onload, onerror) => {
    document.head.append(make("link", { rel: "stylesheet", href: "views.css", onload, onerror }));
  });
}

/**
 * A module with a view, once the styles of the views are there. Nothing if it cannot be had.
 * @template Module
 * @param {() => Promise<Module>} importIt
 */
export async function view(importIt) {
  /** @type {Module | undefined} */
  let module;
  await attempt("A part of the page could not be fetched. Check the connection and reload.", async () => {
    styles ??= loadStyles();
    [module] = await Promise.all([importIt(), styles]);
  });
  return module;
}

/**
 * A function that starts to load a module, and gives it once it is there.
 * @template Module
 * @param {() => Promise<Module>} importIt
 */
export function whenNeeded(importIt) {
  /** @type {Module | undefined} */
  let module;
  let isAsked = false;
  const fetchIt = async () => {
    isAsked = true;
    module = await view(importIt);
    wake();
  };
  return () => {
    if (!isAsked) fetchIt();
    return module;
  };
}
