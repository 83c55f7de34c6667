/** A patch of the table, whose tiles grow and shrink to fill it. */

import { faceOf } from "../card/faces.js";
import { all, el, styled } from "../lib/dom.js";
import { groupBy } from "../lib/lists.js";
import { pieceTile } from "./piece.js";

/** @import { Piece } from "../protocol.js" */
/** @import { Scene } from "./scene.js" */

// A tile with its margins, in tile widths, as field.css sets them.
const WIDE = 1.16;
const HIGH = 1.24;

/** Tokens that nothing tells apart lie in one stack. @param {Scene} scene @param {Piece[]} pieces */
function stacks(scene, pieces) {
  const likeness = (/** @type {Piece} */ piece) =>
    faceOf(piece.card)?.token && !scene.standsOut(piece) ? JSON.stringify({ ...piece, id: 0 }) : piece.id;
  return [...groupBy(pieces, likeness).values()];
}

/** @param {Scene} scene @param {Piece[]} pieces @param {string} kind */
export function field(scene, pieces, kind) {
  const tiles = stacks(scene, pieces).map((stack) => pieceTile(scene, stack));
  return styled(el("div", `field ${kind}`, tiles), { count: tiles.length });
}

export function fitFields() {
  const sizes = all(".field").map((patch) => {
    const count = patch.children.length;
    let best = 0;
    for (let rows = 1; rows <= count; rows++) {
      best = Math.max(
        best,
        Math.min(patch.clientWidth / Math.ceil(count / rows) / WIDE, patch.clientHeight / rows / HIGH),
      );
    }
    return { patch, best };
  });
  for (const { patch, best } of sizes) styled(patch, { fit: `${Math.floor(best)}px` });
}
