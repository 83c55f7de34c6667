/** What this browser remembers of a deck's tests. */

import { recall, remember } from "../../lib/preferences.js";
import { sameCards } from "../deck.js";
import { bench } from "../editor/bench.js";

/** @import { Deck } from "../shapes.js" */
/** @import { Run } from "./results.js" */
/**
 * @typedef {object} Notes
 * @property {Deck[]} tested The last two versions that were tested, the later first.
 * @property {{settings: Record<string, string>, others: Record<string, string[]>}} [form]
 * @property {Run} [test]
 * @property {Run} [search]
 * @property {string} [latest] Which of those two.
 * @property {string[]} [locked]
 */

/** @returns {Notes} */
export const notes = () => recall(`lab.${bench.id}`, { tested: [] });

/** @param {Partial<Notes>} news */
export function note(news) {
  try {
    remember(`lab.${bench.id}`, { ...notes(), ...news });
  } catch {
    // A full storage must not stop a test, whose findings are on the screen.
  }
}

/** @param {Deck} deck */
export function noteTested(deck) {
  note({ tested: [deck, ...notes().tested.filter((each) => !sameCards(each, deck))].slice(0, 2) });
}

/** The version last tested, or the one before it while the deck is still that one. */
export function lastTested() {
  return notes().tested.find((each) => !sameCards(each, bench.deck));
}
