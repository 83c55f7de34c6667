"""How far back an undo or a retry goes. Each gives the number of steps to keep, or None if there is no way back."""

from __future__ import annotations

from collections.abc import Sequence

from wowtcg.raids import BOSS_SEAT, raid_with_card
from wowtcg.tables.steps import Step

BEGINNINGS = ("deal", "retry", "resume")


def _last_play(steps: Sequence[Step], seats: Sequence[int]) -> int | None:
    """The place of the first step of the latest play that a person made at these seats."""
    for place in reversed(range(len(steps))):
        step = steps[place]
        if step.kind in BEGINNINGS:
            break
        if step.by == "person" and step.seat in seats:
            while steps[place - 1].half_made and place > 1:
                place -= 1
            return place
    return None


def free_undo(steps: Sequence[Step], seats: Sequence[int]) -> int | None:
    """To before the last play, if that taught its player nothing and no other person has moved since."""
    place = _last_play(steps, seats)
    if place is None:
        return None
    seat = steps[place].seat
    barred = any(
        step.informed >> seat & 1 or (step.by == "person" and step.seat not in seats) for step in steps[place:]
    )
    return None if barred else place


def turn_start(steps: Sequence[Step], seats: Sequence[int]) -> int | None:
    """To the start of the turn in which the last play was made."""
    count = _last_play(steps, seats)
    if count is None:
        return None
    while count > 1 and steps[count - 1].kind not in BEGINNINGS and steps[count - 2].turn == steps[count - 1].turn:
        count -= 1
    return count


def boss_entry(steps: Sequence[Step]) -> int | None:
    """To the entry of the boss that has just wiped the raid."""
    count = len(steps)
    if not steps or not steps[-1].boss or steps[-1].results != [[BOSS_SEAT]]:
        return None
    while count > 1 and steps[count - 2].boss == steps[-1].boss:
        count -= 1
    return None if steps[count - 1].over else count


def quarter_entry(steps: Sequence[Step]) -> int | None:
    """Further back, for a party that met that boss too weak: to the last of the raid's checkpoints."""
    if boss_entry(steps) is None:
        return None
    raid = raid_with_card(steps[-1].boss)
    checkpoints = [] if raid is None else [boss.key for boss in raid.spec.checkpoints]
    first = next((step.boss for step in reversed(steps) if step.boss in checkpoints), None)
    if first == steps[-1].boss:
        return None
    return next((count for count, step in enumerate(steps, 1) if step.boss == first), None)
