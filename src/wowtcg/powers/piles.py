"""Drawing, revealing, looking, searching and shuffling."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Final

from wowtcg.engine import topics
from wowtcg.engine.model import decision
from wowtcg.engine.model.card import PLAYERS, Card
from wowtcg.engine.model.decision import YES_OR_NO, Decision, Option
from wowtcg.engine.model.state import State
from wowtcg.engine.rules import drawing, knowledge
from wowtcg.engine.rules.picking import Noted, Pick, Picking, Together, affected, first_player
from wowtcg.engine.rules.steps import steps
from wowtcg.engine.rules.turn import hand_limit
from wowtcg.engine.rules.zones import restack
from wowtcg.engine.terms import DECK, GRAVEYARD, UNBOUNDED
from wowtcg.engine.tree.nodes import Amount, Effect, Fixed, Selector
from wowtcg.engine.tree.outcome import Outcome
from wowtcg.engine.tree.scope import Frame, Scope
from wowtcg.powers.amounts import Number, amount
from wowtcg.powers.flow import OnCards
from wowtcg.powers.groups import CARD, IN_GRAVEYARD, Group, of
from wowtcg.powers.moves import is_held
from wowtcg.powers.references import FOUND, PUT, REVEALED, YOU

__all__ = ["draw", "fill_hand", "look_at", "reveal", "search", "shuffle_deck", "switch_decks", "turn_deck_over"]

SEARCHED: Final = Noted("searched")
# The stages of a search, once it has begun.
LOOKING: Final = 1
SHUFFLING: Final = 2
SPARING: Final = 3


@dataclass(frozen=True, eq=False)
class Draw(Effect):
    count: Amount
    from_bottom: bool = False

    def perform(self, game: State, scope: Scope) -> None:
        drawing.draw(game, scope, scope.you, self.count.value(game, scope), self.from_bottom)

    def outcome(self) -> Outcome:
        return Outcome.GAIN


@dataclass(frozen=True, eq=False)
class FillHand(Effect):
    """Draw until you reach your maximum hand size, whatever replaces the draws (CR 713.2a).

    With no maximum, there is none to reach. `count` is the progress as of the latest try, and `stage` the tries
    since there was any: a player who can't or won't draw gets one more than their hand can hold.
    """

    def resume(self, game: State, frame: Frame) -> None:
        seat = game.seats[frame.scope.you]
        limit = hand_limit(game, seat.index)
        progress = len(seat.hand) + len([event for event in game.history if event.topic == topics.DREW])
        tries = frame.stage if progress == frame.count else 0
        if len(seat.hand) >= limit or limit >= UNBOUNDED // 2 or tries > limit or seat.decked:
            game.finish(frame)
            return
        frame.count = progress
        frame.stage = tries + 1
        drawing.draw(game, frame.scope, seat.index, 1)

    def outcome(self) -> Outcome:
        return Outcome.GAIN


@dataclass(frozen=True, eq=False)
class Reveal(OnCards):
    what: Selector
    privately: bool = False

    def cards(self) -> Selector:
        return self.what

    def note_name(self) -> str:
        return REVEALED.name

    def act(self, game: State, scope: Scope, cards: list[Card]) -> list[Card]:
        if self.privately:
            return [knowledge.show(game, card, 1 << scope.you) for card in cards]
        return [knowledge.reveal(game, card, game.cards[scope.source]) for card in cards]

    def is_collective(self) -> bool:
        return not self.privately

    def outcome(self) -> Outcome:
        return Outcome.NEUTRAL


@dataclass(frozen=True, eq=False)
class Search(Effect):
    """CR 413. `count` is the seat whose deck it is.

    In a search of "deck and/or graveyard", `sparing` finds the card for a player who leaves the deck alone (CR 413.2).
    """

    whose: Selector
    sought: Group
    finding: Picking
    then: Effect
    sparing: Picking | None = None

    def resume(self, game: State, frame: Frame) -> None:
        scope = frame.scope
        if frame.stage == 0:
            if self.sparing is None:
                self._open(game, frame)
            else:
                game.ask(frame, Decision(scope.you, decision.MAY, YES_OR_NO, scope.source, self))
        elif frame.stage == LOOKING:
            frame.stage = SHUFFLING
            self.then.perform(game, scope)
        elif frame.stage == SPARING:
            game.finish(frame)
            self.then.perform(game, scope)
        else:
            game.finish(frame)
            put_on_top = [card for card in scope.noted(PUT.name) if card in scope.noted(FOUND.name)]
            knowledge.shuffle(
                game, frame.count, DECK, len([card for card in put_on_top if not game.cards[card].became])
            )

    def answer(self, game: State, frame: Frame, option: Option) -> None:
        if option.verb == decision.YES or self.sparing is None:
            self._open(game, frame)
        else:
            self._look(game, frame, SPARING, self.sparing)

    def _open(self, game: State, frame: Frame) -> None:
        self._look(game, frame, LOOKING, self.finding)
        knowledge.open_deck(game, frame.count, frame.scope.you)

    def _look(self, game: State, frame: Frame, stage: int, finding: Picking) -> None:
        frame.stage = stage
        frame.count = first_player(game, frame.scope, self.whose)
        frame.scope.note(SEARCHED.name, [PLAYERS[frame.count].id])
        game.push(finding, frame.scope)

    def outcome(self) -> Outcome:
        return Outcome.NEUTRAL


@dataclass(frozen=True, eq=False)
class Shuffle(Effect):
    """And then `on_top`, which are in that deck, go on top of it."""

    on_top: Selector | None = None

    def perform(self, game: State, scope: Scope) -> None:
        spared = [] if self.on_top is None else affected(game, scope, self.on_top)
        for card in spared:
            restack(game, card, True)
        knowledge.shuffle(game, scope.you, DECK, len(spared))

    def outcome(self) -> Outcome:
        return Outcome.NEUTRAL


@dataclass(frozen=True, eq=False)
class SwitchDecks(Effect):
    """Each then owns the other's (CR 415.2). Nobody looks at them."""

    other: Selector

    def perform(self, game: State, scope: Scope) -> None:
        for player in affected(game, scope, self.other):
            yours, theirs = game.seats[scope.you], game.seats[player.controller]
            if any(is_held(game, scope, card) for card in (player, *theirs.deck)):
                continue
            yours.deck, theirs.deck = theirs.deck, yours.deck
            for seat in (yours, theirs):
                for place, card in enumerate(seat.deck):
                    card = seat.deck[place] = game.cards[card.id] = card.copy()
                    card.owner = card.controller = card.default_controller = seat.index
            game.needs_loss_check = game.needs_checks = True

    def outcome(self) -> Outcome:
        return Outcome.MIXED


