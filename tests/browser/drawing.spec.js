// No action draws a maze, or styles the page, more often than it must.

import { expect, fenced, test } from "./wakka.js";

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

test("eaten dots and effects leave no trace on the floor", async ({ newcomer: wakka, page }) => {
  await wakka.visitWithMotion();
  await wakka.play(
    `${fenced("###########", "#..@....P.#", "###########", "#G#########")}[wakka]\ntheme = castle`,
  );
  await wakka.until(({ dots_left }) => dots_left === 1);
  await wakka.frames(5);
  await wakka.press("p");
  await wakka.frames(3);
  const differing = await page.evaluate(async () => {
    const { painter, engine } = document.documentElement.parts;
    const { board } = painter;
    const pixels = () => board.element.getContext("2d").getImageData(0, 0, ...board.view).data;
    const mended = pixels();
    board.show(board.maze, board.style);
    engine.wake();
    await new Promise(requestAnimationFrame);
    return pixels().filter((value, at) => Math.abs(value - mended[at]) > 8).length;
  });
  expect(differing).toBe(0);
});
