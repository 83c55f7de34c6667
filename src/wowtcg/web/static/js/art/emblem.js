/** Each card's own picture, drawn from its key and from what it is. */

import { Brush } from "./brush.js";
import { Chance } from "./chance.js";
import { CLASS_COLOURS, LIGHTS, vary } from "./colours.js";
import { CREATURES } from "./creatures.js";
import { figure } from "./figures.js";
import { GEAR, paintGear } from "./gear.js";
import { SIGNS, SIGNS_OF_CLASSES, totem } from "./glyphs.js";
import { keep, necropolis, vista } from "./landmarks.js";
import { RACES } from "./races.js";
import { halo, heavens, land, motes, runeRing, sky } from "./scenery.js";
import { supporters } from "./supporters.js";
import { WEAPONS } from "./weapons.js";

/** @import { Face } from "../card/faces.js" */

const SIGNED = ["Ability", "Event", "Mark"];

/** @type {[RegExp, string][]} */
const LIGHT_OF_WORDS = [
  [/Frost|Water|Spectral|Lich/, "Frost"],
  [/Fire|Black Dragon|Destruction|Military/, "Fire"],
  [/Shadow|Affliction|Arachnid/, "Shadow"],
  [/Demon|Plague/, "Fel"],
  [/Air Totem/, "Storm"],
  [/Earth Totem/, "Nature"],
  [/Arcane/, "Arcane"],
  [/Construct|Unholy/, "Plague"],
];

/** @param {Face} face @param {string} calling @param {Chance} chance */
function lightOf(face, calling, chance) {
  const magic = face.damage_types.find((type) => !["Melee", "Ranged"].includes(type));
  if (magic) return magic;
  const named = SIGNED.includes(face.types[0])
    ? SIGNS.find(([words]) => words.test(face.english_name))?.[2]
    : undefined;
  const words = [...face.tags, ...face.talents, face.types.includes("Place") ? face.english_name : ""].join(" ");
  return named ?? LIGHT_OF_WORDS.find(([sign]) => sign.test(words))?.[1] ?? chance.pick(CLASS_COLOURS[calling].lights);
}

/** @param {Brush} brush @param {Face} face @param {string} calling */
function character(brush, face, calling) {
  const tags = face.tags.join(" ");
  const race = RACES[face.tags.find((tag) => tag in RACES) ?? ""];
  const creature =
    CREATURES.find(([words]) => words.test(tags)) ?? CREATURES.find(([words]) => words.test(face.english_name));
  brush.within("translate(0-8)", () => halo(brush));
  land(brush, 26);
  if (/Totem/.test(tags)) totem(brush);
  else if (creature && !race) creature[1](brush);
  else {
    // A card does not say how its character is built, so the sound of the name decides.
    const slim = /^(Lady|Queen|Priestess)\b|^\S+(a|ie|elle|yn|ess|ine)\b|Widow/.test(face.english_name);
    const royal = /\b(King|Queen|Prince|Lord|Lady|Baron|Widow)\b/.test(face.english_name);
    figure(brush, race ?? RACES.Human, /Necromancer|Widow/.test(tags) ? "Warlock" : calling, { slim, royal });
  }
}

/** @param {Brush} brush @param {Face} face @param {string} calling */
function object(brush, face, calling) {
  const { chance } = brush;
  // A tag may end in its limit, as in "Head (1)".
  const tagIn = (/** @type {object} */ things) =>
    Object.keys(things).find((thing) => face.tags.some((tag) => tag.split(" (")[0] === thing));
  (face.types.includes("Ability") && chance.happens(0.4) ? runeRing : halo)(brush);
  land(brush, 42, 1);
  brush.glow(0, 0, 42);
  if (face.types.includes("Weapon")) {
    const lean = chance.between(35, 58) * chance.pick([-1, 1]);
    brush.within(`rotate(${lean})scale(.98)`, () => WEAPONS[tagIn(WEAPONS) ?? "Sword"](brush));
  } else if (face.types.includes("Armor") || face.types.includes("Item")) {
    paintGear(brush, GEAR[tagIn(GEAR) ?? (face.types.includes("Armor") ? "Chest" : "Trinket")], face.tags);
  } else {
    const sign = SIGNS.find(([words]) => words.test(face.english_name))?.[1] ?? chance.pick(SIGNS_OF_CLASSES[calling]);
    if (chance.happens(0.25)) sign(brush);
    else {
      supporters(brush);
      brush.within("scale(.84)", () => sign(brush));
    }
  }
}

/** @param {Face} face */
function draw(face) {
  const [front, turned] = face.key.split("/back");
  const chance = new Chance(front);
  const ownClass = face.tags.find((tag) => tag in CLASS_COLOURS);
  const anyClass = chance.pick(face.classes.length ? face.classes : Object.keys(CLASS_COLOURS));
  const calling = ownClass ?? anyClass;
  const light = LIGHTS[lightOf(face, calling, chance)];
  // The back of a card is the same picture by an angrier light, but dawn breaks over a cleared quarter.
  const angry = light === LIGHTS.Blood ? LIGHTS.Shadow : LIGHTS.Blood;
  const otherLight = face.english_name.endsWith(" Quarter") ? LIGHTS.Holy : angry;
  const brush = new Brush(chance, vary(turned === undefined ? light : otherLight, chance));
  sky(brush);
  if (face.types.includes("Place")) {
    heavens(brush);
    land(brush, 40);
    necropolis(brush);
  } else if (face.types.includes("Location")) vista(brush, keep);
  else if (face.types.includes("Quest")) vista(brush);
  else if (face.types.includes("Hero") || face.types.includes("Ally")) character(brush, face, calling);
  else object(brush, face, calling);
  motes(brush);
  return brush.finish();
}

/** @type {Map<string, string>} */
const drawn = new Map();

/** The address of the card's emblem, for an `img`. @param {Face} face */
export function emblem(face) {
  const address = drawn.get(face.key) ?? draw(face);
  drawn.set(face.key, address);
  return address;
}
