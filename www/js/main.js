// Starts the page. The order of the imports is the order in which they see each frame.

import { offerToResume } from "./records.js";
import "./hud.js";
import "./play.js";
import "./sound.js";
import "./panel.js";
import "./input/gamepad.js";
import "./input/pointer.js";
import { calm } from "./dom.js";
import { game, refresh } from "./engine.js";
import { followAddress } from "./files.js";
import { backToGame } from "./input/focus.js";
import { goOffline } from "./offline.js";

game.set_demo(!calm.matches);
refresh();
backToGame();
document.documentElement.dataset.started = "true";
followAddress().then(offerToResume).then(goOffline);
