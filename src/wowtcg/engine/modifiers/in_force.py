"""The modifiers in force, indexed by topic, and the questions that the rules put to them (CR 712 to 719).

Nothing is cached: a characteristic is worked out when it is asked for, from the few modifiers on its topic.
A modifier that depends on another (CR 719) simply asks about it.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64, mypyc_attr

from wowtcg.engine import topics
from wowtcg.engine.model import caches
from wowtcg.engine.model.card import NO_CARDS, NOBODY, Card
from wowtcg.engine.terms import HIDDEN
from wowtcg.engine.tree.power import Clause, Granting, Losing
from wowtcg.engine.tree.scope import GRANTOR, RULE, Scope

if TYPE_CHECKING:
    from wowtcg.engine.model.state import State
    from wowtcg.engine.tree.nodes import Amount, Condition

PRINTED: Final = ""  # the duration of a power's modifier: while its card has it (CR 714.2)
MOST_NESTED: Final = 4  # on one topic; otherwise modifiers that all depend on each other are read in every order


@mypyc_attr(acyclic=True)
class Active:
    """A clause in force. It is shared by all copies of a game, so it is replaced rather than changed."""

    def __init__(self, clause: Clause, scope: Scope, only: int, key: int) -> None:
        self.clause: Final = clause
        self.modifier: Final = clause.modifier
        self.scope = scope
        self.only: Final = only  # the one card that it applies to, or 0 to ask the clause's subject
        self.key: Final = key  # its timestamp, and its identity
        self.until = PRINTED
        self.until_seat = 0
        self.remains: Condition | None = None
        self.once = False
        self.batch = 0  # shared by the modifiers that one effect put on one card
        self.locked = 0

    def copy(self) -> Active:
        twin = Active(self.clause, self.scope, self.only, self.key)
        twin.until = self.until
        twin.until_seat = self.until_seat
        twin.remains = self.remains
        twin.once = self.once
        twin.batch = self.batch
        twin.locked = self.locked
        return twin

    def size(self, game: State) -> int:
        """The modifier's number: locked in if a link created it, and otherwise read afresh (CR 714.2)."""
        if self.until and self.modifier.is_locked_in():
            return self.locked
        amount = self.modifier.size(self.clause.topic)
        return 0 if amount is None else amount.value(game, self.scope)


def _set_topic(game: State, topic: int, actives: list[Active]) -> None:
    if not game.owns_index:
        game.index = game.index.copy()
        game.owns_index = True
    game.index[topic] = actives
    game.needs_checks = True
    if topic == topics.TAGS or any(seat.relies_on_raised_limit for seat in game.seats):
        game.needs_uniqueness_check = True
    caches.modifiers_changed(game, topic)


def granting(active: Active) -> Granting:
    modifier = active.modifier
    assert isinstance(modifier, Granting)
    return modifier


def _insert(actives: list[Active], active: Active) -> None:
    place = len(actives)
    rank = active.modifier.rank()
    while place and actives[place - 1].modifier.rank() > rank:
        place -= 1
    actives.insert(place, active)


def add(game: State, active: Active) -> None:
    actives = game.index[active.clause.topic].copy()
    _insert(actives, active)
    _set_topic(game, active.clause.topic, actives)
    if active.until:
        game.lasting = [*game.lasting, active]


def remove(game: State, active: Active) -> None:
    topic = active.clause.topic
    _set_topic(game, topic, [other for other in game.index[topic] if other.key != active.key])
    game.lasting = [other for other in game.lasting if other.key != active.key]


def remove_batch(game: State, batch: int) -> None:
    for active in game.lasting:
        if active.batch == batch:
            remove(game, active)


def remove_keys(game: State, keys: list[int]) -> None:
    for active in game.lasting:
        if active.key in keys:
            remove(game, active)


def update(game: State, active: Active) -> None:
    """Put a changed copy in its original's place."""
    topic = active.clause.topic
    _set_topic(game, topic, [active if other.key == active.key else other for other in game.index[topic]])
    game.lasting = [active if other.key == active.key else other for other in game.lasting]


def switch_on(game: State, card: Card) -> None:
    """Index the powers that work where the card now is."""
    kit = card.printed.kit
    if kit.clause_zones & card.zone:
        scope = Scope(card.controller, card.id, RULE, None)
        for clause in kit.clauses:
            if clause.zones & card.zone:
                game.clock += 1
                add(game, Active(clause, scope, card.id if clause.subject is None else 0, game.clock))


def switch_off(game: State, card: Card) -> None:
    kit = card.printed.kit
    if kit.clause_zones & card.zone:
        for clause in kit.clauses:
            kept = [active for active in game.index[clause.topic] if active.until or active.scope.source != card.id]
            _set_topic(game, clause.topic, kept)


def hand_over(game: State, card: Card) -> None:
    """The card's powers work for its new controller, and keep their timestamps."""
    scope = Scope(card.controller, card.id, RULE, None)
    for clause in card.printed.kit.clauses:
        for active in game.index[clause.topic]:
            if not active.until and active.scope.source == card.id:
                twin = active.copy()
                twin.scope = scope
                update(game, twin)


def watching(game: State, topic: i64) -> list[Active]:
    """The modifiers on a topic, with those of powers that cards have been given."""
    return (
        _with_given(game, topic) if game.survey.has_granted_powers and game.survey.granted[topic] else game.index[topic]
    )


