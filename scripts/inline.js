// Packs the page's sources and the wasm in dist/ into the one HTML file that is named.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { build, transformSync } from "esbuild";

/** @param {string} path */
const read = (path) => readFileSync(path, "utf8");
/** @param {string} path */
const base64 = (path) => readFileSync(path).toString("base64");

const files = Object.fromEntries([
  ["wakka-lab_bg.wasm", base64("dist/wakka-lab_bg.wasm")],
  ...readdirSync("maps").map((name) => [name, base64(`maps/${name}`)]),
]);

// A page on disk may not fetch, so a function of that name hands out the files packed here.
const fetchPacked = `const packed = ${JSON.stringify(files)};
const fetch = async (url) => new Response(
  Uint8Array.from(atob(packed[String(url).split("/").pop()]), (char) => char.charCodeAt(0)),
  { headers: { "content-type": "application/wasm" } },
);`;

const bundle = await build({
  entryPoints: ["www/js/main.js"],
  bundle: true,
  minify: true,
  format: "esm",
  write: false,
  banner: { js: fetchPacked },
  plugins: [
    {
      // The lab's build holds the game too, so it stands in for both.
      name: "one engine",
      setup: (builder) =>
        builder.onResolve({ filter: /\/wakka(-lab)?\.js$/ }, () => ({ path: resolve("dist/wakka-lab.js") })),
    },
  ],
});

const scripts = [transformSync(read("www/js/fault.js"), { minify: true }).code, bundle.outputFiles[0].text];
const sheets = ["base", "play", "views"].map((name) => read(`www/css/${name}.css`));
const style = transformSync(sheets.join(""), { loader: "css", minify: true }).code;

/** @param {string} text */
const allow = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
const policy = `default-src 'none'; img-src data:; style-src ${allow(style)}; script-src ${scripts.map(allow).join(" ")} 'wasm-unsafe-eval'`;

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
