// What has been earned on the Journey.

/** @import { App } from "../../app.js" */
/** @import { Shelves } from "../../store/shelves.js" */

export const STAR_NAMES = ["Cleared", "No life lost", "Under par time"];

/** @param {Pick<App, "store">} app */
export const isOnJourney = ({ store }) =>
  store.state.choices.map.isBundled && store.state.choices.map.name === "journey";

/** @type {(shelves: Shelves, title: string) => boolean[]} */
export const starsOn = ({ journey }, title) =>
  STAR_NAMES.map((_, star) => journey.read(title)?.stars[star] === true);

/**
 * Each star stays once it is earned, in whichever game.
 * @type {(shelves: Shelves, title: string, stars: unknown[]) => void}
 */
export function addStars(shelves, title, stars) {
  shelves.journey.write(
    { stars: starsOn(shelves, title).map((had, star) => had || stars[star] === true) },
    title,
  );
}

/**
 * Of this level. With help or gentler rules the way on opens, but the other two stars need a fair game.
 * @param {Pick<App, "engine" | "store">} app
 */
export function starsEarned(app) {
  const { game, frame, stage } = app.engine;
  const isFair =
    !frame.practice &&
    !(isOnJourney(app) && frame.seats) &&
    (!isOnJourney(app) || (!stage.overruled.length && +app.engine.setting("game_speed") >= 100));
  return game.results().stars.map((isEarned, star) => isEarned && !frame.piloted && (isFair || !star));
}

/** @param {Pick<App, "engine" | "store" | "shelves">} app */
export function followJourney(app) {
  const { engine, shelves } = app;
  engine.onNews.push(() => {
    const { frame, stage } = engine;
    const hasCleared = frame.events.includes("level_clear") && frame.mode === "live" && !stage.turns;
    if (hasCleared && isOnJourney(app)) addStars(shelves, stage.title, starsEarned(app));
  });
}
