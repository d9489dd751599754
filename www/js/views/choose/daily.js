// The screen of the daily challenge.

/** @import { App } from "../../app.js" */
/** @import { Mount } from "../../screens.js" */
import { button, make, nextTask } from "../../dom.js";
import { download } from "../../download.js";
import { copy, ifLocal } from "../links.js";
import { remark, row, showDialog, statusLine } from "../parts.js";
import {
  daysAfter,
  digitsOf,
  firstTryInWords,
  isDate,
  learnMedals,
  MEDALS,
  recordOf,
  resultText,
  streakOf,
  today,
} from "../progress/daily.js";
import { drawSketch, sketchOf } from "../thumbnail.js";
import { calendarOf, spelled } from "./calendar.js";

const PICTURE_SIDE = 260;

/** @type {(app: App, date: string, status: HTMLElement) => HTMLElement} */
export const shareButton = ({ shelves, lab }, date, status) =>
  button("Copy my result", async () => {
    const value = resultText(shelves, date);
    const box = make("textarea", { value, readOnly: true, ariaLabel: "Your result" });
    const save = async () => download(`daily-${date}.txt`, (await lab()).daily_pack(digitsOf(date)));
    status.replaceChildren(...ifLocal(save), (await copy(value)) ? "It is copied." : "Copy this:", box);
  });

/** @type {(medals: number[], score: number) => HTMLElement} those that the score has reached are lit */
export const medalRow = (medals, score) =>
  make(
    "p",
    { className: "medals" },
    ...MEDALS.map(({ name }, index) =>
      make(
        "span",
        { className: `${name} ${score >= medals[index] ? "won" : ""}` },
        make("small", {}, name),
        `${medals[index] ?? "…"}`,
      ),
    ),
  );

/** @type {Mount} */
export async function mount(root, app, signal) {
  const { store, shelves, loader, screens, engine, notices, usual, unfinished } = app;
  const lab = await app.lab();
  if (signal.aborted) return;
  const [body, status] = [make("div", { className: "daily" }), statusLine()];

  /** A friend to the east may be a day ahead. */
  const chosenDate = () =>
    [store.state.detail ?? ""].find((date) => isDate(date) && date <= daysAfter(today(), 1)) ?? today();

  /** @param {string} date */
  const packOf = (date) => ({ date, text: lab.daily_pack(digitsOf(date)) });

  /** @param {{ date: string, text: string }} pack */
  function challengeOf({ date, text }) {
    const { about } = lab.stage_of(text, usual.config.text);
    return { date, text, about, picture: drawSketch(sketchOf(lab, text), PICTURE_SIDE) };
  }
  const firstPack = packOf(chosenDate());
  await nextTask();
  let challenge = challengeOf(firstPack);

  /** @param {string} date */
  function choose(date) {
    store.update({ detail: date });
    status.replaceChildren();
    show();
    learn();
    /** @type {HTMLElement | null} */ (body.querySelector("[aria-current=true]"))?.focus();
  }

  let shownToday = today();

  /** A screen that showed today goes on to show today. */
  function followMidnight() {
    if (shownToday === today()) return;
    if (store.state.detail === shownToday) store.update({ detail: undefined });
    shownToday = today();
    status.replaceChildren();
    show();
    learn();
  }

  function show() {
    if (challenge.date !== chosenDate()) challenge = challengeOf(packOf(chosenDate()));
    const { date, about, picture } = challenge;
    const { steps, score, medals } = recordOf(shelves, date);
    const left = unfinished.firstTryOf(date);

    function play() {
      followMidnight();
      const { date, text } = challenge;
      const map = { name: `Daily ${date}`, text, isBundled: false, daily: { date } };
      loader.borrow({ map, config: usual.config });
      screens.backToGame();
      engine.start();
    }

    const controls = [
      left ? button("Go on with it", () => unfinished.resume(left), "primary") : "",
      button(steps ? "Practise" : "Play", play, left ? "" : "primary"),
      steps ? shareButton(app, date, status) : "",
    ];
    const facts = make(
      "section",
      { className: "stack" },
      make("h3", {}, spelled(date, { weekday: "long", day: "numeric", month: "long" })),
      make("span", { className: "thumbnail" }, picture),
      make("p", {}, about.tip),
      medalRow(medals, steps ? score : 0),
      steps
        ? make("strong", {}, firstTryInWords(shelves, date))
        : remark("The same maze for everybody. Your first try counts, and any more are practice."),
      row(...controls),
      store.state.preferences.gameSpeed ? remark("It runs at full speed, whatever Options says.") : "",
      status,
    );
    const streak = make(
      "p",
      { id: "streak" },
      make("strong", {}, `${streakOf(shelves)}`),
      streakOf(shelves) === 1 ? " day in a row" : " days in a row",
    );
    const focusedName = body.contains(document.activeElement)
      ? document.activeElement?.textContent
      : undefined;
    body.replaceChildren(
      facts,
      make("div", { className: "stack" }, streak, calendarOf(shelves, date, choose)),
    );
    [...body.querySelectorAll("button")]
      .find(({ textContent }) => textContent === focusedName)
      ?.focus({ preventScroll: true });
  }

  const learn = () =>
    notices.attempt("The medals could not be worked out.", () => learnMedals(app, chosenDate()));
  await nextTask();
  if (signal.aborted) return;
  show();
  await nextTask();
  if (signal.aborted) return;
  showDialog(root, app, signal, "Daily challenge", body).classList.add("wide");
  /** @type {HTMLElement} */ (body.querySelector(".primary")).focus({ preventScroll: true });
  shelves.days.watch(show, signal);
  const clock = setInterval(followMidnight, 1000);
  signal.addEventListener("abort", () => clearInterval(clock));
  learn();
}
