// A bot as a file. Its last line says what it steers, where it moves no line number.

/** @import { KeptBot } from "../../storage/shelves.js" */
import { text_of_file } from "../../../wakka.js";
import { download, fileStem } from "../../download.js";

const LONGEST_CODE = 200_000;
const SIDE_LINE = /\n?^\/\/ This Wakka bot steers the (player|ghosts)\.$\n?/m;

/** @param {KeptBot} bot */
export const downloadBot = ({ name, code, side }) =>
  download(`${fileStem(name)}.js`, `${code}\n// This Wakka bot steers the ${side}.\n`);

/** @type {(file: File) => Promise<{ bot: Omit<KeptBot, "time">, isSideGuessed: boolean }>} */
export async function readBot(file) {
  if (file.size > LONGEST_CODE) throw new Error(`${file.name} is larger than the limit of 200 kB.`);
  const text = text_of_file(new Uint8Array(await file.arrayBuffer()));
  if (text.includes("\0")) throw new Error(`${file.name} is not text. A bot is a JavaScript file.`);
  const said = text.match(SIDE_LINE)?.[1];
  const steersGhosts = said ? said === "ghosts" : /\bgame\.ghost\b/.test(text);
  // Code may have been added under that line.
  const code = text.replace(SIDE_LINE, (line, _side, at) => (at + line.length < text.length ? "\n" : ""));
  const name = file.name.replace(/\.m?js$/i, "");
  return { bot: { name, code, side: steersGhosts ? "ghosts" : "player" }, isSideGuessed: !said };
}
