/** The deck laid out on the table, in a column for each cost. */

import { reviewZoom } from "../../card/zoom.js";
import { el, fill } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { openDetails } from "../collection/details.js";
import { cardButton } from "../collection/picture.js";
import { bench } from "./bench.js";
import { isShown } from "./views.js";

/** @import { Copies } from "../shapes.js" */

/** @param {string} title @param {string[]} keys @param {Copies} copies */
function column(title, keys, copies) {
  const cards = keys.map((key) =>
    el("li", {}, cardButton(key, { onclick: () => openDetails(key) }), el("b", "copies", `×${copies[key]}`)),
  );
  const count = keys.reduce((sum, key) => sum + copies[key], 0);
  return keys.length > 0 && el("section", {}, el("h3", {}, title, el("b", {}, count)), el("ul", {}, cards));
}

export function overview() {
  const element = el("section", "overview scroller");
  const shown = () => {
    const { deck, review } = bench;
    if (!review) return;
    /** @param {"cards" | "side"} pile */
    const keys = (pile) => review[pile].flatMap((group) => group.keys).filter((key) => deck[pile][key]);
    const columns = review.columns.map(({ cost, keys }) => {
      const title = cost === null ? _("No cost") : _("Cost {cost}", { cost });
      return column(
        title,
        keys.filter((key) => deck.cards[key]),
        deck.cards,
      );
    });
    const all = [...columns, column(_("Side deck"), keys("side"), deck.side)];
    fill(element, all.some(Boolean) ? el("div", "columns", all) : el("p", "grid-end", _("The deck has no cards yet.")));
    reviewZoom();
  };
  bench.watch(() => isShown("overview") && shown());
  return { element, shown };
}
