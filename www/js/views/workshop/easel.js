// The workshop's canvas: it shows a draft, and turns the pointer and the keys into strokes.

/** @import { Area, Diagnostic, Overlay, Pos, Sprite } from "../../types.js" */
/** @import { Draft } from "../../../wakka-lab.js" */
/** @import { Style } from "../../board/board.js" */
/** @import { Theme } from "../../board/themes.js" */
import { ARCADE_STYLE, Board } from "../../board/board.js";
import { actorsOn, isInSight, posOf, square, useInk } from "../../board/marks.js";
import { THEMES } from "../../board/themes.js";
import { make } from "../../dom.js";
import { Pinch } from "./pinch.js";

/** A tile's side, in CSS pixels. */
const ZOOM = { least: 2, most: 64 };
/** A trackpad's pinch comes as a wheel with Ctrl, which turns 100 for a factor of e. A mouse's notch is cut short. */
const WHEEL = { perFactor: 100, longest: 35 };
/** @type {Record<string, number[] | undefined>} */
const ARROWS = { ArrowUp: [0, -1], ArrowLeft: [-1, 0], ArrowDown: [0, 1], ArrowRight: [1, 0] };

/**
 * @typedef {object} Hands what the easel needs from the rest of the workshop
 * @property {() => Draft} draft
 * @property {(at: Pos, erases: boolean) => boolean} begin false if the tool only moves the view
 * @property {() => void} onStroke
 * @property {(at: Pos) => void} onCursor
 */

