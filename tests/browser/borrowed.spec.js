// What a way to play or a link brings along lasts until home, and never becomes the person's own.

import { readFileSync } from "node:fs";
import { DOOMED, expect, test } from "./wakka.js";
import { ROOM, textPane } from "./workshop.js";

const PACK = readFileSync("tests/support/three-rooms.txt", "utf8");
const live = (wakka) => wakka.until(({ mode }) => mode === "live");

/** At home, and again in a new tab. */
async function expectAtHome(wakka, chosen) {
  await expect.poll(() => wakka.choices()).toEqual(chosen);
  expect(await (await wakka.comeBack()).choices()).toEqual(chosen);
}

async function withOwn(wakka) {
  await wakka.setUp(DOOMED, "lives = 7");
  return wakka.choices();
}

for (const way of [["Journey", "Set out"], ["Daily", "Play"], ["Rush"], ["Arcade 1980"]]) {
  test(`a difficulty chosen in the pause of ${way[0]} lasts until home`, async ({ wakka, page }) => {
    const own = await withOwn(wakka);
    await wakka.click(...way);
    await live(wakka);
    await wakka.click("5, pack");
    await expect(page.locator("#difficulty-name")).toHaveText("Pack");
    await wakka.reload();
    await page.getByRole("button", { name: /^Back to my/ }).click();
    await expectAtHome(wakka, own);
  });
}

for (const lender of ["a link", "Rush"]) {
  test(`a play-test under the rules of ${lender} keeps the maze and not those`, async ({
    wakka,
    page,
    friend,
  }) => {
    await withOwn(wakka);
    if (lender === "Rush") {
      await wakka.click("Rush");
      await live(wakka);
    } else {
      await friend.visit("?config=kids#share");
      await page.goto(await friend.link("Copy a maze link"));
      await expect(page.locator("#config-name")).toHaveText("as recorded");
    }
    await wakka.click("Workshop");
    await textPane(page).fill(ROOM);
    await wakka.click("Play-test (E)");
    await live(wakka);
    const later = await wakka.comeBack();
    await expect(later.page.locator("#in-force")).toContainText(/9 × 6.*classic.*7, 100%/);
  });
}

test("rules that are picked for a friend's maze are kept, and the maze is not", async ({
  wakka,
  page,
  friend,
}) => {
  await withOwn(wakka);
  await friend.visit("?map=tiny#share");
  await page.goto(await friend.link("Copy a maze link"));
  await expect(page.locator("#map-name")).toHaveText("Pocket");
  await wakka.choose("config", "Kids");
  await expect(page.locator("#map-name")).toHaveText("Pocket");
  await wakka.click("Back to my maze");
  await expect(page.locator("#panel .field strong")).toHaveText(["map.txt", "Kids"]);
});

test("Play from here starts there once", async ({ wakka, page }) => {
  await wakka.click("Workshop");
  await wakka.pick("workshop", PACK);
  await wakka.click("2. Hall", "Play from here");
  await expect(page.locator("#caption")).toContainText("2 of 3");
  await wakka.click("Home");
  await expect(page.locator("#caption")).toContainText("1 of 3");
  await wakka.click("Workshop", "Play from here");
  await expect((await wakka.comeBack()).page.locator("#caption")).toContainText("1 of 3");
});

test("after Together there is a way back to one player, and the next visit has one", async ({ wakka }) => {
  const own = await withOwn(wakka);
  const together = () => wakka.until(({ seats, mode }) => seats && mode === "live");
  await wakka.click("Two players", "+ WASD", "+ IJKL", "Start");
  await together();
  await wakka.reload();
  await wakka.click("Back to one player");
  await wakka.until(({ seats }) => !seats);
  await wakka.click("Two players", "Start");
  await together();
  const later = await wakka.comeBack();
  expect([await later.choices(), (await later.frame()).seats]).toEqual([own, undefined]);
});

test("the form saves neither the speed from Options nor the number of players", async ({ wakka, page }) => {
  await wakka.click("Options");
  await page.getByLabel("Game speed").selectOption("50%");
  await wakka.click("Close", "Two players", "+ WASD", "+ IJKL", "Start");
  await live(wakka);
  await wakka.click("Edit the settings");
  expect(`${await wakka.download("Save as a file")}`).toMatch(/game_speed = 100.*players = 1/s);
  await wakka.click("Play with these");
  await expect(page.locator("#in-force")).toContainText("3, 50%");
  await wakka.click("Options");
  await page.getByLabel("Game speed").selectOption("As the rules say");
  await expect(page.locator("#in-force")).toContainText("3, 100%");
});

test("the lobby changes no rules that nobody has picked, by default or by a player's keys", async ({
  wakka,
  page,
}) => {
  await wakka.choose("config", "Kids");
  await wakka.click("4, pincer");
  const own = await wakka.choices();
  await wakka.click("Rush");
  await wakka.until(({ rush }) => rush);
  await wakka.reload();
  for (let visit = 0; visit < 2; visit++) {
    await wakka.click("Two players");
    await expect(page.getByLabel("Rules", { exact: true })).toHaveValue("kids");
    await wakka.press("ArrowLeft", "a", "a");
    await wakka.click("Start");
    await wakka.until(({ seats, mode }) => seats?.length === 2 && mode === "live");
    await expect(page.locator("#in-force")).toContainText(/kids.*pincer/);
    await wakka.click("Home");
    await expect.poll(() => wakka.choices()).toEqual(own);
  }
});
