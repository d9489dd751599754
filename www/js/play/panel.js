// The menu: the home screen at a title, and what is behind a pause.

/** @import { App } from "../app.js" */
/** @import { Choices } from "../types.js" */
import { button, onChange, press } from "../dom.js";
import { capital, counted } from "../words.js";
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
  byId("difficulties").append(...buttons);
  engine.onStage.push(() => {
    for (const [index, control] of buttons.entries()) press(control, index + 1 === inForce());
    byId("difficulty-name").textContent = capital(names[inForce() - 1] ?? "as the rules say");
  });
}

/** @param {Pick<App, "byId" | "shelves">} app */
function showStars({ byId, shelves: { journey } }) {
  const show = () => {
    const earned = journey.readAll().flatMap(({ stars }) => stars.filter(Boolean)).length;
    if (earned) byId("about-journey").textContent = `★ ${counted(earned, "star")} so far`;
  };
  journey.watch(show);
  show();
}

/** @param {App} app */
export function showPanel(app) {
  const { root, byId, engine, store, loader, notices, focus } = app;
  const closeMenu = () => store.update({ isMenuOpen: false });

  const isPaused = () =>
    engine.frame.mode === "live" && engine.frame.paused && !engine.frame.waits && !engine.frame.xray;
  const isShown = () => engine.frame.mode !== "title" && (Boolean(store.state.isMenuOpen) || isPaused());

  function goOn() {
    closeMenu();
    if (engine.frame.mode === "live") engine.act((game) => game.set_paused(false));
  }

  /** @param {Choices["game"]} game */
  function switchGame(game) {
    closeMenu();
    if (engine.stage.turns === (game === "turns")) return;
    notices.clearAlerts();
    notices.attempt("The game was not changed.", async () => {
      const { map } = store.state.choices;
      if (game === "turns" && map.text === app.usual.map.text) {
        const puzzle = await (await app.views()).firstUnsolvedPuzzle(app);
        return loader.chooseBundled({ map: puzzle }, { game: undefined });
      }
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
    arcade: () => loader.startBundled({ map: "arcade", config: "arcade" }),
    rush: () =>
      loader.startBundled({ map: engine.stage.pack || engine.stage.turns ? "default" : "", config: "rush" }),
    home: () => loader.goHome(),
    "go-on": goOn,
    menu: () => (isShown() ? goOn() : store.update({ isMenuOpen: true })),
    play: () => store.state.isMenuOpen && closeMenu(),
  };
  for (const [id, act] of Object.entries(actions)) byId(id).addEventListener("click", act);

  engine.onStage.push(() => {
    press(byId("game-realtime"), !engine.stage.turns);
    press(byId("game-turns"), engine.stage.turns);
  });
  const show = onChange((/** @type {boolean} */ isOpen, /** @type {boolean} */ isHome) => {
    const hadFocus = byId("panel").contains(document.activeElement);
    root.classList.toggle("menu-open", isOpen);
    byId("menu").setAttribute("aria-expanded", `${isOpen}`);
    if (isOpen || isHome) byId("panel").scrollTop = 0;
    if (!isOpen && !isHome && hadFocus) focus.backToGame();
  });
  const follow = () => show(isShown(), engine.frame.mode === "title");
  engine.onNews.push(follow);
  store.watch(["isMenuOpen"], ({ isMenuOpen }) => (isMenuOpen ? engine.pause() : follow()));
  const showPreferences = () => {
    const { muted, pad } = store.state.preferences;
    press(byId("mute"), muted);
    byId("pad").hidden = !pad;
    root.classList.toggle("has-pad", pad);
  };
  store.watch(["preferences"], showPreferences);
  showPreferences();
  showStars(app);
  showDifficulty(app);
  showFacts(app);
}
