/** Orders to the bots in one's raid. */

import { idsOf } from "../board/piece.js";
import { el } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { BOSS_SEAT } from "../protocol.js";
import { session } from "./session.js";

/** The order that stands, while its card is in play. */
function standing() {
  const order = session.table.order;
  return order && session.scene?.pieces.has(order.card) ? order : null;
}

/** What teammates can be told about this card. @param {HTMLElement} element */
export function ordersFor(element) {
  const [card] = idsOf(element);
  const side = session.scene?.view.seats.find(({ party }) => party.some(({ id }) => id === card));
  if (!session.table.may_order || !side || session.scene?.pieces.get(card)?.health === undefined) return [];
  const labels =
    side.seat === BOSS_SEAT
      ? { attack: _("Teammates: attack this"), hold: _("Teammates: hold off this") }
      : { protect: _("Teammates: protect and heal this") };
  const given = standing();
  return Object.entries(labels).map(([kind, label]) => {
    const isGiven = given?.card === card && given.kind === kind;
    const act = () => session.send("order", { kind: isGiven ? null : kind, card });
    return { label: isGiven ? _("Withdraw the order") : label, verb: "order", act };
  });
}

export function orderReminder() {
  const order = standing();
  return order && el("span", "reminder order", order.text);
}
