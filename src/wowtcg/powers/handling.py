"""Things done to cards in play: exhausting, readying, turning, counters, attaching, leaving combat."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from wowtcg.engine import terms, topics
from wowtcg.engine.model import decision
from wowtcg.engine.model.card import NOBODY, Card
from wowtcg.engine.model.decision import YES_OR_NO, Decision, Option
from wowtcg.engine.model.state import DEFEND, State
from wowtcg.engine.modifiers.characteristics import kinds
from wowtcg.engine.modifiers.events import emit
from wowtcg.engine.modifiers.in_force import measure, ruled
from wowtcg.engine.rules import claims, orientation, zones
from wowtcg.engine.rules.announcing import is_being_paid_for
from wowtcg.engine.rules.attacking import is_open_to
from wowtcg.engine.rules.combat import change_defender
from wowtcg.engine.rules.paying import funds, pay, spendable
from wowtcg.engine.rules.picking import Noted, Pick, affected
from wowtcg.engine.rules.pricing import price
from wowtcg.engine.tree import scope as notes
from wowtcg.engine.tree.nodes import Amount, Effect, Selector
from wowtcg.engine.tree.outcome import Outcome
from wowtcg.engine.tree.scope import Frame, Scope
from wowtcg.powers import references
from wowtcg.powers.amounts import ALL, COUNTERS_REMOVED, Number, amount
from wowtcg.powers.flow import OnCards
from wowtcg.powers.references import THIS

__all__ = [
    "FLIP",
    "add_counters",
    "attach",
    "enters_exhausted",
    "exhaust",
    "flip",
    "make_defender",
    "ready",
    "remember",
    "remove_counters",
    "remove_from_combat",
    "turn_face_down",
    "turn_face_up",
]


@dataclass(frozen=True, eq=False)
class Exhaust(OnCards):
    """Where exhausting has a price (CR 600.3a), `stage` counts the cards asked about, and `picked` holds the unpaid."""

    what: Selector

    def cards(self) -> Selector:
        return self.what

    def note_name(self) -> str:
        return references.EXHAUSTED_THIS_WAY.name

    def way_of_using(self) -> str:
        return claims.EXHAUSTING

    def allows(self, game: State, scope: Scope, card: Card) -> bool:
        owed = orientation.exhaust_cost(game, card)
        if owed and scope.action is not None and is_being_paid_for(game, scope) and scope not in game.chain:
            owed += price(game, scope, scope.action)
        return (not owed or owed <= funds(game, card.controller)) and self._is_free_to(game, scope, card)

    def perform(self, game: State, scope: Scope) -> None:
        cards = affected(game, scope, self.what)
        if any(orientation.exhaust_cost(game, card) for card in cards):
            game.push(self, scope)
        else:
            self.perform_on(game, scope, cards)

    def resume(self, game: State, frame: Frame) -> None:
        scope = frame.scope
        cards = affected(game, scope, self.what)
        if frame.stage >= len(cards):
            game.finish(frame)
            self.perform_on(game, scope, [card for card in cards if card.id not in frame.picked])
            scope.done = scope.done and not frame.picked
            return
        card = cards[frame.stage]
        owed = orientation.exhaust_cost(game, card)
        options = YES_OR_NO[:1] if not owed or is_being_paid_for(game, scope) else YES_OR_NO
        if not self.allows(game, scope, card):
            options = YES_OR_NO[1:]
        game.ask(frame, Decision(card.controller, decision.MAY, options, scope.source, self, card.id, owed))

    def answer(self, game: State, frame: Frame, option: Option) -> None:
        card = affected(game, frame.scope, self.what)[frame.stage]
        frame.stage += 1
        if option.verb == decision.YES:
            pay(game, frame.scope, card.controller, orientation.exhaust_cost(game, card))
        else:
            frame.picked = [*frame.picked, card.id]

    def _is_free_to(self, game: State, scope: Scope, card: Card) -> bool:
        activating = card.id == scope.source and scope.action is not None and scope.action.activate
        if ruled(game, topics.CANT_BE_EXHAUSTED_BY, card, game.cards[scope.source]):
            return False
        return orientation.can_exhaust(game, card) and not (activating and is_being_paid_for(game, scope))

    def act(self, game: State, scope: Scope, cards: list[Card]) -> list[Card]:
        return [card for card in cards if self._is_free_to(game, scope, card) and orientation.exhaust(game, card)]

    def exhausts(self, game: State, scope: Scope) -> list[Card]:
        what = self.what
        if not isinstance(what, Pick):
            return affected(game, scope, what)
        money = spendable(game, scope.you)
        cards = [card for card in affected(game, scope, what.among) if self.allows(game, scope, card)]
        cheapest = [card for card in cards if card not in money] + [card for card in cards if card in money]
        return cheapest[: what.least.value(game, scope)]

    def outcome(self) -> Outcome:
        return Outcome.HINDER


@dataclass(frozen=True, eq=False)
class Ready(OnCards):
    what: Selector
    inspiring: bool = False

    def cards(self) -> Selector:
        return self.what

    def note_name(self) -> str:
        return references.READIED_THIS_WAY.name

    def allows(self, game: State, scope: Scope, card: Card) -> bool:
        return orientation.can_ready(game, card)

    def act(self, game: State, scope: Scope, cards: list[Card]) -> list[Card]:
        readied = [card for card in cards if orientation.ready(game, card)]
        if self.inspiring:
            for card in readied:
                emit(game, topics.INSPIRED, card, game.cards[scope.source])
        return readied

    def outcome(self) -> Outcome:
        return Outcome.AID


@dataclass(frozen=True, eq=False)
class Turn(OnCards):
    """To be face down, face up or, with None, the other way from how it is."""

    what: Selector
    face_down: bool | None

    def cards(self) -> Selector:
        return self.what

    def note_name(self) -> str:
        return references.TURNED_THIS_WAY.name

    def way_of_using(self) -> str:
        return claims.TURNING

    def allows(self, game: State, scope: Scope, card: Card) -> bool:
        if card.id == scope.source and ruled(game, topics.LOSES_FLIP_POWERS, card, NOBODY):
            return False
        return card.face_down != self.face_down and orientation.can_turn_over(game, card, game.cards[scope.source])

    def act(self, game: State, scope: Scope, cards: list[Card]) -> list[Card]:
        source = game.cards[scope.source]
        return [card for card in cards if self.allows(game, scope, card) and orientation.turn_over(game, card, source)]

    def outcome(self) -> Outcome:
        return Outcome.MIXED if self.face_down is None else Outcome.LOSS if self.face_down else Outcome.GAIN


@dataclass(frozen=True, eq=False)
class ChangeCounters(Effect):
    """An empty name means the one that was chosen."""

    name: str
    count: Amount
    cards: Selector
    removing: bool

    def perform(self, game: State, scope: Scope) -> None:
        total = 0
        for card in affected(game, scope, self.cards):
            scope.done = scope.done and self.allows(game, scope, card)
            count = max(0, measure(game, scope, self.count, card))
            total += orientation.add_counters(game, card, self.name or scope.word, -count if self.removing else count)
        if self.removing:
            scope.note(COUNTERS_REMOVED.name, [-total])

    def allows(self, game: State, scope: Scope, card: Card) -> bool:
        if not self.removing or self.count is ALL:  # CR 403.4
            return True
        return card.counters.get(self.name or scope.word, 0) >= measure(game, scope, self.count, card)

    def possible(self, game: State, scope: Scope) -> bool:
        cards = affected(game, scope, self.cards)
        return len(cards) > 0 and all(self.allows(game, scope, card) for card in cards)

    def outcome(self) -> Outcome:
        if self.name not in terms.COUNTER_BONUS:
            return Outcome.MIXED
        is_bonus = sum(terms.COUNTER_BONUS[self.name]) > 0
        return Outcome.STRENGTHEN if is_bonus != self.removing else Outcome.WEAKEN


@dataclass(frozen=True, eq=False)
class Attach(Effect):
    """A resolving ability enters play attached (CR 400.2). One in play moves, if its description allows (400.7)."""

    what: Selector
    to: Selector

    def allows(self, game: State, scope: Scope, card: Card) -> bool:
        return all(_fits(game, attachment, card) for attachment in affected(game, scope, self.what))

    def perform(self, game: State, scope: Scope) -> None:
        hosts = affected(game, scope, self.to)
        attachments = [card for card in affected(game, scope, self.what) if hosts and _fits(game, card, hosts[0])]
        scope.done = scope.done and len(attachments) > 0
        for card in attachments:
            if card.zone == terms.PLAY:
                zones.reattach(game, card, hosts[0], scope.you)
            else:
                scope.note(notes.HOST, [hosts[0].id])

    def outcome(self) -> Outcome:
        return Outcome.NEUTRAL


def _fits(game: State, attachment: Card, host: Card) -> bool:
    hosting = attachment.printed.hosting
    if attachment.zone != terms.PLAY or (hosting is None and not attachment.host):
        return orientation.is_in_play(host)
    if hosting is None:  # a modifier attached it, and so described its host (CR 400.1)
        return host.id != attachment.host and kinds(game, host) & kinds(game, game.cards[attachment.host]) != 0
    theirs = Scope(attachment.controller, attachment.id, notes.RULE, None)  # CR 400.7b
    return host.id not in (attachment.host, attachment.id) and hosting.pick.among.matches(game, theirs, host)


@dataclass(frozen=True, eq=False)
class RemoveFromCombat(Effect):
    what: Selector

    def perform(self, game: State, scope: Scope) -> None:
        for card in affected(game, scope, self.what):
            if card.id in (game.attacker, game.defender) and kinds(game, card) & terms.CHARACTER:
                zones.leave_combat(game, card)
                emit(game, topics.LEFT_COMBAT, card, game.cards[scope.source])

    def outcome(self) -> Outcome:
        return Outcome.HINDER


@dataclass(frozen=True, eq=False)
class MakeDefender(Effect):
    """It becomes the proposed defender, which must be a legal one, or else the defender."""

    what: Selector

    def allows(self, game: State, scope: Scope, card: Card) -> bool:
        if not game.attacker or card.id == game.defender:
            return False
        return game.step == DEFEND or is_open_to(game, game.cards[game.attacker], card, False)

    def perform(self, game: State, scope: Scope) -> None:
        for card in affected(game, scope, self.what)[:1]:
            if self.allows(game, scope, card):
                change_defender(game, card)

    def outcome(self) -> Outcome:
        return Outcome.HINDER


@dataclass(frozen=True, eq=False)
class Remember(Effect):
    """Keeps a note, and any chosen word, on the source for its other powers."""

    note: Noted | None

    def perform(self, game: State, scope: Scope) -> None:
        source = game.cards[scope.source]
        if orientation.is_in_play(source):
            source.word = scope.word or source.word
            if self.note is not None:
                source.notes = {**source.notes, self.note.name: scope.noted(self.note.name)}
            game.needs_checks = True

    def outcome(self) -> Outcome:
        return Outcome.NEUTRAL


@dataclass(frozen=True, eq=False)
class ArriveExhausted(Effect):
    """It never was ready, so it does not exhaust (CR 710.1b)."""

    what: Selector

    def perform(self, game: State, scope: Scope) -> None:
        for card in affected(game, scope, self.what):
            card.exhausted = True

    def outcome(self) -> Outcome:
        return Outcome.LOSS


FLIP: Final = Turn(THIS, True)
"""Turn this card face down, as the cost of a hero's flip power."""


