// The workshop keeps what is made, and keeps it true.

import { readFileSync } from "node:fs";
import { DOOMED, expect, fenced, QUICK, SAFE, test } from "./wakka.js";
import { openWith, ROOM, stroke, textPane } from "./workshop.js";

const PACK = readFileSync("tests/support/three-rooms.txt", "utf8");
const GRID = "1,1,1,1,1,1\n1,9,2,2,5,1\n1,2,1,1,2,1\n1,2,2,2,2,1\n1,1,1,1,1,1\n";
const mazes = (page) => page.locator(".strip li");
const names = (page) => page.locator(".cards strong");

test("a maze keeps its scores under a new title", async ({ wakka, page }) => {
  await wakka.setUp(`${DOOMED}[wakka]\ntitle = Before\n`, QUICK);
  await wakka.press("ArrowLeft");
  await wakka.phase("game_over");
  const score = await wakka.score.textContent();
  await wakka.click("Home", "Workshop");
  await page.getByLabel("Title", { exact: true }).fill("After");
  await wakka.click("Close");
  await expect(page.locator("#card-title")).toHaveText("After");
  await expect(page.locator("#best")).toHaveText(score);
});

test("the words above a maze that joins a pack stay with that maze", async ({ wakka, page }) => {
  await openWith(wakka, PACK);
  await expect(mazes(page)).toHaveCount(3);
  await page.getByLabel("Add a maze").selectOption({ label: "Castle" });
  await expect(mazes(page)).toHaveCount(4);
  await textPane(page).fill(`lives = 9\n${await textPane(page).inputValue()}`);
  await wakka.reload();
  await expect(textPane(page)).toHaveValue(/^\/\/ lives = 9\n\/\/ Towers/);
  await wakka.click("1. Porch");
  await expect(textPane(page)).not.toHaveValue(/Towers|lives/);
  await expect(page.locator("#problems")).toHaveText("No problems.");
});

test("a file of several maps adds the first, and the others on request", async ({ wakka, page }) => {
  await openWith(wakka, PACK);
  await expect(mazes(page)).toHaveCount(3);
  const several = [ROOM, SAFE, DOOMED].join("\n");
  await wakka.pick("pack", several);
  await wakka.reload();
  await expect(mazes(page)).toHaveCount(4);
  await wakka.pick("pack", several);
  await wakka.click("Add the other 2");
  await expect(mazes(page)).toHaveCount(7);
  await textPane(page).fill(several);
  await expect(mazes(page)).toHaveCount(9);
  await wakka.reload();
  await expect(mazes(page)).toHaveCount(9);
});

test("a par does not survive a cut and a paste, and a refused par time is not kept", async ({
  wakka,
  page,
}) => {
  const puzzle = `${ROOM}[wakka]\npar = 30\n`;
  await openWith(wakka, puzzle);
  await textPane(page).fill("");
  await textPane(page).fill(puzzle.replace("#P.", "#P "));
  await expect(textPane(page)).not.toHaveValue(/par/);
  await page.getByLabel("Par time").fill("4000");
  await expect(page.locator("#workshop-message")).toContainText("not a time of up to an hour");
  expect(`${await wakka.download("Fenced")}`).not.toContain("par_time");
});

test("Undo and Redo go through strokes, the pack's settings and its order, in turn", async ({
  wakka,
  page,
}) => {
  await openWith(wakka, `[wakka pack]\nlives = 2\n${ROOM}${SAFE}`);
  await expect(mazes(page)).toHaveCount(2);
  const file = async () => `${await wakka.download("Fenced")}`;
  const versions = [await file()];
  for (const change of [
    () => stroke(page, 9, [2, 2]),
    () => page.getByLabel("The top of the pack as text").fill("[wakka pack]\nlives = 9\n"),
    () => page.getByLabel("Pack's author").pressSequentially("Me"),
    () => wakka.click("Move later"),
    () => stroke(page, 9, [3, 2]),
  ]) {
    await page.locator("#canvas-area").scrollIntoViewIfNeeded();
    await change();
    versions.push(await file());
  }
  expect(new Set(versions).size).toBe(6);
  await mazes(page).first().click();
  for (const [name, expected] of [
    ["Undo", versions.toReversed().slice(1)],
    ["Redo", versions.slice(1)],
  ]) {
    for (const version of expected) {
      await wakka.click(name);
      expect((await file()).replaceAll("\n\n", "\n")).toBe(version.replaceAll("\n\n", "\n"));
    }
    await expect(wakka.button(name)).toBeDisabled();
  }
});

for (const [screen, picker] of [
  ["workshop", "workshop"],
  ["library", "mazes"],
]) {
  test(`opened in the ${screen}, a grid is imported, and a picture or a config is refused`, async ({
    newcomer: wakka,
    page,
  }) => {
    await wakka.visit(`#${screen}`);
    await wakka.pick(picker, "lives = 7", "rules.cfg");
    await expect(page.getByText("This is a config file, not a map")).toBeVisible();
    await wakka.pick(picker, readFileSync("www/static/icon-192.png"), "icon.png");
    await expect(page.getByText(/icon\.png was not/)).toBeVisible();
    await wakka.pick(picker, GRID, "grid.csv");
    await expect(page.locator("#import-summary")).toContainText("6 × 5 tiles");
    await wakka.click("Edit in the workshop", "My mazes");
    await expect(names(page)).toHaveText(["grid.csv"]);
    const [file] = await Promise.all([page.waitForEvent("download"), wakka.click("Download")]);
    expect(file.suggestedFilename()).toBe("grid.txt");
  });
}

test("a grid that is in My mazes as it came is imported when it is edited", async ({ wakka, page }) => {
  await wakka.click("My mazes");
  const kept = { format: "wakka-mazes", version: 1, mazes: [{ name: "grid.csv", text: GRID }] };
  await wakka.pick("mazes", JSON.stringify(kept));
  await wakka.click("Edit");
  await expect(page.locator("#import-summary")).toContainText("6 × 5 tiles");
});

test("a download is called .lay only while it is one", async ({ wakka, page }) => {
  const downloadName = async () =>
    (await Promise.all([page.waitForEvent("download"), wakka.click("Download")]))[0].suggestedFilename();
  await wakka.pick("map", "%%%%%%\n%P..G%\n%....%\n%%%%%%\n", "small.lay");
  await wakka.click("My mazes");
  expect(await downloadName()).toBe("small.lay");
  await wakka.click("Edit");
  await expect(textPane(page)).toHaveValue(fenced("######", "#P..G#", "#....#", "######"));
  await stroke(page, 6, [2, 2]);
  await wakka.click("My mazes");
  expect(await downloadName()).toBe("small.txt");
});

test("a generated maze is kept once it is play-tested, and a bundled one is not copied", async ({
  wakka,
  page,
}) => {
  await wakka.click("Workshop", "Play-test (E)", "Edit", "New maze");
  await expect(textPane(page)).toHaveValue(/title = Maze/);
  const text = await textPane(page).inputValue();
  await wakka.click("Play-test (E)");
  const later = await wakka.comeBack("#library");
  await expect(names(later.page)).toHaveText([/^Maze \d+$/]);
  expect(`${await later.download("Download")}`).toBe(text);
});
