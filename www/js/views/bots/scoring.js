// "Score my bot": a hundred seeds, beside the built-in pilots or ghosts.

/** @import { App } from "../../app.js" */
/** @import { GameResult, Lab } from "../../types.js" */
/** @import { Terms } from "./run.js" */
/** @import { Sandbox } from "./sandbox.js" */
import { make } from "../../dom.js";
import { remark, table } from "../parts.js";
import { BotFault } from "./sandbox.js";

const GAMES = 100;
const YARDSTICKS = {
  player: [
    { name: "Blind pilot", is_planner: false, difficulty: undefined },
    { name: "Planner", is_planner: true, difficulty: undefined },
  ],
  ghosts: [
    { name: "Classic ghosts", is_planner: false, difficulty: 3 },
    { name: "The pack", is_planner: false, difficulty: 5 },
  ],
};

/** @type {Map<string, GameResult[]>} the built-in ones always play the same */
const known = new Map();

/**
 * Each game has a fresh copy of the bot, as in the arena.
 * @type {(env: InstanceType<Lab["Env"]>, sandbox: Sandbox, code: string, seed: number) => Promise<GameResult>}
 */
async function playOne(env, sandbox, code, seed) {
  await sandbox.start(code, seed);
  let [catches, level] = [0, 0];
  for (let decisions = env.decisions(); decisions.length; decisions = env.decisions()) {
    const seen = env.observe();
    let moves = "";
    for (const decision of decisions) {
      const { move, lines } = await sandbox.ask({
        ...decision,
        ...seen,
        maze: level === seen.level ? undefined : env.maze(),
      });
      level = seen.level;
      if (!decision.legal.some((legal) => legal === move))
        throw new BotFault(
          `its answer \`${move}\` is not one of the legal moves, ${decision.legal.join(", ")}`,
          undefined,
          lines,
        );
      moves += move;
    }
    catches += env.step(moves).catches;
  }
  return { score: env.observe().score, is_cleared: env.levels_cleared() > 0, catches };
}

/** @type {(lab: Lab, games: GameResult[]) => (string | number)[]} */
function cellsOf(lab, games) {
  const mean = (/** @type {"score" | "catches"} */ key) =>
    lab.mean_of(Float64Array.from(games, (game) => game[key]));
  const { value, interval = [] } = mean("score");
  const cleared = games.filter(({ is_cleared }) => is_cleared).length;
  return [
    Math.round(value),
    interval.map(Math.round).join(" to "),
    cleared,
    mean("catches").value.toFixed(2),
  ];
}

/**
 * Fills `place` with a table whose rows come in as they are played. A fault of the bot's names its seed.
 * @param {Pick<App, "jobs">} app
 * @param {{ lab: Lab, sandbox: Sandbox, terms: Terms, code: string, place: HTMLElement }} bench
 * @param {AbortSignal} signal
 */
export async function score({ jobs }, { lab, sandbox, terms, code, place }, signal) {
  const { map, config } = terms;
  const side = terms.side === "ghosts" ? "ghosts" : "player";
  const rows = ["Your bot", ...YARDSTICKS[side].map(({ name }) => name)].map((name) => ({
    name,
    bar: make("progress", { value: 0, ariaLabel: name }),
    /** @type {GameResult[] | undefined} */
    games: undefined,
  }));
  const against = side === "ghosts" ? " The blind pilot has the player, so a lower score is better." : "";
  const show = () =>
    place.replaceChildren(
      table(
        ["Who", "Score", "95% interval", "Cleared", "Caught"],
        rows.map(({ name, bar, games }) => [name, ...(games ? cellsOf(lab, games) : [bar, "", "", ""])]),
      ),
      remark(`One level on each of the seeds 1 to ${GAMES}.${against}`),
    );

  async function playOwn() {
    const env = new lab.Env(map, config, side);
    /** @type {GameResult[]} */
    const games = [];
    env.set_level_limit(1);
    try {
      while (games.length < GAMES) {
        signal.throwIfAborted();
        env.reset(games.length + 1);
        rows[0].bar.value = games.push(await playOne(env, sandbox, code, games.length + 1)) / GAMES;
      }
    } catch (error) {
      if (error instanceof BotFault) error.message = `on seed ${games.length + 1}, ${error.message}`;
      throw error;
    } finally {
      env.free();
    }
    sandbox.stop();
    return games;
  }

  const others = YARDSTICKS[side].map(async ({ is_planner, difficulty }, index) => {
    const job = { map, config, is_planner, difficulty, games: GAMES };
    const onProgress = (/** @type {{ fraction: number }} */ { fraction }) =>
      Object.assign(rows[index + 1].bar, { value: fraction });
    const games = known.get(JSON.stringify(job)) ?? (await jobs.run("yardstick", job, signal, onProgress));
    known.set(JSON.stringify(job), games);
    return games;
  });
  show();
  await Promise.all(
    [playOwn(), ...others].map(async (played, index) => {
      rows[index].games = await played;
      signal.throwIfAborted();
      show();
    }),
  );
}
