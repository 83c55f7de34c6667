"""What a modifier can watch. The state keeps one list of active modifiers for each topic.

Every question and event is about a `card`, and sometimes an `other`. Saves name a topic, never its number.
"""

from typing import Final

# Events that the turn's history keeps.
TURN_STARTED: Final = 0  # card: the player, "at the start of" whose turn it is
PLAYED: Final = 1  # card: on the chain; other: the player
PLACED: Final = 2  # card: the resource, on the chain; other: the player
USED: Final = 3  # card: the power's source; other: the player
COMPLETED: Final = 4  # card: the quest; other: the player
ENTERED: Final = 5  # card: now in play; other: what put it there; amount: the X that it was played with
LEFT: Final = 6  # card: about to leave play; amount: the zone
DESTROYED: Final = 7  # card: about to leave play; other: what destroys it
DISCARDED: Final = 8  # card: now in the graveyard; other: the player
DREW: Final = 9  # card: now in hand; other: the player
ATTACKED: Final = 10  # card: the attacker; other: the proposed defender
DEFENDED: Final = 11  # card: the defender; other: the attacker
PROTECTED: Final = 12  # card: the protector; other: the character that it protects
STRUCK: Final = 13  # card: the weapon; other: its wielder
DAMAGED: Final = 14  # card: about to take the packet; other: its source
HEALED: Final = 15  # card: the character, already healed; other: the healer
FLIPPED: Final = 16  # card: already turned; other: what turned it
EXHAUSTED: Final = 17  # card: now exhausted. Resources are left out of the history
SKIPPED_DRAW: Final = 18  # card: the player; other: what let them skip it

# Other events.
READY_STEP: Final = 19  # card: the player, whose cards have just readied
TURN_BEGAN: Final = 20  # card: the player, before anything readies
TURN_ENDING: Final = 21  # card: the player
TARGETED: Final = 22  # card: the target; other: the link's source
TRIGGERED: Final = 23  # card: the source of an effect that joined the chain
INTERRUPTED: Final = 24  # card: the link's source; other: what interrupted it
MOVED: Final = 25  # card: in its new zone; other: what moved it; amount: the old zone
LEFT_HAND: Final = 26  # card: the player, whose hand a card has left
COPIED: Final = 27  # card: the duplicate, on the chain; other: what copied it
REVEALED: Final = 28  # card: shown to all; other: what revealed it
READIED: Final = 29  # card: now ready
INSPIRED: Final = 30  # card: now ready; other: the card with Inspire
ATTACHED: Final = 31  # card: the attachment; other: its host
CONTROL_CHANGED: Final = 32  # card: in its new party; other: its former controller
PROPOSED: Final = 33  # card: the proposed attacker; other: the proposed defender
ENTERED_COMBAT: Final = 34  # card: either side; other: what it is in combat with
SABOTAGED: Final = 35  # card: the saboteur; other: its victim
LEFT_COMBAT: Final = 36  # card: removed from combat by an effect
COMBAT_ENDED: Final = 37  # card: the turn player
PREVENTED: Final = 38  # card: spared the amount; other: what prevented it
DAMAGE_PUT: Final = 39  # card: the character; amount: negative when damage is removed
COUNTERS_CHANGED: Final = 40  # card: their holder; word: their name; amount: the change
MODIFIED: Final = 41  # card: the subject of a lasting modifier, if just one; other: its source
SHUFFLED: Final = 42  # card: the player
MULLIGANED: Final = 43  # card: the player
ROLLED: Final = 44  # card: the player; amount: the die
CHOSE: Final = 45  # card: the player; other: the source; word: the choice
SAID: Final = 46  # card: the speaker
LOST: Final = 47  # card: the player
ANNOUNCED: Final = 48  # card, other and word: as the variant defines them

# Values.
ATK: Final = 49
HEALTH: Final = 50
DEFENSE: Final = 51
KINDS: Final = 52
DAMAGE_TYPES: Final = 53
CONTROLLER: Final = 54
FACE: Final = 55  # what is printed on it
STRIKE_COST: Final = 56  # card: the weapon
PLAY_COST: Final = 57  # card: the player; other: the card
QUEST_COST: Final = 58  # card: the player; other: the quest
POWER_COST: Final = 59  # card: the player; other: the payment power's source
TARGET_COST: Final = 60  # card: the target; other: the card being played
ATTACK_COST: Final = 61  # card: the attacker; other: the defender
HAND_SIZE: Final = 62  # card: the player
RESOURCES_PER_TURN: Final = 63  # card: the player
TAG_LIMIT: Final = 64  # card: the player; other: a card with the tag
EXTRA_COST: Final = 65  # card: the player; other: the quest
ALTERNATE_COST: Final = 66  # card: the player; other: the card to play
ALTERNATE_STRIKE: Final = 67  # card: the player; other: the weapon

# Tags and powers, gained and lost.
TAGS: Final = 68
KEYWORDS: Final = 69
LOST_KEYWORDS: Final = 70
GRANTS: Final = 71
SHARED_POWERS: Final = 72
FAR_POWERS: Final = 73  # payment powers that work in a graveyard or removed from the game
PAYMENTS: Final = 74  # never watched: `State.granted_topics` says under it whether a card may have been given one
SILENCE: Final = 75

