"""Each of the thirty abilities. Unless a test says otherwise, it is stage 2."""

import pytest
from support.made_up import aura, spell
from support.raiding import boss_turn, does, dummy, hurts, rolls, trinket, wounds

from wowtcg.powers import CARD, CHARACTER, FIRE, ON_CHAIN, PROTECTOR, YOUR_HERO, deal, draw, has, interrupt, target
from wowtcg.testing import ScenarioError

COUNTERSPELL = interrupt(target(CARD & ON_CHAIN))


def whelps(raid):
    return len(raid.in_play("Onyxian Whelp"))


def bite(raid):
    """What Onyxia deals in an attack."""
    hero = raid.raiders[2].hero
    before = hero.damage
    raid.boss_player.fight(raid.boss, hero)
    return hero.damage - before


@pytest.fixture
def spread(raid):
    """An ability, an ally and a piece of equipment of the first raider's."""
    first = raid.raiders[0]
    return [first.put(card) for card in (aura(has(YOUR_HERO, PROTECTOR)), dummy(), trinket())]


def test_another_lesson_readies_her_after_each_blow_to_an_ally_this_turn(raid, boss):
    ally = raid.raiders[0].put(dummy())
    boss.cast("Another Lesson")
    boss.fight(raid.boss, ally)
    boss.fight(raid.boss, ally)
    assert (ally.damage, bite(raid), raid.boss.exhausted) == (4, 2, True)
    boss_turn(raid)
    boss.fight(raid.boss, ally)
    assert raid.boss.exhausted


def test_bellowing_roar_sends_allies_home_and_bars_them_until_after_her_next_turn(in_stage):
    raid = in_stage(3)
    boss, first = raid.boss_player, raid.raiders[0]
    whelp, ally = boss.put("Onyxian Whelp"), first.put(dummy(instant=True))
    boss.cast("Bellowing Roar")
    assert (whelp.zone, ally.zone) == ("play", "hand")
    boss_turn(raid)
    assert not first.can_play(ally)
    raid.next_turn()
    assert first.can_play(ally)


def test_brood_of_onyxia_brings_ten_whelps_however_many_there_are(raid, boss):
    for _ in range(3):
        boss.cast("Brood of Onyxia")
    assert whelps(raid) == 30


@pytest.mark.parametrize(
    ("card", "left"),
    [
        ("Burninate", [False, False, False]),
        ("Shattering Scales", [False, True, False]),
        ("Wrath of Onyxia", [True, False, True]),
    ],
)
def test_her_sweeps_destroy_only_opposing_cards_of_their_types(raid, boss, spread, card, left):
    boss.put("Thrash")
    boss.put("Onyxian Whelp")
    boss.cast(card)
    assert ([piece.zone == "play" for piece in spread], boss.party) == (left, ["Thrash", "Onyxian Whelp"])


def test_crush_destroys_an_ally(raid, boss, spread):
    boss.cast("Crush")
    assert [piece.zone for piece in spread] == ["play", "graveyard", "play"]


@pytest.mark.parametrize("which", range(3))
def test_tail_swipe_destroys_an_ability_ally_or_equipment(raid, boss, spread, which):
    boss.cast("Tail Swipe", spread[which])
    assert [piece.zone == "graveyard" for piece in spread] == [place == which for place in range(3)]


def test_deep_breath_burns_all_for_x_and_cannot_be_interrupted(raid, boss):
    ally = raid.raiders[1].put(dummy())
    boss.add_resources(7)
    boss.play(boss.hold("Deep Breath"), 5)
    does(raid.raiders[0], COUNTERSPELL)
    assert (wounds(raid), ally.damage, boss.funds, raid.boss.damage) == ([5, 5, 5], 5, 0, 0)


@pytest.mark.parametrize("at_her", [True, False])
def test_devour_bites_an_attacker_only_if_she_is_defending(raid, boss, at_her):
    first = raid.raiders[0]
    ally, whelp = first.put(dummy(atk=0)), boss.put(dummy(atk=0))
    raid.next_turn()
    first.attack(ally, raid.boss if at_her else whelp)
    raid.advance("defend")
    boss.cast("Devour")
    assert ally.damage == (5 if at_her else 0)


def test_draconic_might_adds_atk_for_each_opposing_hero_this_turn(raid, boss):
    boss.cast("Draconic Might")
    assert (raid.boss.atk, bite(raid)) == (0, 2 + 3)
    boss_turn(raid)
    assert bite(raid) == 2


def test_draconic_rage_grows_with_the_stage(raid, boss):
    boss.cast("Draconic Rage")
    assert (raid.boss.atk, bite(raid)) == (0, 2 + 2)
    raid.kill(raid.boss)
    boss_turn(raid)
    assert bite(raid) == 3 + 3


@pytest.mark.parametrize(
    ("card", "prevented", "zone"), [("Dragon Hide", 2, "play"), ("Foolish Mortals!", 5, "graveyard")]
)
def test_her_shields_prevent_the_next_damage(raid, boss, card, prevented, zone):
    shield = boss.cast(card)
    boss.use(shield)
    raid.resolve()
    for _ in range(2):
        hurts(raid.raiders[0], raid.boss, 4)
    assert (raid.boss.damage, shield.zone, boss.can_use(shield)) == (8 - prevented, zone, False)


