/** The other decks of a test: its opponents, or the rest of the party. */

import { deckButton, pickDeck } from "../../card/deck-picker.js";
import { fetchFaces } from "../../card/faces.js";
import { button } from "../../lib/controls.js";
import { el } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { attempt } from "../../lib/toast.js";

/** @import { DeckChoice } from "../../protocol.js" */
/** @typedef {(ids: string[]) => unknown} Take An empty id stands for a bundled deck that suits. */

const MOST_OPPONENTS = 40;

/** @param {DeckChoice[]} decks @param {string[]} ids @param {Take} take */
export function party(decks, ids, take) {
  const any = _("Pick a deck for me");
  const buttons = ids.map((id, place) =>
    deckButton(
      decks.find((deck) => deck.id === id),
      any,
      () => attempt(() => pickDeck(decks, any, (deck) => take(ids.with(place, deck?.id ?? "")))),
    ),
  );
  return el("div", "row", buttons);
}

/** @param {DeckChoice[]} decks @param {string[]} ids @param {Take} take */
export function opponents(decks, ids, take) {
  const chosen = ids.filter(Boolean);
  const rest = decks.filter(({ id }) => !chosen.includes(id));
  const field = rest.filter(({ purpose }) => purpose === "duel").slice(0, MOST_OPPONENTS - chosen.length);
  /** @param {DeckChoice[]} more */
  const add = (more) =>
    attempt(async () => {
      await fetchFaces(more.map(({ hero }) => hero));
      take([...chosen, ...more.map(({ id }) => id)]);
    });
  /** @param {DeckChoice} deck */
  const chip = ({ id, name }) =>
    button([name, icon("close")], () => take(chosen.filter((other) => other !== id)), "", {
      "aria-label": _("Remove {name}", { name }),
      "data-chip": true,
    });
  const pick = () => attempt(() => pickDeck(rest, null, (deck) => deck && add([deck])));
  return el(
    "div",
    "row",
    chosen.length > 1 ? decks.filter(({ id }) => chosen.includes(id)).map(chip) : party(decks, [chosen[0] ?? ""], take),
    chosen.length > 0 && chosen.length < MOST_OPPONENTS && button([icon("plus"), _("Another opponent")], pick, "quiet"),
    field.length > 0 && button([icon("plus"), _("Every bundled duel deck")], () => add(field), "quiet"),
  );
}
