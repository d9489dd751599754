import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { built } from "./site.js";
import { DOOMED, expect, QUICK, test, Visitor } from "./wakka.js";

const sha256 = (bytes) => createHash("sha256").update(bytes).digest("hex");

test.describe("with its service worker", () => {
  test.use({ serviceWorkers: "allow" });

  const installed = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

  /** A release whose script and wasm both differ from the built one's. */
  function release(site) {
    const script = `${built("js/main.js")}\nwindow.release = 2;`;
    const wasm = Buffer.concat([built("wakka_bg.wasm"), Buffer.from([0, 4, 3, ...Buffer.from("new")])]);
    const worker = `${built("sw.js")}`
      .replace(/RELEASE = "\w+"/, 'RELEASE = "second"')
      .replace(sha256(built("js/main.js")), sha256(script))
      .replace(sha256(built("wakka_bg.wasm")), sha256(wasm));
    site.changed = new Map([
      ["js/main.js", script],
      ["wakka_bg.wasm", wasm],
      ["sw.js", worker],
    ]);
  }

  const versions = (page) =>
    page.evaluate(async () => ({
      script: window.release ?? 1,
      wasm: (await (await fetch("wakka_bg.wasm")).text()).endsWith("new") ? 2 : 1,
    }));

  test("it is installable, and all of it works with no network after one visit", async ({
    wakka,
    page,
    site,
    context,
  }) => {
    await installed(page);
    const manifest = await (await context.newCDPSession(page)).send("Page.getAppManifest");
    expect(manifest.errors).toEqual([]);
    expect(manifest.manifest).toMatchObject({ startUrl: site.url, scope: site.url, display: "kStandalone" });
    site.isDown = true;
    await wakka.visit("?map=tiny");
    await wakka.press("Enter");
    await wakka.scores();
    await wakka.click("Workshop");
    await expect(page.locator("#problems")).toHaveText("No problems.");
  });

  test("a new release replaces the cached one whole, and never half of it", async ({ wakka, page, site }) => {
    await installed(page);
    release(site);
    const wasm = site.changed.get("wakka_bg.wasm");
    site.changed.delete("wakka_bg.wasm");
    await wakka.reload();
    await page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      while (installing && installing.state !== "redundant") await new Promise(requestAnimationFrame);
    });
    await wakka.reload();
    expect(await versions(page)).toEqual({ script: 1, wasm: 1 });

    site.changed.set("wakka_bg.wasm", wasm);
    await page.reload();
    await page.waitForFunction(() => window.release === 2);
    expect(await versions(page)).toEqual({ script: 2, wasm: 2 });
    expect(await page.evaluate(() => caches.keys())).toEqual([`wakka ${site.url} second`]);
  });

  test("a game in play keeps its release until it is asked", async ({ wakka, page, site }) => {
    await installed(page);
    await wakka.reload();
    await wakka.press("Enter");
    release(site);
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await wakka.button("Update").waitFor();
    expect(await versions(page)).toEqual({ script: 1, wasm: 1 });
    await wakka.click("Update");
    await page.waitForFunction(() => window.release === 2);
  });

  test("a maze that the host has dropped holds no release back", async ({ wakka, page, site }) => {
    await installed(page);
    release(site);
    site.changed.set("maps/tall.txt", null);
    await page.reload();
    await page.waitForFunction(() => window.release === 2);
    await wakka.started();
  });

  const retitle = (site) =>
    site.changed.set("index.html", `${built("index.html")}`.replace(">Wakka<", ">Our class<"));

  test("a host's edits to a maze and to the title reach returning visitors, offline too", async ({
    wakka,
    page,
    site,
  }) => {
    await installed(page);
    retitle(site).set("maps/tiny.txt", DOOMED);
    for (const isDown of [false, true]) {
      site.isDown = isDown;
      await page.goto("about:blank");
      await wakka.visit("?map=tiny");
      await expect(page).toHaveTitle("Our class");
      await expect(page.locator("#in-force")).toContainText("14 × 3");
    }
  });

  test("nor do they hold a new release back", async ({ wakka, page, site }) => {
    await installed(page);
    release(site);
    const edited = retitle(site).set("maps/tiny.txt", DOOMED).get("index.html");
    site.changed.set(
      "index.html",
      edited.replace(/name="release" content="\w+"/, 'name="release" content="second"'),
    );
    await page.reload();
    await page.waitForFunction(() => window.release === 2);
    await wakka.started();
    await expect(page).toHaveTitle("Our class");
  });

  test("a script that still differs after an hour is the host's own", async ({ wakka, page, site }) => {
    await installed(page);
    release(site);
    site.changed.set("js/main.js", `${site.changed.get("js/main.js")}// edited`);
    await wakka.reload();
    const firstSeen = (page) => page.evaluate(async () => Boolean(await caches.match("./first-seen")));
    await expect.poll(() => firstSeen(page)).toBe(true);
    expect(await versions(page)).toEqual({ script: 1, wasm: 1 });
    await page.evaluate(async (name) => {
      await (await caches.open(name)).put("./first-seen", new Response(`${Date.now() - 3_700_000}`));
    }, `wakka ${site.url} second`);
    await page.reload();
    await page.waitForFunction(() => window.release === 2);
  });

  test("an open sandbox holds no update back", async ({ wakka, page, site }) => {
    await installed(page);
    await wakka.reload();
    await wakka.click("Learn", "Write a bot", "Run");
    await expect(page.locator("#bot-standing")).toHaveText(/Score [1-9]/);
    release(site);
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await wakka.click("Update");
    await page.waitForFunction(() => window.release === 2);
  });

  test("a site whose sw.js is gone lets go of the cached release", async ({ wakka, page, site }) => {
    await installed(page);
    release(site);
    site.changed.set("sw.js", null);
    await page.reload();
    await page.waitForFunction(() => window.release === 2);
    await wakka.started();
    expect(await page.evaluate(() => caches.keys())).toEqual([]);
  });

  test("the worker that trunk serve leaves unsealed clears a cached release away, however late the page starts", async ({
    wakka,
    page,
    site,
  }) => {
    await installed(page);
    release(site);
    site.changed.set("sw.js", readFileSync("www/sw.js"));
    await page.addInitScript(() => {
      const workers = navigator.serviceWorker;
      const register = workers.register.bind(workers);
      workers.register = async (...how) => {
        const known = await workers.getRegistration();
        await known?.update();
        await new Promise((resolve) => setTimeout(resolve, 1500));
        return register(...how);
      };
    });
    await page.reload();
    await page.waitForFunction(() => window.release === 2);
    await wakka.started();
    expect(await page.evaluate(() => caches.keys())).toEqual([]);
  });
});

