/** The shapes of what the server says of events and adventures, as docs/protocol.md gives them. */

/** @import { FormatChoice } from "../protocol.js" */

/** @typedef {{card: string, copies: number}} Stack */
/** @typedef {{cost: number | null, cards: Stack[]}} Column */
/** @typedef {{hero: string, size: number, columns: Column[]}} DeckView */
/** @typedef {{card: string, rarity: string, new?: boolean, fits?: boolean, heroes?: string[]}} Opened */
/** @typedef {{id: string, name: string, card: string}} Pack */
/** @typedef {"drafting" | "building" | "playing" | "finished"} Stage */
/**
 * @typedef {object} Entrant
 * @property {string} name
 * @property {boolean} is_person
 * @property {string | null} level
 * @property {boolean} arrived
 * @property {number} picks
 * @property {Stage} stage
 * @property {boolean} ready
 * @property {string | null} hero
 * @property {{url: string, qr: string} | null} link
 */
/**
 * @typedef {object} DraftView
 * @property {number} number
 * @property {number} packs
 * @property {number} pack_size
 * @property {number} passes_to
 * @property {number} comes_from
 * @property {Opened[]} pack
 * @property {string | null} advice
 * @property {Column[]} picks
 * @property {{hero: string, playable: number}[]} leanings
 */
/** @typedef {{cards: Opened[], spares: Opened[], pack: Pack, pack_size: number, suggestion: DeckView}} PoolView */
/** @typedef {{seats: number[], wins: number[] | null}} Pairing */
/** @typedef {{seat: number, points: number, record: number[], opponents_share: number, game_share: number}} Standing */
/**
 * @typedef {object} EventView
 * @property {string} id
 * @property {string} title
 * @property {"sealed" | "draft" | "constructed"} kind
 * @property {FormatChoice | null} format
 * @property {boolean} match
 * @property {Stage} stage
 * @property {number} you
 * @property {boolean} named
 * @property {boolean} host
 * @property {Entrant[]} seats
 * @property {DraftView | null} draft
 * @property {PoolView | null} pool
 * @property {DeckView | null} deck
 * @property {{url: string, begun: boolean} | null} table
 * @property {number} round_count
 * @property {Pairing[][]} rounds
 * @property {Standing[]} standings
 */
/** Asks the server for a change, and shows the result. @typedef {(path: string, body?: object) => Promise<void>} Send */
/**
 * @typedef {object} Challenge
 * @property {string} id
 * @property {string} card
 * @property {string} name
 * @property {boolean} is_raid
 * @property {string} level
 * @property {number} prize
 * @property {boolean} open
 * @property {number} wins
 * @property {number} losses
 * @property {{url: string, wiped: boolean} | null} table
 */
/** @typedef {{id: string, url: string, hero: string, beaten: number, opponents: number, cards: number, began: number}} Journey */
/**
 * @typedef {object} Progress
 * @property {DeckView} deck
 * @property {{out: Stack[], in: Stack[]}} swaps
 * @property {Pack[]} packs
 * @property {number} opened
 * @property {{pack: Pack, challenges: Challenge[]}[]} chapters
 * @property {Pack[]} later
 * @property {Opened[]} [unwrapped]
 */
/** @typedef {Journey & Progress} AdventureView */

export {};
