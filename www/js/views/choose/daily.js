// The screen of the daily challenge.

/** @import { About, Parts } from "../../types.js" */
/** @import { Mount } from "../../screens.js" */
import { stage_of } from "../../../wakka.js";
import { button, make } from "../../dom.js";
import { download } from "../../download.js";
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
} from "../../progress/daily.js";
import { copy, ifLocal } from "../links.js";
import { drawSketch, sketchOf } from "../thumbnail.js";
import { remark, row, showDialog, statusLine } from "../widgets.js";
import { calendarOf, spelled } from "./calendar.js";

const PICTURE_SIDE = 260;

/** @type {(parts: Parts<"shelves" | "lab">, date: string, status: HTMLElement) => HTMLElement} */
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

/** @param {number} days */
const streakLine = (days) =>
  make("p", { id: "streak" }, make("strong", {}, `${days}`), days === 1 ? " day in a row" : " days in a row");

/**
 * One day's challenge, with the ways to play it.
 * @param {Parts<"store" | "shelves" | "lab" | "unfinished">} parts
 * @param {{ date: string, about: About, picture: HTMLElement }} challenge
 * @param {HTMLElement} status
 * @param {() => void} play
 */
function factsOf(parts, { date, about, picture }, status, play) {
  const { store, shelves, unfinished } = parts;
  const { steps, score, medals } = recordOf(shelves, date);
  const left = unfinished.firstTryOf(date);
  const controls = [
    left ? button("Go on with it", () => unfinished.resume(left), "primary") : "",
    button(steps ? "Practise" : "Play", play, left ? "" : "primary"),
    steps ? shareButton(parts, date, status) : "",
  ];
  return make(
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
}

export const uses = /** @type {const} */ ([
  "engine",
  "store",
  "notices",
  "shelves",
  "jobs",
  "lab",
  "screens",
  "loader",
  "unfinished",
]);

/** @type {Mount<typeof uses>} */
export async function mount(root, parts, signal) {
  const { store, shelves, loader, screens, engine, notices } = parts;
  const { usual } = engine;
  const lab = await parts.lab();
  if (signal.aborted) return;
  const [body, status] = [make("div", { className: "daily" }), statusLine()];

  /** A friend to the east may be a day ahead. */
  const chosenDate = () =>
    [store.state.detail ?? ""].find((date) => isDate(date) && date <= daysAfter(today(), 1)) ?? today();

  /** @param {string} date */
  const packOf = (date) => ({ date, text: lab.daily_pack(digitsOf(date)) });

  /** @param {{ date: string, text: string }} pack */
  function challengeOf({ date, text }) {
    const { about } = stage_of(text, usual.config.text);
    return { date, text, about, picture: drawSketch(sketchOf(lab, text), PICTURE_SIDE) };
  }
  let challenge = challengeOf(packOf(chosenDate()));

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

  function play() {
    followMidnight();
    const { date, text } = challenge;
    const map = { name: `Daily ${date}`, text, isBundled: false, daily: { date } };
    loader.chooseTemporarily({ map, config: usual.config });
    screens.backToGame();
    engine.start();
  }

  function show() {
    if (challenge.date !== chosenDate()) challenge = challengeOf(packOf(chosenDate()));
    const facts = factsOf(parts, challenge, status, play);
    const focusedName = body.contains(document.activeElement)
      ? document.activeElement?.textContent
      : undefined;
    body.replaceChildren(
      facts,
      make(
        "div",
        { className: "stack" },
        streakLine(streakOf(shelves)),
        calendarOf(shelves, challenge.date, choose),
      ),
    );
    [...body.querySelectorAll("button")]
      .find(({ textContent }) => textContent === focusedName)
      ?.focus({ preventScroll: true });
  }

  const learn = () =>
    notices.attempt("The medals could not be worked out.", () => learnMedals(parts, chosenDate()));
  show();
  showDialog(root, parts, signal, "Daily challenge", body).classList.add("wide");
  /** @type {HTMLElement} */ (body.querySelector(".primary")).focus({ preventScroll: true });
  shelves.days.watch(show, signal);
  const clock = setInterval(followMidnight, 1000);
  signal.addEventListener("abort", () => clearInterval(clock));
  learn();
}
