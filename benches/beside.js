// The engine's speed beside an earlier commit's, natively and in wasm: `node benches/beside.js eb8090c`.
// The two take turns, so that whatever else the machine does slows both alike.

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

const NATIVE_ROUNDS = 7;
const WASM_ROUNDS = 41;

const run = (cwd, command, ...words) =>
  execFileSync(command, words, {
    cwd,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    stdio: ["ignore", "pipe", "inherit"],
  });
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

function checkOut(commit) {
  const folder = resolve("target/beside", commit);
  mkdirSync(folder, { recursive: true });
  run(".", "git", "archive", "--output", `${folder}.tar`, commit);
  run(folder, "tar", "-xf", `${folder}.tar`);
  return folder;
}

/** Each of `measures` gives a figure for each name. A change is the median of the rounds' ratios. */
function compare(rounds, measures) {
  const results = Array.from({ length: rounds }, () => measures.map((measure) => measure()));
  for (const name of Object.keys(results[0][0])) {
    const [then, now] = [0, 1].map((side) => median(results.map((round) => round[side][name])));
    const change = 100 * (median(results.map(([old, own]) => own[name] / old[name])) - 1);
    console.log(`${name}: ${then.toFixed(2)} then, ${now.toFixed(2)} now, ${change.toFixed(0)}%`);
  }
}

function nativeMeasure(folder) {
  const built = run(folder, "cargo", "bench", "--bench", "engine", "--no-run", "--message-format=json");
  const messages = built.trim().split("\n").map(JSON.parse);
  const { executable } = messages.find(({ target }) => target?.name === "engine");
  return () => {
    const lines = [...run(folder, executable).matchAll(/^(.*): ([\d.]+) (.*)$/gm)];
    return Object.fromEntries(lines.map(([, name, figure, unit]) => [`${name}, ${unit}`, Number(figure)]));
  };
}

async function wasmOf(folder) {
  run(".", "sh", "-c", '. scripts/tools.sh; need_build_tools; cd "$1"; trunk build --release', "sh", folder);
  const engine = await import(pathToFileURL(`${folder}/dist/wakka.js`));
  engine.initSync({ module: readFileSync(`${folder}/dist/wakka_bg.wasm`) });
  return engine;
}

/** Ten minutes of the planner's play. */
function record({ Game }) {
  const game = new Game();
  game.load_config("seed = 1\nlives = 99\ndifficulty = 3");
  game.key("KeyO");
  game.set_speed(1600);
  while (game.tick(100).position < 36_000);
  return game.replay();
}

function wasmMeasure({ Game }, replay) {
  return () => {
    const game = new Game();
    game.open(replay);
    const start = performance.now();
    game.continue_opening(2 ** 30);
    const rate = 1000 / (performance.now() - start);
    const { length } = game.tick(0);
    game.free();
    return { "wasm, playing a replay again, million frames a second": (length * rate) / 1e6 };
  };
}

const folders = [checkOut(process.argv[2]), resolve(".")];
const natives = folders.map(nativeMeasure);
const engines = [await wasmOf(folders[0]), await wasmOf(folders[1])];
const replay = record(engines[0]);
compare(NATIVE_ROUNDS, natives);
compare(
  WASM_ROUNDS,
  engines.map((engine) => wasmMeasure(engine, replay)),
);
