/** The deck at a glance: its size, its cost curve, its types, and what keeps it from being played. */

import { el, fill, styled } from "../../lib/dom.js";
import { _, ngettext } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { total } from "../deck.js";
import { bench } from "./bench.js";

/** @import { Review } from "../shapes.js" */

/** @param {number[]} curve */
function costCurve(curve) {
  const tallest = Math.max(...curve, 8);
  const bars = curve.map((count, cost) => {
    const label = cost === curve.length - 1 ? `${cost}+` : String(cost);
    const spoken = _("Cost {cost}: {count}", { cost: label, count });
    const bar = styled(el("i", {}, count > 0 && el("b", {}, count)), { share: count / tallest });
    return el("li", { "aria-label": spoken, title: spoken }, bar, el("span", {}, label));
  });
  return el("ol", { class: "curve", "aria-label": _("Cost curve") }, bars);
}

/** @param {Review} review */
function typeCounts({ cards, statistics }) {
  const counts = cards.map(({ type, name }) =>
    el("li", { "data-kind": type }, name, el("b", {}, statistics.types[type])),
  );
  return el("ul", "type-counts", counts);
}

export function summary() {
  const element = el("div", "summary");
  bench.watch(() => {
    const { review } = bench;
    if (!review) return;
    const size = total(bench.deck.cards);
    const average = review.statistics.average_cost;
    fill(
      element,
      el(
        "div",
        { class: "size", "data-enough": size >= review.least },
        el("p", {}, el("strong", {}, size), ` / ${review.least}`),
        el("small", {}, average > 0 && _("Average cost {cost}", { cost: average.toFixed(1) })),
      ),
      costCurve(review.statistics.curve),
      typeCounts(review),
    );
  });
  return element;
}

/** All that keeps the deck from a table, with the lines still to be mended counted as one thing. @param {Review} review */
export function obstacles(review) {
  const unread = bench.draft.unread.length;
  return [
    ...(unread ? [ngettext("{n} imported line needs mending.", "{n} imported lines need mending.", unread)] : []),
    ...(bench.deck.hero ? [] : [_("The deck has no hero yet.")]),
    ...review.problems,
  ];
}

export function legality() {
  const element = el("div", { class: "legality", role: "status" });
  let shown = "";
  bench.watch(() => {
    const found = bench.review ? obstacles(bench.review) : [];
    element.hidden = !bench.deck.hero && total(bench.deck.cards) === 0;
    const lines = found.length
      ? found
      : [bench.draft.heroic ? _("Legal for a heroic raid") : _("Legal, and ready to play")];
    if (lines.join() === shown) return;
    shown = lines.join();
    element.dataset.legal = String(found.length === 0);
    fill(
      element,
      lines.map((line) => el("p", {}, found.length ? el("i", {}, "!") : icon("check"), line)),
    );
  });
  return element;
}
