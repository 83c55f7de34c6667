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
import { halo, land, motes, runeRing, sky } from "./scenery.js";
import { WEAPONS } from "./weapons.js";

/** @import { Face } from "../card/faces.js" */

/** @type {[RegExp, string][]} */
const LIGHT_OF_WORDS = [
  [/Frost|Water|Spectral|Lich/, "Frost"],
  [/Fire|Destruction|Military/, "Fire"],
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
  const named = face.types.includes("Ability")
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
    face.tags.map((tag) => tag.split(" (")[0]).find((tag) => tag in things);
  (face.types.includes("Ability") && chance.happens(0.4) ? runeRing : halo)(brush);
  land(brush, 42, 1);
  brush.glow(0, 0, 42);
  if (face.types.includes("Weapon")) {
    const lean = chance.between(35, 58) * chance.pick([-1, 1]);
    brush.within(`rotate(${lean})scale(1.08)`, () => WEAPONS[tagIn(WEAPONS) ?? "Sword"](brush));
  } else if (face.types.includes("Armor") || face.types.includes("Item")) {
    paintGear(brush, GEAR[tagIn(GEAR) ?? (face.types.includes("Armor") ? "Chest" : "Trinket")], face.tags);
  } else {
    (SIGNS.find(([words]) => words.test(face.english_name))?.[1] ?? chance.pick(SIGNS_OF_CLASSES[calling]))(brush);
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
  // The back of a card is the same picture by another light.
  const otherLight = light === LIGHTS.Blood ? LIGHTS.Shadow : LIGHTS.Blood;
  const brush = new Brush(chance, vary(turned === undefined ? light : otherLight, chance));
  sky(brush);
  if (face.types.includes("Place")) necropolis(brush);
  else if (face.types.includes("Location")) vista(brush, keep);
  else if (face.types.includes("Quest")) vista(brush);
  else if (face.types.includes("Hero") || face.types.includes("Ally")) character(brush, face, calling);
  else object(brush, face, calling);
  motes(brush);
  return brush.finish();
}

/** @param {string} picture */
const addressOf = (picture) => `data:image/svg+xml,${encodeURIComponent(picture)}`;

/** @type {Map<string, string>} */
const drawn = new Map();

/** The address of the card's emblem, for an `img`. @param {Face} face */
export function emblem(face) {
  const address = drawn.get(face.key) ?? addressOf(draw(face));
  drawn.set(face.key, address);
  return address;
}

/** A picture of Naxxramas, or of the road to a keep, for a page's background. @param {"raid" | "duel"} mode */
export function panorama(mode) {
  const brush = new Brush(new Chance(`a ${mode}`), mode === "raid" ? LIGHTS.Plague : LIGHTS.Fire);
  sky(brush);
  if (mode === "raid") necropolis(brush);
  else vista(brush, keep);
  motes(brush);
  return addressOf(brush.finish());
}
