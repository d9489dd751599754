import { readFileSync } from "node:fs";
import { bigMaze, DOOMED, expect, fenced, QUICK, SAFE, test, Visitor } from "./wakka.js";

const STORAGE = {
  working: () => {},
  blocked: () => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, { get });
  },
  full: () => {
    const refuse = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
    [Storage.prototype.setItem, IDBObjectStore.prototype.put] = [refuse, refuse];
  },
  corrupt: () => {
    for (const key of ["preferences", "draft", "resume.1", "score.1.a"])
      localStorage[`wakka.${key}`] ??= "{oops";
    localStorage["wakka.resume.2"] = '{"version":1,"data":null}';
  },
};

const scoresShown = (page) => page.locator("dialog tbody td:nth-child(2)");

for (const [state, arrange] of Object.entries(STORAGE)) {
  test(`play, rewind, save, reload and share, with storage ${state}`, async ({
    newcomer: wakka,
    page,
    friend,
  }) => {
    await page.addInitScript(arrange);
    await wakka.visit();
    const first = await wakka.lose();
    await page.keyboard.down("r");
    await wakka.until(({ position }) => position === 0);
    await page.keyboard.up("r");
    await wakka.press("ArrowRight");
    await wakka.phase("game_over");
    await expect(page.locator("#badge")).toHaveText("Practice");
    await wakka.scores(20);
    await wakka.click("Scores");
    await expect(scoresShown(page)).toHaveText([first, "20"]);
    await wakka.click("Close", "Replay & share");
    const file = await wakka.download("Save the replay");
    const link = await wakka.link("Copy a replay link");

    await wakka.reload();
    await wakka.drop("game.wakka", file);
    await friend.visit(link);
    for (const viewer of [wakka, friend]) {
      await viewer.phase("game_over");
      await viewer.scores(20);
      await expect(viewer.page.locator("#badge")).toHaveText("Replay · Practice");
    }
    const isKept = state === "working" || state === "corrupt";
    await expect(page.locator("#best")).toHaveText(isKept ? first : "0");
  });
}

test("data that cannot be read is kept aside, never overwritten", async ({ wakka, page }) => {
  const newer = '{"version":99,"data":{"muted":true}}';
  await page.evaluate((text) => localStorage.setItem("wakka.preferences", text), newer);
  await wakka.reload();
  await wakka.click("Mute", "Scores");
  expect(Object.values(JSON.parse(await wakka.download("Save it")))).toEqual([newer]);
  await wakka.click("Close");

  await page.evaluate(() => localStorage.setItem("wakka.preferences", "x".repeat(200)));
  await page.addInitScript(STORAGE.full);
  await wakka.reload();
  await wakka.click("Mute", "Mute", "Mute");
  await expect(page.locator("#toast")).toContainText("blocked or full");
  expect(await page.evaluate(() => localStorage["wakka.preferences"])).toBe("x".repeat(200));
});

test("what version 1 stored still opens", async ({ newcomer: wakka, page }) => {
  const stored = JSON.parse(readFileSync("tests/browser/stored-v1.json", "utf8"));
  await page.addInitScript((stored) => Object.assign(localStorage, stored), stored);
  await wakka.visit();
  await expect(wakka.button("Mute")).toHaveAttribute("aria-pressed", "true");
  await wakka.click("Resume");
  await wakka.scores(20);
  await expect(page.locator("#best")).not.toHaveText("0");
  await wakka.click("Workshop");
  await expect(page.getByLabel("The map as text")).toHaveValue(/^My draft/);
});

test("a replay has a timeline with marks: seek, step, speed, x-ray and take over", async ({
  wakka,
  page,
}) => {
  await wakka.click("Replay & share");
  await wakka.pick("replay", readFileSync("tests/replays/rung-3.wakka"));
  const bar = page.getByRole("region", { name: "Replay" });
  await expect(bar.getByRole("img", { name: /^Death at/ }).first()).toBeVisible();
  await expect(bar.getByRole("img", { name: /^Level cleared at/ }).first()).toBeVisible();
  await bar.getByLabel("Speed").selectOption("4×");
  await wakka.until(({ speed }) => speed === 400);
  await bar.getByRole("button", { name: "Pause" }).click();
  await bar.getByRole("slider").fill("900");
  await wakka.click("Step forward", "Step forward", "Step back");
  await wakka.until(({ position }) => position === 901);
  await bar.getByRole("button", { name: "X-ray" }).click();
  await expect(page.getByRole("region", { name: "X-ray" })).toBeVisible();
  await wakka.click("Take over");
  await wakka.press("ArrowUp");
  await wakka.until(
    ({ mode, practice, position, length }) =>
      mode === "live" && practice && position > 905 && position === length,
  );
  await expect(bar).toBeHidden();
});

test("a turn-based replay plays back move by move", async ({ wakka, page }) => {
  await wakka.drop("turns.wakka", readFileSync("tests/replays/turns-bfs.wakka"));
  await page.getByLabel("Speed", { exact: true }).selectOption("8×");
  await expect(page.locator("#news")).toContainText("Solved in");
});

test("a maze link carries the map and its rules, and one too long offers the file", async ({
  wakka,
  page,
  friend,
}) => {
  await wakka.setUp(DOOMED, "lives = 8");
  await wakka.click("Replay & share");
  await friend.visit(await wakka.link("Copy a maze link"));
  await expect(friend.page.locator("#in-force")).toContainText(/14 × 3.*8, 100%/);
  await friend.phase("title");

  let seed = 1;
  const scrambled = bigMaze().replaceAll("#", () => {
    seed = (seed * 48271) % 2147483647;
    return "#."[seed % 2];
  });
  await wakka.click("Close");
  await wakka.pick("map", scrambled);
  await wakka.click("Close", "Replay & share", "Copy a maze link");
  await expect(page.getByRole("dialog")).toContainText("too many");
  await friend.drop("maze.wakka", await wakka.download("Save the file"));
  await expect(friend.page.locator("#in-force")).toContainText("256 × 256");
});