test("the game plays under a content security policy", async ({ wakka, page, faults }) => {
  await wakka.press("Enter");
  await wakka.scores();
  await page.evaluate(() =>
    document.body.append(Object.assign(document.createElement("script"), { text: "window.ran = 1" })),
  );
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  await expect.poll(() => faults.splice(0).join()).toMatch(/Content.Security/);
});

test("the default maze is drawn by the page alone, before any script has arrived", async ({ page, site }) => {
  await page.route("**/*.{js,wasm}", () => {});
  await page.goto(site.url, { waitUntil: "commit" });
  const hasPaint = (canvas) =>
    canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
  await expect.poll(() => page.locator("#first-picture").evaluate(hasPaint)).toBe(true);
});

test("the game plays under the policy that the manual gives to hosts", async ({
  newcomer,
  page,
  site,
  faults,
}) => {
  const [policy] = readFileSync("docs/makers/hosting.md", "utf8").match(/^default-src .*/m);
  const headers = { "content-type": "text/html", "content-security-policy": policy };
  await page.route(site.url, (route) => route.fulfill({ headers, body: built("index.html") }));
  await newcomer.visit();
  await newcomer.press("Enter");
  await newcomer.scores();
  expect(faults.splice(0)).toEqual([expect.stringContaining("inline script")]);
});

test("the single file plays from disk, workshop and all", async ({ page }, testInfo) => {
  const file = testInfo.outputPath("wakka.html");
  execFileSync("node", ["scripts/inline.js", file]);
  const wakka = new Visitor(page);
  await page.goto(`${pathToFileURL(file)}?map=tiny`);
  await wakka.phase("title");
  await wakka.press("Enter");
  await wakka.scores();
  await wakka.click("Workshop");
  await expect(page.locator("#problems")).toHaveText("No problems.");
  await wakka.click("Rate this map");
  await page.locator("#rating table").waitFor();
  await page.goto(`${pathToFileURL(file)}#bots`);
  await wakka.click("Run");
  await expect(page.locator("#bot-standing")).toHaveText(/Score [1-9]/);
});

