/** The counts of a side's piles and resources, each of which opens. */

import { openDialog } from "../lib/dialog.js";
import { el } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { raidGuide } from "../rules/raids.js";
import { pieceCard } from "./piece.js";

/** @import { IconName } from "../lib/icons.js" */
/** @import { Piece, Side, Standing } from "../protocol.js" */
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
  resources: _("Resources"),
};

const ALWAYS_SHOWN = ["hand", "deck", "graveyard"];

/** Each pile's sign, the cards in it that the viewer knows, and its size.
 * @param {Side} side @returns {Record<string, [IconName, Piece[], number]>} */
function pilesOf(side) {
  return {
    hand: ["hand", side.hand, side.hand_size],
    deck: ["deck", side.deck_top, side.deck_size],
    graveyard: ["grave", side.graveyard.toReversed(), side.graveyard.length],
    removed: ["removed", side.removed, side.removed.length],
    event_deck: ["skull", [], side.event_deck_size],
    event_graveyard: ["grave", side.event_graveyard, side.event_graveyard.length],
    resources: ["resource", side.resources, side.resources.length],
  };
}

/** @param {Scene} scene @param {number} seat @param {string} zone */
export function openPile(scene, seat, zone) {
  const [, known, count] = pilesOf(scene.view.seats[seat])[zone];
  const body = [
    known.length > 0 && el("div", "spread", known.map(pieceCard)),
    count > known.length && el("p", "soft", _("Hidden cards: {count}", { count: count - known.length })),
    count === 0 && el("p", "soft", _("There are no cards here.")),
  ];
  openDialog(`${scene.name(seat)} · ${ZONE_NAMES[zone]}`, body, { kind: "snug" });
}

/** The Boss's decks besides the main one. @param {Standing} standing */
function sideDecks({ raid, decks }) {
  return decks.map(({ name, size }) => {
    const title = raidGuide(raid).decks[name];
    const attributes = { class: "pile", "data-zone": "event_deck", title, "aria-label": `${title} ${size}` };
    return el("button", attributes, icon("skull"), size);
  });
}

/** @param {Scene} scene @param {Side} side */
export function piles(scene, side) {
  const buttons = Object.entries(pilesOf(side)).map(([zone, [sign, known, count]]) => {
    if (zone === "resources" || (count === 0 && !ALWAYS_SHOWN.includes(zone))) return null;
    if (zone === "event_deck" && scene.standing) return sideDecks(scene.standing);
    const name = ZONE_NAMES[zone];
    const onShow = known.length > 0 && (zone === "deck" || (zone === "hand" && side !== scene.own));
    const attributes = { class: "pile", "data-zone": zone, title: name, "aria-label": `${name} ${count}` };
    return el("button", attributes, icon(sign), count, onShow && icon("eye"));
  });
  return el("div", "piles", buttons.flat());
}

/** @param {Side} side */
export function resources(side) {
  const total = side.resources.length;
  const ready = side.resources.filter((piece) => !piece.exhausted).length;
  const label = _("Resources: {ready} ready of {total}", { ready, total });
  const gems = side.resources.map((_piece, place) => el("i", { "data-spent": place >= ready }));
  return el(
    "button",
    { class: "resources", "data-zone": "resources", title: label, "aria-label": label },
    el("b", {}, `${ready}/${total}`),
    el("span", "gems", gems),
  );
}
