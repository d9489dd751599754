// What the lands' scenery is built from. A scene is 100 high, and as wide as its window makes it.

/** @import { Context, Paint } from "../board/pen.js" */
import { darker, faint, lighter } from "../board/colours.js";
import { at, box, chanceFrom, downwards, fill, glow, oval, stroke } from "../board/pen.js";

export class Scene {
  /**
   * @param {Context} context
   * @param {number} width
   */
  constructor(context, width) {
    this.context = context;
    this.width = width;
    this.chance = chanceFrom(7);
  }

  /** @param {...string} colours from the top down */
  sky(...colours) {
    box(this.context, downwards(this.context, 0, 100, ...colours), 0, 0, this.width, 100);
  }

  /** @type {(gap: number, draw: (x: number) => void) => void} unevenly, from edge to edge */
  every(gap, draw) {
    for (let x = -gap / 4; x < this.width + gap / 2; x += gap * this.chance(0.65, 1.35)) draw(x);
  }

  /** @type {(inwards: number, y: number, draw: (side: number) => void, scale?: number) => void} beside the maze. The right one is mirrored */
  bothSides(inwards, y, draw, scale = 1) {
    const x = Math.min(inwards, this.width * 0.12);
    for (const side of [0, 1]) {
      at(
        this.context,
        side ? this.width - x : x,
        y,
        () => {
          this.context.scale(side ? -1 : 1, 1);
          draw(side);
        },
        scale,
      );
    }
  }

  /** @param {string} colour they have points, so that none is taken for a dot */
  stars(colour) {
    const { context, chance } = this;
    this.every(1.6, (x) => {
      const twinkle = () =>
        fill(context, faint(colour, chance(0.15, 0.6)), "M0-1L.2-.2L1 0L.2 .2L0 1L-.2 .2L-1 0L-.2-.2z");
      at(context, x, chance() ** 1.5 * 60, twinkle, chance(0.2, 0.6));
    });
  }

  /** @param {string} colour */
  moon(colour) {
    at(this.context, Math.min(17, this.width * 0.2), 19, () => {
      glow(this.context, colour, 0.22, 0, 0, 26);
      // A fuller one would look like the player.
      fill(this.context, faint(colour, 0.8), "M-1-6.5A6.6 6.6 0 1 0 5.4 3.8A6.2 6.2 0 0 1-1-6.5");
    });
  }

  /** @param {string} paint */
  clouds(paint) {
    const cloud = "M-12 0a2.5 2.5 0 0 1 3-3a4.5 4.5 0 0 1 8-2.5a3.5 3.5 0 0 1 6.5 1.5a3 3 0 0 1 6 4z";
    this.every(24, (x) =>
      at(this.context, x, this.chance(12, 50), () => fill(this.context, paint, cloud), this.chance(0.6, 1.3)),
    );
  }

  /** @type {(y: number, swell: number, colour: string) => (x: number) => number} gives the height of their crest */
  hills(y, swell, colour) {
    const shift = this.chance(0, 9);
    const crest = (/** @type {number} */ x) =>
      y + swell * (Math.sin(x / 15 + shift) + 0.45 * Math.sin(x / 6.3 + 3 * shift));
    const path = new Path2D("M-2 101");
    for (let x = -2; x < this.width + 3; x++) path.lineTo(x, crest(x));
    path.lineTo(this.width + 3, 101);
    fill(this.context, downwards(this.context, y - swell, y + 26, colour, darker(colour, 0.35)), path);
    stroke(this.context, faint(lighter(colour, 0.25), 0.5), 0.3, path);
    return crest;
  }

  /** @type {(foot: number, height: number, colour: string, cap?: string) => void} */
  peaks(foot, height, colour, cap) {
    const { context, chance } = this;
    this.every(height * 0.6, (x) => {
      const peak = () => {
        fill(
          context,
          downwards(context, -10, 1, lighter(colour, 0.08), darker(colour, 0.3)),
          "M-9 1L-4-4.5L-2.6-5.6L0-10L2.4-6.2L3.6-5.4L9 1z",
        );
        if (cap) fill(context, cap, "M0-10L2.4-6.2L1.3-6.8L.5-5.4L-.5-6.9L-1.5-5.8L-2.6-5.6z");
        fill(context, "#00001838", "M0-10L2.4-6.2L3.6-5.4L9 1H2L-.2-3.5L.8-6z");
      };
      at(context, x, foot, peak, (height / 10) * chance(0.65, 1.1));
    });
  }