test("a damaged, cut or newer file or link gets a clear message", async ({ wakka }) => {
  const good = readFileSync("tests/replays/rung-1.wakka");
  await wakka.play(SAFE);
  const { stage } = await wakka.frame();
  await wakka.drop("newer.wakka", Buffer.concat([good.subarray(0, 5), Buffer.from([3]), good.subarray(6)]));
  await expect(wakka.alerts).toContainText("made by a newer Wakka");
  await wakka.drop("cut.wakka", good.subarray(0, 100));
  await expect(wakka.alerts).toContainText("damaged or cut short");
  await wakka.drop("notes.wakka", "Dear diary");
  await expect(wakka.alerts).toContainText("not a Wakka replay");
  for (const text of [good.toString("base64url").slice(0, -9), "%%%"]) {
    await wakka.click("Close");
    await wakka.page.evaluate((text) => Object.assign(location, { hash: `w=${text}` }) && undefined, text);
    await expect(wakka.alerts).toContainText("The link was not opened.CloseIt is damaged or cut short.");
  }
  expect((await wakka.frame()).stage).toBe(stage);
});

test("closing the tab mid-game offers to resume", async ({ wakka, page, context, site }) => {
  await wakka.play(fenced("#########", "#..P.#G.#", "#########"));
  await wakka.scores(20);
  await page.close({ runBeforeUnload: true });
  await page.waitForEvent("close").catch(() => {});
  const again = new Visitor(await context.newPage(), site);
  await again.visit();
  await again.click("Resume");
  await again.scores(20);
  await again.press("ArrowRight");
  await again.until(({ score, practice }) => score === 30 && !practice);
});

test("two tabs keep each other's scores, and other rules have a table of their own", async ({
  wakka,
  page,
  context,
  site,
}) => {
  const other = new Visitor(await context.newPage(), site);
  await other.visit();
  const low = await other.lose("ArrowRight");
  await page.bringToFront();
  const high = await wakka.lose("ArrowLeft");
  await other.page.bringToFront();
  await expect(other.page.locator("#best")).toHaveText(high);
  await page.bringToFront();
  await wakka.click("Scores");
  await expect(scoresShown(page)).toHaveText([high, low]);
  await wakka.click(`Watch the game of ${low} points`);
  await wakka.until(({ mode }) => mode === "watching");
  await wakka.choose("config", "Kids");
  await expect(page.locator("#best")).toHaveText("0");
});

test("scores are exported, and imported at what their replays really score", async ({ wakka, friend }) => {
  const score = await wakka.lose();
  await wakka.click("Scores");
  const exported = JSON.parse(await wakka.download("Export all"));
  exported.scores[0].score = 999999;
  exported.scores.push({ replay: "V0FLS0EBAQ" }, null);
  await friend.visit();
  await friend.setUp(DOOMED, QUICK);
  await friend.click("Scores");
  const dialog = friend.page.getByRole("dialog");
  await friend.pick("scores", "not json");
  await expect(dialog).toContainText("not a file of Wakka scores");
  await friend.pick("scores", JSON.stringify(exported));
  await expect(dialog).toContainText("Imported 1 of 3 scores.");
  await expect(scoresShown(friend.page)).toHaveText([score]);
  await expect(friend.page.locator("#best")).toHaveText(score);
});

test("a game replaced by a slip of the hand can be had back", async ({ wakka }) => {
  await wakka.play(fenced("#########", "#..P.#G.#", "#########"));
  await wakka.scores(20);
  await wakka.click("Real time", "3, classic");
  await wakka.phase("playing");
  await wakka.click("4, pincer", "Resume");
  await wakka.scores(20);
  await wakka.press("ArrowRight");
  await wakka.scores(30);
});

test("the address follows what is loaded, so a reload does not bring an old link back", async ({
  newcomer,
  page,
  site,
}) => {
  await newcomer.visit(`#w=${readFileSync("tests/replays/rung-1.wakka").toString("base64url")}`);
  await newcomer.choose("map", "Pocket");
  await expect(page).toHaveURL(`${site.url}?map=tiny`);
});

test("the keys that version 1 rebound stay so", async ({ newcomer: wakka, page }) => {
  await page.addInitScript(
    (stored) => Object.assign(localStorage, stored),
    JSON.parse(readFileSync("tests/browser/stored-v1-keys.json", "utf8")),
  );
  await wakka.visit();
  await expect(page.locator("#controls")).toContainText("PauseR or EscRewindHold P");
  await wakka.press("Enter", "r");
  await wakka.until(({ paused }) => paused);
});

test("a replay that is being watched is still there after a reload, until it is left", async ({
  wakka,
  page,
}) => {
  const score = await wakka.lose();
  await wakka.pick("map", SAFE, "safe.txt");
  await wakka.click("Scores", `Watch the game of ${score} points`);
  await expect(page.locator("#badge")).toHaveText("Replay");
  for (const screen of [undefined, "Options"]) {
    if (screen) await wakka.click(screen);
    await wakka.reload();
    await expect(page.getByRole("dialog")).toHaveCount(screen ? 1 : 0);
    await expect(page.locator("#badge")).toHaveText("Replay");
  }
  await wakka.click("Close", "Home");
  await wakka.reload();
  expect((await wakka.frame()).mode).toBe("title");
  await expect(page.locator("#map-name")).toHaveText("safe.txt");
});
