/** The vistas of quests, locations and the raid's quarters. */

import { circle } from "./brush.js";
import { INK, tint } from "./colours.js";
import { dusk, heavens, land } from "./scenery.js";

/** @import { Brush, Motif } from "./brush.js" */

/** @param {Brush} brush */
const masonry = (brush) => dusk(brush, 24, -20);

/** @type {Motif} */
function tower(brush) {
  brush.carve("M0-44L11-24H7L8-16 6-13 9 20H0M9 20V0L14-9 19 0V20Z", masonry(brush));
  brush.pair("M0-20L2-17V-11H0ZM13 3H15V8H13ZM0 8Q4 9 4 20H0Z", brush.spark);
  brush.glow(0, -15, 11);
}

/** @type {Motif} */
export function keep(brush) {
  brush.carve("M0-38L9-22H7V-6H22V-18H20L28-32 36-18H34V20H0", masonry(brush));
  brush.carve("M0-4H4V0H8V-4H12V0H16V-4H20V20H0", tint(masonry(brush), 6));
  brush.pair("M0 5Q7 6 7 20H0ZM26.5-12H29.5V-5H26.5ZM0-19H1.6V-12H0Z", brush.spark);
  brush.glow(0, 14, 15);
}

/** @type {Motif} */
function portal(brush) {
  brush.glow(0, -2, 34);
  brush.wash("M-15 20V-22H15V20Z", brush.spark, brush.light);
  brush.line("M0 0Q6-4 3-9Q-6-14-9-2Q-8 10 4 9Q13 4 11-8", dusk(brush, 30), 1.2, 0.6);
  brush.carve("M13 20L14-22H22L26 20ZM0-31H20L30-37 25-21H0M0 18H31V23H0", masonry(brush));
}

/** @type {Motif} */
function greatTree(brush) {
  brush.carve("M0-14L16-20 5-4Q4 14 14 21H0", masonry(brush));
  brush.carve("M0-42Q14-44 18-33Q32-33 30-21Q38-10 22-8Q10-6 0-14", dusk(brush, 28, 30));
  brush.pair(circle(10, -28, 1.2) + circle(22, -18, 1.2) + circle(2, 12, 2, 6), brush.spark);
}

/** @type {Motif} */
function camp(brush) {
  brush.carve("M0-16L26 20H0", masonry(brush));
  brush.lines("M-4-24L2-13", INK, 1.4);
  brush.pair("M0 0L8 20H0Z", brush.spark);
  brush.line("M32 20V-24", INK, 1.2);
  brush.solid("M32-24L48-20 42-16 48-11 32-12Z", brush.light);
  brush.glow(0, 15, 17);
}

/** @type {Motif} */
function standingStones(brush) {
  brush.beam("M0 16V-60", 2);
  brush.carve("M9 20L10-16 17-22 20 20ZM26 20L27-4 33-8 36 20ZM0 13H7L9 21H0", masonry(brush));
  brush.lines("M14-10V-4L16-1M14 4V9", brush.spark, 0.9);
}

/** @type {Motif} */
function cave(brush) {
  brush.carve("M0-34L10-22 16-25 30 0 36-2 48 22H0", masonry(brush));
  brush.pair("M0-6L4 0 7-3 13 8 14 22H0Z", brush.spark);
  brush.glow(0, 12, 24);
}

/** A road that winds to a landmark. @param {Brush} brush @param {Motif} [landmark] */
export function vista(
  brush,
  landmark = brush.chance.pick([tower, keep, portal, greatTree, camp, standingStones, cave]),
) {
  const x = brush.chance.between(-18, 18);
  const bend = brush.chance.between(-34, 34);
  heavens(brush);
  land(brush, 8, 2);
  brush.within(`translate(${x} 2)`, () => landmark(brush));
  brush.wash(`M-65 30Q${x} 12 65 30V50H-65Z`, dusk(brush, 17, -14), dusk(brush, 7, -14));
  brush.flat(`M${x - 3} 22Q${bend} 32 ${-x - 16} 50H${16 - x}Q${bend + 14} 32 ${x + 3} 22Z`, brush.spark, 0.5);
}

/** The floating fortress. @type {Motif} */
export function necropolis(brush) {
  const stone = dusk(brush, 22, 20);

  brush.beam("M0 20V56", 2);
  brush.carve("M0 2H30L12 22 0 30M30 2L44-20 42 6 34 20Z", tint(stone, -6));
  brush.carve("M0-42L8-28H12L15-18H21L25-8H31L37 4H0", stone);
  brush.lines("M0-18H15M0-8H25M0 4H36", brush.light, 0.9, 0.9);
  brush.within("translate(0 3)", () => brush.carve("M0-9Q9-9 8 0L4 8H0", tint(stone, 34)));
  brush.eyes(3.8, 1, 0.6);
  brush.gem(0, -28, 2.4);
}
