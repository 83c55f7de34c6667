/** The card browser. */

import "../../shell.js";
import { segments } from "../../lib/controls.js";
import { el, part } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { Collection } from "../collection/collection.js";
import { openDetails } from "../collection/details.js";
import { cardButton } from "../collection/picture.js";
import { fitMasthead } from "../visitor.js";

const SCOPES = [
  { id: "all", name: _("All cards") },
  { id: "players", name: _("Player cards") },
  { id: "raid", name: _("Raid cards") },
];

let among = "all";

const scopes = segments(_("Which cards"), SCOPES, among, (id) => {
  among = id;
  collection.search();
});
// They stand in the filters' form, but are neither sent nor cleared with it.
for (const radio of scopes.querySelectorAll("input")) radio.setAttribute("form", "scopes");

const collection = new Collection(
  () => ({ among }),
  (listed) =>
    el(
      "li",
      { class: "offer", "data-unplayable": Boolean(listed.unplayable) },
      cardButton(listed.key, { onclick: () => openDetails(listed.key, listed) }),
    ),
  [scopes],
);

fitMasthead();
collection.filters.suit("any");
part("cards").append(el("h1", "unseen", _("All cards")), collection.element);
collection.search();
