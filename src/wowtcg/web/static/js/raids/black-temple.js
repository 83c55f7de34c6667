/** The picture of Black Temple: the Betrayer on its summit, with his wings spread under a fel sky. */

import { INK, LIGHTS, tint } from "../art/colours.js";
import { fineBrush } from "../art/panoramas.js";
import { motes } from "../art/scenery.js";

/** @type {import("../art/colours.js").Colour} */
const SKIN = [268, 22, 36];
/** @type {import("../art/colours.js").Colour} */
const STONE = [250, 12, 16];

export function panorama() {
  const brush = fineBrush("a black temple", LIGHTS.Fel);
  brush.glow(0, -6, 58, LIGHTS.Fel, 0.85);
  brush.carve("M40 30V4H38L45-14 52 4H50V12H56V0L60-9 64 0V30Z", STONE);
  brush.pair("M44 8H46V14H44ZM59.3 4H60.7V9H59.3Z", brush.spark);
  brush.within("translate(0-2)scale(.8)", () => {
    brush.carve("M6-10L24-30 27-37 29-30Q48-26 56-4Q47-11 42-1Q35-9 29 3Q22-5 16 5L7 2Z", tint(SKIN, -16, 20));
    brush.lines("M27-30L42-2M27-30L29 2M26-30L16 4", INK, 0.7, 0.8);
    brush.carve("M0 8H7L13 22 10 32H4L5 22 0 17", tint(SKIN, -22));
    brush.carve("M0-13L5-12 13-10 18 0 25 6 23 9 14 3 10-3 6 9H0", SKIN);
    brush.lines("M2-8Q8-8 6-3T2 3", brush.spark, 0.7);
    brush.carve("M2-23Q11-25 8-37Q16-25 4-19Z", tint(SKIN, -20));
    brush.carve("M0-26Q5-26 5-20L9-22 4.5-16Q3-11 0-11", SKIN);
    brush.flat("M-5-21H5V-18H-5Z", INK);
    brush.eyes(2.3, -19.5, 0.45);
    brush.mirrored(() => {
      brush.glow(27, 8, 15);
      brush.solid("M17-9Q42 6 22 27Q31 8 17-9Z", tint(LIGHTS.Fel, -8));
    });
  });
  brush.carve("M0 23H20L24 19V28H36L40 24V35H65V50H0", STONE);
  brush.beam("M-18 28H18M-33 35H33", 0.5);
  motes(brush);
  return brush.finish();
}
