// wakka.js as another program uses it.

import { readFileSync } from "node:fs";
import { expect, fenced, test } from "./wakka.js";

const CORRIDOR = fenced("#########", "#..P#.#G#", "#########");

test.beforeEach(async ({ page, site }) => {
  site.changed.set("program.html", "<!doctype html><title>Another program</title>");
  await page.goto(`${site.url}program.html`);
  await page.evaluate(async () => {
    const { default: init, Game } = await import("./wakka.js");
    await init();
    window.Game = Game;
    window.run = (game, frames) => Array.from({ length: frames }, () => game.tick(16.5)).at(-1);
    window.thrownBy = (action) => {
      try {
        action();
      } catch (error) {
        return error;
      }
    };
  });
});

test("a new game plays the default map", async ({ page }) => {
  const seen = await page.evaluate(() => {
    const game = new Game();
    const keys = [game.key("Enter"), game.key("F5")];
    const { phase, score, lives, level, sprites, dots } = run(game, 180);
    return [keys, phase, score > 0, lives, level, sprites.length, dots.constructor.name, game.stage().width];
  });
  expect(seen).toEqual([[true, false], "playing", true, 3, 1, 5, "Uint8Array", 28]);
});

test("a map loads from a string or from bytes, and gives its warnings", async ({ page }) => {
  const seen = await page.evaluate(
    (map) =>
      [map, new TextEncoder().encode(map)].map((source) => {
        const game = new Game();
        const warnings = [game.load_map(source), game.load_config("lives = 7\nbonus_delay = 100")];
        game.key("ArrowLeft", true);
        const { score, lives } = run(game, 160);
        return [...warnings.map(({ length }) => length), score, lives];
      }),
    CORRIDOR,
  );
  expect(seen).toEqual(Array(2).fill([2, 0, 20, 7]));
});

test("a refused file throws its diagnostics, and leaves the game alone", async ({ page }) => {
  const seen = await page.evaluate((map) => {
    const game = new Game();
    game.key("Enter");
    run(game, 200);
    const before = `${game.replay()}`;
    const refusal = thrownBy(() => game.load_map(map.replace("G", "?")));
    const { line, column } = refusal.diagnostics.at(-1);
    const others = [() => game.load_config(map), () => game.load_map(7), () => game.key(5)].map(thrownBy);
    return [[refusal, ...others].map(({ name }) => name), line, column, `${game.replay()}` === before];
  }, CORRIDOR);
  expect(seen).toEqual([["Error", "Error", "TypeError", "TypeError"], 3, 9, true]);
});

test("the turn-based game runs through the same methods", async ({ page }) => {
  const seen = await page.evaluate(() => {
    const game = new Game();
    game.load_map("3 5\n#####\n#P..#\n#####");
    return [game.key("KeyR"), game.key("ArrowRight"), game.tick(0).phase, game.lesson().transcript];
  });
  expect(seen).toEqual([true, true, "won", expect.stringMatching(/Points: 2\nPac-man is full!\n$/)]);
});

test("every golden replay plays to its checksums and its score, and is written as it was", async ({
  page,
}) => {
  const rows = [
    ...readFileSync("tests/native/golden.rs", "utf8").matchAll(/golden!\("(.+)", (\d+), (\d+)\)/g),
  ];
  expect(rows.length).toBeGreaterThan(16);
  for (const [, name, score, level] of rows) {
    const file = readFileSync(`tests/replays/${name}.wakka`).join();
    const seen = await page.evaluate((file) => {
      const game = new Game();
      game.open(Uint8Array.from(file.split(",")));
      const left = game.continue_opening(2 ** 30, true);
      const { score, level } = game.tick(0);
      return [left, score, level, game.replay().join() === file];
    }, file);
    expect(seen, name).toEqual([0, +score, +level, true]);
  }
});
