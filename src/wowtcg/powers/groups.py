"""Noun phrases: descriptions of cards and players that combine with `&`, `|` and `~`.

Used as a subject, a group means each card that fits. It looks in play unless it names a zone (CR 712.4).
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Final

from mypy_extensions import mypyc_attr

from wowtcg.engine import terms, topics
from wowtcg.engine.model.card import PLAYERS, Card
from wowtcg.engine.model.state import State
from wowtcg.engine.modifiers.characteristics import kinds
from wowtcg.engine.tree.nodes import Node, Selector
from wowtcg.engine.tree.scope import Scope

__all__ = [
    "ABILITY",
    "ALLY",
    "ANYTHING",
    "ARMOR",
    "CARD",
    "CARD_OR_EFFECT",
    "CHARACTER",
    "EFFECT",
    "EQUIPMENT",
    "FRIENDLY",
    "HERO",
    "IN_DECK",
    "IN_GRAVEYARD",
    "IN_HAND",
    "IN_PLAY",
    "IN_REMOVED_ZONE",
    "IN_YOUR_DECK",
    "IN_YOUR_GRAVEYARD",
    "IN_YOUR_HAND",
    "ITEM",
    "LOCATION",
    "ON_CHAIN",
    "OPPONENT",
    "OPPOSING",
    "PLAYER",
    "QUEST",
    "RESOURCE",
    "WEAPON",
    "YOURS",
    "among",
    "anywhere",
    "of",
]

# Sides.
ANYONES: Final = 0
YOUR_SIDE: Final = 1
FRIENDLY_SIDE: Final = 2
OPPOSING_SIDE: Final = 3

PILES: Final = (terms.HAND, terms.GRAVEYARD, terms.DECK, terms.REMOVED, terms.ASIDE)
IN_RESOURCE_ROW: Final = terms.RESOURCE | terms.QUEST | terms.LOCATION | terms.EVENT


@mypyc_attr(allow_interpreted_subclasses=True)
class Trait(Node):
    """An adjective or a relative clause."""

    def fits(self, game: State, scope: Scope, card: Card) -> bool:
        raise NotImplementedError


@dataclass(frozen=True, eq=False)
class Group(Selector):
    """A field that is 0 or None says nothing. `whose` names players, or cards whose controllers are meant."""

    kinds: int = 0
    side: int = ANYONES
    zones: int = 0
    whose: Selector | None = None
    within: Selector | None = None
    traits: tuple[Trait, ...] = ()

    def __and__(self, other: Group) -> Group:
        if (self.side and other.side) or (self.zones and other.zones) or (self.whose and other.whose):
            raise ValueError("a group has one side and one place; narrow it further with a trait")
        also = (Either((Group(other.kinds),)),) if self.kinds and other.kinds else ()
        return Group(
            self.kinds or other.kinds,
            self.side or other.side,
            self.zones or other.zones,
            self.whose or other.whose,
            self.within or other.within,
            self.traits + also + other.traits,
        )

    def __or__(self, other: Group) -> Group:
        same_place = (self.side, self.zones, self.whose, self.within) == (
            other.side,
            other.zones,
            other.whose,
            other.within,
        )
        if self.kinds and other.kinds and same_place and self.traits == other.traits:
            return replace(self, kinds=self.kinds | other.kinds)
        if (self.zones or terms.PLAY) != (other.zones or terms.PLAY):
            raise ValueError("join groups of different zones with both()")
        return Group(zones=self.zones, traits=(Either(self._alternatives() + other._alternatives()),))

    def __invert__(self) -> Group:
        return Group(traits=(Neither(self._alternatives()),))

    def _alternatives(self) -> tuple[Group, ...]:
        bare = not (self.kinds or self.side or self.whose or self.within) and len(self.traits) == 1
        trait = self.traits[0] if bare else None
        return trait.groups if isinstance(trait, Either) else (self,)

    def is_description(self) -> bool:
        return self.within is None

    def card_kinds(self) -> int:
        found = self.kinds
        if not found:
            for trait in self.traits:
                if isinstance(trait, Either) and all(group.card_kinds() for group in trait.groups):
                    for group in trait.groups:
                        found |= group.card_kinds()
        return found

    def _is_on_side(self, game: State, scope: Scope, seat: int) -> bool:
        if self.side == YOUR_SIDE:
            if seat != scope.you:
                return False
        elif self.side and game.opposed(seat, scope.you) != (self.side == OPPOSING_SIDE):
            return False
        return self.whose is None or any(card.controller == seat for card in self.whose.select(game, scope))

    def _has_traits(self, game: State, scope: Scope, card: Card) -> bool:
        if not kinds(game, card) & (self.kinds or terms.ANY_CARD) and (self.kinds or card.zone != terms.REMOVED):
            return False  # One that was removed face down has no type, and is a card all the same.
        return all(trait.fits(game, scope, card) for trait in self.traits)

    def fits(self, game: State, scope: Scope, card: Card) -> bool:
        """Whether the card fits, wherever it is unless this names a zone."""
        if (self.zones and card.zone and not card.zone & self.zones) or not card.id:
            return False
        if self.within is not None and not self.within.matches(game, scope, card):
            return False
        if not self._is_on_side(game, scope, card.controller):
            return False
        if self.kinds and not kinds(game, card) & self.kinds:
            return False
        return all(trait.fits(game, scope, card) for trait in self.traits)

    def matches(self, game: State, scope: Scope, card: Card) -> bool:
        if self.within is not None:
            return self.fits(game, scope, card)
        if card.zone and not card.zone & (self.zones or terms.PLAY):
            return False
        return self._is_on_side(game, scope, card.controller) and self._has_traits(game, scope, card)

    def select(self, game: State, scope: Scope) -> list[Card]:
        if self.within is not None:
            return [card for card in self.within.select(game, scope) if self.fits(game, scope, card)]
        found: list[Card] = []
        zones = self.zones or terms.PLAY
        for places in range(len(game.seats)):
            seat = game.from_turn_player(places)
            if seat.out or not self._is_on_side(game, scope, seat.index):
                continue
            if self.kinds & terms.PLAYER:
                self._gather(game, scope, [PLAYERS[seat.index]], found)
            if zones & terms.PLAY and self.kinds != terms.PLAYER:
                self._gather(game, scope, seat.party, found)
                if not self.kinds or self.kinds & IN_RESOURCE_ROW or game.index[topics.KINDS]:
                    self._gather(game, scope, seat.resources, found)
            if zones != terms.PLAY:
                for zone in PILES:
                    if zones & zone:
                        self._gather(game, scope, seat.pile(zone), found)
                if zones & terms.CHAIN:
                    linked = [game.cards[link.id] for link in game.chain if link.controller == seat.index]
                    self._gather(game, scope, [card for card in linked if not card.became], found)
        return found

    def _gather(self, game: State, scope: Scope, cards: list[Card], found: list[Card]) -> None:
        for card in cards:
            if self._has_traits(game, scope, card):
                found.append(card)


@dataclass(frozen=True, eq=False)
class Either(Trait):
    groups: tuple[Group, ...]

    def fits(self, game: State, scope: Scope, card: Card) -> bool:
        return any(group.fits(game, scope, card) for group in self.groups)


@dataclass(frozen=True, eq=False)
class Neither(Trait):
    groups: tuple[Group, ...]

    def fits(self, game: State, scope: Scope, card: Card) -> bool:
        return not any(group.fits(game, scope, card) for group in self.groups)


def having(trait: Trait) -> Group:
    return Group(traits=(trait,))


def among(cards: Selector) -> Group:
    """Narrows cards already named, wherever they are: `ALLY & among(REVEALED)`."""
    return Group(within=cards)


def of(whose: Selector) -> Group:
    """In the party or the zone of these players, or of these cards' controllers."""
    return Group(whose=whose)


