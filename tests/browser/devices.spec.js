import { expect, fenced, PHONE, SAFE, test } from "./wakka.js";

const CROSSING = fenced("#########", "#G##.####", "####.####", "#  .....#", "#P#######", "#########");

test.describe("on a phone", () => {
  test.use(PHONE);

  /** Drags one finger through these offsets from the middle of the maze, without lifting it. */
  async function finger(page) {
    const devtools = await page.context().newCDPSession(page);
    const box = await page.locator("#stage").boundingBox();
    const at = (dx, dy) => [{ x: box.x + box.width / 2 + dx, y: box.y + box.height / 2 + dy }];
    await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0, 0) });
    return (dx, dy) =>
      devtools.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(dx, dy) });
  }

  test("two swipes without lifting both count, and the page stays put", async ({ wakka, page }) => {
    await wakka.setUp(SAFE);
    await wakka.button("Play").tap();
    await wakka.until(({ sprites }) => sprites[0]?.y === 3.5);
    const dragTo = await finger(page);
    await dragTo(-60, 0);
    await wakka.until(({ sprites }) => sprites[0].dir === "left");
    await dragTo(-60, -60);
    await wakka.until(({ sprites }) => sprites[0].x === 9.5 && sprites[0].y < 2);
    expect(await page.evaluate(() => scrollY + visualViewport.offsetTop)).toBe(0);
  });

  test("the pad steers, and the rewind button works while it is held", async ({ wakka, page }) => {
    await wakka.click("Options");
    await page.getByLabel("On-screen pad").check();
    await wakka.click("Close");
    await wakka.play(CROSSING);
    await wakka.until(({ sprites }) => sprites[0].y === 3.5);
    await wakka.button("Right").tap();
    await wakka.until(({ score }) => score === 50);
    await wakka.button("Rewind (hold)").hover();
    await page.mouse.down();
    await wakka.until(({ score, rewinding }) => rewinding && score === 0);
    await page.mouse.up();
    await wakka.until(({ rewinding }) => !rewinding);
  });

  test("maze, score and every control fit both ways up, rotated in play", async ({ wakka, page }) => {
    await wakka.press("Enter");
    for (const [width, height] of [
      [390, 844],
      [844, 390],
    ]) {
      await page.setViewportSize({ width, height });
      await wakka.frames(4);
      for (const part of [".board", "#score", "#lives", "#tools"]) {
        await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
      }
      const board = await page.locator(".board").boundingBox();
      expect(board.width / board.height).toBeCloseTo(28.5 / 31.5, 2);
      expect(board.height).toBeGreaterThan(370);
      expect(await page.locator(".board").evaluate((canvas) => canvas.width)).toBeCloseTo(2 * board.width);
      await wakka.click("Menu");
      for (const control of await page
        .locator("#panel :is(button, select, .button)")
        .filter({ visible: true })
        .all()) {
        await control.scrollIntoViewIfNeeded();
        await expect(control).toBeInViewport({ ratio: 0.95 });
      }
      await wakka.click("Menu");
    }
  });

  test("the workshop paints by touch, and a pinch zooms without painting", async ({ wakka, page }) => {
    await wakka.click("Workshop", "Energizer");
    const count = async () => (await page.getByLabel("The map as text").inputValue()).split("@").length;
    const before = await count();
    await page.locator("#canvas-area").tap();
    await expect.poll(count).toBe(before + 1);
    const devtools = await page.context().newCDPSession(page);
    const board = page.locator("#canvas-area .board");
    const { x, y, width, height } = await board.boundingBox();
    const touch = (type, ...offsets) => {
      const touchPoints = offsets.map((offset, id) => ({ id, x: x + width / 2 + offset, y: y + height / 3 }));
      return devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    };
    await touch("touchStart", -40);
    await touch("touchStart", -40, 40);
    await touch("touchMove", -100, 100);
    await touch("touchEnd");
    await expect.poll(async () => (await board.boundingBox()).height).toBeGreaterThan(height);
    await wakka.click("Undo");
    await expect.poll(count).toBe(before);
  });
});

