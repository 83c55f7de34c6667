/** Beasts and demons, and which creature a card is. */

import { circle, star } from "./brush.js";
import { BONE, GOLD, INK, IRON, STEEL, STONE, tint, vary, WHITE, WOOD } from "./colours.js";
import { abomination, fleshGiant, fleshTitan, lich, skeleton, spirit, zombie } from "./undead.js";

/** @import { Brush, Motif } from "./brush.js" */
/** @import { Colour } from "./colours.js" */

const EARS = {
  pointed: "M9-24L25-43Q30-26 23-12Z",
  short: "M8-23L25-35Q28-22 23-10Z",
  round: circle(21, -24, 8.5),
};

/** @param {{furs: Colour[], ear: string, snout: number, tusks?: boolean, stripes?: boolean}} kind @returns {Motif} */
function beast({ furs, ear, snout, tusks, stripes }) {
  return (brush) => {
    const fur = vary(brush.chance.pick(furs), brush.chance, 8);
    brush.carve("M0-10L26-6 36 12 31 13 42 32 36 32 44 52H0", tint(fur, -12));
    brush.carve("M0 10L20 14 17 30 12 27 8 42 4 38 0 49", tint(fur, 8));
    brush.carve(ear, fur);
    brush.carve("M0-27Q16-28 24-14L32 1 26 1 30 11 20 12Q12 24 0 25", fur);
    if (stripes) brush.pair("M0-24L8-22 0-19ZM0-17L6-15 0-12ZM26-4L15 0 27 0ZM26 6L16 5 23 10Z", INK, 0.6);
    brush.pair("M4-3L8-10 20-13 17-4 10-1Z", INK, 0.6);
    brush.carve(`M4 ${snout + 5}L6.5 ${snout + 15} 9 ${snout + 4}Z`, WHITE);
    brush.carve(`M0-6L5-3Q13 ${snout - 2} 11 ${snout + 5}Q5 ${snout + 10} 0 ${snout + 6}`, tint(fur, 16));
    brush.carve(`M0 ${snout - 4}H5.5Q5 ${snout + 1} 0 ${snout + 3}`, tint(INK, 10));
    if (tusks) brush.carve("M10 16Q22 14 22-2Q30 20 10 23Z", BONE);
    if (stripes) brush.lines(`M9 ${snout}L34 ${snout - 3}M9 ${snout + 2}L33 ${snout + 7}`, WHITE, 0.5, 0.8);
    brush.eyes(12, -6.5, 1.3);
  };
}

/** @param {Brush} brush @param {Colour} colour */
function batWings(brush, colour) {
  brush.carve("M10 16L34-36Q54-30 66-6Q55-10 53 4Q44-2 41 14Q32 8 28 28Z", colour);
  brush.lines("M34-36L53 4M34-36L41 14", INK, 0.8, 0.6);
}

/** @type {Motif} */
function demon(brush) {
  const { chance } = brush;
  const hide = vary(
    chance.pick(
      /** @type {Colour[]} */ ([
        [2, 58, 42],
        [290, 34, 42],
        [220, 30, 36],
      ]),
    ),
    chance,
  );
  if (chance.happens(0.7)) batWings(brush, tint(hide, -16));
  brush.carve("M0 8L12 10Q38 16 42 52H0", tint(hide, -6));
  brush.lines("M0 30Q14 40 26 30M0 30V50", brush.light, 1, 0.7);
  brush.carve("M13-9L33-17Q26-1 14 2Z", hide);
  brush.carve("M0-24Q15-24 16-8L14 6 5 20 0 24", hide);
  const horns = ["M6-20Q22-24 18-47Q36-22 15-11Z", "M6-21Q22-42 36-26Q42-12 29-4Q35-18 27-23Q20-25 15-12Z"];
  brush.carve(chance.pick(horns), tint(BONE, -34));
  brush.pair("M1-4L15-13 13-3 6-1ZM0 9L11 4Q7 15 0 16Z", INK, 0.8);
  brush.pair("M6 6.5L7 12 9 5ZM1 8.5L2.5 12 4 7.5Z", WHITE);
  brush.eyes(8, -5.5, 1.15);
}

