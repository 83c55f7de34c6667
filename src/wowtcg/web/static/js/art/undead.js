/** The walking dead. */

import { circle } from "./brush.js";
import { BONE, BRONZE, GOLD, INK, IRON, LIGHTS, STEEL, tint, vary, WHITE, WOOD } from "./colours.js";
import { outfitOf, torso, weaponOnBack } from "./figures.js";

/** @import { Brush, Motif } from "./brush.js" */

/** @param {Brush} brush */
export function skull(brush, bone = BONE) {
  brush.carve("M0 6H10L9 17 0 20", tint(bone, -8));
  brush.carve("M0-26C12-26 18-18 17-7L15-2 17 3 9 6 8 11H0", bone);
  brush.pair("M3-6L14-11Q15-1 8 0Q3-1 3-6ZM0-1L2.8 5H0Z", INK);
  brush.lines("M0 8V15M3 8V15M6 8V14M0 11.5H8", INK, 0.7);
  brush.line("M5-25L3-19 6-15", INK, 0.6, 0.6);
  brush.eyes(8.5, -5, 0.9);
}

/** @type {Motif} */
export function skeleton(brush) {
  weaponOnBack(brush, "Warrior");
  torso(brush, outfitOf(brush, "Death Knight", BONE));
  skull(brush);
  if (brush.chance.happens(0.6)) brush.carve("M0-33Q16-31 19-13L0-16M14-24Q26-26 27-40Q34-18 18-16Z", IRON);
}

/** @type {Motif} */
export function lich(brush) {
  const outfit = { hair: BONE, cloth: LIGHTS.Shadow, metal: tint(LIGHTS.Shadow, -30), trim: GOLD };
  brush.beam(circle(0, 8, 56, 20), 0.8);
  brush.carve("M0 20L12-8 38-34 33-12 42-12 26 24Z", tint(LIGHTS.Shadow, -38));
  brush.lines("M12-8L38-34 33-12 42-12 26 24", GOLD, 1.2);
  torso(brush, { ...outfit, cloth: tint(outfit.cloth, -36) });
  brush.carve("M12 2Q24 6 22 22Q18 12 9 10Z", BONE);
  skull(brush);
  brush.carve("M0-50L6-30 14-43 14-26 25-33 18-13 6-17 0-12", GOLD);
  brush.gem(0, -24, 3.4);
}

/** @type {Motif} */
export function abomination(brush) {
  const flesh = vary([70, 16, 60], brush.chance, 50);
  brush.within("translate(40-2)rotate(16)", () => brush.solid("M-2 40V-38H20V-6H2V40Z", STEEL));
  brush.carve("M0-14Q30-18 44 8Q54 28 50 52H0", tint(flesh, -10));
  brush.flat("M-44 14L-22 6-14 30-38 44Z", [330, 20, 44], 0.6);
  brush.line(
    "M-22 6L-14 30-38 44M-24 14L-16 11M-21 22L-13 19M-24 32L-20 39M14 26L36 42M18 34L23 28M27 40L32 34",
    INK,
    0.9,
  );
  brush.carve("M0-32Q14-32 16-16Q24-2 19 10Q12 19 0 19", flesh);
  brush.solid("M-13 2Q0-3 14 1Q10 14-1 13Q-11 12-13 2Z", [350, 44, 16]);
  brush.flat("M-9 1L-7 6-4 0ZM3-1L5 5 8 0ZM-3 13L0 7 2 13Z", BONE);
  brush.line("M-4-32L2-18M-5-26L1-28M-2-21L4-23", INK, 0.8);
  brush.flat(circle(-7, -12, 5.5) + circle(8, -11, 3.6), INK, 0.8);
  brush.eyes(7.5, -11.5, 0.9);
}

/** A flesh giant, in a gas mask and with a tank on its back. @type {Motif} */
export function fleshGiant(brush) {
  const flesh = vary([84, 22, 54], brush.chance);
  brush.mirrored(() => brush.glow(34, -16, 24, LIGHTS.Fel));
  brush.carve("M25-32H43V10H25Z", LIGHTS.Fel);
  brush.carve("M23-38H45V-31H23Z", BRONZE);
  brush.carve("M0-8Q34-14 48 12Q56 30 52 52H0", tint(flesh, -10));
  brush.lines("M6 12Q26 30 34-4", INK, 5.5);
  brush.lines("M6 12Q26 30 34-4", BRONZE, 4);
  brush.carve("M0-30Q17-30 17-10Q17 8 8 14H0", flesh);
  brush.carve("M0-6L12 2 8 20H0", IRON);
  brush.solid(circle(0, 12, 7), BRONZE);
  brush.line("M-4 10H4M-4 14H4", INK);
  brush.carve(circle(8, -12, 6.5), BRONZE);
  brush.eyes(8, -12, 1.2, LIGHTS.Fel);
}

/** A stitched giant, alive with lightning. @type {Motif} */
export function fleshTitan(brush) {
  const flesh = vary([190, 14, 56], brush.chance, 60);
  brush.mirrored(() => brush.beam("M38-24L28-38 20-32 10-46 0-38", 0.9));
  brush.carve("M35-22H41V14H35Z", BRONZE);
  brush.carve("M31-14H45V-10H31ZM30-6H46V-2H30Z", STEEL);
  brush.mirrored(() => brush.gem(38, -25, 4));
  brush.carve("M0 0L18 0 46 8 58 30 56 52H0", tint(flesh, -10));
  brush.carve("M13 0H23V5H13Z", IRON);
  brush.carve("M0-29H13L15-8 17 8 9 17H0", flesh);
  brush.carve("M0 4L18 1 17 12 9 20H0", IRON);
  brush.lines("M3 7V14M8 6V13M0-22H13M4-25V-19M9-25V-19M0 34Q20 42 34 28M12 34L11 42M24 31L27 38", INK, 0.9);
  brush.pair("M0-10L14-15V-5L3-5Z", INK, 0.7);
  brush.eyes(7.5, -8.5, 1.1);
}

/** @type {Motif} */
export function zombie(brush) {
  const flesh = vary([110, 18, 52], brush.chance, 30);
  brush.carve("M0 8L14 10 34 20 38 52H0", tint(WOOD, -4));
  brush.carve("M0 12H9L14 30 8 26 6 40 0 34", flesh);
  brush.carve("M26 52L30 22 24 8 31 15 33 2 37 14 43 4 42 17 49 12 41 28 40 52Z", flesh);
  brush.within("rotate(-12)", () => skull(brush, flesh));
}

/** @type {Motif} */
export function spirit(brush) {
  const mist = tint(brush.light, -4, 0, -30);
  brush.glow(0, 0, 52);
  brush.carve("M0-38Q18-34 20-10Q30 0 48-8Q42 12 28 16L34 42 20 30 14 52 6 38 0 50", mist);
  brush.pair("M0-26Q13-20 12-4Q8 10 0 15Z", INK, 0.88);
  brush.lines("M14 10Q12 24 14 40M22 4Q32 6 40 0", WHITE, 0.7, 0.5);
  brush.eyes(5.5, -7);
}
