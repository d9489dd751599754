// The map of the Journey: its regions, and the mazes along the way with their stars.

/** @import { Mount } from "../../screens.js" */
/** @import { Parts, ThemeName } from "../../types.js" */
import { stage_of } from "../../../wakka.js";
import { THEMES } from "../../board/themes.js";
import { button, make } from "../../dom.js";
import { fetchBundled } from "../../load/bundled.js";
import { addStars, starsOn } from "../../progress/journey.js";
import { counted } from "../../words.js";
import { drawSketch, sketchOf, Thumbnails } from "../thumbnail.js";
import { remark, row, showDialog, starRow } from "../widgets.js";

/** @type {Partial<Record<ThemeName, string[]>>} a region is the mazes of one theme */
const REGIONS = {
  garden: ["The Garden", "Learn the ropes, and slip through tunnels."],
  glacier: ["The Glacier", "Every edge leads round to the other side."],
  neon: ["Neon Town", "Rings that take you across the maze."],
  candy: ["The Sweet Shop", "Crowds of ghosts, and long chains to eat."],
  ember: ["The Volcano", "Ghosts that hunt together."],
};
const PICTURE_SIDE = 120;

/** @param {Parts<"engine" | "shelves" | "lab">} parts */
async function mazesOf(parts) {
  const [lab, { text }] = await Promise.all([
    parts.lab(),
    fetchBundled("map", "journey", parts.engine.usual),
  ]);
  const { mazes } = lab.cut_up(text);
  return mazes.map((text, index) => {
    const { title, about, fingerprint } = stage_of(text, parts.engine.usual.config.text);
    // So that its record goes by the title and the tiles that it has now.
    addStars(parts.shelves, { title, fingerprint }, []);
    const draw = () => drawSketch(sketchOf(lab, text), PICTURE_SIDE);
    return {
      number: index + 1,
      title,
      theme: about.theme ?? "night",
      stars: starsOn(parts.shelves, { title, fingerprint }),
      draw,
    };
  });
}

export const uses = /** @type {const} */ ([
  "engine",
  "store",
  "shelves",
  "lab",
  "screens",
  "loader",
  "unfinished",
]);

/** @type {Mount<typeof uses>} */
export async function mount(root, parts, signal) {
  const { engine, loader, store, unfinished } = parts;
  const mazes = await mazesOf(parts);
  if (signal.aborted) return;
  const thumbnails = new Thumbnails();
  const reached = Math.min(mazes.findLastIndex(({ stars }) => stars[0]) + 2, mazes.length);
  const gentle = make("input", {
    type: "checkbox",
    checked: store.state.preferences.hasGentleGhosts ?? engine.choices.config.name === "kids",
  });
  gentle.onchange = () => store.prefer({ hasGentleGhosts: gentle.checked });

  /** @param {number} startMaze */
  function play(startMaze) {
    return loader.startBundled({ map: "journey", config: gentle.checked ? "kids" : "classic" }, startMaze);
  }

  /** @param {typeof mazes[0]} maze */
  function stopAt({ number, title, stars, draw }) {
    const properties = {
      disabled: number > reached,
      ariaLabel: `${number}. ${title}`,
      ariaCurrent: `${number === reached}`,
    };
    const stop = Object.assign(
      button("", () => play(number)),
      properties,
    );
    stop.append(thumbnails.frameFor(draw), make("strong", {}, title));
    return make(
      "li",
      {},
      stop,
      number > reached ? make("span", { className: "soft" }, "Not reached") : starRow(stars),
    );
  }

  const regions = [...new Set(mazes.map(({ theme }) => theme))].map((theme) => {
    const [[name, idea] = [theme, ""], { wall, fill, floor }] = [REGIONS[theme], THEMES[theme]];
    const stops = make("ol", {}, ...mazes.filter((maze) => maze.theme === theme).map(stopAt));
    const region = make(
      "section",
      { className: "region" },
      make("header", {}, make("h3", {}, name), make("p", {}, idea)),
      stops,
    );
    for (const [part, colour] of Object.entries({ wall, fill, floor }))
      region.style.setProperty(`--${part}`, colour);
    return region;
  });
  const earned = mazes.flatMap(({ stars }) => stars).filter(Boolean).length;
  const left = unfinished
    .newestFirst()
    .find(({ choices }) => choices?.map.isBundled && choices.map.name === "journey");
  const goOn = button(
    reached > 1 ? `Start at ${mazes[reached - 1].title}` : "Set out",
    () => play(reached),
    left ? "" : "primary",
  );
  const resume =
    left && button(`Go on with ${counted(left.score, "point")}`, () => unfinished.resume(left), "primary");
  const top = row(
    resume ?? "",
    goOn,
    reached > 1 ? button("A whole run", () => play(1)) : "",
    make("label", { className: "offer" }, gentle, "Gentle ghosts"),
    make("strong", { id: "stars-earned" }, `★ ${earned} of ${3 * mazes.length}`),
  );
  const about = remark(
    "A star each for clearing a maze, for losing no life on it, and for beating its par time. With gentle ghosts, a slower speed or a rewind, only the first. With the autopilot, none.",
  );
  const { gameSpeed } = store.state.preferences;
  const isSlowed = gameSpeed > 0 && gameSpeed < 100;
  const slowed = isSlowed
    ? remark(`Options slows the game to ${gameSpeed}%, so a maze earns only its first star.`)
    : "";
  const dialog = showDialog(root, parts, signal, "Journey", top, slowed, ...regions, about);
  dialog.classList.add("gallery");
  (resume ?? goOn).focus();
  signal.addEventListener("abort", () => thumbnails.forgetAll());
}
