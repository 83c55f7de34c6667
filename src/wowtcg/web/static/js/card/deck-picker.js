/** Choosing one of the decks on offer. */

import { openDialog } from "../lib/dialog.js";
import { el } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { groupBy } from "../lib/lists.js";
import { faceOf, fetchFaces } from "./faces.js";
import { medallion } from "./tile.js";

/** @import { DeckChoice } from "../protocol.js" */

/** @type {Record<string, string>} */
const FACTIONS = { Alliance: _("Alliance"), Horde: _("Horde") };
/** @type {Record<string, string>} */
export const PURPOSES = {
  duel: _("Bundled duel decks"),
  raid: _("Bundled raid decks"),
  heroic: _("Bundled heroic decks"),
};

/** @param {DeckChoice | undefined} deck @param {string} otherwise What no deck means. @param {() => unknown} onclick */
export function deckButton(deck, otherwise, onclick) {
  const hero = faceOf(deck?.hero);
  const facts = deck && [
    deck.hero_name,
    ...deck.factions.flatMap((faction) => FACTIONS[faction] ?? []),
    deck.heroic && _("Heroic"),
  ];
  return el(
    "button",
    { type: "button", class: "deck-choice", "data-deck": deck?.id, onclick },
    hero ? medallion(hero) : el("div", "medallion vacant", icon("deck")),
    el(
      "span",
      {},
      el("strong", {}, deck?.name ?? otherwise),
      facts && el("small", {}, facts.filter(Boolean).join(" · ")),
    ),
  );
}

/** @param {DeckChoice[]} decks @param {string | null} otherwise If no deck is a choice too, what that means.
 * @param {(deck: DeckChoice | undefined) => unknown} take */
export async function pickDeck(decks, otherwise, take) {
  await fetchFaces(decks.map((deck) => deck.hero));
  /** @param {DeckChoice | undefined} deck */
  const choice = (deck) => {
    const element = deckButton(deck, otherwise ?? "", () => {
      dialog.close();
      take(deck);
    });
    if (deck?.about) element.append(el("p", {}, deck.about));
    return element;
  };
  const shelves = [...groupBy(decks, (deck) => deck.purpose)].sort(([one], [other]) => Number(!other) - Number(!one));
  const body = shelves.flatMap(([purpose, shelf]) => [
    el("h3", {}, purpose ? PURPOSES[purpose] : _("My decks")),
    el("div", "deck-choices", shelf.map(choice)),
  ]);
  const dialog = openDialog(_("Choose a deck"), [otherwise !== null && choice(undefined), ...body], { kind: "wide" });
}
