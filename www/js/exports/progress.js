// Stars and daily results, out and in with the scores.

import { isDate, recordOf } from "../progress/daily.js";
import { addStars } from "../progress/journey.js";
/** @import { DayRecord, Shelves } from "../storage/shelves.js" */
import { counted } from "../words.js";

/** More than any Journey has mazes, and a lifetime of days. */
const MOST = { journey: 100, daily: 40_000 };

/** @param {Shelves} shelves */
export const progressOf = ({ journey, days }) => ({
  journey: Object.fromEntries(journey.readAll().map(({ id, stars }) => [id, stars])),
  fingerprints: Object.fromEntries(journey.readAll().map(({ id, fingerprint }) => [id, fingerprint])),
  daily: Object.fromEntries(
    days.readAll().flatMap(({ id, ...record }) => (record.steps ? [[id, record]] : [])),
  ),
});

/** @param {unknown} value */
const isCount = (value) => Number.isSafeInteger(value) && Number(value) >= 0;

/**
 * Adds stars, and days that have not been tried here. Gives a sentence, if there was anything.
 * @param {Shelves} shelves
 * @param {string} json as `progressOf` gave it, or damaged
 */
export function addProgress(shelves, json) {
  const given = JSON.parse(json) ?? {};
  const [journey, daily] = /** @type {const} */ (["journey", "daily"]).map((kind) =>
    Object.entries(given[kind] ?? {}).slice(0, MOST[kind]),
  );
  let mazes = 0;
  for (const [title, stars] of journey.filter(
    ([title, stars]) => title.length <= 80 && Array.isArray(stars),
  )) {
    const fingerprint = given.fingerprints?.[title];
    if (addStars(shelves, { title, fingerprint: isCount(fingerprint) ? fingerprint : undefined }, stars))
      mazes++;
  }
  /** @type {[string, DayRecord][]} */
  const days = [];
  for (const [date, record] of daily) {
    const { score, steps, isLate, medals } = record ?? {};
    if (!isDate(date) || !isCount(score) || !isCount(steps) || recordOf(shelves, date).steps) continue;
    const hasMedals = Array.isArray(medals) && medals.length === 3 && medals.every(isCount);
    days.push([
      date,
      { score, steps, isOver: true, isLate: isLate === true, medals: hasMedals ? medals : [] },
    ]);
  }
  shelves.days.change(days);
  const parts = [
    mazes && `the stars of ${counted(mazes, "Journey maze")}`,
    days.length && `${counted(days.length, "new day")} of the daily`,
  ].filter(Boolean);
  return parts.length ? `Also ${parts.join(", and ")}.` : "";
}
