// A maze on the screen: walls on one canvas, drawn once, and dots and sprites on another, where
// only what has changed is painted again.

/** @import { Area, Maze, Overlay, Pos, Sprite } from "../types.js" */
import { make } from "../dom.js";
import { SpriteSheet, spriteOf } from "./art.js";
import { Layer } from "./layer.js";
import { drawWalls } from "./walls.js";

/**
 * @typedef {object} Style
 * @property {number} inset how far inside its tiles a wall's outline runs
 * @property {number} sprite a sprite's size in tiles
 * @property {number} margin tiles of room round the maze
 * @property {number} smallest tiles of fewer CSS pixels bring in the camera
 * @property {number} [tile] CSS pixels, in place of fitting the window
 */

/**
 * @typedef {object} Picture
 * @property {Sprite[]} sprites the first is on top
 * @property {Uint8Array} [dots] a bit for each dot that is left; without it all are
 * @property {Pos} [focus] for the camera
 * @property {string} [wallColour] empty hides the maze
 * @property {boolean} [hidesEnergizers]
 * @property {Overlay} [under]
 * @property {Overlay} [over]
 */

/** @type {Style} */
export const ARCADE_STYLE = { inset: 0.34, sprite: 1.72, margin: 0.25, smallest: 9 };
export const WALL_COLOUR = "#4a72ff";
const LARGEST_TILE = 64;
/** With a camera: tiles in CSS pixels, and how many show at most. More would be slower to paint. */
const CAMERA_TILE = 20;
const CAMERA_SIGHT = [40, 32];
const [DOT, ENERGIZER, WALL] = [46, 64, 35];
const FOOD = { [DOT]: spriteOf("dot"), [ENERGIZER]: spriteOf("energizer") };

export class Board {
  element = make("div", { className: "board" });
  /** @type {Maze} */
  maze = { width: 1, height: 1, tiles: new Uint8Array(1), wraps: false };
  /** In device pixels, as are `view`, the size that shows, and `corner`, where it is on the maze. */
  tile = 1;
  view = [1, 1];
  corner = [0, 0];
  #style = ARCADE_STYLE;
  #walls = new Layer();
  #actors = new Layer();
  #sheet = new SpriteSheet(1);
  /** For each tile the number of its dot, and for each dot its tile. */
  #dotNumbers = new Int32Array();
  /** @type {number[]} */
  #dotCells = [];
  /** @type {number[]} */
  #energizerCells = [];
  /** @type {Picture} */
  #shown = { sprites: [] };
  /** @type {number[]} left, top, right and bottom of the tiles under each sprite that shows */
  #covered = [];

