"""What a bot expects of an effect: a small tree that mirrors the card's, and gives a worth at a given table.

A hint's `value` is for the team that looks, whoever controls the effect. Its `rough` worth is for the effect's
controller, at no table in particular. A hint notes its choices in the scope, so it must be given a trial one.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from wowtcg.bots.valuation.impacts import Impact
from wowtcg.engine.model.card import NOBODY, Card
from wowtcg.engine.model.definition import BLANK
from wowtcg.engine.modifiers.in_force import measure, reaches
from wowtcg.engine.rules.picking import Picking, first_player
from wowtcg.engine.rules.steps import ModeChoice
from wowtcg.engine.terms import PLAY, RESOURCE
from wowtcg.engine.tree.nodes import Amount, Condition, Selector
from wowtcg.engine.tree.scope import HOST, MODES, NO_IDS, Scope
from wowtcg.raids import BOSS_SEAT

if TYPE_CHECKING:
    from wowtcg.bots.valuation.board import Board

# Who can work a phrase out without looking at hidden cards.
PUBLIC: Final = 0
YOURS_ONLY: Final = 1
UNREADABLE: Final = 2

HOPELESS: Final = -1e9
MOST_SHARES: Final = 8  # of a divided amount, to try on one card at a time
MOST_CANDIDATES: Final = 40
MOST_DIVIDED: Final = 24
LASTING_BOSS: Final = 12  # the health of one that will live to feel all of an attachment


def can_read(board: Board, scope: Scope, secrecy: int) -> bool:
    return secrecy == PUBLIC or (secrecy == YOURS_ONLY and scope.you == board.seat)


class Size:
    """An amount, with a guess for when it can't be read."""

    def __init__(self, typical: int, amount: Amount | None = None, secrecy: int = PUBLIC) -> None:
        self.typical: Final = typical
        self.amount: Final = amount
        self.secrecy: Final = secrecy

    def of(self, board: Board, scope: Scope, card: Card) -> int:
        if self.amount is None or not can_read(board, scope, self.secrecy):
            return self.typical
        return measure(board.game, scope, self.amount, card)


ONE: Final = Size(1)


class Hint:
    """By itself, something whose worth does not depend on the table. One that is `vague` is a mere guess."""

    def __init__(self, rough: float, parts: list[Hint], vague: bool = False) -> None:
        self.rough: Final = rough
        self.parts: Final = parts
        self.vague = vague
        self.reactive = False
        for part in parts:
            self.vague = self.vague or part.vague
            self.reactive = self.reactive or part.reactive

    def value(self, board: Board, scope: Scope) -> float:
        return self.rough * board.side(scope.you)

    def leaves(self) -> list[Hint]:
        return [leaf for part in self.parts for leaf in part.leaves()] if self.parts else [self]


NOTHING: Final = Hint(0.0, [])


class OnCards(Hint):
    """An impact on each of some cards. It notes them under `note`, and the sum of its sizes under `tally`."""

    def __init__(
        self, rough: float, impact: Impact, cards: Selector, secrecy: int, size: Size, note: str = "", tally: str = ""
    ) -> None:
        super().__init__(rough, [])
        self.impact: Final = impact
        self.cards: Final = cards
        self.secrecy: Final = secrecy
        self.size: Final = size
        self.note: Final = note
        self.tally: Final = tally
        self.reactive = impact.is_reactive()

    def value(self, board: Board, scope: Scope) -> float:
        if not can_read(board, scope, self.secrecy):
            return self.rough * board.side(scope.you)
        game = board.game
        source = game.cards[scope.source]
        total = 0.0
        tally = 0
        affected: list[int] = []
        for card in self.cards.select(game, scope):
            if board.clock.has_run_out():
                break
            if card.became or card.id in affected or not reaches(game, source, card):
                continue
            is_seen = card.is_known_to(board.seat)
            size = self.size.of(board, scope, card) if is_seen else self.size.typical
            total += self.impact.on(board, scope, card, size) * board.side(card.controller)
            tally += size
            if is_seen:
                affected.append(card.id)
        if self.note:
            scope.note(self.note, affected)
        if self.tally:
            scope.note(self.tally, [tally])
        return total


class Sum(Hint):
    def __init__(self, parts: list[Hint]) -> None:
        super().__init__(sum([part.rough for part in parts], 0.0), parts)

    def value(self, board: Board, scope: Scope) -> float:
        total = 0.0
        for part in self.parts:
            total += part.value(board, scope)
        return total


class Scaled(Hint):
    """Something that happens so many times, with these odds."""

    def __init__(self, inner: Hint, odds: float, times: Size = ONE) -> None:
        super().__init__(inner.rough * odds * times.typical, [inner])
        self.inner: Final = inner
        self.odds: Final = odds
        self.times: Final = times

    def value(self, board: Board, scope: Scope) -> float:
        return self.inner.value(board, scope) * self.odds * self.times.of(board, scope, NOBODY)


