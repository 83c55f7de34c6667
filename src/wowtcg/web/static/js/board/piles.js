/** The counts of a side's piles and resources, each of which opens. */

import { openDialog } from "../lib/dialog.js";
import { el } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { pieceCard } from "./piece.js";

/** @import { IconName } from "../lib/icons.js" */
/** @import { Piece, Side } from "../protocol.js" */
/** @import { Scene } from "./scene.js" */

/** @type {Record<string, string>} */
export const ZONE_NAMES = {
  deck: _("Deck"),
  hand: _("Hand"),
  play: _("In play"),
  graveyard: _("Graveyard"),
  removed: _("Removed from the game"),
  chain: _("Chain"),
  aside: _("Set aside"),
  event_deck: _("Event deck"),
  event_graveyard: _("Event graveyard"),
};

/** @param {string} owner @param {string} pile @param {Piece[]} known @param {number} count */
function openPile(owner, pile, known, count) {
  const body = [
    known.length > 0 && el("div", "spread", known.map(pieceCard)),
    count > known.length && el("p", "soft", _("Hidden cards: {count}", { count: count - known.length })),
    count === 0 && el("p", "soft", _("There are no cards here.")),
  ];
  openDialog(`${owner} · ${pile}`, body, { kind: "snug" });
}

/** @param {Scene} scene @param {Side} side */
export function piles(scene, side) {
  /** @param {string} zone @param {IconName} sign @param {Piece[]} known */
  function pile(zone, sign, known, count = known.length) {
    const name = ZONE_NAMES[zone];
    const open = () => openPile(scene.name(side.seat), name, known, count);
    const onShow =
      count > 0 && known.length > 0 && ["hand", "deck"].includes(zone) && (side !== scene.own || zone === "deck");
    const attributes = {
      class: "pile",
      "data-zone": zone,
      title: name,
      "aria-label": `${name} ${count}`,
      onclick: open,
    };
    return el("button", attributes, icon(sign), count, onShow && icon("eye"));
  }
  return el(
    "div",
    "piles",
    pile("hand", "hand", side.hand, side.hand_size),
    pile("deck", "deck", side.deck_top, side.deck_size),
    pile("graveyard", "grave", side.graveyard.toReversed()),
    side.removed.length > 0 && pile("removed", "removed", side.removed),
    side.event_deck_size > 0 && pile("event_deck", "skull", [], side.event_deck_size),
    side.event_graveyard.length > 0 && pile("event_graveyard", "grave", side.event_graveyard),
  );
}

/** @param {Scene} scene @param {Side} side */
export function resources(scene, side) {
  const total = side.resources.length;
  const ready = side.resources.filter((piece) => !piece.exhausted).length;
  const label = _("Resources: {ready} ready of {total}", { ready, total });
  const open = () => openPile(scene.name(side.seat), _("Resources"), side.resources, total);
  const gems = side.resources.map((_piece, place) => el("i", { "data-spent": place >= ready }));
  return el(
    "button",
    { class: "resources", title: label, "aria-label": label, onclick: open },
    el("b", {}, `${ready}/${total}`),
    el("span", "gems", gems),
  );
}
