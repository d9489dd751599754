// Small screens, pointers and odd gamepads.

import { readFileSync } from "node:fs";
import { expect, fenced, PHONE, SAFE, test } from "./wakka.js";

async function showPad(wakka) {
  await wakka.click("Options");
  await wakka.page.getByLabel("On-screen pad").check();
  await wakka.click("Close");
}

async function expectAllInReach(page, selector) {
  const controls = await page.locator(selector).filter({ visible: true }).all();
  expect(controls.length).toBeGreaterThan(0);
  for (const control of controls) {
    await expect(control).toBeInViewport({ ratio: 0.99 });
    const { width, height } = await control.boundingBox();
    expect(Math.round(Math.min(width, height)), await control.textContent()).toBeGreaterThanOrEqual(44);
  }
}

const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

for (const [width, height] of [
  [667, 290],
  [844, 360],
  [375, 553],
]) {
  test.describe(`at ${width} × ${height}`, () => {
    test.use({ ...PHONE, viewport: { width, height } });

    test("the offer of an unfinished game covers nothing that can be pressed at home", async ({
      wakka,
      page,
    }) => {
      await wakka.press("ArrowLeft");
      await wakka.until(({ score }) => score > 0);
      await wakka.reload();
      await expectAllInReach(page, "#toast button");
      const offer = await page.locator("#toast").boundingBox();
      for (const part of await page
        .locator("#logo, :is(#top, #panel, #card) button")
        .filter({ visible: true })
        .all()) {
        expect(overlap(offer, await part.boundingBox()), await part.textContent()).toBe(false);
      }
    });

    test("the search lab's boards and captions are whole, alone and side by side", async ({
      wakka,
      page,
    }) => {
      await wakka.click("Learn", "Search lab");
      for (const count of [1, 5]) {
        const figures = page.locator(".plots figure").filter({ visible: true });
        await expect(figures).toHaveCount(count);
        await expect(figures.last()).toContainText("cost");
        await page.locator("#search .room").scrollIntoViewIfNeeded();
        for (const figure of await figures.all()) {
          await expect(figure).toBeInViewport({ ratio: 0.98 });
          await expect(figure.locator("span")).toBeInViewport({ ratio: 0.98 });
        }
        await wakka.click("Side by side");
      }
    });

    test("the whole maze, the pad and the replay bar fit, and messages leave the score in sight", async ({
      wakka,
      page,
    }) => {
      await showPad(wakka);
      await wakka.click("Play");
      await expectAllInReach(page, ":is(#pad, #tools) button");
      await expect(page.locator("#bonuses")).toBeInViewport({ ratio: 0.99 });
      const board = await page.locator(".board").boundingBox();
      expect(board.width / board.height).toBeCloseTo(28.5 / 31.5, 1);
      expect(board.width / 28.5).toBeLessThan(15);
      await wakka.scores();
      await wakka.drop("game.wakka", readFileSync("tests/replays/rung-3.wakka"));
      await wakka.button("Later").waitFor();
      await expectAllInReach(page, ":is(#replay-bar, #toast) :is(button, select)");
      await wakka.frames(3);
      expect(await page.evaluate(() => document.documentElement.parts.painter.board.hasCamera)).toBe(false);
      const offer = await page.locator("#toast").boundingBox();
      expect(overlap(offer, await wakka.score.boundingBox())).toBe(false);
      expect(overlap(offer, await page.locator("#replay-bar").boundingBox())).toBe(false);
      await wakka.click("Later", "Replay & share", "Copy a maze link");
      await expect(page.getByLabel("The link")).toBeInViewport();
      await expect(page.getByLabel("The link")).toHaveCSS("font-size", "16px");
    });
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("rewind closes the menu, and does not go on behind it", async ({ wakka, page }) => {
    await wakka.play(SAFE);
    await wakka.click("Menu");
    await wakka.button("Rewind (hold)").tap();
    await expect(page.locator("#panel")).toBeHidden();
  });

  test("under Arcade rules the pad works after a swipe", async ({ wakka, page }) => {
    await showPad(wakka);
    await wakka.play(fenced("#########", "#...P...#", "#########", "#G#.#####"), "turning = held");
    await page.mouse.move(200, 300);
    await page.mouse.down();
    await page.mouse.move(100, 300);
    await page.mouse.up();
    await wakka.button("Right").hover();
    await page.mouse.down();
    await wakka.until(({ sprites }) => sprites[0].x > 7);
  });
});

test("on a desk, a message leaves the score in sight, however far down the maze begins", async ({
  wakka,
  page,
}) => {
  await wakka.visit("?map=puzzle-09-pillars");
  for (const height of [560, 640, 700, 800]) {
    await page.setViewportSize({ width: 1000, height });
    await wakka.frames(3);
    await page.evaluate(() => void document.documentElement.parts.notices.toast("A message."));
    const [toast, score] = await Promise.all(["#toast", "#hud"].map((id) => page.locator(id).boundingBox()));
    expect(overlap(toast, score), `at ${height}`).toBe(false);
  }
});

test("after a right-click, hovering does not steer", async ({ wakka, page }) => {
  await page.mouse.move(800, 100);
  await page.mouse.down({ button: "right" });
  await page.mouse.move(1000, 100, { steps: 4 });
  await wakka.frames(4);
  expect((await wakka.frame()).mode).toBe("title");
});

test("READY hides nobody on any bundled maze", async ({ wakka, page }) => {
  for (const name of ["tiny", "castle", "teleports", "torus", "default"]) {
    await wakka.visit(`?map=${name}`);
    await wakka.press("Enter");
    await wakka.until(({ phase, sprites }) => phase === "ready" && sprites.length > 1);
    await wakka.press("p");
    const [word, board] = [
      await page.locator("#ready").boundingBox(),
      await page.locator(".board").boundingBox(),
    ];
    const tile = board.width / ((await page.evaluate(() => window.engine.stage().width)) + 0.5);
    for (const { x, y } of (await wakka.frame()).sprites) {
      const square = {
        x: board.x + (x - 0.25) * tile,
        y: board.y + (y - 0.25) * tile,
        width: tile,
        height: tile,
      };
      expect(overlap(word, square), name).toBe(false);
    }
  }
});

for (const [cross, rest, pushed] of [
  ["a hat", [0, 0, -1, 0, 0, 0, 0, 0, 0, 3.28], { 9: -0.43 }],
  ["two more axes", [0, 0, -1, 0, 0, -1, 0, 0], { 6: 1 }],
]) {
  test(`a gamepad whose cross is ${cross} steers`, async ({ wakka, page }) => {
    await wakka.play(SAFE);
    await page.evaluate((axes) => {
      window.pad = { mapping: "", index: 0, axes, buttons: [] };
      navigator.getGamepads = () => [window.pad];
      dispatchEvent(new Event("gamepadconnected"));
    }, rest);
    await wakka.frames(5);
    await page.evaluate((pushed) => Object.assign(window.pad.axes, pushed), pushed);
    await wakka.until(({ sprites }) => sprites[0].dir === "right");
  });
}

test.describe("on a low phone", () => {
  test.use({ ...PHONE, viewport: { width: 667, height: 300 } });

  test("Play and Start are in reach, and a tip is whole", async ({ wakka, page }) => {
    await wakka.click("Daily");
    await page.getByRole("dialog").waitFor();
    await expectAllInReach(page, "dialog :is(.heading button, .primary)");
    await wakka.click("Close", "Two players", "+ Left half", "+ Right half");
    await expectAllInReach(page, "dialog :is(.heading button, .primary)");
    await wakka.click("Close");
    for (const way of [
      ["Puzzles", "4. Junction"],
      ["Journey", "Set out"],
    ]) {
      await wakka.click(...way);
      await wakka.until(({ mode }) => mode === "live");
      await expect(page.locator("#caption span")).toBeInViewport({ ratio: 1 });
      await wakka.click("Home");
    }
  });
});

test.describe("on an upright phone", () => {
  test.use(PHONE);

  test("a score with a long name keeps its buttons in reach", async ({ wakka, page }) => {
    await wakka.lose();
    await page.getByLabel("Your name").fill("Wilhelmina_Rex");
    await wakka.click("Scores");
    await expectAllInReach(page, "dialog td button");
  });
});
