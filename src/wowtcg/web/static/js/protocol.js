/** What the server sends. Do not edit it: tools/browser_types.py writes it from wowtcg.web.messages. */

export const BOSS_SEAT = /** @type {const} */ (0);
export const NEWCOMER = /** @type {const} */ (0);
export const MOST_RAIDERS = /** @type {const} */ (7);
export const LONGEST_NAME = /** @type {const} */ (40);
export const DUEL_SEATS = /** @type {const} */ ([{"player": "here", "level": null}, {"player": "bot", "level": "normal"}]);

/**
 * A card, or with `player` a player. `card` is null if the viewer does not know which it is.
 * @typedef {object} Glimpse
 * @property {number} id
 * @property {string | null} [card]
 * @property {number} [seat]
 * @property {string} [zone]
 * @property {boolean} [face_down]
 * @property {number} [player]
 */

/**
 * @typedef {object} StatChange
 * @property {string} source
 * @property {number} change
 */

/**
 * @typedef {object} Stat
 * @property {number} value
 * @property {number} printed
 * @property {StatChange[]} changes
 */

/**
 * A card's numbers as they are now.
 * @typedef {object} Numbers
 * @property {Stat} [atk]
 * @property {Stat} [health]
 * @property {Stat} [defense]
 * @property {Stat} [strike_cost]
 * @property {number} [damage]
 * @property {string[]} [damage_types]
 */

/**
 * A card in any zone. Only one in play has more than a glimpse, and `face` is the key of its side that is up.
 * @typedef {object} Piece
 * @property {number} id
 * @property {string | null} [card]
 * @property {number} [seat]
 * @property {string} [zone]
 * @property {boolean} [face_down]
 * @property {number} [player]
 * @property {Stat} [atk]
 * @property {Stat} [health]
 * @property {Stat} [defense]
 * @property {Stat} [strike_cost]
 * @property {number} [damage]
 * @property {string[]} [damage_types]
 * @property {string | null} [face]
 * @property {string[]} [types]
 * @property {boolean} [exhausted]
 * @property {boolean} [just_arrived]
 * @property {boolean} [silenced]
 * @property {Record<string, number>} [counters]
 * @property {number | null} [host]
 * @property {number | null} [wielder]
 * @property {string[]} [keywords]
 */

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
 * @property {Piece[]} aside
 * @property {number} event_deck_size
 * @property {Piece[]} event_graveyard
 * @property {number} placed
 */

/**
 * A link of the chain. A replay's has no `text`.
 * @typedef {object} Link
 * @property {number | null} id
 * @property {string} sort
 * @property {number} seat
 * @property {Glimpse} source
 * @property {number} x
 * @property {Glimpse[]} targets
 * @property {string} [text]
 */

/**
 * @typedef {object} LastingEffect
 * @property {number} on
 * @property {string} source
 * @property {string} text
 * @property {boolean} shields
 */

/**
 * @typedef {object} Combat
 * @property {number | null} attacker
 * @property {number | null} defender
 * @property {boolean} sabotage
 */

/**
 * Whose decision it is. Only that seat is told more.
 * @typedef {object} Pending
 * @property {number} seat
 * @property {string} [kind]
 * @property {Glimpse | null} [source]
 * @property {Glimpse | null} [subject]
 * @property {number} [amount]
 */

/**
 * @typedef {object} Result
 * @property {number[]} winners
 */

/**
 * `standing` is a `Standing` in a raid, and empty in a duel.
 * @typedef {object} View
 * @property {"duel" | "raid"} variant
 * @property {string} rules
 * @property {number} turn
 * @property {number} turn_seat
 * @property {string} step
 * @property {Side[]} seats
 * @property {Link[]} chain
 * @property {LastingEffect[]} [effects]
 * @property {Combat | null} combat
 * @property {Record<string, unknown>} standing
 * @property {Pending | null} decision
 * @property {Result | null} result
 */

/**
 * @typedef {object} Place
 * @property {string} name
 * @property {string | null} card
 * @property {string[]} bosses
 * @property {boolean} resets
 */

/**
 * @typedef {object} RaidDeck
 * @property {string} name
 * @property {number} size
 */

/**
 * @typedef {object} TokenPile
 * @property {string} card
 * @property {number} left
 * @property {number} copies
 */

/**
 * @typedef {object} Badge
 * @property {number} seat
 * @property {string} kind
 * @property {number | null} number
 * @property {number | null} out_of
 */

/**
 * A raid may add fields of its own, for its own part of the page.
 * @typedef {object} Standing
 * @property {string} raid
 * @property {number} leader
 * @property {string[]} options
 * @property {boolean} practice
 * @property {Place[]} places
 * @property {string[]} plan
 * @property {string[]} route
 * @property {string[]} cleared
 * @property {string | null} place
 * @property {string | null} boss
 * @property {string[]} met
 * @property {string[]} defeated
 * @property {RaidDeck[]} decks
 * @property {TokenPile[]} tokens
 * @property {Badge[]} badges
 * @property {number[]} returning
 * @property {number[]} conceded
 */

