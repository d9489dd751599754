// No action draws a maze, or styles the page, more often than it must.

import { expect, test } from "./wakka.js";

/** Each drawing of a whole maze has a canvas of its own, which is clipped first. Small ones are icons, or empty. */
async function mazesDrawnBy(wakka, action) {
  await wakka.page.evaluate(() => {
    window.clipped = new Set();
    window.clip ??= CanvasRenderingContext2D.prototype.clip;
    CanvasRenderingContext2D.prototype.clip = function (...path) {
      if (this.canvas.width > 300) window.clipped.add(this.canvas);
      window.clip.apply(this, path);
    };
  });
  await action();
  await wakka.frames(10);
  return wakka.page.evaluate(() => window.clipped.size);
}

test("a maze is drawn once, though the bar that comes with it takes some of its room", async ({
  wakka,
  page,
}) => {
  await wakka.click("Scores", "Close");
  const openReplay = async () => {
    await page.setInputFiles("#map-file", "tests/replays/rung-3.wakka");
    await page.locator("#timeline").waitFor();
  };
  expect(await mazesDrawnBy(wakka, openReplay)).toBe(1);
});

test("the workshop draws its maze once, and leaves the game's as it was", async ({ wakka, page }) => {
  await wakka.press("Enter", "p");
  const open = () => wakka.click("Workshop").then(() => page.getByText("No problems.").waitFor());
  expect(await mazesDrawnBy(wakka, open)).toBe(1);
  expect(await mazesDrawnBy(wakka, () => wakka.click("Close"))).toBe(0);
});

test("a maze that was hidden while the window shrank comes back fitted to it", async ({ wakka, page }) => {
  await wakka.click("Workshop");
  await page.getByText("No problems.").waitFor();
  await page.setViewportSize({ width: 900, height: 500 });
  await wakka.click("Close");
  await expect(page.locator("#stage > .board")).toBeInViewport({ ratio: 1 });
});

// One rule such as `:has(…) > *` is enough to make Chromium restyle the whole page after any change.
test("a move restyles a few elements, and not the whole page", async ({ wakka, page, browser }) => {
  await wakka.choose("puzzle", "13. Full House");
  await expect(page.locator("#spoken")).toContainText("You are at");
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  await wakka.press("u", "d");
  await wakka.frames(30);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const restyles = traceEvents.filter(({ name }) => name === "UpdateLayoutTree");
  expect(restyles).not.toEqual([]);
  expect(Math.max(...restyles.map(({ args }) => args.elementCount))).toBeLessThan(50);
});
