// The screen on which a bot is written, beside the maze that it plays.

/** @import { App } from "../../app.js" */
/** @import { Mount } from "../../screens.js" */
/** @import { Command } from "../../types.js" */
/** @import { Terms } from "./run.js" */
import { button, make, onChange } from "../../dom.js";
import { download, fileStem } from "../../download.js";
import { DIRECTIONS } from "../../input/bindings.js";
import { isForRealTime } from "../../load/bundled.js";
import { explain, isCancellation } from "../../notices.js";
import { prose } from "../../words.js";
import { mazeMenu } from "../choose/maze-menu.js";
import { menu, row, showPage, statusLine } from "../parts.js";
import { Editor } from "./editor.js";
import { BotInHand } from "./kept.js";
import { createReference } from "./reference.js";
import { Run } from "./run.js";
import { BotFault, Sandbox } from "./sandbox.js";
import { score } from "./scoring.js";
import { createShelfBar } from "./shelf-bar.js";

const LINES_SHOWN = 2000;
const SPEEDS = [10, 25, 50, 100, 200, 400].map((percent) => [`${percent}`, `${percent / 100}×`]);
/** @type {Record<string, string | undefined>} */
const NEWS = { ready: "Ready!", cleared: "Cleared!", game_over: "Game over", won: "Won!" };
const SIGNS = ["↑", "←", "↓", "→"];