/**
 * @typedef {object} TurnStart
 * @property {number} frame
 * @property {number} game
 * @property {number} turn
 * @property {number} seat
 */

/**
 * One person's settings.
 * @typedef {object} Stops
 * @property {boolean} full
 * @property {boolean} last_call
 * @property {boolean} pays_by_hand
 * @property {boolean} orders_by_hand
 * @property {string[]} muted
 */

/**
 * @typedef {object} Span
 * @property {string} text
 * @property {string} [style]
 * @property {string} [ref]
 * @property {string} [card]
 */

/**
 * @typedef {object} Keyword
 * @property {string} name
 * @property {string} english
 * @property {string} help
 */

/**
 * @typedef {object} Face
 * @property {string} key
 * @property {string} name
 * @property {string} english_name
 * @property {string} type_line
 * @property {Span[][]} text
 * @property {string[]} types
 * @property {number | string | null} cost
 * @property {number | null} atk
 * @property {number | null} health
 * @property {number | null} defense
 * @property {number | null} strike_cost
 * @property {string[]} damage_types
 * @property {string[]} classes
 * @property {string[]} factions
 * @property {string[]} tags
 * @property {string[]} talents
 * @property {boolean} instant
 * @property {boolean} token
 * @property {string} set
 * @property {number} number
 * @property {string | null} back
 * @property {Keyword[]} keywords
 * @property {string | null} image
 */

/**
 * @typedef {object} DeckChoice
 * @property {string} id
 * @property {string} name
 * @property {string} about
 * @property {string} hero
 * @property {string} hero_name
 * @property {string[]} classes
 * @property {string[]} factions
 * @property {boolean} bundled
 * @property {string | null} purpose
 * @property {boolean} legal
 * @property {boolean} heroic
 */

/**
 * @typedef {object} DefaultSeat
 * @property {"here" | "link" | "bot"} player
 * @property {string | null} level
 */

/**
 * @typedef {object} RaidOption
 * @property {string} id
 * @property {string} name
 * @property {string} about
 * @property {number} most_raiders
 * @property {boolean} singleton
 */

/**
 * @typedef {object} PlaceGuide
 * @property {string} id
 * @property {string} name
 * @property {string} colour
 * @property {string | null} note
 */

/**
 * @typedef {object} BossGuide
 * @property {string} id
 * @property {string} name
 * @property {string} danger
 * @property {string} plan
 */

/**
 * @typedef {object} BadgeGuide
 * @property {string} name
 * @property {string} about
 * @property {string} tone
 */

/**
 * @typedef {object} RulesTopic
 * @property {string} name
 * @property {string} help
 */

/**
 * @typedef {object} RaidGuide
 * @property {string} id
 * @property {string} name
 * @property {string} about
 * @property {number} party_size
 * @property {DefaultSeat[]} seats
 * @property {number} most_resources
 * @property {string} retry
 * @property {RaidOption[]} options
 * @property {PlaceGuide[]} places
 * @property {BossGuide[]} bosses
 * @property {Record<string, string>} decks
 * @property {Record<string, BadgeGuide>} badges
 * @property {RulesTopic[]} summary
 */

/**
 * @typedef {object} Option
 * @property {string} key
 * @property {string} verb
 * @property {Glimpse | null} card
 * @property {number} number
 * @property {string} word
 * @property {string} label
 * @property {number[]} cards
 * @property {boolean} borrowed
 */

/**
 * @typedef {object} Defender
 * @property {string} key
 * @property {number} card
 * @property {string} verb
 * @property {number | null} player
 */

/**
 * @typedef {object} Danger
 * @property {string} text
 * @property {string} advice
 * @property {number[]} victims
 * @property {boolean} fatal
 * @property {string[]} remedies
 */

/**
 * `main` is true in the seat's own action phase, with nothing on the chain.
 * @typedef {object} Prompt
 * @property {number} seat
 * @property {string} kind
 * @property {boolean} main
 * @property {string} text
 * @property {Glimpse | null} source
 * @property {Glimpse | null} subject
 * @property {number} amount
 * @property {Option[]} options
 * @property {Danger | null} danger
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
 * @property {number[]} [tools]
 */

/**
 * @typedef {object} Allowed
 * @property {boolean} cancel
 * @property {boolean} undo
 * @property {boolean} undo_turn
 * @property {boolean} retry
 * @property {boolean} retry_quarter
 * @property {boolean} concede
 */

/**
 * @typedef {object} Score
 * @property {number} game
 * @property {number[]} wins
 */

