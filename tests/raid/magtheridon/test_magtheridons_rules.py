"""Part R4 of the 2008 Raid Rules, and the powers of the cards that start in play or come with Magtheridon."""

import pytest
from support.raiding import boss_turn, does, dummy, hands, hurts, spoke, standing, wounds

from wowtcg import Game
from wowtcg.decks.bundled import default_party
from wowtcg.powers import (
    ALLY,
    CARD,
    EFFECT,
    HERO,
    ON_CHAIN,
    OPPOSING,
    destroy,
    exhaust,
    flip,
    gain_control,
    interrupt,
    put_damage,
    ready,
    target,
    to_hand,
)
from wowtcg.text import language

BLOOD, CUBE, LAIR = "Magtheridon's Blood", "Manticron Cube", "Magtheridon's Lair"


def badges(raid):
    return [(badge["kind"], badge["number"]) for badge in standing(raid)["badges"]]


def channelers(raid):
    return [piece for name in ("Summoner", "Dark Mending", "Shadow") for piece in raid.in_play(f"{name} Channeler")]


def holders(raid):
    return [cube.host for cube in raid.in_play(CUBE) if cube.host]


def take(raid, raider, character, cube=None):
    """The raider is asked who takes it only if several could."""
    could = [card for card in raid.game.state.seats[raider.seat].party if not card.exhausted]
    cube = cube or next(cube for cube in raid.in_play(CUBE) if not cube.host)
    raider.use(cube, *[character] * (len(could) > 1))
    raid.resolve()
    return cube


def hold_cubes(raid, count):
    """The Lair turns to its Nova side, and the first raider's new allies take so many Cubes."""
    raid.next_turn()
    allies = [raid.raiders[0].cast(dummy()) for _ in range(count)]
    for ally in allies:
        take(raid, raid.raiders[0], ally)
    return allies


def test_r400_he_begins_chained_with_five_channelers_and_the_first_raider_draws_first():
    game, other = (Game.raid(default_party(2), raid="magtheridon", seed=seed, log=True) for seed in (1, 2))
    boss = game.view(0)["seats"][0]
    assert [piece["card"] for piece in boss["party"]] == [f"MAG-{number}" for number in (1, 34, 35, 36, 37, 38)]
    assert (boss["hand_size"], boss["deck_size"]) == (7, 57)
    assert [card.definition for card in game.state.seats[0].deck] != [
        card.definition for card in other.state.seats[0].deck
    ]
    for seat in (1, 2, 0):
        assert (game.decision.kind, game.decision.seat) == ("mulligan", seat)
        game.choose("no")
    while game.view(None)["step"] != "action":
        game.choose(0)
    assert (game.turn, game.decision.seat, game.view(1)["seats"][1]["hand_size"]) == (1, 1, 8)


def test_r401_1_chained_he_gains_a_ready_resource_and_one_card_each_turn(chained):
    boss = chained.boss_player
    boss_turn(chained)
    assert (boss.funds, boss.resources[0].face_down, len(boss.hand), chained.in_play(BLOOD)) == (1, True, 1, [])
    assert (badges(chained), boss.can_place(boss.hand[0])) == ([("chains", 1)], False)


def test_r401_1_unleashed_he_also_gains_a_blood_and_a_second_card(raid, boss):
    boss_turn(raid)
    assert (boss.funds, len(raid.in_play(BLOOD)), len(boss.hand), hands(raid)) == (1, 2, 2, [1, 1, 1])


def test_chained_he_cannot_attack_be_targeted_or_be_dealt_damage(chained):
    raider = chained.raiders[0]
    assert not chained.boss_player.can_attack(chained.boss)
    chained.next_turn()
    raider.add_resources(1)
    assert not raider.can_target(raider.hold("Fire Blast"), chained.boss)
    raider.fight(raider.put(dummy(atk=5)), chained.boss)
    assert chained.boss.damage == 0


@pytest.mark.parametrize("verb", [destroy, to_hand])
def test_r402_1a_a_channeler_that_would_leave_play_is_removed_from_the_game(chained, verb):
    channeler = channelers(chained)[0]
    does(chained.raiders[0], verb(target(ALLY)), channeler)
    assert channeler.zone == "removed"


def assert_unleashed(raid):
    assert (standing(raid)["boss"], raid.boss.face_down, raid.boss.exhausted, spoke(raid)) == (
        "MAG-2",
        False,
        False,
        ["MAG-1"],
    )
    assert [len(raid.in_play(name)) for name in (BLOOD, CUBE, LAIR)] == [1, 5, 1]
    assert badges(raid) == [("cooldown", None), ("blood", 1)]


