// Bots in the page, and `Env` in the wasm.

import { readFileSync } from "node:fs";
import { expect, fenced, test, Visitor } from "./wakka.js";

const RING = fenced("#########", "#P......#", "#.#####.#", "#......G#", "#########");

const code = (page) => page.getByLabel("The bot's code");
const codeOf = (page) =>
  code(page).evaluate((field) =>
    Array.from(field.querySelectorAll(".cm-line"), (line) => line.textContent).join("\n"),
  );
const problem = (page) => page.locator("#bots .problem");
const standing = (page) => page.locator("#bot-standing");
const logged = (page) => page.locator("#bot-log");

async function run(wakka, text) {
  await code(wakka.page).fill(text);
  await wakka.click("Run");
}

test("a bot runs only after a click, clears a level, and enters no score table", async ({
  wakka,
  page,
  site,
}) => {
  await wakka.setUp(RING, "lives = 1\nghosts = none\nbonus_delay = 100");
  await wakka.click("Learn", "Write a bot");
  await page.getByLabel("Bot", { exact: true }).selectOption("Careful pilot");
  await expect.poll(() => codeOf(page)).toMatch(/function flood/);
  expect([page.frames().length, site.asked.some((path) => path.includes("sandbox"))]).toEqual([1, false]);
  await wakka.click("Run");
  await expect(standing(page)).toContainText("Cleared!");
  await wakka.pick("bot", "function decide() { return 'x'; }", "mine.js");
  await expect(page.getByLabel("The bot's name")).toHaveValue("mine");
  await wakka.click("Close", "Scores");
  await expect(page.getByRole("dialog")).toContainText("No scores yet");
});

test("it logs, marks tiles, and is stepped forwards and back", async ({ newcomer: wakka, page }) => {
  await wakka.visit("#bots");
  await code(page).fill(
    `const decide = (game) => { log(game.tile); mark([1, 1], "#00f"); return game.legal[0]; };`,
  );
  for (const tile of ["[13,25]", "[12,25]", "[12,24]"]) {
    await wakka.click("Step");
    await expect(logged(page)).toContainText(tile);
  }
  const blueAtTheCorner = (canvas) => {
    const tile = canvas.width / 28.5;
    return canvas.getContext("2d").getImageData(1.4 * tile, 1.4 * tile, 1, 1).data[2];
  };
  expect(await page.locator("#bots .board").evaluate(blueAtTheCorner)).toBeGreaterThan(120);
  await wakka.click("Back");
  await expect(logged(page)).toHaveText(/\[12,24\]\s+\(a step back\)\s+\[12,25\]\s*$/);
  await wakka.click("Go on");
  await expect(standing(page)).toHaveText(/Score [4-9]0/);
  await wakka.button("Rewind").hover();
  await page.mouse.down();
  await expect(standing(page)).toContainText("Score 0 ");
});

test("an error points to its line, and an endless loop is stopped while the page stays live", async ({
  newcomer: wakka,
  page,
}) => {
  await wakka.visit("#bots");
  for (const [text, message] of [
    ["function decide(game) {\n\n  return game.nothing.here;\n}", /^Line 3: TypeError/],
    ["function decide(game) {\n  return ) ;\n}", /^Line 2: SyntaxError/],
    ["\n\n\nmissing();", /^Line 4: ReferenceError/],
    ["const other = 1;", /no function called decide/],
    ["function decide() {}", /its answer undefined is not one of the legal moves, l, r/],
    ["function decide(game) { while (game.time) log('<b>'); return game.legal[0]; }", /endless loop/],
    ["for (;;);", /endless loop/],
  ]) {
    await run(wakka, text);
    await wakka.frames(5);
    await expect(problem(page)).toHaveText(message);
    await expect(page.locator(".cm-lint-marker-error")).toHaveCount(
      message.source.startsWith("^Line") ? 1 : 0,
    );
  }
  await run(wakka, "const decide = (game) => game.legal[0];");
  await expect(standing(page)).toHaveText(/Score [1-9]/);
});

