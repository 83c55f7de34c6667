/** The picture of Onyxia's Lair: the dragon over her eggs, in a cavern of lava. */

import { circle } from "../art/brush.js";
import { BONE, INK, LIGHTS, tint } from "../art/colours.js";
import { dragon } from "../art/creatures.js";
import { fineBrush } from "../art/panoramas.js";
import { motes } from "../art/scenery.js";

/** @type {import("../art/colours.js").Colour} */
const SCALES = [276, 22, 24];

export function panorama() {
  const brush = fineBrush("a dragon's lair", LIGHTS.Fire);
  brush.glow(0, 4, 62, LIGHTS.Fire, 0.9);
  brush.pair("M0-50H65V-8L59-30 54-19 48-38 41-29 35-43 27-36 20-46 10-42 0-47Z", INK, 0.8);
  brush.within("translate(0-9)scale(.74)", () => dragon([SCALES])(brush));
  brush.wash("M-65 15L-50 12-33 17-14 19 12 19 31 16 49 12 65 15V50H-65Z", tint(LIGHTS.Fire, -42, 0, -50), INK);
  brush.beam("M-65 24L-44 20-30 25-12 22M14 23L29 19 45 24 65 19", 0.6);
  brush.mirrored(() => {
    for (const [x, y, size] of [
      [39, 11, 3.6],
      [52, 10, 3.2],
      [46, 13, 4.6],
    ]) {
      brush.glow(x, y, size * 2.6);
      brush.solid(circle(x, y, size, size * 1.35), tint(BONE, -34, -20, 10));
      brush.line(`M${x - size / 2} ${y - size / 2}l1.5 1.5l1-1.2l1.3 2`, brush.spark, 0.4);
    }
  });
  motes(brush);
  return brush.finish();
}
