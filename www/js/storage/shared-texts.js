// Many records hold the same maze or pack. Each long text is kept once, and records refer to it.
//
// A field called `text` is shared whole. A `replay` starts with its mazes, packed, so it shares the
// start that it has in common with the others on those mazes.

/** A shorter text is not worth a reference. */
const SHORTEST = 200;

/** @type {(one: string, other: string) => string} */
function commonStart(one, other) {
  if (other.startsWith(one)) return one;
  let length = 0;
  while (one[length] === other[length]) length++;
  return one.slice(0, length);
}

export class SharedTexts {
  /** @type {Map<string, string>} by their ids */
  texts = new Map();
  /** @type {Map<string, string>} by their texts */
  #ids = new Map();
  /** @type {Map<string, string>} what the replays that begin with each key have in common */
  #starts = new Map();
  #newId;

  /** @param {() => string} newId */
  constructor(newId) {
    this.#newId = newId;
  }

  /** @type {(id: string, text: string) => void} */
  learn = (id, text) => {
    this.texts.set(id, text);
    this.#ids.set(text, id);
  };

  /** @param {string} id */
  forget(id) {
    const text = this.texts.get(id) ?? "";
    this.texts.delete(id);
    if (this.#ids.get(text) === id) this.#ids.delete(text);
  }

  /** @param {string} replay */
  #startOf(replay) {
    const key = replay.slice(0, SHORTEST);
    const start = commonStart(this.#starts.get(key) ?? replay, replay);
    this.#starts.set(key, start);
    return start;
  }

  /**
   * Gives the value as JSON, and the texts that this refers to by their ids.
   * @param {unknown} value
   */
  pack(value) {
    /** @type {Map<string, string>} */
    const used = new Map();
    const json = JSON.stringify(value, (field, whole) => {
      if ((field !== "text" && field !== "replay") || typeof whole !== "string" || whole.length < SHORTEST)
        return whole;
      const text = field === "replay" ? this.#startOf(whole) : whole;
      const shared = this.#ids.get(text) ?? this.#newId();
      this.learn(shared, text);
      used.set(shared, text);
      return { shared, rest: whole.slice(text.length) };
    });
    return { json, used };
  }

  /** @param {string} json as `pack` gave it. A text that is missing throws */
  unpack(json) {
    return JSON.parse(json, (field, value) => {
      if ((field !== "text" && field !== "replay") || typeof value?.shared !== "string") return value;
      const text = this.texts.get(value.shared);
      if (typeof text !== "string") throw new Error("a maze that it refers to is missing.");
      if (field === "replay") this.#startOf(text);
      return text + value.rest;
    });
  }
}

/** @param {unknown} value gives it as a document of its own, in which each long text stands once */
export function withTexts(value) {
  /** @type {SharedTexts} */
  const shared = new SharedTexts(() => `${shared.texts.size}`);
  return { ...JSON.parse(shared.pack(value).json), texts: [...shared.texts.values()] };
}

/** @param {{ texts?: string[] }} document as `withTexts` gave it. A text that is missing throws */
export function withoutTexts({ texts, ...rest }) {
  const shared = new SharedTexts(String);
  for (const [id, text] of Object.entries(texts ?? [])) shared.learn(id, text);
  return shared.unpack(JSON.stringify(rest));
}
