"""The rules that set the Boss player apart here. They are fewer than those of the 2008 Raid Rules."""

from wowtcg.engine import topics
from wowtcg.engine.tree.power import Power
from wowtcg.powers import (
    CANT_LEAVE_UNHARMED,
    OWNED,
    RESOURCE,
    all_of,
    both,
    has,
    is_,
    named,
    not_,
    there_is,
)
from wowtcg.powers.rulings import Benefit
from wowtcg.raids.base import privileges
from wowtcg.raids.base.privileges import RAIDERS_CARD
from wowtcg.raids.base.words import THE_BOSS
from wowtcg.raids.naxxramas.military import FOUR_HORSEMEN, HORSEMAN

ON_ITS_OWN_TERMS = all_of(is_(THE_BOSS, named(FOUR_HORSEMEN.name)), not_(there_is(HORSEMAN)))

PRIVILEGES: dict[str, Power] = {
    # Items 23 and 24.
    **{name: privileges.PRIVILEGES[name] for name in ("no_resources", "no_masters", "events_resolve")},
    # Items 25, 31 and 44.
    "never_turned": has(both(THE_BOSS, HORSEMAN, RESOURCE & OWNED), Benefit(topics.CANT_BE_TURNED, RAIDERS_CARD)),
    # Item 31.
    "never_silenced": privileges.PRIVILEGES["never_silenced"],
    "only_killed": has(THE_BOSS, CANT_LEAVE_UNHARMED, while_=not_(ON_ITS_OWN_TERMS)),
}
