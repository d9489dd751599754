// The workshop screen. Its bench outlives each visit, so that Undo reaches back past a play-test.

/** @import { App } from "../../app.js" */
/** @import { Mount } from "../../screens.js" */
/** @import { Order } from "./keeping.js" */
import { nextTask } from "../../dom.js";
import { codeByLetter } from "../../input/bindings.js";
import { hideGameUntil } from "../parts.js";
import { Bench } from "./bench.js";

/** @type {WeakMap<App, Bench>} */
const benches = new WeakMap();

/**
 * @param {Bench} bench
 * @param {KeyboardEvent} event
 */
function takeKey(bench, event) {
  const isTyping = /** @type {Element} */ (event.target).matches("textarea, input, select");
  if (isTyping || event.defaultPrevented || event.altKey) return;
  const letter = codeByLetter(event);
  const isPlain = !event.ctrlKey && !event.metaKey;
  const number = +(event.code.match(/^Digit([1-9])/)?.[1] ?? 0);
  if (letter === "KeyY" || (letter === "KeyZ" && event.shiftKey)) bench.redo.click();
  else if (letter === "KeyZ") bench.undo.click();
  else if (isPlain && !event.repeat && bench.app.bindings.actionOf(event, true) === "workshop")
    bench.playTest();
  else if (isPlain && number) bench.toolbar.brush.pick(number - 1);
  else return;
  event.preventDefault();
}

/** @type {Mount} its parcel may be an `Order` */
export async function mount(root, app, signal, parcel) {
  const lab = await app.lab();
  if (signal.aborted) return;
  const bench = benches.get(app) ?? new Bench(app, lab);
  benches.set(app, bench);
  await nextTask();
  if (signal.aborted) return;

  hideGameUntil(app, signal);
  root.append(bench.page);
  const [key] = app.bindings.keysOf("workshop", true);
  bench.playButton.textContent = key ? `Play-test (${key.name})` : "Play-test";
  bench.easel.element.focus({ preventScroll: true });
  await nextTask();
  if (signal.aborted) return;
  bench.keeping.open(/** @type {Order | undefined} */ (parcel));

  addEventListener("keydown", (event) => takeKey(bench, event), { signal });
  addEventListener("pagehide", () => bench.finishSettling(), { signal });
  signal.addEventListener("abort", () => {
    bench.finishSettling();
    queueMicrotask(() => bench.keeping.afterClosing());
  });
}
