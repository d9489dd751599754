// The page says what is so.

import { readFileSync } from "node:fs";
import { DOOMED, expect, fenced, SAFE, test } from "./wakka.js";

test("a letter does what it is named for, on Dvorak, AZERTY and Russian", async ({ wakka, page }) => {
  await wakka.play(SAFE);
  await wakka.pressOnLayout("KeyR", "p");
  await wakka.until(({ paused, practice }) => paused && !practice);
  await wakka.pressOnLayout("Semicolon", "m");
  await expect(wakka.button("Mute")).toHaveAttribute("aria-pressed", "true");
  await wakka.pressOnLayout("KeyW", "z");
  await wakka.pressOnLayout("KeyA", "q");
  await expect(page.locator("#controls")).toContainText("ZQSD");
  await wakka.click("Turn by turn");
  await page.locator("#lesson").waitFor();
  await wakka.press("ArrowUp");
  await expect(page.locator("#level")).toHaveText("1");
  await wakka.pressOnLayout("KeyZ", "я", { ctrlKey: true });
  await expect(page.locator("#level")).toHaveText("0");
  await wakka.click("Workshop", "Empty room", "Dot every corridor");
  await expect(wakka.button("Undo")).toBeEnabled();
  await wakka.pressOnLayout("KeyZ", "я", { ctrlKey: true });
  await expect(wakka.button("Undo")).toBeDisabled();
});

test("rebinding tells of a loss, refuses Ctrl, and renames the keys everywhere", async ({ wakka, page }) => {
  await wakka.click("Options", "Pause: P");
  await wakka.press("Control");
  await expect(page.getByRole("dialog")).toContainText("belong to the browser");
  await wakka.press("r");
  await expect(page.getByRole("dialog")).toContainText("R is now Pause. Rewind now has Backspace.");
  await wakka.click("Start: Enter");
  await wakka.press("j");
  await wakka.click("Close");
  await expect(page.locator("#card-text")).toHaveText("Press J or an arrow key.");
  await wakka.press("j", "r");
  await expect(page.locator("#controls")).toContainText("PauseR");
  await expect(page.locator("#controls")).toContainText("PauseR or EscRewindHold Backspace");
  await expect(page.locator("#pause")).toHaveAttribute("title", "Pause (R)");
});

test("leaving full screen pauses", async ({ wakka, page }) => {
  await wakka.play(SAFE);
  await wakka.click("Full screen");
  await page.waitForFunction(() => document.fullscreenElement);
  await page.evaluate(() => document.exitFullscreen());
  await wakka.until(({ paused }) => paused);
});

test("a hint in a lost position says how far to undo", async ({ newcomer: wakka, page }) => {
  await wakka.visit("?map=puzzle-02-last-bite");
  await wakka.press("ArrowRight", "ArrowLeft");
  await wakka.click("Hint");
  await expect(page.locator("#solver")).toContainText(/Undo \d moves? to get back/);
  await expect(page.locator("#solver")).not.toContainText("Go ");
  await page.locator("#solver button").click();
  await wakka.click("Hint");
  await expect(page.locator("#solver")).toContainText("Go ");
});

test("a replay is named for its final score, wherever it is being watched", async ({ wakka, page }) => {
  const score = await wakka.lose();
  await wakka.click("Watch the replay", "Replay & share");
  const [file] = await Promise.all([page.waitForEvent("download"), wakka.click("Save the replay")]);
  expect(file.suggestedFilename()).toBe(`maze-${score}.wakka`);
});

test("a score table names its file and rules, and tells a lost puzzle from a won one", async ({
  wakka,
  page,
}) => {
  await wakka.pick("map", "1 10\n.P.      g", "line.txt");
  await wakka.press(..."lrr", "Enter", ..."rrrr");
  await wakka.phase("game_over");
  await wakka.click("Scores");
  await expect(page.getByLabel("Table")).toHaveText("line.txtBest 2Turn by turn");
  await expect(page.locator("dialog tbody tr")).toHaveText([/Won in 3/, /Lost in \d/]);
  await expect(wakka.button("Watch the game of 1 point")).toBeVisible();
});

test("the scores of version 1 come to name their rules", async ({ newcomer: wakka, page }) => {
  const stored = JSON.parse(readFileSync("tests/browser/stored-v1.json", "utf8"));
  await page.addInitScript((stored) => Object.assign(localStorage, stored), stored);
  await wakka.visit("?map=tiny#scores");
  await expect(page.getByLabel("Table")).toContainText("CrossroadsBest 90Classic");
});

test("the panel and the form tell the settings as they are", async ({ wakka, page }) => {
  await wakka.setUp(DOOMED, "difficulty = 5\nghosts = random\nscatter_seconds = 3\nlives = 9");
  await expect(page.locator("#difficulties [aria-pressed=true]")).toHaveCount(0);
  await expect(page.locator("#in-force")).toContainText("3 s, 20 s");
  await wakka.press("Enter");
  await wakka.phase("ready");
  const { width, height } = await page.locator("#lives").boundingBox();
  expect(width / height, "one icon and a number").toBe(3);
  await wakka.choose("config", "Classic");
  await wakka.click("Turn by turn", "Edit the settings");
  await expect(page.locator("#setting-game")).toHaveValue("turns");
  await page.locator("#setting-mode").selectOption("1");
  await expect(page.getByRole("dialog")).toContainText("This mode sets the difficulty to 4");
  await page.locator("#setting-lives").fill("many");
  await wakka.click("Play with these");
  await expect(page.locator("dialog .problem code").first()).toHaveText("lives");
  await page.locator("#setting-lives").fill("2");
  await wakka.click("Play with these");
  await wakka.reload();
  await expect(page.locator("#game-turns")).toHaveAttribute("aria-pressed", "true");
  await wakka.click("Real time");
  await expect(page.locator("#in-force")).toContainText(/hard mode.*2, 100%/);
});

