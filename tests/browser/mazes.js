// Maps and a config for the tests and the benchmark.

export const fenced = (...rows) => {
  const fence = "-".repeat(rows[0].length + 2);
  return [fence, ...rows.map((row) => `|${row}|`), fence, ""].join("\n");
};

/** A few dots to the left, and then the ghost. */
export const DOOMED = fenced("##############", "#G........P..#", "##############");
export const QUICK = "lives = 1\ngame_speed = 200\nbonus_delay = 100";
/** A ring with a turning up at column 9, and a ghost that can never come out. */
export const SAFE = fenced(
  "###############",
  "#G#######.#####",
  "#########.#####",
  "...............",
  "#P#############",
  "###############",
);

export function bigMaze(side = 256) {
  const symbol = (x, y) =>
    x === 128 && y === 128 ? "P" : x === 4 && y % 64 === 4 ? "G" : x % 4 && y % 4 ? "#" : ".";
  return fenced(
    ...Array.from({ length: side }, (_, y) => Array.from({ length: side }, (_, x) => symbol(x, y)).join("")),
  );
}
