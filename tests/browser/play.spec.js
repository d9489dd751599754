import { bigMaze, DOOMED, expect, fenced, QUICK, SAFE, test } from "./wakka.js";

test("picks a map and a config, steers, eats, loses and restarts with Enter", async ({ wakka, page }) => {
  await wakka.pick("config", `0\n100\n5\n4\n20\n100\n${QUICK}`);
  await wakka.pick("map", DOOMED);
  await expect(page.locator("#in-force")).toContainText("14 × 3");
  await expect(page.locator("#in-force")).toContainText("Fright4 s");
  await wakka.press("ArrowRight");
  await wakka.until(({ sprites }) => sprites[0]?.x === 12.5);
  await wakka.scores(20);
  await wakka.phase("game_over");
  await expect(page.locator("#results")).toContainText("20A new best!");
  // A press that follows the end at once is taken for one that was meant for the game.
  await page.waitForTimeout(800);
  await wakka.press("Enter");
  await wakka.phase("ready");
  await expect(wakka.score).toHaveText("0");
  await expect(page.locator("#best")).toHaveText("20");
});

test("the planner plays behind the title, and an arrow starts a fresh game", async ({ newcomer: wakka }) => {
  await wakka.visitWithMotion();
  await wakka.until(({ phase, dots }) => phase === "title" && dots.slice(0, 30).some((byte) => byte < 255));
  await expect(wakka.score).toHaveText("0");
  await wakka.press("ArrowUp");
  await wakka.until(({ mode, piloted, dots }) => mode === "live" && !piloted && dots[0] === 255);
});

test("WASD works by position, and an early tap is shown and taken", async ({ wakka, page }) => {
  await wakka.play(SAFE);
  await wakka.until(({ sprites }) => sprites[0].y === 3.5);
  await wakka.press("KeyD");
  await wakka.until(({ sprites }) => sprites[0].x > 2.5);
  // On AZERTY the key in W's place types a z.
  for (const type of ["keydown", "keyup"]) {
    await page.locator("#stage").dispatchEvent(type, { code: "KeyW", key: "z", bubbles: true });
  }
  await wakka.until(({ sprites }) => sprites.some(({ kind, dir }) => kind === "wish" && dir === "up"));
  await wakka.until(({ sprites }) => sprites[0].x === 9.5 && sprites[0].y < 2);
});

test("P and Escape pause, and a paused page asks for no frames", async ({ wakka, page }) => {
  await wakka.play(SAFE);
  for (const key of ["p", "Escape"]) {
    await wakka.press(key);
    await expect(page.locator("#paused")).toBeVisible();
    // The pause shows at once, and a frame that was already asked for still comes.
    await wakka.frames(3);
    await page.evaluate(() => Object.assign(window.latest, { isOld: true }));
    await wakka.frames(20);
    expect(await page.evaluate(() => window.latest.isOld)).toBe(true);
    await wakka.press(key);
    await expect(page.locator("#paused")).toBeHidden();
  }
});

test("losing focus with a key held pauses, with no catch-up and no stuck key", async ({ wakka, page }) => {
  await wakka.play(SAFE, "turning = held\nbonus_delay = 100");
  await wakka.until(({ sprites }) => sprites[0].y === 3.5);
  await page.keyboard.down("ArrowRight");
  await wakka.until(({ sprites }) => sprites[0].x > 2.5);
  await page.keyboard.up("ArrowRight");
  await page.keyboard.down("ArrowUp");
  await page.evaluate(() => dispatchEvent(new FocusEvent("blur")));
  await expect(page.locator("#paused")).toBeVisible();
  const { position } = await wakka.frame();
  await wakka.frames(40);
  const resumedAt = await page.evaluate(async () => {
    dispatchEvent(new KeyboardEvent("keydown", { code: "KeyP" }));
    await new Promise(requestAnimationFrame);
    return window.latest.position;
  });
  expect(resumedAt).toBe(position);
  await wakka.until(({ sprites }) => sprites[0].x > 11);
});

