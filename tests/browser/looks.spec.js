// The scenery, the effects and the sound, and that none of them changes play.

import { allEffects, levelsOf, mix } from "../../scripts/sounds.js";
import { DOOMED, expect, fenced, PHONE, QUICK, test } from "./wakka.js";

const FEAST = fenced("################", "#@...........P##", "################", "#G##############");

/** From now on it notes each kind of sprite that is painted. */
const watchKinds = (page) =>
  page.evaluate(() => {
    const { board } = document.documentElement.parts.painter;
    const paint = Object.getPrototypeOf(board).paint.bind(board);
    window.kinds = new Set();
    board.paint = (picture) => {
      for (const { kind } of picture.sprites) window.kinds.add(kind);
      paint(picture);
    };
  });
const kindsSeen = (page) => page.evaluate(() => [...window.kinds].sort());

test("every effect leaves half of the range to the music, and none is far from the others", async () => {
  const levels = Object.entries(await allEffects()).map(([name, cues]) => ({ name, ...levelsOf(mix(cues)) }));
  expect(levels.length).toBeGreaterThan(20);
  expect(levels.filter(({ peak, loudest }) => !(peak < -6.03 && loudest > -28 && loudest < -17))).toEqual([]);
});

test("the extras show, go with the switch and under Arcade rules, and leave the replay as it is", async ({
  newcomer: wakka,
  page,
}) => {
  await wakka.visitWithMotion();
  async function play(config) {
    await wakka.setUp(FEAST, `seed = 1\nbonus_delay = 100\n${config}`);
    await wakka.press("Enter");
    await wakka.phase("playing");
    await watchKinds(page);
    await wakka.until(({ dots_left }) => dots_left === 3);
    await wakka.until(({ phase, age }) => phase === "cleared" && age === 5);
    await wakka.frames(10);
    await wakka.phase("ready");
    const replay = await page.evaluate(() => {
      window.engine.watch();
      window.engine.seek(400);
      const { sprites, score } = window.engine.tick(0);
      return { sprites, score };
    });
    return { replay, kinds: await kindsSeen(page), hasWorld: await page.locator("#world").isVisible() };
  }
  const rich = await play("");
  expect(rich).toMatchObject({
    hasWorld: true,
    kinds: expect.arrayContaining(["beacon", "glint", "glow", "spark", "face"]),
  });
  const plain = { hasWorld: false, kinds: ["blue", "ghost", "player"] };
  expect(await play("preset = arcade\nbanner = false")).toMatchObject(plain);
  await wakka.click("Options");
  await page.getByLabel("Scenery and effects").uncheck();
  await wakka.click("Close");
  await wakka.reload();
  expect(await play("")).toEqual({ ...plain, replay: rich.replay });
});

test("at twice the speed, blue ghosts do not flash", async ({ newcomer: wakka, page }) => {
  await wakka.visitWithMotion();
  await wakka.play(
    fenced("######", "#@P .#", "######", "#G####"),
    "game_speed = 200\nfrightened_seconds = 4",
  );
  await wakka.until(({ sprites }) => sprites.at(-1)?.pose > 1);
  await watchKinds(page);
  await wakka.frames(25);
  expect((await kindsSeen(page)).filter((kind) => kind === "blue" || kind === "white")).toEqual(["white"]);
});

test("the lands differ at the size of a thumbnail", async ({ wakka, page }) => {
  const tones = [];
  for (const theme of ["night", "garden", "castle", "glacier", "neon", "circuit", "candy", "ember"]) {
    await wakka.pick("map", `${DOOMED}[wakka]\ntheme = ${theme}`);
    await wakka.press("Enter");
    await wakka.frames(3);
    tones.push(
      await page.locator(".scenery").evaluate((canvas) => {
        const context = new OffscreenCanvas(4, 4).getContext("2d");
        context.imageSmoothingQuality = "high";
        context.drawImage(canvas, 0, 0, 4, 4);
        return [...context.getImageData(0, 0, 4, 4).data];
      }),
    );
  }
  for (const [index, own] of tones.entries()) {
    for (const other of tones.slice(0, index))
      expect(Math.hypot(...own.map((value, at) => value - other[at])) / 4).toBeGreaterThan(15);
  }
});

test("music and effects have a volume each, and the arcade has no music", async ({
  newcomer: wakka,
  page,
}) => {
  await page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    window.played = 0;
    AudioBufferSourceNode.prototype.start = function (...given) {
      window.played++;
      start.apply(this, given);
    };
  });
  await wakka.visit();
  // With no dot in reach, only music can begin a sound.
  async function hasMusic(config) {
    await wakka.play(fenced("#####", "# P #", "#.###", "###G#"), `bonus_delay = 100\n${config}`);
    await wakka.until(({ level_steps }) => level_steps > 60);
    const before = await page.evaluate(() => window.played);
    await wakka.frames(40);
    return (await page.evaluate(() => window.played)) > before;
  }
  expect([await hasMusic(""), await hasMusic("preset = arcade")]).toEqual([true, false]);
  await wakka.click("Options");
  await page.getByLabel("Effects volume").fill("0");
  await wakka.click("Close");
  expect(await hasMusic("")).toBe(true);
  await wakka.click("Options");
  await page.getByLabel("Music volume").fill("0");
  await page.getByLabel("Effects volume").fill("80");
  await wakka.click("Close");
  expect(await hasMusic("")).toBe(false);
});

test.describe("on a phone with a gamepad", () => {
  test.use(PHONE);

  test("both rumble at a death, but not in its replay or with Rumble off", async ({ wakka, page }) => {
    await page.evaluate(() => {
      window.rumbles = [];
      const vibrationActuator = { playEffect: async () => window.rumbles.push("pad") };
      navigator.vibrate = () => window.rumbles.push("phone");
      navigator.getGamepads = () => [
        { id: "", index: 0, mapping: "standard", axes: [0, 0], buttons: [], vibrationActuator },
      ];
      dispatchEvent(new Event("gamepadconnected"));
    });
    const rumbles = () => page.evaluate(() => [...new Set(window.rumbles.splice(0))]);
    await wakka.lose();
    expect(await rumbles()).toEqual(["phone", "pad"]);
    await wakka.click("Watch the replay");
    await wakka.phase("game_over");
    await wakka.click("Options");
    await page.getByLabel("Rumble").uncheck();
    await wakka.click("Close");
    await wakka.play(DOOMED, QUICK);
    await wakka.phase("game_over");
    expect(await rumbles()).toEqual([]);
  });
});
