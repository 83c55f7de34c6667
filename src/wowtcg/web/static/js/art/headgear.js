/** Hair, hoods, helms and crowns. `back` is painted behind the head and `front` over it. */

import { circle } from "./brush.js";
import { BONE, INK, STONE, tint } from "./colours.js";

/** @import { Brush } from "./brush.js" */
/** @import { Colour } from "./colours.js" */
/** @typedef {{hair: Colour, cloth: Colour, metal: Colour, trim: Colour}} Outfit */
/** @typedef {(brush: Brush, outfit: Outfit) => void} Layer */
/** @typedef {{back?: Layer, front: Layer}} Headgear */

const FRINGES = [
  "M0-29C11-30 17-21 14.5-5Q12-17 4-19L0-22",
  "M0-29C10-29 16-22 14.5-9L11-18 7-17 0-14",
  "M0-36L4-29 11-34 11-26 19-26 14.5-9 10-18 0-17",
  "M0-43L3-33 7-38 5.5-22 0-15",
  "M0-40Q7-39 4-29C12-27 16-21 14-10Q10-20 0-20",
];

const CRESTS = [
  "M11-22Q24-22 25-41Q34-17 14-13Z",
  "M13-14L17-30 31-42 27-30 31-30 25-21 28-20Z",
  "M0-46Q7-38 3-27H0",
  "M0-42L3-28H0M8-26L16-37 13-21Z",
];

/** @type {Layer} */
const mane = (brush, { hair }) => brush.carve("M0-28C16-29 19-14 18 0Q18 12 23 22L0 20", tint(hair, -6));

/** @type {Layer} */
const fringe = (brush, { hair }) => brush.carve(brush.chance.pick(FRINGES), hair);

/** @type {Layer} */
function circlet(brush, outfit) {
  brush.carve(FRINGES[0], outfit.hair);
  brush.carve("M0-22L4-18 14-20 14-16.5 4-15 0-12", outfit.trim);
  brush.gem(0, -17, 2);
}

/** @type {Layer} */
function cowl(brush, { cloth, trim }) {
  brush.pair("M0-22L13-12V-8L0-11Z", INK, 0.55);
  brush.carve("M0-37C10-33 19-22 20-6Q21 10 12 18L0 23V18Q14 8 13-7Q9-17 0-19", cloth);
  brush.lines("M0 18Q14 8 13-7Q9-17 0-19", trim, 1.1);
}

/** @type {Layer} */
const cowlLining = (brush, { cloth }) => brush.carve("M0-30L17-10 14 16 0 22", tint(cloth, -22));

/** @satisfies {Record<string, Headgear>} */
export const HEADGEAR = {
  hair: { front: fringe },
  mane: { back: mane, front: fringe },
  circlet: { back: mane, front: circlet },
  hood: { back: cowlLining, front: cowl },
  mask: {
    back: cowlLining,
    front(brush, outfit) {
      brush.carve("M0-3L13.5-1Q11 10 0 17", tint(brush.light, -28, 0, -25));
      cowl(brush, outfit);
    },
  },
  halo: {
    back(brush, outfit) {
      brush.beam(circle(0, -14, 25), 1.3);
      mane(brush, outfit);
    },
    front: circlet,
  },
  hat: {
    back: mane,
    front(brush, { cloth, trim }) {
      brush.carve("M0-23Q20-24 31-14Q14-12 0-14", cloth);
      brush.solid("M-13-20Q-8-36 0-46Q8-50 19-42Q9-43 8-38L13-20Q0-16-13-20Z", cloth);
      brush.line("M-12-22Q0-18 12-22", trim, 2.6);
      brush.gem(0, -20, 2);
    },
  },
  helm: {
    front(brush, { metal, trim }) {
      brush.carve(brush.chance.pick(CRESTS), brush.chance.pick([BONE, trim]));
      brush.carve("M0-31C11-30 16-22 16-11L15 5 9.5 10 11.5-4 12-11 2.5-10 2-1 0 1", metal);
      brush.carve("M0-32L2.2-30V-15L16-16V-12L0-10", trim);
    },
  },
  greathelm: {
    front(brush, { metal, trim }) {
      brush.carve(brush.chance.pick(CRESTS), trim);
      brush.carve("M0-31C10-30 16-23 16-12L15.5 6 0 17", metal);
      brush.pair("M0-8L13-12 12-5 3-2.5 2 11H0Z", INK);
      brush.lines("M0-30V-10L14-14M7 3V8M10.5 1V6", trim, 1.2);
      brush.eyes(6.5, -7, 0.9);
    },
  },
  antlers: {
    back(brush, outfit) {
      const antler = "M8-23Q22-28 27-44M16-27L15-40M22-33L35-36M25-39L21-46";
      brush.lines(antler, INK, 4.2);
      brush.lines(antler, BONE, 2.8);
      mane(brush, outfit);
    },
    front: circlet,
  },
  pelt: {
    back: (brush) => brush.carve("M0-30L17-24 22-4 19 0 24 16 0 20", tint(STONE, -12)),
    front(brush) {
      brush.carve("M0-32L7-32 16-42 17-24 16-12 7-15 4-10H0", STONE);
      brush.pair("M0-14H3L0-10Z", INK);
      brush.eyes(7, -23, 0.7);
    },
  },
  horns: {
    back: cowlLining,
    front(brush, outfit) {
      cowl(brush, outfit);
      brush.carve("M8-27Q24-28 21-46Q34-24 15-18Z", tint(BONE, -24));
    },
  },
  crown: {
    back: mane,
    front(brush, outfit) {
      brush.carve(FRINGES[0], outfit.hair);
      brush.carve("M0-41L4-27 9-36 11-25 18-32 14-17 0-15", outfit.trim);
      brush.gem(0, -22, 2.4);
    },
  },
};