test("the speed is the same from 30 to 144 Hz", async ({ newcomer, page }) => {
  await page.addInitScript(() => {
    let [now, due] = [0, []];
    window.requestAnimationFrame = (callback) => due.push(callback);
    window.run = (count, hertz) => {
      for (let frame = 0; frame < count; frame++) {
        now += 1000 / hertz;
        for (const callback of due.splice(0)) callback(now);
      }
      return window.latest.position;
    };
  });
  await newcomer.visit("?config=kids");
  await newcomer.setUp(SAFE);
  await newcomer.press("Enter");
  for (const hertz of [30, 60, 75, 90, 120, 144]) {
    const frames = await page.evaluate(
      (hertz) => -window.run(2, hertz) + window.run(5 * hertz, hertz),
      hertz,
    );
    expect(Math.abs(frames - 303), `${hertz} Hz`).toBeLessThanOrEqual(1);
  }
});

test("arrows do not scroll a short window, and still work in a text field", async ({ wakka, page }) => {
  await page.setViewportSize({ width: 1000, height: 490 });
  await wakka.button("Scores").focus();
  const scrolled = () => page.evaluate(() => scrollY + document.getElementById("panel").scrollTop);
  const before = await scrolled();
  for (let repeat = 0; repeat < 8; repeat++) await page.keyboard.down("ArrowDown");
  await wakka.frames(20);
  expect(await scrolled()).toBe(before);
  await wakka.click("Edit the settings");
  await page.getByLabel("Seed", { exact: true }).fill("13");
  await wakka.press("ArrowLeft", "2");
  await expect(page.getByLabel("Seed", { exact: true })).toHaveValue("123");
});

test("the arcade is one click away, and each difficulty too", async ({ wakka, page }) => {
  await wakka.click("Arcade 1980");
  await expect(page.locator("#in-force")).toContainText("Turningheld");
  await expect(page.locator("#map-name")).toHaveText("Arcade 1980");
  await wakka.click("5, pack");
  await expect(page.locator("#in-force")).toContainText("4: pack");
  await wakka.press("Enter");
  await wakka.phase("ready");
});

test("the x-ray explains each ghost, slows the game and steps it", async ({ newcomer: wakka, page }) => {
  await wakka.visit("?config=hard");
  await wakka.press("Enter", "x");
  await wakka.phase("playing");
  const deck = page.getByRole("region", { name: "X-ray" });
  await expect(deck).toContainText(/Chase \d+\.\d s/);
  await expect(deck).toContainText(/the \d+ tiles that the player can still reach first/);
  await wakka.press("c");
  await expect(page.locator("#badge")).toHaveText("0.25× · Practice");
  await wakka.press("Period");
  await wakka.until(({ paused }) => paused);
  const { position } = await wakka.frame();
  await wakka.click("Step");
  await wakka.until(`({ position }) => position === ${position + 1}`);
  await wakka.click("3, classic");
  await expect(deck).toContainText("Doubles the line from red");
  await wakka.press("x");
  await expect(deck).toBeHidden();
});

test("a game that the autopilot touched sets no high score", async ({ wakka, page }) => {
  await wakka.setUp(DOOMED, QUICK);
  await wakka.press("o");
  await wakka.phase("game_over");
  await wakka.scores();
  await expect(page.locator("#best")).toHaveText("0");
  await wakka.click("Scores");
  await expect(page.getByRole("dialog")).toContainText("No scores yet");
});

test("a scene plays after level 2, and Enter skips it", async ({ wakka }) => {
  await wakka.setUp(fenced("#####", "#.P##", "###G#", "#####"), "start_level = 2");
  await wakka.press("Enter");
  await wakka.until(({ phase, age }) => phase === "intermission" && age > 30);
  await wakka.press("Enter");
  await wakka.until(({ level, position, age }) => level === 3 && position - age < 120 + 234 + 300);
});

