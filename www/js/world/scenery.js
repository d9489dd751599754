// Each theme's land, which fills the window behind the maze. It is dim and has nothing small, round and
// bright, so that the eye stays with the game.

/** @import { Context } from "../board/pen.js" */
/** @import { Theme } from "../board/themes.js" */
/** @import { ThemeName } from "../types.js" */
import { darker, faint, lighter } from "../board/colours.js";
import { at, box, downwards, fill, glow, oval, stroke } from "../board/pen.js";
import { THEMES } from "../board/themes.js";
import { Scene } from "./props.js";

/** @param {Scene} scene */
function night(scene) {
  const { context, chance } = scene;
  scene.sky("#070b26", "#111b52", "#2b3585", "#4a3f8c");
  scene.stars("#cfd9ff");
  scene.moon("#aebdf5");
  scene.clouds("#7f8fe01c");
  scene.peaks(76, 26, "#232c70");
  const far = scene.hills(74, 3, "#1a2360");
  scene.every(3, (x) => scene.pine(x, far(x) + 1, chance(4, 7), "#141c50"));
  const near = scene.hills(85, 2.5, "#121a4a");
  scene.every(13, (x) =>
    at(context, x, near(x) + 3, () => {
      box(context, "#1d2766", -3, -4, 6, 5);
      fill(context, "#0b1033", "M-4-3.6L0-7.6L1.6-6V-7.4h1.1v2.5L4-3.6z");
      glow(context, "#ffb45c", 0.2, 0, -2, 5);
      for (const left of [-1.9, 0.7]) box(context, "#c98f4e", left, -2.8, 1.2, 1.6);
    }),
  );
  scene.hills(96, 1.5, "#0a0f30");
  scene.bothSides(4, 100, (side) => scene.pine(0, 0, side ? 36 : 44, "#0a1036", "#1b2668"));
}

/** @param {Scene} scene */
function garden(scene) {
  const { context, chance } = scene;
  scene.sky("#0b2a33", "#1a5350", "#5a8a5e", "#b3a760");
  glow(context, "#ffe9a0", 0.35, scene.width * 0.88, 58, 46);
  scene.clouds("#d8f5d01a");
  const far = scene.hills(60, 3.5, "#3c7658");
  scene.every(7, (x) => scene.bush(x, far(x) + 1.5, chance(2, 3.4), "#3f7c5a"));
  const middle = scene.hills(71, 3, "#27603e");
  scene.every(15, (x) => scene.bush(x, middle(x) + 1, chance(4, 6), "#246a3a"));
  scene.hills(83, 1.5, "#1c4f2c");
  box(context, "#4f7560", 0, 84.5, scene.width, 0.8);
  for (let x = 0; x < scene.width; x += 3) fill(context, "#628a72", `M${x} 90v-7l.9-1.4l.9 1.4v7z`);
  scene.hills(90, 1, "#143d21");
  scene.bothSides(3, 0, (side) => {
    fill(
      context,
      "#1f1a14",
      "M-5 101Q1 80-1 50Q-2 35-8 22L-4 20Q1 30 2 36Q6 26 13 20L15 22Q5 34 4.5 50Q4 85 11 101z",
    );
    stroke(context, "#3a3020", 0.5, "M3 52Q2.5 80 7 98M0 60Q1 75-1 92");
    for (const [x, y, size] of [
      [-2, 18, 13],
      [14, 13 + 4 * side, 11],
      [4, 4, 14],
      [22, 1, 9],
    ])
      scene.bush(x, y, size, "#1d6334");
  });
  scene.every(6, (x) => {
    const [top, colour] = [chance(86, 93), ["#b8578c", "#8a72cf", "#c46a6a"][Math.floor(chance(0, 3))]];
    stroke(context, "#2b7a3c", 0.35, `M${x} 101Q${x + 1} 95 ${x} ${top}`);
    fill(context, colour, `M${x} ${top + 1}q-1.9-.4-1.5-3.2l.9 .9l.6-1.2l.6 1.2l.9-.9q.4 2.8-1.5 3.2`);
  });
  scene.grass("#1a5a2a", 9);
}

