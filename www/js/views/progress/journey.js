// What has been earned on the Journey, and why a game earns less.

/** @import { App } from "../../app.js" */
/** @import { Shelves } from "../../store/shelves.js" */

export const STAR_NAMES = ["Cleared", "No life lost", "Under par time"];

/** @typedef {{ title: string, fingerprint?: number }} Stop a maze of the Journey, which keeps its stars while either stays */

/** @param {Pick<App, "store">} app */
export const isOnJourney = ({ store }) =>
  store.state.choices.map.isBundled && store.state.choices.map.name === "journey";

/** @type {(shelves: Shelves, stop: Stop) => { id: string, stars: boolean[], fingerprint?: number }[]} */
const recordsOf = ({ journey }, { title, fingerprint }) =>
  journey
    .readAll()
    .filter((record) => record.id === title || (fingerprint && record.fingerprint === fingerprint));

/** @type {(shelves: Shelves, stop: Stop) => boolean[]} */
export function starsOn(shelves, stop) {
  const records = recordsOf(shelves, stop);
  return STAR_NAMES.map((_, star) => records.some(({ stars }) => stars[star] === true));
}

/**
 * Each star stays once it is earned, in whichever game. Tells whether any is new.
 * @type {(shelves: Shelves, stop: Stop, stars: unknown[]) => boolean}
 */
export function addStars(shelves, stop, earned) {
  const [records, had] = [recordsOf(shelves, stop), starsOn(shelves, stop)];
  const stars = had.map((isHad, star) => isHad || earned[star] === true);
  const isNew = `${stars}` !== `${had}`;
  const fingerprint = stop.fingerprint ?? records[0]?.fingerprint;
  const isFiledSo = records.every((record) => record.id === stop.title && record.fingerprint === fingerprint);
  if (!isNew && isFiledSo) return false;
  shelves.journey.write({ stars, fingerprint }, stop.title);
  if (shelves.journey.isUnsaved(stop.title)) return isNew;
  for (const { id } of records) if (id !== stop.title) shelves.journey.discard(id);
  return isNew;
}

/** @param {Pick<App, "engine" | "store">} app whether the game is the Journey's own, but for its speed */
function hasOwnRules({ engine: { lab, stage, setting }, store }) {
  const config = ["start_maze", "game_speed"].map((name) => `${name} = ${setting(name)}`).join("\n");
  return lab?.stage_of(store.state.choices.map.text, config).table === stage.table;
}

/**
 * How many of a level's stars this game can earn and, if not all, why.
 * @param {Pick<App, "engine" | "store">} app
 */
export function starLimit(app) {
  const { frame, setting } = app.engine;
  const isJourney = isOnJourney(app);
  if (frame.piloted) {
    const shut = isJourney ? " and opens no maze" : "";
    return { most: 0, reason: `A pilot has played in this game, so it earns no star${shut}.` };
  }
  const speed = +setting("game_speed");
  const cause = frame.practice
    ? "After a rewind, slow motion or other help"
    : isJourney && !hasOwnRules(app)
      ? "Under other rules than the Journey's"
      : isJourney && speed < 100 && `At ${speed}% of the speed`;
  return cause ? { most: 1, reason: `${cause}, only the first star is earned.` } : { most: 3, reason: "" };
}

/** @param {Pick<App, "engine" | "store">} app of this level */
export function starsEarned(app) {
  const { most } = starLimit(app);
  return app.engine.game.results().stars.map((isEarned, star) => isEarned && star < most);
}

/** @param {Pick<App, "engine" | "store" | "shelves">} app */
export function followJourney(app) {
  const { engine, shelves } = app;
  engine.onNews.push(() => {
    const { frame, stage } = engine;
    const hasCleared = frame.events.includes("level_clear") && frame.mode === "live" && !stage.turns;
    if (hasCleared && isOnJourney(app)) addStars(shelves, stage, starsEarned(app));
  });
}
