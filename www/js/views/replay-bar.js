// The timeline under a replay that is being watched.

import { button, byId, make, onChange } from "../dom.js";
import { frame, game, onFrame, stage, wake } from "../engine.js";
import { duration, keyButton, menu, row } from "./parts.js";

const slider = make("input", { type: "range", id: "timeline", ariaLabel: "Position in the replay" });
const marks = make("div", { className: "marks" });
const clock = make("span", { id: "replay-clock" });
const play = keyButton("Pause", "KeyP");
const speed = menu(
  "Speed",
  [25, 50, 100, 200, 400, 800].map((percent) => [`${percent}`, `${percent / 100}×`]),
);
const xray = Object.assign(keyButton("X-ray", "KeyX"), { className: "realtime" });
const takeOver = Object.assign(keyButton("Take over", "KeyT"), { className: "primary" });
const back = Object.assign(keyButton("‹", "Comma"), { ariaLabel: "Step back" });
const forward = Object.assign(keyButton("›", "Period"), { ariaLabel: "Step forward" });

/** @param {() => void} action */
const waking = (action) => () => {
  action();
  wake();
};

const bar = make(
  "section",
  { id: "replay-bar", ariaLabel: "Replay" },
  make("div", { className: "track" }, marks, slider),
  row(
    play,
    back,
    forward,
    speed,
    clock,
    xray,
    takeOver,
    button(
      "New game",
      waking(() => game.start()),
    ),
  ),
);
byId("game").append(bar);
slider.oninput = waking(() => game.seek(+slider.value));
speed.onchange = waking(() => game.set_speed(+speed.value));

const showMarks = onChange((/** @type {number} */ _stage, /** @type {number} */ length) => {
  slider.max = `${length}`;
  /** @type {{ step: number, kind: string }[]} */
  const found = game.marks();
  const shown = found.map(({ step, kind }) => {
    const title = `${kind === "death" ? "Death" : "Level cleared"} at ${duration(step)}`;
    const mark = make(
      "span",
      { className: kind, title, role: "img", ariaLabel: title },
      kind === "death" ? "✕" : "◆",
    );
    mark.style.left = `${(100 * step) / length}%`;
    return mark;
  });
  marks.replaceChildren(...shown);
});

const showPosition = onChange((/** @type {number} */ position, /** @type {number} */ length) => {
  slider.value = `${position}`;
  const time = stage.turns ? `Move ${position} of ${length}` : `${duration(position)} / ${duration(length)}`;
  clock.textContent = slider.ariaValueText = time;
});

const showControls = onChange(
  (/** @type {boolean} */ isWatching, /** @type {boolean} */ isPaused, /** @type {number} */ percent) => {
    bar.hidden = !isWatching;
    play.textContent = isPaused ? "Play" : "Pause";
    speed.value = `${percent}`;
  },
);

onFrame.push(() => {
  showControls(frame.mode === "watching", frame.paused, frame.speed);
  if (frame.mode !== "watching") return;
  showMarks(frame.stage, frame.length);
  showPosition(frame.position, frame.length);
});