test("full screen goes on and off", async ({ wakka, page }) => {
  for (const isFull of [true, false]) {
    await wakka.click("Full screen");
    await expect.poll(() => page.evaluate(() => Boolean(document.fullscreenElement))).toBe(isFull);
  }
});

test("a gamepad plugged in during play steers, pauses, rewinds and starts", async ({ wakka, page }) => {
  await wakka.play(CROSSING);
  await wakka.until(({ sprites }) => sprites[0].y === 3.5);
  await page.evaluate(() => {
    window.pad = { axes: [0.9, 0.2], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
    navigator.getGamepads = () => [null, window.pad];
    dispatchEvent(new Event("gamepadconnected"));
  });
  const hold = async (number, condition) => {
    const set = (pressed) =>
      page.evaluate(([at, pressed]) => Object.assign(pad.buttons[at], { pressed }), [number, pressed]);
    await set(true);
    await wakka.until(condition);
    await set(false);
    await wakka.frames(10);
  };
  await wakka.until(({ score }) => score === 50);
  await page.evaluate(() => Object.assign(pad, { axes: [0, 0] }));
  await hold(14, ({ sprites }) => sprites[0].dir === "left");
  await hold(9, ({ paused }) => paused);
  await hold(9, ({ paused }) => !paused);
  await hold(1, ({ score }) => score === 0);
  await wakka.pick("map", CROSSING);
  await hold(0, ({ mode }) => mode === "live");
});

test("a key is rebound, shown, and remembered", async ({ wakka, page }) => {
  await wakka.click("Options", "Pause: P");
  await wakka.press("j", "Escape");
  await wakka.reload();
  await expect(page.locator("#controls")).toContainText("PauseJ");
  await wakka.press("Enter", "j");
  await wakka.until(({ paused }) => paused);
});

test.describe("sound", () => {
  const listen = () => {
    window.contexts = [];
    window.notes = 0;
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.contexts.push(this);
        // Whatever would reach the speakers passes through this.
        this.ear = this.createAnalyser();
        this.ear.connect(this.destination);
        Object.defineProperty(this, "destination", { value: this.ear });
      }
    };
    window.loudness = () => {
      const samples = new Float32Array(2048);
      window.contexts[0]?.ear.getFloatTimeDomainData(samples);
      return window.contexts[0]?.state === "running" ? Math.max(...samples) : 0;
    };
  };

  test("there is none before a gesture, while paused or muted; mute and volume are remembered", async ({
    newcomer: wakka,
    page,
  }) => {
    await page.addInitScript(listen);
    await wakka.visitWithMotion();
    await wakka.until(({ position }) => position > 140);
    expect(await page.evaluate(() => window.contexts.length)).toBe(0);
    const loudness = () => expect.poll(() => page.evaluate(() => window.loudness()), { intervals: [30] });
    await wakka.press("Enter");
    await loudness().toBeGreaterThan(0.01);
    await wakka.press("p");
    await loudness().toBe(0);
    await wakka.press("p");
    await loudness().toBeGreaterThan(0.01);
    await wakka.press("m");
    await loudness().toBe(0);
    await wakka.click("Options");
    await page.getByLabel("Effects volume").fill("25");
    await wakka.click("Close");
    await wakka.reload();
    await expect(wakka.button("Mute")).toHaveAttribute("aria-pressed", "true");
    await wakka.click("Options");
    await expect(page.getByLabel("Effects volume")).toHaveValue("25");
  });

  for (const [fault, arrange] of Object.entries({
    missing: () => Object.assign(window, { AudioContext: undefined }),
    blocked: () =>
      Object.assign(AudioContext.prototype, { resume: () => Promise.reject(new Error("not allowed")) }),
    throwing: () => Object.assign(AudioContext.prototype, { createOscillator: null }),
  })) {
    test(`play starts with audio ${fault}`, async ({ newcomer: wakka, page }) => {
      await page.addInitScript(arrange);
      await wakka.visit();
      await wakka.press("Enter");
      await wakka.scores();
    });
  }
});