  /**
   * @param {HTMLElement} room the board fits itself into this
   * @param {() => void} onResize should paint it again
   */
  constructor(room, onResize) {
    this.room = room;
    this.element.append(this.#walls.canvas, this.#actors.canvas);
    room.prepend(this.element);
    const refit = () => {
      this.fit();
      onResize();
    };
    new ResizeObserver(refit).observe(room);
    // A move to a screen of another density changes no CSS size.
    const watchDensity = () => {
      const density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      density.addEventListener("change", () => [refit(), watchDensity()], { once: true });
    };
    watchDensity();
    this.#walls.canvas.addEventListener("contextrestored", refit);
  }

  /**
   * @param {Maze} maze
   * @param {Style} style
   */
  show(maze, style) {
    this.#style = style;
    this.#setMaze(maze);
    this.fit();
  }

  /**
   * Takes a maze of the same size, whose tiles differ only within `area`.
   * @param {Maze} maze
   * @param {Area} area
   */
  amend(maze, area) {
    this.#setMaze(maze);
    this.#actors.isStale = true;
    const seen = this.#walls.area(this.tile);
    const [left, top] = [Math.max(area.left - 2, seen.left), Math.max(area.top - 2, seen.top)];
    const [right, bottom] = [Math.min(area.right + 2, seen.right), Math.min(area.bottom + 2, seen.bottom)];
    if (left < right && top < bottom) this.#drawWalls({ left, top, right, bottom }, WALL_COLOUR);
  }

  /** @param {Maze} maze */
  #setMaze(maze) {
    this.maze = maze;
    this.#dotNumbers = new Int32Array(maze.tiles.length).fill(-1);
    [this.#dotCells, this.#energizerCells] = [[], []];
    for (let cell = 0; cell < maze.tiles.length; cell++) {
      const symbol = maze.tiles[cell];
      if (symbol === ENERGIZER) this.#energizerCells.push(cell);
      if (symbol === DOT || symbol === ENERGIZER) this.#dotNumbers[cell] = this.#dotCells.push(cell) - 1;
    }
  }

  fit() {
    const { margin, smallest, sprite, tile: chosen } = this.#style;
    const density = devicePixelRatio;
    const box = this.room.getBoundingClientRect();
    const room = [box.width, box.height].map((side) => Math.max(1, Math.floor(side * density)));
    const tiles = [this.maze.width + 2 * margin, this.maze.height + 2 * margin];
    const fitting = Math.min(room[0] / tiles[0], room[1] / tiles[1], LARGEST_TILE * density);
    const follows = !chosen && fitting < smallest * density;
    const wanted = chosen ?? (follows ? Math.max(CAMERA_TILE, smallest) : 0);
    const tile = Math.max(1, Math.floor(wanted * density || fitting));
    const whole = tiles.map((count) => Math.floor(count * tile));
    this.tile = tile;
    this.view = whole.map((side, axis) =>
      Math.min(side, room[axis], follows ? CAMERA_SIGHT[axis] * tile : side),
    );
    /** @param {number} count */
    const spare = (count) => whole.map((side, axis) => (side > this.view[axis] ? count * tile : 0));
    this.#walls.resize(this.view, spare(10));
    this.#actors.resize(this.view, spare(2));
    this.#sheet.close();
    this.#sheet = new SpriteSheet(tile * sprite);
    // On whole device pixels, or the browser would blur the canvases.
    const [left, top] = [box.left, box.top].map(
      (edge, axis) => Math.round(edge * density + (room[axis] - this.view[axis]) / 2) / density - edge,
    );
    const [width, height] = this.view.map((side) => side / density);
    for (const [name, value] of Object.entries({ left, top, width, height })) {
      this.element.style.setProperty(name, `${value}px`);
    }
    this.#aim({ x: this.maze.width / 2, y: this.maze.height / 2 });
  }

  /** @param {Pos} focus */
  #aim({ x, y }) {
    const margin = Math.floor(this.#style.margin * this.tile);
    /** @type {(at: number, tiles: number, view: number) => number} */
    const edge = (at, tiles, view) =>
      Math.max(-margin, Math.min(Math.round(at * this.tile - view / 2), tiles * this.tile + margin - view));
    this.corner = [edge(x, this.maze.width, this.view[0]), edge(y, this.maze.height, this.view[1])];
  }

  /** @returns {Area} in fractions of tiles */
  get sight() {
    const [left, top] = this.corner.map((edge) => edge / this.tile);
    return { left, top, right: left + this.view[0] / this.tile, bottom: top + this.view[1] / this.tile };
  }

  /**
   * The point of the maze under a pointer.
   * @param {MouseEvent} event
   */
  pointAt({ clientX, clientY }) {
    const [box, { left, top }] = [this.element.getBoundingClientRect(), this.sight];
    const scale = devicePixelRatio / this.tile;
    return { x: left + (clientX - box.left) * scale, y: top + (clientY - box.top) * scale };
  }

  /**
   * Whether the picture has a dot or an energizer on this tile.
   * @param {number} cell
   */
  hasDot(cell, dots = this.#shown.dots) {
    const number = this.#dotNumbers[cell];
    return number >= 0 && (!dots || Boolean((dots[number >> 3] >> (number & 7)) & 1));
  }

  /** @param {Picture} picture */
  paint(picture) {
    const { sprites, focus, under, over, wallColour = WALL_COLOUR } = picture;
    const [walls, actors, before] = [this.#walls, this.#actors, this.#shown];
    this.#shown = picture;
    if (focus) this.#aim(focus);
    walls.isStale ||= wallColour !== (before.wallColour ?? WALL_COLOUR);
    actors.isStale ||= walls.isStale || Boolean(under ?? over ?? before.under ?? before.over);
    walls.slideTo(this.corner[0], this.corner[1]);
    actors.slideTo(this.corner[0], this.corner[1]);
    if (walls.isStale) {
      walls.clear();
      if (wallColour) this.#drawWalls(walls.area(this.tile), wallColour);
    }
    if (actors.isStale) {
      actors.clear();
      if (under) actors.inTiles(this.tile, (context) => under(context, this.sight));
      const { left, top, right, bottom } = actors.area(this.tile);
      this.#drawDots(left, top, right, bottom);
    } else {
      this.#wipeChanges(before);
    }
    this.#covered.length = 0;
    for (let index = sprites.length; index--; ) this.#drawWrapped(sprites[index]);
    if (over) actors.inTiles(this.tile, (context) => over(context, this.sight));
  }

  /** @type {(area: Area, colour: string) => void} */
  #drawWalls = (area, colour) =>
    this.#walls.inTiles(this.tile, (context) => {
      const { left, top, right, bottom } = area;
      context.beginPath();
      context.rect(left, top, right - left, bottom - top);
      context.clip();
      context.clearRect(left, top, right - left, bottom - top);
      drawWalls(context, this.maze, area, { tile: this.tile, inset: this.#style.inset, colour });
    });

  /**
   * Wipes the sprites and any dots that have changed, and puts back the dots that are left there.
   * @param {Picture} before
   */
  #wipeChanges(before) {
    const { dots, hidesEnergizers } = this.#shown;
    const [covered, { width }, { context, x, y }] = [this.#covered, this.maze, this.#actors];
    /** @param {number} cell */
    const touch = (cell) => {
      const [column, row] = [cell % width, Math.floor(cell / width)];
      covered.push(column, row, column + 1, row + 1);
    };
    if (hidesEnergizers !== before.hidesEnergizers) this.#energizerCells.forEach(touch);
    for (let byte = 0; dots && before.dots && byte < dots.length; byte++) {
      for (let changed = dots[byte] ^ before.dots[byte], bit = 0; changed; changed >>= 1, bit++) {
        if (changed & 1) touch(this.#dotCells[byte * 8 + bit]);
      }
    }
    for (let at = 0, tile = this.tile; at < covered.length; at += 4) {
      const [left, top, right, bottom] = [covered[at], covered[at + 1], covered[at + 2], covered[at + 3]];
      context.clearRect(left * tile - x, top * tile - y, (right - left) * tile, (bottom - top) * tile);
      this.#drawDots(left, top, right, bottom);
    }
  }

  /** @type {(left: number, top: number, right: number, bottom: number) => void} */
  #drawDots = (left, top, right, bottom) => {
    const { hidesEnergizers, wallColour } = this.#shown;
    const { width, height, tiles } = this.maze;
    if (wallColour === "") return;
    for (let y = Math.max(top, 0); y < Math.min(bottom, height); y++) {
      for (let x = Math.max(left, 0); x < Math.min(right, width); x++) {
        if (!this.hasDot(y * width + x)) continue;
        const symbol = tiles[y * width + x];
        if (symbol === DOT || !hidesEnergizers) this.#stamp(FOOD[symbol], x + 0.5, y + 0.5);
      }
    }
  };

  /** @type {(sprite: Sprite, x: number, y: number) => number} how far it reaches, in tiles */
  #stamp = (sprite, x, y) => {
    const [image, actors, tile] = [this.#sheet.image(sprite), this.#actors, this.tile];
    const half = image.width / 2;
    actors.context.drawImage(
      image,
      Math.round(x * tile) - half - actors.x,
      Math.round(y * tile) - half - actors.y,
    );
    return (half + 1) / tile;
  };

  /**
   * One that is crossing an edge shows at both ends of its tunnel.
   * @param {Sprite} sprite
   */
  #drawWrapped(sprite) {
    const { width, height, tiles, wraps } = this.maze;
    this.#drawSprite(sprite, sprite.x, sprite.y);
    /** @type {(at: number, side: number) => number} */
    const shift = (at, side) => (at < 0.45 ? side : at > side - 0.45 ? -side : 0);
    const [dx, dy] = [shift(sprite.x, width), shift(sprite.y, height)];
    if (!wraps || !(dx || dy)) return;
    /** @type {(at: number, side: number) => number} */
    const inside = (at, side) => Math.max(0, Math.min(Math.floor(at), side - 1));
    const [x, y] = [sprite.x + dx, sprite.y + dy];
    if (tiles[inside(y, height) * width + inside(x, width)] !== WALL) this.#drawSprite(sprite, x, y);
  }

  /** @type {(sprite: Sprite, x: number, y: number) => void} */
  #drawSprite = (sprite, x, y) => {
    const [column, row] = [x * this.tile - this.corner[0], y * this.tile - this.corner[1]];
    const slack = 2 * this.tile;
    if (column < -slack || row < -slack || column > this.view[0] + slack || row > this.view[1] + slack)
      return;
    const reach = this.#stamp(sprite, x, y);
    this.#covered.push(
      Math.floor(x - reach),
      Math.floor(y - reach),
      Math.ceil(x + reach),
      Math.ceil(y + reach),
    );
  };
}
