/** The cards of a game as elements. Each has `data-id`, the ids that it stands for. */

import { card, cardBack } from "../card/card.js";
import { counterName, glossary } from "../card/glossary.js";
import { medallion, tile } from "../card/tile.js";
import { all, el, part } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { groupBy } from "../lib/lists.js";
import { faceShown } from "./scene.js";

/** @import { IconName } from "../lib/icons.js" */
/** @import { Piece } from "../protocol.js" */
/** @import { Scene } from "./scene.js" */

/** @type {Record<string, IconName>} */
const KEYWORD_ICONS = {
  Protector: "shield",
  Elusive: "hidden",
  Untargetable: "removed",
  Immune: "lock",
  Stealth: "shadow",
  Assault: "swords",
};

/** @param {HTMLElement} element */
export function idsOf(element) {
  return (element.dataset.id ?? "").split(" ").map(Number);
}

/** The element that shows a card, if any does. @param {number | null | undefined} id @param {ParentNode} root */
export function elementOf(id, root = document) {
  return all(`[data-id~="${id}"]`, root).find((element) => !element.closest(".effects"));
}

/** Whether the card is drawn in a party. A face-down resource is only a gem. @param {number} id */
export function isOnTable(id) {
  return all(`:is(.tile, .medallion)[data-id~="${id}"]`, part("board")).length > 0;
}

/** @param {HTMLElement} element @param {Piece[]} pieces */
function standingFor(element, pieces) {
  element.dataset.id = pieces.map((piece) => piece.id).join(" ");
  element.tabIndex = -1;
  element.role = "button";
  return element;
}

/** Something may keep such a card in play. @param {Piece} piece */
function hasFallen({ health, damage = 0 }) {
  return Boolean(health && damage >= health.value);
}

/** One sign stands for all its shields, and one for the rest. @param {Scene} scene @param {Piece} piece
 * @returns {{icon: IconName, name: string}[]} */
function effectSigns(scene, piece) {
  const sorts = groupBy(scene.effects(piece), ({ shields }) => (shields ? "ward" : "hourglass"));
  return [...sorts].map(([icon, effects]) => ({ icon, name: effects.map(({ text }) => text).join(" ") }));
}

/** What is so of a card besides its numbers. @param {Piece} piece @returns {{icon: IconName, name: string}[]} */
export function conditions(piece) {
  /** @type {[unknown, IconName, string][]} */
  const possible = [
    [hasFallen(piece), "skull", _("Has fatal damage")],
    [piece.exhausted, "exhausted", _("Exhausted")],
    [piece.just_arrived && !piece.keywords?.includes("Ferocity"), "sleep", _("Arrived this turn")],
    [piece.face_down && piece.face, "flip", _("Face down")],
    [piece.silenced, "muted", _("Has lost its powers")],
  ];
  return possible.filter(([holds]) => holds).map(([, icon, name]) => ({ icon, name }));
}

/** @param {Piece} piece */
export function counters(piece) {
  return Object.entries(piece.counters ?? {}).map(([name, count]) => `${counterName(name)} ×${count}`);
}

/** A card in play, or a stack of identical ones. @param {Scene} scene @param {Piece[]} stack */
export function pieceTile(scene, stack) {
  const [piece] = stack;
  const face = faceShown(piece);
  const element = standingFor(face ? tile(face, piece) : el("div", "tile", el("div", "tile-body")), stack);
  const keywords = [...new Set(piece.keywords)].filter((keyword) => keyword in KEYWORD_ICONS);
  const signs = [
    ...effectSigns(scene, piece),
    ...conditions(piece),
    ...keywords.map((keyword) => ({ icon: KEYWORD_ICONS[keyword], name: glossary.keywords[keyword]?.name })),
  ];
  const attached = scene.attachments(piece).flatMap((attachment) => {
    const shown = faceShown(attachment);
    return shown ? [standingFor(medallion(shown), [attachment])] : [];
  });
  element.toggleAttribute("data-exhausted", Boolean(piece.exhausted));
  element.toggleAttribute("data-fallen", hasFallen(piece));
  element.toggleAttribute("data-stacked", stack.length > 1);
  element.ariaLabel = [element.ariaLabel, ...signs.map((sign) => sign.name), ...counters(piece)].join(", ");
  element.append(
    el(
      "div",
      "signs",
      signs.map((sign) => icon(sign.icon)),
    ),
    el(
      "div",
      "counters",
      stack.length > 1 && el("b", {}, `×${stack.length}`),
      counters(piece).map((text) => el("span", {}, text)),
    ),
    el("div", "attachments", attached),
  );
  return element;
}

/** A whole card, or its back if the viewer does not know it. @param {Piece} piece */
export function pieceCard(piece) {
  const face = faceShown(piece);
  const element = standingFor(face ? card(face, piece) : cardBack(), [piece]);
  element.toggleAttribute("data-exhausted", Boolean(piece.exhausted));
  return element;
}
