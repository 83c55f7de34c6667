/** The signs of abilities and events. */

import { circle, star } from "./brush.js";
import { BONE, GOLD, INK, IRON, STEEL, tint, WHITE, WOOD } from "./colours.js";
import { book, paintGear, shield } from "./gear.js";
import { skull } from "./undead.js";
import { WEAPONS } from "./weapons.js";

/** @import { Brush, Motif } from "./brush.js" */

/** A shape inside itself, hotter towards its foot. @param {Brush} brush @param {string} path */
function burning(brush, path) {
  brush.solid(path, tint(brush.light, -8, -10));
  brush.within("translate(0 9)scale(.68)", () => brush.flat(path, tint(brush.light, 8, 14)));
  brush.within("translate(0 18)scale(.36)", () => brush.flat(path, WHITE));
}

/** @type {Motif} */
function flame(brush) {
  const tongues = [
    "M0 33C-24 33-30 10-19-8Q-17 2-11 3C-16-16-4-26 2-40C4-24 16-20 15-4Q21-7 22-15C34 10 24 33 0 33Z",
    "M0 33C-20 33-28 14-24-16L-14-4Q-14-22-6-38L2-18 12-32Q12-14 17-4L25-12C29 14 20 33 0 33Z",
  ];
  brush.within(`rotate(${brush.chance.pick([0, 0, 48, -48])})`, () => burning(brush, brush.chance.pick(tongues)));
}

/** @type {Motif} */
function snowflake(brush) {
  const fork = brush.chance.between(14, 24);
  brush.around(6, () => {
    brush.carve(`M0 ${-fork}L11 ${-fork - 11} 8 ${-fork - 2} 0 ${6 - fork}`, brush.light);
    brush.carve("M0-39L4-27 2.5 0H0", brush.spark);
  });
  brush.solid(star(6, 12, 8), WHITE);
}

/** @type {Motif} */
function lightning(brush) {
  const jag = () => brush.chance.between(-7, 7);
  brush.around(brush.chance.whole(3, 5), () => brush.beam(`M0 0L${jag()} 16 ${jag()} 26 ${jag()} 36 ${jag()} 52`, 0.7));
  brush.solid("M6-39L-19 5H-3L-9 39 20-10H4L16-39Z", brush.spark);
}

/** @type {Motif} */
function leaves(brush) {
  const count = brush.chance.pick([1, 3, 5]);
  for (let leaf = 0; leaf < count; leaf++) {
    const spread = Math.ceil((count - 1 - leaf) / 2) * (leaf % 2 ? -36 : 36);
    brush.within(`translate(0 28)rotate(${spread})scale(${1 - Math.abs(spread) / 220})`, () => {
      brush.carve("M0-64C20-44 20-16 0 0", tint(brush.light, -8));
      brush.lines("M0 6V-52M0-14L9-24M0-26L9-37", brush.spark, 0.9);
    });
  }
}

/** @type {Motif} */
function sun(brush) {
  const points = brush.chance.pick([4, 6, 8, 12]);
  brush.within(`rotate(${180 / points})`, () => brush.around(points, () => brush.carve("M0-28L5-10H0", brush.light)));
  brush.around(points, () => brush.carve("M0-40L5.5-10H0", brush.spark));
  brush.solid(circle(0, 0, 12), WHITE);
}

/** @type {Motif} */
function wings(brush) {
  brush.carve("M4 10Q10-22 48-32L40-17 46-17 35-4 40-2 27 7 30 11 8 20Z", WHITE);
  brush.lines("M14 0L40-17M14 7L35-4", brush.light, 0.9);
  brush.beam(circle(0, -24, 12, 4), 1.2);
  brush.gem(0, 10, 8);
}

/** @type {Motif} */
function mending(brush) {
  brush.carve("M0-14C8-34 34-26 30-4Q26 14 0 33", brush.light);
  brush.pair("M0-9H3.5V-1H12V6H3.5V15H0Z", WHITE);
}

