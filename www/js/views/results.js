// What a game came to, on the card at its end: its figures, its rank and name, and what can come next.

/** @import { App } from "../app.js" */
import { button, make, onChange } from "../dom.js";
import { fileStem } from "../download.js";
import { isOver, titleOf } from "../engine.js";
import { toBytes } from "../store/base64.js";
import { entriesOf, LONGEST_NAME } from "../store/scores.js";
import { capital, counted } from "../words.js";
import { medalRow, shareButton } from "./choose/daily.js";
import { chartOf, standingsOf } from "./company/standings.js";
import { shareLink } from "./links.js";
import { duration, remark, row, statusLine } from "./parts.js";
import { dateInPlay, firstTryInWords, recordOf, streakOf } from "./progress/daily.js";
import { isOnJourney, starLimit } from "./progress/journey.js";

/**
 * A field that names the entry just filed, and those to come.
 * @param {App} app
 * @param {string} id
 */
function nameField({ shelves, store, focus }, id) {
  const field = make("input", {
    type: "text",
    maxLength: LONGEST_NAME,
    placeholder: "Your name",
    ariaLabel: "Your name",
  });
  field.value = store.state.preferences.name ?? "";
  field.oninput = () => {
    const [name, entry] = [field.value.trim(), shelves.scores.read(id)];
    store.prefer({ name });
    if (entry) shelves.scores.write({ ...entry, name }, id);
  };
  field.onkeydown = ({ key }) => void (key === "Enter" && focus.backToGame());
  return field;
}

/** @param {App} app */
function verdictOf({ engine: { frame }, store, records }) {
  const { rival } = store.state.choices;
  const lead = frame.score - (rival?.score ?? 0);
  const name = rival?.name ?? "the shadow";
  if (rival && lead) return lead > 0 ? `You beat ${name} by ${lead}!` : `${capital(name)} wins by ${-lead}.`;
  if (rival) return `A dead heat with ${name}.`;
  if (records.isRecord) return "A new best!";
  return records.best > frame.score ? `Your best is ${records.best}.` : "";
}

/**
 * Buttons that race the best run of this table, or send this one to a friend.
 * @param {App} app
 * @param {HTMLElement} status
 */
export function raceButtons({ engine, shelves, loader, store }, status) {
  const best = entriesOf(shelves, engine.stage.table).find(({ practice }) => !practice);
  const challenge = () =>
    shareLink(
      engine.game.replay(),
      `${fileStem(titleOf(engine.stage))}.wakka`,
      status,
      "race",
      store.state.preferences.name,
    );
  return [
    button("Challenge a friend", challenge),
    best ? button("Race your best", () => loader.race(toBytes(best.replay))) : "",
  ];
}

/** @param {App} app */
function contentOf(app) {
  const { engine, shelves, records, screens, loader } = app;
  const { frame, stage } = engine;
  const { game } = engine.game.results();
  const { rival } = app.store.state.choices;
  const rank = entriesOf(shelves, stage.table).findIndex(({ id }) => id === records.filedAs) + 1;
  const isKept = !app.isEmbedded;
  const place = frame.piloted ? "None" : frame.practice ? "Practice" : rank || "–";
  const isHunt = engine.setting("play") === "hunt";
  const withheld = game.stars ? starLimit(app).reason : "";
  const figures = {
    ...(!frame.rush && { Time: duration(frame.position) }),
    Dots: game.dots,
    Ghosts: game.ghosts,
    ...(frame.rush
      ? { Prizes: game.bonuses, Caught: game.deaths }
      : isHunt
        ? { Catches: game.deaths }
        : !withheld && { Stars: game.stars }),
    ...(isKept && { Rank: place }),
  };
  const [status, date] = [statusLine(), dateInPlay(app)];
  const figure = (/** @type {[string, unknown]} */ [name, value]) =>
    make("div", {}, make("dt", {}, name), make("dd", {}, `${value}`));
  const { seats = [] } = frame;
  const total = [
    make("p", { id: "final-score", ariaLabel: counted(frame.score, "point") }, `${frame.score}`),
    make(
      "p",
      { className: (rival ? frame.score > rival.score : records.isRecord) ? "cheer" : "" },
      verdictOf(app),
    ),
  ];
  const above = [
    ...(isHunt ? [] : total),
    seats.length > 1 ? standingsOf(seats) : "",
    frame.rush ? chartOf(app) : "",
    date ? medalRow(recordOf(shelves, date).medals, frame.score) : "",
    date ? remark(`${firstTryInWords(shelves, date)} Streak: ${counted(streakOf(shelves), "day")}.`) : "",
    make("dl", { className: "figures" }, ...Object.entries(figures).map(figure)),
    withheld ? remark(withheld) : "",
    rank && isKept ? nameField(app, records.filedAs) : "",
  ];
  const retry = () => {
    loader.choose({ startMaze: stage.pack?.maze });
    engine.start();
  };
  const isFurther =
    isOnJourney(app) &&
    engine.setting("play") === "levels" &&
    frame.phase !== "won" &&
    stage.pack?.maze !== (app.store.state.choices.startMaze ?? 1);
  const onward = [
    isFurther ? button(`Try ${stage.title} again`, retry) : "",
    isOnJourney(app) ? button("Journey map", () => screens.open("journey")) : "",
    date ? shareButton(app, date, status) : "",
    ...(isHunt ? [] : raceButtons(app, status)),
    button("Watch the replay", () => engine.watch()),
    button("Home", () => loader.goHome()),
  ];
  return { above, below: isKept ? [row(...onward), status] : [] };
}

/** @param {App} app */
export function createResults(app) {
  const { byId, engine } = app;
  const [above, below] = ["results", "onward"].map((id) => make("div", { id, className: "stack" }));
  byId("card-buttons").before(above);
  byId("card-buttons").after(below);

  const show = onChange((/** @type {boolean} */ isEnded, /** @type {number} */ _game) => {
    const content = isEnded ? contentOf(app) : { above: [], below: [] };
    above.replaceChildren(...content.above);
    below.replaceChildren(...content.below);
    byId("card").classList.toggle("ended", isEnded);
  });

  return {
    follow() {
      const { frame, stage } = engine;
      show(isOver(frame) && frame.mode === "live" && !stage.turns, frame.game);
    },
  };
}
