"""What bots do in Magtheridon's Lair."""

import pytest
from support.raiding import dummy, wounds

from wowtcg.bots import make_bot


def play_round(raid):
    """Bots take every seat, until the Boss's next action phase."""
    game, bot = raid.game, make_bot("easy", 1)
    raid.next_turn()
    while (raid.turn_player, raid.step) != (raid.boss_player, "action"):
        game.choose(bot.choose(game))


@pytest.mark.parametrize(("allies", "nova"), [(2, 0), (0, 10)])
def test_raiders_share_out_the_cubes_unless_they_cannot_hold_them_all(raid, allies, nova):
    for _ in range(allies):
        raid.raiders[0].put(dummy())
    play_round(raid)
    assert wounds(raid) == [nova] * 3


def test_raiders_spare_the_last_channeler(chained):
    for name in ("Summoner Channeler", "Shadow Channeler"):
        for channeler in chained.in_play(name):
            chained.kill(channeler)
    chained.raiders[0].put(dummy(atk=9))
    play_round(chained)
    assert chained.boss_player.party == ["Dark Mending Channeler"]
