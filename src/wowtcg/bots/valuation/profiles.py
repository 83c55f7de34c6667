"""What is known of a card or an action away from any table. `bots.reading` works it out."""

from __future__ import annotations

from typing import Final
from zlib import crc32

from wowtcg.bots.valuation.hints import NOTHING, Hint
from wowtcg.engine.model.definition import Definition
from wowtcg.engine.tree.action import Action
from wowtcg.engine.tree.power import Clause
from wowtcg.powers.conditions import Compare


class ActionHints:
    """`body` takes its targets from the scope. `whole` picks its own, and includes costs other than resources."""

    def __init__(self, body: Hint, paid: Hint, whole: Hint) -> None:
        self.body: Final = body
        self.paid: Final = paid  # the body, after costs other than resources
        self.whole: Final = whole
        self.draws = False  # it brings cards, and leaves the table as it is
        self.only_aids_attacks = False  # and only in this turn
        self.only_aids_strikes = False
        self.counters: list[str] = []  # those that it asks about
        self.parity: Compare | None = None  # holds for a raider who is about to be hurt
        self.discards = False  # as a cost
        self.icons = 0  # the damage types of the cards that can pay its cost


class Profile:
    def __init__(self, card: Definition) -> None:
        self.code: Final = crc32(card.key.encode()) >> 2  # the same in every process, unlike its hash
        self.bits: Final = card.kit.bits
        self.arrival: Hint = NOTHING  # what it does as it enters play
        self.each_turn: Hint = NOTHING  # the damage that it deals as each of its controller's turns ends
        self.on_host: Hint = NOTHING
        self.growth: list[Clause] = []  # those that change its own ATK or health
        self.flips = False  # it has a power that is paid for by flipping
        self.activates = False  # it is an ally with an activated power
        self.gives_dual_wield = False
        self.is_idle = False  # it can never attack
        self.powers = 0.0  # the worth of what it does while in play
        self.weapon_worth = 0.0
        self.promise = 0.0  # the worth of playing it

        # These matter only in a raid.
        self.assault = 0
        self.sweeps = False
        self.heals_group = False
        self.stops_plays = False
        self.disrupts = False
        self.inspires = False


class Reader:
    """Gives a board its knowledge of cards, so that this layer need not import the one that reads them."""

    def profile(self, card: Definition) -> Profile:
        raise NotImplementedError

    def action_hints(self, action: Action) -> ActionHints:
        raise NotImplementedError
