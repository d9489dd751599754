// A form for every setting. It writes a config file, and the engine's own loader judges that.

/** @import { Diagnostic, Setting } from "../types.js" */
import { Game } from "../../wakka.js";
import { button, make } from "../dom.js";
import { stage } from "../engine.js";
import { loadOrThrow } from "../files.js";
import { explain } from "../notices.js";
import { closeDialog, download, menu, openDialog, row, statusLine } from "./parts.js";

/** @type {Record<string, string>} */
const MEANINGS = {
  preset: "Where the other settings start from. Choosing one resets them.",
  mode: "In hard mode all ghosts hunt from the start. In random mode each draws its personality.",
  difficulty: "How well the ghosts hunt, at the same speed.",
  ghosts:
    "Strategies, dealt in reading order. Auto leaves them to the difficulty, and none takes the ghosts away.",
  ghost_speed: "Per cent of the player's speed, and half of that when frightened.",
  scatter_seconds: "How long ghosts keep to their corners. A tenth less on each later level.",
  frightened_seconds: "How long an energizer lasts.",
  chase_seconds: "How long ghosts hunt between scatters.",
  bonus_delay: "The longest wait for the bonus, in seconds. 0 is at once and 100 is never.",
  game: "Real time, or turn by turn. Auto leaves it to the map.",
  bonus: "Whether the bonus wanders or stays on one spot.",
  turning: "Whether an early turn is remembered, or counts only while its key is held.",
  pass_through: "Whether the player and a ghost that swap tiles miss each other, as in the arcade.",
  lives: "How many lives a game starts with.",
  extra_life: "The score that earns one more life. 0 is never.",
  start_level: "The level at which a game starts.",
  game_speed: "Per cent of normal speed, for everything.",
  search: "How turn-based ghosts find their paths.",
  seed: "Fixes all chance. Auto draws a new one for each game.",
  banner: "Whether a new game waits on the empty maze first, as in the arcade.",
};

/** @param {Setting} setting */
function controlFor({ name, range, words, auto }) {
  if (name === "ghosts") return make("input", { type: "text", placeholder: "auto" });
  if (range && !words.length) {
    return make("input", { type: "text", inputMode: "numeric", placeholder: auto ? "auto" : "" });
  }
  const choices = words.map((word, index) =>
    range ? [`${range[0] + index}`, `${range[0] + index} ${word}`] : [word, word],
  );
  return menu(name, auto ? [["auto", "auto"], ...choices] : choices);
}

/** @param {Setting} setting */
function rangeOf({ name, range, words, auto }) {
  if (name === "ghosts") return `Any of: ${words.join(", ")}.`;
  return range && !words.length ? `${range[0]} to ${range[1]}${auto ? ", or empty for auto" : ""}.` : "";
}

/**
 * The settings that a config comes to. Throws if it is refused.
 * @param {string} text
 * @returns {Setting[]}
 */
function resolve(text) {
  const referee = new Game();
  try {
    referee.load_config(text);
    return referee.stage().settings;
  } finally {
    referee.free();
  }
}

/** @type {(settings: Setting[], name: string) => string} */
const valueIn = (settings, name) => settings.find((setting) => setting.name === name)?.value ?? "";

export function open() {
  const order = Object.keys(MEANINGS);
  const settings = stage.settings.toSorted((a, b) => order.indexOf(a.name) - order.indexOf(b.name));
  const controls = Object.fromEntries(settings.map((setting) => [setting.name, controlFor(setting)]));

  /** @param {Setting[]} source */
  function fill(source) {
    const [mode, rung] = [valueIn(source, "mode"), valueIn(source, "difficulty")];
    const ofTheRung = valueIn(resolve(`mode = ${mode}\ndifficulty = ${rung}`), "ghosts");
    for (const { name, value } of source) {
      const isAuto = value === "auto" || name === "game" || (name === "ghosts" && value === ofTheRung);
      controls[name].value = isAuto ? (controls[name].matches("select") ? "auto" : "") : value;
    }
  }
  fill(settings);
  controls.preset.onchange = () => fill(resolve(`preset = ${controls.preset.value}`));
  controls.mode.onchange = () => {
    const implied = resolve(`preset = ${controls.preset.value}\nmode = ${controls.mode.value}`);
    controls.difficulty.value = valueIn(implied, "difficulty");
  };

  const text = () =>
    settings
      .map(({ name, auto }) => `${name} = ${controls[name].value.trim() || (auto ? "auto" : "")}\n`)
      .join("");
  const status = statusLine();
  /** @param {() => void} action */
  const checked = (action) => () => {
    try {
      status.replaceChildren();
      action();
    } catch (error) {
      // The lines and columns are those of a file that nobody has seen.
      const found = /** @type {{ diagnostics?: Diagnostic[] }} */ (error).diagnostics;
      const plain = found?.map(({ message, hint }) =>
        make("p", { className: "problem" }, `${message}. ${hint}`),
      );
      status.replaceChildren(...(plain ?? explain(error)));
    }
  };
  const apply = checked(() => {
    loadOrThrow("config", text(), "Your settings");
    closeDialog();
  });
  const save = checked(() => {
    resolve(text());
    download("settings.cfg", text());
  });

  const rows = settings.map((setting) => {
    const { name } = setting;
    const control = Object.assign(controls[name], { id: `setting-${name}` });
    const meaning = make(
      "p",
      { className: "soft", id: `meaning-${name}` },
      `${MEANINGS[name]} ${rangeOf(setting)}`,
    );
    control.setAttribute("aria-describedby", meaning.id);
    return make(
      "div",
      { className: "setting" },
      make("label", { htmlFor: control.id }, name),
      control,
      meaning,
    );
  });
  const actions = row(button("Play with these", apply, "primary"), button("Save as a file", save));
  openDialog("Settings", ...rows, make("div", { className: "footing" }, status, actions));
}