/** For each tile that shows, whether what is drawn at its centre is a wall. */
const drawnWalls = (page) =>
  page.evaluate(() => {
    const { width, height, tiles } = window.engine.stage();
    const canvas = document.querySelector(".board");
    const pixels = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
    const follows = width === 256;
    const tile = follows ? 20 : Math.round(canvas.width / (width + 0.5));
    const { x, y } = follows ? window.latest.sprites[0] : { x: width / 2, y: height / 2 };
    const result = { compared: 0, wrong: [] };
    tiles.forEach((symbol, cell) => {
      const left = Math.floor(canvas.width / 2 + ((cell % width) + 0.5 - x) * tile);
      const top = Math.floor(canvas.height / 2 + (Math.floor(cell / width) + 0.5 - y) * tile);
      if (left < 0 || left >= canvas.width || top < 0 || top >= canvas.height) return;
      const at = 4 * (top * canvas.width + left);
      const [red, , blue] = pixels.subarray(at, at + 3);
      result.compared++;
      // A wall's fill and outline are the only strong blue on the board, but for the ghosts' pupils.
      const isUnderSprite = window.latest.sprites.some(
        (sprite) => Math.floor(sprite.y) * width + Math.floor(sprite.x) === cell,
      );
      const looksLikeWall = blue > 60 && blue > red + 30 && !isUnderSprite;
      if (looksLikeWall !== (symbol === 35)) result.wrong.push(cell);
    });
    return result;
  });

const noise = (x, y) =>
  x === 0 && y === 0 ? "P" : x === 71 && y === 16 ? "G" : (x * x + 7 * y * x + y) % 11 < 5 ? "#" : ".";
const WIDE = fenced(
  ...Array.from({ length: 17 }, (_, y) => Array.from({ length: 72 }, (_, x) => noise(x, y)).join("")),
);

for (const [name, map, least] of [
  ["3 × 3", fenced("#P#", ".#G", "##."), 9],
  ["72 × 17", WIDE, 72 * 17],
  ["256 × 256", bigMaze(), 900],
]) {
  test(`the drawn walls are the real ones on a ${name} map`, async ({ wakka, page }) => {
    await wakka.setUp(map, "game_speed = 200");
    await wakka.press("Enter");
    // Far enough for the camera to have drawn the walls afresh.
    if (least === 900) await wakka.until(({ sprites }) => sprites[0].x < 112);
    await wakka.press("p");
    await wakka.until(({ paused }) => paused);
    const { compared, wrong } = await drawnWalls(page);
    expect(wrong).toEqual([]);
    expect(compared).toBeGreaterThanOrEqual(least);
  });
}

test("repainting only what changed gives the picture that a full repaint does", async ({ wakka, page }) => {
  await wakka.pick("config", "game_speed = 200\nbonus_delay = 0\nseed = 1");
  await wakka.press("o");
  await wakka.until(({ score }) => score > 900);
  await wakka.press("p");
  await wakka.until(({ paused }) => paused);
  const picture = () => page.locator(".board").evaluate((canvas) => canvas.toDataURL());
  const patched = await picture();
  await page.locator(".board").dispatchEvent("contextrestored");
  expect(await picture()).toBe(patched);
});

test("50 restarts and map loads leave the work of a frame and the memory as they were", async ({
  wakka,
  page,
  context,
}) => {
  const devtools = await context.newCDPSession(page);
  const cycle = async (times) => {
    for (let round = 0; round < times; round++) {
      await wakka.pick("map", round % 2 ? SAFE : WIDE);
      await wakka.press("Enter");
    }
    await wakka.frames(3);
    await devtools.send("HeapProfiler.collectGarbage");
    const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
    const { ticks, wasmBytes } = await page.evaluate(async () => {
      const engine = await import("./wakka.js");
      const { tick } = engine.Game.prototype;
      let ticks = 0;
      await new Promise(requestAnimationFrame);
      engine.Game.prototype.tick = function (elapsed) {
        ticks++;
        return tick.call(this, elapsed);
      };
      for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
      engine.Game.prototype.tick = tick;
      return { ticks, wasmBytes: (await engine.default()).memory.buffer.byteLength };
    });
    return { nodes, jsEventListeners, ticks, wasmBytes };
  };
  const before = await cycle(6);
  const after = await cycle(50);
  expect(after.ticks).toBe(10);
  expect(after.wasmBytes).toBeLessThanOrEqual(before.wasmBytes * 1.25);
  expect(after.nodes).toBeLessThan(before.nodes + 30);
  expect(after.jsEventListeners).toBeLessThan(before.jsEventListeners + 10);
});
