"""What a modifier can watch. The state keeps one list of active modifiers for each topic.

Every question and event is about a `card`, and sometimes an `other`. A topic is declared here once, in any order, with
all that the engine must know of it. Its number only indexes lists: saves give its name.
"""

from itertools import count
from typing import Final

_numbers: Final = count()

# The declarations fill these lists. `caches` is built on all but the first two.
EVENTS: Final[list[int]] = []
KEPT_EVENTS: Final[list[int]] = []
HARMLESS_EVENTS: Final[list[int]] = []
PERMISSIONS: Final[list[int]] = []
PLAY_MODIFIERS: Final[list[int]] = []
COST_MODIFIERS: Final[list[int]] = []
CHECK_MODIFIERS: Final[list[int]] = []


def _declare(*memberships: tuple[list[int], bool]) -> int:
    topic = next(_numbers)
    for group, is_member in memberships:
        if is_member:
            group.append(topic)
    return topic


def _event(kept: bool = False, harmless: bool = False) -> int:
    """The turn's history holds a `kept` event. A `harmless` one gives the pre-priority checks nothing to find."""
    return _declare((EVENTS, True), (KEPT_EVENTS, kept), (HARMLESS_EVENTS, harmless))


def _question(permits: bool = False, relaxes: bool = False, costs: bool = False, checks: bool = False) -> int:
    """Most questions, and nearly all prohibitions, need no flag. Each says what a modifier on the topic can do.

    permits: It lets a player play or use what is not among their own cards' printed powers.
    relaxes: It allows a play that the card's printed timing or cost would rule out.
    costs: It changes a price, or the funds to pay it with.
    checks: It lets any event change the outcome of the pre-priority checks.
    """
    return _declare(
        (PERMISSIONS, permits), (PLAY_MODIFIERS, relaxes), (COST_MODIFIERS, costs), (CHECK_MODIFIERS, checks)
    )


# Events that the turn's history keeps.
TURN_STARTED: Final = _event(kept=True, harmless=True)  # card: the player, "at the start of" whose turn it is
PLAYED: Final = _event(kept=True, harmless=True)  # card: on the chain; other: the player
PLACED: Final = _event(kept=True, harmless=True)  # card: the resource, on the chain; other: the player
USED: Final = _event(kept=True, harmless=True)  # card: the power's source; other: the player
COMPLETED: Final = _event(kept=True)  # card: the quest; other: the player
ENTERED: Final = _event(kept=True)  # card: now in play; other: what put it there; amount: the X that it was played with
LEFT: Final = _event(kept=True)  # card: about to leave play; amount: the zone
DESTROYED: Final = _event(kept=True)  # card: about to leave play; other: what destroys it
DISCARDED: Final = _event(kept=True)  # card: now in the graveyard; other: the player
DREW: Final = _event(kept=True, harmless=True)  # card: now in hand; other: the player
ATTACKED: Final = _event(kept=True, harmless=True)  # card: the attacker; other: the proposed defender
DEFENDED: Final = _event(kept=True, harmless=True)  # card: the defender; other: the attacker
PROTECTED: Final = _event(kept=True, harmless=True)  # card: the protector; other: the character that it protects
STRUCK: Final = _event(kept=True, harmless=True)  # card: the weapon; other: its wielder
DAMAGED: Final = _event(kept=True)  # card: about to take the packet; other: its source
PREVENTED: Final = _event(kept=True)  # card: spared the amount; other: what prevented it
HEALED: Final = _event(kept=True)  # card: the character, already healed; other: the healer
FLIPPED: Final = _event(kept=True)  # card: already turned; other: what turned it
EXHAUSTED: Final = _event(kept=True, harmless=True)  # card: now exhausted. Resources are left out of the history
CONTROL_CHANGED: Final = _event(kept=True)  # card: in its new party; other: its former controller
SKIPPED_DRAW: Final = _event(kept=True)  # card: the player; other: what let them skip it

