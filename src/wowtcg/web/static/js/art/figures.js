/** The bust of a hero or an ally: a race's head in a class's dress. */

import { circle } from "./brush.js";
import { BONE, BRONZE, CLASS_COLOURS, GOLD, INK, IRON, LEATHER, STEEL, tint, vary } from "./colours.js";
import { HEADGEAR } from "./headgear.js";
import { BROAD_HEAD, SLIM_HEAD } from "./races.js";
import { WEAPONS } from "./weapons.js";

/** @import { Brush } from "./brush.js" */
/** @import { Colour } from "./colours.js" */
/** @import { Headgear, Outfit } from "./headgear.js" */
/** @import { Race } from "./races.js" */

const { hair, mane, circlet, hood, mask, halo, hat, helm, greathelm, antlers, pelt, horns, crown } = HEADGEAR;

/** @type {Record<string, {heads: Headgear[], arms: string[], metals?: Colour[]}>} */
const DRESS = {
  "Death Knight": { heads: [greathelm, helm, hood], arms: ["Sword", "Axe"], metals: [IRON] },
  Druid: { heads: [antlers, antlers, mane], arms: ["Staff"], metals: [LEATHER] },
  Hunter: { heads: [hood, hair, mane, pelt], arms: ["Arrow", "Gun", "Polearm"], metals: [LEATHER, BRONZE] },
  Mage: { heads: [hat, circlet, hood, mane], arms: ["Staff", "Wand"] },
  Paladin: { heads: [helm, halo, circlet, greathelm], arms: ["Mace", "Sword"], metals: [GOLD, STEEL] },
  Priest: { heads: [halo, hood, circlet], arms: ["Staff"] },
  Rogue: { heads: [mask, mask, hair], arms: ["Dagger"], metals: [IRON, LEATHER] },
  Shaman: { heads: [pelt, mane, hair], arms: ["Mace", "Axe"], metals: [BRONZE, IRON] },
  Warlock: { heads: [horns, hood, mane], arms: ["Staff"] },
  Warrior: { heads: [helm, greathelm, hair, helm], arms: ["Axe", "Sword", "Polearm"], metals: [STEEL, IRON] },
};

const SHOULDERS = [
  "M17 24Q26 11 40 17Q51 24 51 41Q32 42 20 34Z",
  "M17 25L26 15 54 12 47 24 52 38Q32 42 20 34Z",
  "M17 25Q30 20 44 5Q52 24 48 40Q30 42 20 34Z",
  "M17 24L25 16H42L51 28 49 41 22 36Z",
];

/** Cloak, chest and shoulders. @param {Brush} brush @param {Outfit} outfit */
export function torso(brush, { cloth, metal, trim }) {
  const { chance } = brush;
  brush.carve("M0 15L12 15 38 28 46 52H0", cloth);
  brush.carve(chance.pick(["M0 25L13 17 20 34 15 52H0", "M0 29L12 16 16 19 7 38V52H0"]), metal);
  brush.lines("M0 27L13 17", trim, 1.6);
  if (chance.happens(0.4)) brush.carve("M27 18L31 2 35 17ZM38 19L48 6 45 24Z", chance.pick([BONE, trim]));
  brush.carve("M24 34L50 36 53 48Q36 50 26 43Z", tint(metal, -10));
  brush.carve(chance.pick(SHOULDERS), metal);
  brush.lines("M21 33Q33 39 48 38", trim, 1.8);
  if (chance.happens(0.5)) brush.mirrored(() => brush.gem(35, 27, 2.4));
  else brush.carve(circle(35, 27, 3.2), trim);
  brush.gem(0, 35, 3);
}

/** @param {Brush} brush @param {string} calling A class. @param {Colour} hairColour @returns {Outfit} */
export function outfitOf(brush, calling, hairColour) {
  const { chance } = brush;
  const cloth = vary(CLASS_COLOURS[calling].cloth, chance, 26);
  const metal = chance.pick(DRESS[calling].metals ?? [tint(cloth, 6)]);
  return { hair: hairColour, cloth, metal, trim: chance.pick([GOLD, GOLD, STEEL, BRONZE]) };
}

/** @param {Brush} brush @param {string} calling */
export function weaponOnBack(brush, calling) {
  const side = brush.chance.pick([-1, 1]);
  const weapon = WEAPONS[brush.chance.pick(DRESS[calling].arms)];
  brush.within(`translate(${side * 34} 2)rotate(${side * 14})scale(.82)`, () => weapon(brush));
}

/** @param {Brush} brush @param {Race} race @param {Colour} skin @param {boolean} slim */
function face(brush, race, skin, slim) {
  brush.carve(slim && !race.bareheaded ? SLIM_HEAD : (race.head ?? BROAD_HEAD), skin);
  brush.pair("M0-7L3-9.5 12-12.5 11.5-6 9-3.5 3-4.5Z", tint(skin, -42), slim ? 0.5 : 0.7);
  brush.flat("M0-6L2.6 2 0 3.2-1.6 2.4 0 2Z", INK, 0.28);
  if (slim) brush.pair("M0 5.4L1.2 5 3.6 6.2Q2 8 0 8Z", tint(skin, -26, -22, 8));
  else brush.lines("M0 6.4Q3 6.2 4.8 7.4", INK, 0.8, 0.65);
  brush.eyes(6.5, -7, 0.9, race.eyes);
}

/**
 * @param {Brush} brush
 * @param {Race} race
 * @param {string} calling A class.
 * @param {{slim: boolean, royal: boolean}} look
 */
export function figure(brush, race, calling, { slim, royal }) {
  const { chance } = brush;
  const skin = vary(chance.pick(race.skins), chance, 5);
  const outfit = outfitOf(brush, calling, chance.pick(race.hairs));
  let gear = royal ? crown : chance.pick(DRESS[calling].heads);
  if (race.bareheaded || (slim && gear === hair)) gear = mane;
  const head = (/** @type {() => void} */ paint) => brush.within("translate(0 1)scale(1.12)", paint);

  weaponOnBack(brush, calling);
  head(() => gear.back?.(brush, outfit));
  brush.carve(`M0 4H${slim ? 6 : 9}V18L13 20 0 32`, tint(skin, -14));
  torso(brush, outfit);
  head(() => {
    if (race.ear) brush.carve(race.ear, skin);
    face(brush, race, skin, slim);
    if (!slim && gear !== mask && chance.happens(race.beards ?? 0)) {
      const length = race.beards === 1 ? chance.between(28, 38) : chance.between(16, 23);
      brush.carve(`M0 9L6 8 9 3 14.5-3Q17 ${length * 0.5} 7 ${length - 5}L4 ${length - 6} 0 ${length}`, outfit.hair);
      brush.carve("M0 3Q8 2 11 12Q5 6 0 6", tint(outfit.hair, 6));
    }
    gear.front(brush, outfit);
    if (gear !== greathelm && gear !== mask) race.features?.(brush, skin);
  });
}