@dataclass(frozen=True, eq=False)
class TurnDeckOver(Effect):
    """CR 415.3d."""

    def perform(self, game: State, scope: Scope) -> None:
        seat = game.seats[scope.you]
        seat.deck.reverse()
        seat.deck_face_up = not seat.deck_face_up
        game.needs_checks = True

    def outcome(self) -> Outcome:
        return Outcome.MIXED


def draw(count: Number = 1, *, from_bottom: bool = False) -> Effect:
    """Draw cards, one at a time."""
    return Draw(amount(count), from_bottom)


def fill_hand() -> Effect:
    """Draw until you reach your maximum hand size."""
    return FillHand()


def reveal(what: Selector) -> Effect:
    """Show these cards to everyone. They are then `REVEALED`."""
    return Reveal(what)


def look_at(what: Selector) -> Effect:
    """You alone see these cards. They are then `REVEALED`."""
    return Reveal(what, True)


def search(
    sought: Group,
    *then: Effect,
    up_to: Number = 1,
    whose: Selector = YOU,
    together: Together | None = None,
    or_graveyard: bool = False,
) -> Effect:
    """Search a deck, do `then` with what was `FOUND`, and shuffle. A described card may go unfound (CR 413.3).

    What `then` puts on top of that deck stays there.
    """
    most = amount(up_to)
    theirs = sought & of(SEARCHED)
    is_any = sought is CARD and together is None
    piles = Group(zones=DECK | GRAVEYARD if or_graveyard else DECK)
    pick = Pick(FOUND.name, theirs & piles, most if is_any else Fixed(0), most, together=together)
    sparing = Picking(replace(pick, among=theirs & IN_GRAVEYARD, least=most)) if or_graveyard else None
    return Search(whose, sought, Picking(pick), steps(*then), sparing)


def shuffle_deck(on_top: Selector | None = None) -> Effect:
    """Shuffle your deck, and then put the cards `on_top`, which are in it, on top."""
    return Shuffle(on_top)


def switch_decks(with_: Selector) -> Effect:
    """You and that player exchange decks, and each owns the new one (CR 415.2)."""
    return SwitchDecks(with_)


def turn_deck_over() -> Effect:
    """Turn your deck upside down (CR 415.3d)."""
    return TurnDeckOver()
