"""The ten bosses."""

from __future__ import annotations

from dataclasses import dataclass

from wowtcg.engine.model.definition import NO_HEALTH, Definition
from wowtcg.engine.model.state import State
from wowtcg.engine.rules import orientation, zones
from wowtcg.engine.terms import GRAVEYARD as TO_GRAVEYARD
from wowtcg.engine.terms import REMOVED as OUT_OF_THE_GAME
from wowtcg.engine.tree.outcome import Outcome
from wowtcg.engine.tree.power import Power
from wowtcg.engine.tree.scope import Scope
from wowtcg.message import Message
from wowtcg.powers import *
from wowtcg.powers.one_off import OneOffCondition, OneOffEffect
from wowtcg.raids.base.pile import Retinue
from wowtcg.raids.base.words import ONLY_HEROES, while_attacking
from wowtcg.raids.molten_core import assumed, tokens
from wowtcg.raids.molten_core.words import ALLIES, BOX, CHARACTERS, FIREPROOF, HEROES, RAGNAROS_NUMBER

LUCIFRONS_TURN = 3
GEDDON_BLOWS_AT = 12  # damage
SUBMERGES_AT = 3  # resources


@dataclass(frozen=True, eq=False)
class ThirdTurn(OneOffCondition):
    def holds(self, game: State, scope: Scope) -> bool:
        return game.seats[scope.you].turns == LUCIFRONS_TURN

    def wording(self) -> Message:
        return Message("it is that player's third turn")

    def is_public(self) -> bool:
        return True


@dataclass(frozen=True, eq=False)
class SelfDestruct(OneOffEffect):
    """A boss's own power can destroy it without fatal damage (R101.3a)."""

    def possible(self, game: State, scope: Scope) -> bool:
        return orientation.is_in_play(game.cards[scope.source])

    def perform(self, game: State, scope: Scope) -> None:
        boss = game.cards[scope.source]
        zones.move_all(game, [boss], TO_GRAVEYARD, boss, zones.BY_GAME)

    def outcome(self) -> Outcome:
        return Outcome.LOSS

    def wording(self) -> Message:
        return Message("Destroy this Boss.")


@dataclass(frozen=True, eq=False)
class Awaken(OneOffEffect):
    """The raid does the rest of R303.1a as it sees him gone."""

    def perform(self, game: State, scope: Scope) -> None:
        boss = game.cards[scope.source]
        zones.move_all(game, [boss], OUT_OF_THE_GAME, boss, zones.BY_GAME)

    def outcome(self) -> Outcome:
        return Outcome.TRANSFORM

    def wording(self) -> Message:
        return Message("The Firelord, Ragnaros, awakens in this Boss's place.")


def _hits(atk: int) -> list[Power]:
    return [while_attacking(THIS, atk), ONLY_HEROES]


def _boss(
    name: str,
    number: int,
    tag: str,
    health: int,
    front: list[Power],
    back: list[Power],
    deals: DamageType = assumed.DAMAGE_TYPE,
) -> Definition:
    return BOX.boss(name, number, tag, front=front, back=back, health=health, deals=deals)


LUCIFRON = _boss(
    "Lucifron",
    1,
    "Flamewaker",
    6,
    [Retinue((tokens.GUARD,) * 2), *_hits(2), when(start_of_turn(), FLIP, if_=ThirdTurn())],
    [*_hits(2), when(end_of_turn(), deal(6, SHADOW, HEROES))],
)

MAGMADAR = _boss(
    "Magmadar",
    2,
    "Core Hound",
    12,
    [*_hits(5), when(end_of_turn(), flip(THIS))],
    [
        *_hits(10),
        power(
            1, exhaust(choose(CHARACTER & tagged("Hunter") & YOURS)), effect=flip(THIS), users=PLAYER, only=YOUR_TURN
        ),
    ],
)

GEHENNAS = _boss(
    "Gehennas",
    3,
    "Flamewaker",
    11,
    [
        Retinue((tokens.FLAMEWAKER,) * 2),
        *_hits(2),
        when(
            end_of_turn(),
            deal(3, SHADOW, target(HEROES, random=True)),
            by(controller_of(TARGET), discard(1)),
            flip(THIS),
        ),
    ],
    [*_hits(2), when(end_of_turn(), deal(1, FIRE, ALLIES), flip(THIS))],
)

