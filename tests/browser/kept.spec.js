// Whatever a person made, played or chose is kept until they delete it.

import { readFileSync } from "node:fs";
import { DOOMED, expect, fenced, SAFE, test, Visitor } from "./wakka.js";

const CORRIDOR = fenced("#########", "#..P.#G.#", "#########");
const games = (page) => page.getByRole("list", { name: "Unfinished games" }).getByRole("listitem");

test("a reload, and a new tab, bring back each choice", async ({ wakka, page, context, site }) => {
  await wakka.pick("config", "lives = 7", "seven.cfg");
  await wakka.click("New maze");
  await expect(page.locator("#card-title")).toHaveText(/Maze \d+/);
  await wakka.click("5, pack");
  const chosen = await wakka.choices();
  await wakka.reload();
  expect(await wakka.choices()).toEqual(chosen);

  const other = new Visitor(await context.newPage(), site);
  await other.visit();
  expect(await other.choices()).toEqual(chosen);
  await other.click("Turn by turn");
  await other.reload();
  await expect(other.page.locator("#game-turns")).toHaveAttribute("aria-pressed", "true");
  await wakka.reload();
  expect(await wakka.choices()).toEqual(chosen);
});

test("one's own files stay in the lists until they are deleted", async ({ wakka, page }) => {
  await wakka.pick("map", DOOMED, "mine.txt");
  await wakka.choose("map", "Pocket");
  await wakka.reload();
  await wakka.choose("map", "mine.txt");
  await expect(page.locator("#in-force")).toContainText("14 × 3");
  await wakka.choose("map", "Crossroads");
  await wakka.click("My mazes");
  expect(`${await wakka.download("Download")}`).toBe(DOOMED);
  await wakka.click("Delete", "Close", "Choose a maze");
  await expect(page.getByRole("dialog")).not.toContainText("mine.txt");
});

test("game speed is kept, and leaves Kids as Kids", async ({ newcomer: wakka, page }) => {
  await wakka.visit("?config=kids");
  await wakka.click("Options");
  await page.getByLabel("Game speed").selectOption("50%");
  await wakka.reload();
  await expect(page.getByLabel("Game speed")).toHaveValue("50");
  await expect(page.locator("#config-name")).toHaveText("Kids");
  await expect(page.locator("#in-force")).toContainText(/kids.*5, 50%/);
});

test("taking over a replay, one's own or a score's, leaves the unfinished game", async ({ wakka, page }) => {
  await wakka.lose();
  await wakka.play(CORRIDOR);
  await wakka.scores(20);
  await wakka.click("Replay & share", "Watch", "Take over");
  await wakka.press("ArrowRight");
  await wakka.until(({ score, mode }) => score === 10 && mode === "live");
  await wakka.click("Scores");
  await page.getByLabel("Tables").getByRole("button").nth(1).click();
  await page.getByRole("button", { name: /^Watch the game/ }).click();
  await wakka.button("Take over").waitFor();
  await wakka.click("Take over", "Saved");
  await expect(games(page)).toHaveText([/10 points/, /20 points/]);
  await wakka.click("Resume");
  await wakka.scores(20);
  await wakka.click("Saved");
  await expect(games(page)).toHaveText([/20 points/, /10 points/]);
});

test("the moves come back with the search, which does not follow to the next puzzle", async ({
  newcomer: wakka,
  page,
}) => {
  await wakka.visit("?map=puzzle-09-pillars");
  await wakka.press(..."rrdurrddddddlllluuuu");
  await wakka.unfold("How the ghosts search");
  const [moves, method] = [page.locator("#level"), page.getByLabel("Search method")];
  await expect(moves).toHaveText("20");
  await method.selectOption("Dijkstra");
  await expect(moves).toHaveText("7");
  await expect(page.locator("#toast")).toContainText("Only 7 of your 20 moves fit this search.");
  await method.selectOption("Breadth-first");
  await expect(moves).toHaveText("20");
  await method.selectOption("Dijkstra");
  await wakka.choose("puzzle", "8. Hourglass");
  await expect(method).toHaveValue("bfs");
});

