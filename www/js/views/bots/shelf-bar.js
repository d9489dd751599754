// Choosing, naming, opening, saving and deleting bots.

/** @import { Parts } from "../../types.js" */
/** @import { BotInHand } from "./kept.js" */
import { button, make, onceButton } from "../../dom.js";
import { download, fileStem } from "../../download.js";
import { fetchFile } from "../../platform.js";
import { prose } from "../../words.js";
import { deletedLine } from "../deleted.js";
import { filePicker, menu, optionGroup, row } from "../widgets.js";
import { downloadBot, readBot } from "./file.js";
import { STARTERS } from "./kept.js";

/**
 * @param {Parts<"notices" | "shelves" | "trash" | "screens" | "files">} parts
 * @param {BotInHand} inHand
 * @param {{ status: HTMLElement, swap: (change: () => unknown) => Promise<void>, signal: AbortSignal }} screen `swap` puts another bot on it
 */
export function createShelfBar(parts, inHand, { status, swap, signal }) {
  const { shelves, files, trash } = parts;
  const list = menu("Bot", []);
  const name = make("input", { type: "text", ariaLabel: "The bot's name", maxLength: 80 });
  const side = menu("What it steers", [
    ["player", "Steers the player"],
    ["ghosts", "Steers the ghosts"],
  ]);
  const deleted = deletedLine(parts, ["bot"], signal, (id) => swap(() => inHand.take(id)));
  const remove = onceButton("Delete", async () => {
    trash.delete("bot", inHand.id);
    await swap(() => inHand.take());
    deleted.focus();
  });
  const save = () => downloadBot(inHand.bot);
  const runner = button("run.js", () =>
    parts.notices.attempt("run.js was not saved.", async () => {
      const response = await fetchFile("bots/run.js").catch(() => undefined);
      if (!response?.ok) throw new Error("it could not be fetched. Check the connection.");
      download("run.js", await response.text());
      const flag = inHand.bot.side === "ghosts" ? "--ghost-command" : "--pilot-command";
      const command = `wakka arena default ${flag} "node run.js ${fileStem(inHand.bot.name)}.js"`;
      status.replaceChildren(...prose(`Download your bot too, and run this in a terminal: \`${command}\``));
    }),
  );
  runner.title = "Download run.js, which plays a bot in a terminal";
  const unsaved = row(
    "This bot is not saved: the browser's storage is full or blocked.",
    button("Download it", save),
  );
  const { picker, control } = filePicker("Open…", "bot-file");

  /** @param {File} file */
  const open = (file) =>
    swap(async () => {
      const { bot, isSideGuessed } = await readBot(file);
      inHand.add(bot);
      const guess = `The file does not say what it steers. It is taken to steer the ${bot.side}, which you can change above.`;
      if (isSideGuessed) status.replaceChildren(guess);
    });

  files.onPick(picker, open);
  list.onchange = () => swap(() => inHand.take(list.value));
  name.onchange = () => inHand.change({ name: name.value.trim() || inHand.bot.name });
  side.onchange = () => swap(() => inHand.change({ side: side.value === "ghosts" ? "ghosts" : "player" }));

  return {
    element: row(list, name, side, control, button("Download", save), runner, remove),
    deleted: deleted.element,
    open,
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
      if (shelves.bots.isUnsaved(inHand.id)) status.replaceChildren(unsaved);
      else unsaved.remove();
    },
  };
}
