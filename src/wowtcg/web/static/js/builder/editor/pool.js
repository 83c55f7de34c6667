/** The editor's buttons for a deck that is built from a pool, in an event or an adventure. */

import { request } from "../../lib/api.js";
import { button } from "../../lib/controls.js";
import { _ } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { attempt } from "../../lib/toast.js";
import { pool } from "../visitor.js";
import { whenLegal } from "./actions.js";
import { bench } from "./bench.js";

export function suggester() {
  const suggest = () =>
    attempt(async () => {
      const { hero, cards } = (await bench.poolDecks()).suggestion;
      bench.change(({ deck }) => Object.assign(deck, { hero, cards }));
    });
  return button([icon("hint"), _("Suggest a deck")], suggest);
}

export function useDeck() {
  return whenLegal(async () => {
    const { table } = await request(`/${pool}/deck`, "POST", bench.deck);
    bench.forgetPoolEdits();
    location.assign(table && !bench.draft.origin.hero ? table.url : `/${pool}`);
  });
}
