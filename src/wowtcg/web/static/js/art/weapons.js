/** Weapons, each standing upright through the origin and about 100 long. */

import { circle, star } from "./brush.js";
import { BONE, BRONZE, GOLD, INK, IRON, LEATHER, STEEL, tint, WHITE, WOOD } from "./colours.js";

/** @import { Brush, Motif } from "./brush.js" */

/** @param {Brush} brush */
const fitting = (brush) => brush.chance.pick([GOLD, GOLD, BRONZE, IRON, BONE]);

/** @param {Brush} brush @param {number} top @param {number} bottom */
function shaft(brush, top, bottom) {
  brush.carve(`M0 ${top}H2.2V${bottom}H0`, brush.chance.pick([WOOD, LEATHER, IRON]));
  for (let y = bottom - 18; y < bottom - 3; y += 3.5) brush.line(`M-2.2 ${y}l4.4 1.6`, INK, 0.7, 0.7);
  brush.carve(`M0 ${bottom - 2}H3.4L4 ${bottom + 1} 0 ${bottom + 6}`, fitting(brush));
}

const GUARDS = [
  "M0 17L13 18 17 14 16 23 0 23",
  "M0 16Q10 20 18 9Q18 25 0 24",
  "M0 15L6 18Q15 16 18 28Q11 21 0 24",
  "M0 13L5 17 12 11 11 18 19 20 10 24 0 25",
];

/** @param {Brush} brush @param {string} blade */
function hilted(brush, blade) {
  brush.carve(blade, brush.chance.pick([STEEL, STEEL, tint(IRON, 12), tint(brush.light, 8, 0, -40)]));
  if (brush.chance.happens(0.6)) brush.beam("M0 10V-16", 0.9);
  shaft(brush, 22, 41);
  brush.carve(brush.chance.pick(GUARDS), fitting(brush));
  brush.gem(0, 20, 2.6);
}

/** @type {Motif} */
function sword(brush) {
  const wide = brush.chance.between(5, 8.5);
  const blades = [
    `M0-54L${wide}-42V18H0`,
    `M0-54Q${wide * 2}-34 ${wide * 0.7} 0L${wide + 2} 18H0`,
    `M0-54L${wide + 2}-38 ${wide - 1}-33 ${wide}-6 ${wide + 3}-3 ${wide - 1} 2 ${wide + 3} 7 ${wide - 1} 18H0`,
  ];
  hilted(brush, brush.chance.pick(blades));
}

/** @type {Motif} */
function dagger(brush) {
  const blades = ["M0-38Q11-12 5 18H0", "M0-38L5-24 3-20 7-10 4-6 8 4 5 18H0", "M0-40L8 8 4 18H0"];
  brush.within("scale(1.12)translate(0-4)", () => hilted(brush, brush.chance.pick(blades)));
}

/** @type {Motif} */
function axe(brush) {
  const head = brush.chance.pick([
    "M2-32Q13-32 18-45Q38-24 19-2Q14-17 2-17Z",
    "M2-33L25-42Q32-22 23 2L16-6 15-17H2Z",
    "M2-31L12-34 14-48 29-33 25-26 30-19 15-1 12-15 2-18Z",
  ]);
  shaft(brush, -40, 44);
  if (brush.chance.happens(0.55)) brush.carve(head, STEEL);
  else {
    brush.solid(head, STEEL);
    brush.solid("M-2-31L-17-24-2-18Z", IRON);
  }
  brush.carve("M0-50L3-37 5-34V-15L0-11", fitting(brush));
  brush.gem(0, -25, 2.8);
}

/** @type {Motif} */
function mace(brush) {
  const trim = fitting(brush);
  shaft(brush, -30, 44);
  brush.within("translate(0-28)", () => {
    if (brush.chance.happens(0.55)) {
      brush.carve("M0-11H16L19-14H24L26-9V9L24 14H19L16 11H0", STEEL);
      brush.carve("M0-20L7-13V13L0 19", trim);
      brush.lines("M18-12V12", trim, 2);
    } else {
      brush.solid(star(brush.chance.whole(6, 10), 23, 11), STEEL);
      brush.solid(circle(0, 0, 12), trim);
    }
    brush.gem(0, 0, 4);
  });
}