class Emptying(Hint):
    """Discarding all of a kind. In the Boss's hand all are of one kind, so its size tells what the cards would."""

    def __init__(self, inner: Hint) -> None:
        super().__init__(inner.rough, [inner])
        self.inner: Final = inner

    def value(self, board: Board, scope: Scope) -> float:
        if board.is_raid and scope.you == BOSS_SEAT != board.seat:
            return board.weights.boss_card * len(board.game.seats[BOSS_SEAT].hand)
        return self.inner.value(board, scope)


class Branching(Hint):
    def __init__(self, condition: Condition, secrecy: int, then: Hint, otherwise: Hint) -> None:
        super().__init__((then.rough + otherwise.rough) / 2, [then, otherwise])
        self.condition: Final = condition
        self.secrecy: Final = secrecy
        self.then: Final = then
        self.otherwise: Final = otherwise

    def value(self, board: Board, scope: Scope) -> float:
        if not can_read(board, scope, self.secrecy):
            return (self.then.value(board, scope) + self.otherwise.value(board, scope)) / 2
        return (self.then if self.condition.holds(board.game, scope) else self.otherwise).value(board, scope)


class Trying(Hint):
    """`who` does the `attempt`, and `then` follows; or, if it is optional, they may take `otherwise`."""

    def __init__(
        self, rough: float, who: Selector | None, optional: bool, attempt: Hint, then: Hint, otherwise: Hint
    ) -> None:
        super().__init__(rough, [attempt, then, otherwise])
        self.who: Final = who
        self.optional: Final = optional
        self.attempt: Final = attempt
        self.then: Final = then
        self.otherwise: Final = otherwise

    def done(self, board: Board, scope: Scope) -> float:
        you = scope.you
        scope.you = first_player(board.game, scope, self.who)
        total = self.attempt.value(board, scope)
        scope.you = you
        return total + self.then.value(board, scope)

    def value(self, board: Board, scope: Scope) -> float:
        done = self.done(board, scope)
        if not self.optional:
            return done
        side = board.side(first_player(board.game, scope, self.who))
        return side * max(side * done, side * self.otherwise.value(board, scope))


class ForEach(Hint):
    """Once for each of the cards, which is noted under `name` or, with none, is the effect's "you"."""

    def __init__(self, rough: float, cards: Selector, secrecy: int, name: str, inner: Hint) -> None:
        super().__init__(rough, [inner])
        self.cards: Final = cards
        self.secrecy: Final = secrecy
        self.name: Final = name
        self.inner: Final = inner

    def value(self, board: Board, scope: Scope) -> float:
        you = scope.you
        if not can_read(board, scope, self.secrecy):
            return self.rough * board.side(you)
        total = 0.0
        for card in self.cards.select(board.game, scope):
            if not self.name:
                scope.you = card.controller
            elif card.is_known_to(board.seat):
                scope.note(self.name, [card.id])
            else:
                continue
            total += self.inner.value(board, scope)
        scope.you = you
        return total


class Attaching(Hint):
    """What an attachment's own powers will do to its new host, less what they do to its old one."""

    def __init__(self, rough: float, what: Selector, to: Selector) -> None:
        super().__init__(rough, [])
        self.what: Final = what
        self.to: Final = to
        self.reactive = True

    def value(self, board: Board, scope: Scope) -> float:
        game = board.game
        total = 0.0
        for host in self.to.select(game, scope)[:1]:
            for card in self.what.select(game, scope):
                if card.is_known_to(board.seat):
                    total += hosted(board, card, host.id) * _share(board, host, card)
                    if card.zone == PLAY and card.host:
                        total -= hosted(board, card, card.host)
        return total


def _share(board: Board, host: Card, attachment: Card) -> float:
    """A boss takes its attachments with it when it dies. On any other host, a second copy mostly repeats the first."""
    boss = board.fighter(host) if board.is_raid and host.id == board.game.seats[BOSS_SEAT].hero else None
    if boss is not None:
        return max(0.0, min((boss.life - boss.incoming) / LASTING_BOSS, 1.0))
    return 0.3 if _bears(board, host, attachment) else 1.0


def _bears(board: Board, host: Card, attachment: Card) -> bool:
    party = board.game.seats[attachment.controller].party
    return host.hosting and any(card.host == host.id and card.printed is attachment.printed for card in party)


def hosted(board: Board, attachment: Card, host: int) -> float:
    # The hero stands in as the source, since an attachment in play would answer with the host that it has.
    scope = Scope(attachment.controller, board.game.seats[attachment.controller].hero, HOST, None)
    scope.note(HOST, [host])
    return board.profile(attachment).on_host.value(board, scope)


