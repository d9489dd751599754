// What the card says before and after a game with company, or a Rush.

/** @import { App } from "../../app.js" */
import { titleOf } from "../../engine.js";
import { deviceName, SEAT_NAMES } from "./names.js";

/**
 * Its title and its text, where they are not the usual.
 * @param {Pick<App, "engine" | "seats">} app
 */
export function companyCard({ engine: { frame, stage, setting }, seats }) {
  const play = setting("play");
  if (!frame.seats) return [];
  if (frame.phase === "title" && !frame.rival) {
    const name = { hunt: "Hunt", rush: "Rush" }[play] ?? "Together";
    const who = seats.devices().map((device, seat) => `${SEAT_NAMES[seat]}: ${deviceName(device)}.`);
    return [`${name} on ${titleOf(stage) || "your maze"}`, who.length > 1 ? who.join(" ") : undefined];
  }
  if (frame.phase === "won" && play === "hunt")
    return [`${SEAT_NAMES[frame.seats.findIndex(({ score }) => score === frame.score)]} wins!`];
  return frame.phase === "game_over" && frame.rush ? ["Time's up!"] : [];
}
