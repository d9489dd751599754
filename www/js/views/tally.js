// What a cleared level came to. It shows once the ghosts have gone, until the next level.

/** @import { Parts } from "../types.js" */
import { byId, make, onChange } from "../dom.js";
import { STAR_NAMES } from "../progress/journey.js";
import { starLimit, starsEarned } from "../progress/journey-game.js";
import { chime } from "../sound/effects.js";
import { clock, counted } from "../words.js";
import { duration, remark, starRow } from "./widgets.js";

/** Between one star and the next, as results.css reveals them. */
const STAR_SECONDS = 0.3;

/** @param {Parts<"engine" | "sound">} parts */
export function createTally(parts) {
  const { engine } = parts;
  const card = make("div", { id: "tally", role: "status", hidden: true });
  byId("game").append(card);

  const show = onChange((/** @type {boolean} */ isShown) => {
    card.hidden = !isShown;
    if (!isShown) return;
    const { frame, stage, game } = engine;
    const [{ level }, stars] = [game.results(), starsEarned(parts)];
    const { reason } = starLimit(parts);
    const par = stage.par_time ?? 0;
    const facts = [
      counted(level.dots, "dot"),
      counted(level.ghosts, "ghost"),
      level.bonuses ? `${level.bonuses} bonus${level.bonuses > 1 ? "es" : ""}` : "",
    ];
    const reasons = [
      facts.filter(Boolean).join(", "),
      level.deaths ? `${level.deaths} ${level.deaths > 1 ? "lives" : "life"} lost` : STAR_NAMES[1],
      `${duration(level.steps)} of play, par ${clock(par)}`,
    ];
    for (const [star, isEarned] of stars.entries())
      if (isEarned) parts.sound.play({ ...chime(star), delay: STAR_SECONDS * (star + 1) });
    card.replaceChildren(
      make("h2", {}, `${stage.pack?.mazes && stage.title ? stage.title : `Level ${frame.level}`} cleared!`),
      frame.piloted ? "" : starRow(stars),
      make("p", { className: "reasons" }, ...reasons.map((text) => make("span", {}, text))),
      reason ? remark(reason) : "",
    );
  });

  return {
    follow() {
      const { phase, sprites, rewinding, paused } = engine.frame;
      const isEmpty = sprites.every(({ kind }) => kind === "player" || kind === "shield");
      show(((phase === "cleared" && isEmpty) || phase === "intermission") && !rewinding && !paused);
    },
  };
}