YOUR_FIRESWORN = ALLY & named(tokens.FIRESWORN.name) & YOURS
GARR = _boss(
    "Garr",
    4,
    "Elemental",
    14,
    [
        Retinue((tokens.FIRESWORN,) * 8),
        *_hits(3),
        when(end_of_turn(PLAYER), flip(THIS), if_=there_is(YOUR_FIRESWORN, at_most(4))),
    ],
    [
        *_hits(6),
        power(
            1,
            effect=attempt(
                destroy(choose(YOUR_FIRESWORN)), then=deal(2, FIRE, CHARACTER & of(target(OPPONENT)), by=DESTROYED)
            ),
        ),
    ],
)

GEDDON = _boss(
    "Baron Geddon",
    5,
    "Elemental",
    15,
    [
        when(enters_play(), by(OPPONENT, destroy(choose(RESOURCE & YOURS, x_is(minus(count(RESOURCE & YOURS), 5)))))),
        when(end_of_turn(), deal(per(1, RESOURCE & YOURS), FIRE, CHARACTERS)),
        power(ACTIVATE, effect=flip(THIS)),
    ],
    [
        power(
            SelfDestruct(), effect=deal(12, FIRE, CHARACTERS), only=compare(damage_on(THIS), at_least(GEDDON_BLOWS_AT))
        )
    ],
    assumed.GEDDON_DAMAGE_TYPE,
)

UNDER_SHAZZRAH = either(1, 2, compare(ROLL, at_least(assumed.LANDS_ON_TWO)))
SHAZZRAH = _boss(
    "Shazzrah",
    6,
    "Flamewaker",
    13,
    [*_hits(2), power(1, effect=flip(THIS), once_per_turn=True)],
    [
        when(
            is_turned(),
            first(choose(OPPONENT)),
            roll_die(),
            if_(
                compare(ROLL, at_least(assumed.LANDS_ON_ONE)),
                deal(5, ARCANE, choose(CHARACTER & of(CHOSEN), x_is(UNDER_SHAZZRAH), slot=2, random=True)),
            ),
        ),
        when(start_of_turn(), flip(THIS)),
    ],
)

SULFURON = _boss(
    "Sulfuron Harbinger",
    7,
    "Flamewaker",
    10,
    [Retinue((tokens.FLAME_PRIEST,) * 4), *_hits(4), power(ACTIVATE, effect=flip(THIS), only=YOUR_TURN)],
    _hits(8),
)

GOLEMAGG = _boss(
    "Golemagg the Incinerator",
    8,
    "Giant",
    20,
    [
        Retinue((tokens.CORE_RAGER,) * 2),
        *_hits(5),
        when(end_of_turn(), deal(3, FIRE, target(CHARACTERS))),
        when(start_of_turn(), flip(THIS), if_=compare(damage_on(THIS), at_least(15))),
    ],
    [*_hits(5), when(is_dealt_damage(), deal(5, MELEE, THE_OTHER))],
)

# His coin is a die: odd for heads, and even for tails.
BLUNTS_ALLIES = prevent_dealt()
BLUNTS_ABILITIES = prevent(kind=damage(with_=ABILITY & OPPOSING))
MAJORDOMO = _boss(
    "Majordomo Executus",
    9,
    "Flamewaker",
    NO_HEALTH,
    [
        Retinue((tokens.ELITE,) * 4 + (tokens.HEALER,) * 4),
        when(
            start_of_turn(),
            roll_die(),
            if_(
                compare(ROLL, ODD),
                lasting(ALLIES, BLUNTS_ALLIES, until=YOUR_NEXT_TURN_STARTS),
                otherwise=[
                    destroy(ABILITY & attached_to(ALLY & YOURS)),
                    lasting(CHARACTER, BLUNTS_ABILITIES, until=YOUR_NEXT_TURN_STARTS),
                ],
            ),
        ),
        when(end_of_turn(PLAYER), flip(THIS), if_=not_(there_is(ALLY & YOURS))),
    ],
    [as_(is_turned(), say(), Awaken())],
)

RAGNAROS = _boss(
    "Ragnaros",
    RAGNAROS_NUMBER,
    "Elemental",
    50,
    [UNTARGETABLE, CANT_BE_DAMAGED, has(YOU, cant_play(), CANT_DISCARD), when(start_of_turn(), flip(THIS))],
    [
        *_hits(10),
        FIREPROOF,
        when(
            end_of_turn(),
            create(tokens.SON_OF_FLAME, 8),
            flip(THIS),
            if_=there_is(RESOURCE & YOURS, exactly(SUBMERGES_AT)),
        ),
    ],
    assumed.RAGNAROS_DAMAGE_TYPE,
)

RUNE_BOSSES = (MAGMADAR, GEHENNAS, GARR, GEDDON, SHAZZRAH, SULFURON, GOLEMAGG)
