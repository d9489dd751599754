// The longest main-thread task of each action: `scripts/build && node benches/tasks.js`.
// A word after the name chooses the groups with that in their titles.
// The heavy files are read from ../shared/cases/load, beside the checkout, where that is there.

import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium, expect } from "@playwright/test";
import { LAUNCH, serve } from "../tests/browser/site.js";
import { bigMaze, DOOMED, fenced, Visitor } from "../tests/browser/wakka.js";

const HEAVY = "../shared/cases/load";
const AIM_MS = 200;
const WAIT = { timeout: 120_000 };

const folder = mkdtempSync(join(tmpdir(), "wakka-"));
const site = await serve();
const browser = await chromium.launch(LAUNCH);

/** The browser reports each task of 50 ms or more. */
function watchTasks() {
  const note = (list) => {
    window.longest = Math.max(window.longest, ...list.getEntries().map(({ duration }) => duration));
  };
  new PerformanceObserver(note).observe({ type: "longtask" });
}

/** Runs the actions in order, in a fresh page. */
async function measure(title, actionsFor) {
  if (!title.includes(process.argv[2] ?? "")) return;
  const context = await browser.newContext({
    viewport: { width: 1280, height: 800 },
    serviceWorkers: "block",
  });
  const wakka = new Visitor(await context.newPage(), site);
  const { page } = wakka;
  await wakka.visit();
  await page.evaluate(watchTasks);
  console.log(`\n${title}`);
  for (const [name, action] of Object.entries(actionsFor(wakka, page))) {
    await page.evaluate(() => Object.assign(window, { longest: 0 }) && undefined);
    await action();
    await page.waitForTimeout(700);
    const longest = await page.evaluate(() => window.longest);
    console.log(
      `${(longest ? longest.toFixed(0) : "< 50").padStart(6)} ms  ${name}${longest < AIM_MS ? "" : "  OVER"}`,
    );
  }
  await context.close();
}

const settled = (page) =>
  page.waitForFunction(() => window.latest.busy === undefined, null, { ...WAIT, polling: 100 });
const open = (wakka, name) => wakka.page.setInputFiles("#map-file", `${HEAVY}/${name}`);

/** From disk, as Playwright would unpack a buffer in a long task of the page's own. */
async function pick({ page }, kind, content) {
  const path = join(folder, `${kind}.txt`);
  writeFileSync(path, content);
  await page.setInputFiles(`#${kind}-file`, path);
  await page.waitForFunction((id) => !document.getElementById(id)?.value, `${kind}-file`, { polling: 20 });
}

await measure("Bundled maps", (wakka, page) => ({
  "Start, muted": () => wakka.press("m").then(() => page.keyboard.press("Enter", { delay: 2000 })),
  "Open the sound device": () => wakka.press("m"),
  Play: () => page.keyboard.press("ArrowRight", { delay: 3000 }),
  "X-ray": () => wakka.press("x"),
  Rewind: () => page.keyboard.press("r", { delay: 500 }),
  "Difficulty 5, with the autopilot": () =>
    wakka.click("5, pack").then(() => page.keyboard.press("o", { delay: 4000 })),
  ...Object.fromEntries(
    ["Scores", "Saved", "My mazes", "Options", "Replay & share", "Edit the settings", "Workshop"].map(
      (name) => [
        name,
        () => wakka.click(name).then(() => page.locator(".screen").getByText("Close").click()),
      ],
    ),
  ),
  Home: () => wakka.click("Home"),
  ...Object.fromEntries(
    ["Journey", "Daily", "Puzzles"].map((name) => [name, () => wakka.click(name, "Close")]),
  ),
  "Start the Journey, and pause": () =>
    wakka
      .click("Journey", "Set out")
      .then(() => page.waitForTimeout(3000))
      .then(() => wakka.press("p")),
  "New maze": () => wakka.click("New maze"),
  "Choose a maze": () => wakka.choose("map", "Promenade"),
  "Open a replay": () => page.setInputFiles("#map-file", "tests/replays/rung-3.wakka"),
  "Seek to its end": () => page.locator("#timeline").press("End"),
  "Choose a puzzle": () => wakka.choose("puzzle", "13. Full House"),
  Move: () => wakka.press(..."udlr"),
  Hint: () => wakka.click("Hint").then(() => page.waitForTimeout(3000)),
  "Change the search": () =>
    wakka
      .unfold("How the ghosts search")
      .then(() => page.getByLabel("Search method").selectOption("Dijkstra")),
  "Rate a map": () => wakka.click("Workshop", "Rate this map").then(() => page.waitForTimeout(3000)),
}));

await measure("1,000 scores", (wakka, page) => {
  let file;
  return {
    async "Make them"() {
      // Each seed is a table of its own, so all of them are stored.
      file = await page.evaluate(async (map) => {
        const { Game, default: init } = await import("./wakka.js");
        await init();
        const scores = [];
        for (let seed = 0; seed < 1000; seed++) {
          const game = new Game();
          game.load_config(`lives = 1\nseed = ${seed}`);
          game.load_map(map);
          game.start();
          while (game.tick(100).phase !== "game_over");
          scores.push({ replay: game.replay().toBase64({ alphabet: "base64url", omitPadding: true }) });
          game.free();
          await new Promise((resolve) => setTimeout(resolve));
        }
        return JSON.stringify({ format: "wakka-scores", version: 1, scores });
      }, DOOMED);
      await wakka.click("Scores");
    },
    async "Import them"() {
      await pick(wakka, "scores", file);
      await expect(page.getByRole("dialog")).toContainText("Imported 1000 of 1000", WAIT);
    },
  };
});