@pytest.mark.parametrize("stolen", [False, True])
def test_r402_1a_he_is_unleashed_when_the_last_channeler_leaves_his_party(chained, stolen):
    *others, last = channelers(chained)
    for channeler in others:
        chained.kill(channeler)
    assert standing(chained)["boss"] == "MAG-1"
    does(chained.raiders[0], (gain_control if stolen else destroy)(target(ALLY)))
    assert_unleashed(chained)
    [news] = [entry for entry in chained.game.events(None) if entry["word"] == "magtheridon.unleashed"]
    assert "broke free" in str(language("en").log_line(news, ["Boss", "A", "B", "C"]))
    assert last.zone == ("play" if stolen else "removed")


def test_r402_1a_his_fifth_resource_unleashes_him_and_that_cannot_be_interrupted(chained):
    chained.boss_player.add_resources(4)
    chained.advance("ready", of=chained.boss_player)
    assert chained.chain == ["Magtheridon"]
    does(chained.raiders[0], interrupt(target(EFFECT)))
    assert_unleashed(chained)
    chained.advance("action")
    assert (len(chained.boss_player.hand), len(channelers(chained))) == (2, 5)


@pytest.mark.parametrize("which", ["chained", "raid"])
def test_fatal_damage_on_either_card_wins_the_raid(request, which):
    raid = request.getfixturevalue(which)
    does(raid.raiders[0], put_damage(100, HERO & OPPOSING))
    assert raid.winners == raid.raiders


def test_each_blood_adds_1_to_his_attack_and_2_once_the_tenth_has_flipped_him(raid, boss, bleed):
    bleed(9)
    ally = raid.raiders[0].put(dummy(health=99))
    boss.fight(raid.boss, ally)
    assert (ally.damage, raid.boss.atk, raid.boss.face_down) == (9, 0, False)
    boss.cast("Bathe in Blood", ally)
    raid.adjust(raid.boss, exhausted=False)
    boss.fight(raid.boss, ally)
    assert (ally.damage, raid.boss.face_down) == (9 + 2 + 20, True)


def test_r402_2_a_blood_is_no_resource_never_runs_out_and_goes_to_no_graveyard(raid, boss, bleed):
    bleed(30)
    boss.use(boss.put("Abyssal Reinforcements"))
    raid.resolve()
    assert (len(raid.in_play(BLOOD)), boss.graveyard, boss.funds) == (28, [], 0)


def test_r402_raiders_cards_cannot_touch_a_blood_a_cube_or_the_lair(raid, boss):
    before = boss.party
    for verb in (destroy, to_hand, exhaust, flip, gain_control):
        does(raid.raiders[0], verb(CARD & OPPOSING & ~HERO))
    assert (boss.party, raid.in_play(LAIR)[0].face_down, raid.in_play(CUBE)[0].exhausted) == (before, False, False)


def test_r402_3a_only_a_raider_takes_a_cube_on_their_turn_and_a_new_ally_will_do(raid, boss):
    first, second, _ = raid.raiders
    assert (boss.can_use(CUBE), first.can_use(CUBE)) == (False, False)
    allies = hold_cubes(raid, 2)
    assert (holders(raid), [ally.exhausted for ally in allies], second.can_use(CUBE)) == (allies, [True, True], False)


def test_r402_3a_a_cube_can_be_taken_from_its_holder(raid):
    [ally] = hold_cubes(raid, 1)
    [cube] = [cube for cube in raid.in_play(CUBE) if cube.host == ally]
    raid.next_turn()
    take(raid, raid.raiders[1], raid.raiders[1].hero, cube)
    assert holders(raid) == [raid.raiders[1].hero]


@pytest.mark.parametrize("verb", [ready, destroy, to_hand])
def test_r402_3a_a_cube_detaches_and_stays_in_play_when_its_holder_readies_or_leaves(raid, verb):
    hold_cubes(raid, 1)
    does(raid.raiders[0], verb(ALLY))
    assert (holders(raid), len(raid.in_play(CUBE))) == ([], 5)


def test_r402_3a_a_character_that_readies_before_the_cube_comes_does_not_get_it(raid):
    raid.next_turn()
    raid.raiders[0].use(CUBE)
    does(raid.raiders[0], ready(HERO))
    assert holders(raid) == []


def test_r402_3a_the_cubes_of_a_fallen_raider_stay_in_play(raid):
    hold_cubes(raid, 2)
    raid.kill(raid.raiders[0].hero)
    assert (holders(raid), len(raid.in_play(CUBE))) == ([], 5)