/** @param {Scene} scene */
function castle(scene) {
  const { context, chance } = scene;
  scene.sky("#150f26", "#35234a", "#70405a", "#a86a55");
  scene.stars("#f0dcff");
  scene.moon("#d9c7c0");
  scene.clouds("#1a102640");
  scene.peaks(78, 24, "#472e4e");
  scene.hills(76, 3, "#33223c");
  scene.every(19, (x) => scene.tower(x, chance(52, 66), chance(4, 6), "#2b1f33"));
  box(context, downwards(context, 84, 100, "#33282f", "#171118"), 0, 85, scene.width, 16);
  for (let x = 0; x < scene.width; x += 6) box(context, "#3a2e35", x, 82, 3.6, 3.4, 0.3);
  scene.every(1.6, (x) => box(context, "#ffffff0b", x, 86 + 2.4 * Math.floor(chance(0, 6)), 4, 2, 0.4));
  scene.bothSides(8, 0, (side) => scene.tower(0, side ? 36 : 46, 13, "#3d3038"));
}

/** @param {Scene} scene */
function glacier(scene) {
  const { context, chance } = scene;
  scene.sky("#041024", "#0a2b4d", "#1b5a80", "#4a93b3");
  scene.stars("#dff6ff");
  for (const [colour, y] of Object.entries({ "#8f7bff": 22, "#45f0b8": 35 })) {
    for (let x = 0; x < scene.width; x += 0.8) {
      const [foot, strength] = [
        y + 7 * Math.sin(x / 17 + y) + 2 * Math.sin(x / 5),
        0.2 + 0.08 * Math.sin(x / 2.3),
      ];
      box(
        context,
        downwards(
          context,
          foot - 24,
          foot + 3,
          ...[0, 0.2, 0.5, 1, 0].map((share) => faint(colour, share * strength)),
        ),
        x,
        foot - 24,
        0.8,
        27,
      );
    }
  }
  scene.peaks(74, 36, "#2a618c", "#9cc9e3");
  scene.peaks(82, 20, "#1b4a73", "#7fb2d3");
  const bank = scene.hills(81, 1.6, "#5590b3");
  scene.every(6, (x) => scene.pine(x, bank(x) + 2, chance(6, 11), "#10385a", "#7fb2d3"));
  scene.hills(93, 1.8, "#3f769e");
  scene.bothSides(8, 102, () => {
    for (const [x, tilt, size] of [
      [-4, -0.2, 2.4],
      [7, 0.55, 1.5],
      [2, 0.15, 3],
      [-1, -0.5, 1.3],
      [12, 0.9, 0.9],
    ]) {
      at(
        context,
        x,
        0,
        () => {
          fill(context, downwards(context, -10, 0, "#a5dcf2", "#2f76a8"), "M-1.2 0L-1.5-8L0-10L1.5-8L1.2 0z");
          fill(context, "#0a2b4d59", "M0-10L1.5-8L1.2 0H.2L.3-7.6z");
        },
        size,
        tilt,
      );
    }
  });
  scene.fringe(
    downwards(context, 0, 16, "#4a86b0", "#b5e2f5"),
    17,
    (width, length) => `M${-width} 0L0 ${length}L${width} 0z`,
  );
}

