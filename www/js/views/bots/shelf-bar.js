// Choosing, naming, opening, saving and deleting bots.

/** @import { App } from "../../app.js" */
/** @import { BotInHand } from "./kept.js" */
import { button, make } from "../../dom.js";
import { download, fileStem } from "../../download.js";
import { filePicker, menu, optionGroup, row } from "../parts.js";
import { LONGEST_CODE, STARTERS } from "./kept.js";

/**
 * @param {Pick<App, "shelves" | "files" | "lab">} app
 * @param {BotInHand} inHand
 * @param {{ status: HTMLElement, swap: (change: () => unknown) => Promise<void> }} bench `swap` puts another bot on it
 */
export function createShelfBar({ shelves, files, lab }, inHand, { status, swap }) {
  const list = menu("Bot", []);
  const name = make("input", { type: "text", ariaLabel: "The bot's name", maxLength: 80 });
  const side = menu("What it steers", [
    ["player", "Steers the player"],
    ["ghosts", "Steers the ghosts"],
  ]);
  const remove = button("Delete", async () => {
    const { id, bot } = inHand;
    shelves.bots.discard(id);
    await swap(() => inHand.take());
    status.replaceChildren(
      row(
        `${bot.name} is deleted.`,
        button("Undo", () => swap(() => inHand.add(bot))),
      ),
    );
  });
  const save = () => download(`${fileStem(inHand.bot.name)}.js`, inHand.bot.code);
  const { picker, control } = filePicker("Open…", "bot-file");

  files.onPick(picker, (file) =>
    swap(async () => {
      if (file.size > LONGEST_CODE) throw new Error(`${file.name} is larger than the limit of 200 kB.`);
      const code = (await lab()).text_of_file(new Uint8Array(await file.arrayBuffer()));
      if (code.includes("\0")) throw new Error(`${file.name} is not text. A bot is a JavaScript file.`);
      inHand.add({
        name: file.name.replace(/\.m?js$/, ""),
        code,
        side: /\bgame\.ghost\b/.test(code) ? "ghosts" : "player",
      });
    }),
  );
  list.onchange = () => swap(() => inHand.take(list.value));
  name.onchange = () => inHand.change({ name: name.value.trim() || inHand.bot.name });
  side.onchange = () => swap(() => inHand.change({ side: side.value === "ghosts" ? "ghosts" : "player" }));

  return {
    element: row(list, name, side, control, button("Download", save), remove),
    follow() {
      list.replaceChildren(
        optionGroup(
          "Your bots",
          inHand.newestFirst().map(({ id, name }) => [id, name]),
        ),
        optionGroup(
          "Starters",
          Object.entries(STARTERS).map(([id, bot]) => [id, bot?.name ?? id]),
        ),
      );
      [list.value, side.value, remove.disabled] = [inHand.id, inHand.bot.side, !inHand.isKept()];
      if (document.activeElement !== name) name.value = inHand.bot.name;
      if (shelves.bots.isUnsaved(inHand.id))
        status.replaceChildren(
          row(
            "This bot is not saved: the browser's storage is full or blocked.",
            button("Download it", save),
          ),
        );
    },
  };
}
