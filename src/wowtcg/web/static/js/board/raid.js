/** The raid's stage: the Boss above, and each raider's party below. */

import { rulesText } from "../card/card.js";
import { faceOf, otherFace } from "../card/faces.js";
import { tile } from "../card/tile.js";
import { el, styled } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { BOSS_SEAT } from "../protocol.js";
import { field } from "./field.js";
import { plate } from "./plate.js";
import { routeMap } from "./route.js";
import { faceShown } from "./scene.js";

/** @import { Face } from "../card/faces.js" */
/** @import { Side, Standing } from "../protocol.js" */
/** @import { Scene } from "./scene.js" */

/** @param {string} caption @param {HTMLElement} content @param {string} kind */
function captioned(caption, content, kind) {
  return el("figure", `exhibit ${kind}`, content, el("figcaption", {}, caption));
}

/** The face that is up in words, and the other to look at. @param {Face} face */
function bothFaces(face) {
  const other = otherFace(face);
  return el(
    "div",
    "boss-faces",
    el("div", { class: "boss-text", "data-card": face.key }, rulesText(face)),
    other && captioned(_("Other face"), tile({ ...other, health: null, atk: null }), "other-face"),
  );
}

/** @param {Scene} scene @param {Standing} standing */
function stage(scene, standing) {
  const side = scene.view.seats[BOSS_SEAT];
  const boss = scene.hero(side);
  const face = boss && faceShown(boss);
  const { allies, gear, places, quests } = scene.rows(side);
  // An event lies face down among the Boss's resources once it has resolved.
  const event = faceOf(side.resources.findLast((piece) => faceOf(piece.card)?.types.includes("Event"))?.card);
  return el(
    "div",
    { class: "stage", "data-seat": BOSS_SEAT, role: "group", "aria-label": scene.name(BOSS_SEAT) },
    routeMap(standing),
    field(scene, places, "places"),
    face ? plate(scene, side, { title: face.name, more: bothFaces(face) }) : plate(scene, side),
    event && captioned(_("Latest event"), tile(event), "event"),
    field(scene, [...allies, ...gear, ...quests], "allies"),
  );
}

/** @param {Scene} scene @param {Side} side */
function raider(scene, side) {
  const { allies, gear, quests } = scene.rows(side);
  const cards = field(scene, [...allies, ...gear, ...quests], "allies");
  const attributes = { class: "raider", "data-seat": side.seat, "data-own": side === scene.own };
  const column = el(
    "div",
    { ...attributes, role: "group", "aria-label": scene.name(side.seat) },
    plate(scene, side),
    cards,
  );
  return styled(column, { share: side === scene.own ? 1.4 : 1 });
}

/** @param {Scene} scene @param {Standing} standing */
export function raidHalves(scene, standing) {
  const raiders = scene.view.seats.filter((side) => side.seat !== BOSS_SEAT).map((side) => raider(scene, side));
  const boss = [stage(scene, standing)];
  const party = [el("div", { class: "raiders", "data-count": raiders.length }, raiders)];
  return scene.own?.seat === BOSS_SEAT ? { far: party, near: boss } : { far: boss, near: party };
}
