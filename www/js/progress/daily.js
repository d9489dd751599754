// The daily challenge's dates, first tries, medals and streak. A date is text, as in 2027-03-05.

/** @import { DayRecord, Shelves } from "../storage/shelves.js" */
/** @import { Parts } from "../types.js" */
import { addressOf } from "../address.js";
import { counted } from "../words.js";

export const MEDALS = [
  { name: "bronze", sign: "🥉" },
  { name: "silver", sign: "🥈" },
  { name: "gold", sign: "🥇" },
];
const DAY_MS = 86_400_000;

/** @type {DayRecord} */
const UNTRIED = { score: 0, steps: 0, isOver: false, isLate: false, medals: [] };

/** @param {number} time a midnight in UTC, where each day is as long as the next */
const dateAt = (time) => new Date(time).toISOString().slice(0, 10);

/** By the visitor's own calendar. */
export const today = () => dateAt(Date.now() - new Date().getTimezoneOffset() * 60_000);

/** @type {(date: string, days: number) => string} */
export const daysAfter = (date, days) => dateAt(Date.parse(date) + days * DAY_MS);

/** @param {string} text */
export const isDate = (text) =>
  /^[12]\d{3}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && daysAfter(text, 0) === text;

/** @param {string} date */
export const digitsOf = (date) => +date.replaceAll("-", "");

/** @type {(shelves: Shelves, date: string) => DayRecord} */
export const recordOf = ({ days }, date) => days.read(date) ?? UNTRIED;

/** @type {(score: number, medals: number[]) => typeof MEDALS[0] | undefined} */
export const medalFor = (score, medals) => MEDALS.findLast((_, index) => score >= medals[index]);

/** @param {Shelves} shelves days in a row that were played on the day, up to today or yesterday */
export function streakOf(shelves) {
  /** @param {string} date */
  const counts = (date) => recordOf(shelves, date).steps > 0 && !recordOf(shelves, date).isLate;
  const last = counts(today()) ? today() : daysAfter(today(), -1);
  let days = 0;
  while (counts(daysAfter(last, -days))) days++;
  return days;
}

/** @type {(shelves: Shelves, date: string) => string} */
export function firstTryInWords(shelves, date) {
  const { score, medals, isLate } = recordOf(shelves, date);
  const medal = medals.length ? `, ${medalFor(score, medals)?.name ?? "no medal"}` : "";
  return `Your first try: ${counted(score, "point")}${medal}${isLate ? ", played on a later day" : ""}.`;
}

/** @type {(shelves: Shelves, date: string) => string} to paste */
export function resultText(shelves, date) {
  const [{ score, medals }, streak] = [recordOf(shelves, date), streakOf(shelves)];
  const parts = [
    counted(score, "point"),
    medalFor(score, medals)?.sign,
    date === today() && streak > 1 && `🔥 ${streak} days`,
  ];
  return `Wakka daily ${date}: ${parts.filter(Boolean).join(" ")}\n${addressOf(`daily=${date}`)}`;
}

/**
 * Has the pilots play the day, unless its medals are known.
 * @type {(parts: Parts<"shelves" | "jobs">, date: string) => Promise<void>}
 */
export async function learnMedals({ shelves, jobs }, date) {
  if (recordOf(shelves, date).medals.length) return;
  const { bronze, silver, gold } = await jobs.run("medals", digitsOf(date), new AbortController().signal);
  shelves.days.write({ ...recordOf(shelves, date), medals: [bronze, silver, gold] }, date);
}
