/** Small charts, drawn from the lab's numbers. Each repeats figures that stand beside it as text. */

import { language } from "../../lib/api.js";
import { el, styled } from "../../lib/dom.js";
import { _, ngettext } from "../../lib/i18n.js";

/** @import { Estimate, Version } from "./stream.js" */

const MOST_NAMED = 3;

/** @param {number} share */
const percent = (share) => `${(share * 100).toFixed(1)}%`;

/** A value within its interval, on a scale with a mark in the middle.
 * @param {Estimate & {sign?: number | null}} estimate @param {number} from @param {number} to */
export function interval({ value, low, high, sign }, from, to) {
  const place = (/** @type {number} */ number) => (number - from) / (to - from);
  const bar = el("div", { class: "interval", "data-sign": sign, "aria-hidden": "true" }, el("i"), el("b"));
  return styled(bar, { value: place(value), low: place(low), high: place(high) });
}

/** @param {Version} version @param {boolean} raid */
export function gauge({ name, others, win_rate: rate }, raid) {
  const isField = !raid && others.length > MOST_NAMED;
  const slots = {
    others: isField ? ngettext("{n} deck", "{n} decks", others.length) : new Intl.ListFormat(language).format(others),
  };
  return el(
    "div",
    "gauge",
    el("h3", {}, name),
    el("small", {}, raid ? _("Win rate with {others}", slots) : _("Win rate against {others}", slots)),
    el("strong", {}, rate ? percent(rate.value) : "…"),
    rate && interval(rate, 0, 1),
    rate && el("small", {}, _("95% interval: {low} to {high}", { low: percent(rate.low), high: percent(rate.high) })),
  );
}

/** @param {[number, number][]} counts Games by their length, the shortest first. */
export function histogram(counts) {
  const [shortest, longest] = [counts[0][0], counts[counts.length - 1][0]];
  const games = new Map(counts);
  const most = Math.max(...games.values());
  const bars = Array.from({ length: longest - shortest + 1 }, (_each, step) =>
    styled(el("i"), { share: (games.get(shortest + step) ?? 0) / most }),
  );
  return el(
    "figure",
    "histogram",
    el("div", {}, bars),
    el("figcaption", {}, el("span", {}, shortest), _("Games by their number of turns"), el("span", {}, longest)),
  );
}
