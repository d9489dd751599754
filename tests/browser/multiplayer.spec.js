// Several players on one screen, and the Rush.

import { bigMaze, expect, fenced, PHONE, test } from "./wakka.js";

const HALL = fenced("###############", "#.....P.....#G#", "###############");
/** A ring with a way across. The hunter starts at the top right, and heads left. */
const RING = fenced(
  "#####################",
  "#..................G#",
  "#.#########.#######.#",
  "#.#########.#######.#",
  "#.#########.#######.#",
  "#P..................#",
  "#####################",
);

const seats = async (wakka) => (await wakka.frame()).seats;

async function lobby(wakka, game, ...keys) {
  await wakka.click("Two players", game);
  await wakka.press(...keys);
}

/** Two gamepads of two models, whose buttons a test can hold, and which it can unplug. */
async function plugIn(page, indexes = [0, 1]) {
  await page.evaluate((indexes) => {
    window.pads = [null, null, null, null];
    window.plug = (index, id) => {
      const buttons = Array.from({ length: 16 }, () => ({}));
      window.pads[index] = { index, id, mapping: "standard", axes: [0, 0], buttons };
      dispatchEvent(new Event("gamepadconnected"));
    };
    window.unplug = (index) => {
      window.pads[index] = null;
      dispatchEvent(new Event("gamepaddisconnected"));
    };
    navigator.getGamepads = () => window.pads;
    for (const [model, index] of indexes.entries()) window.plug(index, `model ${model}`);
  }, indexes);
  const set = (pad, button, pressed) =>
    page.evaluate(
      ([pad, button, pressed]) => Object.assign(window.pads[pad].buttons[button], { pressed }),
      [pad, button, pressed],
    );
  const tap = async (pad, button) => {
    for (const pressed of [true, false]) await set(pad, button, pressed).then(() => page.waitForTimeout(200));
  };
  return { hold: (pad, button) => set(pad, button, true), tap };
}

const [A, START, DOWN, LEFT, RIGHT] = [0, 9, 13, 14, 15];

test("two hold their keys at once, each scores, and a reload keeps the seats", async ({ wakka, page }) => {
  await wakka.setUp(HALL);
  await lobby(wakka, "Together", "j", "w");
  await expect(page.locator("#seats strong")).toHaveText(["IJKL", "WASD"]);
  await wakka.press("Enter");
  await wakka.phase("ready");
  // Each goes against the way that he faces, and the arrows have no seat.
  for (const key of ["l", "a", "ArrowLeft"]) await page.keyboard.down(key);
  await wakka.phase("cleared");
  expect((await seats(wakka)).map(({ score, x }) => [score, x > 6])).toEqual([
    [50, true],
    [50, false],
  ]);
  await expect(page.locator("#hud .seat-figure dd")).toHaveText(["50", "50"]);
  await wakka.reload();
  await expect(page.locator("#card-text")).toHaveText("Yellow: IJKL. Green: WASD.");
  await wakka.click("Resume");
  await wakka.until(({ seats, busy }) => seats?.[1].score === 50 && busy === undefined);
  await wakka.click("Home");
  await wakka.until(({ seats, mode }) => !seats && mode === "title");
});

test("a Hunt is steered by keys held at once, changes its runner, and has a winner and a link", async ({
  wakka,
  page,
  friend,
}) => {
  await wakka.setUp(RING, "preset = hunt\ntarget = 500\nbonus_delay = 100");
  await wakka.press("Enter");
  await wakka.phase("ready");
  const hunter = (await seats(wakka)).findIndex(({ is_ghost }) => is_ghost);
  const keys = [
    { down: "ArrowDown", right: "ArrowRight" },
    { down: "s", right: "d" },
  ];
  await page.keyboard.down(keys[hunter].down);
  await page.keyboard.down(keys[1 - hunter].right);
  // The hunter's own column is open, so he comes down it at once, and meets the runner on the bottom row.
  await wakka.phase("dying");
  expect((await seats(wakka))[hunter]).toMatchObject({ score: 500, y: 5.5 });
  await expect(page.locator("#card-title")).toHaveText(`${["Yellow", "Green"][hunter]} wins!`);
  expect((await seats(wakka))[hunter].is_ghost).toBe(false);
  await wakka.click("Scores");
  await expect(page.getByRole("dialog")).toContainText("Won in");
  await wakka.click("Close", "Replay & share");
  await friend.visit(await wakka.link("Copy a replay link"));
  await friend.page.locator("#timeline").press("End");
  await friend.until(`({ seats, phase }) => phase === "won" && seats[${hunter}].score === 500`);
});

test("two gamepads join and play Together, and one that drops out pauses and comes back as another", async ({
  wakka,
  page,
}) => {
  await wakka.setUp(HALL);
  const pads = await plugIn(page);
  await wakka.click("Two players");
  await page.locator("#seats").waitFor();
  await pads.tap(1, A);
  await pads.tap(0, A);
  await expect(page.locator("#seats strong")).toHaveText(["Gamepad 2", "Gamepad 1"]);
  await pads.tap(0, A);
  await wakka.phase("ready");
  await page.evaluate(() => [window.unplug(1), window.plug(2, "a third model")]);
  await expect(page.locator("#paused")).toBeVisible();
  await pads.tap(2, START);
  await pads.hold(2, RIGHT);
  await pads.hold(0, LEFT);
  await wakka.phase("cleared");
  expect((await seats(wakka)).map(({ x }) => x > 6)).toEqual([true, false]);
});

