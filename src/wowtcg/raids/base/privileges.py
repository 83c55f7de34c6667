"""The rules that set the Boss player apart, as modifiers that last the game."""

from wowtcg.engine import topics
from wowtcg.engine.model.card import NOBODY
from wowtcg.engine.model.state import State
from wowtcg.engine.rules.lasting import THE_GAME, impose
from wowtcg.engine.tree.power import Continuous, Power
from wowtcg.engine.tree.scope import RULE, Scope
from wowtcg.powers import (
    ANYTHING,
    CANT_BE_INTERRUPTED,
    CANT_LEAVE_UNHARMED,
    CANT_PLACE_RESOURCES,
    HERO,
    ON_CHAIN,
    OWNED,
    RESOURCE,
    all_of,
    both,
    cant_play,
    has,
    is_,
    named,
    not_,
    owned_by,
    there_is,
)
from wowtcg.powers.rulings import Benefit
from wowtcg.raids.base.progress import BOSS_SEAT
from wowtcg.raids.base.words import BOSS_PLAYER, EVENT, RAIDING, THE_BOSS
from wowtcg.raids.naxxramas.military import FOUR_HORSEMEN, HORSEMAN

# A raid card may do what these forbid, even while a raider controls it (item 31).
RAIDERS_CARD = ANYTHING & RAIDING & ~owned_by(BOSS_PLAYER)
ON_ITS_OWN_TERMS = all_of(is_(THE_BOSS, named(FOUR_HORSEMEN.name)), not_(there_is(HORSEMAN)))

PRIVILEGES: dict[str, Power] = {
    # Item 23.
    "no_resources": has(BOSS_PLAYER, CANT_PLACE_RESOURCES),
    # A Master Hero, from a deck that a raider switched with the Boss's, would take the boss's place.
    "no_masters": has(BOSS_PLAYER, cant_play(HERO)),
    # Item 24.
    "events_resolve": has(EVENT & ON_CHAIN, CANT_BE_INTERRUPTED),
    # Items 25, 31 and 44.
    "never_turned": has(both(THE_BOSS, HORSEMAN, RESOURCE & OWNED), Benefit(topics.CANT_BE_TURNED, RAIDERS_CARD)),
    # Item 31.
    "never_silenced": has(THE_BOSS, Benefit(topics.CANT_BE_SILENCED, RAIDERS_CARD)),
    "only_killed": has(THE_BOSS, CANT_LEAVE_UNHARMED, while_=not_(ON_ITS_OWN_TERMS)),
}


def grant_privileges(game: State) -> None:
    scope = Scope(BOSS_SEAT, NOBODY.id, RULE, None)
    for privilege in PRIVILEGES.values():
        assert isinstance(privilege, Continuous)
        for modifier in privilege.modifiers:
            impose(game, scope, modifier, privilege.subject, NOBODY, THE_GAME, privilege.condition)
