// Keeps one whole release for offline play. The build fills in the two constants.

/** @type {string} */
const RELEASE = "";
/** @type {Record<string, string>} each file's SHA-256 */
const FILES = {};

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Several copies of the game may share one host.
const PREFIX = `wakka ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE;

/**
 * Fails unless the host has this release's copy, so a half-uploaded release is never kept.
 * @param {string} path
 */
async function fetchChecked(path) {
  const response = await fetch(path, { cache: "reload" });
  // The game runs without a bundled maze that a host has dropped, so that holds no release back.
  if (response.status === 404 && path.startsWith("./maps/")) return response;
  const body = await response.arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  const hex = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  if (hex !== FILES[path]) throw new Error(`${path} belongs to another release`);
  // A fresh response, because a browser refuses a redirected one for a page.
  return new Response(body, { headers: response.headers });
}

async function install() {
  // With no release it keeps nothing, but still waits for the page's word, or a slow page would miss it.
  if (!RELEASE) return;
  const paths = Object.keys(FILES);
  const responses = await Promise.all(paths.map(fetchChecked));
  const cache = await caches.open(CACHE);
  await Promise.all(paths.map((path, index) => cache.put(path, responses[index])));
}

async function activate() {
  const stale = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(stale.map((name) => caches.delete(name)));
  if (RELEASE) return worker.clients.claim();
  await worker.registration.unregister();
}

/** @param {Request} request */
async function respond(request) {
  const path = new URL(request.url).pathname.replace(/\/$/, "/index.html");
  return (await caches.match(path, { cacheName: CACHE })) ?? fetch(request);
}

/** Another open page still needs the old release's files, so a new one waits until it is alone. */
async function takeOverIfAlone() {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  const ours = pages.filter((page) => page.url.startsWith(worker.registration.scope));
  if (ours.length <= 1) await worker.skipWaiting();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone()));
if (RELEASE) {
  worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
}
