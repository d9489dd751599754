// The database: its room, the export of everything, and older copies of Wakka beside it.

import { readFileSync } from "node:fs";
import { bigMaze, DOOMED, expect, SAFE, test, Visitor } from "./wakka.js";

const games = (page) => page.getByRole("list", { name: "Unfinished games" }).getByRole("listitem");

/** Leaves so many Journey games, each a step longer than the last. */
const leaveJourneys = (page, count) =>
  page.evaluate(async (count) => {
    const { engine, loader } = document.documentElement.parts;
    await loader.visitBundled({ map: "journey", config: "classic" });
    for (let game = 0; game < count; game++) {
      engine.start();
      while (!engine.frame.score) engine.change((game) => game.tick(100));
    }
    loader.goHome();
  }, count);

test("300 Journey games take little room, and any number go and come back at once", async ({
  wakka,
  page,
}) => {
  await leaveJourneys(page, 300);
  await wakka.reload();
  await wakka.click("Saved");
  await expect(page.locator("#room")).toHaveText(/^[12]\d\d kB used of about .*: 300 unfinished games/);
  await games(page).getByRole("checkbox").first().check();
  await games(page).getByRole("checkbox").nth(2).check();
  await wakka.click("Delete 2 selected");
  await expect(page.locator("#room")).toContainText("298 unfinished games, 2 deleted things");
  await page.getByLabel("Select all: unfinished games").check();
  await wakka.click("Delete 298 selected");
  await expect(games(page)).toHaveText("None.");
  await wakka.reload();
  await wakka.click("Undo");
  await expect(page.locator("#room")).toContainText("298 unfinished games, 2 deleted things");
  await wakka.click("Resume");
  await expect(page.locator("#caption")).toContainText("1 of 20");
});

test("a game is there after its tab is closed in the middle of play", async ({ wakka }) => {
  await wakka.play(SAFE);
  await wakka.press("ArrowUp");
  await wakka.scores();
  await wakka.page.goto("about:blank");
  const later = await wakka.comeBack();
  await later.click("Resume");
  await later.scores();
  expect(
    await later.page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("unsaved"))),
  ).toEqual([]);
});

test("one export takes everything to another browser, and twice adds nothing", async ({
  newcomer: wakka,
  friend,
}) => {
  await wakka.visitWith("stored-v2.json");
  await wakka.pick("config", "lives = 7", "seven.cfg");
  await wakka.click("Mute");
  await wakka.visit("#bots");
  await wakka.page.getByLabel("The bot's code").fill("// mine");
  await wakka.click("Close", "Saved");
  await wakka.page.evaluate(() => document.documentElement.parts.scoresRefiled);
  const file = await wakka.download("Export everything");
  await friend.visit();
  await friend.drop("all.json", file);
  await expect(friend.page.getByRole("dialog")).toContainText(/Imported 3 of 3 scores.*options are in force/);
  await friend.pick("everything", file);
  await expect(friend.page.getByRole("dialog")).toContainText("Imported 0 of 3 scores");
  await friend.reload();
  const [theirs, ours] = [await friend.download("Export everything"), file].map((json) => {
    const { options, texts, progress, ...lists } = JSON.parse(json);
    const sizes = Object.entries(lists).map(([kind, list]) => [kind, list.length]);
    return { muted: options.muted, stars: progress.journey, days: Object.keys(progress.daily), sizes };
  });
  expect(theirs).toEqual(ours);
  expect([ours.muted, ours.sizes.filter(([, count]) => count === 0)]).toEqual([true, []]);
});

test("what an older copy writes is taken in while it is open, and removed on the next visit", async ({
  wakka,
  page,
  context,
  site,
}) => {
  const older = await context.newPage();
  await older.goto(`${site.url}maps/tiny.txt`);
  const write = (text) =>
    older.evaluate((text) => {
      const data = { name: "From the old copy", text, time: 1, isShared: false };
      localStorage.setItem("wakka.maze.old", JSON.stringify({ version: 2, data }));
    }, text);
  await wakka.click("My mazes");
  for (const text of [DOOMED, SAFE]) {
    await write(text);
    await expect.poll(async () => (await wakka.stored())["maze.old"]?.text).toBe(text);
  }
  await expect(page.locator(".cards li")).toHaveCount(1);
  await wakka.click("Delete");
  expect(await older.evaluate(() => localStorage.length)).toBe(1);
  await wakka.reload();
  await expect.poll(() => older.evaluate(() => localStorage.length)).toBe(0);
  await expect(page.getByRole("dialog")).toContainText("Nothing yet");
});

test("two tabs that migrate at once come to one copy of everything", async ({
  newcomer: wakka,
  page,
  context,
  site,
}) => {
  const stored = JSON.parse(readFileSync("tests/browser/stored-v2.json", "utf8"));
  await page.goto(`${site.url}maps/tiny.txt`);
  await page.evaluate((stored) => void Object.assign(localStorage, stored), stored);
  const other = new Visitor(await context.newPage(), site);
  await Promise.all([wakka.visit(), other.visit()]);
  await expect
    .poll(() => page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("wakka."))))
    .toEqual([]);
  await wakka.reload();
  const ofKinds = (keys) => keys.filter((key) => /^(maze|resume|journey|daily)\./.test(key)).sort();
  expect(ofKinds(Object.keys(await wakka.stored()))).toEqual(
    ofKinds(Object.keys(stored).map((key) => key.slice(6))),
  );
});

test("the browser's own refusal for want of room is said", async ({ newcomer: wakka, page, site }) => {
  const browser = await page.context().newCDPSession(page);
  await browser.send("Storage.overrideQuotaForOrigin", {
    origin: new URL(site.url).origin,
    quotaSize: 30_000,
  });
  await wakka.visit();
  const noise = Array.from({ length: 40_000 }, (_, index) => (index ** 3 % 99_991).toString(36)).join("");
  await wakka.pick("map", `${bigMaze(132)}// ${noise}`, "large.txt");
  await expect(wakka.alerts).toContainText("large.txt is not saved");
});
