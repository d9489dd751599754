import { readFileSync } from "node:fs";
import { expect, fenced, SAFE, test, Visitor } from "./wakka.js";
import { openWith, ROOM, stroke, textPane } from "./workshop.js";

const names = (page) => page.locator(".cards strong");
const act = (page, name, action) =>
  page.getByRole("listitem", { name, exact: true }).getByRole("button", { name: action }).click();
const keptTexts = (page) =>
  page.evaluate(() => document.documentElement.parts.library.newestFirst().map(({ text }) => text));

test("renames, copies, deletes with undo, and moves everything to another browser", async ({
  wakka,
  page,
  friend,
}) => {
  await wakka.pick("map", SAFE, "safe.txt");
  await wakka.pick("map", ROOM, "safe.txt");
  await wakka.click("My mazes");
  await expect(names(page)).toHaveText(["safe 2.txt", "safe.txt"]);
  await expect(page.locator(".thumbnail canvas")).toHaveCount(2);
  await act(page, "safe 2.txt", "Rename");
  await page.getByLabel("Name", { exact: true }).fill("<b>Room</b>");
  await wakka.press("Enter");
  await act(page, "<b>Room</b>", "Copy");
  await act(page, "safe.txt", "Delete");
  await act(page, "<b>Room</b>", "Delete");
  await expect(names(page)).toHaveText(["<b>Room</b> 2"]);
  await wakka.click("Undo", "Undo");
  const all = ["<b>Room</b> 2", "<b>Room</b>", "safe.txt"];
  await expect(names(page)).toHaveText(all);

  const file = await wakka.download("Export all");
  await friend.visit();
  await friend.drop("wakka-mazes.json", file);
  await expect(names(friend.page)).toHaveText(all);
  await friend.pick("mazes", file);
  await expect(friend.page.getByRole("dialog")).toContainText("Imported 0 of 3 mazes. Here already: 3.");
  await friend.pick("mazes", '{"format": "wakka-mazes", "mazes": [null, {"text": 5}]}');
  await expect(friend.page.getByRole("dialog")).toContainText("Left out, with no text or one over 1 MiB: 2");
  expect(await keptTexts(friend.page)).toEqual(await keptTexts(page));
});

test("no two mazes have one name, and a copy takes the next number", async ({ wakka, page }) => {
  await wakka.pick("map", SAFE, "safe.txt");
  await wakka.pick("map", ROOM, "level 2.txt");
  await wakka.click("My mazes");
  await act(page, "level 2.txt", "Copy");
  await act(page, "level 2 2.txt", "Rename");
  await page.getByLabel("Name", { exact: true }).fill("safe.txt");
  await wakka.press("Enter");
  await expect(page.getByRole("dialog")).toContainText("That name is taken, so it is called safe 2.txt.");
  await act(page, "safe 2.txt", "Copy");
  await expect(names(page)).toHaveText(["safe 3.txt", "safe 2.txt", "level 2.txt", "safe.txt"]);
});

test("an export that is imported and exported again is the same", async ({ wakka, page }) => {
  const bot = { name: "Ada's", side: "player", code: "// to do", time: 1 };
  const given = {
    format: "wakka-mazes",
    version: 1,
    mazes: [{ name: "Mine", text: SAFE, time: 2, isShared: false, isRenamed: true }],
    bots: [bot, { ...bot, name: "Bo's", time: 3 }, { ...bot, name: "Cy's", side: "ghosts", time: 4 }],
  };
  await wakka.click("My mazes");
  await wakka.pick("mazes", JSON.stringify(given));
  await expect(page.getByRole("dialog")).toContainText("Also 3 bots.");
  const exported = JSON.parse(await wakka.download("Export all"));
  exported.bots.sort((a, b) => a.time - b.time);
  expect(exported).toEqual(given);
});

