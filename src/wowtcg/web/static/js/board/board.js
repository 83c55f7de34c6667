/** Draws a scene on the page. */

import { reviewZoom, watchForZoom } from "../card/zoom.js";
import { openDialog } from "../lib/dialog.js";
import { all, el, nearest, part } from "../lib/dom.js";
import { patch } from "../lib/patch.js";
import { placeGuide } from "../rules/raids.js";
import { redrawArrows, setArrows } from "./arrows.js";
import { drawChain } from "./chain.js";
import { duelHalves } from "./duel.js";
import { fitFields } from "./field.js";
import { drawHand } from "./hand.js";
import { particulars } from "./particulars.js";
import { drawPhases } from "./phases.js";
import { elementOf, idsOf } from "./piece.js";
import { openPile } from "./piles.js";
import { raidHalves } from "./raid.js";

/** @import { Arrow } from "./arrows.js" */
/** @import { Scene } from "./scene.js" */

/** @type {Scene | null} */
let shown = null;
/** @type {HTMLElement | undefined} */
let followed;

/** The combat, and what the links of the chain are aimed at. @param {Scene} scene @returns {Arrow[]} */
function arrowsOf(scene) {
  const { combat, chain } = scene.view;
  const items = all(".link", part("chain")).reverse();
  /** @type {Arrow[]} */
  const aimed = chain.flatMap((link, place) =>
    link.targets.map((target) => ({ from: items[place], to: elementOf(scene.standIn(target)), kind: "target" })),
  );
  return combat
    ? [...aimed, { from: elementOf(combat.attacker), to: elementOf(combat.defender), kind: "attack" }]
    : aimed;
}

/** A phone lists the raiders one under another, and follows whichever of them things are happening to.
 * @param {Scene} scene */
function busiestRaider({ view, pieces }) {
  const seats = [pieces.get(view.combat?.defender ?? 0)?.seat, view.turn_seat, view.decision?.seat];
  return seats.flatMap((seat) => all(`.raider[data-seat="${seat}"]`))[0];
}

/** @param {Scene} scene */
export function drawBoard(scene) {
  const focused = nearest(document.activeElement, "[data-id]:focus-visible");
  const { standing } = scene;
  const { far, near } = standing ? raidHalves(scene, standing) : duelHalves(scene);
  shown = scene;
  part("table").dataset.place = standing ? (standing.place ?? "gate") : "duel";
  part("table").style.setProperty("--aura", (standing && placeGuide(standing, standing.place)?.colour) ?? null);
  patch(part("far"), far);
  patch(part("near"), near);
  drawHand(scene);
  drawChain(scene);
  drawPhases(scene);
  fitFields();
  const raider = busiestRaider(scene);
  if (raider !== followed) raider?.scrollIntoView({ block: "nearest" });
  followed = raider;
  setArrows("game", arrowsOf(scene));
  if (focused && !focused.isConnected) elementOf(idsOf(focused)[0])?.focus({ preventScroll: true });
  reviewZoom();
}

const resizing = new ResizeObserver(() => {
  fitFields();
  redrawArrows();
});
resizing.observe(part("far"));
resizing.observe(part("near"));
part("board").addEventListener("click", ({ target }) => {
  const [pile, plate] = [nearest(target, "[data-zone]"), nearest(target, ".plate")];
  if (shown && pile && plate) openPile(shown, Number(plate.dataset.seat), pile.dataset.zone ?? "");
  const badge = nearest(target, "[data-badge]");
  if (badge) openDialog(badge.textContent, el("p", {}, badge.title), { kind: "snug" });
});
watchForZoom((element) => (shown ? particulars(shown, element) : {}));
