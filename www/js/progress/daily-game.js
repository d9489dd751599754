// Which day's challenge a game is.

/** @import { Lab, Parts, Source } from "../types.js" */
import { stage_of } from "../../wakka.js";
import { daysAfter, digitsOf, isDate, today } from "./daily.js";

/** @type {WeakMap<Source, number>} the score table of each day's map under the usual rules, as it is asked for often */
const tablesOfDays = new WeakMap();

/** @param {string} pack */
const tableOfDay = (pack) => stage_of(pack, "preset = classic").table;

/**
 * The date whose challenge is in play, as it is for everybody.
 * @param {Parts<"engine">} parts
 */
export function dateInPlay({ engine }) {
  const { map } = engine.choices;
  if (!map.daily) return undefined;
  if (!tablesOfDays.has(map)) tablesOfDays.set(map, tableOfDay(map.text));
  return tablesOfDays.get(map) === engine.stage.table ? map.daily.date : undefined;
}

/**
 * The challenge that a replay is of, if it is of one.
 * @param {() => Promise<Lab>} lab
 * @param {{ title: string, table: number }} replay
 */
export async function dailyOfReplay(lab, { title, table }) {
  const date = title.replace("Daily ", "");
  if (!isDate(date) || date > daysAfter(today(), 1)) return undefined;
  return tableOfDay((await lab()).daily_pack(digitsOf(date))) === table ? { date } : undefined;
}
