// Makes each part of the page, hands it the parts that it needs, and starts them.

import { followAddress, parameter, readAddress } from "./address.js";
import { Engine } from "./engine.js";
import { Bindings } from "./input/bindings.js";
import { Commands } from "./input/commands.js";
import { Focus } from "./input/focus.js";
import { listenToGamepads } from "./input/gamepad.js";
import { listenToKeyboard } from "./input/keyboard.js";
import { Menus } from "./input/menus.js";
import { Pads } from "./input/pads.js";
import { listenToPointer } from "./input/pointer.js";
import { Seats } from "./input/seats.js";
import { Jobs } from "./jobs.js";
import { lazily } from "./lazy.js";
import { usualChoices } from "./load/bundled.js";
import { Files } from "./load/files.js";
import { Loader } from "./load/loader.js";
import { Notices } from "./notices.js";
import { goOffline } from "./offline.js";
import { fetchLab, fetchViews } from "./platform.js";
import { showBadge } from "./play/badge.js";
import { showCaption } from "./play/caption.js";
import { showCards } from "./play/card.js";
import { showChosen } from "./play/chosen.js";
import { showHud } from "./play/hud.js";
import { Painter } from "./play/painter.js";
import { showPanel } from "./play/panel.js";
import { Records } from "./play/records.js";
import { playSound } from "./play/sound.js";
import { UnfinishedGames } from "./play/unfinished.js";
import { Screens } from "./screens.js";
import { Store } from "./state.js";
import { keepState, ownChoices, storedPreferences } from "./store/keep-state.js";
import { Library } from "./store/library.js";
import { refileOldScores } from "./store/refile.js";
import { Shelves } from "./store/shelves.js";
import { Trash } from "./store/trash.js";

/** The parts that others call on. Each is made from those above it, and only from those. */
export class App {
  /** @param {HTMLElement} root holds the elements of index.html */
  constructor(root) {
    this.root = root;
    /** In another site's page. Then it shows one thing, and leaves the visitor's storage and history alone. */
    this.isEmbedded = parameter("embed") !== null;
    this.hasHints = !this.isEmbedded || parameter("hints") === "1";
    /** @type {(id: string) => HTMLElement} */
    this.byId = (id) => /** @type {HTMLElement} */ (root.querySelector(`#${id}`));
    this.views = lazily(fetchViews);
    this.jobs = new Jobs();
    this.engine = new Engine();
    this.lab = lazily(async (failures) => this.engine.takeLab(await fetchLab(failures)));
    this.notices = new Notices(this.byId);
    this.shelves = new Shelves(this.notices, this.isEmbedded);
    this.library = new Library(this.shelves, this.notices);
    this.trash = new Trash(this.shelves, this.library);
    /** Settles once the scores of earlier releases are in their tables. */
    this.scoresRefiled = refileOldScores(this.shelves, this.jobs);
    this.usual = usualChoices(this.engine);
    this.store = new Store(this.usual, storedPreferences(this.shelves));
    this.pads = new Pads(this.store);
    /** @type {Focus} */
    this.focus = new Focus(this);
    /** @type {Bindings} */
    this.bindings = new Bindings(this);
    /** @type {Seats} */
    this.seats = new Seats(this);
    /** @type {Screens} */
    this.screens = new Screens(this);
    /** @type {Menus} */
    this.menus = new Menus(this);
    /** @type {Commands} */
    this.commands = new Commands(this);
    /** @type {Loader} */
    this.loader = new Loader(this);
    /** @type {Files} */
    this.files = new Files(this);
    /** @type {UnfinishedGames} */
    this.unfinished = new UnfinishedGames(this);
    /** @type {Records} */
    this.records = new Records(this);
    /** @type {Painter} */
    this.painter = new Painter(this);
  }
}

/** @param {HTMLElement} root */
export async function createApp(root) {
  const app = new App(root);
  // For the console, and for the tests.
  Object.assign(root, { app });
  const { engine, loader, store } = app;
  for (const show of [showHud, showBadge, showCaption, showCards, showPanel, showChosen, playSound])
    show(app);

  const { choices, own, names, isRace, watched, behind, ...rest } = readAddress();
  store.update({ own });
  if (rest.presenting)
    await app.notices.attempt("The page is not as it should look.", async () =>
      (await app.views()).followPresenting(app),
    );
  if (choices || !names) await loader.restore(choices ?? ownChoices(app.shelves));
  else await loader.chooseBundled(names);
  if (watched) await loader.openReplay(watched.bytes, watched.name, { choices });
  keepState(app);
  store.update(rest);
  app.screens.behind = behind;
  if (!app.isEmbedded) followAddress(app);
  engine.refresh();

  for (const listen of [listenToKeyboard, listenToPointer, listenToGamepads]) listen(app);
  app.focus.backToGame();
  if (rest.link) await loader.openLink(rest.link, isRace);
  await app.screens.ready;
  root.dataset.started = "true";
  app.unfinished.offerLatest();
  if (!app.isEmbedded) goOffline(app);
  return app;
}