/** @type {Motif} */
function eye(brush) {
  brush.around(brush.chance.whole(8, 14), () => brush.flat("M-2-24L0-38 2-24Z", brush.spark));
  brush.carve("M0-19Q22-19 38 0Q22 19 0 19", BONE);
  brush.solid(circle(0, 0, 15), tint(brush.light, -10));
  brush.flat(circle(0, 0, brush.chance.between(3, 7), 11), INK);
  brush.flat(circle(-6, -6, 2.6), WHITE);
}

/** @type {Motif} */
function slashes(brush) {
  brush.within(`rotate(${brush.chance.between(20, 45) * brush.chance.pick([-1, 1])})`, () => {
    for (const x of [-17, 0, 17]) brush.solid(`M${x - 3} ${Math.abs(x) / 2 - 42}q19 36 0 76q5-38 0-76Z`, brush.spark);
  });
}

/** @type {Motif} */
function paw(brush) {
  brush.carve("M0-2Q10-2 15 10Q26 20 17 29Q8 30 0 26", brush.spark);
  brush.carve(circle(9, -17, 7, 11) + circle(24, -3, 6, 9), brush.spark);
  brush.carve("M6-28L10-39 13-27ZM23-12L30-22 29-9Z", BONE);
}

/** @type {Motif} */
function drop(brush) {
  burning(brush, "M0-38Q24-4 23 11A23 22 0 0 1-23 11Q-24-4 0-38Z");
}

/** @type {Motif} */
function crescent(brush) {
  brush.solid("M10-32A33 33 0 1 0 31 13A26 26 0 0 1 10-32Z", brush.spark);
  brush.within("translate(15-8)", () => brush.solid(star(4, 13, 3.5), WHITE));
}

/** @type {Motif} */
function whirl(brush) {
  brush.around(brush.chance.whole(3, 6), () => brush.solid("M0-4C-6-26 14-40 34-22C16-29 6-18 5 0Z", brush.spark));
  brush.gem(0, 0, 6);
}

/** @type {Motif} */
function crystal(brush) {
  brush.around(brush.chance.whole(2, 3) * 2, () => brush.beam(circle(0, 0, 38, 12), 0.4));
  brush.carve("M0-33L15-13V13L0 33", brush.light);
  brush.lines("M0-33L6-11V11L0 33M6-11L15-13M6 11L15 13", WHITE, 0.7, 0.8);
}

/** @type {Motif} */
function horn(brush) {
  brush.beam("M24-30Q38-18 38 0M30-39Q48-24 47 2", 1);
  brush.solid("M-36 10Q-10 18 6-26L28-4Q4 36-36 17Z", BONE);
  brush.line("M5-24L27-3M-8 3L3 19M-26 12L-25 19", GOLD, 3.4);
}

/** @type {Motif} */
function trap(brush) {
  brush.carve("M0 22H32L38 30H0", IRON);
  brush.carve("M4 22Q44 14 30-32L18-26 28-19 16-13 28-7 14-2 24 6 10 8 14 15Z", STEEL);
  brush.gem(0, 12, 6);
}

/** @type {Motif} */
function hourglass(brush) {
  brush.carve("M0-28H19Q19-8 3 0Q19 8 19 28H0", tint(STEEL, 10));
  brush.pair("M0-14H13L1 0V14L15 27H0Z", brush.light);
  brush.carve("M0-35H24V-28H0M0 28H24V35H0", GOLD);
}

/** @type {Motif} */
export function totem(brush) {
  brush.carve("M10-16L42-28 36-14 28-12 30-5 12 0Z", tint(brush.light, -18, 0, -26));
  brush.carve("M0-26H15L13 6 16 10 13 46H0", tint(WOOD, 10));
  brush.pair("M2-10L12-15V-6H3ZM0-1H8V4H0ZM0 26L9 20V30L0 36Z", INK, 0.8);
  brush.lines("M0 10H15M0 41H13", GOLD, 2);
  brush.eyes(7, -9.5);
  brush.within("translate(0-37)scale(.36)", () => flame(brush));
}

/** @param {string[]} kinds @returns {Motif} */
function crossed(...kinds) {
  return (brush) => {
    const angles = brush.chance.pick([[42], [-42], [38, -38]]);
    const weapon = WEAPONS[brush.chance.pick(kinds)];
    for (const angle of angles) brush.within(`rotate(${angle})scale(.88)`, () => weapon(brush));
  };
}

