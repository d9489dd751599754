// A replay goes on from where it was before a reload.

/** @import { Parts } from "../types.js" */

const KEY = "wakka-place";

/** @param {Parts<"engine">} parts once whatever the address names has been opened */
export function keepPlaceInReplay({ engine }) {
  const nameOfReplay = () =>
    engine.frame.mode === "watching"
      ? `${engine.frame.length} ${engine.checked?.table} ${engine.checked?.score}`
      : "";
  try {
    const { replay, position, paused, speed } = JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
    if (replay && replay === nameOfReplay()) {
      engine.change((game) => {
        game.seek(position);
        game.set_speed(speed);
        if (paused) game.set_paused(true);
      });
    }
    sessionStorage.removeItem(KEY);
  } catch {
    // Storage is blocked, so a replay starts from its beginning.
    return;
  }
  addEventListener("pagehide", () => {
    const { position, paused, speed } = engine.frame;
    sessionStorage.setItem(KEY, JSON.stringify({ replay: nameOfReplay(), position, paused, speed }));
  });
}
