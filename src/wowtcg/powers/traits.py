"""Adjectives and relative clauses that narrow a group."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum
from typing import Final

from wowtcg.engine import characteristics as now
from wowtcg.engine import combat, terms
from wowtcg.engine.card import NOBODY, Card
from wowtcg.engine.modifiers import measure
from wowtcg.engine.nodes import Amount, Condition, Selector
from wowtcg.engine.scope import NO_IDS, Scope
from wowtcg.engine.state import State
from wowtcg.powers.amounts import Bound, Stat, read
from wowtcg.powers.groups import Group, Trait, having
from wowtcg.powers.references import THIS, YOU

REMOVED_BY: Final = "removed_by"


@dataclass(frozen=True, eq=False)
class Tagged(Trait):
    """An empty tag means the one that was chosen."""

    tag: str

    def fits(self, game: State, scope: Scope, card: Card) -> bool:
        return now.has_tag(game, card, self.tag or chosen_word(game, scope))


@dataclass(frozen=True, eq=False)
class Named(Trait):
    """An empty name means the one that was chosen."""

    name: str

    def fits(self, game: State, scope: Scope, card: Card) -> bool:
        return card.printed.name != "" and card.printed.name == (self.name or chosen_word(game, scope))


def chosen_word(game: State, scope: Scope) -> str:
    return scope.word or game.cards[scope.source].word


@dataclass(frozen=True, eq=False)
class Icon(Trait):
    """Has any of these faction, class or damage type icons."""

    factions: int = 0
    classes: int = 0
    damage_types: int = 0

    def fits(self, game: State, scope: Scope, card: Card) -> bool:
        if card.printed.factions & self.factions or card.printed.classes & self.classes:
            return True
        return self.damage_types != 0 and now.damage_types(game, card) & self.damage_types != 0


@dataclass(frozen=True, eq=False)
class HasKeyword(Trait):
    name: str

    def fits(self, game: State, scope: Scope, card: Card) -> bool:
        return any(keyword.name == self.name for keyword in now.keywords(game, card))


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


@dataclass(frozen=True, eq=False)
class Is(Trait):
    status: Status

    def fits(self, game: State, scope: Scope, card: Card) -> bool:
        status = self.status
        if status is Status.ATTACKING:
            return combat.is_attacking(game, card)
        if status is Status.DEFENDING or status is Status.PROTECTING:
            return combat.is_defending(game, card) and (status is Status.DEFENDING or game.protecting)
        if status is Status.READY or status is Status.EXHAUSTED:
            return card.zone == terms.PLAY and card.exhausted == (status is Status.EXHAUSTED)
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
            return card.printed.instant
        if status is Status.ONGOING:
            return card.printed.ongoing
        if status is Status.ATTACHED:
            return card.host != 0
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
    ATTACHED_TO = "attached_to"
    SAME_NAME = "same_name"
    SAME_TYPE = "same_type"
    REMOVED_BY = "removed_by"
    REMOVED_BY_NAMESAKE = "removed_by_namesake"


@dataclass(frozen=True, eq=False)
class Related(Trait):
    relation: Relation
    to: Selector

    def fits(self, game: State, scope: Scope, card: Card) -> bool:
        relation = self.relation
        if relation is Relation.OTHER_THAN:
            return not self.to.matches(game, scope, card)
        if relation is Relation.IN_COMBAT_WITH or relation is Relation.ATTACHED_TO:
            other = game.cards[card.host] if relation is Relation.ATTACHED_TO else combat.opponent_in_combat(game, card)
            return other is not NOBODY and self.to.matches(game, scope, other)
        return any(self._joins(game, card, other) for other in self.to.select(game, scope))

    def _joins(self, game: State, card: Card, other: Card) -> bool:
        relation = self.relation
        if relation is Relation.OWNED_BY:
            return card.owner == other.controller
        if relation is Relation.SAME_NAME:
            return card.printed.name != "" and card.printed.name == other.printed.name
        if relation is Relation.SAME_TYPE:
            return _card_types(game, card) & _card_types(game, other) != 0
        for remover in [game.cards[source] for source in card.notes.get(REMOVED_BY, NO_IDS)]:
            if relation is Relation.REMOVED_BY_NAMESAKE:
                return remover.definition.name == other.definition.name and remover.controller == other.controller
            # An ongoing ability removes cards as it resolves, and speaks of them once in play.
            return remover.id == other.id or (remover.zone == terms.CHAIN and remover.became == other.id)
        return False


def _card_types(game: State, card: Card) -> int:
    kinds = now.kinds(game, card) & ~(terms.RESOURCE | terms.LIKE_ALLY)
    return kinds | terms.EQUIPMENT if kinds & terms.EQUIPMENT else kinds  # CR 300.1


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
EXHAUSTED: Final = having(Is(Status.EXHAUSTED))
DAMAGED: Final = having(Is(Status.DAMAGED))
UNDAMAGED: Final = having(Is(Status.UNDAMAGED))
FATALLY_DAMAGED: Final = having(Is(Status.FATALLY_DAMAGED))
ATTACKING: Final = having(Is(Status.ATTACKING))
DEFENDING: Final = having(Is(Status.DEFENDING))
PROTECTING: Final = having(Is(Status.PROTECTING))
IN_COMBAT: Final = having(Is(Status.IN_COMBAT))
FACE_UP: Final = having(Is(Status.FACE_UP))
FACE_DOWN: Final = having(Is(Status.FACE_DOWN))
TOKEN: Final = having(Is(Status.TOKEN))
INSTANT: Final = having(Is(Status.INSTANT))
ONGOING: Final = having(Is(Status.ONGOING))
ATTACHED: Final = having(Is(Status.ATTACHED))
WITH_ATTACHMENT: Final = having(Is(Status.HOSTING))
OTHER: Final = having(Related(Relation.OTHER_THAN, THIS))
OWNED: Final = having(Related(Relation.OWNED_BY, YOU))
REMOVED_BY_THIS: Final = having(Related(Relation.REMOVED_BY, THIS))
REMOVED_BY_NAMESAKES: Final = having(Related(Relation.REMOVED_BY_NAMESAKE, THIS))
OF_CHOSEN_NAME: Final = having(Named(""))
OF_CHOSEN_TYPE: Final = having(Tagged(""))


def tagged(*tags: str) -> Group:
    """With any of these tags: a race, a class, a school such as "Fire", or "Pet", "Totem", "Melee" and so on."""
    group = having(Tagged(tags[0]))
    for tag in tags[1:]:
        group = group | having(Tagged(tag))
    return group


def named(name: str) -> Group:
    return having(Named(name))


def of_faction(factions: int) -> Group:
    return having(Icon(factions=factions))


def with_class_icon(classes: int) -> Group:
    return having(Icon(classes=classes))


def of_damage_type(damage_types: int) -> Group:
    """A "[Fire] card": one whose ATK icon is of that type (CR 205.1b)."""
    return having(Icon(damage_types=damage_types))


def with_keyword(name: str) -> Group:
    return having(HasKeyword(name))


def with_cost(bound: Bound) -> Group:
    return having(Measured(Stat.COST, bound))


def with_stat(stat: Stat, bound: Bound) -> Group:
    return having(Measured(stat, bound))


def with_counter(name: str = "") -> Group:
    return having(WithCounter(name))


def other_than(cards: Selector) -> Group:
    return having(Related(Relation.OTHER_THAN, cards))


def owned_by(players: Selector) -> Group:
    return having(Related(Relation.OWNED_BY, players))


def in_combat_with(cards: Selector) -> Group:
    return having(Related(Relation.IN_COMBAT_WITH, cards))


def attached_to(cards: Selector) -> Group:
    return having(Related(Relation.ATTACHED_TO, cards))


def same_name_as(cards: Selector) -> Group:
    return having(Related(Relation.SAME_NAME, cards))


def same_type_as(cards: Selector) -> Group:
    return having(Related(Relation.SAME_TYPE, cards))


def where(condition: Condition) -> Group:
    return having(Where(condition))


def with_most(group: Group, amount: Amount) -> Selector:
    return Extreme(group, amount, True)


def with_least(group: Group, amount: Amount) -> Selector:
    return Extreme(group, amount, False)
