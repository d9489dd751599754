// Deleting has a way back, and full storage loses nothing.

import { readFileSync } from "node:fs";
import { DOOMED, expect, PHONE, SAFE, test } from "./wakka.js";
import { ROOM, textPane } from "./workshop.js";

const names = (page) => page.locator(".cards strong");
const listed = (page, name) => page.getByRole("list", { name }).getByRole("listitem");
const control = (page, name, action) =>
  page.getByRole("listitem", { name, exact: true }).getByRole("button", { name: action });

async function withMazes(wakka, ...texts) {
  await wakka.click("My mazes");
  const mazes = texts.map((text, index) => ({ name: "ABC"[index], text, time: 90 - 10 * index }));
  await wakka.pick("mazes", JSON.stringify({ format: "wakka-mazes", version: 1, mazes }));
}

test("a deleted maze comes back after another action and a reload", async ({ wakka, page }) => {
  await withMazes(wakka, SAFE, ROOM);
  await control(page, "A", "Delete").click();
  await control(page, "B", "Copy").click();
  await wakka.reload();
  await wakka.click("Undo");
  await expect(names(page)).toHaveText(["A", "B 2", "B"]);
  await expect(wakka.button("Undo")).toHaveCount(0);
});

test("a maze, a bot, rules and a game all have the same way back, and replace nothing", async ({
  wakka,
  page,
}) => {
  await wakka.pick("config", "lives = 7", "mine.cfg");
  await wakka.pick("map", SAFE, "mine.txt");
  await wakka.press("Enter");
  await wakka.until(({ score, mode }) => score > 0 && mode === "live");
  await wakka.click("Home", "Discard", "Saved", "Delete", "My mazes", "Delete", "Close");
  await wakka.pick("config", "lives = 8", "mine.cfg");
  await wakka.visit("#bots");
  await page.getByLabel("The bot's code").fill("// mine");
  await wakka.click("Delete");

  const later = await wakka.comeBack("#saved");
  await later.click("All deleted (4)");
  const deleted = listed(later.page, "Deleted");
  await expect(deleted).toHaveText([/My pilot/, /mine\.txt/, /mine\.cfg/, /An unfinished game/]);
  for (let left = 4; left; left--) await later.click("Restore");
  await later.click("Close");
  await expect(listed(later.page, "Unfinished games")).toHaveText([/mine\.txt/]);
  await expect(listed(later.page, "Your rules")).toHaveText([/^mine\.cfg/, /^mine 2\.cfg/]);
  expect(`${await later.download("Download")}`).toBe("lives = 7");
  await later.click("My mazes");
  await expect(names(later.page)).toHaveText(["mine.txt"]);
  await later.click("My pilot");
  await expect(later.page.getByLabel("The bot's code")).toHaveText("// mine");
});

test("emptying the list asks first", async ({ wakka, page }) => {
  await withMazes(wakka, SAFE);
  await wakka.click("Delete", "All deleted (1)", "Empty the list…", "Keep them");
  await expect(listed(page, "Deleted")).toHaveText([/^A/]);
  await wakka.click("Empty the list…", "Delete for good");
  await wakka.reload();
  await expect(listed(page, "Deleted")).toHaveText(["None."]);
});

test("a double click deletes one maze, one bot or one set of rules", async ({ wakka, page }) => {
  await withMazes(wakka, SAFE, ROOM, DOOMED);
  await control(page, "A", "Delete").dblclick({ delay: 30 });
  await expect(names(page)).toHaveText(["B", "C"]);

  await wakka.click("Close");
  for (const lives of [4, 5, 6]) await wakka.pick("config", `lives = ${lives}`, `${lives}.cfg`);
  await wakka.click("Saved");
  await wakka.button("Delete").first().dblclick({ delay: 30 });
  await expect(listed(page, "Your rules")).toHaveCount(2);

  await wakka.visit("#bots");
  for (const name of ["one.js", "two.js"]) await wakka.pick("bot", "// a bot", name);
  await wakka.button("Delete").dblclick({ delay: 30 });
  await expect(page.getByLabel("The bot's name")).toHaveValue("one");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a double tap deletes one maze", async ({ wakka, page }) => {
    await withMazes(wakka, SAFE, ROOM, DOOMED);
    // As a phone sends it that gives each tap as a first click.
    await control(page, "A", "Delete").evaluate((first) => {
      const { x, y } = first.getBoundingClientRect();
      for (const _ of [1, 2])
        document.elementFromPoint(x + 9, y + 9).dispatchEvent(new MouseEvent("click", { detail: 1 }));
    });
    await expect(names(page)).toHaveText(["B", "C"]);
  });
});

test("a config takes the place of no other, and the same one is kept once", async ({ wakka, page }) => {
  for (const lives of [7, 8, 7, 8]) await wakka.pick("config", `lives = ${lives}`, "mine.cfg");
  await expect(page.locator("#config-name")).toHaveText("mine 2.cfg");
  await wakka.click("Saved");
  await expect(listed(page, "Your rules")).toHaveText([/^mine 2\.cfg/, /^mine\.cfg/]);
  expect(`${await wakka.download("Download")}`).toBe("lives = 7");
});

test("with storage full, a maze stays in its pack unless it is downloaded", async ({ wakka, page }) => {
  await wakka.click("Workshop");
  await wakka.pick("workshop", readFileSync("tests/support/three-rooms.txt"));
  await expect(page.locator(".strip li")).toHaveCount(3);
  await wakka.fillStorage();
  await wakka.click("Take out");
  await expect(page.locator("#workshop-message")).toContainText("It stays in the pack");
  await wakka.reload();
  await expect(page.locator(".strip li")).toHaveCount(3);
  await wakka.click("Take out");
  expect(`${await wakka.download("Download it and take it out")}`).toContain("title = Porch");
  await expect(page.locator(".strip li")).toHaveCount(2);
});

test("what was waiting is saved when something is deleted", async ({ wakka, page }) => {
  await withMazes(wakka, SAFE + "long ".repeat(400));
  await wakka.click("Close");
  await wakka.fillStorage();
  await wakka.pick("map", ROOM, "waiting.txt");
  await expect(wakka.alerts).toContainText("waiting.txt is not saved");
  await wakka.click("My mazes");
  await control(page, "A", "Delete").click();
  await expect(page.getByRole("dialog")).toContainText("only until you leave the page");
  await expect(page.locator("#alerts")).toBeEmpty();
  await wakka.reload();
  await expect(names(page)).toHaveText(["waiting.txt"]);
});

test("what was waiting is saved when room is made elsewhere", async ({ wakka, page }) => {
  await wakka.click("Workshop");
  await wakka.fillStorage();
  await textPane(page).fill(ROOM);
  await expect(page.locator("#keeping")).toContainText("Not saved");
  await wakka.makeRoom();
  await expect(page.locator("#keeping")).toContainText("Kept in My mazes");
  await wakka.reload();
  await expect(textPane(page)).toHaveValue(ROOM);
});