test("a script that the host adds and the policy blocks does not stop the game", async ({
  newcomer: wakka,
  site,
  faults,
}) => {
  const added = '<script src="data:text/javascript,1"></script><script type="module" src="gone.js"></script>';
  site.changed.set("index.html", `${built("index.html")}`.replace("</body>", `${added}</body>`));
  await wakka.visit();
  await wakka.press("Enter");
  await wakka.scores();
  await expect(wakka.alerts).toBeEmpty();
  await wakka.reload();
  await expect(wakka.button("Resume")).toBeVisible();
  expect(faults.splice(0).join()).toMatch(/Content.Security/);
});

for (const [file, name] of [
  ["js/views.js", "Options"],
  ["views.css", "Options"],
  ["wakka-lab.js", "Workshop"],
  ["wakka-lab_bg.wasm", "Workshop"],
  ["js/worker.js", "New maze"],
  ["wakka-lab_bg.wasm", "Journey"],
]) {
  test(`${name} says that ${file} could not be fetched, and works the next time`, async ({
    wakka,
    page,
    site,
  }) => {
    site.changed.set(file, null);
    await wakka.click(name);
    await expect(wakka.alerts).toContainText("could not be fetched");
    site.changed.clear();
    await wakka.click(name);
    await expect(page.locator("#alerts")).toBeEmpty();
    await expect(
      page.locator("dialog, #problems").or(page.locator("#card-title", { hasText: "Maze" })),
    ).toBeAttached();
  });
}

test("an address that ends in two slashes loads mazes", async ({ newcomer: wakka, page, site, faults }) => {
  const { origin } = new URL(site.url);
  await page.route(`${origin}//**`, async (route) => {
    const path = new URL(route.request().url()).pathname.slice(2);
    await route.fulfill({ response: await route.fetch({ url: site.url + path }) });
  });
  await wakka.visit(`${origin}//`);
  await wakka.choose("map", "Pocket");
  await expect(page).toHaveURL(`${origin}//?map=tiny`);
  await page.unrouteAll({ behavior: "ignoreErrors" });
  expect(faults.splice(0).filter((fault) => !fault.startsWith(`${origin}//`))).toEqual([]);
});

test("the ordinary page, opened from disk, says what to do", async ({ page, faults }) => {
  await page.goto(`${pathToFileURL(resolve("dist/index.html"))}`);
  await expect(page.getByRole("alert")).toContainText("open wakka.html");
  faults.length = 0;
});

test("a failed wasm load and a panic say so plainly, and keep scores and draft", async ({
  wakka,
  page,
  site,
  faults,
}) => {
  const score = await wakka.lose();
  await wakka.click("Workshop");
  await page.getByLabel("The map as text").fill("my draft");
  await wakka.click("Close");
  site.changed.set("wakka_bg.wasm", null);
  await page.reload();
  await expect(wakka.alerts).toContainText("Wakka could not start.");
  site.changed.clear();
  await wakka.click("Reload");
  await wakka.started();
  await page.evaluate(async () => {
    // What the browser throws when Rust panics.
    window.engine.tick = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
    document.documentElement.parts.engine.wake();
  });
  await expect(wakka.alerts).toContainText("Wakka has stopped");
  await wakka.click("Reload");
  await wakka.started();
  await wakka.setUp(DOOMED, QUICK);
  await expect(page.locator("#best")).toHaveText(score);
  await wakka.click("Workshop");
  await expect(page.getByLabel("The map as text")).toHaveValue("my draft");
  expect(faults.splice(0).join()).toContain("unreachable");
});

test("a style that an extension adds does not keep the views from getting theirs", async ({
  newcomer,
  faults,
  page,
}) => {
  await page.addInitScript(() =>
    addEventListener("DOMContentLoaded", () => document.head.append(document.createElement("style"))),
  );
  await newcomer.visit();
  await newcomer.click("Options");
  await expect(page.getByRole("dialog")).toHaveCSS("display", "grid");
  // A real extension is exempt from the policy; this stand-in is not.
  expect(faults.splice(0)).toEqual([expect.stringContaining("Applying inline style")]);
});
