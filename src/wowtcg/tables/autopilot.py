"""The answers that a table gives for people: passes where they would not stop, and the attacks that they lined up."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Final

from wowtcg.engine.model import decision
from wowtcg.engine.model.decision import Option
from wowtcg.engine.queries import defenders, is_main_window
from wowtcg.game import Game
from wowtcg.tables.steps import By, Step
from wowtcg.tables.stops import Attention, Stops

RESPONSES: Final = ("played", "used", "completed", "protected")


@dataclass
class AttackQueue:
    """Attackers that go one after another at one defender, named by the key of its option."""

    seat: int
    turn: int
    attackers: list[int]
    defender: str
    proposing: bool = False


class Autopilot:
    """It is not stored: after a restart, people are simply asked."""

    def __init__(self, seats: int) -> None:
        self.attention: Final = [Attention() for _ in range(seats)]
        self.attacks: AttackQueue | None = None

    def forget(self, seats: Iterable[int]) -> None:
        self.attacks = None
        for seat in seats:
            self.attention[seat] = Attention()

    def answer(self, game: Game, stops: Stops) -> tuple[str, By] | None:
        """For the pending decision, unless the person is to be asked."""
        assert game.decision is not None
        if key := self._next_attack(game):
            return key, "person"
        return None if self.attention[game.decision.seat].should_stop(game, stops) else (decision.PASS, "auto")

    def follow(self, before: Game, after: Game, step: Step) -> None:
        """Take note of an answer that was given."""
        assert before.decision is not None
        if step.by == "person" and before.decision.kind == decision.PRIORITY:
            self.attention[step.seat].note(before.state, before.decision.options)
        if step.by == "person" and any(seen.entry["event"] == "proposed" for seen in step.log):
            # What the seat could have done instead of attacking is no reason to stop the attack.
            attention = self.attention[step.seat]
            offered = attention.declined
            attention.note(after.state, [])
            attention.declined = offered
        for seat, attention in enumerate(self.attention):
            attention.passing(after.state, seat)
        if self.attacks and (after.turn != self.attacks.turn or self._is_response(after, step, self.attacks.seat)):
            self.attacks = None

    def _is_response(self, game: Game, step: Step, seat: int) -> bool:
        return any(
            seen.entry["event"] in RESPONSES
            and seen.entry["card"]
            and game.state.opposed(seat, seen.entry["card"]["seat"])
            for seen in step.log
        )

    def _next_attack(self, game: Game) -> str | None:
        attacks, pending = self.attacks, game.decision
        if attacks is None or pending is None or pending.seat != attacks.seat:
            return None
        keys = [option.key for option in pending.options]
        proposing, attacks.proposing = attacks.proposing, False
        if proposing and pending.kind == decision.DEFENDER and attacks.defender in keys:
            return attacks.defender
        if pending.kind != decision.PRIORITY or not is_main_window(game.state, attacks.seat):
            return None
        while attacks.attackers:
            attacker = attacks.attackers.pop(0)
            if can_attack(game, attacker, attacks.defender):
                attacks.proposing = True
                return Option(decision.ATTACK, attacker).key
        self.attacks = None
        return None


def can_attack(game: Game, attacker: int, defender: str) -> bool:
    options = game.decision.options if game.decision else []
    return any(option.verb == decision.ATTACK and option.card == attacker for option in options) and any(
        option.key == defender for option in defenders(game.state, game.state.cards[attacker])
    )
