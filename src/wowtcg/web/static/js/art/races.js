/** The heads of the peoples. Each is centred a little above the origin, with its eyes at height -7. */

import { circle } from "./brush.js";
import { BONE, GOLD, INK, LIGHTS, tint } from "./colours.js";

/** @import { Brush } from "./brush.js" */
/** @import { Colour } from "./colours.js" */
/**
 * @typedef {object} Race
 * @property {Colour[]} skins
 * @property {Colour[]} hairs
 * @property {string} [head] The right half of the face, for the broad of build.
 * @property {string} [ear]
 * @property {Colour} [eyes]
 * @property {number} [beards] The odds of a beard, for the broad of build.
 * @property {boolean} [bareheaded] Whether horns leave no room for a hat.
 * @property {(brush: Brush, skin: Colour) => void} [features] Painted last, over any hair or helm.
 */

export const SLIM_HEAD = "M0-25C8-25 12.5-19 12.5-11C12.5-2 8 8 0 12";
export const BROAD_HEAD = "M0-26C9-26 14-20 14-11L13.5-1C13 6 8 12 0 13";
const ROUND_EAR = "M12-10Q18-14 17-6Q16-1 12-1Z";
const POINTED_EAR = "M12-10L25-17Q21-4 13 0Z";

/** @type {Colour[]} */
const FAIR = [
  [24, 52, 68],
  [22, 46, 58],
  [20, 40, 42],
  [28, 50, 72],
];
/** @type {Colour[]} */
const EARTHY = [
  [24, 45, 24],
  [42, 62, 56],
  [14, 66, 40],
  [230, 14, 16],
  [40, 8, 76],
];
/** @type {Colour[]} */
const DARK = [
  [240, 14, 14],
  [270, 20, 22],
  [30, 6, 66],
];
/** @type {Colour[]} */
const VIVID = [
  [330, 66, 58],
  [160, 50, 42],
  [14, 80, 50],
  [214, 56, 46],
  [270, 20, 84],
];

/** @type {Race} */
const ORC = {
  skins: [
    [92, 38, 42],
    [108, 30, 38],
    [72, 38, 40],
  ],
  hairs: DARK,
  head: "M0-25C8-25 13-20 14-11L16.5 2C16 10 9 14 0 14",
  ear: POINTED_EAR,
  eyes: LIGHTS.Fire,
  beards: 0.3,
  features: (brush) => brush.carve("M4.5 8L8.5-1Q10 5 8.5 9Z", BONE),
};

/** @type {Race} */
const DRAENEI = {
  skins: [
    [218, 42, 64],
    [240, 32, 66],
    [204, 30, 70],
  ],
  hairs: [...DARK, [220, 30, 86]],
  ear: POINTED_EAR,
  eyes: LIGHTS.Frost,
  features(brush, skin) {
    brush.carve("M7-21Q15-36 29-30Q33-27 33-20Q25-30 13-15Z", tint(skin, -22));
    brush.carve("M7 8Q12 16 9 27Q6 17 3 11Z", skin);
    brush.lines("M7 18L10.5 17.5", GOLD, 1.5);
  },
};

/** @type {Record<string, Race>} */
export const RACES = {
  Human: { skins: FAIR, hairs: EARTHY, ear: ROUND_EAR, beards: 0.45 },
  Dwarf: {
    skins: FAIR,
    hairs: EARTHY,
    head: "M0-24C10-24 15.5-19 15.5-10V0C15 8 8 12 0 13",
    ear: ROUND_EAR,
    beards: 1,
    features: (brush, skin) => brush.carve("M0-5Q3-4 4.4 1Q3 4 0 4", tint(skin, -3, -8)),
  },
  Gnome: {
    skins: FAIR,
    hairs: VIVID,
    head: "M0-23C10-23 16-17 16-7C16 4 9 11 0 11",
    ear: "M13-10Q25-17 23-6Q20 1 13 1Z",
    beards: 0.5,
    features(brush) {
      brush.mirrored(() => {
        brush.solid(circle(6.8, -7, 6), GOLD);
        brush.solid(circle(6.8, -7, 4), brush.spark);
      });
    },
  },
  "Night Elf": {
    skins: [
      [268, 34, 62],
      [236, 34, 62],
      [300, 24, 64],
    ],
    hairs: [
      [164, 46, 34],
      [224, 52, 36],
      [250, 24, 86],
      [280, 40, 34],
    ],
    ear: "M11-10Q26-15 42-29Q30-6 12 0Z",
    eyes: LIGHTS.Holy,
    beards: 0.2,
    features: (brush, skin) => brush.pair("M7-3L9.5-4 8 5ZM3-11L21-18 10-10.5Z", tint(skin, -34)),
  },
  "Blood Elf": {
    skins: [
      [22, 58, 72],
      [16, 52, 66],
    ],
    hairs: [
      [46, 76, 66],
      [8, 70, 42],
      [240, 14, 14],
      [44, 40, 84],
    ],
    head: SLIM_HEAD,
    ear: "M11-9Q20-18 27-38Q27-10 12 0Z",
    eyes: LIGHTS.Fel,
  },
  Draenei: DRAENEI,
  Broken: DRAENEI,
  Orc: ORC,
  "Fel Orc": { ...ORC, skins: [[4, 56, 42]] },
  "Mok'Nathal": { ...ORC, skins: [[28, 40, 46]] },
  Ogre: { ...ORC, skins: [[30, 44, 58]] },
  Goblin: { ...ORC, head: SLIM_HEAD, ear: "M11-12Q26-20 38-16Q28 0 12 1Z", beards: 0, features: undefined },
  Troll: {
    skins: [
      [196, 38, 52],
      [172, 32, 48],
      [216, 34, 56],
    ],
    hairs: VIVID,
    head: "M0-25C7-25 11-20 12-11L11.5 2C9 10 4 17 0 18",
    ear: "M11-11Q24-14 38-17Q26-2 11 0Z",
    eyes: LIGHTS.Fire,
    features(brush, skin) {
      brush.carve("M0-7L3.2 3 0 7", skin);
      brush.carve("M5 8Q17 10 20-5Q23 15 5 12Z", BONE);
    },
  },
  Tauren: {
    skins: [
      [24, 38, 34],
      [28, 14, 26],
      [34, 30, 62],
      [18, 44, 40],
    ],
    hairs: DARK,
    ear: "M14-12Q23-14 29-6Q20-3 14-6Z",
    bareheaded: true,
    features(brush, skin) {
      brush.carve(
        brush.chance.pick(["M10-23C21-20 30-23 32-39C41-20 29-10 13-14Z", "M10-23Q28-28 42-18Q27-19 13-14Z"]),
        BONE,
      );
      brush.carve("M0-3C5-3 11 3 11 10C11 17 5 19 0 19", tint(skin, 10, 0, -12));
      brush.pair(circle(5, 8, 2, 2.6), INK, 0.8);
      brush.line("M-4 10A5 5.5 0 1 0 4 10", GOLD, 1.6);
    },
  },
  Undead: {
    skins: [
      [150, 12, 60],
      [220, 12, 62],
      [70, 12, 58],
    ],
    hairs: [
      [130, 18, 22],
      [280, 22, 26],
      [50, 16, 44],
    ],
    head: "M0-26C9-26 13-20 13-11C13-4 9-3 9 2L7.5 11 0 13",
    eyes: LIGHTS.Holy,
    features(brush) {
      brush.pair("M0-2L2 2.5H0ZM11-2L6 2 8 5Z", INK, 0.7);
      brush.lines("M1.2 5V8.5M4 5V8", INK, 0.7, 0.8);
    },
  },
};
