import { readFileSync } from "node:fs";
import { expect, fenced, PHONE, test, Visitor } from "./wakka.js";
import { openWith, ROOM, textPane } from "./workshop.js";

const PACK = readFileSync("tests/support/three-rooms.txt", "utf8");
const FIRST = fenced("#######", "#.P##G#", "#######");
const SECOND = fenced("###########", "#......P#G#", "#.#########", "###########");

const floorOf = (page) =>
  page
    .locator("#stage .board")
    .evaluate((board) => [...board.getContext("2d").getImageData(0, 0, 1, 1).data]);

for (const [device, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test.describe(device, () => {
    test.use(options);
    test("two mazes outlast a restart, and their pack plays and rewinds on a friend's page", async ({
      wakka,
      page,
      browser,
      site,
    }) => {
      await wakka.visit("#workshop");
      for (const [title, text, theme] of [
        ["One", FIRST, "Garden"],
        ["Two", SECOND, "Ember"],
      ]) {
        await wakka.click("Empty room");
        await textPane(page).fill(text);
        await page.getByLabel("Title", { exact: true }).fill(title);
        await wakka.click(theme);
        await expect(page.locator("#keeping")).toHaveText(`Kept in My mazes as ${title}.`);
      }
      await page.goto("about:blank");
      await wakka.visit("#library");
      await expect(page.locator(".cards strong")).toHaveText(["Two", "One"]);
      await page.getByRole("listitem", { name: "One" }).getByRole("button", { name: "Edit" }).click();
      await page.getByLabel("Add a maze").selectOption({ label: "Two" });
      await page.getByLabel("Pack's title").fill("Both");
      await expect(page.locator(".strip li")).toHaveText(["1. One", "2. Two"]);
      const link = await wakka.link("Copy a link");

      const context = await browser.newContext({ ...options, serviceWorkers: "block" });
      const friend = new Visitor(await context.newPage(), site);
      await friend.visit("#workshop");
      await textPane(friend.page).fill(ROOM);
      await expect(friend.page.locator("#keeping")).toContainText("Kept in");
      await friend.page.goto(link);
      await expect(friend.page.locator("#caption")).toContainText("1 of 2: One");
      await friend.press("ArrowLeft");
      expect(await floorOf(friend.page)).toEqual([6, 18, 10, 255]);
      await friend.until(({ level, score }) => level === 2 && score > 10);
      await expect(friend.page.locator("#caption")).toContainText("2 of 2: Two");
      expect(await floorOf(friend.page)).toEqual([18, 6, 6, 255]);
      await friend.page.keyboard.down("r");
      await friend.until(({ level, age }) => level === 1 && age < 60);
      await friend.page.keyboard.up("r");
      expect([await floorOf(friend.page), (await friend.frame()).score]).toEqual([[6, 18, 10, 255], 10]);

      await friend.until(({ level, score }) => level === 2 && score > 10);
      await friend.press("p");
      await friend.reload();
      await friend.click("Resume");
      await friend.until(({ level, mode }) => level === 2 && mode === "live");
      await friend.press("ArrowLeft");
      await friend.until(({ score }) => score >= 70);
      await friend.press("ArrowDown");
      await friend.phase("won");
      await expect(friend.page.locator("#card-title")).toHaveText("You finished Both!");
      await friend.visit("#scores");
      await expect(friend.page.getByRole("dialog")).toContainText("Both");
      await friend.visit("#library");
      await expect(friend.page.locator(".cards strong")).toHaveText(["Both", /copy/]);
      await friend.page.getByRole("button", { name: "Edit" }).filter({ visible: true }).last().waitFor();
      await friend.page.locator(".cards li").last().getByRole("button", { name: "Edit" }).click();
      await expect(textPane(friend.page)).toHaveValue(ROOM);
      await context.close();
    });
  });
}

test("a pack loads by a drop, and an error in one names its maze and line", async ({ wakka, page }) => {
  await wakka.drop("three.txt", PACK);
  await expect(page.locator("#caption")).toHaveText("1 of 3: Porch The energizer is on your left.");
  await wakka.pick("map", PACK.replace("theme = castle", "theme = casle"));
  await expect(wakka.alerts).toContainText("Error, maze 2, line 29, column 9");
  await wakka.pick("map", PACK.replace("[wakka pack]", ""));
  await expect(wakka.alerts).toContainText("only the first is read");
});

test("a turn-based pack goes on from maze to maze, and undoes back over the change", async ({
  wakka,
  page,
}) => {
  await wakka.pick("map", `[wakka pack]\ntitle = Steps\ngame = turns\n${FIRST}${SECOND}`);
  await wakka.press("l");
  await expect(page.locator("#news")).toHaveText("Cleared! This is maze 2 of 2.");
  await wakka.press("z");
  await expect(page.locator("#caption")).toContainText("1 of 2");
  await wakka.press(..."llllllld");
  await expect(page.locator("#news")).toHaveText("You finished Steps, with 8 points in 8 moves!");
});

test("a host's own pack opens by its address, and no other site is asked", async ({
  newcomer,
  page,
  site,
}) => {
  site.changed.set("class/week%201.txt", PACK).set("maps/mine.txt", FIRST);
  await newcomer.visit("?map=class/week%201.txt");
  await newcomer.reload();
  await expect(page.locator("#caption")).toContainText("1 of 3");
  await newcomer.visit("?map=mine");
  expect(await page.evaluate(() => window.engine.map_text())).toBe(FIRST);
  for (const elsewhere of ["//localhost:1/x.txt", "http://localhost:1/x.txt", "data:,x.txt"]) {
    await newcomer.visit(`?map=${elsewhere}`);
    await expect(newcomer.alerts).toContainText("Only files on this page's own site are fetched");
  }
  await newcomer.visit("?map=gone.txt");
  await expect(newcomer.alerts).toContainText("This site has no map called “gone.txt”");
});

test("the strip reorders a pack, by hand and by difficulty, and plays from any maze", async ({
  wakka,
  page,
}) => {
  const crowded = fenced("#########", "#G.....G#", "#.##.##.#", "#G..P..G#", "#########");
  await openWith(wakka, `[wakka pack]\n${crowded}[wakka]\ntitle = Hard\n${FIRST}[wakka]\ntitle = Easy\n`);
  const names = page.locator(".strip li span:not(.thumbnail)");
  await wakka.click("Move later");
  await expect(names).toHaveText(["1. Easy", "2. Hard"]);
  await wakka.click("Move earlier", "Order by difficulty");
  await expect(page.getByText("The easiest is now first.")).toBeVisible({ timeout: 40_000 });
  await expect(names).toHaveText(["1. Easy", "2. Hard"]);
  await page.getByLabel("Add a maze").selectOption("An empty room");
  await wakka.click("1. Easy");
  await expect(page.locator("#problems")).toContainText("Maze 3 has errors.");
  await wakka.click("Undo", "Take out", "Undo", "Play from here");
  await expect(page.locator("#caption")).toContainText("2 of 2: Hard");
});

test("each theme has walls of its own style and is legible, and poor colours are warned of", async ({
  wakka,
  page,
}) => {
  await openWith(wakka, ROOM);
  const silhouettes = new Set();
  for (const theme of await page.locator(".themes button").all()) {
    await theme.click();
    await expect(theme).toHaveAttribute("aria-pressed", "true");
    await expect(page.locator("#problems")).toHaveText("No problems.");
  }
  for (const theme of await page.locator(".themes button").allTextContents()) {
    const colours = "wall_colour = #fff\nfill_colour = #444\nfloor_colour = #000\ndot_colour = #fff";
    await textPane(page).fill(`${ROOM}[wakka]\ntheme = ${theme}\n${colours}`);
    silhouettes.add(await page.locator("#canvas-area .board").evaluate((board) => board.toDataURL()));
  }
  expect(silhouettes.size).toBe(8);
  await page.getByLabel("Floor", { exact: true }).last().fill("#2233aa");
  await expect(page.locator("#problems")).toContainText("blue ghosts are hard to see on this floor");
  await page.getByLabel("Dots", { exact: true }).fill("#3344bb");
  await expect(page.locator("#problems")).toContainText("dots are hard to see");
  await wakka.click("Reset the colours");
  await expect(page.locator("#problems")).toHaveText("No problems.");
});

test("the workshop keeps its maze and mirror over a reload, and Back from a dialog returns to it", async ({
  wakka,
  page,
}) => {
  await wakka.click("Workshop");
  await wakka.pick("workshop", PACK);
  await page.locator(".strip li button").nth(1).click();
  await page.getByLabel("Mirror").selectOption("both");
  await expect(textPane(page)).toHaveValue(/title = Hall/);
  await wakka.reload();
  await expect(textPane(page)).toHaveValue(/title = Hall/);
  await expect(page.getByLabel("Mirror")).toHaveValue("both");
  await wakka.click("Close", "Workshop", "My mazes");
  await page.getByRole("dialog").waitFor();
  await page.goBack();
  await expect(textPane(page)).toBeVisible();
  await expect(page).toHaveURL(/#workshop/);
});
