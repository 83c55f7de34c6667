"""Adjectives and relative clauses that narrow a group."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum
from typing import Final

from wowtcg.engine import terms, topics
from wowtcg.engine.model.card import NOBODY, Card
from wowtcg.engine.model.definition import Definition
from wowtcg.engine.model.state import State
from wowtcg.engine.modifiers import characteristics as now
from wowtcg.engine.modifiers.in_force import measure, ruled
from wowtcg.engine.rules import combat
from wowtcg.engine.tree.nodes import Amount, Condition, Selector
from wowtcg.engine.tree.scope import NO_IDS, Scope
from wowtcg.powers.amounts import Aspect, Bound, Stat, aspects, read
from wowtcg.powers.groups import Group, Trait, having
from wowtcg.powers.references import THIS, YOU
from wowtcg.powers.symbols import DamageType, Faction, HeroClass, bits
from wowtcg.powers.tags import known_keyword, known_tag

__all__ = [
    "ATTACHED",
    "ATTACKED_LAST_TURN",
    "ATTACKING",
    "DAMAGED",
    "DEFENDING",
    "EXHAUSTED",
    "FACE_DOWN",
    "FACE_UP",
    "FATALLY_DAMAGED",
    "INSTANT",
    "IN_COMBAT",
    "OF_CHOSEN_KIND",
    "OF_CHOSEN_NAME",
    "OF_CHOSEN_TYPE",
    "ONGOING",
    "OTHER",
    "OWNED",
    "PROTECTING",
    "READY",
    "REMOVED_BY_NAMESAKES",
    "REMOVED_BY_THIS",
    "TOKEN",
    "TOOK_LAST_TURN",
    "UNDAMAGED",
    "WENT_FIRST",
    "WITH_ACTIVATED_POWER",
    "WITH_ATTACHMENT",
    "attached_to",
    "attacking",
    "formerly",
    "from_set",
    "has_harmed",
    "in_combat_with",
    "name_containing",
    "named",
    "of_damage_type",
    "of_faction",
    "other_than",
    "owned_by",
    "same_class_as",
    "same_name_as",
    "same_race_as",
    "same_type_as",
    "tagged",
    "where",
    "with_class_icon",
    "with_cost",
    "with_counter",
    "with_keyword",
    "with_least",
    "with_most",
    "with_reputation",
    "with_stat",
    "with_trait",
]

REMOVED_BY: Final = "removed_by"
WORD_JOINER: Final = "+"  # between several words chosen at once


@dataclass(frozen=True, eq=False)
class Tagged(Trait):
    """An empty tag means the one that was chosen."""

    tag: str

    def fits(self, game: State, scope: Scope, card: Card) -> bool:
        return now.has_tag(game, card, self.tag or game.chosen_word(scope))


@dataclass(frozen=True, eq=False)
class Named(Trait):
    """An empty name means the one that was chosen."""

    name: str

    def fits(self, game: State, scope: Scope, card: Card) -> bool:
        return card.printed.name != "" and card.printed.name == (self.name or game.chosen_word(scope))


@dataclass(frozen=True, eq=False)
class Icon(Trait):
    """Has any of these faction, class or damage type icons."""

    factions: int = 0
    classes: int = 0
    damage_types: int = 0

    def fits(self, game: State, scope: Scope, card: Card) -> bool:
        if card.printed.factions & self.factions or card.printed.class_icons & self.classes:
            return True
        return (
            self.damage_types != 0 and now.damage_types(game, card) & meant_types(game, scope, self.damage_types) != 0
        )


def meant_types(game: State, scope: Scope, damage_types: int) -> int:
    if damage_types != terms.CHOSEN_TYPE:
        return damage_types
    return sum([bit for bit, name in terms.DAMAGE_NAMES.items() if name == game.chosen_word(scope)])


@dataclass(frozen=True, eq=False)
class NameContains(Trait):
    part: str

    def fits(self, game: State, scope: Scope, card: Card) -> bool:
        return self.part in card.printed.name


@dataclass(frozen=True, eq=False)
class FromSet(Trait):
    code: str

    def fits(self, game: State, scope: Scope, card: Card) -> bool:
        return card.printed.set_code == self.code


@dataclass(frozen=True, eq=False)
class HasTrait(Trait):
    """A class, faction, profession, race or talent spec, "Traitor" or "Loyal" (CR 206.1)."""

    word: str

    def fits(self, game: State, scope: Scope, card: Card) -> bool:
        return self.word in printed_traits(card.printed) or now.has_tag(game, card, self.word)


def printed_traits(card: Definition) -> set[str]:
    loyalty = set() if "Traitor" in card.tags else {"Loyal"}
    return {*card.tags, *card.talents, *card.professions, *terms.names(card.factions, terms.FACTION_NAMES), *loyalty}


@dataclass(frozen=True, eq=False)
class Reputed(Trait):
    """An empty name means any reputation."""

    name: str

    def fits(self, game: State, scope: Scope, card: Card) -> bool:
        return card.printed.reputation == self.name if self.name else card.printed.reputation != ""


@dataclass(frozen=True, eq=False)
class OfChosenKind(Trait):
    def fits(self, game: State, scope: Scope, card: Card) -> bool:
        chosen = game.chosen_word(scope).split(WORD_JOINER)
        kinds = terms.names(now.kinds(game, card), {**terms.TYPE_NAMES, terms.RESOURCE: "Resource"})
        return any(kind in chosen for kind in kinds)


@dataclass(frozen=True, eq=False)
class HasKeyword(Trait):
    name: str

    def fits(self, game: State, scope: Scope, card: Card) -> bool:
        return any(keyword.name == self.name for keyword in now.keywords(game, card, self.name))


class Status(Enum):
    READY = "ready"
    EXHAUSTED = "exhausted"
    DAMAGED = "damaged"
    UNDAMAGED = "undamaged"
    FATALLY_DAMAGED = "fatally_damaged"
    ATTACKING = "attacking"
    DEFENDING = "defending"
    PROTECTING = "protecting"
    IN_COMBAT = "in_combat"
    FACE_UP = "face_up"
    FACE_DOWN = "face_down"
    TOKEN = "token"
    INSTANT = "instant"
    ONGOING = "ongoing"
    ATTACHED = "attached"
    HOSTING = "hosting"
    ACTIVATED = "activated"  # has a power with the exhaust symbol
    ATTACKED_LAST_TURN = "attacked_last_turn"  # on its controller's last turn
    WENT_FIRST = "went_first"  # of a player, or a card's controller, like the next two
    TOOK_LAST_TURN = "took_last_turn"
    ON_FIRST_TURN = "on_first_turn"


@dataclass(frozen=True, eq=False)
class Is(Trait):
    status: Status

    def fits(self, game: State, scope: Scope, card: Card) -> bool:
        status = self.status
        if status is Status.ATTACKING:
            return combat.is_attacking(game, card)
        if status is Status.DEFENDING or status is Status.PROTECTING:
            return combat.is_defending(game, card) and (status is Status.DEFENDING or game.protecting)
        if status is Status.READY:
            return card.zone == terms.PLAY and not card.exhausted
        if status is Status.EXHAUSTED:
            return card.zone == terms.PLAY and (card.exhausted or ruled(game, topics.COUNTS_AS_EXHAUSTED, card, NOBODY))
        if status is Status.DAMAGED or status is Status.UNDAMAGED:
            return (card.damage > 0) == (status is Status.DAMAGED)
        if status is Status.FACE_UP or status is Status.FACE_DOWN:
            return card.face_down == (status is Status.FACE_DOWN)
        if status is Status.TOKEN:
            return card.definition.token
        if status is Status.FATALLY_DAMAGED:
            return now.is_fatally_damaged(game, card)
        if status is Status.IN_COMBAT:
            return combat.opponent_in_combat(game, card) is not NOBODY
        if status is Status.INSTANT:
            return now.is_instant(game, card)
        if status is Status.ONGOING:
            return card.printed.ongoing or (card.zone == terms.PLAY and now.kinds(game, card) == terms.ABILITY)
        if status is Status.ATTACHED:
            return card.host != 0
        if status is Status.ACTIVATED:
            return any(power.payment.action.activate for power in now.payments(game, card))
        if status is Status.ATTACKED_LAST_TURN:
            return card.id in game.seats[card.controller].attackers
        if status is Status.WENT_FIRST:
            return card.controller == game.first_seat
        if status is Status.TOOK_LAST_TURN:
            return card.controller == game.last_turn_seat
        if status is Status.ON_FIRST_TURN:
            return card.controller == game.turn_seat and game.seats[card.controller].turns == 1
        return card.hosting and any(other.host == card.id for other in game.in_play())


@dataclass(frozen=True, eq=False)
class Measured(Trait):
    stat: Stat
    bound: Bound

    def fits(self, game: State, scope: Scope, card: Card) -> bool:
        return self.bound.admits(game, scope, read(game, self.stat, card))


@dataclass(frozen=True, eq=False)
class WithCounter(Trait):
    name: str

    def fits(self, game: State, scope: Scope, card: Card) -> bool:
        return self.name in card.counters if self.name else len(card.counters) > 0


class Relation(Enum):
    OTHER_THAN = "other_than"
    OWNED_BY = "owned_by"
    IN_COMBAT_WITH = "in_combat_with"
    ATTACKING = "attacking"
    ATTACHED_TO = "attached_to"
    SAME_NAME = "same_name"
    SAME_TYPE = "same_type"
    SAME_CLASS = "same_class"
    SAME_RACE = "same_race"
    HAS_HARMED = "has_harmed"  # the hero was dealt damage with it this game
    REMOVED_BY = "removed_by"
    REMOVED_BY_NAMESAKE = "removed_by_namesake"


def _is_alike(game: State, aspect: Aspect, card: Card, other: Card) -> bool:
    theirs = aspects(game, aspect, other)
    return any(word in theirs for word in aspects(game, aspect, card))


@dataclass(frozen=True, eq=False)
class Related(Trait):
    relation: Relation
    to: Selector

    def fits(self, game: State, scope: Scope, card: Card) -> bool:
        relation = self.relation
        if relation is Relation.OTHER_THAN:
            return not self.to.matches(game, scope, card)
        if relation is Relation.ATTACKING:  # CR 602.3b: only once there is a defender
            defender = combat.opponent_in_combat(game, card)
            return card.id == game.attacker and defender is not NOBODY and self.to.matches(game, scope, defender)
        if relation is Relation.IN_COMBAT_WITH or relation is Relation.ATTACHED_TO:
            other = game.cards[card.host] if relation is Relation.ATTACHED_TO else combat.opponent_in_combat(game, card)
            return other is not NOBODY and self.to.matches(game, scope, other)
        return any(self._joins(game, card, other) for other in self.to.select(game, scope))

    def _joins(self, game: State, card: Card, other: Card) -> bool:
        relation = self.relation
        if relation is Relation.OWNED_BY:
            return card.owner == other.controller
        # Not a table, since even compiled code hashes an enum slowly.
        if relation is Relation.SAME_NAME or relation is Relation.SAME_TYPE:
            return _is_alike(game, Aspect.NAME if relation is Relation.SAME_NAME else Aspect.TYPE, card, other)
        if relation is Relation.SAME_CLASS or relation is Relation.SAME_RACE:
            return _is_alike(game, Aspect.CLASS if relation is Relation.SAME_CLASS else Aspect.RACE, card, other)
        if relation is Relation.HAS_HARMED:
            return card.id in game.seats[other.controller].harmed_with
        for remover in [game.cards[source] for source in card.notes.get(REMOVED_BY, NO_IDS)]:
            if relation is Relation.REMOVED_BY_NAMESAKE:
                return remover.definition.name == other.definition.name and remover.controller == other.controller
            # An ongoing ability removes cards as it resolves, and speaks of them once in play.
            return remover.id == other.id or (remover.zone == terms.CHAIN and remover.became == other.id)
        return False


@dataclass(frozen=True, eq=False)
class Where(Trait):
    """Any condition, with `IT` as the card."""

    condition: Condition

    def fits(self, game: State, scope: Scope, card: Card) -> bool:
        focus = game.focus
        game.focus = card
        holds = self.condition.holds(game, scope)
        game.focus = focus
        return holds


@dataclass(frozen=True, eq=False)
class Formerly(Trait):
    """It fitted the group as last known in the zone that it came from."""

    group: Group

    def fits(self, game: State, scope: Scope, card: Card) -> bool:
        return any(was.became == card.id and self.group.fits(game, scope, was) for was in game.cards)


@dataclass(frozen=True, eq=False)
class Extreme(Selector):
    """Those of a group with the most, or the least, of an amount about `IT`."""

    group: Group
    amount: Amount
    most: bool

    def select(self, game: State, scope: Scope) -> list[Card]:
        cards = self.group.select(game, scope)
        values = [measure(game, scope, self.amount, card) for card in cards]
        best = 0 if not values else max(values) if self.most else min(values)
        return [card for place, card in enumerate(cards) if values[place] == best]

    def card_kinds(self) -> int:
        return self.group.card_kinds()


READY: Final = having(Is(Status.READY))
"""In play and ready."""
EXHAUSTED: Final = having(Is(Status.EXHAUSTED))
"""In play and exhausted."""
DAMAGED: Final = having(Is(Status.DAMAGED))
"""With damage on it."""
UNDAMAGED: Final = having(Is(Status.UNDAMAGED))
"""With no damage on it."""
FATALLY_DAMAGED: Final = having(Is(Status.FATALLY_DAMAGED))
"""With at least as much damage as health."""
ATTACKING: Final = having(Is(Status.ATTACKING))
"""That is the attacker in this combat."""
DEFENDING: Final = having(Is(Status.DEFENDING))
"""That is the defender in this combat."""
PROTECTING: Final = having(Is(Status.PROTECTING))
"""That is defending as a protector."""
IN_COMBAT: Final = having(Is(Status.IN_COMBAT))
"""Attacking or defending, once there is a defender (CR 602.3b)."""
FACE_UP: Final = having(Is(Status.FACE_UP))
"""Face up, or not yet flipped."""
FACE_DOWN: Final = having(Is(Status.FACE_DOWN))
"""Face down, or flipped."""
TOKEN: Final = having(Is(Status.TOKEN))
"""That is a token."""
INSTANT: Final = having(Is(Status.INSTANT))
"""That is instant."""
ONGOING: Final = having(Is(Status.ONGOING))
"""That is an ongoing ability."""
ATTACHED: Final = having(Is(Status.ATTACHED))
"""Attached to a card."""
WITH_ATTACHMENT: Final = having(Is(Status.HOSTING))
"""With a card attached to it."""
WITH_ACTIVATED_POWER: Final = having(Is(Status.ACTIVATED))
"""With a power that has the exhaust symbol."""
ATTACKED_LAST_TURN: Final = having(Is(Status.ATTACKED_LAST_TURN))
"""That attacked on its controller's last turn."""
WENT_FIRST: Final = having(Is(Status.WENT_FIRST))
"""Of a player, or a card's controller: who took the game's first turn."""
TOOK_LAST_TURN: Final = having(Is(Status.TOOK_LAST_TURN))
"""Of a player, or a card's controller: who took the turn before this one."""
ON_FIRST_TURN: Final = having(Is(Status.ON_FIRST_TURN))
OTHER: Final = having(Related(Relation.OTHER_THAN, THIS))
"""Other than this card."""
OWNED: Final = having(Related(Relation.OWNED_BY, YOU))
"""That you own."""
REMOVED_BY_THIS: Final = having(Related(Relation.REMOVED_BY, THIS))
"""That this card removed from the game."""
REMOVED_BY_NAMESAKES: Final = having(Related(Relation.REMOVED_BY_NAMESAKE, THIS))
"""That a card of yours with this one's name removed from the game."""
OF_CHOSEN_NAME: Final = having(Named(""))
"""With the name that was chosen."""
OF_CHOSEN_TYPE: Final = having(Tagged(""))
"""With the tag that was chosen."""
OF_CHOSEN_KIND: Final = having(OfChosenKind())
"""Of a card type that `choose_kind` gave."""


