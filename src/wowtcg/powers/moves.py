"""Cards going from one zone to another, and tokens coming into being."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import Enum
from typing import Final

from wowtcg.engine import terms, topics
from wowtcg.engine.model.card import CEASED, NOBODY, PLAYERS, Card, ids
from wowtcg.engine.model.definition import BLANK, Definition
from wowtcg.engine.model.state import State
from wowtcg.engine.modifiers.in_force import measure, modified, ruled
from wowtcg.engine.rules import claims, zones
from wowtcg.engine.rules.announcing import is_being_paid_for
from wowtcg.engine.rules.arranging import offer_arranging
from wowtcg.engine.rules.knowledge import editable, shuffle
from wowtcg.engine.rules.lasting import THE_GAME, impose
from wowtcg.engine.rules.orientation import reprint
from wowtcg.engine.rules.picking import Pick, affected
from wowtcg.engine.tree.nodes import Amount, Effect, Selector
from wowtcg.engine.tree.outcome import Outcome
from wowtcg.engine.tree.scope import Frame, Scope
from wowtcg.powers import references
from wowtcg.powers.amounts import Number, amount
from wowtcg.powers.changes import Stats
from wowtcg.powers.choices import choose
from wowtcg.powers.flow import OnCards
from wowtcg.powers.groups import IN_YOUR_HAND, Group
from wowtcg.powers.sweeping import exposed
from wowtcg.powers.traits import REMOVED_BY

__all__ = [
    "create",
    "destroy",
    "discard",
    "put_into_play",
    "remove_from_game",
    "restore_starting_hero",
    "shuffle_into_deck",
    "to_bottom",
    "to_graveyard",
    "to_hand",
    "to_resource_row",
    "to_top",
]


TO_DISCARD: Final = "to_discard"  # The choice has a name of its own, so that it leaves `CHOSEN` alone.

# The stages of putting cards into play.
ENTERING: Final = 1
CHOOSING_HOST: Final = 2


class Way(Enum):
    DESTROY = "destroy"
    DISCARD = "discard"
    REMOVE = "remove"
    TO_GRAVEYARD = "to_graveyard"
    TO_HAND = "to_hand"
    TO_TOP = "to_top"
    TO_BOTTOM = "to_bottom"
    SHUFFLE_IN = "shuffle_in"


def is_held(game: State, scope: Scope, card: Card) -> bool:
    """Whether this effect's source is one that may not move the card."""
    return ruled(game, topics.CANT_BE_MOVED, card, game.cards[scope.source])


def _blanked(game: State, card: Card) -> Card:
    """A card that is blank as it is removed from the game stays face down there (CR 415.7a)."""
    card = editable(game, card)
    card.printed = BLANK
    return card


def token_count(game: State, seat: int, token: Definition, count: int) -> int:
    """How many such tokens the seat gets, when it would get so many."""
    if count <= 0 or not token.kinds & terms.ALLY:
        return count
    return modified(game, topics.EXTRA_TOKENS, PLAYERS[seat], count, NOBODY)


@dataclass(frozen=True, eq=False)
class Move(OnCards):
    """To a zone of its owner's or, with `heir`, of that player's (CR 415.2)."""

    what: Selector
    way: Way
    zone: int
    noted_as: str
    heir: Selector | None = None
    face_down: bool = False

    def cards(self) -> Selector:
        return self.what

    def note_name(self) -> str:
        return self.noted_as

    def way_of_using(self) -> str:
        return claims.MOVING

    def allows(self, game: State, scope: Scope, card: Card) -> bool:
        if self.way is Way.DESTROY and card.zone != terms.PLAY:
            return False
        if not zones.can_move(game, card, self.zone) or (card.zone != self.zone and is_held(game, scope, card)):
            return False
        return not (is_being_paid_for(game, scope) and zones.is_diverted(game, card, self.zone))

    def perform(self, game: State, scope: Scope) -> None:
        cards = self._movers(game, scope)
        undecided = zones.contested(game, cards, self.zone)
        if undecided:
            game.push(self, scope)
            zones.ask_about_moves(game, undecided, self.zone)
        else:
            self.perform_on(game, scope, cards)

    def _movers(self, game: State, scope: Scope) -> list[Card]:
        cards = exposed(game, scope, self.what)
        if self.way is Way.REMOVE and game.index[topics.EXTRA_REMOVALS] and isinstance(self.what, references.Top):
            for seat in sorted({card.owner for card in cards}):
                below = [card for card in reversed(game.seats[seat].deck) if card not in cards]
                cards = cards + below[: modified(game, topics.EXTRA_REMOVALS, PLAYERS[seat], 0, NOBODY)]
        return cards

    def act(self, game: State, scope: Scope, cards: list[Card]) -> list[Card]:
        source = game.cards[scope.source]
        if self.face_down:
            cards = [_blanked(game, card) for card in cards if self.allows(game, scope, card)]
        cards = [card for card in cards if card.zone == self.zone or not is_held(game, scope, card)]
        if self.way is Way.DESTROY:
            destroyed = zones.move_all(game, [card for card in cards if card.zone == terms.PLAY], self.zone, source)
            if any(card.kinds & terms.HERO for card in destroyed):
                game.variant.judge_at_once(game)
            return destroyed
        arrived = [card for card in cards if card.zone == self.zone]
        for trace in zones.move_all(game, [card for card in cards if card.zone != self.zone], self.zone, source):
            arrived.append(trace if trace.became == CEASED else game.cards[trace.became])
        for heir in [] if self.heir is None else self.heir.select(game, scope):
            arrived = [zones.relocate(game, card, self.zone, heir.controller) for card in arrived if not card.became]
        present = [card for card in arrived if card.zone == self.zone and not card.became]
        if self.way is Way.SHUFFLE_IN:
            for seat in sorted({card.owner for card in present}):
                shuffle(game, seat)
        for card in present:
            if self.way is Way.REMOVE:
                editable(game, card).notes = {REMOVED_BY: [source.id]}
            elif self.way is Way.TO_BOTTOM or self.way is Way.TO_TOP:
                zones.restack(game, card, self.way is Way.TO_TOP)
        if self.way is Way.TO_BOTTOM and len(present) > 1 and not (isinstance(self.what, Pick) and self.what.ordered):
            offer_arranging(game, scope, present)
        return arrived

    def outcome(self) -> Outcome:
        if self.way is Way.DESTROY:
            return Outcome.DESTROY
        if self.way in (Way.DISCARD, Way.REMOVE, Way.TO_GRAVEYARD):
            return Outcome.LOSS
        # Going to a hand or a deck is a loss from play, and a gain from a graveyard.
        cards = self.what.among if isinstance(self.what, Pick) else self.what
        if isinstance(cards, Group) and cards.within is None:
            return Outcome.GAIN if cards.zones & (terms.GRAVEYARD | terms.REMOVED | terms.DECK) else Outcome.LOSS
        return Outcome.MIXED


