/** The picture of Naxxramas: Kel'Thuzad before his fortress. */

import { LIGHTS } from "../art/colours.js";
import { necropolis } from "../art/landmarks.js";
import { fineBrush } from "../art/panoramas.js";
import { land, motes } from "../art/scenery.js";
import { lich } from "../art/undead.js";

export function panorama() {
  const brush = fineBrush("a raid", LIGHTS.Plague);
  brush.within("translate(-32-14)scale(.56)", () => necropolis(brush));
  land(brush, 24);
  brush.glow(22, -4, 46, LIGHTS.Frost, 0.7);
  brush.within("translate(22-6)scale(.72)", () => lich(brush));
  motes(brush);
  return brush.finish();
}