/** @type {Mount} its parcel may be the id of a bot, or a file */
export async function mount(root, app, signal, parcel) {
  const { store, shelves, bindings } = app;
  const inHand = new BotInHand(app);
  const [lab] = await Promise.all([
    app.lab(),
    inHand.take(typeof parcel === "string" ? parcel : store.state.detail),
  ]);
  if (signal.aborted) return;

  const [status, results] = [statusLine(), make("div", { id: "bot-scores" })];
  const log = make("pre", {
    id: "bot-log",
    tabIndex: 0,
    role: "log",
    ariaLabel: "What the bot has logged",
    ariaLive: "off",
  });
  const room = make("div", {
    className: "room",
    tabIndex: 0,
    role: "application",
    ariaLabel: "The bot's game",
  });
  const standing = make("p", { id: "bot-standing" });
  const editor = new Editor(() => inHand.change({ code: editor.field.value }));
  const sandbox = new Sandbox(root);
  const run = new Run(lab, sandbox, room, {
    onFrame: showFrame,
    onAnswer: ({ lines }) => addToLog(lines),
    onFault: report,
  });
  const shelfBar = createShelfBar(app, inHand, { status, swap, signal });
  const mazes = mazeMenu(app, {
    suits: isForRealTime,
    onChange: () => swap(() => {}),
  });
  const chosen = store.state.preferences.botBench ?? { seed: "1", speed: "100" };
  const seed = make("input", {
    type: "number",
    value: chosen.seed,
    required: true,
    min: "0",
    max: `${2 ** 32 - 1}`,
    ariaLabel: "Seed",
  });
  const speed = Object.assign(menu("Speed", SPEEDS), { value: chosen.speed });
  const remember = () =>
    seed.validity.valid && store.prefer({ botBench: { seed: seed.value, speed: speed.value } });
  seed.onchange = remember;
  speed.onchange = () => {
    remember();
    run.act((game) => game.set_speed(+speed.value));
  };
  let scoring = new AbortController();
  let isPersonPlaying = false;

  /** @returns {Terms} */
  function terms() {
    if (!seed.validity.valid) throw new Error(`the seed must be a whole number from 0 to ${seed.max}.`);
    const { config, difficulty } = store.state.choices;
    const own = `${config.text}\ngame = realtime${difficulty ? `\ndifficulty = ${difficulty}` : ""}`;
    return {
      map: mazes.text(),
      config: own,
      side: inHand.bot.side,
      seed: +seed.value,
      isPersonPlaying,
    };
  }

  /** @param {string[]} lines */
  function addToLog(lines) {
    if (!lines.length) return;
    log.append(...lines.map((line) => `${line}\n`));
    if (log.childNodes.length > LINES_SHOWN) {
      while (log.childNodes.length > LINES_SHOWN) log.firstChild?.remove();
      log.firstChild?.replaceWith("(earlier lines are no longer shown)\n");
    }
    log.scrollTop = log.scrollHeight;
  }

  /** @param {unknown} error */
  function report(error) {
    if (isCancellation(error)) return;
    if (!(error instanceof BotFault)) return status.replaceChildren(...explain(error));
    addToLog(error.lines);
    if (error.line) editor.pointTo(error.line);
    const place = error.line ? `Line ${error.line}: ` : "The bot has stopped: ";
    status.replaceChildren(make("p", { className: "problem" }, place, ...prose(error.message)));
  }

  /** @param {() => unknown} action runs once whatever is under way has been stopped and cleared away */
  async function afresh(action) {
    scoring.abort();
    run.stop();
    for (const part of [status, log, results]) part.replaceChildren();
    editor.show(editor.field.value);
    try {
      await action();
    } catch (error) {
      report(error);
    }
  }

  /** @param {() => unknown} change of the bot or the maze */
  function swap(change) {
    return afresh(async () => {
      await change();
      editor.show(inHand.bot.code);
      shelfBar.follow();
      challenge.hidden = inHand.bot.side !== "ghosts";
      run.setUp(terms());
    });
  }

  const start = (asPerson = false) =>
    afresh(async () => {
      isPersonPlaying = asPerson;
      await run.start(terms(), inHand.bot.code);
      run.game.set_speed(+speed.value);
      if (!asPerson) return;
      showFrame();
      room.focus({ preventScroll: true });
      room.scrollIntoView({ block: "start" });
    });

  const scoreIt = () =>
    afresh(async () => {
      const control = new AbortController();
      scoring = control;
      stopScoring.hidden = false;
      results.scrollIntoView({ block: "nearest" });
      await score(
        app,
        { lab, sandbox, terms: terms(), code: inHand.bot.code, place: results },
        control.signal,
      )
        .catch((error) => {
          if (control.signal.aborted) throw control.signal.reason;
          control.abort();
          results.replaceChildren();
          throw error;
        })
        .finally(() => {
          stopScoring.hidden = scoring === control || scoring.signal.aborted;
        });
    });

  /** @type {(label: string, command: Command) => HTMLButtonElement} */
  function holdButton(label, command) {
    const hold = (/** @type {boolean} */ isDown) => () =>
      run.act((game) => (isDown ? game.press : game.release).call(game, command, 1, 0));
    return make(
      "button",
      {
        type: "button",
        onpointerdown: hold(true),
        onpointerup: hold(false),
        onpointerleave: hold(false),
        onkeydown: ({ key }) => key === " " && hold(true)(),
        onkeyup: hold(false),
      },
      label,
    );
  }

  function goBack() {
    addToLog(["(a step back)"]);
    run.back();
  }

  const pause = button("Pause", () => run.act((game) => game.set_paused(!run.frame.paused)));
  const step = button("Step", () =>
    run.hasBot && run.code === inHand.bot.code ? run.step() : start().then(() => run.step()),
  );
  const [back, rewind] = [button("Back", goBack), holdButton("Rewind", "rewind")];
  const challenge = button("Play against them", () => start(true));
  const stopScoring = Object.assign(
    button("Cancel", () => afresh(() => {})),
    { hidden: true },
  );
  const pad = row(
    ...DIRECTIONS.map((way, index) =>
      Object.assign(holdButton(SIGNS[index], /** @type {Command} */ (way)), { ariaLabel: `Steer ${way}` }),
    ),
  );
  const save = button("Save the replay", () =>
    download(`${fileStem(inHand.bot.name)}.wakka`, run.game.replay()),
  );

  const showStanding = onChange(
    (/** @type {string} */ text, /** @type {boolean[]} */ ...[hasBot, hasPlayed, isPaused, hasPad]) => {
      standing.textContent = text;
      pause.textContent = isPaused && hasBot ? "Go on" : "Pause";
      [pause.disabled, back.disabled, rewind.disabled, save.disabled] = [
        !hasBot,
        !hasPlayed,
        !hasPlayed,
        !hasPlayed,
      ];
      pad.hidden = !hasPad;
    },
  );

  function showFrame() {
    const { score, lives, level, paused, position, phase } = run.frame;
    const news = NEWS[phase] ? ` · ${NEWS[phase]}` : "";
    showStanding(
      `Score ${score} · Lives ${lives} · Level ${level}${news}`,
      run.hasBot,
      position > 0,
      paused,
      isPersonPlaying && run.hasBot,
    );
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const isDown = event.type === "keydown";
    if (isDown && event.key === "Enter" && (event.ctrlKey || event.metaKey)) return void start();
    const action = bindings.actionOf(event, false);
    const isOwn =
      action === "pause" ||
      action === "rewind" ||
      (isPersonPlaying && DIRECTIONS.some((way) => way === action));
    if (!isOwn || !run.hasBot || /** @type {Element} */ (event.target).matches("textarea, input, select"))
      return;
    event.preventDefault();
    if (!event.repeat)
      run.act((game) =>
        (isDown ? game.press : game.release).call(game, /** @type {Command} */ (action), 0, 0),
      );
  }

  const controls = row(
    button("Run", () => start(), "primary"),
    pause,
    back,
    step,
    rewind,
    speed,
    challenge,
  );
  const conditions = row(
    mazes.element,
    make("label", {}, "Seed ", seed),
    button("Score my bot", scoreIt),
    stopScoring,
    save,
  );
  const writing = make(
    "section",
    { className: "writing" },
    editor.element,
    status,
    shelfBar.deleted,
    createReference(),
  );
  const playing = make(
    "section",
    { className: "playing" },
    controls,
    make("div", { className: "beside" }, room, Object.assign(pad, { id: "bot-pad" })),
    standing,
    log,
    conditions,
    results,
  );
  showPage(root, app, signal, { title: "Write a bot", tools: shelfBar.element }, writing, playing).id =
    "bots";
  for (const type of /** @type {const} */ (["keydown", "keyup"])) addEventListener(type, onKey, { signal });
  addEventListener("blur", () => isPersonPlaying && run.act((game) => game.set_paused(true)), { signal });
  shelves.bots.watch(
    () => (inHand.isBehind() ? swap(() => inHand.take(inHand.id)) : shelfBar.follow()),
    signal,
  );
  signal.addEventListener("abort", () => afresh(() => {}));
  await swap(mazes.restore);
  if (parcel instanceof File) await shelfBar.open(parcel);
}
