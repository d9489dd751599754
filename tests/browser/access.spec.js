import { readFileSync } from "node:fs";
import axe from "axe-core";
import { expect, fenced, PHONE, test } from "./wakka.js";

/** How to get to each view from the one before. */
const tour = (wakka) => {
  const { page } = wakka;
  const dialog = (name) => async () => {
    await wakka.click(name);
    await page.getByRole("dialog").waitFor();
  };
  const closing = (next) => async () => {
    await wakka.click("Close");
    await next();
  };
  return {
    title: () => {},
    journey: dialog("Journey"),
    daily: closing(dialog("Daily")),
    puzzles: closing(dialog("Puzzles")),
    mazes: closing(dialog("Choose a maze")),
    rules: closing(dialog("Choose the rules")),
    error: closing(() => wakka.pick("map", "-----\n|P?G|\n-----")),
    "game over": closing(() => wakka.lose()),
    scores: dialog("Scores"),
    library: closing(dialog("My mazes")),
    share: closing(dialog("Replay & share")),
    options: closing(dialog("Options")),
    settings: closing(dialog("Edit the settings")),
    "replay with x-ray": closing(async () => {
      await wakka.drop("game.wakka", readFileSync("tests/replays/rung-3.wakka"));
      await wakka.until(({ mode }) => mode === "watching");
      await wakka.press("x", "p");
      await page.locator("#xray-deck").waitFor();
    }),
    menu: () => wakka.click("Menu"),
    pause: () => wakka.click("Start again", "Pause"),
    turns: async () => {
      await wakka.pick("map", "4 6\n######\n#P..g#\n#....#\n######");
      await page.getByLabel("Ghost whose search to show").selectOption("Ghost g");
      await page.getByText("The board as a table").click();
      await wakka.click("Hint");
      await expect(page.locator("#solver")).toContainText(/proved/i);
    },
    workshop: async () => {
      await wakka.click("Workshop");
      await page.getByLabel("The map as text").fill(fenced("#######", "#P.G#.#", "#######"));
      await wakka.click("Rate this map");
      await page.locator("#rating table").waitFor();
    },
    // Closing the workshop loads the edited maze, which has a dot out of reach.
    "home with a warning": closing(() => expect(wakka.alerts).toContainText("cannot be reached")),
    learn: closing(dialog("Learn")),
    bots: () => wakka.click("Write a bot").then(() => page.locator("#bots").waitFor()),
    "search lab": closing(async () => {
      await wakka.click("Learn", "Search lab", "Side by side");
      for (const summary of await page.locator("#search summary").all()) await summary.click();
    }),
  };
};

for (const [screen, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test.describe(screen, () => {
    test.use(options);
    test("axe-core finds no violation in any view", async ({ wakka, page }) => {
      test.slow();
      await page.evaluate(axe.source);
      for (const [view, goThere] of Object.entries(tour(wakka))) {
        await goThere();
        const { violations } = await page.evaluate(() => window.axe.run());
        const found = violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
        expect.soft(found, view).toEqual([]);
      }
    });
  });
}

test("Tab reaches every control with a visible focus, and a dialog gives it back", async ({
  wakka,
  page,
}) => {
  const controls = await page.locator("#stage, button:visible, select:visible, [type=file]").count();
  const reached = new Set();
  for (let presses = 0; presses <= controls; presses++) {
    await wakka.press("Tab");
    const focus = await page.evaluate(() => {
      const element = document.activeElement;
      const { outlineStyle } = getComputedStyle(element.closest(".button") ?? element);
      return element !== document.body && { outlineStyle, name: element.outerHTML.slice(0, 200) };
    });
    if (!focus) continue;
    expect(focus).toMatchObject({ outlineStyle: "solid" });
    reached.add(focus.name);
  }
  expect(reached.size).toBe(controls);
  await wakka.button("Options").focus();
  await wakka.press("Enter");
  await page.getByRole("dialog").waitFor();
  await wakka.press("Escape");
  await expect(wakka.button("Options")).toBeFocused();
});

test("each ghost has a shape of its own", async ({ wakka, page }) => {
  await wakka.setUp(
    fenced("#################", "#G###G###G###G###", "#################", "#P.##############"),
  );
  await wakka.press("Enter", "p");
  await wakka.until(({ paused }) => paused);
  const shapes = await page.locator(".board").evaluate((canvas) => {
    const tile = Math.round(canvas.width / 17.5);
    return [1, 5, 9, 13].map((column) => {
      const { data } = canvas
        .getContext("2d")
        .getImageData((column - 0.25) * tile, tile / 2, 2 * tile, 2 * tile);
      const [reds, greens] = [0, 1].map((channel) => data.filter((_, index) => index % 4 === channel));
      return Array.from(reds, (red, pixel) => red > 128 || greens[pixel] > 128);
    });
  });
  for (const [index, shape] of shapes.entries()) {
    for (const other of shapes.slice(0, index)) {
      const differing = shape.filter((isInked, pixel) => isInked !== other[pixel]).length;
      expect(differing / shape.filter(Boolean).length).toBeGreaterThan(0.06);
    }
  }
});

for (const [reducedMotion, flashes] of [
  ["no-preference", true],
  ["reduce", false],
]) {
  test(`in the plain look with motion at ${reducedMotion}, ghosts, energizers and walls ${flashes ? "flash" : "do not flash"}`, async ({
    newcomer: wakka,
    page,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await wakka.visit("#options");
    await page.getByLabel("Scenery and effects").uncheck();
    await wakka.click("Close");
    await wakka.setUp(
      fenced("###########", "#@P.###G#@#", "###########"),
      "frightened_seconds = 3\nbonus_delay = 100",
    );
    await wakka.press("Enter");
    await wakka.until(({ score }) => score === 50);
    const changes = await page.evaluate(async () => {
      const canvas = document.querySelector(".board");
      const tile = Math.round(canvas.width / 11.5);
      const brightest = (x, y, size) => {
        const { data } = canvas
          .getContext("2d")
          .getImageData((x + 0.25) * tile, (y + 0.25) * tile, size, size);
        return Math.max(...data.filter((_, index) => index % 4 === 0));
      };
      const seen = { ghost: [], energizer: [], walls: [] };
      const note = (name, value) => seen[name].at(-1) === value || seen[name].push(value);
      while (window.latest.level === 1) {
        const { phase, sprites } = window.latest;
        if (sprites.some(({ kind }) => kind === "blue" || kind === "white")) {
          note("ghost", brightest(7.02, 1.6, 1));
          note("energizer", brightest(9.5, 1.5, 1));
        } else if (phase === "playing") {
          dispatchEvent(new KeyboardEvent("keydown", { code: "ArrowRight" }));
        }
        if (phase === "cleared") note("walls", brightest(5, 0.2, tile / 3));
        await new Promise(requestAnimationFrame);
      }
      return Object.values(seen).map((values) => values.length > 3);
    });
    expect(changes).toEqual([flashes, flashes, flashes]);
  });
}
