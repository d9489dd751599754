// The settings that a draft is rated, solved and shared under.

/** @import { Parts } from "../../types.js" */
/**
 * As a config file: the person's own, with all that they have chosen on top of it. Their party and
 * the speed from Options are no rules, and are left out.
 * @param {Parts<"engine">} parts
 */
export function chosenConfig({ engine }) {
  const { config, game, difficulty, search } = engine.choices;
  const lines = [
    difficulty && `difficulty = ${difficulty}\nghosts = auto`,
    search && `search = ${search}`,
    game && `game = ${game}`,
  ];
  return [config.text, ...lines.filter(Boolean)].join("\n");
}
