// The form for a maze's title, author, tip, par time, theme and colours, and a pack's title and author.

/** @import { Workshop, Section } from "./workshop.js" */
import { THEMES } from "../../board/themes.js";
import { button, make, press } from "../../dom.js";
import { capital } from "../../words.js";
import { drawSketch } from "../thumbnail.js";
import { row } from "../widgets.js";

const COLOURS = /** @type {const} */ ([
  ["wall", "Walls"],
  ["fill", "Inside"],
  ["floor", "Floor"],
  ["dot", "Dots"],
]);
const SAMPLE = { width: 5, height: 3, tiles: new TextEncoder().encode("##.##@...###.##"), wraps: true };

/** @param {string} name matches its line in a pack's header, and gives the value */
const lineOf = (name) => new RegExp(`^[ \\t]*${name}[ \\t]*=(.*)\\n?`, "im");

/**
 * @param {string} label
 * @param {Partial<HTMLInputElement>} properties
 * @param {(value: string) => void} use
 */
function field(label, properties, use) {
  const input = make("input", {
    type: "text",
    maxLength: 80,
    ...properties,
    oninput: () => use(input.value),
  });
  return {
    element: make("label", {}, make("span", { className: "soft" }, label), input),
    /** @param {string} value */
    show(value) {
      // What is being typed may end in a space that the file drops.
      if (document.activeElement !== input || input.value.trim() !== value) input.value = value;
    },
  };
}

/**
 * @param {Workshop} workshop
 * @returns {Section}
 */
export function detailsForm(workshop) {
  /** @param {Record<string, string>} entries */
  const set = (entries) =>
    workshop.edit(() => workshop.project.draft.set_entries(Object.keys(entries), Object.values(entries)));

  /** @type {(name: string, value: string) => void} */
  const setOnHeader = (name, value) =>
    workshop.edit(() => {
      const { header = "" } = workshop.project;
      const line = value.trim() && `${name} = ${value.trim()}\n`;
      const hasLine = lineOf(name).test(header);
      workshop.project.setHeader(
        hasLine ? header.replace(lineOf(name), () => line) : `${header.trimEnd()}\n${line}`,
        name,
      );
    });

  /** From now on its entry in My mazes goes by its title. */
  const goByTitle = () => workshop.keeping.follow({ name: "" });

  const packTitle = field("Pack's title", {}, (title) => {
    setOnHeader("title", title);
    goByTitle();
  });
  const packAuthor = field("Pack's author", {}, (author) => setOnHeader("author", author));
  const title = field("Title", {}, (title) => {
    set({ title });
    if (workshop.project.header === undefined) goByTitle();
  });
  const author = field("Author", {}, (author) => set({ author }));
  const tip = field("Tip", { maxLength: 200 }, (tip) => set({ tip }));
  const parTime = field("Par time, seconds", { type: "number", min: "1", max: "3600" }, (par_time) =>
    set({ par_time }),
  );
  const colours = COLOURS.map(([part, label]) =>
    field(label, { type: "color" }, (colour) => set({ [`${part}_colour`]: colour })),
  );
  const reset = button("Reset", () =>
    set(Object.fromEntries(COLOURS.map(([part]) => [`${part}_colour`, ""]))),
  );
  reset.ariaLabel = "Reset the colours";
  const themes = Object.entries(THEMES).map(([name, theme]) => {
    const control = button(capital(name), () => set({ theme: name }));
    control.prepend(drawSketch({ maze: SAMPLE, theme }, 70));
    return { name, control };
  });
  const ofPack = make("div", { className: "grid" }, packTitle.element, packAuthor.element);

  return {
    elements: [
      ofPack,
      make("div", { className: "grid" }, title.element, author.element, tip.element, parTime.element),
      make("fieldset", { className: "themes", ariaLabel: "Theme" }, ...themes.map(({ control }) => control)),
      Object.assign(row(...colours.map(({ element }) => element), reset), { id: "colours" }),
    ],
    follow() {
      const { header, draft } = workshop.project;
      const { about, ...details } = draft.details();
      ofPack.hidden = header === undefined;
      packTitle.show(header?.match(lineOf("title"))?.[1].trim() ?? "");
      packAuthor.show(header?.match(lineOf("author"))?.[1].trim() ?? "");
      title.show(details.title);
      author.show(about.author);
      tip.show(about.tip);
      parTime.show(`${about.par_time ?? ""}`);
      for (const [index, [part]] of COLOURS.entries()) colours[index].show(workshop.easel.theme[part]);
      reset.disabled = !COLOURS.some(([part]) => about[`${part}_colour`]);
      for (const { name, control } of themes) press(control, name === about.theme);
    },
  };
}