/**
 * A live one brings `changes`, from which the browser makes its `view`.
 * @typedef {object} State
 * @property {"state"} type
 * @property {number} state
 * @property {boolean} latest
 * @property {number | null} seat
 * @property {number | null} actor
 * @property {"person" | "bot" | "auto" | null} by
 * @property {View} view
 * @property {unknown[]} [changes]
 * @property {Prompt | null} prompt
 * @property {Allowed} can
 * @property {number | null} undo_to
 * @property {"turn_end" | "my_turn" | null} passing
 * @property {Score | null} score
 * @property {boolean} reset
 * @property {boolean} follows
 * @property {number | null} earlier
 * @property {Entry[]} log
 * @property {Record<string, Face>} faces
 */

/**
 * @typedef {object} LogPage
 * @property {"log"} type
 * @property {number} before
 * @property {number | null} earlier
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

/**
 * @typedef {object} You
 * @property {string} name
 * @property {boolean} named
 * @property {boolean} has_stops
 * @property {boolean} host
 * @property {number[]} seats
 * @property {boolean} curtain
 */

/**
 * @typedef {object} Invitation
 * @property {number | null} seat
 * @property {string} url
 * @property {string} qr
 */

/**
 * @typedef {object} FormatChoice
 * @property {string} id
 * @property {string} name
 * @property {string} about
 */

/**
 * @typedef {object} Lobby
 * @property {DeckChoice[]} decks
 * @property {FormatChoice | null} format
 */

/**
 * @typedef {object} MatchDeck
 * @property {Record<string, number>} cards
 * @property {Record<string, number>} side
 */

/**
 * @typedef {object} Match
 * @property {number} game
 * @property {number[]} wins
 * @property {number | null} winner
 * @property {number | null} chooser
 * @property {number | null} starter
 * @property {Record<string, MatchDeck>} decks
 */

/**
 * @typedef {object} Request
 * @property {"undo" | "retry"} what
 * @property {string} text
 * @property {string[]} waiting
 * @property {boolean} yours
 * @property {boolean} asked
 */

/**
 * @typedef {object} TeamOrder
 * @property {"attack" | "hold" | "protect"} kind
 * @property {number} card
 * @property {string} text
 */

/**
 * @typedef {object} Table
 * @property {"table"} type
 * @property {string} id
 * @property {"duel" | "raid"} mode
 * @property {string} rules
 * @property {string | null} raid
 * @property {boolean} heroic
 * @property {boolean} guided
 * @property {boolean} practice
 * @property {boolean} retried
 * @property {"lobby" | "playing" | "between_games" | "finished"} phase
 * @property {You} you
 * @property {Seat[]} seats
 * @property {number} spectators
 * @property {Stops} stops
 * @property {Invitation[] | null} links
 * @property {Lobby | null} lobby
 * @property {Match | null} match
 * @property {Request | null} request
 * @property {boolean} may_order
 * @property {TeamOrder | null} order
 * @property {boolean} paused
 * @property {boolean} has_secrets
 * @property {string | null} save_url
 * @property {string | null} replay_url
 * @property {string | null} rematch_url
 * @property {string | null} home_url
 * @property {Record<string, Face>} [faces]
 */

/**
 * @typedef {object} ChatLine
 * @property {string} name
 * @property {number | null} seat
 * @property {string} text
 * @property {number} time
 * @property {boolean} saved
 */

/**
 * @typedef {object} Chat
 * @property {"chat"} type
 * @property {ChatLine[]} lines
 */

/**
 * @typedef {object} Hint
 * @property {"hint"} type
 * @property {number} state
 * @property {string} key
 * @property {string} label
 * @property {string} reason
 */

/**
 * @typedef {object} Notice
 * @property {"notice"} type
 * @property {string} text
 * @property {boolean} fault
 */

/**
 * @typedef {object} Refusal
 * @property {"error"} type
 * @property {string} text
 * @property {boolean} stale
 */

/**
 * @typedef {object} ListedSeat
 * @property {string} name
 * @property {string | null} hero
 * @property {string} hero_name
 * @property {"here" | "link" | "bot"} player
 */

/**
 * @typedef {object} Summary
 * @property {string} id
 * @property {string} url
 * @property {string} replay_url
 * @property {string} save_url
 * @property {boolean} has_secrets
 * @property {"duel" | "raid"} mode
 * @property {string} title
 * @property {number} turn
 * @property {boolean} finished
 * @property {boolean} retried
 * @property {string[]} outcome
 * @property {number} updated
 * @property {ListedSeat[]} seats
 */

/**
 * Of a replay. `open_seats` is null when every hand is shown.
 * @typedef {object} Outline
 * @property {number} frames
 * @property {TurnStart[]} turns
 * @property {Seat[]} seats
 * @property {number[] | null} open_seats
 */
