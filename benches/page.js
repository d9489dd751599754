// Measures the release in dist/ in Chromium: `trunk build --release && node benches/page.js`.
// Words after the name choose parts of it: start, frames, download, engine, workshop.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { bigMaze } from "../tests/browser/mazes.js";
import { built, LAUNCH, serve } from "../tests/browser/site.js";
import { measureEngine } from "./wasm.js";

const RUNS = 5;
const STARTS = 15;
const PLAY_MS = 8000;

/** The least that a frame can cost: a canvas on which one square moves. */
const FLOOR = `<canvas width="560" height="720"></canvas><script>
  const context = document.querySelector("canvas").getContext("2d");
  requestAnimationFrame(function draw(time) {
    context.fillStyle = "black";
    context.fillRect(0, 0, 560, 720);
    context.fillStyle = "yellow";
    context.fillRect((time / 10) % 540, 300, 20, 20);
    requestAnimationFrame(draw);
  });
</script>`;

const site = await serve();
site.changed.set("floor.html", FLOOR);
const browser = await chromium.launch(LAUNCH);

/** @param {number[]} values */
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

async function withPage(path, use) {
  const context = await browser.newContext({
    viewport: { width: 1280, height: 800 },
    serviceWorkers: "block",
  });
  const page = await context.newPage();
  const paths = new Set();
  page.on("request", (request) => paths.add(request.url().slice(site.url.length) || "index.html"));
  await page.goto(site.url + path);
  if (!path) await page.locator("html[data-started]").waitFor();
  const result = await use(page, paths);
  await context.close();
  return result;
}

const pick = (page, kind, text) =>
  page.setInputFiles(`#${kind}-file`, { name: kind, mimeType: "text/plain", buffer: Buffer.from(text) });

/** The main thread's CPU time while `action` runs, for each animation frame and as a share, and the share of all processes. */
async function costOf(page, action) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  await page.evaluate(() => {
    const request = requestAnimationFrame;
    window.frameCount = 0;
    window.requestAnimationFrame = (callback) => {
      window.frameCount++;
      return request(callback);
    };
  });
  const system = await browser.newBrowserCDPSession();
  const sample = async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    const { processInfo } = await system.send("SystemInfo.getProcessInfo");
    const all = processInfo.reduce((sum, { type, cpuTime }) => sum + (type === "browser" ? 0 : cpuTime), 0);
    return [
      ...["TaskDuration", "Timestamp"].map((wanted) => metrics.find(({ name }) => name === wanted).value),
      all,
    ];
  };
  const [[busyBefore, before, allBefore], , [busyAfter, after, allAfter]] = [
    await sample(),
    await action(),
    await sample(),
  ];
  const [busy, frames] = [busyAfter - busyBefore, await page.evaluate(() => window.frameCount)];
  return {
    ms: (1000 * busy) / frames,
    percent: (100 * busy) / (after - before),
    all: (100 * (allAfter - allBefore)) / (after - before),
    rate: frames / (after - before),
  };
}

async function steer(page) {
  const keys = ["ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown", "ArrowRight", "ArrowUp"];
  for (let turn = 0; turn < PLAY_MS / 600; turn++)
    await page.keyboard.press(keys[turn % keys.length], { delay: 600 });
}

const playing = (map, action) =>
  withPage("", async (page) => {
    if (map) await pick(page, "map", map);
    await page.waitForTimeout(500);
    await page.keyboard.press("Enter");
    await page.waitForTimeout(3000);
    return action(page);
  });

/** In the page: notes when the script that first draws on a visible canvas has finished. */
function watchFirstDraw() {
  const { prototype } = CanvasRenderingContext2D;
  window.firstDraw = new Promise((resolve) => {
    for (const name of ["fill", "fillRect", "drawImage"]) {
      const draw = prototype[name];
      prototype[name] = function (...given) {
        if (this.canvas.checkVisibility()) queueMicrotask(() => resolve(performance.now()));
        return draw.apply(this, given);
      };
    }
  });
}

async function firstDraw(path) {
  const fresh = await chromium.launch(LAUNCH);
  const page = await fresh.newPage({ viewport: { width: 1280, height: 800 }, serviceWorkers: "block" });
  await page.addInitScript(watchFirstDraw);
  await page.goto(site.url + path);
  const ms = await page.evaluate(() => window.firstDraw);
  await fresh.close();
  return ms;
}

