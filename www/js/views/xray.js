// The x-ray: what each ghost has in mind, drawn on the maze and listed beside it.

import { GHOST_COLOURS, YELLOW } from "../board/art.js";
import { line, ring, route, square, useInk } from "../board/marks.js";
/** @import { Area, Mind, Overlay, Parts } from "../types.js" */
import { byId, make, onChange, press } from "../dom.js";
import { capital, counted } from "../words.js";
import { actionButton, remark } from "./widgets.js";

const LISTED = 12;
const COLOUR_NAMES = ["Red (horns)", "Pink (bow)", "Cyan (aerial)", "Orange (hat)"];
const HURRYING = "hurrying, as few dots are left";

/** @type {Record<string, string>} */
const METHODS = {
  player: "Aims at the player's tile.",
  corner: "Aims at its own corner.",
  offset: "Aims four tiles ahead of the player. Up counts as up and left.",
  doubled: "Doubles the line from red to two tiles ahead of the player.",
  circle: "Aims at the player from outside the circle, and at its corner from inside.",
  path: "Follows a shortest path to the player.",
  search: "Searches with its team for the turns that leave the player least room.",
  random: "Turns at random.",
  home: "Heads home to revive.",
};

/** @type {(context: CanvasRenderingContext2D, mind: Mind, sight: Area) => void} */
function drawAim(context, { colour, method, target, through, radius }, sight) {
  if (!target) return;
  useInk(context, GHOST_COLOURS[colour], 0.09);
  context.setLineDash([0.25, 0.25]);
  if (method === "circle") ring(context, through[0], radius);
  else if (through.length) line(context, through[0], target);
  context.setLineDash([]);
  if (method === "doubled") ring(context, through[1], 0.22, "fill");
  // A target off the screen is shown at the edge, as a ring with no centre.
  const x = Math.max(sight.left, Math.min(target.x, sight.right - 1));
  const y = Math.max(sight.top, Math.min(target.y, sight.bottom - 1));
  useInk(context, GHOST_COLOURS[colour], 0.14);
  ring(context, { x, y }, 0.42 + 0.1 * colour);
  if (x === target.x && y === target.y) ring(context, target, 0.16, "fill");
}

/** @param {Parts<"engine">} parts */
export function createXray({ engine }) {
  /** @type {Overlay} */
  function under(context) {
    useInk(context, `${YELLOW}38`);
    for (const tile of engine.frame.xray?.territory ?? []) square(context, tile, "fill");
    for (const mind of engine.frame.xray?.minds ?? []) {
      useInk(context, `${GHOST_COLOURS[mind.colour]}cc`, 0.15);
      route(context, mind.route, (mind.colour - 1.5) * 0.17);
    }
  }

  /** @type {Overlay} */
  function over(context, sight) {
    for (const mind of engine.frame.xray?.minds.slice(0, 4 * LISTED) ?? []) drawAim(context, mind, sight);
  }

  const timer = make("p", { id: "mode-timer" });
  const list = make("ul", { className: "minds" });
  const room = remark("");
  const slow = actionButton("Slow motion", "slow_motion");
  const pause = actionButton("Pause", "pause");
  const deck = make(
    "section",
    { id: "xray-deck", className: "deck", ariaLabel: "X-ray", tabIndex: 0 },
    make("div", { className: "row heading" }, timer, actionButton("Close", "xray")),
    make(
      "div",
      { className: "grid" },
      pause,
      slow,
      actionButton("Step back", "step_back"),
      actionButton("Step", "step_forward"),
    ),
    list,
    room,
    remark(
      "Rings are targets. Solid lines are the routes that the ghosts will take if the player keeps on as he is.",
    ),
  );
  byId("play").append(deck);

  const showList = onChange((/** @type {string} */ _summary) => {
    const items = engine.frame.xray?.minds.slice(0, LISTED).map(({ colour, mode, method }, index) => {
      const name = make("strong", {}, COLOUR_NAMES[colour]);
      name.style.color = GHOST_COLOURS[colour];
      const strategy = COLOUR_NAMES[colour].toLowerCase().startsWith(engine.stage.ghosts[index])
        ? ""
        : `${engine.stage.ghosts[index]}, `;
      return make(
        "li",
        {},
        name,
        ` ${strategy}${mode === "elroy" ? HURRYING : mode}`,
        remark(METHODS[method] ?? ""),
      );
    });
    list.replaceChildren(...(items ?? []));
  });

  const showRest = onChange(
    (/** @type {(string | number | boolean)[]} */ ...[text, tiles, isSlow, isPaused]) => {
      deck.hidden = !text;
      timer.textContent = `${text}`;
      room.textContent = tiles
        ? `Yellow: the ${counted(+tiles, "tile")} that the player can still reach first.`
        : "";
      press(slow, Boolean(isSlow));
      press(pause, Boolean(isPaused));
    },
  );

  function follow() {
    const { xray } = engine.frame;
    if (!xray) return showRest("", 0, false, false);
    const left = xray.frames_left === undefined ? "from now on" : `${(xray.frames_left / 60).toFixed(1)} s`;
    showRest(
      `${capital(xray.mode)} ${left}`,
      xray.territory.length,
      engine.frame.speed < 100,
      engine.frame.paused,
    );
    showList(
      engine.frame.stage +
        xray.minds
          .slice(0, LISTED)
          .map(({ mode, method }) => mode + method)
          .join(),
    );
  }

  return { overlays: { under, over }, follow };
}