test("a bot reaches neither storage, the page nor the test's own server", async ({
  newcomer: wakka,
  page,
  site,
  faults,
}) => {
  await wakka.visit("#bots");
  const bait = `${site.url}bait`;
  const tries = {
    localStorage: "localStorage.length",
    indexedDB: "indexedDB.open('x')",
    caches: "await caches.keys()",
    files: "await navigator.storage.getDirectory()",
    page: "parent.document",
    fetch: `await fetch("${bait}", { mode: "no-cors" })`,
    request: `{ const r = new XMLHttpRequest(); r.open("GET", "${bait}", false); r.send(); }`,
    importScripts: `importScripts("${bait}")`,
    import: `await import("${bait}")`,
    socket: `await new Promise((onopen, onerror) => Object.assign(new WebSocket("${bait.replace("http", "ws")}"), { onopen, onerror }))`,
  };
  const attempts = Object.entries(tries).map(
    ([name, act]) => `try { ${act}; log("${name} WORKED"); } catch { log("${name} refused"); }`,
  );
  await code(page).fill(
    `async function decide(game) {\n${attempts.join("\n")}\nlog(self.origin); return game.legal[0]; }`,
  );
  await wakka.click("Step");
  await expect(logged(page)).toContainText(
    [...Object.keys(tries).map((name) => `${name} refused`), "null"].join(" "),
  );
  expect(site.asked.filter((path) => path.includes("bait"))).toEqual([]);
  // The refusals are reported as breaches of the sandbox's policy.
  faults.splice(0, faults.length, ...faults.filter((fault) => !fault.includes("bait")));
});

test("a person plays against their own ghosts", async ({ wakka, page }) => {
  await wakka.setUp(RING, "lives = 1\nbonus_delay = 100\ngame_speed = 200");
  await wakka.click("Learn", "Write a bot");
  await page.getByLabel("Bot", { exact: true }).selectOption("First ghosts");
  await wakka.click("Play against them");
  await expect(standing(page)).toContainText("Ready!");
  await wakka.press("ArrowDown");
  await expect(standing(page)).toHaveText("Score 20 · Lives 0 · Level 1 · Game over");
});

test("Score my bot sets a hundred seeds beside the two pilots", async ({ wakka, page }) => {
  await wakka.setUp(RING, "ghosts = none\nbonus_delay = 100");
  await wakka.click("Learn", "Write a bot", "Score my bot");
  const cells = ["1", "140", "140 to 140", "100", "0.00"];
  await expect(page.locator("#bot-scores tbody :is(th, td)")).toHaveText([
    "Your bot",
    ...cells,
    "Blind pilot",
    ...cells,
    "Planner",
    ...cells,
  ]);
  await code(page).fill("const decide = () => 'u';");
  await wakka.click("Score my bot");
  await expect(problem(page)).toContainText("on seed 1, its answer u is not one of the legal moves, d, r");
});

test("bots are kept: after a reload, beside another tab's changes, and in the library's export", async ({
  newcomer: wakka,
  page,
  context,
  site,
  friend,
}) => {
  await wakka.visit("#bots");
  await code(page).fill("// one");
  await expect(page.getByLabel("The bot's name")).toHaveValue("My pilot");
  await wakka.reload();
  await expect.poll(() => codeOf(page)).toBe("// one");
  const other = new Visitor(await context.newPage(), site);
  await other.visit("#bots");
  await code(other.page).fill("// followed");
  await expect.poll(() => codeOf(page)).toBe("// followed");
  await wakka.missOtherTabs();
  await code(other.page).fill("// two");
  await other.stored();
  await code(page).fill("// three");
  await expect(page.locator("#toast")).toContainText("Both versions");
  await wakka.click("Delete", "Undo", "Close", "My mazes");
  const exported = await wakka.download("Export all");
  expect(
    JSON.parse(exported)
      .bots.map(({ code }) => code)
      .sort(),
  ).toEqual(["// three", "// two"]);
  await friend.visit("#library");
  await friend.pick("mazes", exported);
  await friend.click("My pilot");
  await expect.poll(() => codeOf(friend.page)).toBe("// three");
});

