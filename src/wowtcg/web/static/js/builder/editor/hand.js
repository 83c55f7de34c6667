/** A sample opening hand, and the draws after it. */

import { request } from "../../lib/api.js";
import { button } from "../../lib/controls.js";
import { el, fill, styled } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { attempt } from "../../lib/toast.js";
import { openDetails } from "../collection/details.js";
import { cardButton } from "../collection/picture.js";
import { bench } from "./bench.js";

/** @param {string} key @param {number} place */
function dealt(key, place) {
  return styled(el("li", "offer", cardButton(key, { onclick: () => openDetails(key) })), { place });
}

export function sampleHand() {
  const cards = el("ul", "card-grid dealt");
  const end = el("p", "grid-end");
  /** @type {string[]} */
  let rest = [];
  const draw = button([icon("plus"), _("Draw a card")], () => {
    cards.append(...rest.splice(0, 1).map(dealt));
    cards.lastElementChild?.scrollIntoView({ block: "nearest" });
    draw.disabled = rest.length === 0;
  });
  const deal = () =>
    attempt(async () => {
      await bench.settled();
      /** @type {{hand: string[], rest: string[]}} */
      const deal = await request("/api/builder/hand", "POST", bench.deck);
      rest = deal.rest;
      draw.disabled = rest.length === 0;
      fill(cards, deal.hand.map(dealt));
      fill(end, deal.hand.length === 0 && _("The deck has no cards yet."));
    });
  const controls = el("div", "row", button([icon("flip"), _("Deal a new hand")], deal, "primary"), draw);
  return { element: el("section", "sample", controls, el("div", "scroller", cards, end)), shown: deal };
}