await measure("500 mazes", (wakka, page) => ({
  async "Import them"() {
    const map = readFileSync("maps/default.txt", "utf8");
    const themes = ["night", "garden", "castle", "glacier", "neon", "circuit", "candy", "ember"];
    const mazes = Array.from({ length: 500 }, (_, time) => ({
      name: `Maze ${time}`,
      time,
      text: `${map}theme = ${themes[time % 8]}`,
    }));
    await wakka.click("My mazes");
    await pick(wakka, "mazes", JSON.stringify({ format: "wakka-mazes", version: 1, mazes }));
    await wakka.click("Close");
  },
  "Open My mazes": () =>
    wakka.click("My mazes").then(() => page.locator(".thumbnail canvas").first().waitFor()),
  async "Scroll to the end"() {
    const gaps = await page.getByRole("dialog").evaluate(async (dialog) => {
      const gaps = [];
      for (let last = performance.now(); dialog.scrollTop + dialog.clientHeight < dialog.scrollHeight - 1; ) {
        dialog.scrollTop += 40;
        const now = await new Promise(requestAnimationFrame);
        gaps.push(now - last);
        last = now;
      }
      return gaps.sort((a, b) => a - b);
    });
    const [usual, slow] = [0.5, 0.99].map((share) => gaps[Math.floor(share * gaps.length)].toFixed(0));
    console.log(
      `           ${gaps.length} frames of 40 pixels: median ${usual} ms, 99th percentile ${slow} ms`,
    );
  },
}));

await measure("The largest pack", (wakka) => ({
  Load: () => pick(wakka, "map", `[wakka pack]\n${bigMaze().repeat(15)}`),
  Start: () => wakka.press("Enter"),
}));

await measure("Five searches on 256 × 256", (wakka, page) => {
  const [wall, floor] = ["%".repeat(256), `%${" ".repeat(254)}%`];
  const hall = [wall, floor.replace("% ", "%P"), ...Array(252).fill(floor), floor.replace(" %", ".%"), wall];
  const finished = () => expect(page.locator("#search-results")).not.toContainText("…", WAIT);
  async function stroke() {
    const { x, y, width } = await page.locator(".plots canvas").first().boundingBox();
    await page.mouse.move(x + 20, y + width / 2);
    await page.mouse.down();
    await page.mouse.move(x + width - 20, y + width / 2, { steps: 30 });
    await page.mouse.up();
    await finished();
  }
  return {
    "Open the lab": () => wakka.click("Learn", "Search lab", "Side by side"),
    "Open the maze": () => pick(wakka, "search", hall.join("\n")).then(finished),
    "Paint a wall": stroke,
    "Paint costs": () =>
      wakka
        .click("Erase")
        .then(stroke)
        .then(() => wakka.click("Cost"))
        .then(stroke),
    Play: () => wakka.click("Play").then(() => page.waitForTimeout(13_000)),
  };
});

if (existsSync(HEAVY)) {
  await measure("255 ghosts", (wakka, page) => ({
    async "Check the replay, and cancel"() {
      await open(wakka, "turns-255-ghosts-599-moves.wakka");
      await page.waitForTimeout(5000);
      await wakka.click("Cancel");
    },
    async "Load an open room with as many"() {
      const floor = Array(254).fill(" ".repeat(255));
      const room = fenced("G".repeat(255), ...floor, "P".padStart(255, "."));
      const map = `${room}[wakka]\nedges = solid\ngame = turns`;
      await pick(wakka, "map", map);
      await settled(page);
    },
    async Move() {
      for (const letter of "udlr")
        await wakka.press(letter).then(() => wakka.frames(2).then(() => settled(page)));
    },
    "Show a ghost's search": () => page.getByLabel("Ghost whose search to show").selectOption({ index: 1 }),
  }));
  for (const name of ["turns-12000-moves.wakka", "turns-600000-moves.wakka", "closet-256-40-moves.wakka"]) {
    await measure(name, (wakka, page) => ({
      Open: () => open(wakka, name).then(() => page.locator("#timeline").waitFor(WAIT)),
      "Seek to the end": () =>
        page
          .locator("#timeline")
          .press("End")
          .then(() => wakka.frames(2).then(() => settled(page))),
      "Take over": () => wakka.press("t"),
      Hint: () => wakka.click("Hint").then(() => page.waitForTimeout(3000)),
      "Change the search": () =>
        page
          .getByLabel("Search method")
          .selectOption("Dijkstra")
          .then(() => page.waitForTimeout(3000)),
    }));
  }
} else {
  console.log(`\nNot measured: the heavy files, as ${HEAVY} is not there.`);
}
await browser.close();
site.close();
rmSync(folder, { recursive: true });
