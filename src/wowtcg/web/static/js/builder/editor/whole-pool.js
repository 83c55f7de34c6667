/** All of a pool, whichever hero could play it, to look through before choosing one. */

import { el } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { Collection } from "../collection/collection.js";
import { openDetails } from "../collection/details.js";
import { cardButton } from "../collection/picture.js";
import { bench } from "./bench.js";

/** @import { Listed } from "../shapes.js" */
/** @import { View } from "./views.js" */

/** @param {Listed} listed */
function owned(listed) {
  const picture = cardButton(listed.key, { onclick: () => openDetails(listed.key, listed) });
  return el("li", "offer", picture, el("p", "suits", `×${listed.limit}`));
}

/** @returns {View} */
export function wholePool() {
  const collection = new Collection(() => ({ among: "players", ...bench.purpose }), owned);
  collection.filters.suit("deck");
  return {
    id: "pool",
    icon: "eye",
    label: _("All my cards"),
    element: collection.element,
    shown: () => collection.search(),
  };
}
