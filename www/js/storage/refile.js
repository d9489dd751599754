// Earlier releases let a maze's title decide its score table. Each entry's replay tells where it belongs now.

/** @import { Jobs } from "../jobs.js" */
/** @import { Shelves } from "./shelves.js" */
import { toBytes } from "./base64.js";
import { idOf } from "./scores.js";

/**
 * Settles once those that are there now are in their tables. An older copy of Wakka may add more at
 * any time. An entry that cannot be looked at stays where it is, until the next visit.
 * @param {Shelves} shelves
 * @param {Jobs} jobs
 */
export function refileOldScores({ scores }, jobs) {
  const [{ signal }, tried] = [new AbortController(), new Set()];

  async function refileAll() {
    for (const { id, replay } of scores
      .readAll()
      .filter(({ id, table }) => table === undefined && !tried.has(id))) {
      const checked = await jobs.run("check", toBytes(replay), signal).catch(() => void tried.add(id));
      const entry = scores.read(id);
      if (!checked || !entry) continue;
      // Version 1 did not say the rules or the end.
      const { table, rules, turns, outcome } = checked;
      const refiled = { ...entry, table, rules: entry.rules || rules, turns, won: outcome === "won" };
      scores.change([
        [id, undefined],
        [idOf(table, replay), refiled],
      ]);
    }
  }

  let isBusy = false;
  async function follow() {
    if (isBusy) return;
    isBusy = true;
    await refileAll();
    isBusy = false;
  }
  scores.watch(follow);
  return follow();
}
