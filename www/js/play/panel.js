// The buttons beside the game.

/** @import { App } from "../app.js" */
/** @import { Choices } from "../types.js" */
import { button, press } from "../dom.js";
import { randomSeed } from "../engine.js";
import { capital } from "../words.js";
import { showFacts } from "./facts.js";

/** @param {Pick<App, "byId" | "engine" | "loader">} app */
function showDifficulty({ byId, engine, loader }) {
  const names = engine.stage.settings.find(({ name }) => name === "difficulty")?.words ?? [];
  /** None, where the rules name the ghosts themselves. */
  const inForce = () => {
    const follows = engine.stage.settings.some(({ name, implied }) => name === "ghosts" && implied);
    return follows ? +engine.setting("difficulty") : 0;
  };
  const buttons = names.map((name, index) => {
    const difficulty = index + 1;
    const choose = () => {
      loader.claim("config");
      if (difficulty !== inForce()) loader.choose({ difficulty });
    };
    return Object.assign(button(`${difficulty}`, choose), {
      title: name,
      ariaLabel: `${difficulty}, ${name}`,
    });
  });
  byId("rungs").append(...buttons);
  engine.onStage.push(() => {
    for (const [index, control] of buttons.entries()) press(control, index + 1 === inForce());
    byId("rung-name").textContent = capital(names[inForce() - 1] ?? "as the rules say");
  });
}

/** @param {App} app */
export function showPanel(app) {
  const { root, byId, engine, store, loader, notices, focus } = app;
  const closeMenu = () => store.update({ isMenuOpen: false });

  /** @param {Choices["game"]} game */
  function switchGame(game) {
    closeMenu();
    if (engine.stage.turns === (game === "turns")) return;
    notices.clearAlerts();
    notices.attempt("The game was not changed.", async () => {
      await loader.prepare({ game });
      loader.choose({ game });
    });
  }

  const actions = {
    "game-realtime": () => switchGame("realtime"),
    "game-turns": () => switchGame("turns"),
    "new-game"() {
      closeMenu();
      engine.start();
      focus.backToGame();
    },
    "new-maze": () => loader.generate(randomSeed() % 1e6),
    "daily-maze": () => loader.generate(+new Date().toISOString().slice(0, 10).replaceAll("-", "")),
    arcade: () => loader.chooseBundled({ map: "arcade", config: "arcade" }, { game: undefined }),
    menu: () => store.update({ isMenuOpen: !store.state.isMenuOpen }),
    play: () => store.state.isMenuOpen && closeMenu(),
  };
  for (const [id, act] of Object.entries(actions)) byId(id).addEventListener("click", act);

  engine.onStage.push(() => {
    press(byId("game-realtime"), !engine.stage.turns);
    press(byId("game-turns"), engine.stage.turns);
  });
  store.watch(["isMenuOpen"], ({ isMenuOpen = false }) => {
    root.classList.toggle("menu-open", isMenuOpen);
    byId("menu").setAttribute("aria-expanded", `${isMenuOpen}`);
    if (isMenuOpen) engine.pause();
  });
  const showPreferences = () => {
    const { muted, pad } = store.state.preferences;
    press(byId("mute"), muted);
    byId("pad").hidden = !pad;
    root.classList.toggle("has-pad", pad);
  };
  store.watch(["preferences"], showPreferences);
  showPreferences();
  showDifficulty(app);
  showFacts(app);
}
