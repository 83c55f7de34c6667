"""The ally tokens of the bosses."""

from wowtcg.engine.model.definition import Definition
from wowtcg.engine.tree.power import Power
from wowtcg.powers import *
from wowtcg.raids.base.words import THE_BOSS
from wowtcg.raids.molten_core.words import BOX, FIREPROOF, Submerged


def _token(
    name: str, number: int, tag: str, atk: int, health: int, *powers: Power, deals: DamageType = MELEE
) -> Definition:
    return BOX.ally(name, f"T{number}", tag, token=True, atk=atk, health=health, deals=deals, powers=list(powers))


FIRESWORN = _token(
    "Firesworn", 1, "Elemental", 2, 2, when(is_dealt_damage(THIS, FATAL_DAMAGE), deal(1, FIRE, THE_OTHER))
)
FLAMEWAKER = _token("Flamewaker", 2, "Flamewaker", 3, 2, power(1, destroy(THIS), effect=destroy(target(EQUIPMENT))))
ELITE = _token("Flamewaker Elite", 3, "Flamewaker", 3, 3, PROTECTOR)
HEALER = _token(
    "Flamewaker Healer",
    4,
    "Flamewaker",
    1,
    3,
    power(ACTIVATE, effect=deal(1, SHADOW, CHARACTER & of(target(OPPONENT)))),
)
GUARD = _token(
    "Flamewaker Protector",
    5,
    "Flamewaker",
    0,
    1,
    power(
        ACTIVATE,
        effect=[exhaust(target(ALLY & READY)), deal(atk_of(TARGET), MELEE, hero_of(TARGET), by=TARGET)],
        only=YOUR_TURN,
    ),
)
SON_OF_FLAME = _token(
    "Son of Flame",
    6,
    "Elemental",
    2,
    2,
    FEROCITY,
    FIREPROOF,
    when(leaves_play(), if_(all_of(not_(there_is(ALLY & named("Son of Flame"))), Submerged()), flip(THE_BOSS))),
    deals=FIRE,
)
FLAME_PRIEST = _token(
    "Flamewaker Priest", 7, "Flamewaker", 1, 5, power(ACTIVATE, effect=heal(4, target(CHARACTER)), only=YOUR_TURN)
)
CORE_RAGER = _token("Core Rager", 8, "Core Hound", 5, 5, PROTECTOR, when(end_of_turn(), ready(THIS)))

TOKENS = (FIRESWORN, FLAMEWAKER, ELITE, HEALER, GUARD, SON_OF_FLAME, FLAME_PRIEST, CORE_RAGER)
