// Which bot is being worked on, and keeping it. A starter becomes a bot of one's own with its first change.

/** @import { Parts } from "../../types.js" */
/** @import { KeptBot } from "../../storage/shelves.js" */
import { fetchFile } from "../../platform.js";
import { freeName, newId } from "../../storage/names.js";

/** @type {Record<string, Pick<KeptBot, "name" | "side"> | undefined>} by their files in bots/ */
export const STARTERS = {
  pilot: { name: "First pilot", side: "player" },
  careful: { name: "Careful pilot", side: "player" },
  ghosts: { name: "First ghosts", side: "ghosts" },
};

export class BotInHand {
  #parts;
  /** A starter's name, or the id of a kept bot. */
  id = "";
  /** @type {KeptBot} */
  bot = { name: "", side: "player", code: "", time: 0 };

  /** @param {Parts<"store" | "shelves">} parts */
  constructor(parts) {
    this.#parts = parts;
  }

  newestFirst = () => this.#parts.shelves.bots.readAll().sort((a, b) => b.time - a.time);

  isKept = () => !STARTERS[this.id];

  /** Whether another tab has changed it. */
  isBehind = () => (this.#parts.shelves.bots.read(this.id) ?? this.bot).time !== this.bot.time;

  /** @type {(id: string, bot: KeptBot) => void} */
  #hold = (id, bot) => {
    [this.id, this.bot] = [id, bot];
    this.#parts.store.update({ detail: id });
  };

  /** @param {string} [wanted] if there is no such bot, the latest is taken, or else the first starter */
  async take(wanted = "") {
    const { bots } = this.#parts.shelves;
    const id =
      Object.hasOwn(STARTERS, wanted) || bots.read(wanted) ? wanted : (this.newestFirst()[0]?.id ?? "pilot");
    const [starter, kept] = [STARTERS[id], bots.read(id)];
    if (!starter) return kept && this.#hold(id, kept);
    const response = await fetchFile(`bots/${id}.js`).catch(() => undefined);
    if (!response?.ok) throw new Error("the starter could not be fetched. Check the connection.");
    this.#hold(id, { ...starter, code: await response.text(), time: 0 });
  }

  /** @param {Omit<KeptBot, "time">} bot */
  add(bot) {
    const names = this.newestFirst().map(({ name }) => name);
    this.#write(newId(), { ...bot, name: freeName(bot.name, names) });
  }

  /**
   * If another tab has changed it at the same moment, this tab goes on in a copy.
   * @param {Partial<KeptBot>} changes
   */
  change(changes) {
    if (!this.isKept())
      this.add({ ...this.bot, name: this.bot.side === "ghosts" ? "My ghosts" : "My pilot", ...changes });
    else if (this.isBehind()) this.add({ ...this.bot, ...changes });
    else this.#write(this.id, { ...this.bot, ...changes });
  }

  /** @type {(id: string, bot: Omit<KeptBot, "time">) => void} */
  #write = (id, bot) => {
    this.#hold(id, { ...bot, time: Date.now() });
    this.#parts.shelves.bots.write(this.bot, id);
  };
}