def anywhere(group: Group) -> Group:
    """The group in every zone, unless it names one."""
    return group if group.zones else replace(group, zones=terms.EVERYWHERE)


def as_targets(group: Group) -> Group:
    """Whatever can be targeted like an ally fits a target description that an ally would."""
    if group.zones not in (0, terms.PLAY):
        return group
    traits = [
        Either(tuple([as_targets(choice) for choice in trait.groups])) if isinstance(trait, Either) else trait
        for trait in group.traits
    ]
    return replace(
        group, kinds=group.kinds | (terms.LIKE_ALLY if group.kinds & terms.ALLY else 0), traits=tuple(traits)
    )


CARD: Final = Group()
"""Cards of any type."""
ANYTHING: Final = Group(terms.ANY_CARD | terms.MARK | terms.PLACE | terms.PLAYER, zones=terms.EVERYWHERE)
"""Any card in any zone, or any player."""
HERO: Final = Group(terms.HERO)
"""Heroes."""
ALLY: Final = Group(terms.ALLY)
"""Allies. The rule set says whether Totems count."""
CHARACTER: Final = Group(terms.HERO | terms.ALLY)
"""Heroes and allies."""
ABILITY: Final = Group(terms.ABILITY)
"""Ability cards, Totems among them."""
WEAPON: Final = Group(terms.WEAPON)
"""Weapon cards."""
ARMOR: Final = Group(terms.ARMOR)
"""Armor cards."""
ITEM: Final = Group(terms.ITEM)
"""Item cards."""
EQUIPMENT: Final = Group(terms.EQUIPMENT)
"""Weapons, armor and items."""
QUEST: Final = Group(terms.QUEST)
"""Quest cards, and so face-up ones in play."""
LOCATION: Final = Group(terms.LOCATION)
"""Location cards."""
RESOURCE: Final = Group(terms.RESOURCE)
"""Cards in a resource row, face up or face down."""
PLAYER: Final = Group(terms.PLAYER)
"""Players."""
EFFECT: Final = Group(terms.EFFECT, zones=terms.CHAIN)
"""Payment, reward and triggered effects on the chain."""
CARD_OR_EFFECT: Final = Group(terms.ANY_CARD | terms.EFFECT, zones=terms.CHAIN)
"""Any link on the chain but a proposal."""
OPPONENT: Final = Group(terms.PLAYER, OPPOSING_SIDE)
"""Opposing players."""

