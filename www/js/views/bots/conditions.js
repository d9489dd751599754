// The maze, the seed and the speed that a bot plays with. They are remembered.

/** @import { Parts } from "../../types.js" */
import { make } from "../../dom.js";
import { isForRealTime } from "../../load/bundled.js";
import { mazeMenu } from "../choose/maze-menu.js";
import { menu } from "../widgets.js";

const SPEEDS = [10, 25, 50, 100, 200, 400].map((percent) => [`${percent}`, `${percent / 100}×`]);

/**
 * @param {Parts<"engine" | "store" | "notices" | "library">} parts
 * @param {{ onMaze: () => unknown, onSpeed: (percent: number) => void }} listener
 */
export function createConditions(parts, { onMaze, onSpeed }) {
  const { engine, store } = parts;
  const mazes = mazeMenu(parts, { suits: isForRealTime, onChange: onMaze });
  const chosen = store.state.preferences.botBench ?? { seed: "1", speed: "100" };
  const seed = make("input", {
    type: "number",
    value: chosen.seed,
    required: true,
    min: "0",
    max: `${2 ** 32 - 1}`,
    ariaLabel: "Seed",
  });
  const speed = Object.assign(menu("Speed", SPEEDS), { value: chosen.speed });
  const remember = () =>
    seed.validity.valid && store.prefer({ botBench: { seed: seed.value, speed: speed.value } });
  seed.onchange = remember;
  speed.onchange = () => {
    remember();
    onSpeed(+speed.value);
  };
  return {
    mazes,
    seed,
    speed,
    /** A seed that is none throws. */
    read() {
      if (!seed.validity.valid) throw new Error(`the seed must be a whole number from 0 to ${seed.max}.`);
      const { config, difficulty } = engine.choices;
      const rules = `${config.text}\ngame = realtime${difficulty ? `\ndifficulty = ${difficulty}` : ""}`;
      return { map: mazes.text(), config: rules, seed: +seed.value };
    },
  };
}
