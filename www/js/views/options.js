// The player's own choices: sound, the on-screen pad, speed and keys.

import { button, make } from "../dom.js";
import { setting } from "../engine.js";
import { load } from "../files.js";
import { keyName } from "../panel.js";
import { prefer, preferences } from "../store/preferences.js";
import { configInForce, menu, openDialog, remark, row, statusLine } from "./parts.js";

/** What can be rebound, by the key that does it at first. */
const ACTIONS = {
  ArrowUp: "Up",
  ArrowLeft: "Left",
  ArrowDown: "Down",
  ArrowRight: "Right",
  Enter: "Start",
  KeyP: "Pause",
  KeyR: "Rewind",
  KeyX: "X-ray",
  KeyC: "Slow motion",
  KeyO: "Autopilot",
};

/** @param {HTMLElement} status */
function keyButtons(status) {
  const controls = Object.entries(ACTIONS).map(([usual, action]) => {
    const control = make("button", { type: "button" });
    const show = () => {
      const own = Object.keys(preferences.keys).find((code) => preferences.keys[code] === usual);
      control.textContent = `${action}: ${keyName(own ?? usual)}${(own ?? usual).startsWith("Arrow") ? " arrow" : ""}`;
      control.onkeydown = null;
    };
    /** @param {KeyboardEvent} event */
    const bind = (event) => {
      if (event.code === "Tab") return;
      event.preventDefault();
      if (event.code && event.code !== "Escape") {
        const { keys } = preferences;
        const old = Object.keys(keys).find((code) => keys[code] === usual) ?? usual;
        const displaced = keys[event.code] ?? event.code;
        const others = Object.fromEntries(Object.entries(keys).filter(([code]) => code !== old));
        // An action whose key is taken gets the one that has come free.
        const isDisplaced =
          displaced in ACTIONS && !(displaced === event.code && Object.values(keys).includes(displaced));
        prefer({ keys: { ...others, ...(isDisplaced && { [old]: displaced }), [event.code]: usual } });
        status.replaceChildren(`${keyName(event.code)} is now ${action}.`);
      }
      showAll();
    };
    control.onclick = () => {
      control.textContent = `${action}: press a key…`;
      control.onkeydown = bind;
      control.focus();
    };
    control.onblur = show;
    return { control, show };
  });
  const showAll = () => controls.map(({ show }) => show());
  showAll();
  const restore = () => {
    prefer({ keys: {} });
    showAll();
  };
  return [
    make("div", { className: "grid" }, ...controls.map(({ control }) => control)),
    row(button("Restore the keys", restore)),
  ];
}

/** @type {(text: string, control: HTMLElement) => HTMLElement} */
const labelled = (text, control) => make("label", { className: "option" }, text, control);

export function open() {
  const volume = make("input", { type: "range", max: "100", value: `${preferences.volume}` });
  volume.onchange = () => prefer({ volume: +volume.value });
  const pad = make("input", { type: "checkbox", checked: preferences.pad });
  pad.onchange = () => prefer({ pad: pad.checked });
  const speeds = [...new Set([25, 50, 75, 100, 125, +setting("game_speed")])].sort((a, b) => a - b);
  const speed = menu(
    "Game speed",
    speeds.map((percent) => [`${percent}`, `${percent}%`]),
  );
  speed.value = setting("game_speed");
  speed.onchange = () =>
    load(
      "config",
      configInForce().replace(/game_speed = \d+/, `game_speed = ${speed.value}`),
      "Your settings",
    );
  const status = statusLine();
  openDialog(
    "Options",
    labelled("Volume", volume),
    labelled("On-screen pad", pad),
    labelled("Game speed", speed),
    remark("A change of speed starts a new game, with a score table of its own."),
    make("h3", {}, "Keys"),
    ...keyButtons(status),
    status,
    remark(
      "Also: M mutes, F goes full screen, E opens the workshop, and the comma and full stop step a frame.",
    ),
    remark("On a gamepad, the stick or pad steers, A starts, Start pauses, B rewinds and Y is the x-ray."),
  );
}
