// Starts the page.

import "./app.js";
import { isCalm } from "./dom.js";
import { game, refresh } from "./engine.js";
import { followAddress } from "./files.js";
import { backToGame } from "./input/focus.js";
import { goOffline } from "./offline.js";
import { offerToResume } from "./records.js";

game.set_demo(!isCalm);
await followAddress();
refresh();
backToGame();
document.documentElement.dataset.started = "true";
offerToResume();
goOffline();
