/** A deck as plain data. */

import { fetchFaces } from "../card/faces.js";

/** @import { Copies, Deck } from "./shapes.js" */

const KEYS_PER_REQUEST = 250;

/** @returns {Deck} */
export function blankDeck() {
  return { name: "", hero: null, cards: {}, side: {} };
}

/** @param {Copies} copies */
export function total(copies) {
  return Object.values(copies).reduce((sum, count) => sum + count, 0);
}

/** @param {Deck} one @param {Deck} other */
export function sameCards(one, other) {
  const contents = (/** @type {Deck} */ { hero, cards, side }) =>
    JSON.stringify([hero, Object.entries(cards).sort(), Object.entries(side).sort()]);
  return contents(one) === contents(other);
}

/** @param {Deck} deck */
export function keysOf({ hero, cards, side }) {
  return [hero, ...Object.keys(cards), ...Object.keys(side)];
}

/** An address has room for only so many keys. @param {(string | null)[]} keys */
export async function fetchManyFaces(keys) {
  const wanted = keys.filter((key) => key !== null);
  while (wanted.length) await fetchFaces(wanted.splice(0, KEYS_PER_REQUEST));
}
