// Installs the service worker, and moves to a new release when no game would be interrupted.

import { button, isSingleFile } from "./dom.js";
import { frame } from "./engine.js";
import { toast } from "./notices.js";

let isUntouched = true;
for (const type of ["keydown", "pointerdown", "drop", "gamepadconnected"]) {
  addEventListener(type, () => {
    isUntouched = false;
  });
}

/** @param {ServiceWorker} release */
function offer(release) {
  release.addEventListener("statechange", () => release.state === "activated" && location.reload());
  const takeOver = () => release.postMessage("take over");
  if (isUntouched && frame.mode !== "live") return takeOver();
  const update = () => {
    toast("Updating. If nothing happens, close Wakka's other tabs.");
    takeOver();
  };
  toast(
    "A new version is ready.",
    button("Update", update),
    button("Later", () => toast("")),
  );
}

export async function goOffline() {
  if (!location.protocol.startsWith("http") || isSingleFile) return;
  try {
    const workers = navigator.serviceWorker;
    const registration = await workers.register("sw.js", { updateViaCache: "none" });
    // Without a controller this page came from the network, and so is the newest there is.
    if (!workers.controller) return;
    const follow = () => {
      const release = registration.installing;
      release?.addEventListener("statechange", () => release.state === "installed" && offer(release));
    };
    registration.addEventListener("updatefound", follow);
    follow();
    if (registration.waiting) offer(registration.waiting);
    await registration.update();
  } catch {
    // No network or no service workers: the game plays all the same.
  }
}
