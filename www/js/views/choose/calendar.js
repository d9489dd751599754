// A month of daily challenges, each with its medal.

/** @import { Shelves } from "../../storage/shelves.js" */
import { button, make } from "../../dom.js";
import { daysAfter, medalFor, recordOf, today } from "../../progress/daily.js";
import { counted } from "../../words.js";

/** @type {(date: string, parts: Intl.DateTimeFormatOptions) => string} */
export const spelled = (date, parts) =>
  new Date(date).toLocaleDateString(undefined, { ...parts, timeZone: "UTC" });

/**
 * @param {Shelves} shelves
 * @param {string} chosen
 * @param {(date: string) => void} choose
 */
export function calendarOf(shelves, chosen, choose) {
  const first = `${chosen.slice(0, 8)}01`;
  const dates = Array.from({ length: 31 }, (_, days) => daysAfter(first, days)).filter((date) =>
    date.startsWith(first.slice(0, 8)),
  );
  const monday = daysAfter(first, -((new Date(first).getUTCDay() + 6) % 7));
  const weekdays = Array.from({ length: 7 }, (_, days) =>
    make("span", { className: "soft" }, spelled(daysAfter(monday, days), { weekday: "narrow" })),
  );
  const month = spelled(first, { month: "long", year: "numeric" });
  const days = dates.map((date) => {
    const { steps, score, medals } = recordOf(shelves, date);
    const medal = steps ? medalFor(score, medals)?.name : undefined;
    const result = steps ? `, ${counted(score, "point")}${medal ? `, ${medal}` : ""}` : "";
    const properties = {
      ariaLabel: `${+date.slice(8)} ${month}${result}`,
      disabled: date > today(),
      ariaCurrent: `${date === chosen}`,
    };
    return Object.assign(
      button(`${+date.slice(8)}`, () => choose(date), medal ?? (steps ? "tried" : "")),
      properties,
    );
  });
  days[0].style.gridColumn = `${((new Date(first).getUTCDay() + 6) % 7) + 1}`;
  const next = daysAfter(first, dates.length);
  const heading = make(
    "div",
    { className: "row heading" },
    Object.assign(
      button("‹", () => choose(daysAfter(first, -1))),
      { ariaLabel: "The month before" },
    ),
    make("strong", {}, month),
    Object.assign(
      button("›", () => choose(next)),
      { ariaLabel: "The month after", disabled: next > today() },
    ),
  );
  return make(
    "section",
    { ariaLabel: "Past days" },
    heading,
    make("div", { className: "calendar" }, ...weekdays, ...days),
  );
}