# Other events.
READY_STEP: Final = _event(harmless=True)  # card: the player, whose cards have just readied
TURN_BEGAN: Final = _event(harmless=True)  # card: the player, before anything readies
TURN_ENDING: Final = _event(harmless=True)  # card: the player
TARGETED: Final = _event(harmless=True)  # card: the target; other: the link's source
TRIGGERED: Final = _event(harmless=True)  # card: the source of an effect that joined the chain
INTERRUPTED: Final = _event()  # card: the link's source; other: what interrupted it
MOVED: Final = _event()  # card: in its new zone; other: what moved it; amount: the old zone
LEFT_HAND: Final = _event()  # card: the player, whose hand a card has left
COPIED: Final = _event()  # card: the duplicate, on the chain; other: what copied it
REVEALED: Final = _event()  # card: shown to all; other: what revealed it
STASHED: Final = _event()  # card: the resource, shown to all as it turns face down
READIED: Final = _event(harmless=True)  # card: now ready
INSPIRED: Final = _event()  # card: now ready; other: the card with Inspire
ATTACHED: Final = _event()  # card: the attachment; other: its host; amount: the seat that attached it
PROPOSED: Final = _event(harmless=True)  # card: the proposed attacker; other: the proposed defender
ENTERED_COMBAT: Final = _event(harmless=True)  # card: either side; other: what it is in combat with
SABOTAGED: Final = _event()  # card: the saboteur; other: its victim
LEFT_COMBAT: Final = _event()  # card: removed from combat by an effect
COMBAT_ENDED: Final = _event(harmless=True)  # card: the turn player
DAMAGE_PUT: Final = _event()  # card: the character; amount: negative when damage is removed
COUNTERS_CHANGED: Final = _event()  # card: their holder; word: their name; amount: the change
MODIFIED: Final = _event()  # card: the subject of a lasting modifier, if just one; other: its source
SHUFFLED: Final = _event()  # card: the player
MULLIGANED: Final = _event()  # card: the player
ROLLED: Final = _event()  # card: the player; amount: the die
CHOSE: Final = _event()  # card: the player; other: the source; word: the choice
SAID: Final = _event()  # card: the speaker
LOST: Final = _event()  # card: the player
ANNOUNCED: Final = _event()  # card, other and word: as the variant defines them

# Values.
ATK: Final = _question()
HEALTH: Final = _question(checks=True)
DEFENSE: Final = _question()
KINDS: Final = _question(relaxes=True, checks=True)
DAMAGE_TYPES: Final = _question()
CONTROLLER: Final = _question(checks=True)
FACE: Final = _question(checks=True)  # what is printed on it
STRIKE_COST: Final = _question()  # card: the weapon
PLAY_COST: Final = _question(costs=True)  # card: the player; other: the card
QUEST_COST: Final = _question(costs=True)  # card: the player; other: the quest
POWER_COST: Final = _question(costs=True)  # card: the player; other: the payment power's source
TARGET_COST: Final = _question()  # card: the target; other: the card being played
ATTACK_COST: Final = _question()  # card: the attacker; other: the defender
EXHAUST_COST: Final = _question()  # card: a character that would exhaust, other than to attack
HAND_SIZE: Final = _question()  # card: the player
OPENING_HAND: Final = _question()  # card: the player
RESOURCES_PER_TURN: Final = _question()  # card: the player
EXTRA_TOKENS: Final = _question()  # card: the player who would get token allies
EXTRA_REMOVALS: Final = _question()  # card: the player, the top of whose deck would be removed from the game
TAG_LIMIT: Final = _question()  # card: the player; other: a card with the tag
EXTRA_COST: Final = _question()  # card: the player; other: the quest
ALTERNATE_COST: Final = _question(relaxes=True)  # card: the player; other: the card to play
ALTERNATE_STRIKE: Final = _question()  # card: the player; other: the weapon

# Tags and powers, gained and lost.
TAGS: Final = _question()
KEYWORDS: Final = _question()
LOST_KEYWORDS: Final = _question()
GRANTS: Final = _question()
SHARED_POWERS: Final = _question(permits=True)
FAR_POWERS: Final = _question(permits=True)  # payment powers that work in a graveyard or removed from the game
# never watched: `Survey.granted` says under it whether a card may have been given one
PAYMENTS: Final = _question(permits=True)
SILENCE: Final = _question()

