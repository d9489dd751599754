// All that the first screen does not need. It is fetched as one file, when any of it is wanted.

export { fetchHosted } from "./load/hosted.js";
export { Opener } from "./load/opener.js";
export { takeUpReplay } from "./load/replays.js";
export { mount as bots } from "./views/bots/bench.js";
export { mount as daily } from "./views/choose/daily.js";
export { mount as journey } from "./views/choose/journey.js";
export { mount as learn } from "./views/choose/learn.js";
export { mount as mazes } from "./views/choose/mazes.js";
export { mount as puzzles } from "./views/choose/puzzles.js";
export { mount as rules } from "./views/choose/rules.js";
export { followPresenting } from "./views/classroom/present.js";
export { mount as players } from "./views/company/lobby.js";
export { mount as deleted } from "./views/deleted.js";
export { GameViews } from "./views/game-views.js";
export { mount as importer } from "./views/import.js";
export { mount as library } from "./views/library/library.js";
export { mount as options } from "./views/options.js";
export { firstUnsolvedPuzzle } from "./views/progress/puzzles.js";
export { mount as saved } from "./views/saved.js";
export { mount as scores } from "./views/scores.js";
export { mount as search } from "./views/search/screen.js";
export { mount as settings } from "./views/settings.js";
export { mount as share } from "./views/share.js";
export { mount as workshop } from "./views/workshop/workshop.js";