def test_r402_4b_the_lair_flips_at_the_end_of_each_of_his_turns(raid):
    seen = []
    for _ in range(3):
        raid.next_turn(of=raid.raiders[0])
        seen.append(badges(raid)[0][0])
    assert (seen, wounds(raid)) == (["nova", "cooldown", "nova"], [10, 10, 10])


def test_r402_4c_one_free_cube_lets_the_nova_hit_everyone_holders_too(raid):
    allies = hold_cubes(raid, 4)
    assert badges(raid)[0] == ("nova", 4)
    boss_turn(raid)
    assert (wounds(raid), [ally.damage for ally in allies]) == ([10] * 3, [10] * 4)


def test_r402_4d_five_held_cubes_stop_the_nova_and_then_cost_each_holder_2(raid):
    allies = hold_cubes(raid, 5)
    assert badges(raid)[0] == ("nova_held", 5)
    boss_turn(raid)
    raid.advance("end")
    raid.resolve()
    assert (wounds(raid), [ally.damage for ally in allies], holders(raid)) == ([0] * 3, [2] * 5, [])


def test_a_channeler_attacks_only_heroes_and_harder_for_each_warlock_that_has_left(chained):
    boss, raider = chained.boss_player, chained.raiders[0]
    ally = raider.put(dummy())
    assert not any(boss.can_attack(channeler, ally) for channeler in channelers(chained))
    first, second, third, fourth, _ = channelers(chained)
    boss.fight(first, raider.hero)
    chained.kill(first)
    does(raider, gain_control(target(ALLY)), second)
    chained.kill(raider.put(dummy("Warlock")))
    boss.fight(third, raider.hero)
    assert (raider.hero.damage, fourth.atk) == (1 + 3, 0)


def test_a_summoner_brings_an_abyssal_for_3_on_its_own_turn(chained):
    boss = chained.boss_player
    first, second = chained.in_play("Summoner Channeler")
    boss.add_resources(3)
    boss.use(first)
    chained.resolve()
    [abyssal] = chained.in_play("Abyssal")
    assert (abyssal.atk, abyssal.health, first.exhausted, boss.funds) == (6, 6, True, 0)
    chained.next_turn()
    does(boss, ready(CARD))
    assert not boss.can_use(second)


def test_the_dark_mending_channeler_heals_a_friendly_ally_fully(chained):
    hurt = channelers(chained)[0]
    hurts(chained.raiders[0], hurt, 3)
    chained.boss_player.use("Dark Mending Channeler", hurt)
    chained.resolve()
    assert hurt.damage == 0


def test_a_shadow_channeler_deals_1_to_a_party_for_3(chained):
    ally = chained.raiders[1].put(dummy())
    chained.boss_player.add_resources(3)
    chained.boss_player.use("Shadow Channeler", chained.raiders[1])
    chained.resolve()
    assert (wounds(chained), ally.damage, chained.boss_player.funds) == ([0, 1, 0], 1, 0)


def test_practice_in_his_chains_goes_on_once_he_is_unleashed():
    game = Game.raid(default_party(1), raid="magtheridon", seed=1, boss="chained", resources=5)
    while game.turn < 2:
        game.choose(0)
    assert (game.result, game.standing.boss.key) == (None, "MAG-2")


def test_his_armor_stops_5_and_for_a_blood_shields_him_and_his_cards(raid, boss, chained):
    chained.boss_player.add_resources(4)
    assert not any(
        chained.boss_player.can_play(chained.boss_player.hold(f"Pit Lord's {gear}")) for gear in ("Armor", "Glaive")
    )
    raider = raid.raiders[0]
    armor = boss.cast("Pit Lord's Armor")
    boss.use(armor)
    raid.resolve()
    raider.add_resources(1)
    assert (armor.defense, raid.in_play(BLOOD), raider.can_target(raider.hold("Fire Blast"), raid.boss)) == (
        5,
        [],
        False,
    )
    boss.add_resources(1)
    boss.play(boss.hold("Blood Siphon"))
    does(raider, interrupt(CARD & ON_CHAIN & OPPOSING))
    assert "Blood Siphon" in boss.party


def test_his_glaive_adds_4_and_deals_the_same_to_a_second_character(raid, boss):
    glaive = boss.cast("Pit Lord's Glaive")
    boss.fight(raid.boss, raid.raiders[0].hero, glaive, raid.raiders[2].hero)
    assert wounds(raid) == [5, 0, 5]
