"""What bots do in Molten Core."""

from support.raiding import dummy

from wowtcg.bots import make_bot


def play_turn(raid):
    game, bot = raid.game, make_bot("easy", 1)
    turn = game.turn
    while game.turn == turn:
        game.choose(bot.choose(game))


def test_a_raider_calms_magmadar_with_a_hunter(facing, load_die):
    raid = facing("Magmadar")
    raid.raiders[0].put(dummy("Hunter"))
    raid.raiders[0].add_resources(1)
    load_die(raid, 1)
    raid.next_turn()
    play_turn(raid)
    assert not raid.boss.face_down


def test_a_raider_plays_no_ability_into_shazzrahs_rune(facing):
    raid = facing("Shazzrah")
    raid.next_turn()
    raid.raiders[0].add_resources(9)
    raid.raiders[0].hold("Fire Blast", "Fire Blast")
    play_turn(raid)
    assert raid.raiders[0].graveyard == []


def test_a_raider_draws_the_core_ragers_out_to_reach_golemagg(facing):
    raid = facing("Golemagg")
    raid.next_turn(raid.raiders[1].hero)
    for atk in (1, 1, 6):
        raid.raiders[0].put(dummy(atk=atk, health=atk))
    play_turn(raid)
    assert raid.boss.damage >= 6


def test_geddon_explodes_once_he_can(facing):
    raid = facing("Geddon")
    raid.adjust(raid.boss, damage=12)
    play_turn(raid)
    assert [raider.hero.damage for raider in raid.raiders] == [12] * 3