# Prohibitions, duties and permissions.
CANT_ATTACK: Final = _question()
CANT_ATTACK_IT: Final = _question()  # other: the defender
CANT_BE_ATTACKED: Final = _question()  # other: the attacker
CANT_PROTECT: Final = _question()
CANT_EXHAUST: Final = _question(costs=True)
CANT_BE_EXHAUSTED_BY: Final = _question()  # other: the source of the effect
CANT_READY: Final = _question()
CANT_READY_IN_STEP: Final = _question()
CANT_BE_TARGETED: Final = _question()  # other: the link's source
CANT_BE_DAMAGED: Final = _question()  # other: the damage's source
CANT_DEAL: Final = _question()  # card: the damage's source; other: what would take it
CANT_PREVENT: Final = _question()  # card: the armor; other: what would take the damage
CANT_BE_HEALED: Final = _question()
CANT_BE_DESTROYED: Final = _question(checks=True)
CANT_DIE_OF_DAMAGE: Final = _question(checks=True)
CANT_BE_REMOVED: Final = _question()  # from the game
CANT_LEAVE_GRAVEYARD: Final = _question()
CANT_BE_INTERRUPTED: Final = _question()
CANT_BE_TURNED: Final = _question()  # other: what would turn it over
CANT_BE_SILENCED: Final = _question()  # other: what would take its powers
CANT_BE_MOVED: Final = _question()  # card: it, or the player whose resource row would gain one; other: the mover
CANT_BE_REACHED: Final = _question()  # other: what would attack, damage, target or affect it
CANT_LEAVE_PLAY: Final = _question(checks=True)
CANT_LEAVE_UNHARMED: Final = _question()  # except through fatal damage or 0 health
CANT_BE_PROTECTED_AGAINST: Final = _question()
CANT_PLAY: Final = _question()  # card: the player; other: the card
CANT_PLACE: Final = _question()  # card: the player
CANT_PLACE_UP: Final = _question()  # card: the player; other: the card
CANT_PLACE_DOWN: Final = _question()  # card: the player
CANT_COMPLETE: Final = _question()  # card: the player; other: the quest
CANT_STRIKE: Final = _question()  # card: the player; other: the weapon
CANT_DISCARD: Final = _question()  # card: the player
CANT_USE: Final = _question()  # card: the power's source
CANT_DRAW: Final = _question()  # card: the player
SKIPS_DRAW_STEP: Final = _question()  # card: the player
MUST_ATTACK: Final = _question()
ATTACKS_AT_RANDOM: Final = _question()
MUST_BE_TARGETED: Final = _question()  # by opposing links, if able
TARGETS_AT_RANDOM: Final = _question()  # card: the player
DISCARDS_AT_RANDOM: Final = _question()  # card: the player; other: what makes them discard
ATTACKS_ONLY: Final = _question()  # other: a defender that it must choose if able
MAY_SABOTAGE: Final = _question()  # other: the victim, or the player whose zone it is
MAY_ASSAIL: Final = _question()  # other: a friendly card that it may attack as though it were an opposing ally
SEES_ELUSIVE: Final = _question()  # it may attack Elusive characters
MAY_PROTECT: Final = _question()  # other: the proposed defender
MAY_PROTECT_AGAINST: Final = _question()  # other: the attacker
SEES_STEALTH: Final = _question()  # it may protect against attackers with Stealth
MAY_ACTIVATE_AT_ONCE: Final = _question(relaxes=True)  # though it has just joined its party
MAY_WIELD: Final = _question()  # other: the weapon
MAY_USE_ARMOR: Final = _question()  # other: the armor
MAY_STAY_EXHAUSTED: Final = _question()
MAY_PLAY: Final = _question(permits=True)  # card: the player; other: a card outside their hand
MAY_PLAY_FREE: Final = _question(relaxes=True, permits=True)  # card: the player; other: the card
MAY_PLACE: Final = _question(permits=True)  # card: the player; other: a card outside their hand
MAY_PLACE_DOWN: Final = _question(permits=True)  # likewise, but face down only
MAY_COMPLETE: Final = _question(permits=True)  # card: the player; other: a quest that is not among their resources
MAY_USE: Final = _question(permits=True)  # card: the player; other: a card in play that another controls
MAY_FIX_DIE: Final = _question()  # card: the player, who may change a roll of 1
IS_INSTANT: Final = _question(relaxes=True)
LOSES_INSTANT: Final = _question(relaxes=True)
LOSES_FLIP_POWERS: Final = _question()
COUNTS_AS_EXHAUSTED: Final = _question()
KEEPS_FORMS: Final = _question()  # card: the player, whose abilities do not destroy their Forms
KEEPS_LOCATIONS: Final = _question(checks=True)  # card: the player, who may have any number face up
STARTS_LATE: Final = _question()  # card: the player, for whose turn "at the start" means at its end
SHOWS_HAND: Final = _question(checks=True)  # card: the player
SHOWS_TOP: Final = _question(checks=True)  # card: the player, the top card of whose deck is revealed
SEES_TOP: Final = _question(checks=True)  # card: the player, who may look at the top card of their deck
SEES_OPPOSING_TOPS: Final = _question(checks=True)  # card: the player, who may look at those of opposing decks
PAYS_AS_RESOURCE: Final = _question(relaxes=True, costs=True)
PAYS_FOR: Final = _question(relaxes=True, costs=True)  # other: a card that it can be exhausted to pay for

# Replacements.
WOULD_DEAL: Final = _question()  # card: the damage's source
WOULD_BE_DEALT: Final = _question()
WOULD_HEAL: Final = _question()  # card: the healer
WOULD_BE_HEALED: Final = _question()
WOULD_PREVENT: Final = _question()  # card: the armor that exhausts to prevent damage
WOULD_MOVE: Final = _question(checks=True)
WOULD_DRAW: Final = _question()  # card: the player

NAMES: Final = [name.lower() for name, number in list(globals().items()) if name.isupper() and type(number) is int]


def table(members: list[int]) -> list[bool]:
    """Says by topic whether it is one of these."""
    return [topic in members for topic in range(len(NAMES))]
