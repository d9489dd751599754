// People press twice, and do not wait for what they have asked for.

import { expect, test } from "./wakka.js";

const screenOf = (page) => page.evaluate(() => document.documentElement.parts.store.state.screen);

/** Gives a function that lets the file through. */
async function holdBack(page, pattern) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}

/** The second press comes once `change` has, but is stamped as if it had come at once. */
async function pressTwice(page, button, change) {
  const box = await button.boundingBox();
  const cdp = await page.context().newCDPSession(page);
  const at = { x: box.x + box.width / 2, y: box.y + box.height / 2, timestamp: Date.now() / 1000 };
  for (const clickCount of [1, 2]) {
    for (const type of ["mousePressed", "mouseReleased"])
      await cdp.send("Input.dispatchMouseEvent", { type, button: "left", clickCount, ...at });
    await change();
  }
}

for (const name of ["Play", "Rush"]) {
  test(`${name} takes the place of a screen that is still opening`, async ({ newcomer, page }) => {
    const release = await holdBack(page, "**/views.js");
    await newcomer.visit();
    await newcomer.button("Puzzles").click();
    await newcomer.button(name).click();
    await expect.poll(() => screenOf(page)).toBeUndefined();
    release();
    await newcomer.until(({ mode, phase }) => mode === "live" && phase === "playing");
    await expect(page.getByRole("dialog")).toHaveCount(0);
  });
}

test("a game that is still loading does not start behind a screen", async ({ newcomer, page }) => {
  const release = await holdBack(page, "**/maps/arcade.txt");
  await newcomer.visit();
  await newcomer.button("Arcade 1980").click();
  await newcomer.click("Puzzles");
  await page.getByRole("dialog").waitFor();
  release();
  await page.waitForURL(/map=arcade/);
  await newcomer.frames(10);
  expect([await screenOf(page), (await newcomer.frame()).mode]).toEqual(["puzzles", "title"]);
});

test("Escape cancels a screen that is still opening", async ({ newcomer, page }) => {
  await holdBack(page, "**/views.js");
  await newcomer.visit();
  await newcomer.button("Daily").click();
  expect(await screenOf(page)).toBe("daily");
  await page.keyboard.press("Escape");
  expect(await screenOf(page)).toBeUndefined();
});

test("a double click neither paints in the workshop nor starts a game after it", async ({
  newcomer,
  page,
}) => {
  await newcomer.visit();
  await pressTwice(page, newcomer.button("Create"), () => page.getByText("No problems.").waitFor());
  await newcomer.frames(10);
  await expect(newcomer.button("Undo")).toBeDisabled();
  await pressTwice(page, newcomer.button("Close"), () => newcomer.frames(10));
  expect((await newcomer.frame()).mode).toBe("title");
});

test("a double click on a button that stays counts twice", async ({ newcomer, page }) => {
  await page.clock.setFixedTime("2026-10-15T12:00:00");
  await newcomer.visit();
  await newcomer.click("Daily");
  await pressTwice(page, newcomer.button("The month before"), () => newcomer.frames(2));
  await expect(page.getByRole("dialog")).toContainText("August 2026");
});

test("a game for two that is still loading does not start behind a screen", async ({ newcomer, page }) => {
  const release = await holdBack(page, "**/maps/castle.txt");
  await newcomer.visit();
  await newcomer.click("Two players", "Together");
  await newcomer.press("j", "w");
  await page.getByRole("dialog").getByLabel("Maze").selectOption("castle");
  await newcomer.click("Start", "Puzzles");
  await page.getByRole("dialog").waitFor();
  release();
  await page.waitForURL(/map=castle/);
  await newcomer.frames(10);
  expect([await screenOf(page), (await newcomer.frame()).mode]).toEqual(["puzzles", "title"]);
});

test("a key that is pressed before any script has arrived is not lost", async ({ newcomer, page, site }) => {
  const release = await holdBack(page, "**/*.{js,wasm}");
  await page.goto(site.url, { waitUntil: "commit" });
  await page.locator("#card").waitFor();
  await newcomer.press("ArrowRight");
  release();
  await newcomer.started();
  await newcomer.until(
    ({ mode, score, sprites }) => mode === "live" && score > 0 && sprites[0].dir === "right",
  );
  expect(site.asked.filter((path) => path.endsWith(".wasm"))).toEqual([expect.stringMatching(/wakka_bg/)]);
});
