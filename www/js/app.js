// The first screen. The order of the imports is the order in which they see each frame.
//
// The views that are loaded later import this too. That tells the bundler that the first screen
// belongs in one file, where it would otherwise cut it into a dozen.

import "./records.js";
import "./hud.js";
import "./play.js";
import "./sound.js";
import "./panel.js";
import "./input/gamepad.js";
import "./input/pointer.js";
