import { el, part, styled } from "../lib/dom.js";
import { patch } from "../lib/patch.js";
import { isOnTable, pieceCard } from "./piece.js";
import { ZONE_NAMES } from "./piles.js";

/** @import { Piece } from "../protocol.js" */
/** @import { Scene } from "./scene.js" */

/** Cards that could be played or used now but are not drawn anywhere, and so are laid beside the hand.
 * @param {Scene} scene */
function withinReach({ own, state: { prompt } }) {
  const cards = prompt?.kind === "priority" ? prompt.options.flatMap((option) => option.card ?? []) : [];
  const unseen = cards.filter(({ id }) => !own?.hand.some((held) => held.id === id) && !isOnTable(id));
  return [...new Map(unseen.map((card) => [card.id, card])).values()];
}

/** @param {Scene} scene */
export function drawHand(scene) {
  /** @type {Piece[]} */
  const pieces = [...(scene.own?.hand ?? []), ...withinReach(scene)];
  const slots = pieces.map((piece, place) => {
    const card = pieceCard(piece);
    if (piece.zone && !scene.own?.hand.includes(piece)) card.append(el("span", "tag whence", ZONE_NAMES[piece.zone]));
    return styled(el("div", { class: "slot", "data-key": piece.id }, card), {
      lean: (place - (pieces.length - 1) / 2) / Math.max(pieces.length, 7),
    });
  });
  part("hand").hidden = scene.own === null;
  patch(part("hand"), slots);
}
