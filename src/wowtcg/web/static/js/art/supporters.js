/** What stands on either side of an ability's sign, as in a coat of arms, so that like signs differ. */

import { circle, star } from "./brush.js";
import { BONE, BRONZE, GOLD, STEEL, tint } from "./colours.js";
import { WEAPONS } from "./weapons.js";

/** @import { Brush, Motif } from "./brush.js" */
/** @import { Colour } from "./colours.js" */

/** @param {Brush} brush @param {number[]} angles @param {() => void} paint */
function atAngles(brush, angles, paint) {
  brush.mirrored(() => {
    for (const angle of angles) brush.within(`rotate(${angle})`, paint);
  });
}

/** @type {((brush: Brush, colour: Colour) => void)[]} */
const SUPPORTERS = [
  (brush, colour) =>
    atAngles(brush, [50, 68, 86, 104, 122, 140, 158], () =>
      brush.solid("M4-41Q-4-52-14-47Q-8-39 4-41Q-2-31-12-34Q-8-42 4-41Z", colour),
    ),
  (brush, colour) => atAngles(brush, [112, 97, 82, 67], () => brush.carve("M0-60Q10-40 2-18H0", colour)),
  (brush, colour) => brush.carve("M14 24Q52 26 50-16Q48-30 38-40Q46-8 32 4Q24 10 14 10Z", colour),
  (brush, colour) => brush.carve("M0 32Q22 32 36 24L38 28 56 22 51 31 58 38 34 40 33 36Q18 42 0 42", colour),
  (brush) => atAngles(brush, [58], () => WEAPONS.Polearm(brush)),
  (brush) => atAngles(brush, [55, 90, 125], () => brush.gem(0, -44, 3.6)),
  (brush, colour) => {
    brush.solid(star(brush.chance.pick([4, 6, 8]), 49, 38), colour);
    brush.solid(circle(0, 0, 35), tint(brush.light, -40, 0, -30));
    brush.glow(0, 0, 35);
  },
  (brush) => brush.mirrored(() => brush.beam("M26 4L38-8 40 6 52-10 54 2 66-12", 0.9)),
];

/** @type {Motif} */
export function supporters(brush) {
  const colour = brush.chance.pick([GOLD, STEEL, BRONZE, BONE, tint(brush.light, -16)]);
  brush.chance.pick(SUPPORTERS)(brush, colour);
}
