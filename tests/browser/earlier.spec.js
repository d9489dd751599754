// What the second release stored opens whole. stored-v2.json is its storage, as it wrote it.

import { readFileSync } from "node:fs";
import { expect, test } from "./wakka.js";

test.use({ timezoneId: "UTC" });

test.beforeEach(async ({ newcomer, page }) => {
  await page.clock.setSystemTime("2027-03-05T15:00:00Z");
  await newcomer.visitWith("stored-v2.json");
});

test("the scores of one maze under two titles are found in one table", async ({ newcomer: wakka, page }) => {
  await expect(page.locator("#card-title")).toHaveText("Second name");
  await expect(page.locator("#best")).toHaveText("40");
  await wakka.reload();
  await wakka.click("Scores");
  await expect(page.locator("dialog tbody tr")).toHaveText([/^140/, /^220/]);
  expect(JSON.parse(await wakka.download("Export all")).scores).toHaveLength(3);
});

test("a solved puzzle and stars are there, and outlast a change of title", async ({
  newcomer: wakka,
  page,
  site,
}) => {
  await wakka.click("Puzzles");
  await expect(wakka.button("1. First Steps")).toContainText("★ Solved in 8");
  await wakka.click("Close", "Journey");
  await expect(page.locator(".land li").first()).toHaveText("Seedling★★★");
  site.changed.set(
    "maps/journey.txt",
    readFileSync("maps/journey.txt", "utf8").replace("Seedling", "Sprout"),
  );
  await wakka.reload();
  await expect(page.locator(".land li").first()).toHaveText("Sprout★★★");
  await expect(page.locator("#stars-earned")).toHaveText("★ 3 of 60");
});

test("the seats that it was closed with are gone, and its first try goes on", async ({
  newcomer: wakka,
  page,
}) => {
  expect((await wakka.frame()).seats).toBeUndefined();
  await wakka.click("Daily", "Go on with it");
  await wakka.until(({ waits }) => waits);
  await wakka.press("ArrowRight");
  await wakka.until(({ score, practice }) => score > 10 && !practice);
  await wakka.click("Home", "Daily");
  await expect(page.getByRole("dialog")).toContainText(/Your first try: ([2-9]|\d\d)0 points/);
});