test("the screen keeps its seed and speed, and refuses a bad seed or a picture", async ({
  newcomer: wakka,
  page,
}) => {
  await wakka.visit("#bots");
  await page.getByLabel("Seed").fill("7");
  await page.getByLabel("Speed", { exact: true }).selectOption("4×");
  await page.getByLabel("Seed").fill("1.5");
  await wakka.click("Run");
  await expect(page.locator("#bots")).toContainText("seed must be a whole number from 0 to 4294967295");
  await wakka.reload();
  await expect(page.getByLabel("Seed")).toHaveValue("7");
  await expect(page.getByLabel("Speed", { exact: true })).toHaveValue("400");
  await wakka.pick("bot", readFileSync("www/static/icon-192.png"), "icon.png");
  await expect(page.locator("#bots")).toContainText("is not text");
  await expect.poll(() => codeOf(page)).toMatch(/function decide/);
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("a bot runs offline", async ({ wakka, page, site }) => {
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    site.isDown = true;
    await wakka.reload();
    await wakka.click("Learn", "Write a bot", "Run");
    await expect(standing(page)).toHaveText(/Score [1-9]/);
  });
});

test("Env in the wasm steps, clones, refuses an illegal move and gives a replay that opens", async ({
  wakka,
  page,
}) => {
  const found = await page.evaluate(async (map) => {
    const { Env, Game, default: init } = await import("./wakka.js");
    await init();
    const env = new Env(map, "bonus_delay = 100");
    env.reset(3);
    const [decisions, clone] = [env.decisions(), env.clone()];
    const step = env.step("r");
    const refusal = await Promise.resolve()
      .then(() => env.step("u"))
      .catch(({ message }) => message);
    const game = new Game();
    game.open(env.replay());
    game.continue_opening(1e6, true);
    const tiles = [env, clone].map((one) => one.observe().player.tile);
    return {
      decisions,
      step,
      refusal,
      tiles,
      exits: env.maze().exits[1][1],
      planes: env.planes().length,
      score: game.tick(0).score,
      blind: env.clone(1).replay(),
    };
  }, RING);
  expect(found).toEqual({
    decisions: [{ legal: ["d", "r"], ghost: null, tile: [1, 1] }],
    step: { reward: 10, catches: 0, ended: false, cut_short: false },
    refusal: "`u` is not one of the legal moves, l, r",
    tiles: [
      [2, 1],
      [1, 1],
    ],
    exits: { d: [1, 2], r: [2, 1] },
    planes: 10 * 45,
    score: 10,
    blind: undefined,
  });
  await expect(wakka.score).toHaveText("0");
});

test("Env's reset with no seed begins a new episode, which follows from the last seed", async ({ wakka }) => {
  const episodes = await wakka.page.evaluate(async (map) => {
    const { Env, default: init } = await import("./wakka.js");
    await init();
    const env = new Env(map);
    return [[7], [], [], [0], [7], []].map((seed) => `${env.reset(...seed) ?? env.replay()}`);
  }, RING);
  expect(new Set(episodes.slice(0, 4)).size).toBe(4);
  expect(episodes.slice(4)).toEqual(episodes.slice(0, 2));
});

test("each of the tutorial's bots runs, and the last clears a level", async ({ newcomer: wakka, page }) => {
  test.slow();
  const bots = [...readFileSync("docs/bots/first-bot.md", "utf8").matchAll(/```js\n(.*?)```/gs)];
  expect(bots).toHaveLength(4);
  await wakka.visit("#bots");
  await page.getByLabel("Speed", { exact: true }).last().selectOption("4×");
  for (const [, text] of bots) {
    await run(wakka, text);
    await expect(standing(page)).toHaveText(/Score [1-9]/);
    await expect(problem(page)).toHaveCount(0);
  }
  await expect(standing(page)).toHaveText(/Cleared!|Level 2/, { timeout: 60_000 });
});