export class Easel {
  element = make("div", {
    id: "canvas-area",
    tabIndex: 0,
    role: "application",
    ariaLabel: "The maze. Arrows move the cursor, Space paints, and Shift with the arrows drags.",
  });
  board = new Board(this.element, () => this.#paint());
  /** @type {Diagnostic[]} */
  problems = [];
  /** @type {ArrayLike<number>} deaths on each tile */
  heat = [];
  #cursor = { x: 1, y: 1 };
  #focus = { x: 0, y: 0 };
  /** @type {Style} */
  #style = { ...ARCADE_STYLE, smallest: 0 };
  /** @type {Sprite[]} */
  #sprites = [];
  /** @type {"" | "pointer" | "keys" | "pan"} */
  #dragging = "";
  #isDue = false;
  /** The draft may have changed since the board last took it. */
  #isBehind = false;
  /** @type {PointerEvent | undefined} */
  #last;
  #pinch = new Pinch();
  /** The side that a tile is meant to have. What shows is rounded, which would swallow a slow pinch. */
  #side = 0;
  theme = THEMES.night;

  /** @param {Hands} hands */
  constructor(hands) {
    this.hands = hands;
    const { element } = this;
    element.onpointerdown = (event) => {
      element.setPointerCapture(event.pointerId);
      this.#pinch.press(event);
      if (this.#pinch.isOn) return this.#takeBack();
      this.#cursor = this.#tileAt(event);
      const isPainting = event.button !== 1 && hands.begin(this.#cursor, event.button === 2);
      this.#dragging = isPainting ? "pointer" : "pan";
      this.#last = event;
      this.update();
    };
    element.onpointermove = (event) => {
      const moved = this.#pinch.move(event);
      if (moved) this.zoom(moved.factor, moved.from, moved.to);
      else if (!this.#pinch.isOn) this.#follow(event);
    };
    element.onpointerup = element.onpointercancel = (event) => {
      this.#pinch.lift(event);
      this.#finish();
    };
    element.onblur = () => this.#finish();
    element.oncontextmenu = (event) => event.preventDefault();
    element.onkeydown = (event) => this.#press(event);
    element.onkeyup = ({ key }) =>
      this.#dragging === "keys" && ["Shift", " "].includes(key) && this.#finish();
    /** @param {WheelEvent} event */
    const roll = (event) => {
      event.preventDefault();
      const turn = Math.max(
        -WHEEL.longest,
        Math.min(event.deltaY * (event.deltaMode ? 16 : 1), WHEEL.longest),
      );
      if (event.ctrlKey) this.zoom(Math.exp(-turn / WHEEL.perFactor), event);
      else this.#pan(event.deltaX, event.deltaY);
    };
    element.addEventListener("wheel", roll, { passive: false });
  }

  /** A second finger shows that the first was not meant to paint. */
  #takeBack() {
    this.hands.draft().cancel();
    this.#dragging = "";
    this.update();
  }

  /** @param {PointerEvent} event */
  #tileAt(event) {
    const { x, y } = this.board.pointAt(event);
    return { x: Math.floor(x), y: Math.floor(y) };
  }

  /** @param {PointerEvent} event */
  #follow(event) {
    const [last, at] = [this.#last ?? event, this.#tileAt(event)];
    this.#last = event;
    if (this.#dragging === "pan")
      return this.#pan(last.clientX - event.clientX, last.clientY - event.clientY);
    if (at.x !== this.#cursor.x || at.y !== this.#cursor.y) this.#moveTo(at);
  }

  /** @param {Pos} at */
  #moveTo(at) {
    this.#cursor = at;
    if (this.#dragging) this.hands.draft().drag(at.x, at.y);
    this.update();
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const move = ARROWS[event.code];
    const paints = ["Space", "Enter", "Delete", "Backspace"].includes(event.code);
    if (!move && !paints) return;
    event.preventDefault();
    const { width, height } = this.board.maze;
    /** @type {(at: Pos, dx: number, dy: number) => Pos} */
    const within = ({ x, y }, dx, dy) => ({
      x: Math.max(0, Math.min(x + dx, width - 1)),
      y: Math.max(0, Math.min(y + dy, height - 1)),
    });
    this.#cursor = within(this.#cursor, 0, 0);
    if (
      !this.#dragging &&
      (paints || event.shiftKey) &&
      this.hands.begin(this.#cursor, /Delete|Back/.test(event.code))
    ) {
      this.#dragging = "keys";
    }
    if (paints && event.code !== "Space") this.#finish();
    this.reveal(within(this.#cursor, move?.[0] ?? 0, move?.[1] ?? 0));
    this.hands.onCursor(this.#cursor);
  }

  #finish() {
    const wasPainting = this.#dragging && this.#dragging !== "pan";
    this.#dragging = "";
    if (!wasPainting) return;
    this.hands.draft().end();
    this.hands.onStroke();
  }

  /** @type {(dx: number, dy: number) => void} in CSS pixels */
  #pan = (dx, dy) => {
    const { left, top, right, bottom } = this.board.sight;
    const scale = devicePixelRatio / this.board.tile;
    this.#focus = { x: (left + right) / 2 + dx * scale, y: (top + bottom) / 2 + dy * scale };
    this.#paint();
  };

  /**
   * Puts the cursor on a tile, and the tile in sight.
   * @param {Pos} at
   */
  reveal(at) {
    const { left, top, right, bottom } = this.board.sight;
    if (!isInSight({ left: left + 2, top: top + 2, right: right - 2, bottom: bottom - 2 }, at))
      this.#focus = at;
    this.#moveTo(at);
  }

  /**
   * @param {number} factor 0 fits the window
   * @param {{ clientX: number, clientY: number }} [from] the point of the maze that is here ends up at `to`
   */
  zoom(factor, from, to = from) {
    const { board } = this;
    const held = from && board.pointAt(from);
    const wanted = (this.#side || board.tile / devicePixelRatio) * factor;
    this.#side = factor && Math.max(ZOOM.least, Math.min(wanted, ZOOM.most));
    const tile = factor ? Math.round(this.#side * devicePixelRatio) / devicePixelRatio : undefined;
    const isNewSize = tile !== this.#style.tile;
    this.#style = { ...this.#style, tile };
    if (isNewSize) board.show(board.maze, this.#style);
    if (held && to && tile) {
      const { left, top, width, height } = this.element.getBoundingClientRect();
      this.#focus = {
        x: held.x + (left + width / 2 - to.clientX) / tile,
        y: held.y + (top + height / 2 - to.clientY) / tile,
      };
    }
    // The next step of a pinch starts from what this one shows.
    if (held) this.#paint();
    else this.update();
  }

  /** Shows what has been done to the draft. */
  update() {
    this.#isBehind = true;
    this.#askForFrame();
  }

  /** Changes come faster than frames, so the picture is made once a frame. */
  #askForFrame() {
    if (this.#isDue) return;
    this.#isDue = true;
    requestAnimationFrame(() => {
      this.#isDue = false;
      if (this.#isBehind) this.#followDraft();
      this.#paint();
    });
  }

  /** @param {Theme} theme the draft's, which has changed */
  show(theme) {
    this.#followDraft(theme);
    this.#askForFrame();
  }

  #followDraft(theme = this.theme) {
    this.#isBehind = false;
    const isSameTheme = JSON.stringify(theme) === JSON.stringify(this.theme);
    if (!isSameTheme) this.theme = theme;
    const [draft, old] = [this.hands.draft(), this.board.maze];
    const [tiles, width] = [draft.symbols(), draft.width()];
    const maze = { width, height: draft.height(), tiles, wraps: false };
    const isSameSize = width === old.width && tiles.length === old.tiles.length;
    /** @type {Area} */
    const changed = { left: width, top: maze.height, right: 0, bottom: 0 };
    this.#sprites = actorsOn(tiles, width);
    for (let cell = 0; cell < tiles.length; cell++) {
      if (tiles[cell] === old.tiles[cell]) continue;
      const { x, y } = posOf(cell, width);
      changed.left = Math.min(changed.left, x);
      changed.top = Math.min(changed.top, y);
      changed.right = Math.max(changed.right, x + 1);
      changed.bottom = y + 1;
    }
    if (!isSameSize || !isSameTheme) this.board.show(maze, this.#style, this.theme);
    else if (changed.right) this.board.amend(maze, changed);
  }

  #paint() {
    this.board.paint({ sprites: this.#sprites, focus: this.#focus, under: this.#under, over: this.#over });
  }

  /** @type {Overlay} */
  #under = (context, sight) => {
    const { width, height } = this.board.maze;
    context.fillStyle = "#ffffff12";
    const hair = 1 / this.board.tile;
    for (let x = Math.max(0, Math.ceil(sight.left)); x <= Math.min(width, sight.right); x++)
      context.fillRect(x, 0, hair, height);
    for (let y = Math.max(0, Math.ceil(sight.top)); y <= Math.min(height, sight.bottom); y++)
      context.fillRect(0, y, width, hair);
    const deaths = Array.from(this.heat);
    const most = deaths.reduce((a, b) => Math.max(a, b), 0);
    deaths.forEach((count, cell) => {
      if (!count) return;
      useInk(context, `rgb(255 70 50 / ${0.2 + 0.75 * Math.sqrt(count / most)})`);
      square(context, posOf(cell, width), "fill");
    });
  };

  /** @type {Overlay} */
  #over = (context, sight) => {
    for (const { severity, tiles } of this.problems) {
      useInk(context, severity === "error" ? "#ff6b6b" : "#ffab45", 0.12);
      for (const tile of tiles) if (isInSight(sight, tile)) square(context, tile);
    }
    useInk(context, "#fff", 0.1);
    square(context, this.#cursor);
  };
}