/** @param {Scene} scene */
function neon(scene) {
  const { context, chance, width } = scene;
  scene.sky("#0c0320", "#2a0a4d", "#7a1a72", "#d0407a");
  scene.stars("#ffd0ff");
  scene.every(6, (x) => scene.building(x, chance(42, 64), chance(5, 8), "#3d1260", ["#ff8ad8"]));
  scene.every(11, (x) => scene.building(x, chance(54, 74), chance(7, 11), "#1f0a3d", ["#4de8ff", "#ff6ad5"]));
  box(context, downwards(context, 86, 100, "#3d0d55", "#0c0316"), 0, 86, width, 15);
  for (const y of [86, 87.5, 90, 93.5, 98]) stroke(context, "#d94dff66", 0.2, `M0 ${y}H${width}`);
  for (let x = -width / 2; x < width / 2; x += 5)
    stroke(context, "#d94dff55", 0.2, `M${width / 2 + x} 86l${x} 15`);
  const signs = [
    "M-3 4L1-5L0-1H3L-1 7L0 2z",
    "M-1 5V-3L3.4-4.5V3.5M-1-.6L3.4-2.1M-1 5h-2.2v-1.8H-1M3.4 3.5H1.2V1.7H3.4",
  ];
  scene.bothSides(0, 0, (side) => {
    scene.building(-1, side ? 30 : 18, 13, "#170730", ["#b06bff"]);
    const colour = side ? "#38c8e0" : "#ff4db8";
    at(context, 16, 44 + 12 * side, () => {
      glow(context, colour, 0.3, 0, 0, 16);
      stroke(context, "#170730", 0.7, "M-4-5h-2M-4 7h-2");
      box(context, "#12052a", -5, -7, 10, 16, 1.5);
      for (const [paint, thick] of Object.entries({ [faint(colour, 0.25)]: 1.6, [colour]: 0.5 }))
        stroke(context, paint, thick, signs[side]);
    });
  });
}

/** @param {Scene} scene */
function circuit(scene) {
  const { context, chance } = scene;
  scene.sky("#04201c", "#08382e", "#052620");
  scene.every(2.6, (x) => {
    const [y, jog] = [chance(5, 80), chance() < 0.5 ? 5 : -5];
    const [trace, colour] = [
      `M${x} ${y - chance(10, 40)}V${y}l${jog} 5v18`,
      chance() < 0.2 ? "#17795e" : "#0e5040",
    ];
    stroke(context, colour, 0.45, `${trace}h-.7v1.4h1.4v-1.4z`);
  });
  scene.bothSides(13, 0, (side) => {
    for (const [x, y, size] of [
      [2, 22 + 9 * side, 1.1],
      [-3, 54 + 6 * side, 0.7],
      [5, 82, 0.9],
    ]) {
      at(
        context,
        x,
        y,
        () => {
          glow(context, "#2fd6a0", 0.16, 0, 0, 20);
          for (let pin = -6; pin <= 6; pin += 2)
            stroke(context, "#6d8f84", 0.8, `M${pin}-10V10M-10 ${pin}H10`);
          box(context, "#00000066", -7.4, -7, 16, 16, 1);
          box(context, downwards(context, -8, 8, "#1c2b2b", "#0b1414"), -8, -8, 16, 16, 1);
          stroke(context, "#2a8f70", 0.6, "M-4.5-2l1.8 5l2.7-3.6l2.7 3.6l1.8-5");
        },
        size,
      );
    }
  });
}

/** @type {(context: Context, colour: string) => void} */
function lollipop(context, colour) {
  stroke(context, "#c9a5b8", 1, "M0 0V70");
  oval(context, darker(colour, 0.3), 0.3, 0.5, 7);
  oval(context, colour, 0, 0, 6.8);
  const spiral = new Path2D();
  for (let angle = 0; angle < 18; angle += 0.2)
    spiral.lineTo(0.33 * angle * Math.cos(angle), 0.33 * angle * Math.sin(angle));
  stroke(context, lighter(colour, 0.55), 0.9, spiral);
}

