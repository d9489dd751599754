// A visitor to the page, for the tests to direct.

import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { DOOMED, QUICK } from "./mazes.js";
import { serve } from "./site.js";

export * from "./mazes.js";
export { expect };

export const PHONE = {
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: 2,
};

/** The buttons that lead to one, where it is not simply in the menu. */
const WAYS = { "New maze": ["Choose a maze", "New maze"] };
const WAYS_FROM_HOME = {
  Workshop: ["Create"],
  "Start again": ["Play"],
  "Edit the settings": ["Choose the rules", "Set each rule yourself"],
};

export function limitTheDatabase() {
  const { put, delete: remove } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...given) {
    if (localStorage.getItem("no room")) throw new DOMException("full", "QuotaExceededError");
    return put.apply(this, given);
  };
  IDBObjectStore.prototype.delete = function (key) {
    if (this.name === "texts") localStorage.removeItem("no room");
    return remove.call(this, key);
  };
}

async function driveUntil(condition) {
  const [FRAME_MS, FRAMES_A_TASK, deadline] = [16.5, 6, performance.now() + 25_000];
  while (performance.now() < deadline) {
    const engine = document.documentElement.parts?.engine;
    for (let frames = 0; engine && frames < FRAMES_A_TASK; frames++) {
      if (condition(engine.frame)) return true;
      if (!engine.frame.still && engine.frame.mode !== "title") engine.tick(FRAME_MS);
    }
    await new Promise((resolve) => setTimeout(resolve));
  }
  return false;
}

export class Visitor {
  constructor(page, site) {
    this.page = page;
    this.site = site;
    this.alerts = page.getByRole("alert");
    this.score = page.locator("#score");
  }

  async visit(address = "") {
    await this.page.goto(new URL(address, this.site.url).href);
    await this.started();
  }

  /** Comes as most people do, with no wish for reduced motion. */
  async visitWithMotion(address) {
    await this.page.emulateMedia({ reducedMotion: "no-preference" });
    await this.visit(address);
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  /** Also gives the page's game and its latest frame names that a test can use. */
  async started() {
    await this.page.locator("html[data-started]").waitFor();
    await this.page.evaluate(() => {
      const { engine } = document.documentElement.parts;
      Object.defineProperty(window, "engine", { get: () => engine.game, configurable: true });
      Object.defineProperty(window, "latest", { get: () => engine.frame, configurable: true });
    });
  }

  frame() {
    return this.page.evaluate(() => ({ ...window.latest, dots: undefined }));
  }

  /** All that the panel shows as chosen. */
  async choices() {
    const shown = this.page.locator("#panel :is(.field strong, .switch [aria-pressed=true], #in-force)");
    return shown.allTextContents();
  }

  async player() {
    return (await this.frame()).sprites[0];
  }

  /**
   * Drives the game's clock, many times faster than a real one, up to the first frame of which
   * `condition` holds. That is run in the page.
   */
  async until(condition) {
    const isMet = await this.page.evaluate(`(${driveUntil})(${condition})`);
    expect(isMet, `${condition}`).toBe(true);
    await this.frames(1);
  }

  phase(name) {
    return this.until(`({ phase }) => phase === "${name}"`);
  }

  /** Plays on until the score shows so many points or, with none given, any. */
  async scores(points) {
    await this.until(points ? `({ score }) => score === ${points}` : ({ score }) => score > 0);
    await expect(this.score).toHaveText(points ? `${points}` : /^[1-9]/);
  }

  /** Puts the page's stopwatch forward, while the game stands still. */
  skip(ms) {
    return this.page.evaluate((ms) => {
      const now = performance.now.bind(performance);
      performance.now = () => now() + ms;
    }, ms);
  }

  async pick(kind, content, name = `${kind}.txt`) {
    const picker = this.page.locator(`#${kind}-file`);
    await picker.setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
    await this.page.waitForFunction((id) => !document.getElementById(id)?.value, `${kind}-file`, {
      polling: 20,
    });
  }

  /** Takes a name and a content for each file. */
  async drop(...namesAndContents) {
    const dataTransfer = await this.page.evaluateHandle(
      (parts) => {
        const transfer = new DataTransfer();
        for (let at = 0; at < parts.length; at += 2) {
          transfer.items.add(new File([new Uint8Array(parts[at + 1])], parts[at]));
        }
        return transfer;
      },
      namesAndContents.map((part, at) => (at % 2 ? [...Buffer.from(part)] : part)),
    );
    await this.page.locator("#stage").dispatchEvent("drop", { dataTransfer });
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** A key as another keyboard layout sends it: its position, and what it prints. */
  pressOnLayout(code, key, modifiers = {}) {
    return this.page.evaluate(
      (init) => {
        for (const type of ["keydown", "keyup"]) {
          document.activeElement.dispatchEvent(new KeyboardEvent(type, { ...init, bubbles: true }));
        }
      },
      { code, key, ...modifiers },
    );
  }

  /** From now on it learns too late of what other tabs store, as if they wrote at the same moment. */
  async missOtherTabs() {
    await this.page.addInitScript(() =>
      Object.defineProperty(BroadcastChannel.prototype, "onmessage", { set() {} }),
    );
    await this.reload();
  }

  /** Every record, by its key, once all that is on its way has been stored. */
  stored() {
    return this.page.evaluate(async () => {
      const { records } = document.documentElement.parts.shelves;
      await records.settled();
      await records.catchUp(records.keys(""));
      return Object.fromEntries(records.keys("").map((key) => [key, records.read(key)]));
    });
  }

  /** Leaves the database no room for anything more, until it frees a long text or `makeRoom` is called. */
  async fillStorage() {
    await this.stored();
    await this.page.addInitScript(limitTheDatabase);
    await this.page.evaluate(limitTheDatabase);
    await this.page.evaluate(() => localStorage.setItem("no room", "yes"));
  }

  /** As another program on the same site would, while this tab is in the background. */
  makeRoom() {
    return this.page.evaluate(() => {
      localStorage.removeItem("no room");
      dispatchEvent(new Event("focus"));
    });
  }

  /** Comes back with what an earlier release stored. */
  async visitWith(fixture, address) {
    await this.page.goto(`${this.site.url}maps/tiny.txt`);
    const stored = JSON.parse(readFileSync(`tests/browser/${fixture}`, "utf8"));
    await this.page.evaluate((stored) => void Object.assign(localStorage, stored), stored);
    await this.visit(address);
  }

  /** Closes this tab and opens another, which has only what is stored. */
  async comeBack(address) {
    const later = new Visitor(await this.page.context().newPage(), this.site);
    await this.page.close();
    await later.visit(address);
    return later;
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true }).filter({ visible: true });
  }

