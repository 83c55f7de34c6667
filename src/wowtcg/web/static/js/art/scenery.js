/** What lies behind an emblem's subject, and drifts in front of it. */

import { CANVAS, circle, star } from "./brush.js";
import { tint, WHITE } from "./colours.js";

/** @import { Brush, Motif } from "./brush.js" */
/** @import { Colour } from "./colours.js" */

/** The scene's colour at a given lightness. @param {Brush} brush @param {number} lightness @returns {Colour} */
export function dusk(brush, lightness, turn = 0) {
  return [brush.light[0] + turn, brush.light[1] * 0.62, lightness];
}

/** @type {Motif} */
export function sky(brush) {
  const turn = brush.chance.between(-45, 20);
  brush.wash(CANVAS, dusk(brush, 11, turn), dusk(brush, 27, turn / 2), dusk(brush, 46));
  brush.glow(brush.chance.between(-14, 14), -4, 66, brush.light, 0.75);
}

/** @type {Motif} */
function rays(brush) {
  const count = brush.chance.whole(9, 20);
  const width = brush.chance.between(60, 150) / count;
  brush.around(count, (turn) => brush.flat(`M0 0L${-width}-95H${width}Z`, brush.spark, turn % 2 ? 0.1 : 0.2));
}

/** @type {Motif} */
function moon(brush) {
  const x = brush.chance.between(-26, 26);
  const radius = brush.chance.between(22, 34);
  brush.glow(x, -8, radius * 1.8);
  brush.flat(circle(x, -8, radius), brush.spark, 0.75);
  brush.line(circle(x, -8, radius + 4), brush.spark, 0.5, 0.5);
}

const RUNES = [
  "M-2 2L0-2 2 2",
  "M-1-2V2L2 0Z",
  "M-2-2H2L-2 2H2",
  "M0-2V2M-2-1L2 1",
  "M-2-2L0 0 2-2M0 0V2",
  "M2-2L-2 0 2 2",
];

/** @type {Motif} */
export function runeRing(brush) {
  const { chance, spark } = brush;
  brush.line(circle(0, 0, 44) + circle(0, 0, 36), spark, 0.7, 0.6);
  brush.around(chance.whole(12, 20), () =>
    brush.within("translate(0-40)", () => brush.line(chance.pick(RUNES), spark, 0.8, 0.8)),
  );
  brush.line(star(chance.whole(3, 8), 36, chance.between(16, 28)), spark, 0.6, 0.45);
}

/** @type {Motif} */
function sunburst(brush) {
  const points = brush.chance.whole(8, 18);
  brush.flat(star(points, 54, brush.chance.between(26, 38)), brush.spark, 0.2);
  brush.line(star(points, 44, 34), brush.spark, 0.6, 0.6);
  brush.flat(circle(0, 0, 29), brush.spark, 0.25);
}

/** @type {Motif} */
function vortex(brush) {
  const sweep = brush.chance.between(26, 48);
  brush.around(brush.chance.whole(5, 9), () =>
    brush.flat(`M0-14Q${sweep}-34 ${sweep + 34} 14Q${sweep}-20 0-14`, brush.spark, 0.26),
  );
}

/** @type {Motif} */
function roseWindow(brush) {
  const width = brush.chance.between(10, 22);
  const petal = `M0-12Q${width}-34 0-52Q${-width}-34 0-12`;
  brush.around(brush.chance.whole(8, 14), () => {
    brush.flat(petal, brush.spark, 0.13);
    brush.line(petal, brush.spark, 0.5, 0.45);
  });
}

/** @type {Motif} */
export function halo(brush) {
  brush.chance.pick([rays, moon, runeRing, sunburst, vortex, roseWindow])(brush);
}

/** @type {Motif} */
export function heavens(brush) {
  if (brush.chance.happens(0.5)) rays(brush);
  brush.within(`translate(${brush.chance.between(-30, 30)}-12)scale(.55)`, () => moon(brush));
}

/** One stretch of each kind of skyline, drawn from left to right. @type {((wide: number, high: number) => string)[]} */
const SKYLINES = [
  (wide, high) =>
    `l${wide * 0.7} ${-high}l${wide * 0.3} ${high * 0.45}l${wide * 0.2} -2l${wide * 0.6} ${high * 0.55 + 2}`,
  (wide, high) => `q${wide} ${-high * 1.2} ${wide * 2.2} 0`,
  (wide, high) => `l3 ${-high * 0.4}h-1.5l3 ${-high * 0.6}l3 ${high * 0.6}h-1.5l3 ${high * 0.4}h${wide * 0.1 - 2}`,
  (wide, high) => `v${-high * 0.6}l2.5 ${-high * 0.6}l2.5 ${high * 0.6}v${high * 0.3}h${wide * 0.4}v${high * 0.3}h3`,
  (wide, high) => `l${wide * 0.35} ${-high * 1.3}l${wide * 0.15} ${high * 1.3}h2`,
];

/** Ranges of hills, woods or roofs, each nearer and darker. @param {Brush} brush @param {number} horizon */
export function land(brush, horizon, ranges = 2) {
  const { chance } = brush;
  for (let range = 0; range < ranges; range++) {
    const stretch = chance.pick(SKYLINES);
    let path = `M${chance.between(-85, -66)} 52V${horizon + range * 11}`;
    for (let count = 0; count < 22; count++) path += stretch(chance.between(9, 20), chance.between(7, 22));
    const colour = dusk(brush, 27 - range * 8, -12);
    brush.wash(`${path}V52Z`, colour, tint(colour, -7));
  }
}

/** Embers, snow or stars. @type {Motif} */
export function motes(brush) {
  const { chance } = brush;
  for (let count = chance.whole(9, 16); count > 0; count--) {
    const x = chance.pick([-1, 1]) * chance.between(20, 62);
    const size = chance.between(0.4, 1.1);
    brush.within(`translate(${x} ${chance.between(-46, 40)})`, () =>
      brush.flat(
        count % 4 ? circle(0, 0, size) : star(4, size * 3.4, size * 0.6),
        count % 3 ? brush.spark : WHITE,
        0.8,
      ),
    );
  }
}
