// Choosing whose search shows and by which method, and its marks on the board.

/** @import { Inks } from "./inks.js" */
/** @import { Overlay, Parts } from "../../types.js" */
import { ring, useInk } from "../../board/marks.js";
import { make, onChange } from "../../dom.js";
import { legendOf, menu, row } from "../widgets.js";
import { inksOf } from "./inks.js";
import { SearchPlayer } from "./search-player.js";

/**
 * @param {Inks} inks
 * @param {{ ghost: number, name: string, unit: string }} [search] that shows
 */
function legendFor({ ghosts, text }, search) {
  if (!search) {
    return legendOf([
      ["━", ghosts[0], "A ghost's path to the player"],
      ["G", text, "A capital: it stands on a dot"],
    ]);
  }
  const colour = ghosts[search.ghost % 4];
  return legendOf([
    ["○", colour, `Ghost ${search.name}, with all as they stood then`],
    ["◌", text, "Where a ghost has gone since"],
    ["✕", text, "Another ghost, as a wall"],
    ["■", `${colour}66`, "Visited"],
    ["■", colour, "Latest visit"],
    ["□", colour, "In the queue"],
    ["─", colour, "Found from there"],
    ["━", colour, "The path"],
    ["¹", text, "Order of visits"],
    ["2", text, search.unit],
    ["G", text, "On a dot"],
  ]);
}

/** @param {Parts<"engine" | "store" | "notices" | "loader">} parts */
export function createSearch({ engine, loader, notices, store }) {
  const player = new SearchPlayer({ engine });
  /** The moves that had been made when the search was changed, until they have been made again. */
  let movesBefore = 0;

  const ghost = menu("Ghost whose search to show", []);
  const method = menu("Search method", [
    ["bfs", "Breadth-first"],
    ["dijkstra", "Dijkstra"],
  ]);
  const legend = make("div");
  const showLegend = onChange(
    (/** @type {Inks} */ inks, /** @type {string} */ chosen, /** @type {number} */ _stage) => {
      const unit = engine.setting("search") === "bfs" ? "Steps from the ghost" : "Cost from the ghost";
      legend.replaceChildren(
        legendFor(inks, chosen ? { ghost: +chosen, name: engine.stage.ghosts[+chosen], unit } : undefined),
      );
    },
  );
  method.id = "search-method";

  const followPosition = () =>
    player.take(ghost.value && engine.stage.turns ? engine.game.search(+ghost.value) : undefined);

  /** Says so if the new search has defeated some of the moves. */
  function followChange() {
    const { length } = engine.frame;
    if (length < movesBefore)
      notices.toast(
        `Only ${length} of your ${movesBefore} moves fit this search. The other still has them all.`,
      );
    movesBefore = 0;
  }

  ghost.onchange = () => {
    followPosition();
    if (player.moment) player.start();
  };
  method.onchange = () => {
    movesBefore = engine.frame.position;
    loader.choose((game) => game.set_dijkstra(method.value === "dijkstra"));
  };

  return {
    section: make(
      "details",
      { id: "lesson-search", ontoggle: () => engine.wake() },
      make("summary", {}, "How the ghosts search"),
      make("div", { className: "stack" }, row(ghost, method), player.element, legend),
    ),
    followLegend: () => showLegend(inksOf(store), player.moment ? ghost.value : "", engine.frame.stage),
    followPosition,
    followChange,
    followStage() {
      const { ghosts } = engine.stage;
      const choices = ghosts.map((name, index) => make("option", { value: `${index}` }, `Ghost ${name}`));
      const chosen = ghost.value;
      ghost.replaceChildren(make("option", { value: "" }, "Choose a ghost…"), ...choices);
      ghost.value = ghosts[+chosen] ? chosen : "";
      method.value = engine.setting("search");
      player.take();
    },
    /** Where the ghosts stood, while a search shows. */
    places: () => player.moment?.places(),
    /** @type {Overlay} */
    draw: (context, sight) => player.moment?.draw(context, sight, inksOf(store).ghosts[+ghost.value % 4]),
    /** @type {Overlay} */
    drawOver(context, sight) {
      const { moment } = player;
      if (!moment) return;
      const [inks, places] = [inksOf(store), moment.places()];
      moment.drawOver(context, sight, inks);
      context.setLineDash([0.06, 0.12]);
      for (const { x, y, variant } of engine.frame.sprites.slice(1)) {
        const now = { x: Math.floor(x), y: Math.floor(y) };
        useInk(context, inks.ghosts[variant % 4], 0.05);
        if (now.x !== places[variant].x || now.y !== places[variant].y) ring(context, now, 0.34);
      }
      context.setLineDash([]);
    },
  };
}