const PARTS = {
  async start() {
    const runs = [];
    for (let run = 0; run < STARTS; run++) runs.push([await firstDraw("floor.html"), await firstDraw("")]);
    const [floor, own] = [0, 1].map((side) => median(runs.map((run) => run[side])));
    console.log(`First draw of the maze: ${own.toFixed(0)} ms, ${(own / floor).toFixed(2)} × the floor`);
  },

  async frames() {
    const runs = [];
    for (let run = 0; run < RUNS; run++) {
      runs.push({
        Floor: await withPage("floor.html", (page) => costOf(page, () => steer(page))),
        "Default map": await playing("", (page) => costOf(page, () => steer(page))),
        "256 × 256 map": await playing(bigMaze(), (page) => costOf(page, () => steer(page))),
      });
    }
    for (const name of Object.keys(runs[0])) {
      const [ms, all, rate] = ["ms", "all", "rate"].map((figure) =>
        median(runs.map((run) => run[name][figure])),
      );
      const ratio = all / median(runs.map((run) => run.Floor.all));
      console.log(
        `${name}: ${ms.toFixed(2)} ms a frame, all processes ${all.toFixed(1)}% of a core, ${ratio.toFixed(2)} × the floor, ${rate.toFixed(0)} frames a second`,
      );
    }
    const slowed = await playing("", async (page) => {
      await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
      return costOf(page, () => steer(page));
    });
    console.log(`With the CPU slowed four times: ${slowed.rate.toFixed(1)} frames a second`);
    const paused = await playing("", async (page) => {
      await page.keyboard.press("p", { delay: 700 });
      return costOf(page, () => page.waitForTimeout(4000));
    });
    console.log(`Paused: ${paused.percent.toFixed(2)}% of the main thread`);
  },

  download: () =>
    withPage("", async (page, paths) => {
      await page.keyboard.press("Enter", { delay: 4000 });
      const files = new Set([...paths, "static/icon.svg", "static/manifest.webmanifest"]);
      const bytes = [...files].reduce((sum, path) => sum + gzipSync(built(path), { level: 9 }).length, 0);
      console.log(`Download before first play: ${(bytes / 1000).toFixed(1)} kB in ${files.size} files, gzip`);
    }),

  engine: () =>
    withPage("floor.html", async (page) => {
      await page.evaluate(() => Object.assign(window, { requestAnimationFrame: () => {} }) && undefined);
      const maps = { usual: readFileSync("maps/default.txt", "utf8"), large: bigMaze() };
      console.log((await page.evaluate(measureEngine, maps)).join("\n"));
    }),

  workshop: () =>
    withPage("", async (page) => {
      await pick(page, "map", bigMaze());
      await page.waitForTimeout(500);
      await page.keyboard.press("e");
      await page.locator("#problems p").first().waitFor();
      await page.evaluate(() => {
        window.delays = [];
        // The easel paints in the next animation frame, and a task queued there runs after it.
        const time = ({ timeStamp }) =>
          requestAnimationFrame(() => setTimeout(() => window.delays.push(performance.now() - timeStamp)));
        addEventListener("pointerdown", time);
        addEventListener("pointermove", time);
      });
      for (let stroke = 0; stroke < 10; stroke++) {
        await page.mouse.move(100, 200 + 45 * stroke);
        await page.mouse.down();
        await page.mouse.move(700, 220 + 45 * stroke, { steps: 20 });
        await page.mouse.up();
        await page.waitForTimeout(300);
      }
      const delays = await page.evaluate(() => window.delays.sort((a, b) => a - b));
      const [usual, slow] = [median(delays), delays[Math.floor(0.95 * delays.length)]];
      console.log(
        `A stroke on 256 × 256, from pointer to paint: median ${usual.toFixed(0)} ms, 95th percentile ${slow.toFixed(0)} ms`,
      );
    }),
};

const chosen = process.argv.slice(2);
for (const name of chosen.length ? chosen : Object.keys(PARTS)) await PARTS[name]();
await browser.close();
site.close();
