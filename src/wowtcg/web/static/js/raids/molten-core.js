/** The picture of Molten Core: Ragnaros rising from the lava, with his hammer. */

import { INK, LIGHTS, tint } from "../art/colours.js";
import { fineBrush } from "../art/panoramas.js";
import { motes } from "../art/scenery.js";

/** @import { Brush } from "../art/brush.js" */

/** @type {import("../art/colours.js").Colour} */
const CRUST = [8, 46, 20];

/** @param {Brush} brush */
function firelord(brush) {
  brush.carve("M0-10H20L17 12 9 24 16 30 8 34 22 44H0Z", LIGHTS.Fire);
  brush.carve("M20-6L32 4 41-2 45 5 31 14 18 6Z", tint(LIGHTS.Fire, -8));
  brush.carve("M9-12L19-19 22-28 26-18 35-20 31-9 34-1 19 1Z", CRUST);
  brush.carve("M0-7L14-6 13 7 0 15Z", CRUST);
  brush.lines("M0 0L5-3 9 2M0 8L6 5", brush.spark, 0.8);
  brush.pair("M0-44L3-34 8-39 8-24H0Z", brush.spark);
  brush.carve("M0-29L7-28 15-37 12-22 7-11 0-7Z", CRUST);
  brush.eyes(4, -21, 0.8, LIGHTS.Holy);
  brush.pair("M0-15L4-16 3-12 0-11Z", brush.spark);
  brush.within("translate(44 2)rotate(14)", () => {
    brush.solid("M-1.5-24h3V18h-3Z", CRUST);
    brush.glow(0, -28, 20);
    brush.solid("M-10-36H10L15-29 10-22H-10L-15-29Z", CRUST);
    brush.gem(0, -29, 2.6, LIGHTS.Holy);
  });
}

export function panorama() {
  const brush = fineBrush("a sea of lava", LIGHTS.Fire);
  brush.glow(0, 6, 66, LIGHTS.Blood, 0.9);
  brush.pair("M65-50V22H44L50 2 53 10 57-18 60-8 61-50Z", INK, 0.85);
  brush.wash("M-65 16Q0 12 65 16V50H-65Z", LIGHTS.Fire, tint(LIGHTS.Blood, -34));
  brush.within("translate(0-5)scale(.6)", () => firelord(brush));
  brush.beam("M-22 21Q0 26 22 21", 0.7);
  brush.pair("M26 24L36 18 50 20 65 17V50H34Z", tint(CRUST, -10));
  motes(brush);
  return brush.finish();
}