test("two gamepads that come back the other way round keep their seats", async ({ wakka, page }) => {
  await wakka.setUp(HALL);
  const pads = await plugIn(page);
  await wakka.click("Two players");
  await page.locator("#seats").waitFor();
  for (const pad of [0, 1, 1]) await pads.tap(pad, A);
  await wakka.phase("ready");
  await page.evaluate(() => [window.unplug(0), window.unplug(1), window.plug(0, "model 1")]);
  await pads.hold(0, LEFT);
  await page.evaluate(() => window.plug(1, "model 0"));
  await pads.tap(1, START);
  await pads.tap(0, LEFT);
  await pads.hold(0, LEFT);
  await pads.hold(1, RIGHT);
  await wakka.phase("cleared");
  expect((await seats(wakka)).map(({ x }) => x > 6)).toEqual([true, false]);
});

test("without the lobby, gamepads take the seats in order, whatever their indexes", async ({
  wakka,
  page,
}) => {
  await wakka.setUp(HALL, "preset = together");
  const pads = await plugIn(page, [1, 2]);
  await wakka.press("Enter");
  await wakka.phase("ready");
  await pads.hold(1, RIGHT);
  await pads.hold(2, LEFT);
  await wakka.phase("cleared");
  expect((await seats(wakka)).map(({ x }) => x > 6)).toEqual([true, false]);
});

test("two gamepads play a Hunt", async ({ wakka, page }) => {
  await wakka.setUp(RING);
  const pads = await plugIn(page);
  await wakka.click("Two players", "Hunt");
  for (const pad of [0, 1, 1]) await pads.tap(pad, A);
  await wakka.phase("ready");
  const hunter = (await seats(wakka)).findIndex(({ is_ghost }) => is_ghost);
  await pads.hold(hunter, DOWN);
  await pads.hold(1 - hunter, RIGHT);
  await wakka.phase("dying");
  expect((await seats(wakka))[hunter]).toMatchObject({ score: 500, y: 5.5 });
  await wakka.until(`({ seats }) => !seats[${hunter}].is_ghost`);
});

test("a pilot fills a seat, and keeps the game out of the score tables", async ({ wakka }) => {
  await lobby(wakka, "Together", "w");
  await wakka.click("+ Pilot", "Start");
  await wakka.until(({ seats, piloted }) => seats?.[1].score > 150 && piloted);
});

test("on a maze that needs a camera, each has a pane that follows him", async ({ wakka, page }) => {
  await wakka.setUp(`${bigMaze()}[wakka]\nsecond = 200,200`, "preset = together");
  await wakka.press("Enter");
  await expect(page.locator("#panes canvas:visible")).toHaveCount(2);
  const shows = (canvas, [red, green, blue]) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return data.some((value, at) => value === red && data[at + 1] === green && data[at + 2] === blue);
  };
  for (const [seat, colour] of [
    [0xff, 0xd9, 0x3b],
    [0x6f, 0xf0, 0x7a],
  ].entries())
    await expect.poll(() => page.locator("#panes canvas").nth(seat).evaluate(shows, colour)).toBe(true);
});

test("a Rush ends by its clock, and the second one is drawn beside the first", async ({ wakka, page }) => {
  await wakka.setUp(HALL, "preset = rush\nrush_seconds = 5\ngame_speed = 200");
  await wakka.press("ArrowLeft");
  await wakka.until(({ sprites }) => sprites.some(({ kind }) => kind === "halo"));
  await wakka.press("ArrowRight");
  await expect(page.locator("#card-title")).toHaveText("Time's up!");
  await expect(page.locator("#final-score")).toHaveText("600");
  await wakka.click("Play again");
  await expect(page.locator("#time-left")).toHaveText("0:05");
  await expect(page.locator("#chart")).toHaveAccessibleName(
    "The score over time, up to 50, beside the best before, of 600",
  );
});

test("Rush starts from home, with three minutes", async ({ wakka, page }) => {
  await wakka.click("Rush");
  await expect(page.locator("#time-left")).toHaveText("3:00");
});

test.describe("on a phone held sideways", () => {
  test.use({ ...PHONE, viewport: { width: 844, height: 390 } });

  test("two thumbs swipe at once, each on a half", async ({ wakka, page, context }) => {
    await wakka.setUp(HALL);
    await wakka.click("Close", "Two players", "+ Left half", "+ Right half", "Start");
    await wakka.phase("ready");
    const session = await context.newCDPSession(page);
    const touch = (type, shift) =>
      session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: [
          { id: 1, x: 60 + shift, y: 340 },
          { id: 2, x: 700 - shift, y: 340 },
        ],
      });
    await touch("touchStart", 0);
    for (const shift of [20, 40, 60]) await touch("touchMove", shift);
    await wakka.phase("cleared");
    expect((await seats(wakka)).map(({ x }) => x > 6)).toEqual([true, false]);
  });
});
