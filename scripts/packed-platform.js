// What www/js/platform.js is to the single file, which may fetch nothing. inline.js supplies "packed".

import { files, relay, workerScript } from "packed";
import * as lab from "../dist/wakka-lab.js";
import * as editor from "../www/editor/codemirror.js";
import * as views from "../www/js/views.js";

/** @param {string} path */
const bytesOf = (path) => Uint8Array.from(atob(files[path]), (char) => char.charCodeAt(0));

/** @type {Uint8Array} */
let wasm;

export const isServed = () => false;

export function startEngine() {
  wasm = bytesOf("wakka-lab_bg.wasm");
  return lab.default({ module_or_path: wasm });
}

/** @param {string} path */
export const fetchFile = async (path) => new Response(bytesOf(path));

/** A page on disk may not start a module as a worker, so this is a classic script. */
export function startWorker() {
  const worker = new Worker(URL.createObjectURL(new Blob([workerScript], { type: "text/javascript" })));
  worker.postMessage(wasm);
  return worker;
}

export const fetchViews = async () => views;

export const fetchCodeEditor = async () => editor;

export const fetchLab = async () => lab;

/** @param {HTMLElement} room */
export const openSandbox = (room) =>
  new Promise((resolve) => {
    const frame = Object.assign(document.createElement("iframe"), { hidden: true, sandbox: "allow-scripts" });
    frame.srcdoc = ["<script>", relay, "</", "script>"].join("");
    frame.onload = () => resolve(frame.contentWindow);
    room.append(frame);
  });
