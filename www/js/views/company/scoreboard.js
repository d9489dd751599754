// The figures of a game with company, and of a Rush: a score for each seat, the clock and the climb.

/** @import { App } from "../../app.js" */
import { SEAT_COLOURS } from "../../board/art.js";
import { isTouch, make, onChange } from "../../dom.js";
import { clock } from "../../words.js";
import { SEAT_NAMES, seatIcon } from "./names.js";

/** From here on the clock is red. */
const LAST_SECONDS = 10;

/** @param {number} seat */
function createScore(seat) {
  const [label, value, bar] = [make("dt"), make("dd"), make("progress", { ariaHidden: "true" })];
  const element = make("div", { className: "company" }, label, value);
  element.style.setProperty("--seat", SEAT_COLOURS[seat]);
  const showRole = onChange((/** @type {boolean} */ isGhost) =>
    label.replaceChildren(seatIcon(seat, isGhost), SEAT_NAMES[seat], bar),
  );
  const showScore = onChange((/** @type {number} */ score, /** @type {number} */ target) => {
    value.textContent = `${score}`;
    Object.assign(bar, { hidden: !target, max: target || 1, value: score });
  });
  return { element, showRole, showScore };
}

/** @param {Pick<App, "root" | "byId" | "engine" | "seats">} app */
export function createScoreboard({ root, byId, engine, seats: table }) {
  const scores = SEAT_NAMES.map((_, seat) => createScore(seat));
  const time = make("dd", { id: "time-left" });
  const timer = make("div", { className: "company" }, make("dt", {}, "Time"), time);
  const [words, climb] = [make("span"), make("progress", { max: 100, ariaLabel: "To the next speed" })];
  const line = make("span", { id: "standing", hidden: true }, words, climb);
  byId("lives").after(line);

  const layOut = onChange(
    (/** @type {string} */ play, /** @type {number} */ count, /** @type {boolean} */ isHalved) => {
      root.classList.toggle("halved", isHalved);
      Object.assign(root.dataset, { play, seats: count });
      for (const element of byId("hud").querySelectorAll(".company")) element.remove();
      if (count > 1) byId("hud").prepend(...scores.slice(0, count).map(({ element }) => element));
      if (play === "rush") byId("score").parentElement?.after(timer);
      line.hidden = play === "levels";
      climb.hidden = play !== "rush";
    },
  );
  const showTime = onChange((/** @type {number} */ seconds) =>
    Object.assign(time, { textContent: clock(seconds), className: seconds > LAST_SECONDS ? "" : "late" }),
  );
  const showLine = onChange((/** @type {string} */ text, /** @type {number} */ percent) => {
    words.textContent = text;
    climb.value = percent;
  });

  return {
    follow() {
      const { seats = [], rush } = engine.frame;
      const play = seats.length ? engine.setting("play") : "levels";
      const target = play === "hunt" ? +engine.setting("target") : 0;
      layOut(play, seats.length, isTouch() && table.hasSeveralPeople());
      for (const [seat, { score, is_ghost }] of seats.entries()) {
        scores[seat].showRole(is_ghost);
        scores[seat].showScore(score, target);
      }
      if (rush) {
        showTime(rush.seconds_left);
        showLine(`${rush.chain > 1 ? `Chain ${rush.chain} · ` : ""}Dot ${rush.worth}`, rush.climb);
      } else if (target) {
        showLine(`${SEAT_NAMES[seats.findIndex(({ is_ghost }) => !is_ghost)]} runs · first to ${target}`, 0);
      }
    },
  };
}
