"""Giving modifiers and powers to a subject: for as long as a card says so, or for a time."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from wowtcg.engine import topics
from wowtcg.engine.model.card import NOBODY, PLAYERS
from wowtcg.engine.model.state import State
from wowtcg.engine.modifiers import in_force
from wowtcg.engine.modifiers.events import emit
from wowtcg.engine.rules import lasting as time
from wowtcg.engine.rules.orientation import settle_faces
from wowtcg.engine.rules.picking import affected
from wowtcg.engine.rules.zones import settle_control
from wowtcg.engine.tree.nodes import Condition, Effect, Selector
from wowtcg.engine.tree.outcome import Outcome
from wowtcg.engine.tree.power import Continuous, Grant, Keyword, Kit, Modifier, Payment, Power, Triggered
from wowtcg.engine.tree.scope import CREATED_ON, Scope
from wowtcg.powers.changes import YOU_CONTROL
from wowtcg.powers.conditions import is_
from wowtcg.powers.copying import CopyOf
from wowtcg.powers.references import THIS, YOUR_HERO
from wowtcg.powers.rulings import CANT_READY_IN_READY_STEP
from wowtcg.powers.symbols import Duration, Zone, bits, duration_name
from wowtcg.powers.traits import with_trait
from wowtcg.powers.triggers import Events, as_

__all__ = [
    "delayed",
    "for_hero",
    "gain_control",
    "has",
    "lasting",
    "lose_this_power",
    "misses_next_ready_step",
    "next_time",
    "next_time_this_turn",
    "this_combat",
    "this_turn",
]

BATCH: Final = "batch"


@dataclass(frozen=True, eq=False)
class Lasting(Effect):
    """Creates modifiers (CR 714.3). With no subject, they are triggered modifiers (CR 715)."""

    subject: Selector | None
    modifiers: tuple[Modifier, ...]
    until: str
    condition: Condition | None = None
    remains: Condition | None = None
    once: bool = False
    ending: Triggered | None = None  # see `lasting`

    def perform(self, game: State, scope: Scope) -> None:
        if self.remains is not None and not self.remains.holds(game, scope):
            return  # CR 714.3b
        for modifier in self.modifiers:
            if isinstance(modifier, CopyOf) and not modifier.take_likeness(game, scope):
                return
        subject = self.subject
        described = subject if subject is not None and subject.is_description() else None
        cards = [PLAYERS[scope.you]] if subject is None or described is not None else affected(game, scope, subject)
        if subject is None or self.ending is not None:
            scope.note(CREATED_ON, [game.turn])
        for card in cards:
            batch = game.clock + 1
            for modifier in self.modifiers:
                time.impose(
                    game, scope, modifier, described, card, self.until, self.condition, self.remains, self.once, batch
                )
            if self.ending is not None:
                scope.note(BATCH, [batch])
                time.impose(game, scope, self.ending, None, PLAYERS[scope.you], self.until, batch=batch)
            emit(game, topics.MODIFIED, NOBODY if described or subject is None else card, game.cards[scope.source])
        if game.index[topics.FACE]:
            settle_faces(game)
        if YOU_CONTROL in self.modifiers:
            settle_control(game)

    def is_idempotent(self) -> bool:
        """A second grant of a keyword that the rules only ask the presence of adds nothing."""
        return all(
            isinstance(modifier, Grant) and not modifier.kit.clauses and not modifier.kit.payments
            for modifier in self.modifiers
        )

    def outcome(self) -> Outcome:
        return Outcome.NEUTRAL


@dataclass(frozen=True, eq=False)
class Lift(Effect):
    """Ends the modifiers that were created along with the trigger that does this."""

    def perform(self, game: State, scope: Scope) -> None:
        in_force.remove_batch(game, scope.number(BATCH))
        if game.has_borrowed_cards:
            settle_control(game)

    def outcome(self) -> Outcome:
        return Outcome.NEUTRAL


@dataclass(frozen=True, eq=False)
class LoseThisPower(Effect):
    def perform(self, game: State, scope: Scope) -> None:
        for actives in game.index:
            for active in actives:
                power = active.modifier
                if isinstance(power, Triggered) and power.action is scope.action and active.only == scope.source:
                    in_force.remove(game, active)

    def outcome(self) -> Outcome:
        return Outcome.LOSS


def _modifiers(parts: tuple[Power, ...]) -> tuple[Modifier, ...]:
    """Keywords and whole powers are given to the subject as its own. Bare modifiers are imposed on it."""
    found: list[Modifier] = []
    for part in parts:
        if isinstance(part, Modifier) and not isinstance(part, (Triggered, Payment)):
            found.append(part)
        elif isinstance(part, (Keyword, Triggered, Payment, Continuous)):
            found.append(Grant((part,), Kit((part,))))
        else:
            raise TypeError(f"a {type(part).__name__} is not a modifier or a power that a card can be given")
    return tuple(found)


def has(subject: Selector, *parts: Power, while_: Condition | None = None, from_zone: Zone = Zone.PLAY) -> Power:
    """A continuous power. `IT`, within the condition, is each card of the subject."""
    return Continuous(subject, _modifiers(parts), while_, bits(from_zone, Zone))


def for_hero(trait: str, *parts: Power) -> Power:
    """Powers that the card has only while your hero has this class, faction or other trait (CR 206.1c)."""
    return has(THIS, *parts, while_=is_(YOUR_HERO, with_trait(trait)))


def lasting(
    subject: Selector,
    *parts: Power,
    until: Duration = Duration.THE_GAME,
    while_: Condition | None = None,
    as_long_as: Condition | None = None,
    once: bool = False,
    ends_when: Events | None = None,
) -> Effect:
    """It pauses when `while_` fails (CR 714.3a), and ends when `as_long_as` does (714.3b) or, if `once`, when used."""
    ending = None if ends_when is None else as_(ends_when, Lift())
    return Lasting(subject, _modifiers(parts), duration_name(until), while_, as_long_as, once, ending)


def this_turn(
    subject: Selector, *parts: Power, while_: Condition | None = None, ends_when: Events | None = None
) -> Effect:
    """The subject has these modifiers and powers this turn. `while_` and `ends_when` are as for `lasting`."""
    return lasting(subject, *parts, until=Duration.THIS_TURN, while_=while_, ends_when=ends_when)


def this_combat(subject: Selector, *parts: Power) -> Effect:
    """The subject has these modifiers and powers until this combat ends."""
    return lasting(subject, *parts, until=Duration.THIS_COMBAT)


def next_time_this_turn(subject: Selector, *parts: Power) -> Effect:
    """The subject has this change to a cost, or this replacement, the next time that it applies this turn."""
    return lasting(subject, *parts, until=Duration.THIS_TURN, once=True)


def delayed(trigger: Triggered, until: Duration = Duration.THIS_TURN, once: bool = False) -> Effect:
    """A triggered modifier: each time until then or, if `once`, only the next time."""
    return Lasting(None, (trigger,), duration_name(until), None, None, once)


def next_time(trigger: Triggered) -> Effect:
    """As in "at the next end of turn", with no limit of time."""
    return delayed(trigger, Duration.THE_GAME, True)


def misses_next_ready_step(subject: Selector) -> Effect:
    """The subject can't ready during its controller's next ready step."""
    return lasting(subject, CANT_READY_IN_READY_STEP, until=Duration.ITS_NEXT_READY_STEP)


def gain_control(subject: Selector, until: Duration = Duration.THE_GAME, as_long_as: Condition | None = None) -> Effect:
    """You control the subject, for the rest of the game unless a limit is given."""
    return lasting(subject, YOU_CONTROL, until=until, as_long_as=as_long_as)


def lose_this_power() -> Effect:
    """The card loses the triggered power that this effect is part of."""
    return LoseThisPower()
