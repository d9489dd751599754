import { existsSync, readFileSync } from "node:fs";
import { expect, PHONE, SAFE, test } from "./wakka.js";

const FOREIGN = "../shared/data/foreign";
const DIGITS = "1 1 1 1 1 1 1 1\n1 9 2 2 2 2 3 1\n1 1 1 1 1 1 1 1\n";
const BARE = "1,1,1,1,1,1\n1,0,0,0,0,1\n1,0,1,1,0,1\n1,0,0,0,0,1\n1,1,1,1,1,1\n";

test("a grid of digits is imported with one click, and its dots are eaten", async ({ wakka, page }) => {
  await wakka.pick("config", "bonus_delay = 100");
  for (const _ of [1, 2]) {
    await wakka.pick("map", DIGITS, "level.dat");
    await expect(page.getByRole("row", { name: /^2 4/ }).getByRole("combobox")).toHaveValue("dot");
    await expect(page.locator("#import-summary")).toHaveText("8 × 3 tiles: 4 dots, 1 energizer, 0 ghosts.");
    await wakka.click("Play");
    await wakka.phase("ready");
    await wakka.press("ArrowRight");
    await wakka.scores(90);
  }
});

test("the preview follows the legend, and a maze that cannot be played says why", async ({ wakka, page }) => {
  await wakka.pick("map", DIGITS);
  const picture = () => page.locator("#import-preview canvas").evaluate((canvas) => canvas.toDataURL());
  const before = await picture();
  await page.getByLabel("What 3 stands for").selectOption("player");
  await expect(page.locator("#import-summary")).toContainText("The map has 2 players.");
  await expect(page.getByRole("dialog").getByRole("button", { name: "Play" })).toBeDisabled();
  expect(await picture()).not.toBe(before);
});

test("closing the view leaves the running game as it was", async ({ wakka }) => {
  await wakka.play(SAFE);
  const { stage } = await wakka.frame();
  await wakka.drop("level.csv", BARE);
  await wakka.click("Close");
  expect(await wakka.frame()).toMatchObject({ stage, phase: "playing", paused: true });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a maze with no player or dots is offered both, and can go to the workshop", async ({
    wakka,
    page,
  }) => {
    await wakka.pick("map", BARE);
    await expect(page.getByLabel("Place a player")).toBeChecked();
    await expect(page.locator("#import-summary")).toContainText("9 dots, 0 energizers, 0 ghosts");
    await page.getByLabel("Add ghosts").check();
    await page.getByLabel("Dot the corridors").uncheck();
    await expect(page.locator("#import-summary")).toContainText("The map has no dot.");
    await wakka.click("Edit in the workshop");
    await expect(page.getByLabel("The map as text")).toHaveValue(/\|# G {2}#\|\n\|# ## #\|\n\|# {2}P #\|/);
  });
});

test("a map that loads with a doubtful symbol offers the import view", async ({ wakka, page }) => {
  await wakka.pick("map", "#######\n#X.P.X#\n#.#.#.#\n#..G..#\n#######");
  await expect(wakka.alerts).toContainText("2 gates shut in no ghost");
  await wakka.click("Say what its symbols mean…");
  await expect(page.getByLabel("What X stands for")).toHaveValue("energizer");
});

test("a scores export that is dropped on the page is imported", async ({ wakka, friend }) => {
  const score = await wakka.lose();
  await wakka.click("Scores");
  const file = await wakka.download("Export all");
  await friend.visit();
  await friend.drop("anything.txt", file);
  await expect(friend.page.getByRole("dialog")).toContainText("Imported 1 of 1");
  await expect(friend.page.getByLabel("Table")).toContainText(`Best ${score}`);
});

/** Dots and energizers together, and ghosts, by each file's own legend. */
const COUNTS = {
  "capture.lay": [42, 2],
  "o-and-dash.txt": [245, 18],
  "pacai.board": [99, 2],
  "pacgo.txt": [214, 12],
  "pacman-python.txt": [168, 4],
  "pacman4console.dat": [243, 4],
  "so-long.ber": [212, 4],
  "spaced-cells.txt": [254, 0],
  "star-walls.pacmap": [235, 1],
};

test("every maze of another game reaches play in one click, with its own counts", async ({ wakka, page }) => {
  test.skip(!existsSync(FOREIGN), `${FOREIGN} is not there`);
  for (const [name, counts] of Object.entries(COUNTS)) {
    await wakka.pick("map", readFileSync(`${FOREIGN}/${name}`), name);
    await wakka.click("Play");
    await wakka.phase("ready");
    const { tiles, ghosts } = await page.evaluate(() => window.engine.stage());
    const food = Object.values(tiles).filter((tile) => ".@".includes(String.fromCharCode(tile)));
    expect([food.length, ghosts.length], name).toEqual(counts);
  }
});

for (const [file, said] of [
  ["tiled.tmj", /^9 × 5 tiles, from the layer “.+”/],
  ["layers.tmx", /tiles, from the layer “.+”/],
  ["cells-on-their-own-lines.json", /^17 × 5 tiles: /],
  ["row-and-column-numbers.csv", /^9 × 5 tiles: /],
]) {
  test(`${file} is dropped, imported and played`, async ({ wakka, page }) => {
    await wakka.drop(file, readFileSync(`tests/grids/${file}`));
    await expect(page.locator("#import-summary")).toHaveText(said);
    await wakka.click("Play");
    await wakka.until(({ mode }) => mode === "live");
  });
}
