/** Unsaved edits, kept in this browser from the moment that they are made. Each has an entry of its own, so that two
 * tabs never write over each other's. An id is `saved:NAME` for the edit of a saved deck, and otherwise `new:…`. */

import { _ } from "../lib/i18n.js";
import { recall, remember } from "../lib/preferences.js";
import { blankDeck } from "./deck.js";
import { copyToServer, mergeWithServer, storageKey, storedIds } from "./draft-copies.js";

/** @import { Deck, Draft } from "./shapes.js" */

const FORMAT = 1;
export const SAVED = "saved:";
export const BUNDLED = "bundled:";

export const MOVED = "wowtcg.moved";
const NOTES = ["heroic", "format", "lab"]; // What else the browser remembers under a deck's id.

export const freshId = () => `new:${Date.now().toString(36)}${Math.random().toString(36).slice(2, 6)}`;

export const fetchDrafts = () => mergeWithServer(freshId);

/** @param {string} id */
export const addressOf = (id) => `/decks/edit?${new URLSearchParams({ deck: id })}`;

/** @param {Deck} deck @param {Partial<Draft>} more @returns {Draft} */
export function draftOf(deck, more = {}) {
  return { deck: structuredClone(deck), origin: deck, unread: [], advice: [], heroic: false, ...more };
}

/** @param {string} id @returns {Draft | null} */
export function findDraft(id) {
  return recall(`draft.${id}`, null);
}

/** @param {string} id @param {Draft} draft */
export function keepDraft(id, draft) {
  remember(`draft.${id}`, { ...draft, format: FORMAT });
  copyToServer(id);
}

/** @param {string} id */
export function dropDraft(id) {
  localStorage.removeItem(storageKey(id));
  copyToServer(id);
}

/** @param {string} from @param {string} to */
export function copyNotes(from, to) {
  for (const name of NOTES) remember(`${name}.${to}`, recall(`${name}.${from}`, null));
}

/** A deck has another id, or none once it is deleted. Other tabs hear of it. @param {string} from @param {string | null} to */
export function retire(from, to) {
  localStorage.setItem(MOVED, JSON.stringify({ from, to, at: Date.now() }));
  dropDraft(from);
  for (const name of NOTES) localStorage.removeItem(`wowtcg.${name}.${from}`);
}

export function allDrafts() {
  return new Map(
    storedIds(storageKey)
      .sort()
      .map((id) => [id, /** @type {Draft} */ (findDraft(id))]),
  );
}

/** Goes to the editor with a deck that is not saved yet. @param {Deck} deck @param {Partial<Draft>} more */
export function editAsNew(deck, more = {}, id = freshId()) {
  keepDraft(id, draftOf(deck, { origin: blankDeck(), ...more }));
  location.assign(addressOf(id));
}

/** The copy has all that the deck has: unsaved edits, lines to mend and tests. @param {string} id @param {Draft} draft */
export function duplicate(id, { deck, ...rest }, name = deck.name) {
  const copy = freshId();
  copyNotes(id, copy);
  editAsNew({ ...deck, name: _("{name} (copy)", { name }) }, { ...rest, origin: deck }, copy);
}
