// Serves dist/ on loopback under a sub-path, as any static host would.

import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";

const BASE = "/games/wakka/";
const TYPES = {
  html: "text/html",
  js: "text/javascript",
  css: "text/css",
  wasm: "application/wasm",
  svg: "image/svg+xml",
  png: "image/png",
};

export const onPath = (...names) =>
  execSync(names.map((name) => `command -v ${name}`).join(" || "), { encoding: "utf8" }).trim();

export const LAUNCH = {
  executablePath:
    process.env.CHROMIUM ??
    onPath("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"),
  args: [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
    "--disable-gpu",
  ],
};

export const built = (path) => readFileSync(`dist/${path}`);

/** `changed` holds files to serve in place of the built ones; null is a missing file. */
export async function serve() {
  const site = { changed: new Map(), isDown: false, asked: [] };
  const server = createServer((request, response) => {
    if (site.isDown) return request.destroy();
    const { pathname } = new URL(request.url, "http://localhost");
    site.asked.push(pathname);
    const path = pathname.slice(BASE.length) || "index.html";
    try {
      const body = site.changed.has(path) ? site.changed.get(path) : built(path);
      if (body === null || !pathname.startsWith(BASE)) throw new Error("missing");
      response.writeHead(200, { "content-type": TYPES[path.split(".").pop()] ?? "text/plain" }).end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return Object.assign(site, {
    url: `http://127.0.0.1:${server.address().port}${BASE}`,
    close: () => server.close().closeAllConnections(),
  });
}

// For the browsers that Playwright does not drive.
export const RUN_THE_BOT = "document.querySelector('#bots .primary').click()";
export const BOT_STANDING = "document.getElementById('bot-standing')?.textContent ?? ''";
