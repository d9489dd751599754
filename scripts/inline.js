// Packs the page's sources and the wasm in dist/ into the one HTML file that is named.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { build, transformSync } from "esbuild";

/** @param {string} path */
const read = (path) => readFileSync(path, "utf8");
/** @param {string} path */
const base64 = (path) => readFileSync(path).toString("base64");

const maps = readdirSync("maps").filter((name) => /^\w.*\.(txt|cfg)$/.test(name));
const files = Object.fromEntries([
  ["wakka-lab_bg.wasm", base64("dist/wakka-lab_bg.wasm")],
  ...maps.map((name) => [`maps/${name}`, base64(`maps/${name}`)]),
  ["bots/run.js", base64("bots/run.js")],
  ...readdirSync("www/bots").map((name) => [`bots/${name}`, base64(`www/bots/${name}`)]),
]);

// The sandbox's inner frame. Here it can be the page's own child, as this page's policy allows no request.
const relay = read("www/sandbox.html").match(/<script>(.*)<\/script>/s)?.[1] ?? "";

// The worker's first message is the wasm.
const worker = await build({
  stdin: {
    contents: `import { initSync, serve_jobs } from "./dist/wakka-lab.js";
      onmessage = ({ data }) => { initSync({ module: data }); serve_jobs(); };`,
    resolveDir: ".",
  },
  define: { "import.meta.url": '""' },
  bundle: true,
  minify: true,
  write: false,
});

/** @param {import("esbuild").PluginBuild} builder */
function packFiles(builder) {
  const packed = JSON.stringify({ files, relay, workerScript: worker.outputFiles[0].text });
  // The lab's build holds the game too, so it stands in for both.
  builder.onResolve({ filter: /\/wakka\.js$/ }, () => ({ path: resolve("dist/wakka-lab.js") }));
  builder.onResolve({ filter: /\/platform\.js$/ }, () => ({ path: resolve("scripts/packed-platform.js") }));
  builder.onResolve({ filter: /^packed$/ }, ({ path }) => ({ path, namespace: "packed" }));
  builder.onLoad({ filter: /./, namespace: "packed" }, () => ({ contents: packed, loader: "json" }));
}

const bundle = await build({
  entryPoints: ["www/js/main.js"],
  bundle: true,
  minify: true,
  format: "esm",
  write: false,
  plugins: [{ name: "packed files", setup: packFiles }],
});

const scripts = [transformSync(read("www/js/fault.js"), { minify: true }).code, bundle.outputFiles[0].text];
const sheets = await build({
  stdin: {
    contents: '@import "page.css"; @import "views.css";',
    loader: "css",
    resolveDir: "www/css",
  },
  nodePaths: ["www"],
  loader: { ".otf": "dataurl" },
  bundle: true,
  minify: true,
  write: false,
});
const style = sheets.outputFiles[0].text;

/** @param {string} text */
const allow = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
const policy = `default-src 'none'; img-src data:; font-src data:; worker-src blob:; style-src ${allow(style)}; style-src-attr 'unsafe-inline'; script-src ${[...scripts, relay].map(allow).join(" ")} 'wasm-unsafe-eval'`;

const head = `<meta http-equiv="Content-Security-Policy" content="${policy}">
<link rel="icon" href="data:image/svg+xml;base64,${base64("www/static/icon.svg")}">
<style>${style}</style></head>`;
const tail = `<script>${scripts[0]}</script><script type="module">${scripts[1]}</script></body>`;
const page = read("www/index.html")
  .replace(/\s*(<link[^>]*>|<script.*<\/script>)/g, "")
  .replace("<html", "<html data-single-file")
  .replace("</head>", () => head)
  .replace("</body>", () => tail);
writeFileSync(process.argv[2], page);
