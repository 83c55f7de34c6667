/** Unsaved edits, kept in this browser from the moment that they are made. Each has an entry of its own, so that two
 * tabs never write over each other's. An id is `saved:NAME` for the edit of a saved deck, and otherwise `new:…`. */

import { recall, remember } from "../lib/preferences.js";
import { blankDeck } from "./deck.js";

/** @import { Deck, Draft } from "./shapes.js" */

const FORMAT = 1;
export const SAVED = "saved:";
export const BUNDLED = "bundled:";

/** @param {string} id */
export const storageKey = (id) => `wowtcg.draft.${id}`;

export const freshId = () => `new:${Date.now().toString(36)}${Math.random().toString(36).slice(2, 6)}`;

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
}

/** @param {string} id */
export function dropDraft(id) {
  localStorage.removeItem(storageKey(id));
}

export function allDrafts() {
  const start = storageKey("");
  const ids = Object.keys(localStorage).flatMap((key) => (key.startsWith(start) ? [key.slice(start.length)] : []));
  return new Map(ids.sort().map((id) => [id, /** @type {Draft} */ (findDraft(id))]));
}

/** Goes to the editor with a deck that is not saved yet. @param {Deck} deck @param {Partial<Draft>} more */
export function editAsNew(deck, more = {}) {
  const id = freshId();
  keepDraft(id, draftOf(deck, { origin: blankDeck(), ...more }));
  location.assign(addressOf(id));
}
