/** The picture of Magtheridon's Lair: the pit lord, held by the beams of the Cubes. */

import { BONE, INK, LIGHTS, tint } from "../art/colours.js";
import { fineBrush } from "../art/panoramas.js";
import { motes } from "../art/scenery.js";

/** @import { Brush } from "../art/brush.js" */
/** @import { Colour } from "../art/colours.js" */

/** @type {Colour} */
const HIDE = [104, 20, 32];
/** @type {Colour} */
const IRON = [14, 34, 22];

/** @param {Brush} brush */
function pitLord(brush) {
  brush.carve("M10 0L30-30 56-24 47-14 52-2 41-3 40 9 29 5 22 16Z", tint(IRON, 4));
  brush.carve("M0-6H14L28 2 33 20 26 40H0Z", HIDE);
  brush.carve("M13-5L25-9 34-1 33 9 20 7Z", IRON);
  brush.carve("M0 12L12 9 15 24 0 32Z", IRON);
  brush.glow(0, -28, 17);
  brush.pair("M0-40L3-30 7-35 8-22H0Z", brush.spark, 0.9);
  brush.carve("M8-19Q20-18 21-33 26-14 11-11Z", BONE);
  brush.carve("M0-24L9-22 13-11 10 3 0 9Z", tint(HIDE, 8));
  brush.pair("M0-3L7-4 5 3 0 5Z", brush.spark);
  brush.carve("M7 1Q17 7 22-3 21 13 6 6Z", BONE);
  brush.eyes(5.5, -12, 0.9);
}

export function panorama() {
  const brush = fineBrush("a pit lord's prison", LIGHTS.Fel);
  brush.glow(0, -2, 62, LIGHTS.Fel, 0.7);
  brush.pair("M56-50H65V50H56V-20L50-34 38-44 20-50Z", INK, 0.8);
  brush.within("translate(0-3)scale(.66)", () => pitLord(brush));
  brush.wash("M-65 17Q0 24 65 17V50H-65Z", tint(IRON, -6), INK);
  brush.mirrored(() => {
    for (const [x, y] of [
      [47, 7],
      [30, 15],
    ]) {
      brush.line(`M${x} ${y}L12 2`, LIGHTS.Blood, 1.6, 0.6);
      brush.solid(`M${x - 3} ${y + 4}h6l1.5 10h-9Z`, IRON);
      brush.gem(x, y, 2.8, LIGHTS.Blood);
    }
  });
  brush.gem(0, 19, 2.8, LIGHTS.Blood);
  motes(brush);
  return brush.finish();
}
