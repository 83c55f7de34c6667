"""The eighteen abilities of the main deck."""

from typing import Unpack

from wowtcg.engine.model.definition import Definition
from wowtcg.engine.tree.power import Power
from wowtcg.powers import *
from wowtcg.powers.groups import Group
from wowtcg.raids.black_temple import assumed
from wowtcg.raids.black_temple.printing import BOX, CHARACTERS, HOLDING, boxed


def _ability(name: str, number: int, ongoing: list[Power] | None = None, **facts: Unpack[BareFacts]) -> Definition:
    facts["instant"] = name in assumed.INSTANTS
    return BOX.ability(name, number, "Black Temple", ongoing=ongoing, **facts)


def _beam(name: str, number: int, alike: Group) -> Definition:
    return _ability(name, number, cost=X, effect=deal(X, SHADOW, both(target(CHARACTERS), CHARACTERS & alike)))


ABILITIES = (
    *map(boxed, assumed.TRAITOR_ABILITIES),
    _ability(
        "Aura of Desire",
        20,
        cost=1,
        ongoing=[
            power(ACTIVATE, discard(1), effect=deal(2, SHADOW, target(ALLY))),
            power(ACTIVATE, discard(2), effect=destroy(target(ABILITY | EQUIPMENT))),
            power(ACTIVATE, discard(5), effect=destroy(HOLDING & OPPOSING)),
        ],
    ),
    _ability("Aura of Suffering", 21, cost=2, ongoing=[has(CHARACTERS, CANT_BE_HEALED)]),
    _ability("Eye Blast", 22, cost=1, ongoing=[power(destroy(THIS), effect=destroy(target(HOLDING)))]),
    _ability("Fel Rage", 23, cost=2, effect=choose_one(draw(3), [discard(CARD & IN_YOUR_HAND), draw(5)])),
    _ability("Fixate", 24, cost=1, effect=this_turn(YOUR_HERO, stats(3), deals_unpreventable(COMBAT_DAMAGE))),
    _ability("Parasitic Shadowfiend", 25, cost=1, effect=interrupt(target(HOLDING & ON_CHAIN))),
    _ability("Prismatic Shield", 26, cost=1, effect=this_turn(CHARACTER & YOURS, prevent(3))),
    _beam("Sinful Beam", 27, same_class_as(TARGET)),
    _beam("Wicked Beam", 28, same_race_as(TARGET)),
)