test("the first release's draft becomes the first entry, and opens in the workshop", async ({
  wakka,
  page,
}) => {
  const stored = JSON.parse(readFileSync("tests/browser/stored-v1.json", "utf8"));
  await page.evaluate((draft) => localStorage.setItem("wakka.draft", draft), stored["wakka.draft"]);
  await wakka.reload();
  await wakka.reload();
  const { text } = JSON.parse(stored["wakka.draft"]).data;
  expect(await keptTexts(page)).toEqual([text]);
  await wakka.click("Workshop");
  await expect(textPane(page)).toHaveValue(text);
});

test("a generated maze is kept once it is played, and editing a shared one makes a copy", async ({
  wakka,
  page,
  friend,
}) => {
  await wakka.click("New maze");
  await expect(page.locator("#card-title")).toHaveText(/^Maze/);
  expect(await keptTexts(page)).toEqual([]);
  await wakka.press("Enter");
  await expect.poll(() => keptTexts(page)).toHaveLength(1);

  await openWith(wakka, ROOM);
  await friend.visit(await wakka.link("Copy a link"));
  await friend.click("Workshop");
  await stroke(friend.page, 9, [2, 2]);
  await expect
    .poll(() => keptTexts(friend.page))
    .toEqual([ROOM.replace("#.......#|\n|#.......#|\n|#P", "#.#.....#|\n|#.......#|\n|#P"), ROOM]);
});

test("an older tab follows newer work, and two changes at once are both kept", async ({
  wakka,
  page,
  context,
  site,
}) => {
  await openWith(wakka, ROOM);
  await wakka.click("Close");
  const other = new Visitor(await context.newPage(), site);
  await other.visit("#workshop");
  const newer = ROOM.replace("#P.", "#P@");
  await textPane(other.page).fill(newer);
  await expect.poll(() => keptTexts(page)).toEqual([newer]);
  await wakka.click("Workshop");
  await expect(textPane(page)).toHaveValue(newer);

  // A change that this tab has not heard of yet.
  await wakka.missOtherTabs();
  await textPane(other.page).fill(ROOM.replace("#P.", "#P "));
  await expect.poll(() => keptTexts(other.page)).not.toEqual([newer]);
  await other.stored();
  await textPane(page).fill(SAFE);
  await expect(page.getByText("Another tab has changed it too")).toBeVisible();
  expect(await keptTexts(page)).toEqual([SAFE, ROOM.replace("#P.", "#P ")]);
});

test("full storage is said plainly, with a download", async ({ wakka, page }) => {
  await wakka.fillStorage();
  await openWith(wakka, ROOM);
  await expect(page.locator("#workshop-message")).toContainText(
    "Not saved: this browser's storage is full or blocked.",
  );
  expect(`${await wakka.download("Download it")}`).toBe(ROOM);
  await wakka.click("My mazes");
  expect(JSON.parse(await wakka.download("Download all")).mazes[0].text).toBe(ROOM);
});

test("a library of 500 draws only the pictures in sight, and can be scrolled to its end", async ({
  wakka,
  page,
}) => {
  const mazes = Array.from({ length: 500 }, (_, time) => ({
    name: `Maze ${time}`,
    time,
    text: fenced("#####", "#P.G#", "#####"),
  }));
  await wakka.click("My mazes");
  await wakka.pick("mazes", JSON.stringify({ format: "wakka-mazes", version: 1, mazes }));
  await expect
    .poll(
      async () => {
        await page.locator(".cards li").last().scrollIntoViewIfNeeded();
        return names(page).last().textContent();
      },
      { intervals: [50], timeout: 30_000 },
    )
    .toBe("Maze 0");
  expect(await page.locator(".thumbnail canvas").count()).toBeLessThan(30);
});

test("a maze that another tab deletes can be kept", async ({ wakka, page, context, site }) => {
  await openWith(wakka, ROOM);
  await expect(page.locator("#keeping")).toContainText("Kept in My mazes");
  const other = new Visitor(await context.newPage(), site);
  await other.visit("#library");
  await other.click("Delete");
  await expect(page.locator("#workshop-message")).toContainText("Another tab has deleted it");
  await expect(page.locator("#keeping")).not.toContainText("Kept in My mazes");
  await wakka.click("Keep it");
  await expect(names(other.page)).toHaveCount(1);
  expect(await keptTexts(other.page)).toEqual([ROOM]);
});
