/** The small menu of what can be done with one card, and why the rest can't. */

import { idsOf } from "../board/piece.js";
import { card } from "../card/card.js";
import { faceOf } from "../card/faces.js";
import { hideZoom } from "../card/zoom.js";
import { button } from "../lib/controls.js";
import { all, el, fill, nearest, placeWithin } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { closeOverlay, openOverlay, overlay } from "../lib/overlay.js";
import { session } from "./session.js";

/** @typedef {{label: string, verb: string, hinted?: boolean, act: () => void}} Action */

const menu = overlay({ class: "card-menu", role: "menu", "data-no-zoom": true });

/** Gives whether it was open. */
export function closeCardMenu() {
  const wasOpen = !menu.hidden;
  closeOverlay(menu);
  fill(menu);
  document.body.removeAttribute("data-no-zoom");
  return wasOpen;
}

/** @param {string} key @returns {Action} */
function muting(key) {
  const { muted } = session.table.stops;
  const isMuted = muted.includes(key);
  return {
    label: isMuted ? _("Stop for this card again") : _("Don't stop for this card"),
    verb: "mute",
    act: () => session.send("stops", { muted: isMuted ? muted.filter((other) => other !== key) : [...muted, key] }),
  };
}

/** @param {Action} action @param {number} place */
function item({ label, verb, hinted, act }, place) {
  const choose = () => {
    closeCardMenu();
    act();
  };
  const weight = verb === "mute" ? "quiet" : place === 0 && verb !== "place_down" ? "primary" : "";
  return button([verb === "mute" && icon("muted"), label], choose, weight, {
    role: "menuitem",
    "data-verb": verb,
    "data-hinted": hinted,
  });
}

/** @param {HTMLElement} element @param {Action[]} actions @param {{mutable?: boolean, withCard?: boolean}} extras */
export function openCardMenu(element, actions, { mutable = false, withCard = false } = {}) {
  const face = faceOf(element.dataset.card);
  const why = session.prompt?.why[idsOf(element)[0]];
  const items = [...actions, ...(mutable && face ? [muting(face.key)] : [])].map(item);
  if (!items.length && !why && !withCard) return;
  hideZoom();
  document.body.setAttribute("data-no-zoom", "");
  fill(
    menu,
    withCard && face && card(face, session.scene?.pieces.get(idsOf(element)[0])),
    why && el("p", {}, why),
    items,
  );
  openOverlay(menu);
  const box = element.getBoundingClientRect();
  const above = box.top - menu.offsetHeight - 10;
  placeWithin(menu, box.left + (box.width - menu.offsetWidth) / 2, above > 0 || withCard ? above : box.bottom + 10);
  all("button", menu)[0]?.focus();
}

addEventListener("pointerdown", (event) => nearest(event.target, ".card-menu") || closeCardMenu());
session.on("scene", closeCardMenu);
