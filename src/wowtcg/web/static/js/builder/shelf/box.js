/** A deck on the shelf. */

import { art, frame } from "../../card/card.js";
import { faceOf } from "../../card/faces.js";
import { el } from "../../lib/dom.js";
import { _, ngettext } from "../../lib/i18n.js";
import { total } from "../deck.js";
import { addressOf } from "../drafts.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { Deck, Verdict } from "../shapes.js" */

/** @param {string} text @param {"good" | "bad" | "pending"} kind */
export const flag = (text, kind) => el("span", `flag ${kind}`, text);

/** @param {Verdict} verdict */
export function verdictFlag({ legal, heroic }) {
  if (heroic) return flag(_("Heroic"), "good");
  return legal ? null : flag(_("Not legal yet"), "bad");
}

/** @param {string} id @param {Deck} deck @param {{flag?: Child, about?: string, actions?: Child[]}} extras */
export function deckBox(id, deck, { flag, about, actions = [] }) {
  const hero = faceOf(deck.hero);
  const facts = [hero?.name ?? _("No hero yet"), ngettext("{n} card", "{n} cards", total(deck.cards))];
  return el(
    "li",
    { class: "deck-box", ...(hero && frame(hero)), "data-card": false },
    el("div", "window", hero && art(hero), flag),
    el(
      "div",
      "deck-label",
      el("a", { href: addressOf(id) }, deck.name || _("Unnamed deck")),
      el("small", {}, facts.join(" · ")),
      about && el("p", {}, about),
    ),
    actions.some(Boolean) && el("div", "box-actions", actions),
  );
}
