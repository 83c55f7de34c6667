/** What appears over the board for a moment: a card just played, a number, a banner. */

import { card, prose } from "../card/card.js";
import { el, part, styled } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { tempo } from "./tempo.js";

/** @import { Face, Span } from "../card/faces.js" */

/** @param {HTMLElement} element @param {HTMLElement} layer @param {number} milliseconds */
function flash(element, layer, milliseconds) {
  const life = milliseconds * Math.max(tempo().stretch, 0.7);
  layer.append(styled(element, { life: `${life}ms` }));
  setTimeout(() => element.remove(), life);
  return element;
}

/** @param {Face} face @param {Span[]} caption */
export function spotlight(face, caption) {
  endSpotlight();
  const figure = el("figure", "spotlight", card(face), caption.length > 0 && el("figcaption", {}, prose(caption)));
  return flash(figure, part("overlay"), 2000);
}

/** @param {string | Span[]} words @param {"turn" | "triumph"} kind */
export function banner(words, kind) {
  part("overlay").querySelector(".banner")?.remove();
  flash(
    el("p", `banner ${kind}`, typeof words === "string" ? words : prose(words)),
    part("overlay"),
    kind === "turn" ? 1000 : 2200,
  );
}

/** @param {DOMRect} over @param {"damage" | "healing" | "prevented"} kind @param {number} amount */
export function floatNumber(over, kind, amount) {
  const sign = { damage: "−", healing: "+", prevented: icon("shield") }[kind];
  const height = kind === "prevented" ? 0.1 : 0.45;
  const place = { x: `${over.left + over.width / 2}px`, y: `${over.top + over.height * height}px` };
  flash(styled(el("b", `float ${kind}`, sign, amount), place), part("effects"), 1200);
}

export function endSpotlight() {
  part("overlay").querySelector(".spotlight")?.remove();
}