  /** @type {(x: number, y: number, size: number, colour: string, snow?: string) => void} */
  pine(x, y, size, colour, snow) {
    const draw = () => {
      box(this.context, darker(colour, 0.4), -0.4, -2, 0.8, 4);
      for (let tier = 0; tier < 4; tier++) {
        const bough = () => {
          fill(this.context, lighter(colour, tier * 0.02), "M0-4.5Q1.5-1.5 3.8 0Q0 .9-3.8 0Q-1.5-1.5 0-4.5");
          if (snow) fill(this.context, snow, "M0-4.5Q-1.5-1.5-3.8 0Q-1-.4 0-2.6z");
        };
        at(this.context, 0, -1 - tier * 2.1, bough, 1 - tier * 0.19);
      }
    };
    at(this.context, x, y, draw, size / 10);
  }

  /** @type {(x: number, y: number, size: number, colour: string) => void} */
  bush(x, y, size, colour) {
    const { context, chance } = this;
    for (const [layer, tone] of [
      darker(colour, 0.4),
      darker(colour, 0.18),
      colour,
      lighter(colour, 0.07),
    ].entries()) {
      for (let clumps = 0; clumps < 13 - 2 * layer; clumps++) {
        const [angle, far] = [chance(0, 6.3), size * chance(0.3, 0.85 - layer * 0.1)];
        oval(
          context,
          tone,
          x + far * Math.cos(angle) - layer * size * 0.05,
          y + 0.7 * far * Math.sin(angle) - layer * size * 0.12,
          size * (0.42 - layer * 0.07),
        );
      }
    }
  }

  /** @type {(x: number, top: number, width: number, colour: string, lights: string[]) => void} */
  building(x, top, width, colour, lights) {
    const { context, chance } = this;
    box(context, downwards(context, top, 100, colour, darker(colour, 0.45)), x, top, width, 101 - top);
    box(context, colour, x + width * 0.25, top - 1.6, width * 0.4, 2);
    if (chance() < 0.4) stroke(context, colour, 0.3, `M${x + width / 2} ${top}v-7`);
    const light = lights[Math.floor(chance(0, lights.length))];
    for (let y = top + 2; y < 96; y += 2.4) {
      for (let left = x + 0.9; left < x + width - 1.6; left += 1.9)
        if (chance() < 0.34) box(context, faint(light, chance(0.12, 0.5)), left, y, 1.2, 0.6);
    }
  }

  /** @type {(x: number, top: number, width: number, colour: string) => void} */
  tower(x, top, width, colour) {
    const { context, chance } = this;
    const draw = () => {
      box(context, colour, -4, 0, 8, 200);
      box(context, "#00000030", 1.5, 0, 2.5, 200);
      for (let y = 5; y < 70; y += 2) box(context, "#ffffff0d", chance(-4, 1), y, 2.4, 1.2, 0.3);
      fill(context, lighter(colour, 0.08), "M-5 2V-2.5h2v1.5h2v-1.5h2v1.5h2v-1.5h2V2l-1 1.5h-8z");
      stroke(context, colour, 0.35, "M0-2v-8");
      fill(context, "#8c2f3f", "M0-10q2-1 3 .3t3 .3l-1.5 1.4l1.2 1.4q-2 .8-3-.3t-2.7-.3z");
      for (const y of [10, 24]) {
        glow(context, "#ff9d45", 0.25, 0, y - 1, 5);
        fill(context, "#d98a3d", `M-.9 ${y + 1}v-2.6q.9-1.8 1.8 0v2.6z`);
      }
    };
    at(context, x, top, draw, width / 8);
  }

  /** @type {(paint: Paint, length: number, shape: (width: number, length: number) => string) => void} hangs from the top edge */
  fringe(paint, length, shape) {
    this.every(3.2, (x) => {
      // The score stands in the middle.
      const reach = length * this.chance(0.35, 1) * (0.15 + Math.abs((2 * x) / this.width - 1) ** 2);
      at(this.context, x, -0.5, () => fill(this.context, paint, shape(this.chance(1.4, 2.4), reach)));
    });
  }

  /** @type {(colour: string, height: number) => void} */
  grass(colour, height) {
    this.every(0.9, (x) => {
      const [lean, tall] = [this.chance(-2.5, 2.5), height * this.chance(0.4, 1)];
      fill(
        this.context,
        darker(colour, this.chance(0, 0.4)),
        `M${x} 101q0 ${-tall / 2} ${lean} ${-tall}q${0.6 - lean} ${tall / 2} ${1.1 - lean} ${tall}z`,
      );
    });
  }
}
