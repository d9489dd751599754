// The controls beside the game.

import { button, byId, capital, listFacts, onChange, press } from "./dom.js";
import { game, onStage, pause, randomSeed, refresh, setting, stage } from "./engine.js";
import { load, loadBundled, onLoad } from "./files.js";
import { backToGame } from "./input/focus.js";
import { shortcuts } from "./input/keyboard.js";
import { view } from "./lazy.js";
import { attempt, toast } from "./notices.js";
import { onPreferences, prefer, preferences } from "./store/preferences.js";

const root = document.documentElement;

/** @type {Record<string, () => Promise<{ open(): unknown }>>} */
const VIEWS = {
  workshop: () => import("./workshop/workshop.js"),
  scores: () => import("./views/scores.js"),
  share: () => import("./views/share.js"),
  options: () => import("./views/options.js"),
  settings: () => import("./views/settings.js"),
};

/** @param {boolean} isOpen */
function setMenu(isOpen) {
  root.classList.toggle("menu-open", isOpen);
  byId("menu").ariaExpanded = `${isOpen}`;
  if (isOpen) pause();
}

/** @param {string} name */
async function openView(name) {
  pause();
  setMenu(false);
  (await view(VIEWS[name]))?.open();
}

/** @param {number} seed */
async function generate(seed) {
  const lab = await view(() => import("./lab.js"));
  if (lab) await load("map", lab.generate(seed, 28, 31), `Maze ${seed}`);
}

/** @param {boolean} isTurns */
const switchGame = (isTurns) => attempt("The game was not changed.", () => game.set_turns(isTurns));

async function toggleFullscreen() {
  try {
    await (document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen());
  } catch {
    toast("This browser does not allow full screen. Adding the page to the home screen does the same.");
  }
}

/** @type {Record<string, () => unknown>} */
const ACTIONS = {
  "game-realtime": () => switchGame(false),
  "game-turns": () => switchGame(true),
  "new-game": () => game.start(),
  "new-maze": () => generate(randomSeed() % 1e6),
  "daily-maze": () => generate(+new Date().toISOString().slice(0, 10).replaceAll("-", "")),
  async arcade() {
    if (!(await loadBundled("map", "arcade"))) return;
    await loadBundled("config", "arcade");
    game.set_turns(false);
  },
  mute: () => prefer({ muted: !preferences.muted }),
  fullscreen: toggleFullscreen,
  menu: () => setMenu(!root.classList.contains("menu-open")),
};

for (const [id, act] of Object.entries(ACTIONS)) {
  byId(id).addEventListener("click", async () => {
    await act();
    refresh();
  });
}
for (const opener of document.querySelectorAll("[data-view]")) {
  opener.addEventListener("click", () => openView(opener.getAttribute("data-view") ?? ""));
}
for (const id of ["game-realtime", "game-turns", "new-game", "xray", "autopilot", "play"]) {
  byId(id).addEventListener("click", () => setMenu(false));
}
byId("new-game").addEventListener("click", backToGame);
onLoad.push(() => setMenu(false));
shortcuts.KeyE = () => openView("workshop");

const rungNames = stage.settings.find(({ name }) => name === "difficulty")?.words ?? [];
const rungs = rungNames.map((name, index) => {
  const choose = () => {
    game.set_difficulty(index + 1);
    refresh();
  };
  return Object.assign(button(`${index + 1}`, choose), { title: name, ariaLabel: `${index + 1}, ${name}` });
});
byId("rungs").append(...rungs);

/** @param {string} code */
export const keyName = (code) => code.replace(/^(Key|Digit|Arrow)/, "");

function showControls() {
  /** @type {(usual: string, ...codes: string[]) => string} */
  const keys = (usual, ...codes) => {
    const own = codes.flatMap((code) =>
      Object.keys(preferences.keys).filter((key) => preferences.keys[key] === code),
    );
    return own.length ? own.map(keyName).join(" ") : usual;
  };
  const arrows = ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"];
  const turns = [
    ["Move", keys("Arrows, or U D L R", ...arrows)],
    ["Undo, redo", "Z, Y"],
    ["Start again", "Enter, at the end"],
  ];
  const realtime = [
    ["Steer", keys("Arrows, WASD or swipe", ...arrows)],
    ["Pause", keys("P or Esc", "KeyP")],
    ["Rewind", `Hold ${keys("R", "KeyR")}`],
    ["X-ray, autopilot", `${keys("X", "KeyX")}, ${keys("O", "KeyO")}`],
  ];
  listFacts("controls", stage.turns ? turns : realtime);
}

const ghostNames = () =>
  setting("ghosts") === "auto" ? "drawn by lot" : [...new Set(stage.ghosts)].join(", ");

const showSettings = onChange((/** @type {number} */ _table, /** @type {string} */ preset) => {
  const rung = +setting("difficulty");
  rungs.forEach((control, index) => void press(control, index + 1 === rung));
  byId("rung-name").textContent = capital(rungNames[rung - 1]);
  press(byId("game-realtime"), !stage.turns);
  press(byId("game-turns"), stage.turns);
  /** @type {(name: string, unit: string) => string} */
  const shown = (name, unit) => (setting(name) === "auto" ? "by level" : setting(name) + unit);
  const delay = setting("bonus_delay");
  const facts = [
    ["Rules", `${preset}, ${["normal", "hard", "random"][+setting("mode")]} mode`],
    ["Ghosts", stage.ghosts.length ? `${stage.ghosts.length}: ${ghostNames()}` : "none"],
    ["Ghost speed", shown("ghost_speed", "%")],
    [
      "Scatter/chase",
      [...new Set([shown("scatter_seconds", " s"), shown("chase_seconds", " s")])].join(", "),
    ],
    ["Fright", shown("frightened_seconds", " s")],
    ["Bonus", delay === "100" ? "never" : setting("bonus") + (delay === "auto" ? "" : `, within ${delay} s`)],
    ["Turning", setting("turning")],
    ["Lives, speed", `${setting("lives")}, ${setting("game_speed")}%`],
  ];
  const search = ["Search", setting("search") === "bfs" ? "breadth-first" : "Dijkstra"];
  listFacts("in-force", [["Maze", `${stage.width} × ${stage.height}`], ...(stage.turns ? [search] : facts)]);
  showControls();
});
onStage.push(() => showSettings(stage.table, setting("preset")));

function showPreferences() {
  press(byId("mute"), preferences.muted);
  byId("pad").hidden = !preferences.pad;
  showControls();
}
onPreferences.push(showPreferences);
showPreferences();