def tagged(*tags: str) -> Group:
    """With any of these tags: a race, a class, a school such as "Fire", or "Pet", "Totem", "Melee" and so on."""
    group = having(Tagged(known_tag(tags[0])))
    for tag in tags[1:]:
        group = group | having(Tagged(known_tag(tag)))
    return group


def named(name: str) -> Group:
    """With this name."""
    return having(Named(name))


def name_containing(part: str) -> Group:
    """With this text in its name."""
    return having(NameContains(part))


def from_set(code: str) -> Group:
    """First printed in the set with this code."""
    return having(FromSet(code))


def with_trait(word: str) -> Group:
    """With this class, faction, profession, race or talent spec, or that is "Traitor" or "Loyal" (CR 206.1)."""
    return having(HasTrait(known_tag(word)))


def with_reputation(name: str = "") -> Group:
    """With this reputation, or with any."""
    return having(Reputed(name and known_tag(name)))


def of_faction(factions: Faction) -> Group:
    """With one of these faction icons."""
    return having(Icon(factions=bits(factions, Faction)))


def with_class_icon(classes: HeroClass) -> Group:
    """With one of these class icons (CR 206.1a)."""
    return having(Icon(classes=bits(classes, HeroClass)))


def of_damage_type(damage_types: DamageType) -> Group:
    """A "[Fire] card": one whose ATK icon is of that type (CR 205.1b)."""
    return having(Icon(damage_types=bits(damage_types, DamageType)))


