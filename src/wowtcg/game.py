"""A game, as programs use it: a thin facade over the engine."""

from __future__ import annotations

import json
import secrets
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, Final

from wowtcg.cards.formats import CLASSIC, Format, FormatPool
from wowtcg.decks.deck import Deck
from wowtcg.decks.format_files import find_format
from wowtcg.decks.legality import require_legal
from wowtcg.engine import saving, views
from wowtcg.engine.migrations import FORMAT, upgrade
from wowtcg.engine.model.decision import Decision, Option, Result
from wowtcg.engine.model.definition import Definition
from wowtcg.engine.model.rule_sets import RULE_SETS, Rules
from wowtcg.engine.model.state import State
from wowtcg.engine.model.variant import Variant
from wowtcg.engine.rules import priority, recovering
from wowtcg.engine.rules.duel import DUEL, empty_table, set_up_duel, stack_duel
from wowtcg.engine.rules.knowledge import by_key
from wowtcg.engine.sampling import renew_luck, sample
from wowtcg.engine.terms import SPECTATOR
from wowtcg.errors import BadSave, IllegalAnswer, IllegalSetUp
from wowtcg.message import Message
from wowtcg.raids import DEFAULT_RAID, raid_named, raid_of
from wowtcg.raids.base.finding import Spelling, find_boss, find_options, find_place, with_heroic
from wowtcg.raids.base.settings import Settings, tightened
from wowtcg.raids.base.standing import Standing, standing_of
from wowtcg.text import LANGUAGES, language


def _variant(saved_as: str) -> Variant:
    """The first raid was once the only one, and is saved as "raid"."""
    return DUEL if saved_as == DUEL.saved_as() else raid_named(DEFAULT_RAID if saved_as == "raid" else saved_as)


def rule_set(name: str) -> Rules:
    if name not in RULE_SETS:
        raise IllegalSetUp(
            Message("There is no rule set {name}. Choose one of: {names}.", name=repr(name), names=list(RULE_SETS))
        )
    return RULE_SETS[name]


def _or_fresh(seed: int | None) -> int:
    return secrets.randbits(128) if seed is None else seed


def _spelling(typed: str) -> Spelling:
    """Only Chinese is looked for among the Chinese names, so that English reads no catalogue."""
    if typed.isascii():
        return str
    return lambda card: " ".join(language(code).card_name(card) for code in LANGUAGES)


@lru_cache(maxsize=64)  # a simulation deals the same few decks again and again
def _cards(deck: Deck, format: Format, as_listed: bool) -> list[Definition]:
    """The cards of a legal deck. Usually sorted, so that the order of its lines has no bearing on a seeded game."""
    require_legal(deck, format=format)
    return list(deck.cards) if as_listed else sorted(deck.cards, key=by_key)


