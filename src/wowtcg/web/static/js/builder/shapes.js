/** The shapes of what the builder sends and gets, as docs/builder.md gives them. */

/** @import { DeckChoice } from "../protocol.js" */

/** @typedef {Record<string, number>} Copies */
/** @typedef {"cards" | "side"} Pile */
/** @typedef {{name: string, hero: string | null, cards: Copies, side: Copies}} Deck */
/** @typedef {{legal: boolean, heroic: boolean}} Verdict */
/** @typedef {Verdict & {deck: Deck}} Saved */
/** @typedef {DeckChoice & Saved & {purpose: string}} Bundled */
/** @typedef {{key: string, limit: number, suits: number | null, sets: string[], rarity: string, raid: boolean, unplayable: string | null}} Listed */
/** @typedef {{type: string, name: string, keys: string[]}} Group */
/** @typedef {{cards: number, types: Copies, curve: number[], average_cost: number}} Statistics */
/**
 * @typedef {object} Findings
 * @property {string[]} problems
 * @property {number} least
 * @property {Statistics} statistics
 * @property {Group[]} cards
 * @property {Group[]} side
 * @property {{cost: string | null, keys: string[]}[]} columns
 * @property {Copies} limits
 * @property {string[]} barred
 */
/** @typedef {Verdict & Findings} Review */
/**
 * A line of an imported list that gave no card.
 * @typedef {object} Unread
 * @property {number} line
 * @property {string} name
 * @property {number} count
 * @property {"hero" | "main" | "side"} section
 * @property {string} reason
 * @property {string} message
 * @property {string[]} suggestions
 */
/** A deck being edited, what it was before, and its format.
 * @typedef {{deck: Deck, origin: Deck, unread: Unread[], advice: string[], heroic: boolean, builtFor?: string}} Draft */

export {};
