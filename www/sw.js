// Keeps one whole release for offline play. The build fills in the two constants.

/** @type {string} */
const RELEASE = "";
/** @type {Record<string, string>} each file's SHA-256 */
const FILES = {};

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Several copies of the game may share one host.
const PREFIX = `wakka ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE;

/** A host may edit these, so they are asked for first, and the kept copies are for offline play. */
const HOSTS_OWN = /^\.\/(maps\/|static\/|bots\/|index\.html$|[^/]+\.css$)/;
/** These must suit the scripts, so the build writes the release's name into them. */
const STAMPED = /\.(html|css)$/;
/** An upload is over by then. A file that still differs is as the host wants it. */
const UPLOAD_MS = 3_600_000;
/** So long a host's own file is waited for. */
const PATIENCE_MS = 2000;
const FIRST_SEEN = "./first-seen";

/** @type {(path: string, body: ArrayBuffer) => Promise<boolean>} */
async function isOfThisRelease(path, body) {
  const isStamped = STAMPED.test(path);
  if (HOSTS_OWN.test(path) && (!isStamped || new TextDecoder().decode(body).includes(RELEASE))) return true;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") === FILES[path];
}

/**
 * @param {string} path
 * @param {RequestInit} how
 */
async function fetchChecked(path, how) {
  const fetched = await fetch(path, how);
  const { status, ok, headers } = fetched;
  const body = await fetched.arrayBuffer();
  // The game runs without a bundled maze that a host has dropped.
  const isSound = ok ? await isOfThisRelease(path, body) : status === 404 && path.startsWith("./maps/");
  // A fresh response, because a browser refuses a redirected one for a page.
  return { response: new Response(body, { status, headers }), isSound };
}

/** @param {Cache} cache tells whether this release was first tried long ago */
async function isUploadOver(cache) {
  const firstSeen = await cache.match(FIRST_SEEN);
  if (!firstSeen) await cache.put(FIRST_SEEN, new Response(`${Date.now()}`));
  return Date.now() - Number(await firstSeen?.text()) > UPLOAD_MS;
}

/** Fails while a release may be half uploaded, so that the old one stays whole. */
async function install() {
  // With no release it keeps nothing, but still waits for the page's word, or a slow page would miss it.
  if (!RELEASE) return;
  const paths = Object.keys(FILES);
  const files = await Promise.all(paths.map((path) => fetchChecked(path, { cache: "reload" })));
  const cache = await caches.open(CACHE);
  const odd = paths.find((_, index) => !files[index].isSound);
  if (odd && !(await isUploadOver(cache))) throw new Error(`${odd} belongs to another release`);
  const answered = paths.filter((_, index) => files[index].isSound || files[index].response.ok);
  await Promise.all(answered.map((path) => cache.put(path, files[paths.indexOf(path)].response)));
}

async function activate() {
  const stale = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(stale.map((name) => caches.delete(name)));
  if (RELEASE) return worker.clients.claim();
  await worker.registration.unregister();
}

/** @param {Request} request */
async function respond(request) {
  const address = new URL(request.url);
  const inScope = (address.origin + address.pathname).replace(worker.registration.scope, "./");
  const path = inScope.replace(/\/$/, "/index.html");
  if (!(path in FILES)) return fetch(request);
  const cache = await caches.open(CACHE);
  if (HOSTS_OWN.test(path)) {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const now = await fetchChecked(path, { cache: "no-cache", signal }).catch(() => undefined);
    if (now?.isSound) {
      // A full cache is no reason to withhold it.
      await cache.put(path, now.response.clone()).catch(() => {});
      return now.response;
    }
  }
  return (await cache.match(path)) ?? fetch(request);
}

/** Another open page still needs the old release's files, so a new one waits until it is alone. */
async function takeOverIfAlone() {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  // A bot's sandbox is a part of its page.
  const ours = pages.filter(
    ({ url }) => url.startsWith(worker.registration.scope) && !/\/sandbox(\.html)?$/.test(url),
  );
  if (ours.length <= 1) await worker.skipWaiting();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone()));
if (RELEASE) {
  worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
}