test("changing the search back and forth saves no game twice", async ({ newcomer: wakka, page }) => {
  await wakka.visit("?map=puzzle-09-pillars");
  await wakka.press(..."rrd");
  await wakka.unfold("How the ghosts search");
  for (let trip = 0; trip < 4; trip++) {
    for (const name of ["Dijkstra", "Breadth-first"])
      await page.getByLabel("Search method").selectOption(name);
  }
  await wakka.click("Saved");
  // As it was played, and as practice under each search.
  await expect(games(page)).toHaveCount(3);
});

test("the loaded maze follows its edits, and asks first if a game is on", async ({ wakka, page }) => {
  const edit = async (text) => {
    await wakka.click("Workshop");
    await expect(page.locator("#keeping")).toContainText("mine.txt");
    await page.getByLabel("The map as text").fill(text);
    await wakka.click("Close");
  };
  await wakka.pick("map", DOOMED, "mine.txt");
  await edit(SAFE);
  await expect(page.locator("#in-force")).toContainText("15 × 6");
  await wakka.reload();
  await wakka.press("Enter");
  await wakka.phase("playing");
  await edit(DOOMED);
  await wakka.button("Load the changed one").waitFor();
  await expect(page.locator("#in-force")).toContainText("15 × 6");
  await wakka.click("Load the changed one");
  await expect(page.locator("#in-force")).toContainText("14 × 3");
});

test("tapping through the last death leaves Game over up", async ({ wakka, page }) => {
  await wakka.setUp(DOOMED, "lives = 1");
  await wakka.press("Enter");
  await wakka.phase("dying");
  await page.evaluate(() => {
    window.tapping = setInterval(() => dispatchEvent(new KeyboardEvent("keydown", { code: "Space" })), 50);
  });
  await wakka.phase("game_over");
  await wakka.frames(60);
  await page.evaluate(() => clearInterval(window.tapping));
  await expect(page.locator("#card-title")).toHaveText("Game over");
  await wakka.skip(800);
  await wakka.press("Space");
  await wakka.until(({ score }) => score === 0);
});

test("what was asked for last is what loads", async ({ wakka, page }) => {
  const held = [];
  await wakka.click("Choose a maze");
  await wakka.button("Castle").waitFor();
  await page.route("**/maps/castle.txt", (route) => held.push(route));
  await wakka.click("Castle");
  await wakka.pick("map", DOOMED);
  await Promise.all([page.waitForResponse("**/maps/castle.txt"), held[0].continue()]);
  await wakka.frames(10);
  await expect(page.locator("#in-force")).toContainText("14 × 3");

  await page.route("**/wakka-lab_bg.wasm", (route) =>
    setTimeout(() => route.continue().catch(() => {}), 500),
  );
  await wakka.drop("good.wakka", readFileSync("tests/replays/rung-1.wakka"));
  await wakka.drop("bad.wakka", "WAKKA");
  await expect(wakka.alerts).toContainText("bad.wakka was not opened.");
  expect((await wakka.frame()).mode).toBe("title");
});

test("a map dropped with a config keeps its warnings", async ({ wakka, page }) => {
  await wakka.drop("odd.txt", CORRIDOR, "seven.cfg", "lives = 7");
  await expect(page.locator("#in-force")).toContainText(/9 × 3.*7, 100%/);
  await expect(wakka.alerts).toContainText("odd.txt is loaded, with warnings.");
});

test("the browser is asked to keep storage once there is something in it", async ({
  newcomer: wakka,
  page,
}) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked;
  });
  await wakka.visit();
  expect(await page.evaluate(() => window.asked)).toBe(0);
  await wakka.lose();
  expect(await page.evaluate(() => window.asked)).toBe(1);
});

test("a screen has an address, which Back, Forward and a reload follow", async ({ wakka, page, site }) => {
  await wakka.click("Workshop");
  await expect(page).toHaveURL(`${site.url}#workshop`);
  await wakka.reload();
  await expect(page.locator("#workshop")).toBeVisible();
  await page.goBack();
  await expect(page.locator("#stage")).toBeVisible();
  await page.goForward();
  await wakka.click("Settings…", "Close");
  await expect(page.locator("#workshop")).toBeVisible();
});

