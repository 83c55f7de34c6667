/** The map of a raid: its places, and how far the raid has come. */

import { faceOf } from "../card/faces.js";
import { medallion } from "../card/tile.js";
import { el } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { placeGuide } from "../rules/raids.js";

/** @import { Place, Standing } from "../protocol.js" */

/** @param {Standing} standing @param {string} key */
export function bossMarker(standing, key) {
  const face = faceOf(key);
  if (!face) return null;
  const marker = medallion(face);
  if (standing.defeated.includes(key)) {
    marker.dataset.progress = "defeated";
    marker.ariaLabel = _("{boss}, defeated", { boss: face.name });
    marker.append(icon("check"));
  } else if (standing.boss === key) marker.dataset.progress = "current";
  return marker;
}

/** @param {Standing} standing @param {Place} place */
export function progressOf(standing, place) {
  if (standing.cleared.includes(place.name)) return "cleared";
  return standing.place === place.name ? "current" : "ahead";
}

/** @param {Standing} standing */
export function routeMap(standing) {
  const stops = standing.places.map((place) =>
    el(
      "li",
      { "data-progress": progressOf(standing, place), "data-place": place.name },
      el("span", { "data-card": place.card }, placeGuide(standing, place.name)?.name),
      place.bosses.map((key) => bossMarker(standing, key)),
    ),
  );
  return el("ol", { class: "route", "aria-label": _("Route") }, stops);
}