# Prohibitions, duties and permissions.
CANT_ATTACK: Final = 76
CANT_ATTACK_IT: Final = 77  # other: the defender
CANT_BE_ATTACKED: Final = 78  # other: the attacker
CANT_PROTECT: Final = 79
CANT_EXHAUST: Final = 80
CANT_BE_EXHAUSTED_BY: Final = 81  # other: the source of the effect
CANT_READY: Final = 82
CANT_READY_IN_STEP: Final = 83
CANT_BE_TARGETED: Final = 84  # other: the link's source
CANT_BE_DAMAGED: Final = 85  # other: the damage's source
CANT_DEAL: Final = 86  # card: the damage's source; other: what would take it
CANT_BE_HEALED: Final = 87
CANT_BE_DESTROYED: Final = 88
CANT_DIE_OF_DAMAGE: Final = 89
CANT_BE_REMOVED: Final = 90  # from the game
CANT_LEAVE_GRAVEYARD: Final = 91
CANT_BE_INTERRUPTED: Final = 92
CANT_BE_TURNED: Final = 93  # other: what would turn it over
CANT_BE_SILENCED: Final = 94  # other: what would take its powers
CANT_BE_REACHED: Final = 95  # other: what would attack, damage, target or affect it
CANT_LEAVE_PLAY: Final = 96
CANT_LEAVE_UNHARMED: Final = 97  # except through fatal damage or 0 health
CANT_BE_PROTECTED_AGAINST: Final = 98
CANT_PLAY: Final = 99  # card: the player; other: the card
CANT_PLACE: Final = 100  # card: the player
CANT_PLACE_UP: Final = 101  # card: the player; other: the card
CANT_PLACE_DOWN: Final = 102  # card: the player
CANT_COMPLETE: Final = 103  # card: the player; other: the quest
CANT_STRIKE: Final = 104  # card: the player
CANT_DISCARD: Final = 105  # card: the player
CANT_USE: Final = 106  # card: the power's source
CANT_DRAW: Final = 107  # card: the player
SKIPS_DRAW_STEP: Final = 108  # card: the player
MUST_ATTACK: Final = 109
MUST_BE_TARGETED: Final = 110  # by opposing links, if able
TARGETS_AT_RANDOM: Final = 111  # card: the player
DISCARDS_AT_RANDOM: Final = 112  # card: the player; other: what makes them discard
ATTACKS_ONLY: Final = 113  # other: a defender that it must choose if able
MAY_SABOTAGE: Final = 114  # other: the victim, or the player whose zone it is
MAY_ASSAIL: Final = 115  # other: a friendly card that it may attack as though it were an opposing ally
SEES_ELUSIVE: Final = 116  # it may attack Elusive characters
MAY_PROTECT: Final = 117  # other: the proposed defender
MAY_PROTECT_AGAINST: Final = 118  # other: the attacker
SEES_STEALTH: Final = 119  # it may protect against attackers with Stealth
MAY_ACTIVATE_AT_ONCE: Final = 120  # though it has just joined its party
MAY_WIELD: Final = 121  # other: the weapon
MAY_USE_ARMOR: Final = 122  # other: the armor
MAY_STAY_EXHAUSTED: Final = 123
MAY_PLAY: Final = 124  # card: the player; other: a card outside their hand
MAY_PLAY_FREE: Final = 125  # card: the player; other: the card
MAY_PLACE: Final = 126  # card: the player; other: a card outside their hand
MAY_PLACE_DOWN: Final = 127  # likewise, but face down only
MAY_COMPLETE: Final = 128  # card: the player; other: a quest that is not among their resources
MAY_USE: Final = 129  # card: the player; other: a card in play that another controls
MAY_FIX_DIE: Final = 130  # card: the player, who may change a roll of 1
IS_INSTANT: Final = 131
LOSES_INSTANT: Final = 132
LOSES_FLIP_POWERS: Final = 133
COUNTS_AS_EXHAUSTED: Final = 134
KEEPS_FORMS: Final = 135  # card: the player, whose abilities do not destroy their Forms
STARTS_LATE: Final = 136  # card: the player, for whose turn "at the start" means at its end
SHOWS_HAND: Final = 137  # card: the player
SHOWS_TOP: Final = 138  # card: the player, the top card of whose deck is revealed
SEES_TOP: Final = 139  # card: the player, who may look at the top card of their deck
PAYS_AS_RESOURCE: Final = 140

# Replacements.
WOULD_DEAL: Final = 141  # card: the damage's source
WOULD_BE_DEALT: Final = 142
WOULD_HEAL: Final = 143  # card: the healer
WOULD_BE_HEALED: Final = 144
WOULD_MOVE: Final = 145
WOULD_DRAW: Final = 146  # card: the player

NAMES: Final = [name.lower() for name, number in list(globals().items()) if name.isupper() and type(number) is int]