def with_keyword(name: str) -> Group:
    """With this keyword now, printed or given."""
    return having(HasKeyword(known_keyword(name)))


def with_cost(bound: Bound) -> Group:
    """With a cost that meets the bound."""
    return having(Measured(Stat.COST, bound))


def with_stat(stat: Stat, bound: Bound) -> Group:
    """With a number that meets the bound."""
    return having(Measured(stat, bound))


def with_counter(name: str = "") -> Group:
    """With a counter of this name, or of any."""
    return having(WithCounter(name))


def other_than(cards: Selector) -> Group:
    """That is none of these."""
    return having(Related(Relation.OTHER_THAN, cards))


def owned_by(players: Selector) -> Group:
    """That one of these players owns."""
    return having(Related(Relation.OWNED_BY, players))


def in_combat_with(cards: Selector) -> Group:
    """In combat with one of these."""
    return having(Related(Relation.IN_COMBAT_WITH, cards))


def attacking(defenders: Selector) -> Group:
    """That is attacking one of these, once there is a defender (CR 602.3b)."""
    return having(Related(Relation.ATTACKING, defenders))


def attached_to(cards: Selector) -> Group:
    """Attached to one of these."""
    return having(Related(Relation.ATTACHED_TO, cards))


def same_name_as(cards: Selector) -> Group:
    """That shares a name with one of these."""
    return having(Related(Relation.SAME_NAME, cards))


def same_type_as(cards: Selector) -> Group:
    """That shares a card type with one of these."""
    return having(Related(Relation.SAME_TYPE, cards))


def same_class_as(cards: Selector) -> Group:
    """That shares a class with one of these."""
    return having(Related(Relation.SAME_CLASS, cards))


def same_race_as(cards: Selector) -> Group:
    """That shares a race with one of these."""
    return having(Related(Relation.SAME_RACE, cards))


def has_harmed(heroes: Selector) -> Group:
    """With which damage was dealt to them this game."""
    return having(Related(Relation.HAS_HARMED, heroes))


def formerly(group: Group) -> Group:
    """That fitted the group in the zone that it has just left, for a power that looks back at a move (CR 703.4)."""
    return having(Formerly(group))


def where(condition: Condition) -> Group:
    """For which the condition holds, with `IT` as the card."""
    return having(Where(condition))


def with_most(group: Group, amount: Amount) -> Selector:
    """Those of the group with the most of an amount about `IT`."""
    return Extreme(group, amount, True)


def with_least(group: Group, amount: Amount) -> Selector:
    """Those of the group with the least of an amount about `IT`."""
    return Extreme(group, amount, False)
