/** Saved decks: the host's are in the data folder, and a guest's in their own browser. */

import { request } from "../lib/api.js";
import { recall, remember } from "../lib/preferences.js";
import { sameCards } from "./deck.js";
import { BUNDLED, draftOf, SAVED } from "./drafts.js";
import { isHost } from "./visitor.js";

/** @import { Bundled, Deck, Draft, Saved } from "./shapes.js" */
/**
 * @typedef {object} Library
 * @property {() => Promise<{decks: Saved[], damaged: string[]}>} list
 * @property {(entry: Saved, was: Deck | null, replace: boolean) => Promise<Deck | null>} save
 *   Gives null, and saves nothing, if it would replace a deck other than `was` without being told to.
 * @property {(name: string) => Promise<unknown>} remove
 */

const FORMAT = 1;

/** @type {Library} */
const onTheServer = {
  list: () => request("/api/decks"),
  save: async ({ deck }, was, replace) => (await request("/api/decks", "PUT", { deck, was, replace })).saved,
  remove: (name) => request(`/api/decks?${new URLSearchParams({ name })}`, "DELETE"),
};

const kept = () => recall("decks", { decks: /** @type {Saved[]} */ ([]) }).decks;
/** @param {Saved[]} decks */
const keep = (decks) => remember("decks", { format: FORMAT, decks });

/** @type {Library} */
const inTheBrowser = {
  list: async () => ({ decks: kept().sort((one, other) => one.deck.name.localeCompare(other.deck.name)), damaged: [] }),
  async save(entry, was, replace) {
    const others = kept().filter(({ deck }) => !(deck.name === was?.name && sameCards(deck, was)));
    const rest = others.filter(({ deck }) => deck.name !== entry.deck.name);
    if (rest.length < others.length && !replace) return null;
    keep([...rest, entry]);
    return entry.deck;
  },
  remove: async (name) => keep(kept().filter(({ deck }) => deck.name !== name)),
};

export const library = isHost ? onTheServer : inTheBrowser;

/** @returns {Promise<Bundled[]>} */
export async function bundledDecks() {
  return (await request("/api/builder/bundled")).decks;
}

/** A saved or bundled deck, ready to edit. @param {string} id @returns {Promise<Draft | undefined>} */
export async function fromShelf(id) {
  const entry = id.startsWith(BUNDLED)
    ? (await bundledDecks()).find((each) => BUNDLED + each.id === id)
    : (await library.list()).decks.find(({ deck }) => SAVED + deck.name === id);
  return entry && asDraft(id, entry);
}

/** @param {string} id @param {Saved} entry */
export function asDraft(id, { deck, heroic }) {
  return draftOf(deck, { heroic: recall(`heroic.${id}`, heroic), builtFor: recall(`format.${id}`, undefined) });
}
