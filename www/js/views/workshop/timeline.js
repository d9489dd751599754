// One line of undo steps for a whole project. A step in a maze is its draft's, and is only pointed to here.

/** @import { Draft } from "../../../wakka-lab.js" */
/** @import { Page } from "./project.js" */

/** @typedef {{ pages: Page[], index: number, header: string | undefined }} Outline all that is not in a draft */
/** @typedef {{ page: Page } | { outline: Outline, field?: string }} Step */

export class Timeline {
  #project;
  /** @type {Step[]} */
  #past = [];
  /** @type {Step[]} */
  #future = [];
  /** @type {WeakMap<Draft, number>} how many of each draft's steps are known here */
  #known = new WeakMap();

  /** @param {Outline & { readonly draft: Draft }} project */
  constructor(project) {
    this.#project = project;
  }

  /** Takes in the steps that the maze in sight has gained. */
  followDraft() {
    const { draft, pages, index } = this.#project;
    for (let known = this.#known.get(draft) ?? 0; known < draft.steps(); known++)
      this.#add({ page: pages[index] });
    this.#known.set(draft, draft.steps());
  }

  /**
   * To be called before the header changes, or which mazes there are.
   * @param {string} [field] changes to one field in a row are one step
   */
  rememberOutline(field) {
    this.#closeStep();
    const last = this.#past.at(-1);
    const goesOn = field && last && "outline" in last && last.field === field && !this.#future.length;
    if (!goesOn) this.#add({ outline: this.#outline(), field });
  }

  canUndo = () => this.#past.length > 0;

  canRedo = () => this.#future.length > 0;

  undo() {
    this.#closeStep();
    this.#move(this.#past, this.#future, (draft) => draft.undo());
  }

  redo() {
    this.#closeStep();
    this.#move(this.#future, this.#past, (draft) => draft.redo());
  }

  /** @param {Step} step */
  #add(step) {
    this.#past.push(step);
    this.#future = [];
  }

  #closeStep() {
    this.#project.draft.end_step();
    this.followDraft();
  }

  #outline() {
    const { pages, index, header } = this.#project;
    return { pages, index, header };
  }

  /** @type {(from: Step[], to: Step[], moveDraft: (draft: Draft) => void) => void} */
  #move = (from, to, moveDraft) => {
    const [project, step] = [this.#project, from.pop()];
    if (!step) return;
    if ("outline" in step) {
      to.push({ outline: this.#outline() });
      return void Object.assign(project, step.outline);
    }
    project.index = project.pages.indexOf(step.page);
    const { draft } = project;
    const before = draft.steps();
    moveDraft(draft);
    this.#known.set(draft, draft.steps());
    // A draft forgets its oldest steps, and then there is no going further back.
    if (draft.steps() === before) from.length = 0;
    else to.push(step);
  };
}