test("the x-ray has plain words for a ghost that hurries", async ({ wakka, page }) => {
  await wakka.play(fenced("#".repeat(40), `#G${" ".repeat(30)}P......#`, "#".repeat(40)));
  await wakka.press("x");
  await expect(page.locator(".minds li")).toHaveText(/hurrying|scatter/);
  await expect(page.locator("#xray-deck")).not.toContainText(/elroy/i);
});

test("a link that a chat would cut says so", async ({ wakka, page }) => {
  let seed = 1;
  const tile = () => {
    seed = (seed * 48271) % 2147483647;
    return "#. "[seed % 3];
  };
  const rows = Array.from({ length: 100 }, () => Array.from({ length: 100 }, tile).join(""));
  await wakka.pick("map", fenced("P".padEnd(99, ".").concat("G"), ...rows));
  await wakka.click("Replay & share", "Copy a maze link");
  await expect(page.getByRole("dialog")).toContainText(
    "Discord cuts a message at 2,000: send the file there.",
  );
});

test("an imported score is called imported only if it is stored", async ({ wakka, friend }) => {
  await wakka.lose();
  await wakka.click("Scores");
  const exported = JSON.parse(await wakka.download("Export all"));
  exported.scores[0].date = "9".repeat(5e6);
  await friend.visit("#scores");
  await friend.pick("scores", JSON.stringify(exported));
  await expect(friend.page.getByRole("dialog")).toContainText(/Imported 0 of 1 score\..*date is longer/);
});

test("a long move shows its progress, and can be cancelled", async ({ wakka, page }) => {
  const floor = Array(254).fill(" ".repeat(255));
  const room = fenced("G".repeat(255), ...floor, "P".padStart(255, "."));
  await wakka.pick("map", `${room}[wakka]\nedges = solid\ngame = turns`);
  await wakka.until(({ busy }) => busy === undefined);
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await wakka.press("ArrowLeft");
  await page.getByRole("progressbar", { name: "Working out the moves" }).waitFor();
  await wakka.click("Cancel");
  await wakka.until(({ busy, position }) => busy === undefined && position === 0);
});

test("a displaced key does nothing, and a Rush for one has the keys of Options", async ({ wakka, page }) => {
  await wakka.pick("map", SAFE);
  await wakka.click("Close", "Options");
  for (const [name, key] of [
    ["Up: Up arrow", "e"],
    ["Left: Left arrow", "s"],
    ["Down: Down arrow", "d"],
    ["Right: Right arrow", "f"],
    ["Rewind: R", "j"],
  ]) {
    await wakka.click(name);
    await wakka.press(key);
  }
  await expect(wakka.button("Workshop: no key")).toBeVisible();
  await wakka.click("Close");
  await wakka.press("ArrowUp");
  await wakka.frames(5);
  expect([page.url().includes("#"), (await wakka.frame()).mode]).toEqual([false, "title"]);
  await wakka.click("Rush");
  await wakka.until(({ rush, sprites, mode }) => rush && mode === "live" && sprites[0]?.y === 3.5);
  await expect(page.locator("#controls")).toContainText(/E S D F.*Hold J/);
  for (const [key, way] of [
    ["f", "right"],
    ["s", "left"],
  ]) {
    await wakka.press(key);
    await wakka.until(`({ sprites }) => sprites[0].dir === "${way}"`);
  }
  await page.keyboard.down("j");
  await wakka.until(({ rewinding }) => rewinding);
});

test("a second import says that it added nothing", async ({ wakka, friend }) => {
  await wakka.lose();
  await wakka.click("Scores");
  const exported = await wakka.download("Export all");
  await friend.visit("#scores");
  for (const said of [/Imported 1 of 1 score\.$/, /Imported 0 of 1 score\. Here already: 1\.$/]) {
    await friend.pick("scores", exported);
    await expect(friend.page.locator("dialog > .status")).toHaveText(said);
  }
});

test("a game is as long on its results as on its replay", async ({ wakka, page }) => {
  await wakka.lose();
  const time = await page.locator(".figures dd").first().textContent();
  await wakka.click("Watch the replay");
  await expect(page.locator("#replay-clock")).toContainText(`/ ${time}`);
});

test("a link that works only on this computer says so, and offers the file", async ({
  wakka,
  page,
  friend,
  site,
}) => {
  const warning = "This link works only on this computer";
  await wakka.pick("map", DOOMED);
  await wakka.click("Replay & share");
  for (const name of ["Copy a maze link", "Copy embed code"]) {
    await wakka.click(name);
    await expect(page.getByRole("dialog")).toContainText(warning);
    expect(`${await wakka.download("Save the file")}`).toMatch(/^WAKKA/);
  }
  // The same site under a public name. No request leaves the browser.
  const address = "https://wakka.example/";
  await friend.page.route(`${address}**`, async (route) => {
    const url = route.request().url().replace(address, site.url);
    await route.fulfill({ response: await route.fetch({ url }) });
  });
  await friend.visit(`${address}#share`);
  expect(await friend.link("Copy a maze link")).toContain(`${address}#w=`);
  await expect(friend.page.getByRole("dialog")).not.toContainText(warning);
  await friend.page.unrouteAll({ behavior: "ignoreErrors" });
});

test("a setting that the chosen game has no use for is said to have no effect", async ({ wakka, page }) => {
  await wakka.setUp(DOOMED, "ghosts = random");
  await wakka.click("Turn by turn");
  await expect(page.locator("#toast")).toHaveText("No effect in the turn-based game: ghosts.");
});
