// The settings that a draft is rated, solved and shared under.

/** @import { App } from "../../app.js" */

/**
 * As a config file: the person's own, with all that they have chosen on top of it. Their company and
 * the speed from Options are no rules, and are left out.
 * @param {Pick<App, "store">} app
 */
export function chosenConfig({ store }) {
  const { config, game, difficulty, search } = store.state.choices;
  const lines = [
    difficulty && `difficulty = ${difficulty}\nghosts = auto`,
    search && `search = ${search}`,
    game && `game = ${game}`,
  ];
  return [config.text, ...lines.filter(Boolean)].join("\n");
}