@dataclass(frozen=True, eq=False)
class PutIntoPlay(Effect):
    """Under your control unless `for_owner`. `picked` holds the cards yet to enter.

    An attachment with no `host` named needs one chosen for it, which `hosting` asks for (CR 400.7a).
    """

    what: Selector
    for_owner: bool = False
    exhausted: bool = False
    damage: Amount | None = None
    host: Selector | None = None
    as_resource: bool = False
    face_down: bool = False
    as_it_was: bool = False  # flipped the same way, and with the same damage, as when it was last in play

    def allows(self, game: State, scope: Scope, card: Card) -> bool:
        if is_held(game, scope, card):
            return False
        if self.as_resource:
            row = PLAYERS[card.owner if self.for_owner else scope.you]
            return zones.can_move(game, card, terms.PLAY) and not is_held(game, scope, row)
        return (
            card.zone != terms.PLAY
            and zones.can_move(game, card, terms.PLAY)
            and (card.printed.stays or card.kinds & (terms.QUEST | terms.LOCATION) != 0)
        )

    def possible(self, game: State, scope: Scope) -> bool:
        return any(self.allows(game, scope, card) for card in affected(game, scope, self.what))

    def resume(self, game: State, frame: Frame) -> None:
        scope = frame.scope
        if frame.stage == 0:
            frame.stage = ENTERING
            frame.picked = ids([card for card in exposed(game, scope, self.what) if self.allows(game, scope, card)])
            scope.note(references.PUT.name, [])
            scope.done = scope.done and len(frame.picked) > 0
        source = game.cards[scope.source]
        arrivals: list[Card] = []
        while frame.picked:
            card = game.cards[frame.picked[0]]
            hosting = card.printed.hosting
            if hosting is not None and self.host is None and not self.as_resource and frame.stage == ENTERING:
                frame.stage = CHOOSING_HOST
                game.push(hosting, scope)
                zones.announce_arrivals(game, arrivals, source)
                return
            frame.stage = ENTERING
            frame.picked = frame.picked[1:]
            self._put(game, scope, card, arrivals)
        game.finish(frame)
        zones.announce_arrivals(game, arrivals, source)

    def _put(self, game: State, scope: Scope, card: Card, arrivals: list[Card]) -> None:
        host = 0
        if card.printed.hosting is not None and not self.as_resource:
            hosts = affected(game, scope, card.printed.hosting.pick if self.host is None else self.host)
            if not hosts:
                scope.done = False
                return
            host = hosts[0].id
        seat = card.owner if self.for_owner else scope.you
        source = game.cards[scope.source]
        entered = zones.put_into_play(
            game, card, seat, source, host, self.as_resource, self.face_down, self.exhausted, None, arrivals
        )
        if entered is not NOBODY:
            scope.note(references.PUT.name, [*scope.noted(references.PUT.name), entered.id])
            if self.damage is not None:
                entered.damage = max(0, measure(game, scope, self.damage, entered))
            if self.as_it_was:
                _restore(game, entered, card)

    def outcome(self) -> Outcome:
        return Outcome.STRENGTHEN


