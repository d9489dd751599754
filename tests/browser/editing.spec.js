// What goes into the workshop comes out again, and nothing outlives what it was made from.

import { execFileSync } from "node:child_process";
import { expect, fenced, PHONE, test } from "./wakka.js";
import { openWith, ROOM, stroke, textPane } from "./workshop.js";

const PUZZLE = fenced("#########", "#P..    #", "# ##### #", "#     G #", "#########");
const boardWidth = async (page) => (await page.locator("#canvas-area .board").boundingBox()).width;

test("opens an unfinished file, and does not blame a tile for its missing player", async ({
  wakka,
  page,
}) => {
  const unfinished = fenced("########", "#.#...G#", "########");
  await wakka.click("Workshop");
  await wakka.pick("workshop", unfinished);
  await expect(textPane(page)).toHaveValue(unfinished);
  await expect(page.locator("#problems .error")).toHaveText(/^Error: the map has no player/);
  await expect(page.locator("#problems .warning")).toContainText("1 dot cannot be reached");
  await wakka.click("Close");
  await wakka.pick("map", unfinished.replace("G", "g"));
  await wakka.click("Mend it in the workshop");
  await expect(textPane(page)).toHaveValue(/\.g#/);
});

test("an HW6 board comes out as it went in, and keeps its letters when it is painted", async ({
  wakka,
  page,
}) => {
  await wakka.click("Workshop");
  for (const board of ["1 4\nP.Sg\n", "3 6\nP.S  h\n ####.\n......\n"]) {
    await wakka.pick("workshop", board);
    expect(`${await wakka.download("HW6")}`).toBe(board);
  }
  await stroke(page, 6, [3, 0]);
  expect(`${await wakka.download("HW6")}`).toBe("3 6\nP.S# h\n ####.\n......\n");
});

test("pasted .lay text becomes a puzzle, and downloads as a fenced map", async ({ wakka, page }) => {
  await openWith(wakka, "%%%%%%%%%\n%P..    %\n% %%%%% %\n%     G %\n%%%%%%%%%\n");
  expect(`${await wakka.download("Fenced")}`).toBe(PUZZLE);
  await wakka.click("Solve turn by turn", "Make it a puzzle with this par");
  await expect(textPane(page)).toHaveValue(`${PUZZLE}[wakka]\ngame = turns\npar = 2\n`);
});

test("a par names its search, and goes with a typed change", async ({ wakka, page }) => {
  await wakka.pick("config", "search = dijkstra");
  await openWith(wakka, PUZZLE);
  await wakka.click("Solve turn by turn", "Make it a puzzle with this par");
  await expect(textPane(page)).toHaveValue(/par = 2\nsearch = dijkstra/);
  await textPane(page).fill((await textPane(page).inputValue()).replace("P.. ", "P..."));
  await expect(textPane(page)).not.toHaveValue(/par =/);
  await expect(page.locator("#problems")).toContainText("par was dropped");
});

test("a rating and a link go with new settings, and a link keeps the choice of turns", async ({
  wakka,
  page,
  friend,
}) => {
  await wakka.choose("map", "Pocket");
  await wakka.click("Turn by turn");
  await openWith(wakka, PUZZLE);
  await wakka.click("Rate this map");
  await expect(page.locator("#hardness")).toBeVisible({ timeout: 30_000 });
  await friend.visit(await wakka.link("Copy a link"));
  expect(await friend.page.evaluate(() => window.engine.stage().turns)).toBe(true);
  await wakka.click("Settings…");
  await page.getByLabel("Ghost speed").fill("150");
  await wakka.click("Play with these");
  await expect(textPane(page)).toHaveValue(PUZZLE);
  await expect(page.locator("#hardness, #rating table, [aria-label='The link']")).toHaveCount(0);
});

test("the workshop's settings show the draft's own rules, and leave them in force", async ({
  wakka,
  page,
  friend,
}) => {
  await openWith(wakka, `${PUZZLE}[wakka]\nghost_speed = 60\n`);
  await wakka.click("Settings…");
  await expect(page.getByLabel("Ghost speed")).toHaveValue("60");
  await wakka.reload();
  await expect(page.getByLabel("Ghost speed")).toHaveValue("60");
  await page.getByLabel("Lives", { exact: true }).fill("7");
  await wakka.click("Play with these");
  await friend.visit(await wakka.link("Copy a link"));
  const settings = await friend.page.evaluate(() => window.engine.stage().settings);
  const inForce = Object.fromEntries(settings.map(({ name, value }) => [name, value]));
  expect(inForce).toMatchObject({ ghost_speed: "60", lives: "7" });

  await textPane(page).fill(PUZZLE.replace("P", " "));
  await wakka.click("Settings…");
  await expect(page.getByLabel("Lives", { exact: true })).toHaveValue("7");
});

test("a trackpad's pinch zooms in proportion", async ({ wakka, page }) => {
  await openWith(
    wakka,
    execFileSync("target/debug/wakka", ["generate", "--seed", "1"], { encoding: "utf8" }),
  );
  const before = await boardWidth(page);
  for (let step = 0; step < 16; step++) {
    await page
      .locator("#canvas-area")
      .dispatchEvent("wheel", { ctrlKey: true, deltaY: 1, clientX: 400, clientY: 400 });
  }
  expect((await boardWidth(page)) / before).toBeCloseTo(0.85, 1);
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 664 } });

  test("the maze has most of the screen, a refusal is seen, and a pinch neither paints nor replaces Redo", async ({
    newcomer: wakka,
    page,
    context,
  }) => {
    await wakka.visit("#workshop");
    await textPane(page).fill(ROOM.replace("P", "."));
    await page.locator("#canvas-area").scrollIntoViewIfNeeded();
    const area = await page.locator("#canvas-area").boundingBox();
    expect(area.height).toBeGreaterThan(0.65 * 664);
    await wakka.click("Play-test");
    await expect(page.getByText("It cannot be played yet.")).toBeInViewport();
    await stroke(page, 9, [2, 4]);
    await wakka.click("Undo");

    const [devtools, before] = [await context.newCDPSession(page), await boardWidth(page)];
    const touch = (type, ...xs) =>
      devtools.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: xs.map((x, id) => ({ x, y: area.y + area.height / 2, id })),
      });
    await touch("touchStart", 100);
    await touch("touchStart", 100, 300);
    await touch("touchMove", 125, 275);
    await touch("touchEnd", 125);
    await touch("touchMove", 200);
    await touch("touchEnd");
    expect((await boardWidth(page)) / before).toBeCloseTo(0.75, 1);
    await expect(textPane(page)).toHaveValue(ROOM.replace("P", "."));
    await expect(wakka.button("Redo")).toBeEnabled();
  });
});
