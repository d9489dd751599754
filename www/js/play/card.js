// The card in front of the maze: the title, Paused, or Game over.

/** @import { App } from "../app.js" */
import { button, isTouch, onChange } from "../dom.js";
import { isOver, titleOf } from "../engine.js";
import { counted } from "../words.js";

/** @param {Pick<App, "engine" | "bindings" | "records">} app */
function cardNow({ engine: { frame, stage }, bindings: { nameOf }, records }) {
  if (frame.mode === "watching" || frame.rewinding || stage.turns) return [];
  if (frame.phase === "title") {
    const steering = nameOf("up") === "Up arrow" ? "an arrow key" : "a key that steers";
    const advice = isTouch() ? "Swipe to steer." : `Press ${nameOf("confirm")} or ${steering}.`;
    const { pack } = stage;
    const about = pack ? `${counted(pack.mazes, "maze")}${pack.author && ` by ${pack.author}`}. ` : "";
    return [titleOf(stage) || "Wakka", about + advice, "Play"];
  }
  if (isOver(frame)) {
    const advice = isTouch() ? "" : `${nameOf("confirm")} starts again.`;
    const result = counted(frame.score, "point") + (records.isRecord ? ": a new best!" : ".");
    const ending = frame.phase === "won" ? `You finished ${titleOf(stage) || "the pack"}!` : "Game over";
    return [ending, `${result} ${advice}`, "Play again"];
  }
  // Whoever is studying the x-ray needs to see it.
  if (!frame.paused || frame.xray) return [];
  return [
    "Paused",
    isTouch() ? "Tap to go on." : `Press ${nameOf("pause")} or ${nameOf("confirm")} to go on.`,
    "Go on",
  ];
}

/** @param {App} app */
export function showCards(app) {
  const { byId, engine, commands, store } = app;
  const show = onChange((/** @type {string[]} */ ...[title, text, label]) => {
    const isEnded = isOver(engine.frame);
    const goOn = button(label, () => (isEnded ? engine.start() : commands.tap("confirm")), "primary");
    byId("card").hidden = !title;
    byId("card-title").textContent = title;
    byId("card-text").textContent = text;
    const watch = isEnded ? [button("Watch the replay", () => engine.watch())] : [];
    byId("card-buttons").replaceChildren(...(title ? [goOn, ...watch] : []));
  });
  const update = () => {
    const [title = "", text = "", label = ""] = cardNow(app);
    show(title, text, label);
  };
  engine.onNews.push(update);
  store.watch(["preferences"], update);
}
