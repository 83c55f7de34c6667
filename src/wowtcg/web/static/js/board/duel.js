/** The two halves of a duel's table. */

import { cardBack } from "../card/card.js";
import { el } from "../lib/dom.js";
import { field } from "./field.js";
import { pieceCard } from "./piece.js";
import { plate } from "./plate.js";

/** @import { Side } from "../protocol.js" */
/** @import { Scene } from "./scene.js" */

/** @param {Scene} scene @param {Side} side */
function party(scene, side) {
  const { allies, gear, quests } = scene.rows(side);
  return el(
    "div",
    { class: "party", "data-seat": side.seat, role: "group", "aria-label": scene.name(side.seat) },
    field(scene, allies, "allies"),
    el("div", "back-row", field(scene, gear, "gear"), plate(scene, side), field(scene, quests, "quests")),
  );
}

/** @param {Side} side */
function heldAcross(side) {
  const hidden = Array.from({ length: side.hand_size - side.hand.length }, cardBack);
  return el("div", "far-hand", side.hand.map(pieceCard), hidden);
}

/** @param {Scene} scene */
export function duelHalves(scene) {
  const near = scene.own ?? scene.view.seats[0];
  const [far] = scene.view.seats.filter((side) => side !== near);
  return { far: [heldAcross(far), party(scene, far)], near: [party(scene, near)] };
}
