"""Trophy Gatherer's errata count the proposed defender, since an attacker may have to strike before there is one."""

from __future__ import annotations

from dataclasses import dataclass

from wowtcg.engine.model.card import Card
from wowtcg.engine.model.state import State
from wowtcg.engine.rules import combat
from wowtcg.engine.tree.scope import Scope
from wowtcg.message import Message
from wowtcg.powers import *
from wowtcg.powers.groups import having
from wowtcg.powers.one_off import OneOffTrait

BIG_GAME = ALLY & with_cost(at_least(4))


@dataclass(frozen=True, eq=False)
class FacingBigGame(OneOffTrait):
    def wording(self) -> Message:
        return Message("attacking or defending against an ally with cost 4 or more")

    def fits(self, game: State, scope: Scope, card: Card) -> bool:
        if combat.is_attacking(game, card):
            return BIG_GAME.matches(game, scope, game.cards[game.defender])
        return combat.is_defending(game, card) and BIG_GAME.matches(game, scope, game.cards[game.attacker])


CARDS = [
    weapon(
        "Trophy Gatherer",
        "SW-247",
        cost=5,
        atk=3,
        strike_cost=3,
        deals=RANGED,
        classes=HUNTER,
        tags=("Ranged (1)", "Bow"),
        powers=[
            has(THIS, strikes_for_less(3), while_=is_(YOUR_HERO, having(FacingBigGame()))),
            when(strikes_with(), this_combat(YOUR_HERO, LONG_RANGE)),
        ],
    )
]
