// One canvas of a board. Under a camera it covers a little more than shows and slides along, so
// that following the player costs a transform and only now and then a repaint.

/** @import { Area } from "../types.js" */
import { make } from "../dom.js";

export class Layer {
  canvas = make("canvas");
  context = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
  /** Where its corner lies on the maze, in device pixels. */
  x = 0;
  y = 0;
  isStale = true;
  #spare = [0, 0];
  #transform = "";

  /**
   * @param {number[]} view the width and height that show, in device pixels
   * @param {number[]} spare how much more to cover on each side
   */
  resize(view, spare) {
    const [width, height] = view.map((side, axis) => side + 2 * spare[axis]);
    Object.assign(this.canvas, { width, height });
    this.canvas.style.width = `${width / devicePixelRatio}px`;
    this.canvas.style.height = `${height / devicePixelRatio}px`;
    this.#spare = spare;
    this.isStale = true;
  }

  /**
   * @param {number} x the corner of the view on the maze, in device pixels
   * @param {number} y
   */
  slideTo(x, y) {
    const [spareX, spareY] = this.#spare;
    this.isStale ||= Math.abs(x - spareX - this.x) > spareX || Math.abs(y - spareY - this.y) > spareY;
    if (this.isStale) [this.x, this.y] = [x - spareX, y - spareY];
    const transform = `translate(${(this.x - x) / devicePixelRatio}px,${(this.y - y) / devicePixelRatio}px)`;
    if (transform !== this.#transform) this.canvas.style.transform = this.#transform = transform;
  }

  clear() {
    this.context.clearRect(0, 0, this.canvas.width, this.canvas.height);
    this.isStale = false;
  }

  /**
   * @param {number} tile in device pixels
   * @returns {Area}
   */
  area(tile) {
    const [left, top] = [Math.floor(this.x / tile), Math.floor(this.y / tile)];
    const right = Math.ceil((this.x + this.canvas.width) / tile);
    return { left, top, right, bottom: Math.ceil((this.y + this.canvas.height) / tile) };
  }

  /**
   * Lets `draw` work in tiles.
   * @param {number} tile
   * @param {(context: CanvasRenderingContext2D) => void} draw
   */
  inTiles(tile, draw) {
    this.context.save();
    this.context.setTransform(tile, 0, 0, tile, -this.x, -this.y);
    draw(this.context);
    this.context.restore();
  }
}