/** @type {Motif} */
function volley(brush) {
  brush.within(`rotate(${brush.chance.pick([55, -55, 125])})scale(.85)`, () => {
    for (const x of brush.chance.pick([[0], [-18, 18, 0], [-10, 10]])) {
      brush.beam(`M${x} 60V-30`, 0.8);
      brush.within(`translate(${x} ${Math.abs(x) / 2})`, () => WEAPONS.Arrow(brush));
    }
  });
}

/** @type {Motif} */
const death = (brush) => brush.within("translate(0 4)scale(1.35)", () => skull(brush));
/** @type {Motif} */
const ward = (brush) => brush.within("scale(.88)", () => paintGear(brush, shield, []));
/** @type {Motif} */
const lore = (brush) => paintGear(brush, book, []);
const blades = crossed("Sword", "Axe");

/** The sign and the light that words of an English name call for. @type {[RegExp, Motif, string?][]} */
export const SIGNS = [
  [/trap|snare|web\b/i, trap],
  [/execut|vanquish|slay|behead/i, crossed("Axe"), "Blood"],
  [/fire|flame|burn|blaz|pyro|scorch|sear|inciner|immol|lava|magma|meteor|combust|ignit|molten/i, flame, "Fire"],
  [/frost|\bice|icy|cold|freez|chill|blizzard|winter|frigid|snow/i, snowflake, "Frost"],
  [/lightning|shock|thunder|storm|static/i, lightning, "Storm"],
  [/shot|arrow|sting|volley|\baim|snipe/i, volley],
  [/poison|venom|plague|fever|disease|nausea|fung|toxi/i, drop, "Plague"],
  [/blood|wound|rend\b|rupture|bleed|vampir/i, drop, "Blood"],
  [/water|rain|tide|wave|mana\b/i, drop, "Storm"],
  [/shield|armor|block|barrier|protect|defen|ward|guard|fortitude|skin/i, ward],
  [/heal|mend|renew|life|rejuv|respite|recover|regrow/i, mending],
  [/death|dead|curse|soul|doom|fear|grave|corrupt|agony|pain|terror|kill|unholy/i, death, "Shadow"],
  [/eye|mind|sight|vision|track|focus|mark|gaze|watch/i, eye],
  [/claw|swipe|rake|maul|shred|\brip|slash|mangle|feral|lacerate|rage|fury|frenzy/i, slashes],
  [/beast|form\b|aspect|pet\b|pack|cat|bear|wolf|hunt|meow/i, paw],
  [/moon|star|night|dream|sleep/i, crescent],
  [/shout|call|roar|howl|cry|command|rally|horn|taunt|assembl/i, horn],
  [/bless|divin|spirit|angel|grace|redempt|resurr|prayer|faith/i, wings, "Holy"],
  [/hammer|judg|justice|smash|slam|bash/i, crossed("Mace")],
  [/stab|knife|ambush|dagger|eviscer|gouge|assassin/i, crossed("Dagger")],
  [/strike|blade|weapon|cleave|assault|battle|war\b|steel|arms/i, blades],
  [/light|holy|seal|sun|smite|sacred/i, sun, "Holy"],
  [/natur|root|thorn|wild|grow|bloom|seed|earth/i, leaves, "Nature"],
  [/wind|whirl|portal|cyclone|nether|vortex|swarm|fissure/i, whirl],
  [/lesson|train|wisdom|intellect|word|pact|tactic|bargain|ritual/i, lore],
  [/time|haste|prepar|moment|fate|slow|sudden/i, hourglass],
  [/arcane|magic|spell|gift/i, crystal, "Arcane"],
];

/** For a name that suggests nothing. @type {Record<string, Motif[]>} */
export const SIGNS_OF_CLASSES = {
  "Death Knight": [death, blades, snowflake],
  Druid: [leaves, paw, crescent],
  Hunter: [volley, paw, eye],
  Mage: [crystal, whirl, lore],
  Paladin: [sun, wings, crossed("Mace")],
  Priest: [sun, wings, eye],
  Rogue: [crossed("Dagger"), slashes, crescent],
  Shaman: [lightning, whirl, flame],
  Warlock: [death, flame, eye],
  Warrior: [blades, horn, slashes],
};