/** @param {Colour[]} scales @returns {Motif} */
export function dragon(scales) {
  return (brush) => {
    const hide = vary(brush.chance.pick(scales), brush.chance, 8);
    batWings(brush, tint(brush.light, -34, 0, -30));
    brush.carve("M0 0H13Q12 30 26 52H0", tint(hide, -14));
    brush.lines("M0 38L13 33M0 46L17 41", INK, 0.8, 0.6);
    brush.carve("M7-20Q18-28 20-49Q29-26 16-11ZM15-10L33-19 19-1 29 1 14 7Z", tint(BONE, -12));
    brush.glow(0, 26, 18);
    brush.carve("M5 18L7.5 31 9.5 15Z", WHITE);
    brush.carve("M0-31L5-22 15-19 19-5 11 6 10 19 4 25H0", hide);
    brush.pair("M4-2L17-12 15-3 8 1ZM3 17L7 14 6 20Z", INK, 0.85);
    brush.lines("M0-14L4-18M0-7L3-11M4 0L3 13", INK, 0.7, 0.5);
    brush.eyes(10.5, -4.5, 1.1);
  };
}

/** @type {Motif} */
function spider(brush) {
  const shell = vary([268, 24, 30], brush.chance, 70);
  brush.around(12, () => brush.line("M0 0V-80M0-24Q5-20 12-21M0-40Q9-35 20-35M0-56Q13-49 28-48", WHITE, 0.4, 0.4));
  brush.carve("M10-2L30-38 46-20 30-31 14 4ZM12 4L42-18 59 10 42-11 14 10Z", shell);
  brush.carve("M12 10L42 4 54 38 39 10 12 16ZM10 16L30 20 34 50 26 25 8 21Z", shell);
  brush.carve("M0-38C24-38 26-8 10 2H0", tint(shell, -4));
  brush.pair("M0-32L7-28 0-20 6-12 0-8Z", brush.light, 0.9);
  brush.carve("M3 20Q13 20 11 28Q9 36 3 39Q7 29 2 26Z", BONE);
  brush.carve("M0-5Q16-4 16 10Q13 23 0 24", tint(shell, 8));
  brush.eyes(6, 12, 1.2);
  brush.eyes(10, 6, 0.6);
  brush.eyes(4, 4, 0.6);
}

/** @type {Motif} */
function elemental(brush) {
  const rock = tint(brush.light, -30, 0, -42);
  brush.glow(0, 14, 46);
  brush.carve("M0 2L22 0 27 20 13 40 0 50", rock);
  brush.carve("M24-6L34-24 40-10 52-10 53 10 31 15ZM35 20L53 16 57 38 41 43Z", tint(rock, 6));
  brush.carve("M0-38L5-27 14-31 14-10 7 1H0", tint(rock, 10));
  brush.mirrored(() => brush.beam("M0 18L10 10 18 14M0 18L7 30", 0.8));
  brush.gem(0, 18, 4.5);
  brush.eyes(6.5, -13, 1.1);
}

/** @type {Motif} */
function bird(brush) {
  const plumes = vary([26, 40, 44], brush.chance, 30);
  brush.carve("M6 4Q26-30 62-34L52-20 60-18 47-6 54-2 39 6 43 12 12 26Z", plumes);
  brush.lines("M22-2L52-20M22 6L47-6M20 14L39 6", INK, 0.7, 0.5);
  brush.carve("M0-4H13Q20 20 8 34L14 48 0 43", tint(plumes, 10));
  brush.carve("M0-24L8-25 17-33 16-10Q12 4 0 8", tint(plumes, 28));
  brush.pair("M2-9L14-17 12-7Z", INK, 0.8);
  brush.carve("M0-11L4.5-5 0 7", GOLD);
  brush.eyes(8.5, -11);
}

/** @type {Motif} */
function serpent(brush) {
  const hide = vary([150, 40, 38], brush.chance, 50);
  brush.carve("M0-34Q34-32 32-4Q28 16 12 26L16 52H0", tint(hide, -10));
  brush.carve("M0 0H10L7 28 9 52H0", tint(BONE, -14));
  brush.lines("M0 24H7M0 32H7M0 40H8M18-20Q26-6 17 10", INK, 0.8, 0.5);
  brush.carve("M4 6L6 19 9 3Z", WHITE);
  brush.carve("M0-26Q16-24 16-10L8 8H0", hide);
  brush.eyes(8.5, -10, 1.1);
}

