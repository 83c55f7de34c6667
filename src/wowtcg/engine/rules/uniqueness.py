"""Cards that can't all be controlled at once (CR 414, 406), and the one face-up location (410.6g)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from wowtcg.engine import topics
from wowtcg.engine.model import decision
from wowtcg.engine.model.card import NOBODY, PLAYERS, Card
from wowtcg.engine.model.decision import Decision, Option
from wowtcg.engine.modifiers.characteristics import has_keyword, has_tag
from wowtcg.engine.modifiers.in_force import applies, modified
from wowtcg.engine.rules.orientation import turn_over
from wowtcg.engine.rules.zones import BY_GAME, move
from wowtcg.engine.terms import (
    DUAL_SHIELD,
    DUAL_WIELD,
    GRAVEYARD,
    INFINITE_WIELD,
    LOCATION,
    RANGED_DUAL_WIELD,
    SEXTUPLE_WIELD,
    TWO_HANDED_DUAL_WIELD,
)
from wowtcg.engine.tree.nodes import Effect
from wowtcg.engine.tree.power import Tagging
from wowtcg.engine.tree.scope import RULE, Frame, Scope

if TYPE_CHECKING:
    from wowtcg.engine.model.seat import Seat
    from wowtcg.engine.model.state import State

MELEE: Final = "Melee"
OFF_HAND: Final = "Off-Hand"
TWO_HANDED: Final = "Two-Handed"
UNIQUE: Final = "Unique"


def _tagged(game: State, cards: list[Card], tag: str) -> list[Card]:
    return [card for card in cards if has_tag(game, card, tag)]


def _limits(game: State, card: Card) -> dict[str, int]:
    limits = card.printed.limits
    for active in game.index[topics.TAGS]:
        tagging = active.modifier
        if isinstance(tagging, Tagging) and tagging.limit and applies(game, active, card, NOBODY):
            limits = {**limits, tagging.tag: tagging.limit}
    return limits


def _is_limited(game: State, card: Card) -> bool:
    return len(_limits(game, card)) > 0 or (card.printed.name != "" and has_tag(game, card, UNIQUE))


def _overfull_hands(game: State, seat: Seat, cards: list[Card]) -> list[Card]:
    """CR 414.3c, and the exceptions in 406.2 and 406.3."""
    melee = _tagged(game, cards, MELEE)
    off_hand = _tagged(game, cards, OFF_HAND)
    heavy = _tagged(game, cards, TWO_HANDED)
    if len(melee) <= 1 and len(off_hand) <= 1 and not (heavy and off_hand):
        return []
    seat.relies_on_raised_limit = True
    hero = game.hero(seat.index)
    held = len(melee) + len(off_hand)
    if len(off_hand) > 1:
        shields = not melee and len(off_hand) == len(_tagged(game, off_hand, "Shield")) == 2
        if shields and has_keyword(game, hero, DUAL_SHIELD):
            return []
        return off_hand + melee if has_keyword(game, hero, DUAL_SHIELD) else off_hand
    if not heavy and has_keyword(game, hero, INFINITE_WIELD):
        return []  # CR 406.5
    if has_keyword(game, hero, SEXTUPLE_WIELD):
        return [] if held + len(heavy) <= 6 else melee + off_hand
    if has_keyword(game, hero, TWO_HANDED_DUAL_WIELD) or (not heavy and has_keyword(game, hero, DUAL_WIELD)):
        return [] if held <= 2 else melee + off_hand
    return melee if len(melee) > 1 else heavy + off_hand


def violators(game: State, seat: Seat) -> list[Card]:
    """The cards of one of the seat's violations, if it has any."""
    retagged = len(game.index[topics.TAGS]) > 0
    cards = [
        card for card in seat.party + seat.resources if card.printed.limited or (retagged and _is_limited(game, card))
    ]
    seat.relies_on_raised_limit = False
    if len(cards) < 2:
        return []
    for card in cards:
        if card.printed.unique or (retagged and has_tag(game, card, UNIQUE)):
            namesakes = _tagged(game, [other for other in cards if other.printed.name == card.printed.name], UNIQUE)
            if len(namesakes) > 1:
                return namesakes
        for tag, limit in _limits(game, card).items():
            rivals = _tagged(game, cards, tag)
            if len(rivals) > limit and tag not in (MELEE, OFF_HAND):
                seat.relies_on_raised_limit = True
                if tag == "Ranged" and has_keyword(game, game.hero(seat.index), RANGED_DUAL_WIELD):
                    limit += 1
                if len(rivals) > modified(game, topics.TAG_LIMIT, PLAYERS[seat.index], limit, card):
                    return rivals
    return _overfull_hands(game, seat, cards)


def check_uniqueness(game: State) -> None:
    game.needs_uniqueness_check = False
    for seat in game.turn_order():
        if violators(game, seat):
            game.push(REPAIRING, Scope(seat.index, 0, RULE, None))
            return


class Repairing(Effect):
    def resume(self, game: State, frame: Frame) -> None:
        options = [Option(decision.PICK, card.id) for card in violators(game, game.seats[frame.scope.you])]
        game.ask(frame, Decision(frame.scope.you, decision.UNIQUENESS, options))

    def answer(self, game: State, frame: Frame, option: Option) -> None:
        game.finish(frame)
        move(game, game.cards[option.card], GRAVEYARD, NOBODY, BY_GAME)
        game.needs_uniqueness_check = True


def locations(seat: Seat) -> list[Card]:
    return [card for card in seat.resources if card.kinds & LOCATION]


class KeepingLocation(Effect):
    def resume(self, game: State, frame: Frame) -> None:
        options = [Option(decision.PICK, card.id) for card in locations(game.seats[frame.scope.you])]
        game.ask(frame, Decision(frame.scope.you, decision.KEEP_LOCATION, options or [decision.FINISHED]))

    def answer(self, game: State, frame: Frame, option: Option) -> None:
        game.finish(frame)
        for card in locations(game.seats[frame.scope.you]):
            if card.id != option.card:
                turn_over(game, card, NOBODY)


REPAIRING: Final = Repairing()
KEEPING_LOCATION: Final = KeepingLocation()
