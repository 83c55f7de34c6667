/** What a click on a card means. */

import { nearest, part } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { closeCardMenu, openCardMenu } from "./card-menu.js";
import { attackersIn, cardAt, defencesOf, isMainWindow, offersFor, seesAllDefenders, wholeParty } from "./offers.js";
import { session } from "./session.js";
import { ordersFor } from "./team-orders.js";

/** @import { Defender, Option } from "../protocol.js" */

/** @param {number[]} ids */
export function chooseAttackers(ids) {
  session.attackers = new Set(ids);
  session.emit("controls");
}

export function chooseWholeParty() {
  chooseAttackers(wholeParty());
}

/** Each click adds one more of a stack, and the click after the last lets them all go. @param {HTMLElement} element */
function toggleAttacker(element) {
  const able = attackersIn(element);
  const next = able.find((id) => !session.attackers.has(id));
  chooseAttackers(next ? [...session.attackers, next] : [...session.attackers].filter((id) => !able.includes(id)));
}

/** Gives whether the chosen attackers can attack it. @param {HTMLElement} element */
export function attack(element) {
  const ways = defencesOf(element);
  const send = (/** @type {Defender} */ way) =>
    session.move("attack", { attackers: [...session.attackers], defender: way.key });
  const label = (/** @type {Defender} */ way) => (way.verb === "sabotage" ? _("Sabotage") : _("Attack"));
  if (ways.length === 1) send(ways[0]);
  else if (ways.length > 1)
    openCardMenu(
      element,
      ways.map((way) => ({ label: label(way), verb: way.verb, act: () => send(way) })),
    );
  return ways.length > 0;
}

/** @param {HTMLElement} element @param {Option[]} offers */
function actionsOf(element, offers) {
  // An attack comes first, since it is the usual thing and a power may be good only once.
  const ordered = offers.toSorted((one, other) => Number(other.verb === "attack") - Number(one.verb === "attack"));
  return ordered.map((option) => ({
    label: option.label,
    verb: option.verb,
    hinted: session.isHinted(option),
    // A hinted attack is proposed at once, so that the hint can go on to name its defender.
    act: () =>
      option.verb === "attack" && seesAllDefenders(option) && !session.isHinted(option)
        ? toggleAttacker(element)
        : session.answer(option),
  }));
}

/** @param {HTMLElement} element @param {{mutable?: boolean, withCard?: boolean}} extras */
export function showActions(element, extras = {}) {
  const offers = offersFor(element);
  const stopsTheGame = session.prompt?.kind === "priority" && !isMainWindow() && offers.length > 0;
  openCardMenu(element, [...actionsOf(element, offers), ...ordersFor(element)], { mutable: stopsTheGame, ...extras });
}

/** @param {HTMLElement} element @param {boolean} byTouch */
export function activate(element, byTouch = false) {
  const offers = offersFor(element);
  const inHand = Boolean(element.closest(".hand"));
  if (session.attackers.size > 0) {
    if (attackersIn(element).length) toggleAttacker(element);
    else if (!attack(element)) chooseAttackers([]);
    return;
  }
  const meant = offers.filter((option) => option.verb !== "place_down");
  // A finger can't hover, so a tap first shows the card. A power is named before it is paid for.
  const verb = meant[0]?.verb;
  const unread = verb === "use" || (byTouch && (inHand || verb === "complete"));
  if (meant.length === 1 && !unread) actionsOf(element, meant)[0].act();
  else showActions(element, { withCard: byTouch && inHand });
}

/** Backs out of whatever is half done. Gives whether anything was. */
export function backOut() {
  if (closeCardMenu()) return true;
  if (session.attackers.size > 0) chooseAttackers([]);
  else if (session.prompt && session.scene?.state.can.cancel) session.move("cancel");
  else return false;
  return true;
}

export function listenForClicks() {
  const table = part("table");
  // Safari calls every click a mouse's, so the press before it has to say.
  let byTouch = false;
  table.addEventListener("pointerdown", (event) => {
    byTouch = event.pointerType === "touch";
  });
  // The second half of a double click would land on the card that slides into the first one's place.
  part("hand").addEventListener("click", (event) => event.detail > 1 && event.stopPropagation(), { capture: true });
  table.addEventListener("click", (event) => {
    const element = cardAt(event.target);
    if (element) activate(element, byTouch);
    else if (session.attackers.size > 0 && !nearest(event.target, "button")) chooseAttackers([]);
  });
  table.addEventListener("contextmenu", (event) => {
    if (byTouch || nearest(event.target, ".rail, input")) return;
    event.preventDefault();
    const element = nearest(event.target, "[data-id]");
    if (!backOut() && element) showActions(element, { mutable: element.closest(".hand, .near") !== null });
  });
}
