// Sprites at one size, each drawn once.

/** @import { Sprite } from "../types.js" */
import { ART } from "./art.js";

/** How far a drawing reaches from its centre, where that is not the usual. */
const REACH = /** @type {Record<string, number>} */ ({
  dot: 3.8,
  energizer: 5.6,
  face: 9,
  wish: 14,
  points: 16,
  word: 18,
  spark: 5,
  ring: 29,
  tag: 19,
  shield: 14,
  halo: 21,
  glint: 10,
});

export class SpriteSheet {
  /** @type {Map<string, ImageBitmap>} */
  #images = new Map();

  /** @param {number} size the side of the square from -10 to 10, in device pixels */
  constructor(size, isPlain = false) {
    this.size = size;
    this.isPlain = isPlain;
  }

  /** @param {Omit<Sprite, "x" | "y">} sprite */
  image(sprite) {
    const key =
      sprite.kind +
      (sprite.variant * 32 + sprite.pose) +
      sprite.dir +
      (sprite.look ?? "") +
      (sprite.lean ?? 0);
    let image = this.#images.get(key);
    if (!image) {
      const scale = this.size / 20;
      const half = Math.ceil((REACH[sprite.kind] ?? 13) * scale);
      const canvas = new OffscreenCanvas(2 * half, 2 * half);
      const context = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
      context.setTransform(scale, 0, 0, scale, half, half);
      context.rotate((sprite.lean ?? 0) / 100);
      ART[sprite.kind](context, { ...sprite, isPlain: this.isPlain });
      image = canvas.transferToImageBitmap();
      this.#images.set(key, image);
    }
    return image;
  }

  close() {
    for (const image of this.#images.values()) image.close();
  }
}
