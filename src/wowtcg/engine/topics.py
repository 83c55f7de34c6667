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
ENTERED: Final = 5  # card: now in play; other: what put it there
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

# Other events.
READY_STEP: Final = 17  # card: the player, whose cards have just readied
TURN_BEGAN: Final = 18  # card: the player, before anything readies
TURN_ENDING: Final = 19  # card: the player
TARGETED: Final = 20  # card: the target; other: the link's source
TRIGGERED: Final = 21  # card: the source of an effect that joined the chain
INTERRUPTED: Final = 22  # card: the link's source; other: what interrupted it
MOVED: Final = 23  # card: in its new zone; other: what moved it; amount: the old zone
REVEALED: Final = 24  # card: shown to all; other: what revealed it
EXHAUSTED: Final = 25  # card: now exhausted
READIED: Final = 26  # card: now ready
INSPIRED: Final = 27  # card: now ready; other: the card with Inspire
ATTACHED: Final = 28  # card: the attachment; other: its host
CONTROL_CHANGED: Final = 29  # card: in its new party; other: its former controller
PROPOSED: Final = 30  # card: the proposed attacker; other: the proposed defender
ENTERED_COMBAT: Final = 31  # card: either side; other: what it is in combat with
SABOTAGED: Final = 32  # card: the saboteur; other: its victim
LEFT_COMBAT: Final = 33  # card: removed from combat by an effect
COMBAT_ENDED: Final = 34  # card: the turn player
PREVENTED: Final = 35  # card: spared the amount; other: what prevented it
DAMAGE_PUT: Final = 36  # card: the character; amount: negative when damage is removed
COUNTERS_CHANGED: Final = 37  # card: their holder; word: their name; amount: the change
MODIFIED: Final = 38  # card: the subject of a lasting modifier, if just one; other: its source
SHUFFLED: Final = 39  # card: the player
MULLIGANED: Final = 40  # card: the player
ROLLED: Final = 41  # card: the player; amount: the die
CHOSE: Final = 42  # card: the player; other: the source; word: the choice
SAID: Final = 43  # card: the speaker
LOST: Final = 44  # card: the player
ANNOUNCED: Final = 45  # card, other and word: as the variant defines them

# Values.
ATK: Final = 46
HEALTH: Final = 47
DEFENSE: Final = 48
KINDS: Final = 49
DAMAGE_TYPES: Final = 50
CONTROLLER: Final = 51
STRIKE_COST: Final = 52  # card: the weapon
PLAY_COST: Final = 53  # card: the player; other: the card
QUEST_COST: Final = 54  # card: the player; other: the quest
ATTACK_COST: Final = 55  # card: the attacker; other: the defender
HAND_SIZE: Final = 56  # card: the player
RESOURCES_PER_TURN: Final = 57  # card: the player
TAG_LIMIT: Final = 58  # card: the player; other: a card with the tag

# Tags and powers, gained and lost.
TAGS: Final = 59
KEYWORDS: Final = 60
GRANTS: Final = 61
SHARED_POWERS: Final = 62
SILENCE: Final = 63

# Prohibitions, duties and permissions.
CANT_ATTACK: Final = 64
CANT_ATTACK_IT: Final = 65  # other: the defender
CANT_BE_ATTACKED: Final = 66  # other: the attacker
CANT_PROTECT: Final = 67
CANT_EXHAUST: Final = 68
CANT_READY: Final = 69
CANT_READY_IN_STEP: Final = 70
CANT_BE_TARGETED: Final = 71  # other: the link's source
CANT_BE_DAMAGED: Final = 72  # other: the damage's source
CANT_BE_HEALED: Final = 73
CANT_BE_DESTROYED: Final = 74
CANT_BE_INTERRUPTED: Final = 75
CANT_BE_TURNED: Final = 76  # other: what would turn it over
CANT_BE_SILENCED: Final = 77  # other: what would take its powers
CANT_BE_REACHED: Final = 78  # other: what would attack, damage, target or affect it
CANT_LEAVE_PLAY: Final = 79
CANT_LEAVE_UNHARMED: Final = 80  # except through fatal damage or 0 health
CANT_BE_PROTECTED_AGAINST: Final = 81
CANT_PLAY: Final = 82  # card: the player; other: the card
CANT_PLACE: Final = 83  # card: the player
CANT_USE: Final = 84  # card: the power's source
CANT_DRAW: Final = 85  # card: the player
MUST_ATTACK: Final = 86
ATTACKS_ONLY: Final = 87  # other: a defender that it must choose if able
MAY_SABOTAGE: Final = 88  # other: the victim, or the player whose zone it is
MAY_PROTECT: Final = 89  # other: the proposed defender
MAY_WIELD: Final = 90  # other: the weapon
MAY_USE_ARMOR: Final = 91  # other: the armor
MAY_STAY_EXHAUSTED: Final = 92
MAY_PLAY: Final = 93  # card: the player; other: a card outside their hand
MAY_PLAY_FREE: Final = 94  # card: the player; other: the card
IS_INSTANT: Final = 95
PAYS_AS_RESOURCE: Final = 96

# Replacements.
WOULD_DEAL: Final = 97  # card: the damage's source
WOULD_BE_DEALT: Final = 98
WOULD_HEAL: Final = 99  # card: the healer
WOULD_BE_HEALED: Final = 100
WOULD_MOVE: Final = 101
WOULD_DRAW: Final = 102  # card: the player

NAMES: Final = [name.lower() for name, number in list(globals().items()) if name.isupper() and type(number) is int]
