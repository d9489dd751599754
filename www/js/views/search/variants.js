// The order of neighbours and the variants, and which of them gives a student's count.

/** @import { Explanation } from "../../types.js" */
/** @import { Searches } from "./searches.js" */
import { button, make, onChange } from "../../dom.js";
import { explain, isCancellation } from "../../notices.js";
import { capital } from "../../words.js";
import { MOVE_NAMES, menu, progressIn, row, statusLine } from "../widgets.js";

/**
 * @param {Searches} searches
 * @param {AbortSignal} signal
 */
export function createVariants(searches, signal) {
  const { Comparison } = searches.lab;
  const inWords = (/** @type {string} */ order) => [...order].map((letter) => MOVE_NAMES[letter]).join(", ");
  const order = menu(
    "Order of neighbours",
    Comparison.orders().map((order) => [order, inWords(order)]),
  );
  const boxes = Comparison.variants().map(([variant, words]) => {
    const box = make("input", { type: "checkbox" });
    return { variant, words, box, label: make("label", {}, box, ` ${capital(words)}`) };
  });
  const count = make("input", { type: "number", min: "0", max: "99999", required: true });
  const [asked, status] = [make("span"), Object.assign(statusLine(), { id: "explanation" })];
  let running = new AbortController();

  order.onchange = () => searches.choose({ order: order.value });
  for (const { box } of boxes) {
    box.onchange = () =>
      searches.choose({ variants: boxes.filter(({ box }) => box.checked).map(({ variant }) => variant) });
  }

  /** @param {Explanation} found */
  const offer = ({ words, orders, variants }) =>
    make(
      "p",
      {},
      `That is the count if ${words}. `,
      button("Show it", () => searches.choose({ order: orders[0], variants })),
    );

  /** @param {Event} event */
  async function ask(event) {
    event.preventDefault();
    running.abort();
    running = new AbortController();
    const input = { map: searches.workbook.text, algorithm: searches.choices.focus, count: +count.value };
    try {
      const found = await searches.parts.jobs.run(
        "explain",
        input,
        running.signal,
        progressIn("Trying", status, running),
      );
      const none = "No order of neighbours and no known variant gives that count.";
      status.replaceChildren(...(found.length ? found.map(offer) : [none]));
    } catch (error) {
      if (!isCancellation(error)) status.replaceChildren(...explain(error));
    }
  }

  /** An answer is about one search on one maze. */
  const dropAnswer = onChange((/** @type {unknown[]} */ ..._causes) => {
    running.abort();
    status.replaceChildren();
  });
  signal.addEventListener("abort", () => running.abort());

  const summary = make("summary");
  /** Stands over the boards, so that it shows on a projector and in an embed too. */
  const notice = make("p", { id: "variants-on" });
  const question = row(make("label", {}, asked, " ", count), make("button", {}, "Why?"));
  return {
    notice,
    element: make(
      "details",
      { id: "variants", open: searches.choices.variants.length > 0 },
      summary,
      make("label", {}, "Neighbours ", order),
      ...boxes.map(({ label }) => label),
      make("form", { onsubmit: ask }, question),
      status,
    ),
    follow() {
      const { choices, workbook } = searches;
      order.value = choices.order;
      for (const { variant, box } of boxes) box.checked = choices.variants.includes(variant);
      const inForce = boxes.filter(({ box }) => box.checked).map(({ words }) => words);
      if (order.selectedIndex > 0) inForce.unshift(`neighbours are tried ${inWords(choices.order)}`);
      const isUsual = !inForce.length;
      notice.hidden = isUsual;
      notice.textContent = `Not as in the book: ${inForce.join("; ")}.`;
      summary.textContent = isUsual ? "Variants, and a count that differs" : "Variants are switched on";
      asked.textContent = `My ${searches.resultOf(choices.focus).title} expands`;
      dropAnswer(workbook.text, choices.focus);
    },
  };
}
