/** The shapes of what the server sends, as docs/protocol.md gives them. */

/** @import { Face, Span } from "./card/faces.js" */
/** @import { Numbers } from "./card/numbers.js" */
/** @import { Choice } from "./lib/controls.js" */

/** A card, or with `player` a player.
 * @typedef {{id: number, card?: string | null, seat?: number, zone?: string, face_down?: boolean, player?: number}} Glimpse */

/**
 * @typedef {object} InPlay
 * @property {string | null} [face] The key of the side that is up.
 * @property {string[]} [types]
 * @property {boolean} [exhausted]
 * @property {boolean} [just_arrived]
 * @property {boolean} [silenced]
 * @property {Record<string, number>} [counters]
 * @property {number | null} [host]
 * @property {string[]} [keywords]
 */
/** @typedef {Glimpse & InPlay & Numbers} Piece */

/**
 * @typedef {object} Side
 * @property {number} seat
 * @property {number} team
 * @property {boolean} out
 * @property {number | null} hero
 * @property {Piece[]} party
 * @property {Piece[]} resources
 * @property {Piece[]} hand
 * @property {number} hand_size
 * @property {number} deck_size
 * @property {Piece[]} deck_top
 * @property {Piece[]} graveyard
 * @property {Piece[]} removed
 * @property {number} event_deck_size
 * @property {Piece[]} event_graveyard
 */

/** @typedef {{name: string, card: string | null, bosses: string[]}} Place */
/**
 * @typedef {object} Standing
 * @property {number} leader
 * @property {boolean} practice
 * @property {Place[]} places
 * @property {string[]} cleared
 * @property {string | null} place
 * @property {string | null} boss
 * @property {string[]} defeated
 * @property {number[]} returning
 * @property {string} raid
 * @property {string[]} options
 * @property {{name: string, size: number}[]} decks
 * @property {{seat: number, kind: string, number: number | null, out_of: number | null}[]} badges
 */

/** @typedef {{id: number, sort: string, seat: number, source: Glimpse, x: number, targets: Glimpse[], text?: string}} Link */
/**
 * @typedef {object} View
 * @property {number} turn
 * @property {number} turn_seat
 * @property {string} step
 * @property {Side[]} seats
 * @property {Link[]} chain
 * @property {{on: number, source: string, text: string, shields: boolean}[]} [effects]
 * @property {{attacker: number | null, defender: number | null} | null} combat
 * @property {"duel" | "raid"} variant
 * @property {object} standing
 * @property {{seat: number} | null} decision
 * @property {{winners: number[]} | null} result
 */

/** @typedef {{key: string, verb: string, card: Glimpse | null, number: number, word: string, label: string, cards: number[], borrowed: boolean}} Option */
/** @typedef {{key: string, card: number, verb: string, player: number | null}} Defender */
/**
 * @typedef {object} Prompt
 * @property {number} seat
 * @property {string} kind
 * @property {string} text
 * @property {Glimpse | null} source
 * @property {Glimpse | null} subject
 * @property {number} amount
 * @property {Option[]} options
 * @property {{text: string, advice: string, victims: number[], fatal: boolean, remedies: string[]} | null} danger
 * @property {number[]} picked
 * @property {number} shares
 * @property {Record<string, string>} why
 * @property {Record<string, Defender[]>} defenders
 */

/**
 * @typedef {object} Entry
 * @property {string} event
 * @property {number} turn
 * @property {Glimpse | null} card
 * @property {Glimpse | null} other
 * @property {number} amount
 * @property {string} word
 * @property {Span[]} line
 * @property {string[]} [damage_types]
 * @property {boolean} [combat]
 */

/**
 * @typedef {object} State
 * @property {number} state
 * @property {boolean} latest
 * @property {number | null} seat
 * @property {number | null} actor
 * @property {"person" | "bot" | "auto" | null} by
 * @property {View} view
 * @property {Prompt | null} prompt
 * @property {Record<"cancel" | "undo" | "undo_turn" | "retry" | "retry_quarter" | "concede", boolean>} can
 * @property {"turn_end" | "my_turn" | null} passing
 * @property {boolean} reset
 * @property {boolean} follows
 * @property {number | null} earlier
 * @property {number | null} undo_to
 * @property {{game: number, wins: number[]} | null} score
 * @property {Entry[]} log
 * @property {Record<string, Face>} faces
 */

/**
 * @typedef {object} Seat
 * @property {number} seat
 * @property {string} name
 * @property {"here" | "link" | "bot"} player
 * @property {string | null} level
 * @property {string | null} hero
 * @property {boolean} connected
 * @property {boolean} ready
 * @property {boolean} shows_hand
 */

/** @typedef {Choice & {about: string, hero: string, hero_name: string, factions: string[], bundled: boolean, purpose: string | null, legal: boolean, heroic: boolean}} DeckChoice */
/** @typedef {{full: boolean, last_call: boolean, pays_by_hand: boolean, orders_by_hand: boolean, muted: string[]}} Stops */
/** @typedef {{cards: Record<string, number>, side: Record<string, number>}} MatchDeck */
/** @typedef {{game: number, wins: number[], winner: number | null, chooser: number | null, decks: Record<string, MatchDeck>}} Match */
/**
 * @typedef {object} Table
 * @property {string} id
 * @property {"duel" | "raid"} mode
 * @property {boolean} heroic
 * @property {boolean} guided
 * @property {boolean} retried
 * @property {"lobby" | "playing" | "between_games" | "finished"} phase
 * @property {{name: string, named: boolean, has_stops: boolean, host: boolean, seats: number[], curtain: boolean}} you
 * @property {Seat[]} seats
 * @property {number} spectators
 * @property {Stops} stops
 * @property {{seat: number | null, url: string, qr: string}[] | null} links
 * @property {{decks: DeckChoice[]} | null} lobby
 * @property {Match | null} match
 * @property {{what: string, text: string, waiting: string[], yours: boolean, asked: boolean} | null} request
 * @property {string | null} save_url
 * @property {boolean} has_secrets
 * @property {boolean} paused
 * @property {string | null} rematch_url
 * @property {string | null} replay_url
 * @property {Record<string, Face>} faces
 */

/** @typedef {{name: string, seat: number | null, text: string, time: number, saved: boolean}} ChatLine */
/** @typedef {{before: number, earlier: number | null, log: Entry[]}} LogPage */
/** @typedef {{frames: number, turns: {frame: number, game: number}[], seats: Seat[], open_seats: number[] | null}} Outline */

/**
 * @typedef {object} Summary
 * @property {string} id
 * @property {string} url
 * @property {string} replay_url
 * @property {string} save_url
 * @property {"duel" | "raid"} mode
 * @property {string} title
 * @property {string[]} outcome
 * @property {boolean} has_secrets
 * @property {number} turn
 * @property {boolean} finished
 * @property {boolean} retried
 * @property {number} updated
 * @property {{name: string, hero?: string | null, hero_name: string, player: string}[]} seats
 */

export {};