  /** Presses each button as a person would, who may first have to open the menu or a screen. */
  async click(...names) {
    for (const name of names) {
      const where = await this.#whereabouts();
      const way = where.screen ? undefined : (where.isHome && WAYS_FROM_HOME[name]) || WAYS[name];
      if (way) {
        for (const step of way) await this.#clickOne(step);
      } else {
        await this.#clickOne(name);
      }
    }
  }

  #whereabouts() {
    return this.page.evaluate(async () => {
      const { parts, classList } = document.documentElement;
      await parts?.screens.ready;
      // What was last pressed shows only in the next frame.
      await new Promise(requestAnimationFrame);
      return { screen: parts?.store.state.screen, isHome: classList.contains("home") };
    });
  }

  async #clickOne(name) {
    const { screen } = await this.#whereabouts();
    const within = screen ? this.page.locator(".screen, #notices") : this.page;
    const button = within.getByRole("button", { name, exact: true }).filter({ visible: true });
    // Among hidden buttons, a chooser's name takes in what is chosen.
    const inMenu = this.page
      .locator("#panel")
      .getByRole("button", { name, exact: !name.startsWith("Choose"), includeHidden: true });
    if (!screen && !(await button.count()) && (await inMenu.count())) {
      if (await this.page.locator("#panel").isHidden()) await this.button("Menu").click();
      const section = inMenu.last().locator("xpath=ancestor::details[not(@open)]/summary");
      if (await section.count()) await section.click();
    }
    await button.last().click();
  }

  /** Opens a section that is folded away. */
  async unfold(summary) {
    await this.page.locator("details:not([open]) > summary", { hasText: summary }).click();
  }

  /** From the pictures: a maze, rules or a puzzle, by what its picture is called. */
  async choose(kind, name) {
    const games = () => this.page.evaluate(() => window.latest.game);
    const before = await games();
    await this.click(
      ...{
        map: ["Choose a maze"],
        config: ["Choose the rules"],
        puzzle: ["Choose a maze", "Turn-based puzzles"],
      }[kind],
      name,
    );
    await expect.poll(games).not.toBe(before);
  }

  async download(name) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.click(name)]);
    return readFileSync(await file.path());
  }

  async link(name) {
    await this.click(name);
    return this.page.getByLabel("The link").inputValue();
  }

  async setUp(map, config = "bonus_delay = 100") {
    await this.pick("config", config);
    await this.pick("map", map);
    // An alert that the map has found no room would pause a game that had begun meanwhile.
    await this.page.evaluate(() => document.documentElement.parts.shelves.records.settled());
  }

  async play(map, config) {
    await this.setUp(map, config);
    await this.press("Enter");
    await this.phase("playing");
  }

  /** Plays a short game to its end, and gives the score. */
  async lose(key = "ArrowLeft") {
    await this.setUp(DOOMED, QUICK);
    await this.press(key);
    await this.phase("game_over");
    return this.score.textContent();
  }

  /** Lets this many animation frames go by. */
  frames(count) {
    return this.page.evaluate(async (count) => {
      for (let done = 0; done < count; done++) await new Promise(requestAnimationFrame);
    }, count);
  }
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright requires the pattern
  site: async ({}, use) => {
    const site = await serve();
    await use(site);
    site.close();
  },
  /** Every test fails on an uncaught error, a breach of the policy or a request to another host. */
  faults: [
    async ({ context, site }, use) => {
      const faults = [];
      context.on("weberror", (error) => faults.push(error.error().stack));
      context.on("console", (line) => /Content.Security/.test(line.text()) && faults.push(line.text()));
      context.on("request", (request) => {
        if (/^http/.test(request.url()) && !request.url().startsWith(site.url)) faults.push(request.url());
      });
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
  /** Has not opened the page yet. */
  newcomer: ({ page, site }, use) => use(new Visitor(page, site)),
  wakka: async ({ newcomer }, use) => {
    await newcomer.visit();
    await use(newcomer);
  },
  /** Someone else, with a clean profile. */
  friend: async ({ browser, site }, use) => {
    const context = await browser.newContext();
    await use(new Visitor(await context.newPage(), site));
    await context.close();
  },
});
