// What the tests of the workshop share.

import { fenced } from "./mazes.js";

export const ROOM = fenced("#########", "#.......#", "#.......#", "#.......#", "#P.....G#", "#########");

export const textPane = (page) => page.getByLabel("The map as text");

export async function openWith(wakka, text) {
  await wakka.click("Workshop");
  await textPane(wakka.page).fill(text);
  await wakka.frames(3);
}

/** Drags the mouse through tiles of a map that is `width` wide and shows whole. */
export async function stroke(page, width, ...tiles) {
  const box = await page.locator("#canvas-area .board").boundingBox();
  const side = box.width / (width + 0.5);
  for (const [index, [x, y]] of tiles.entries()) {
    await page.mouse.move(box.x + (x + 0.75) * side, box.y + (y + 0.75) * side);
    if (!index) await page.mouse.down();
  }
  await page.mouse.up();
}
