// Scores and progress, out and in. The worker plays each replay again, and what it really scored is filed.

/** @import { JobOutput, Parts } from "../types.js" */
/** @import { Score } from "../storage/scores.js" */
/** @import { Shelves } from "../storage/shelves.js" */
import { download } from "../download.js";
import { enter, entriesOf, KEPT } from "../storage/scores.js";
import { counted } from "../words.js";
import { addProgress, progressOf } from "./progress.js";

/** Readers of version 1 pass over the fields that they do not know. */
const EXPORT = { format: "wakka-scores", version: 1 };
/** One byte past the largest export, which is enough for the worker to refuse it. */
const BYTES_READ = 32 * 2 ** 20 + 1;
/** Half of that, so that the entry which crosses the line fits too. */
const CHARACTERS_AT_ONCE = 16 * 2 ** 20;
const PROBLEMS_LISTED = 5;

/** @typedef {{ signal: AbortSignal, onProgress: (progress: { fraction: number }) => void }} Work */

/** @param {Shelves} shelves */
export const scoresAndProgressOf = (shelves) => ({
  scores: entriesOf(shelves).map(({ id, table, ...entry }) => entry),
  progress: progressOf(shelves),
});

/** @param {Shelves} shelves */
export function exportScores(shelves) {
  download("wakka-scores.json", JSON.stringify({ ...EXPORT, ...scoresAndProgressOf(shelves) }, null, 1));
}

/**
 * Cuts the scores of a larger export into scores exports that the worker takes.
 * @param {{ scores: unknown[], progress: unknown }} content
 */
export function asScoresExports({ scores, progress }) {
  /** @type {unknown[][]} */
  const lots = [[]];
  let size = 0;
  for (const entry of scores) {
    size += JSON.stringify(entry).length;
    const lot = Math.floor(size / CHARACTERS_AT_ONCE);
    lots[lot] ??= [];
    lots[lot].push(entry);
  }
  return lots.flatMap(
    (scores, lot) => new Blob([JSON.stringify({ ...EXPORT, scores, progress: lot ? {} : progress })]),
  );
}

/**
 * Gives a sentence for each thing that there is to say.
 * @param {Parts<"shelves" | "scoresRefiled" | "jobs">} parts
 * @param {Blob[]} files
 * @param {Work} work
 */
export async function importScores({ jobs, shelves, scoresRefiled }, files, { signal, onProgress }) {
  /** @type {JobOutput<"check_scores">[]} */
  const checked = [];
  for (const file of files) {
    const bytes = new Uint8Array(await file.slice(0, BYTES_READ).arrayBuffer());
    checked.push(await jobs.run("check_scores", bytes, signal, onProgress));
  }
  const entries = checked.flatMap(({ entries }) => entries);
  const problems = entries.flatMap((entry, index) =>
    "problem" in entry ? `Entry ${index + 1}: ${entry.problem}` : [],
  );
  /** @type {(Score & { table: number })[]} */
  const sound = entries.flatMap((entry) => {
    if ("problem" in entry) return [];
    const { checked, ...given } = entry;
    const { table, score, level, steps, practice, title, rules, turns, outcome } = checked;
    return { table, score, level, steps, practice, title, rules, turns, won: outcome === "won", ...given };
  });
  await scoresRefiled;
  const { ids, added, outranked } = enter(shelves, sound);
  const ofProgress = shelves.records.together(() => addProgress(shelves, checked[0].progress));
  await shelves.scores.settled();
  const [already, unstored] = [sound.length - added - outranked, ids.filter(shelves.scores.isUnsaved).length];
  return [
    `Imported ${added} of ${counted(entries.length, "score")}.`,
    already ? `Here already: ${already}.` : "",
    ofProgress,
    outranked ? `Left out, as a table keeps its best ${KEPT}: ${outranked}.` : "",
    unstored ? `Kept only for this visit, as the storage is blocked or full: ${unstored}.` : "",
    ...problems.slice(0, PROBLEMS_LISTED),
  ].filter(Boolean);
}