def _restore(game: State, entered: Card, away: Card) -> None:
    for was in game.cards:
        if was.became == away.id:
            entered.damage = was.damage
            entered.face_down = was.face_down
            reprint(game, entered, was.printed)


@dataclass(frozen=True, eq=False)
class CreateToken(Effect):
    token: Definition
    count: Amount
    exhausted: bool = False
    host: Selector | None = None
    size: Stats | None = None  # its ATK and health, where the effect says what they are

    def perform(self, game: State, scope: Scope) -> None:
        hosts = [NOBODY] if self.host is None else affected(game, scope, self.host)
        created: list[Card] = []
        for host in hosts:
            for _ in range(token_count(game, scope.you, self.token, self.count.value(game, scope))):
                token = zones.new_arrival(game, self.token, scope.you, host.id)
                token.exhausted = self.exhausted
                created.append(token)
                if self.size is not None:
                    impose(game, scope, self.size, None, token, THE_GAME)
        scope.note(references.CREATED.name, ids(created))
        zones.announce_arrivals(game, created, game.cards[scope.source])

    def outcome(self) -> Outcome:
        return Outcome.STRENGTHEN


@dataclass(frozen=True, eq=False)
class RestoreStartingHero(Effect):
    def perform(self, game: State, scope: Scope) -> None:
        zones.restore_starting_hero(game, scope.you)

    def outcome(self) -> Outcome:
        return Outcome.LOSS


def restore_starting_hero() -> Effect:
    """Your starting hero takes the place of your Master Hero again (CR 301.4d)."""
    return RestoreStartingHero()


def destroy(what: Selector) -> Effect:
    """Destroy these cards in play. They are then `DESTROYED`, as last known."""
    return Move(what, Way.DESTROY, terms.GRAVEYARD, references.DESTROYED.name)


def discard(what: Number | Selector = 1, *, random: bool = False) -> Effect:
    """Discard so many cards from your hand, or these cards. They are then `DISCARDED`."""
    cards = (
        what
        if isinstance(what, Selector)
        else replace(choose(IN_YOUR_HAND, what, random=random), name=TO_DISCARD, discarding=True)
    )
    return Move(cards, Way.DISCARD, terms.GRAVEYARD, references.DISCARDED.name)


def remove_from_game(what: Selector, *, face_down: bool = False) -> Effect:
    """Remove these cards from the game. They are then `REMOVED`. Only those in a deck can go `face_down`."""
    return Move(what, Way.REMOVE, terms.REMOVED, references.REMOVED.name, None, face_down)


def to_graveyard(what: Selector) -> Effect:
    """Put these cards into their owners' graveyards, from anywhere but a hand or play."""
    return Move(what, Way.TO_GRAVEYARD, terms.GRAVEYARD, references.PUT.name)


def to_hand(what: Selector, of: Selector | None = None) -> Effect:
    """Put these cards into their owners' hands, or the hand `of` a player. They are then `PUT`."""
    return Move(what, Way.TO_HAND, terms.HAND, references.PUT.name, of)


def to_top(what: Selector, of: Selector | None = None) -> Effect:
    """One by one, so that the last ends on top. "In any order" is `choose(cards, ALL, ordered=True)`."""
    return Move(what, Way.TO_TOP, terms.DECK, references.PUT.name, of)


def to_bottom(what: Selector) -> Effect:
    """Put these cards on the bottom of their owners' decks."""
    return Move(what, Way.TO_BOTTOM, terms.DECK, references.PUT.name)


def shuffle_into_deck(what: Selector) -> Effect:
    """Shuffle these cards into their owners' decks."""
    return Move(what, Way.SHUFFLE_IN, terms.DECK, references.PUT.name)


def put_into_play(
    what: Selector,
    *,
    for_owner: bool = False,
    exhausted: bool = False,
    damage: Number | None = None,
    attached_to: Selector | None = None,
    as_it_was: bool = False,
) -> Effect:
    """Put these cards into play, under your control unless `for_owner`. They are then `PUT`."""
    harm = None if damage is None else amount(damage)
    return PutIntoPlay(what, for_owner, exhausted, harm, attached_to, as_it_was=as_it_was)


def to_resource_row(
    what: Selector, *, face_down: bool = True, exhausted: bool = False, for_owner: bool = False
) -> Effect:
    """Put these cards into your resource row, or their owners'. They are then `PUT`."""
    return PutIntoPlay(what, for_owner, exhausted, None, None, True, face_down)


def create(
    token: Definition,
    count: Number = 1,
    *,
    exhausted: bool = False,
    attached_to: Selector | None = None,
    size: Number | None = None,
) -> Effect:
    """Put tokens into play. They are then `CREATED`. With `size`, that is a 0/0 token's ATK and health, or its DEF."""
    printed = None if size is None else amount(size)
    atk, defense = (None, printed) if token.kinds & terms.ARMOR else (printed, None)
    numbers = None if size is None else Stats(atk, atk, defense, True, printed=True)
    return CreateToken(token, amount(count), exhausted, attached_to, numbers)