class Game:
    """Always either over, with a `result`, or waiting on one `decision`."""

    def __init__(self, state: State) -> None:
        self.state: Final = state

    @staticmethod
    def duel(
        first_deck: Deck,
        second_deck: Deck,
        *,
        seed: int | None = None,
        rules: str = "rulebook",
        format: Format | str = CLASSIC,
        starter: int | None = None,
        log: bool = False,
        as_listed: bool = False,
    ) -> Game:
        """Seat 0 plays the first deck. Who starts is random, unless `starter` names a seat.

        With `as_listed`, decks are shuffled from the order given, so that under one seed a card that is swapped into
        a list takes the place of the old one.
        """
        decks = [first_deck, second_deck]
        format = find_format(format)
        cards = [_cards(deck, format, as_listed) for deck in decks]
        if starter not in (None, 0, 1):
            raise IllegalSetUp(Message("A duel has seats 0 and 1, so seat {seat} can't start.", seat=starter))
        state = empty_table(DUEL, rule_set(rules), format.pool, _or_fresh(seed), [0, 1])
        state.log = [] if log else None
        set_up_duel(state, [deck.hero for deck in decks], cards, starter)
        priority.run(state)
        return Game(state)

    @staticmethod
    def stacked_duel(decks: Sequence[Deck], seed: int) -> Game:
        """For a lesson: the decks are neither checked nor shuffled, seat 0 starts, and a log is kept."""
        state = empty_table(DUEL, rule_set("rulebook"), CLASSIC.pool, seed, [0, 1])
        state.log = []
        stack_duel(state, [deck.hero for deck in decks], [list(deck.cards) for deck in decks])
        priority.run(state)
        return Game(state)

    @staticmethod
    def raid(
        decks: Sequence[Deck],
        *,
        raid: str = DEFAULT_RAID,
        options: Sequence[str] = (),
        seed: int | None = None,
        rules: str = "rulebook",
        format: Format | str = CLASSIC,
        heroic: bool = False,
        leader: int | None = None,
        route: Sequence[str] | None = None,
        boss: str | None = None,
        resources: int = 0,
        log: bool = False,
        as_listed: bool = False,
    ) -> Game:
        """Seat 0 is the Boss, and the decks take seats 1 and up. The leader is in the middle unless given a seat.

        `options` names those of the raid's own that are on, and `heroic=True` is short for one of them. `route` names
        places, and fixes the leader's choices for as far as it goes. `boss` names one boss to practise against, with
        so many `resources` each.
        """
        words = route.split(",") if isinstance(route, str) else route or ()
        variant = raid_named(raid)
        spec = variant.spec
        places = tuple(find_place(spec, word, _spelling(word)) for word in words)
        practised = None if boss is None else find_boss(spec, boss, _spelling(boss))
        chosen = find_options(spec, with_heroic(options, heroic))
        settings = Settings(chosen, leader, places, practised, resources)
        format = tightened(find_format(format), chosen)
        state = variant.convene([deck.hero for deck in decks], settings, rule_set(rules), format.pool, _or_fresh(seed))
        raiders = [(deck.hero, _cards(deck, format, as_listed)) for deck in decks]
        state.log = [] if log else None
        variant.begin(state, raiders, settings)
        priority.run(state)
        return Game(state)

    @property
    def decision(self) -> Decision | None:
        return self.state.decision

    @property
    def result(self) -> Result | None:
        return self.state.result

    @property
    def turn(self) -> int:
        return self.state.turn

    @property
    def seats(self) -> int:
        return len(self.state.seats)

    @property
    def format(self) -> Format:
        """The one that its decks were checked against."""
        pool = self.state.catalogue
        return pool.format if isinstance(pool, FormatPool) else CLASSIC

    @property
    def standing(self) -> Standing | None:
        """How far a raid has come. A duel has none."""
        raid = raid_of(self.state)
        return None if raid is None else standing_of(raid, self.state)

    def choose(self, answer: object) -> None:
        """Answer the pending decision with an option, its place in the list, or its key."""
        state = self.state
        if not priority.choose_place(state, answer):
            priority.choose(state, _option(state.decision, answer))
        if state.needs_loss_check:
            state.variant.answer_for_the_absent(state)

    def concede(self, seat: int) -> None:
        """At any decision, anyone's. A raid goes on without a raider, who is out for good."""
        state = self.state
        seat = self._viewer(seat)
        if state.result is not None:
            raise IllegalAnswer(Message("The game is over, so there is nothing to concede."))
        state.variant.concede(state, seat)

    def clone(self) -> Game:
        """An independent copy, which keeps no log."""
        return Game(self.state.clone())

    def sample(self, seat: int, seed: int) -> Game:
        """A copy that keeps what the seat has seen, deals the rest afresh, and has new dice."""
        return Game(sample(self.state, self._viewer(seat), seed))

    def with_new_luck(self) -> Game:
        """A copy with new dice, shuffled decks and a log, for a retry by players who have seen how the decks lay."""
        state = self.state.clone()
        state.log = []
        renew_luck(state, _or_fresh(None))
        return Game(state)

    def skip_failed_effect(self) -> None:
        """After `choose` has raised from a card's code, play on as though that effect had been interrupted."""
        recovering.skip_failed_effect(self.state)

    def view(self, seat: int | None) -> dict[str, Any]:
        """What the seat, or with None a spectator, may know."""
        return views.view(self.state, self._viewer(seat))

    def events(self, seat: int | None, start: int = 0) -> list[dict[str, Any]]:
        """The log from an entry on, as the seat saw it. It is empty unless the game keeps one."""
        viewer = self._viewer(seat)
        return [views.entry(record, viewer) for record in (self.state.log or [])[start:]]

    def set_control(
        self, seat: int, *, pays_by_hand: bool = False, orders_by_hand: bool = False, always_stops: bool = False
    ) -> None:
        """Have a seat asked which resources to pay with, how to order its triggers, or at every priority."""
        player = self.state.seats[self._viewer(seat)]
        player.pays_by_hand = pays_by_hand
        player.orders_by_hand = orders_by_hand
        player.always_stops = always_stops
        self.state.decision = None
        priority.run(self.state)

    def dumps(self) -> str:
        """The whole game as JSON, hidden cards included."""
        data = {"format": FORMAT, **saving.dump(self.state)}
        if self.format != CLASSIC:
            data["deck_format"] = self.format.as_data()
        return json.dumps(data, separators=(",", ":"), sort_keys=True)

    @staticmethod
    def loads(text: str | bytes, *, log: bool = False) -> Game:
        try:
            data = json.loads(text)
            if data["format"] > FORMAT:
                raise BadSave.too_new(data["format"])
            data = upgrade(data)
            format = Format.from_data(data["deck_format"]) if "deck_format" in data else CLASSIC
            state = saving.load(data, _variant(data["variant"]), format.pool)
        except (
            LookupError,
            TypeError,
            ValueError,
            AttributeError,
            AssertionError,
            RecursionError,
            IllegalSetUp,
        ) as error:
            raise BadSave.damaged(repr(error)) from error
        state.log = [] if log else None
        return Game(state)

    def __reduce__(self) -> tuple[Callable[[str], Game], tuple[str]]:
        """Compiled classes can't be pickled, so a game travels as its save."""
        return Game.loads, (self.dumps(),)

    def _viewer(self, seat: int | None) -> int:
        if seat is None:
            return SPECTATOR
        if not 0 <= seat < len(self.state.seats):
            raise IllegalAnswer(
                Message(
                    "This game has seats 0 to {last}, and no seat {seat}.", last=len(self.state.seats) - 1, seat=seat
                )
            )
        return seat


def _option(decision: Decision | None, answer: object) -> Option:
    if decision is None:
        raise IllegalAnswer(Message("The game is over, so there is nothing to answer."))
    options = decision.options
    if isinstance(answer, (str, Option)):
        key = answer if isinstance(answer, str) else answer.key
        for option in options:
            if option.key == key:
                return option
        raise IllegalAnswer(Message("{key} is not one of the options of this decision.", key=repr(key)))
    raise IllegalAnswer(
        Message(
            "{answer} is not an option: answer with a number from 0 to {last}, or a key.",
            answer=repr(answer),
            last=len(options) - 1,
        )
    )