/** @type {Motif} */
function treant(brush) {
  for (const [x, y] of [
    [30, -22],
    [14, -34],
    [42, -6],
  ]) {
    brush.mirrored(() =>
      brush.within(`translate(${x} ${y})`, () => brush.solid(star(9, 18, 13), vary([112, 40, 32], brush.chance))),
    );
  }
  brush.carve("M0-24L7-38 11-22 30-32 18-10 17 16 42 2 22 30 30 52H0", tint(WOOD, 6));
  brush.pair("M2-4L15-11 12 0ZM0 12L8 10 5 20 0 18Z", INK, 0.8);
  brush.lines("M6 26L9 48M15 24L19 44M3-22V-12", INK, 0.8, 0.5);
  brush.eyes(9, -5);
}

/** @type {Motif} */
function spore(brush) {
  brush.solid(star(13, 38, 24), tint(brush.light, -30, 0, -20));
  brush.solid(circle(0, 0, 26), tint(brush.light, -14, -30, -20));
  brush.around(7, () => brush.gem(0, brush.chance.between(-19, -11), brush.chance.between(1.6, 3.4)));
}

/** @type {Motif} */
function machine(brush) {
  brush.solid(star(12, 42, 35), IRON);
  brush.carve("M0 16H26L34 52H0", GOLD);
  brush.carve("M0-25H16L22-18V12L15 19H0", STEEL);
  brush.pair("M0-13H18V-1H0ZM2 6H5V14H2ZM8 6H11V14H8Z", INK);
  brush.eyes(9, -7, 1.3);
}

const wolf = beast({ furs: [STONE, [28, 20, 40], [220, 14, 70]], ear: EARS.pointed, snout: 14 });
const cat = beast({
  furs: [
    [30, 66, 52],
    [250, 14, 30],
    [36, 20, 74],
  ],
  ear: EARS.short,
  snout: 7,
  stripes: true,
});
const bear = beast({
  furs: [
    [24, 40, 32],
    [30, 10, 28],
  ],
  ear: EARS.round,
  snout: 10,
});
const boar = beast({ furs: [[14, 26, 38]], ear: EARS.short, snout: 12, tusks: true });

/** Each creature, after the tags and names that call for it. @type {[RegExp, Motif][]} */
export const CREATURES = [
  [/\bLich\b/, lich],
  [/Frost Wyrm/, dragon([[205, 26, 74]])],
  [/Black Dragon/, dragon([[276, 22, 24]])],
  [
    /Dragon|Drake|Whelp|Raptor|Warp Stalker/,
    dragon([
      [4, 56, 40],
      [250, 14, 24],
      [140, 36, 34],
      [214, 50, 44],
    ]),
  ],
  [/Spider|Crypt|Nerubian|Scorpid|Ravager|Scarab|Crab/, spider],
  [/Flesh Giant/, fleshGiant],
  [/Flesh Titan|Wight/, fleshTitan],
  [/Zombie|Ghoul/, zombie],
  [/Abomination/, abomination],
  [/Skeleton/, skeleton],
  [/Wolf|Plague-dog|Felhunter|Hound|Gnoll|Hyena/, wolf],
  [/\bCat\b|Tiger|Panther|Lion|Saber/, cat],
  [/Bear|Gorilla|Yeti|Pandaren/, bear],
  [/Boar|Elekk|Kodo|Reindeer|Ram\b/, boar],
  [/Spectral|Banshee|Spirit|Wisp|Voidwalker|Shadowfiend|Silhouette|Naaru/, spirit],
  [/Elemental|Infernal|Abyssal|Snowman|Flamewaker|Pit Lord|\bGiant\b/, elemental],
  [/Ancient|Treant|Bog Beast/, treant],
  [/Spore/, spore],
  [/Owl|Bird|Gryph|Hippogryph|Chicken|Phoenix|\bBat\b/, bird],
  [/Naga|Snake|Serpent|Turtle|Murloc/, serpent],
  [/Mechanical|\bBot\b|Rocket/, machine],
  [/Demon|Imp\b|Succubus|Felguard|Doomguard|Satyr|Pit Lord|Shivan|Eredar|Dreadlord/, demon],
];
