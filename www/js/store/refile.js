// Earlier releases let a maze's title decide its score table. Each entry's replay tells where it belongs now.

/** @import { Jobs } from "../jobs.js" */
/** @import { Shelves } from "./shelves.js" */
import { toBytes } from "./base64.js";
import { idOf } from "./scores.js";

/**
 * An entry that cannot be looked at stays where it is, until the next visit.
 * @param {Shelves} shelves
 * @param {Jobs} jobs
 */
export async function refileOldScores({ scores }, jobs) {
  const { signal } = new AbortController();
  for (const { id, replay } of scores.readAll().filter(({ table }) => table === undefined)) {
    const checked = await jobs.run("check", toBytes(replay), signal).catch(() => undefined);
    const entry = scores.read(id);
    if (!checked || !entry) continue;
    // Version 1 did not say the rules or the end.
    const { table, rules, turns, outcome } = checked;
    const newId = idOf(table, replay);
    scores.write({ ...entry, table, rules: entry.rules || rules, turns, won: outcome === "won" }, newId);
    if (newId !== id && !scores.isUnsaved(newId)) scores.discard(id);
  }
}
