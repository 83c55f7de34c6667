/** The adventures that there are, and the choice of a hero for a new one. */

import "../shell.js";
import { cardButton } from "../builder/collection/picture.js";
import { faceOf, fetchFaces } from "../card/faces.js";
import { el, fill, part } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { attempt } from "../lib/toast.js";
import { goToNewTable } from "../start/opening.js";
import { calling, savedRow, withFaces } from "./pieces.js";

/** @import { Journey } from "./shapes.js" */

/** @param {Journey} journey */
function journeyRow(journey) {
  const { beaten, opponents, cards } = journey;
  const state = _("{beaten} of {opponents} opponents beaten · {cards} cards", { beaten, opponents, cards });
  return savedRow("/api/adventures", journey, faceOf(journey.hero)?.name, state);
}

addEventListener("pageshow", (event) => event.persisted && location.reload());
attempt(async () => {
  /** @type {{adventures: Journey[], damaged: string[], heroes: string[]}} */
  const { adventures, damaged, heroes } = await withFaces("/api/adventures");
  await fetchFaces(heroes);
  const rows = [...adventures.map(journeyRow), ...damaged.map((id) => savedRow("/api/adventures", { id }))];
  const offers = heroes.map((hero) =>
    el(
      "li",
      "offer",
      cardButton(hero, { onclick: () => goToNewTable("/api/adventures", { hero }) }),
      el("p", "suits", calling(hero)),
    ),
  );
  const about = _("Begin with a modest deck. Beat opponents to win boosters, and rebuild as your collection grows.");
  fill(
    part("content"),
    el("header", "banner", el("div", {}, el("h1", {}, _("Adventure")), el("p", "soft", about))),
    rows.length > 0 && el("section", "games", el("h2", {}, _("Your adventures")), el("ul", {}, rows)),
    el(
      "section",
      "stack",
      el("h2", {}, _("Choose a hero to begin a new one")),
      el("ul", "pack-cards heroes-on-offer", offers),
    ),
  );
});