class Picked(Hint):
    """`inner`, after its picks are made as their choosers would. Each is settled before the next is looked at."""

    def __init__(self, rough: float, pickings: list[Picking], secrecy: int, inner: Hint) -> None:
        super().__init__(rough, [inner])
        self.pickings: Final = pickings
        self.secrecy: Final = secrecy
        self.inner: Final = inner

    def value(self, board: Board, scope: Scope) -> float:
        if not can_read(board, scope, self.secrecy):
            return self.rough * board.side(scope.you)
        for picking in self.pickings:
            scope.note(picking.pick.name, NO_IDS)
        total = 0.0
        for picking in self.pickings:
            total = self._settle(board, scope, picking)
        return total

    def _settle(self, board: Board, scope: Scope, picking: Picking) -> float:
        game = board.game
        pick = picking.pick
        cards = picking.candidates(game, scope, NO_IDS)[:MOST_CANDIDATES]
        least = pick.least.value(game, scope)
        most = pick.most.value(game, scope)
        if not cards or most <= 0:
            return self.inner.value(board, scope)
        side = board.side(first_player(game, scope, pick.by))
        if pick.divided:
            return self._divide(board, scope, pick.name, cards, min(most, MOST_DIVIDED), side)
        values = [value_with(board, scope, self.inner, pick.name, NO_IDS, card, 1) for card in cards]
        if least == most == 1 and not pick.random:
            best = _best(values, side)
            scope.note(pick.name, [cards[best].id] if cards[best].is_known_to(board.seat) else NO_IDS)
            return values[best]
        scope.note(pick.name, NO_IDS)
        without = self.inner.value(board, scope)
        if pick.random:
            return without + (sum(values, 0.0) / len(values) - without) * min(most, len(values))
        total = without
        picked: list[int] = []
        for count in range(min(most, len(cards))):
            best = _best(values, side)
            if count >= least and (values[best] - without) * side <= 0:
                break
            total += values[best] - without
            values[best] = HOPELESS * side
            if cards[best].is_known_to(board.seat):
                picked.append(cards[best].id)
        scope.note(pick.name, picked)
        return total

    def _divide(self, board: Board, scope: Scope, name: str, cards: list[Card], shares: int, side: float) -> float:
        picked = NO_IDS
        while len(picked) < shares:
            left = shares - len(picked)
            rates = [side * share_rate(board, scope, self.inner, name, picked, card, left, side) for card in cards]
            picked = picked + [cards[_best(rates, side)].id] * max(1, left // MOST_SHARES)
        scope.note(name, picked)
        return self.inner.value(board, scope)


def _best(values: list[float], side: float) -> int:
    best = 0
    for place in range(1, len(values)):
        if values[place] * side > values[best] * side:
            best = place
    return best


def value_with(board: Board, scope: Scope, hint: Hint, name: str, picked: list[int], card: Card, times: int) -> float:
    """The hint's value if this card is picked too. A blank stands in for a hidden card, so that nothing reads it."""
    if board.clock.has_run_out():
        return 0.0
    scope.note(name, picked + [card.id] * times)
    if card.is_known_to(board.seat):
        return hint.value(board, scope)
    cards = board.game.cards
    blank = card.copy()
    blank.definition = blank.printed = BLANK
    blank.kinds &= RESOURCE
    cards[card.id] = blank
    value = hint.value(board, scope)
    cards[card.id] = card
    scope.note(name, picked)
    return value


def share_rate(
    board: Board, scope: Scope, hint: Hint, name: str, picked: list[int], card: Card, left: int, side: float
) -> float:
    """The most that a chooser on this side can gain, for each share, by giving the card some of those left."""
    scope.note(name, picked)
    before = hint.value(board, scope)
    best = HOPELESS
    for shares in range(1, min(left, MOST_SHARES) + 1):
        best = max(best, side * (value_with(board, scope, hint, name, picked, card, shares) - before) / shares)
    return best


class Alternatives(Hint):
    """The best of several, for whoever does it."""

    def __init__(self, parts: list[Hint]) -> None:
        super().__init__(max([part.rough for part in parts]), parts)

    def value(self, board: Board, scope: Scope) -> float:
        side = board.side(scope.you)
        return side * max([side * part.value(board, scope) for part in self.parts])


class Modes(Hint):
    """`bodies` take their targets from the scope, and `wholes` pick their own."""

    def __init__(self, choice: ModeChoice, bodies: list[Hint], wholes: list[Hint]) -> None:
        super().__init__(max([whole.rough for whole in wholes]), wholes)
        self.choice: Final = choice
        self.bodies: Final = bodies
        self.wholes: Final = wholes

    def value(self, board: Board, scope: Scope) -> float:
        game = board.game
        total = 0.0
        if MODES in scope.notes:
            for place in scope.noted(MODES):
                total += self.bodies[place].value(board, scope)
            return total
        side = board.side(first_player(game, scope, self.choice.by))
        gains = [side * whole.value(board, scope) for whole in self.wholes]
        gains.sort(reverse=True)
        for place in range(min(self.choice.most.value(game, scope), len(gains))):
            if gains[place] > 0 or place == 0:
                total += gains[place] * side
        return total
