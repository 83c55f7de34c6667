/** The paints of the emblems. @typedef {readonly [number, number, number]} Colour Hue, saturation and lightness. */

/** @import { Chance } from "./chance.js" */

/** @type {Colour} */ export const STEEL = [212, 16, 66];
/** @type {Colour} */ export const IRON = [222, 14, 36];
/** @type {Colour} */ export const GOLD = [42, 72, 54];
/** @type {Colour} */ export const BRONZE = [26, 52, 44];
/** @type {Colour} */ export const BONE = [44, 30, 78];
/** @type {Colour} */ export const WOOD = [24, 42, 30];
/** @type {Colour} */ export const LEATHER = [22, 40, 36];
/** @type {Colour} */ export const STONE = [220, 9, 48];
/** @type {Colour} */ export const INK = [240, 30, 6];
/** @type {Colour} */ export const WHITE = [48, 60, 96];

/** The light of each kind of magic. @type {Record<string, Colour>} */
export const LIGHTS = {
  Arcane: [288, 85, 68],
  Blood: [354, 82, 54],
  Fel: [96, 88, 54],
  Fire: [22, 98, 57],
  Frost: [196, 92, 68],
  Holy: [46, 98, 66],
  Melee: [12, 62, 60],
  Nature: [132, 62, 56],
  Ranged: [76, 56, 56],
  Shadow: [266, 72, 62],
  Storm: [214, 95, 68],
  Plague: [160, 70, 52],
};

/** What each class wears, and the lights that it is seen by. @type {Record<string, {cloth: Colour, lights: string[]}>} */
export const CLASS_COLOURS = {
  "Death Knight": { cloth: [228, 24, 24], lights: ["Frost", "Plague", "Blood"] },
  Druid: { cloth: [96, 36, 32], lights: ["Nature", "Nature", "Storm"] },
  Hunter: { cloth: [84, 32, 30], lights: ["Ranged", "Nature", "Holy"] },
  Mage: { cloth: [244, 48, 44], lights: ["Arcane", "Frost", "Fire"] },
  Paladin: { cloth: [218, 56, 42], lights: ["Holy", "Holy", "Storm"] },
  Priest: { cloth: [44, 28, 78], lights: ["Holy", "Holy", "Frost"] },
  Rogue: { cloth: [340, 28, 24], lights: ["Shadow", "Plague", "Blood"] },
  Shaman: { cloth: [204, 52, 34], lights: ["Storm", "Nature", "Fire"] },
  Warlock: { cloth: [286, 44, 28], lights: ["Fel", "Shadow", "Fire"] },
  Warrior: { cloth: [2, 56, 36], lights: ["Melee", "Fire", "Blood", "Storm"] },
};

/** @param {Colour} colour @param {number} lighter @returns {Colour} */
export function tint([hue, saturation, lightness], lighter, turn = 0, richer = 0) {
  const within = (/** @type {number} */ value) => Math.max(2, Math.min(98, value));
  return [hue + turn, within(saturation + richer), within(lightness + lighter)];
}

/** A near neighbour of the colour. @param {Colour} colour @param {Chance} chance */
export function vary(colour, chance, turn = 14) {
  return tint(colour, chance.between(-4, 4), chance.between(-turn, turn));
}

/** @param {Colour} colour */
export function css([hue, saturation, lightness]) {
  return `hsl(${Math.round(hue + 360) % 360},${Math.round(saturation)}%,${Math.round(lightness)}%)`;
}
