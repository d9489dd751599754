import { execFileSync } from "node:child_process";
import { bigMaze, expect, test } from "./wakka.js";

const BOARD = "5 7\n#######\n#P   .#\n# ### #\n#.  g #\n#######\n";
const command = (args, input) =>
  execFileSync("target/debug/wakka", args, { input, encoding: "utf8", stdio: "pipe" });

test("wins a puzzle by keyboard, at par, with the terminal's transcript", async ({
  newcomer: wakka,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await wakka.visit("?map=puzzle-01-first-steps");
  const { moves } = JSON.parse(command(["solve", "puzzle-01-first-steps", "--json"]));
  await expect(page.locator("#best")).toHaveText(`${moves.length}`);
  await wakka.press(...moves);
  await expect(page.locator("#news")).toHaveText(
    `Solved in ${moves.length} moves, par ${moves.length}. None could do better!`,
  );
  await expect(page.locator("#transcript")).toBeHidden();
  await wakka.unfold("Transcript");
  await wakka.click("Copy");
  await expect(page.locator("#toast")).toContainText("copied");
  const printed = command(["turns", "puzzle-01-first-steps"], `${[...moves].join("\n")}\n`);
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(printed);
  expect(await page.locator("#transcript").textContent()).toBe(printed);
  await wakka.click("Next puzzle");
  await expect(page.locator("#caption")).toContainText("Last Bite The ghosts do not move");
});

test("loses another with the arrows, and undoes and redoes all of it", async ({ newcomer: wakka, page }) => {
  await wakka.visit("?map=puzzle-02-last-bite");
  const moves = ["ArrowRight", "ArrowLeft", "ArrowLeft"];
  await wakka.press(...moves);
  await expect(page.locator("#news")).toHaveText("A ghost is not hungry any more!");
  await wakka.press(...moves.map(() => "z"));
  await expect(page.locator("#level")).toHaveText("0");
  await expect(wakka.button("Undo")).toBeDisabled();
  await wakka.press(...moves.map(() => "y"));
  await wakka.phase("game_over");
  await wakka.press("Enter");
  await wakka.phase("playing");
});

test("an invalid move says why, and the board is spoken", async ({ wakka, page }) => {
  await wakka.pick("map", BOARD);
  await expect(page.locator("#game-turns")).toHaveAttribute("aria-pressed", "true");
  await wakka.press("ArrowUp");
  const spoken = page.locator("#lesson > [role=status]").first();
  await expect(spoken).toContainText("A wall is in the way.");
  await wakka.click("Move down");
  await expect(spoken).toContainText("Ghost g: l 4 (3, 4) (3, 3) (3, 2) (3, 1) (2, 1)");
  await expect(spoken).toContainText(
    "You are at row 2, column 1. Up: Open. Down: A dot. Left: A wall is in the way.",
  );
  await expect(spoken).toContainText(
    "Ghost g is at row 3, column 3. Dots left: 2. The nearest is at row 3, column 1.",
  );
  await page.getByText("The board as a table").click();
  await expect(page.getByRole("row").nth(4).getByRole("cell")).toHaveText([
    "wall",
    "dot",
    "empty",
    "ghost g",
    "empty",
    "empty",
    "wall",
  ]);
});

test("a ghost's search unfolds, and can be stepped through", async ({ wakka, page }) => {
  await wakka.pick("map", BOARD);
  await page.getByLabel("Ghost whose search to show").selectOption("Ghost g");
  const state = page.locator("#search-state");
  await expect(state).toContainText("Path: (3, 4) (3, 3) (3, 2) (3, 1) (2, 1) (1, 1)");
  await page.getByLabel("Visits made").fill("0");
  await expect(state).toHaveText("Start at (3, 4).Queue: (3, 4)");
  await wakka.click("Step", "Step");
  await expect(state).toHaveText(/^Visit 2 of \d+: \(3, 3\), distance 1.Queue: \(3, 5\) \(3, 2\)$/);
  await page.getByLabel("Search method").selectOption("Dijkstra");
  await expect(page.locator("#in-force")).toContainText("Dijkstra");
  await expect(state).toContainText("cost 13");
});

test("Hint names a move, and Solve plays the shortest win", async ({ newcomer: wakka, page }) => {
  await wakka.visit("?map=puzzle-01-first-steps");
  await wakka.click("Hint");
  await expect(page.locator("#solver")).toHaveText(/proved to be the shortest.Go (up|down|left|right)\./);
  await wakka.click("Solve");
  await wakka.phase("won");
  await expect(page.locator("#level")).toHaveText(await page.locator("#best").textContent());
  await expect(page.locator("#badge")).toHaveText("No high score");
});

test("on a board that cannot be won, Solve gives the most dots", async ({ wakka, page }) => {
  await wakka.pick("map", "3 9\n#########\n#.P   g.#\n#########");
  await wakka.click("Solve");
  await expect(page.locator("#solver")).toContainText(/Proved unwinnable.*1 of 2 dots/);
  await wakka.click("Play the best line");
  await expect(wakka.score).toHaveText("1");
});

test("any map switches to turns, and a long search shows progress and can be cancelled", async ({
  wakka,
  page,
}) => {
  await wakka.pick("map", bigMaze());
  await wakka.click("Close", "Turn by turn", "Solve");
  await expect(page.locator("#solver")).toContainText("positions");
  await wakka.click("Cancel");
  await expect(page.locator("#solver")).toHaveText("Cancelled.");
  await wakka.press("d");
  await expect(wakka.score).toHaveText("1");
  await wakka.click("Real time");
  await wakka.phase("title");
});
