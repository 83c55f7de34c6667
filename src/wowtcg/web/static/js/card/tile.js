/** A card's compact form, as in play. Its size follows the CSS variable `--tile`, its width. */

import { el } from "../lib/dom.js";
import { art, frame } from "./card.js";
import { badges, spoken } from "./numbers.js";

/** @import { Face } from "./faces.js" */
/** @import { Numbers } from "./numbers.js" */

/** @param {Face} face @param {Numbers} [now] */
export function tile(face, now) {
  return el(
    "div",
    { class: "tile", ...frame(face), role: "img", "aria-label": spoken(face, now) },
    el("div", "tile-body", el("div", "window", art(face), el("span", "tile-name", face.name))),
    badges(face, now),
  );
}

/** Just the picture, in a ring. @param {Face} face */
export function medallion(face) {
  return el(
    "div",
    { class: "medallion", ...frame(face), role: "img", "aria-label": face.name },
    el("div", "window", art(face)),
  );
}
