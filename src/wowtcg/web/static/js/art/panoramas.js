/** The start page's picture of a duel, and the brush that each raid paints its own with. */

import { Brush } from "./brush.js";
import { Chance } from "./chance.js";
import { LIGHTS } from "./colours.js";
import { figure } from "./figures.js";
import { RACES } from "./races.js";
import { halo, land, motes, sky } from "./scenery.js";

/** @import { Colour } from "./colours.js" */

/** @param {string} seed @param {Colour} light */
export function fineBrush(seed, light) {
  const brush = new Brush(new Chance(seed), light);
  brush.outline = 0.55;
  sky(brush);
  return brush;
}

/** A paladin of the Alliance and a warrior of the Horde. */
export function duelPanorama() {
  const brush = fineBrush("a duel", LIGHTS.Fire);
  brush.glow(-52, 0, 70, LIGHTS.Storm, 1);
  brush.within("translate(0-8)", () => halo(brush));
  land(brush, 16);
  brush.beam("M4-52L-3-30 4-24-4-2 3 4-2 40", 0.9);
  brush.within("translate(-32-7)scale(.66)", () =>
    figure(brush, RACES.Dwarf, "Paladin", { slim: false, royal: false }),
  );
  brush.within("translate(32-7)scale(.66)", () => figure(brush, RACES.Orc, "Warrior", { slim: false, royal: false }));
  motes(brush);
  return brush.finish();
}