/** @param {Scene} scene */
function candy(scene) {
  const { context, chance } = scene;
  scene.sky("#2c0f3d", "#67205e", "#b04a7c", "#e08a8a");
  scene.clouds("#ffc4e62e");
  scene.peaks(76, 26, "#84405f", "#e6b3cb");
  const far = scene.hills(73, 3.5, "#a8487f");
  scene.every(11, (x) =>
    at(
      context,
      x,
      far(x) - chance(4, 9),
      () => lollipop(context, chance() < 0.5 ? "#8a5cc4" : "#3f9e9a"),
      chance(0.3, 0.45),
    ),
  );
  scene.hills(80, 2.5, "#7d2f68");
  const near = scene.hills(90, 2, "#47202a");
  scene.every(1.6, (x) => stroke(context, "#d18fb0", 2.2, `M${x} ${near(x)}v${chance() ** 2 * 5}`));
  scene.bothSides(11, 0, (side) => {
    at(context, -2, side ? 44 : 54, () => lollipop(context, side ? "#3a9e94" : "#c23d78"), 1.5, -0.06);
    const cane = "M11 102L13 74a4 4 0 0 1 8 .6";
    stroke(context, "#dcb8c8", 2.4, cane);
    context.setLineDash([0.1, 4.6]);
    stroke(context, "#b82f55", 2.4, cane);
  });
  scene.fringe(
    "#3d1a22",
    15,
    (width, length) =>
      `M${-2 * width} 0q${width} 1 ${width} 3V${length}a1 1 0 0 0 ${2 * width} 0V3q0-2 ${width}-3z`,
  );
}

/** @param {Scene} scene */
function ember(scene) {
  const { context, chance, width } = scene;
  scene.sky("#120507", "#3a0d10", "#7d2412", "#c2521a");
  scene.clouds("#0d030566");
  scene.peaks(82, 28, "#4a1612");
  scene.bothSides(16, 88, (side) => {
    context.scale(1 - side * 0.25, 1 - side * 0.25);
    for (let puff = 9; puff > 0; puff--)
      oval(context, faint("#241014", 0.55), chance(-2, 2) - puff, -46 - puff * 4, 2.5 + puff * 0.9);
    glow(context, "#ff7a2e", 0.6, 0, -45, 20);
    fill(
      context,
      downwards(context, -45, 0, "#3d1510", "#170707"),
      "M-38 2Q-12-16-5-44l2.5 1l2-1l3 1.2L5-44Q12-16 38 2z",
    );
    const flows = "M-2-43q-1 8-4 13t-3 12t-7 16M2-43q2 9 0 14t4 13t3 17M3-24q6 5 7 10t8 12";
    for (const [paint, thick] of Object.entries({ "#ff5a1a33": 3, "#e0561c": 1.1, "#ffb04a": 0.35 }))
      stroke(context, paint, thick, flows);
  });
  box(context, downwards(context, 87, 100, "#e0701f", "#a82c10", "#5c140a"), 0, 87, width, 14);
  scene.every(3, (x) =>
    oval(
      context,
      chance() < 0.6 ? "#2a0c08cc" : "#ffb04a66",
      x,
      chance(88.5, 98),
      chance(1.5, 5),
      chance(0.2, 0.6),
    ),
  );
  scene.peaks(102, 11, "#1c0a09");
  scene.fringe(
    "#140607",
    14,
    (half, length) => `M${-1.6 * half} 0L${-half / 2} ${length / 2}L0 ${length}L${1.6 * half} 0z`,
  );
}

/** @type {Record<ThemeName, (scene: Scene) => void>} */
const LANDS = { night, garden, castle, glacier, neon, circuit, candy, ember };

/**
 * Fills a canvas with a theme's land. A maker's own colour for the walls tints it.
 * @param {HTMLCanvasElement} canvas
 * @param {Theme} theme
 */
export function drawScenery(canvas, { name, wall }) {
  const context = /** @type {Context} */ (canvas.getContext("2d", { alpha: false }));
  const width = (100 * canvas.width) / canvas.height;
  const draw = () => {
    LANDS[name](new Scene(context, width));
    context.globalCompositeOperation = "color";
    if (wall !== THEMES[name].wall) box(context, faint(wall, 0.6), 0, 0, width, 100);
  };
  at(context, 0, 0, draw, canvas.height / 100);
}