def test_engulfing_flames_burns_for_five_and_then_for_the_stage_each_turn(raid, boss):
    boss.cast("Engulfing Flames", raid.raiders[1].hero)
    assert wounds(raid) == [0, 5, 0]
    boss_turn(raid)
    assert wounds(raid) == [0, 7, 0]


@pytest.mark.parametrize("stage", [1, 2, 3])
def test_flame_breath_burns_all_for_the_stage(in_stage, stage):
    raid = in_stage(stage)
    ally = raid.raiders[0].put(dummy())
    raid.boss_player.cast("Flame Breath")
    assert (wounds(raid), ally.damage) == ([stage] * 3, stage)


def test_head_slam_hurts_each_ally_as_much_as_she_hurts_herself_up_to_five(raid, boss):
    ally = raid.raiders[0].put(dummy())
    with pytest.raises(ScenarioError, match="6 does not answer"):
        boss.cast("Head Slam", 6)
    raid.resolve(5)
    assert (raid.boss.damage, ally.damage, wounds(raid), boss.funds) == (5, 5, [0, 0, 0], 0)


def test_home_lair_advantage_hides_her_and_her_cards_this_turn(raid, boss):
    first = raid.raiders[0]
    bolt = first.hold(spell(deal(1, FIRE, target(CHARACTER))))
    boss.cast("Home Lair Advantage")
    boss.add_resources(2)
    boss.play(boss.hold("Flame Breath"))
    does(first, COUNTERSPELL)
    assert (wounds(raid), first.can_target(bolt, raid.boss)) == ([2, 2, 2], False)
    raid.next_turn()
    assert first.can_target(bolt, raid.boss)


def test_how_fortuitous_draws_for_each_living_hero(raid, boss):
    raid.kill(raid.raiders[0].hero)
    boss.cast("How Fortuitous!")
    assert len(boss.hand) == 2


def test_knock_away_prevents_all_damage_to_her_this_turn(raid, boss):
    boss.cast("Knock Away")
    hurts(raid.raiders[0], raid.boss, 9)
    raid.next_turn()
    hurts(raid.raiders[0], raid.boss, 1)
    assert raid.boss.damage == 1


def test_lava_cracks_rolls_for_each_opposing_character(in_stage):
    raid = in_stage(3)
    ally = raid.raiders[0].put(dummy())
    raid.boss_player.cast("Lava Cracks")
    first, *others = wounds(raid)
    assert [first, ally.damage, *others] == rolls(raid)
    assert len(set(rolls(raid))) > 1


def test_learn_your_place_fills_her_hand_to_ten(raid, boss):
    boss.hold("Thrash", "Thrash")
    boss.cast("Learn Your Place, Mortal!")
    assert len(boss.hand) == 10


def test_meaningless_exertion_destroys_an_ability_or_interrupts_one(raid, boss, spread):
    boss.cast("Meaningless Exertion")
    first = raid.raiders[0]
    first.play(first.hold(spell(draw(1))))
    boss.cast("Meaningless Exertion")
    assert (spread[0].zone, first.hand) == ("graveyard", [])


def test_roasted_flesh_is_spent_to_burn_for_three(raid, boss):
    flesh = boss.cast("Roasted Flesh")
    boss.use(flesh, raid.raiders[2].hero)
    raid.resolve()
    assert (wounds(raid), flesh.zone) == ([0, 0, 3], "graveyard")


def test_thrash_is_spent_to_ready_her(raid, boss):
    thrash = boss.cast("Thrash")
    bite(raid)
    boss.use(thrash)
    raid.resolve()
    assert (raid.boss.exhausted, thrash.zone) == (False, "graveyard")


def test_tooth_and_claw_adds_five_atk_while_attacking(raid, boss):
    boss.cast("Tooth and Claw")
    assert (raid.boss.atk, bite(raid)) == (0, 2 + 5)


def test_tossed_into_the_hatchery_brings_a_whelp_for_each_opposing_ally(raid, boss):
    for raider in raid.raiders[:2]:
        raider.put(dummy())
    boss.put("Onyxian Whelp")
    boss.cast("Tossed into the Hatchery")
    assert whelps(raid) == 1 + 2


def test_trample_adds_two_atk_and_exhausts_a_protector_first(raid, boss):
    guard = raid.raiders[0].put(dummy(powers=[PROTECTOR]))
    boss.cast("Trample")
    boss.fight(raid.boss, raid.raiders[0].hero, True)
    assert (guard.exhausted, wounds(raid)) == (True, [4, 0, 0])


@pytest.mark.parametrize("stage", [1, 2, 3])
def test_the_whelp_pits_hatch_each_turn_in_stage_2_and_once_when_spent(in_stage, stage):
    raid = in_stage(stage)
    pits = raid.boss_player.cast("The Whelp Pits")
    boss_turn(raid)
    raid.boss_player.use(pits)
    raid.resolve()
    assert (whelps(raid), len(rolls(raid)), pits.zone) == (sum(rolls(raid)), 2 if stage == 2 else 1, "graveyard")


def test_wing_buffet_keeps_allies_exhausted_through_their_next_ready_step(raid, boss):
    first = raid.raiders[0]
    allies = [first.put(dummy()), first.put(dummy(), exhausted=True)]
    boss.cast("Wing Buffet")
    late = first.put(dummy(), exhausted=True)
    raid.next_turn()
    assert [ally.exhausted for ally in (*allies, late)] == [True, True, False]
    raid.next_turn(of=first)
    assert not any(ally.exhausted for ally in allies)