YOURS: Final = Group(side=YOUR_SIDE)
"""Controlled by you."""
FRIENDLY: Final = Group(side=FRIENDLY_SIDE)
"""Controlled by you or a teammate."""
OPPOSING: Final = Group(side=OPPOSING_SIDE)
"""Controlled by an opponent."""

IN_PLAY: Final = Group(zones=terms.PLAY)
"""In play, which a group means anyway unless a word looks `anywhere` for it."""
IN_HAND: Final = Group(zones=terms.HAND)
"""In any hand."""
IN_DECK: Final = Group(zones=terms.DECK)
"""In any deck."""
IN_GRAVEYARD: Final = Group(zones=terms.GRAVEYARD)
"""In any graveyard."""
IN_REMOVED_ZONE: Final = Group(zones=terms.REMOVED)
"""Removed from the game."""
ON_CHAIN: Final = Group(zones=terms.CHAIN)
"""On the chain."""
IN_YOUR_HAND: Final = Group(side=YOUR_SIDE, zones=terms.HAND)
"""In your hand."""
IN_YOUR_DECK: Final = Group(side=YOUR_SIDE, zones=terms.DECK)
"""In your deck."""
IN_YOUR_GRAVEYARD: Final = Group(side=YOUR_SIDE, zones=terms.GRAVEYARD)
"""In your graveyard."""
