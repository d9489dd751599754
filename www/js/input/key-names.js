// What a key is called in a text.

/** @type {Record<string, string | undefined>} */
const NAMES = { Escape: "Esc", Period: "Full stop" };

/** @param {string} code */
export const keyName = (code) =>
  NAMES[code] ?? code.replace(/^(Key|Digit)/, "").replace(/^Arrow(.*)/, "$1 arrow");