def exhaust(what: Selector) -> Effect:
    """Exhaust these cards. They are then `EXHAUSTED_THIS_WAY`."""
    return Exhaust(what)


def ready(what: Selector) -> Effect:
    """Ready these cards. They are then `READIED_THIS_WAY`."""
    return Ready(what)


def turn_face_down(what: Selector) -> Effect:
    """Turn these cards face down. They are then `TURNED_THIS_WAY`."""
    return Turn(what, True)


def turn_face_up(what: Selector) -> Effect:
    """Turn these cards face up. They are then `TURNED_THIS_WAY`."""
    return Turn(what, False)


def flip(what: Selector) -> Effect:
    """Turn these cards over, whichever way up they are."""
    return Turn(what, None)


def add_counters(name: str, count: Number = 1, on: Selector = THIS) -> Effect:
    """Put counters on cards. The names in `terms.COUNTER_BONUS`, such as "+1/+1", change a card's numbers."""
    return ChangeCounters(name, amount(count), on, False)


def remove_counters(name: str, count: Number = 1, from_: Selector = THIS) -> Effect:
    """Take counters off cards. `COUNTERS_REMOVED` is then how many."""
    return ChangeCounters(name, amount(count), from_, True)


def attach(to: Selector, what: Selector = THIS) -> Effect:
    """Attach this card, or `what`, to a host (CR 400.2, 400.7)."""
    return Attach(what, to)


def remove_from_combat(what: Selector) -> Effect:
    """These characters stop attacking or defending (CR 602.4)."""
    return RemoveFromCombat(what)


def make_defender(what: Selector) -> Effect:
    """This character becomes the proposed defender, if it is a legal one, or else the defender."""
    return MakeDefender(what)


def remember(note: Noted | None = None) -> Effect:
    """Keep a note, and any chosen word, on this card for its other powers: see `remembered`."""
    return Remember(note)


def enters_exhausted(what: Selector = THIS) -> Effect:
    """For use in `as_`: the card enters play exhausted."""
    return ArriveExhausted(what)