/** @type {Motif} */
function staff(brush) {
  const cradles = [
    "M0-16Q18-22 15-38Q14-46 7-51Q12-40 9-32Q6-25 0-25",
    "M0-14L6-22 20-30 22-46 15-34 7-28 0-26",
    "M0-16Q8-20 8-26Q24-26 26-42Q17-32 9-33Q4-26 0-26",
  ];
  shaft(brush, -20, 47);
  brush.glow(0, -37, 24);
  brush.carve(brush.chance.pick(cradles), fitting(brush));
  brush.gem(0, -38, 6);
}

/** @type {Motif} */
function wand(brush) {
  brush.carve("M0-24H1.6L3.4 36 0 41", brush.chance.pick([WOOD, BONE, IRON]));
  brush.carve("M0-19L7-29 4-16 0-12M0 12H5V17H0", fitting(brush));
  brush.within("translate(0-31)", () => brush.flat(star(4, 20, 2), WHITE, 0.8));
  brush.gem(0, -31, 5.5);
}

/** @type {Motif} */
function polearm(brush) {
  shaft(brush, -20, 50);
  brush.carve(brush.chance.pick(["M0-58Q13-34 3-20H0", "M0-58L5-34 12-30 15-44 18-24 3-18H0"]), STEEL);
  brush.carve("M0-22L10-19 3-13H0", fitting(brush));
  brush.solid("M2-13Q14-8 11 8Q8-2 2-7Z", tint(brush.light, -16));
}

/** @type {Motif} */
function arrow(brush) {
  brush.carve("M0-34H1.1V40H0", tint(WOOD, 20));
  brush.carve("M0-50L7-31 0-35", STEEL);
  brush.carve("M1 24L7 31V44L1 38Z", brush.light);
}

/** @type {Motif} */
function bow(brush) {
  const limb = brush.chance.pick([
    "M0-20Q22-20 32-4Q38 5 49 2Q38 12 28 1Q18-13 0-13",
    "M0-21L12-20 19-26 20-16Q38-10 47 7Q28-11 0-13",
  ]);
  brush.lines("M43 4L0 26", WHITE, 0.7);
  brush.carve(limb, brush.chance.pick([tint(WOOD, 12), BONE, BRONZE]));
  brush.carve("M0-22H6V-11H0", fitting(brush));
  brush.within("translate(0-6)scale(.85)", () => arrow(brush));
}

/** @type {Motif} */
function crossbow(brush) {
  brush.carve("M0-30H4V20L7 44H0", WOOD);
  brush.lines("M36-8L0 10", WHITE, 0.7);
  brush.carve("M0-29Q24-29 38-6Q20-21 0-21", fitting(brush));
  brush.within("translate(0-17)scale(.65)", () => arrow(brush));
}

/** @type {Motif} */
function gun(brush) {
  brush.glow(0, -48, 18);
  brush.solid("M-4-22H6V14Q8 26 17 42L3 48Q0 30-4 20Z", tint(WOOD, 6));
  brush.carve("M0-47H8L3.6-36V12H0", STEEL);
  brush.carve("M0-24H6V-20H0M0-4H6V0H0", fitting(brush));
  brush.line("M6 10Q16 14 9 23M-4 10L-10 6", GOLD, 1.8);
}

/** @type {Motif} */
function claws(brush) {
  brush.carve("M7 6Q22-14 17-40Q14-14 3 4ZM0-48Q6-20 3 6H0", STEEL);
  brush.carve("M0 2L15 4 16 16 11 22 13 40H0", fitting(brush));
  brush.gem(0, 14, 4);
}

/** By the tag that names them. @type {Record<string, Motif>} */
export const WEAPONS = {
  Sword: sword,
  Warglaive: sword,
  Dagger: dagger,
  Shuriken: dagger,
  Axe: axe,
  Mace: mace,
  Staff: staff,
  Wand: wand,
  Polearm: polearm,
  Arrow: arrow,
  Bow: bow,
  Crossbow: crossbow,
  Gun: gun,
  Fist: claws,
};
