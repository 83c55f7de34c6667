"""What a raid card does to several cards, it does to them together (CR 703.3c, 710.1)."""

import pytest
from support.made_up import aura
from support.raiding import against, does, dummy, happen, trinket

from wowtcg.engine import topics
from wowtcg.powers import (
    ALLY,
    EQUIPMENT,
    OPPOSING,
    TOKEN,
    draw,
    enters_play,
    is_destroyed,
    named,
    next_time,
    when,
)
from wowtcg.powers.rulings import Benefit
from wowtcg.raids.base.pile import Summon
from wowtcg.raids.naxxramas.words import Muster


@pytest.mark.parametrize(
    ("boss", "call", "tokens"),
    [
        ("Anub'Rekhan", lambda raid: raid.kill(raid.boss), 2),
        ("Gothik", lambda raid: does(raid.boss_player, Summon("Unrelenting Rider", 2)), 2),
        ("Kel'Thuzad", lambda raid: does(raid.boss_player, Muster(3)), 3),
    ],
)
def test_tokens_that_are_called_together_are_all_the_next_to_enter(boss, call, tokens):
    raid = against(boss)
    middle = raid.raiders[1]
    raid.resolve()
    held = len(middle.hand)
    does(middle, next_time(when(enters_play(ALLY & TOKEN & OPPOSING), draw(1))))
    call(raid)
    assert len(middle.hand) == held + tokens


def test_the_allies_that_kel_thuzad_raises_see_each_other_enter():
    raid = against("Kel'Thuzad")
    first, second, third = raid.raiders
    does(raid.boss_player, Muster(3))
    living = first.put(dummy(powers=[Benefit(topics.CANT_BE_TARGETED, named("Soul Weaver"))]))
    second.stack("Brigg")
    watcher = third.bury(dummy(powers=[when(enters_play(named("Brigg")), draw(10))]))
    does(raid.boss_player, Muster(3), living, second, "Brigg", third, watcher)
    assert (watcher.controller, len(raid.boss_player.hand)) == (0, 10 + 3)  # and one for each Soldier


def test_premature_departure_destroys_its_three_together():
    raid = against("Patchwerk")
    owner = raid.raiders[0]
    for card in (aura(), dummy(powers=[when(is_destroyed(EQUIPMENT), draw(5))]), trinket()):
        owner.put(card)
    happen(raid, "Premature Departure")
    assert (owner.party, len(owner.hand)) == ([], 1 + 5)