test("two tabs' drafts are both kept", async ({ wakka, page, context, site }) => {
  const other = new Visitor(await context.newPage(), site);
  await other.visit("#workshop");
  await wakka.click("Workshop");
  await page.getByLabel("The map as text").fill(DOOMED);
  await wakka.click("Close");
  await other.page.getByLabel("The map as text").fill(SAFE);
  await other.click("Close", "My mazes");
  await expect(other.page.locator(".cards li")).toHaveCount(2);
  expect(`${await other.download("Download")}`).toBe(DOOMED);
});

for (const seed of [1, 2]) {
  test(`after a random walk with reloads, no game or choice is lost (seed ${seed})`, async ({
    wakka,
    page,
  }) => {
    test.slow();
    let state = seed * 7919;
    const pick = (choices) => {
      state = (state * 48271) % 2147483647;
      return choices[state % choices.length];
    };
    const [played, files] = [[], []];
    const steps = {
      // Each game is on a maze of its own, with a dot that cannot be reached.
      async play() {
        await wakka.click("Real time");
        const name = `maze-${files.length}.txt`;
        await wakka.pick("map", fenced("#########", "#.P #.#G#", "#########") + name, name);
        files.push(name);
        await wakka.click("Close");
        await wakka.press("ArrowLeft");
        await wakka.until(({ score, mode }) => score > 0 && mode === "live");
        played.push(name);
      },
      difficulty: () =>
        page
          .locator("#difficulties button")
          .nth(pick([0, 1, 2, 3, 4]))
          .dispatchEvent("click"),
      game: () => wakka.click(pick(["Real time", "Turn by turn"])),
      async bundled() {
        await wakka.choose(
          ...pick([
            ["map", "Pocket"],
            ["map", "Doughnut"],
            ["config", "Kids"],
            ["config", "Hard"],
          ]),
        );
      },
      restart: () => wakka.click("Start again"),
      look: () => wakka.click(pick(["Scores", "Options", "Saved", "Workshop"]), "Close"),
      async takeOver() {
        await wakka.click("Replay & share");
        await wakka.click(
          ...((await wakka.button("Watch").isEnabled()) ? ["Watch", "Take over"] : ["Close"]),
        );
      },
      async reload() {
        const chosen = await wakka.choices();
        await wakka.reload();
        expect(await wakka.choices()).toEqual(chosen);
      },
    };
    for (let step = 0; step < 24; step++) await steps[pick([...Object.keys(steps), "play", "reload"])]();
    await steps.play();
    await steps.reload();
    await wakka.click("Saved");
    for (const name of played) await expect(games(page).filter({ hasText: name }).first()).toBeVisible();
    await wakka.click("My mazes");
    for (const name of files) await expect(page.locator(".cards")).toContainText(name);
  });
}

test("a friend's replay does not replace one's choices at the next visit", async ({
  wakka,
  context,
  site,
}) => {
  await wakka.click("5, pack");
  const chosen = await wakka.choices();
  await wakka.drop("theirs.wakka", readFileSync("tests/replays/turns-bfs.wakka"));
  await wakka.button("Take over").waitFor();
  const later = new Visitor(await context.newPage(), site);
  await later.visit();
  expect(await later.choices()).toEqual(chosen);
});

test("a replaced draft and each set of settings are kept, and a deleted game stays deleted", async ({
  wakka,
  page,
}) => {
  await wakka.click("Workshop");
  await page.getByLabel("The map as text").fill(DOOMED);
  await wakka.click("Empty room", "Close");
  for (const lives of ["7", "2"]) {
    await wakka.click("Edit the settings");
    await page.locator("#setting-lives").fill(lives);
    await wakka.click("Play with these");
  }
  await wakka.press("Enter");
  await wakka.scores();
  await wakka.click("Saved");
  await games(page).getByRole("button", { name: "Delete" }).click();
  await wakka.reload();
  const kept = [/None/, /Your settings 2/, /Your settings/];
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveText(kept);
  await wakka.click("Close", "My mazes");
  expect(`${await wakka.download("Download")}`).toBe(DOOMED);
});
