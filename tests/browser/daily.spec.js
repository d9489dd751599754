// What spends the daily challenge's first try, and which day it is.

import { expect, test } from "./wakka.js";

const dialog = (page) => page.getByRole("dialog");

async function expectUntried(wakka) {
  await wakka.click("Home", "Daily");
  await expect(dialog(wakka.page)).toContainText("Your first try counts");
  await expect(wakka.page.locator("#streak")).toHaveText("0 days in a row");
}

test("a rewind does nothing before the first point, and after it asks first", async ({ wakka, page }) => {
  await wakka.click("Daily", "Play");
  await wakka.phase("ready");
  await wakka.page.keyboard.press("r", { delay: 100 });
  await wakka.until(({ score, practice }) => score > 0 && !practice);
  await wakka.page.keyboard.press("r", { delay: 100 });
  await expect(page.locator("#toast")).toContainText(/A rewind ends your first try at \d+ points/);
  await wakka.click("Keep my try");
  await wakka.until(({ paused, practice }) => !paused && !practice);
  await wakka.press("r");
  const { score } = await wakka.frame();
  await wakka.click("End it, and practise");
  await page.keyboard.down("r");
  await wakka.until(({ score, practice }) => !score && practice);
  await page.keyboard.up("r");
  await wakka.click("Home", "Daily");
  await expect(dialog(page)).toContainText(`Your first try: ${score} points`);
  await expect(wakka.button("Go on with it")).toHaveCount(0);
});

test("the autopilot from the start spends no try", async ({ wakka }) => {
  await wakka.click("Daily", "Play");
  await wakka.phase("ready");
  await wakka.press("o");
  await wakka.until(({ score, piloted }) => score > 0 && piloted);
  await expectUntried(wakka);
});

test("taking over a friend's replay spends no try, and ends none", async ({ wakka, page, friend }) => {
  await friend.visit("#daily");
  await friend.click("Play");
  await friend.until(({ score, mode }) => score > 0 && mode === "live");
  await friend.click("Replay & share");
  const replay = await friend.download("Save the replay");
  async function takeOver() {
    await wakka.drop("theirs.wakka", replay);
    await page.getByLabel("Position in the replay").press("End");
    await wakka.click("Take over");
    await wakka.until(({ mode, practice }) => mode === "live" && practice);
  }
  await takeOver();
  await expectUntried(wakka);
  await wakka.click("Play");
  await wakka.until(({ score, practice }) => score > 0 && !practice);
  await takeOver();
  await wakka.click("Home", "Daily");
  await expect(wakka.button("Go on with it")).toBeVisible();
});

test.describe("overnight", () => {
  test.use({ timezoneId: "Europe/Paris" });

  test("the screen goes on to the new day, and Play starts that", async ({ newcomer: wakka, page }) => {
    await page.clock.setSystemTime("2027-03-04T23:00:00+01:00");
    await wakka.visit("#daily");
    await expect(dialog(page)).toContainText("Thursday");
    await page.clock.setSystemTime("2027-03-05T07:00:00+01:00");
    await expect(dialog(page)).toContainText("Friday");
    await page.clock.setSystemTime("2027-03-06T07:00:00+01:00");
    await wakka.button("Play").last().dispatchEvent("click");
    await expect(page.locator("#caption")).toContainText("Daily 2027-03-06");
  });
});
