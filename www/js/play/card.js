// The card that starts a game, waits for its player, or tells its end. The results fill in the rest.

/** @import { App } from "../app.js" */
import { button, isTouch, onChange } from "../dom.js";
import { isOver, titleOf } from "../engine.js";
import { counted } from "../words.js";

/** @param {Pick<App, "engine" | "bindings" | "store">} app */
function titleCard({ engine: { stage }, bindings: { nameOf }, store }) {
  const [{ pack }, { rival }] = [stage, store.state.choices];
  const steering = nameOf("up") === "Up arrow" ? "an arrow key" : "a key that steers";
  const advice = isTouch() ? "Swipe to steer." : `Press ${nameOf("confirm")} or ${steering}.`;
  const title = titleOf(stage) || "Wakka";
  if (rival)
    return [
      `Race on ${title}`,
      `${rival.name ?? "The shadow"} scores ${rival.score}. ${rival.name ? "That run is the faint shadow. " : ""}${advice}`,
      "Race",
    ];
  const place =
    pack && pack.maze > 1 ? `From maze ${pack.maze} of ${pack.mazes}` : counted(pack?.mazes ?? 1, "maze");
  const about =
    pack && (pack.mazes > 1 || pack.author) ? `${place}${pack.author && ` by ${pack.author}`}. ` : "";
  return [title, about + advice, "Play"];
}

/** @param {Pick<App, "engine" | "bindings" | "store">} app */
function cardNow(app) {
  const { frame, stage } = app.engine;
  if (frame.mode === "watching" || frame.rewinding || stage.turns) return [];
  if (frame.phase === "title") return titleCard(app);
  if (frame.phase === "won") return [`You finished ${titleOf(stage) || "the pack"}!`, "", "Play again"];
  if (frame.phase === "game_over") return ["Game over", "", "Play again"];
  // Any other pause has the menu, and whoever is studying the x-ray needs to see it.
  return frame.waits && !frame.xray ? ["Paused", "Steer to go on.", "Go on"] : [];
}

/** @param {App} app */
export function showCards(app) {
  const { byId, engine, commands, store } = app;
  const show = onChange((/** @type {string[]} */ ...[title, text, label, wayBack]) => {
    const isEnded = isOver(engine.frame);
    const goOn = button(label, () => (isEnded ? engine.start() : commands.tap("confirm")), "primary");
    byId("card").hidden = !title;
    byId("card-title").textContent = title;
    byId("card-text").textContent = text;
    const hasCompany = (engine.frame.seats?.length ?? 0) > 1 && !engine.frame.waits;
    const seats = hasCompany ? [button("Seats…", () => app.screens.open("players"))] : [];
    const back = wayBack ? [button(wayBack, () => app.loader.goHome(), "link")] : [];
    byId("card-buttons").replaceChildren(...(title ? [goOn, ...seats, ...back] : []));
  });
  const update = () => {
    const [title = "", text = "", label = ""] = cardNow(app);
    const [ownTitle = title, ownText = text] = (title && app.painter.views?.companyCard(app)) || [];
    // At a title there is no Home to press.
    const wayBack = engine.frame.mode === "title" && !app.isEmbedded ? app.loader.wayHome() : "";
    show(ownTitle, ownText, label, wayBack);
  };
  engine.onNews.push(update);
  store.watch(["preferences"], update);
}
