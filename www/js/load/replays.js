// Replays on their way into the engine: to watch, to go on with, or to race.

/** @import { App } from "../app.js" */
/** @import { CheckedReplay, Choices, Source } from "../types.js" */
import { nextTask } from "../dom.js";
import { pilotedOf } from "../input/seats.js";
import { toBytes, toText } from "../store/base64.js";
import { LONGEST_NAME } from "../store/scores.js";
import { dailyOfStage } from "../views/progress/daily.js";
import { bundledFiles, fetchBundled } from "./bundled.js";

/**
 * @typedef {object} Opening
 * @property {"watch" | "resume" | "race"} [to]
 * @property {Choices} [choices] that it was played with
 * @property {string} [link] that brought it
 * @property {"shared"} [keepAs]
 */

/** @type {(app: App, checked: CheckedReplay) => Promise<Source | undefined>} if the replay may be of it */
async function fetchJourney(app, { title }) {
  const isNamedSo = bundledFiles("map").some((file) => file.name === "journey" && file.title === title);
  return isNamedSo ? fetchBundled("map", "journey", app).catch(() => undefined) : undefined;
}

/**
 * The choices that the game now in the engine was made of.
 * @type {(app: App, checked: CheckedReplay, from: { name: string, journey?: Source }, how: Opening) => Choices}
 */
const asRecorded = ({ engine, usual }, checked, { name, journey }, { keepAs }) => {
  const [daily, config] = [dailyOfStage({ engine, usual }), engine.game.config_text()];
  const fromItsStart = `${config}\nstart_maze = ${checked.start_maze}`;
  const isJourney = journey && engine.lab?.stage_of(journey.text, fromItsStart).table === checked.table;
  return {
    map: isJourney
      ? journey
      : {
          name: checked.title || name,
          text: engine.game.map_text(),
          isBundled: false,
          // The calendar has each day's maze.
          keepAs: daily ? undefined : keepAs,
          daily,
        },
    config: { name: "as recorded", text: config, isBundled: false },
    game: engine.game.is_usual_game() ? undefined : checked.turns ? "turns" : "realtime",
    startMaze: checked.start_maze,
    isBorrowed: true,
  };
};

/** @param {Opening} how a challenge's link ends in `&by=` and a name */
const challengerOf = ({ link, choices }) =>
  new URLSearchParams(link).get("by")?.slice(0, LONGEST_NAME) ?? choices?.rival?.name;

/**
 * Has the worker check it, and then puts it in the game's place. Gives what the worker found.
 * @param {App} app
 * @param {{ bytes: Uint8Array, name: string }} replay
 * @param {Opening} how
 * @param {{ signal: AbortSignal, show: (progress: { fraction: number }) => void }} work
 */
export async function takeUpReplay(app, { bytes, name }, how, { signal, show }) {
  const { engine, store, jobs, lab } = app;
  /** @param {Uint8Array} replay */
  const check = (replay) => jobs.run("check", replay, signal, show);
  const [checked, { ReadyReplay }] = await Promise.all([check(bytes), lab()]);
  const rival =
    how.to === "race" ? checked : how.choices?.rival && (await check(toBytes(how.choices.rival.replay)));
  if (rival && !rival.steps) throw new Error("it holds a maze, but no game to race.");
  const [ready, readyRival] = [new ReadyReplay(checked.plain), rival && new ReadyReplay(rival.plain)];
  const journey = how.choices ? undefined : await fetchJourney(app, checked);
  await nextTask();
  signal.throwIfAborted();
  const [table, map] = [engine.stage.table, engine.game.map_text()];
  engine.setUp((game) => game.open_checked(ready, how.to === "resume"));
  const isAsChosen = checked.table === table && engine.game.map_text() === map;
  const choices = {
    ...(how.choices ??
      (isAsChosen
        ? { ...store.state.choices, rival: undefined }
        : asRecorded(app, checked, { name, journey }, how))),
  };
  engine.game.set_piloted(pilotedOf(choices.party));
  if (readyRival) engine.game.race_checked(readyRival);
  if (how.to === "race") {
    engine.game.reset();
    Object.assign(choices, {
      rival: { replay: toText(bytes), score: checked.score, name: challengerOf(how) },
      isBorrowed: true,
    });
  } else {
    engine.checked = checked;
  }
  const isWatched = !how.link && how.to !== "resume" && how.to !== "race";
  store.update({
    choices,
    link: how.link,
    watched: isWatched ? { bytes, name } : undefined,
    isMenuOpen: false,
  });
  engine.refresh();
  app.screens.backToGame();
  return checked;
}
