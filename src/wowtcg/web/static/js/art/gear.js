/** Armor and items. */

import { circle, star } from "./brush.js";
import { BONE, BRONZE, GOLD, INK, IRON, LEATHER, STEEL, tint, WHITE } from "./colours.js";
import { HEADGEAR } from "./headgear.js";

/** @import { Brush } from "./brush.js" */
/** @import { Colour } from "./colours.js" */
/** @typedef {(brush: Brush, stuff: Colour, trim: Colour) => void} Piece */

/** @type {Piece} */
export function shield(brush, stuff, trim) {
  const outline = brush.chance.pick([
    "M0-38Q14-29 30-31Q33 20 0 41",
    "M0-40L12-32 31-36 27-10 30 12 0 42",
    "M0-35A35 35 0 0 1 0 35",
  ]);
  brush.carve(outline, trim);
  brush.within("scale(.84)", () => brush.carve(outline, stuff));
  brush.solid(star(brush.chance.pick([4, 6, 8]), 21, brush.chance.between(6, 11)), trim);
  brush.gem(0, 0, 4.5);
}

/** @type {Piece} */
function amulet(brush, _stuff, trim) {
  brush.lines("M0-14Q24-26 26-52", trim, 1.8);
  brush.within("translate(0 8)", () => {
    brush.solid(star(brush.chance.whole(3, 10), 29, brush.chance.between(13, 21)), trim);
    brush.solid(circle(0, 0, 13), IRON);
    brush.gem(0, 0, 8);
  });
}

/** @type {Piece} */
function orb(brush, _stuff, trim) {
  brush.glow(0, -6, 44);
  brush.solid(circle(0, -6, 22), brush.light);
  brush.line("M-14-10Q-12-21-1-22", WHITE, 2.2, 0.8);
  brush.carve("M0 14Q18 14 25-8Q30 16 8 24L6 30 17 38H0", trim);
}

/** @type {Piece} */
export function book(brush, stuff, trim) {
  brush.carve("M0-12L40-18V26L0 31", stuff);
  brush.carve("M0-14Q16-27 36-22V21Q16 17 0 27", BONE);
  brush.lines("M7-9Q18-16 30-14M7-1Q18-8 30-6M7 7Q18 0 30 2M7 15Q14 10 22 10", tint(trim, -24), 1.1);
  brush.gem(0, -30, 4.5);
}

/** By the tag that names them. @type {Record<string, Piece>} */
export const GEAR = {
  Shield: shield,
  Neck: amulet,
  Head(brush, stuff, trim) {
    const outfit = { hair: stuff, cloth: stuff, metal: stuff, trim };
    const gear = stuff === STEEL || stuff === BRONZE ? HEADGEAR.greathelm : HEADGEAR.hood;
    brush.within("translate(0 12)scale(1.35)", () => {
      brush.flat(circle(0, -2, 14, 20), INK);
      brush.eyes(6, -5);
      gear.front(brush, outfit);
    });
  },
  Chest(brush, stuff, trim) {
    brush.carve("M0-22L10-31 26-27 24-4 18 14 24 34 0 40", stuff);
    brush.carve("M20-30Q38-32 42-8L25-6Z", tint(stuff, -6));
    brush.lines("M0-22L10-31M0 2Q12 4 22-6M25-7L41-9", trim, 1.8);
    brush.carve("M0 14H19L20 21H0", trim);
    brush.gem(0, -9, 4);
  },
  Legs(brush, stuff, trim) {
    brush.carve("M0-32H19L25 2 22 40H8L5 2 0-8", stuff);
    brush.carve("M0-37H20V-28H0M15-2L24 6 15 17 6 6Z", trim);
    brush.gem(0, -32, 3.4);
  },
  Hands(brush, stuff, trim) {
    brush.solid(
      "M-14 4L-29-10-24-16-13-8-16-34-9-35-6-16-5-40 2-40 3-16 8-37 14-35 11-13 19-27 24-23 15 4 11 14H-10Z",
      stuff,
    );
    brush.carve("M0 12H13L21 36 0 41", tint(stuff, -6));
    brush.lines("M0 13H13M0 39L20 35", trim, 2.4);
    brush.gem(0, -3, 4);
  },
  Feet(brush, stuff, trim) {
    brush.carve("M5-28H25L22 12Q38 20 40 33H6L8 10Z", stuff);
    brush.carve("M3-33L15-28 28-36 26-20 15-15 4-20ZM6 31H41V36H6Z", trim);
    brush.lines("M8 2H22M8 9H22", trim, 1.6);
  },
  Shoulder(brush, stuff, trim) {
    brush.carve("M12-14L17-38 24-16ZM28-14L43-32 38-6Z", BONE);
    brush.carve("M10 8L44 10 47 28Q24 30 12 20Z", tint(stuff, -10));
    brush.carve("M5-4Q14-24 32-17Q47-8 46 16Q22 18 7 8Z", stuff);
    brush.lines("M8 7Q24 16 45 15", trim, 2.4);
    brush.mirrored(() => brush.gem(26, -2, 4));
  },
  Waist(brush, stuff, trim) {
    brush.carve("M0 8H13L10 34 0 41", tint(stuff, -10));
    brush.carve("M0-8Q28-8 47-16V4Q28 12 0 12", stuff);
    brush.carve(circle(26, 0, 2.4) + circle(38, -3, 2.4), trim);
    brush.solid(star(brush.chance.whole(4, 8), 21, 14), trim);
    brush.gem(0, 0, 6);
  },
  Wrist(brush, stuff, trim) {
    brush.carve("M0-34L23-26 16 28 0 32", stuff);
    brush.carve("M0-37L25-29 24-20 0-27M0 24L18 20 17 30 0 35", trim);
    brush.gem(0, -2, 6);
  },
  Back(brush, stuff, trim) {
    brush.carve("M0-32H12Q26-24 38 34L24 30 12 39 0 34", stuff);
    brush.lines("M8-18L12 36M15-18L24 29", INK, 0.9, 0.45);
    brush.carve("M0-22L14-39 21-24 0-15", trim);
    brush.gem(0, -19, 3.6);
  },
  Ring(brush, _stuff, trim) {
    brush.carve("M0-14A25 25 0 0 1 0 36V29A18 18 0 0 0 0-7", trim);
    brush.carve(brush.chance.pick(["M0-4L15-10 18-24 8-18H0", "M0-3Q22-6 24-22Q12-14 0-20"]), trim);
    brush.gem(0, -21, brush.chance.between(8, 11));
  },
  Potion(brush) {
    brush.carve("M0-28H7V-12A25 25 0 0 1 0 37", tint(STEEL, 8));
    brush.pair("M0 4H20A21 21 0 0 1 0 33Z", brush.light);
    brush.carve("M0-38H6V-28H0", LEATHER);
    brush.glow(0, 18, 26);
  },
  "Off-Hand": (brush, stuff, trim) => brush.chance.pick([orb, book])(brush, stuff, trim),
  Trinket: (brush, stuff, trim) => brush.chance.pick([orb, amulet, amulet])(brush, stuff, trim),
};

/** @param {Brush} brush @param {Piece} piece @param {string[]} tags */
export function paintGear(brush, piece, tags) {
  /** @type {Record<string, Colour>} */
  const stuffs = { Plate: STEEL, Mail: BRONZE, Leather: LEATHER };
  const stuff = stuffs[tags.find((tag) => tag in stuffs) ?? ""] ?? tint(brush.light, -24, 30, -34);
  piece(brush, stuff, brush.chance.pick([GOLD, GOLD, tint(STEEL, 10)]));
}