test("Step runs the code as it now stands, and the seed decides the bot's own chance", async ({
  newcomer: wakka,
  page,
}) => {
  await wakka.visit("#bots");
  await run(wakka, "const decide = (game) => game.legal[0];");
  await expect(standing(page)).toHaveText(/Score [1-9]/);
  const draws = [];
  for (const [index, seed] of ["1", "1", "2"].entries()) {
    await page.getByLabel("Seed").fill(seed);
    await code(page).fill(
      `const decide = (game) => log(new Set([${index}]), Math.random()) ?? game.legal[0];`,
    );
    await wakka.click("Step");
    await expect(logged(page)).toContainText(`[${index}] 0.`);
    draws.push((await logged(page).textContent()).slice(4));
  }
  expect([draws[0] === draws[1], draws[0] === draws[2]]).toEqual([true, false]);
});

test("Back and then Step gives a bot the draws that it had", async ({ newcomer: wakka, page }) => {
  await wakka.visit("#bots");
  await code(page).fill("const decide = (game) => log(game.time, Math.random()) ?? game.legal[0];");
  const lines = async () => (await logged(page).textContent()).trim().split("\n");
  for (const [index, name] of ["Step", "Step", "Back", "Step"].entries()) {
    await wakka.click(name);
    await expect.poll(async () => (await lines()).filter((line) => /^\d/.test(line)).length).toBe(index + 1);
  }
  const [first, second, , ...again] = await lines();
  expect(again).toEqual([first, second]);
  expect(first.split(" ")[1]).not.toBe(second.split(" ")[1]);
});

test("an error leaves the caret where it is", async ({ newcomer: wakka, page }) => {
  await wakka.visit("#bots");
  const text = "function decide(game) {\n  if (game.time > 30) missing();\n  return game.legal[0];\n}\n// ";
  await code(page).fill(text);
  await code(page).press("Control+Enter");
  await expect(problem(page)).toHaveText(/^Line 2/);
  await page.keyboard.type("more");
  await wakka.reload();
  await expect.poll(() => codeOf(page)).toBe(`${text}more`);
});

test("the log has long lines, many lines and errors, and says what it leaves out", async ({
  newcomer: wakka,
  page,
}) => {
  await wakka.visit("#bots");
  await code(page).fill(`function decide(game) {
    console.error(new Error("mine")); console.warn("warned"); log("x".repeat(10005));
    for (let line = 0; line < 1000; line++) log("line", line);
    return game.legal[0];
  }`);
  await wakka.click("Step");
  await expect(logged(page)).toHaveText(
    /^Error: mine\swarned\sx{10000}… \(5 more characters.*line 996\s\(3 more lines of this move are not shown\)/s,
  );
});

test("a downloaded bot keeps its side and its code, and can be dropped on any screen", async ({
  newcomer: wakka,
  page,
  friend,
}) => {
  const text = "const decide = ({ legal }) => legal[0];";
  await wakka.visit("#bots");
  await code(page).fill(text);
  await page.getByLabel("What it steers").selectOption("ghosts");
  await friend.visit();
  await friend.drop("theirs.js", await wakka.download("Download"));
  await expect(friend.page.getByLabel("What it steers")).toHaveValue("ghosts");
  await expect.poll(() => codeOf(friend.page)).toBe(text);
  await friend.drop("plain.js", text);
  await expect(friend.page.locator("#bots")).toContainText("It is taken to steer the player");
});

test("ghosts that flee rank below those that catch", async ({ wakka, page }) => {
  await wakka.visit("?map=tiny");
  await wakka.pick("config", "lives = 1");
  await wakka.click("Learn", "Write a bot");
  await page.getByLabel("Bot", { exact: true }).selectOption("First ghosts");
  await expect.poll(() => codeOf(page)).toMatch(/isBlue/);
  await code(page).fill(readFileSync("www/bots/ghosts.js", "utf8").replace("isBlue ?", "true ?"));
  await wakka.click("Score my bot");
  const rows = page.locator("#bot-scores tr");
  await expect(rows.first()).toHaveText(/^WhoRankCatches/);
  await expect(rows.last()).toHaveText(/^Your bot3/, { timeout: 50_000 });
});