def _with_given(game: State, topic: int) -> list[Active]:
    actives = game.index[topic].copy()
    for grant in game.index[topics.GRANTS]:
        modifier = granting(grant)
        if not modifier.may_give(game, grant, topic):
            continue
        for holder in _subjects(game, grant):
            if not (_can_hold(holder) and applies(game, grant, holder, NOBODY)):
                continue
            for place, clause in enumerate(modifier.granted(game, grant, holder).clauses):
                if clause.topic == topic and clause.zones & holder.zone:
                    scope = Scope(holder.controller, holder.id, RULE, None)
                    scope.x = grant.scope.x
                    scope.word = game.chosen_word(grant.scope)
                    scope.notes = grant.scope.notes
                    scope.note(GRANTOR, [grant.scope.source])
                    key = -((grant.key << 24 | holder.id) << 8 | place)
                    _insert(actives, Active(clause, scope, holder.id if clause.subject is None else 0, key))
    return actives


def payment_holders(game: State, seat: int) -> list[Card]:
    """The seat's cards that may have been given a payment power."""
    holders = NO_CARDS
    for grant in game.index[topics.GRANTS]:
        if granting(grant).may_give(game, grant, topics.PAYMENTS):
            for card in _subjects(game, grant):
                if card.controller == seat and _can_hold(card) and card not in holders:
                    holders = holders + [card]
    return holders


def _subjects(game: State, grant: Active) -> list[Card]:
    subject = grant.clause.subject
    if _is_being_read(game, grant):
        return NO_CARDS
    if subject is None:
        return [game.cards[grant.only]]
    focus = begin_reading(game, grant, game.focus)
    cards = subject.select(game, grant.scope)
    end_reading(game, focus)
    return cards


def _can_hold(card: Card) -> bool:
    return not card.became and not card.zone & HIDDEN


def _is_being_read(game: State, active: Active) -> bool:
    nested = 0
    for place in range(game.depth):
        outer = game.reading[place]
        if outer.key == active.key:
            return True
        if outer.clause.topic == active.clause.topic:
            nested += 1
    return nested >= MOST_NESTED


def begin_reading(game: State, active: Active, card: Card) -> Card:
    """Make the card "it" for the modifier. Gives what was "it" before, for `end_reading`."""
    if game.depth == len(game.reading):
        game.reading.append(active)
    else:
        game.reading[game.depth] = active
    game.depth += 1
    focus = game.focus
    game.focus = card
    return focus


def end_reading(game: State, focus: Card) -> None:
    game.depth -= 1
    game.focus = focus


def _is_subject(game: State, active: Active, card: Card) -> bool:
    subject = active.clause.subject
    return subject is None or subject.matches(game, active.scope, card)


def concerns(game: State, topic: i64, player: Card) -> bool:
    """Whether a modifier on the topic is about the player at all, whichever other card it is asked about."""
    return any(active.only in (0, player.id) and _is_subject(game, active, player) for active in watching(game, topic))


def _binds(game: State, active: Active, card: Card, other: Card) -> bool:
    scope = active.scope
    if not (_is_subject(game, active, card) and active.modifier.admits(game, active, other)):
        return False
    condition = active.clause.condition
    if condition is not None and not condition.holds(game, scope):
        return False
    source = game.cards[scope.source]
    if not active.until and (silenced(game, source, scope) or has_lost(game, source, active.clause.keyword)):
        return False
    topic = active.clause.topic
    if active.until and topic == topics.CONTROLLER:
        return True  # reach can hang on who controls the card, which would then change hands for ever
    return topic == topics.CANT_BE_REACHED or reaches(game, source, card)


def applies(game: State, active: Active, card: Card, other: Card) -> bool:
    if (active.only and active.only != card.id) or _is_being_read(game, active):
        return False
    focus = begin_reading(game, active, card)
    binds = _binds(game, active, card, other)
    end_reading(game, focus)
    return binds


def changed(game: State, active: Active, card: Card, value: int) -> int:
    """The value after one modifier that applies."""
    focus = begin_reading(game, active, card)
    value = active.modifier.change(game, active, value)
    end_reading(game, focus)
    return value


def measure(game: State, scope: Scope, amount: Amount, card: Card) -> int:
    """The amount, with "it" meaning this card."""
    focus = game.focus
    game.focus = card
    value = amount.value(game, scope)
    game.focus = focus
    return value


def modified(game: State, topic: i64, card: Card, value: int, other: Card) -> int:
    for active in watching(game, topic):
        if applies(game, active, card, other):
            value = changed(game, active, card, value)
    return value


def ruled(game: State, topic: i64, card: Card, other: Card) -> bool:
    """Whether a prohibition, duty or permission applies."""
    return any(applies(game, active, card, other) for active in watching(game, topic))


def spend(game: State, topic: int, card: Card, other: Card) -> None:
    """End the "next time" modifiers that have just been put to use."""
    for active in game.index[topic]:
        if active.once and applies(game, active, card, other):
            remove_batch(game, active.batch)


def silenced(game: State, card: Card, power: Scope | None = None) -> bool:
    """Whether the card has lost its powers (CR 700.3). It keeps a `power` that it was given in their place."""
    for active in game.index[topics.SILENCE]:
        if power is not None and isinstance(active.modifier, Granting) and active.scope.source in power.noted(GRANTOR):
            continue
        if applies(game, active, card, NOBODY) and not ruled(
            game, topics.CANT_BE_SILENCED, card, game.cards[active.scope.source]
        ):
            return True
    return False


def has_lost(game: State, card: Card, keyword: str) -> bool:
    for active in game.index[topics.LOST_KEYWORDS]:
        losing = active.modifier
        assert isinstance(losing, Losing)
        if keyword and (not losing.names or keyword in losing.names) and applies(game, active, card, NOBODY):
            return not ruled(game, topics.CANT_BE_SILENCED, card, game.cards[active.scope.source])
    return False


def reaches(game: State, source: Card, card: Card) -> bool:
    """Whether one card may attack, damage, target or affect another at all."""
    return not any(applies(game, active, card, source) for active in game.index[topics.CANT_BE_REACHED])
