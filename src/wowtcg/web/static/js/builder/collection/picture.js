import { card } from "../../card/card.js";
import { faceOf } from "../../card/faces.js";
import { el } from "../../lib/dom.js";

/** @import { Attributes } from "../../lib/dom.js" */

/** A card that can be clicked, as wide as its container. @param {string} key @param {Attributes} attributes */
export function cardButton(key, attributes) {
  const face = faceOf(key);
  return el("button", { type: "button", class: "card-button", "data-card": key, ...attributes }, face && card(face));
}
