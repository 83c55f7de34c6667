"""Each event, and each Betrayer event."""

import pytest
from support.made_up import aura, blade, body, plate
from support.raiding import boss_turn, does, dummy, errand, hands, happen, rolls, standing, trinket, wounds

from wowtcg.powers import ALLY, YOURS, destroy, draw
from wowtcg.testing.scenario import DONE


@pytest.fixture
def raid(facing):
    """Gurtogg's death brings the Shrine, which does nothing in anyone's turn."""
    return facing("Gurtogg")


@pytest.fixture
def raider(raid):
    return raid.raiders[0]


@pytest.fixture
def befall(raid, lay):
    def kill_the_boss(number, *answers):
        event = lay(raid, number)
        raid.kill(raid.boss, *answers)
        return event

    return kill_the_boss


def survivors(pieces):
    return [piece.zone == "play" for piece in pieces]


@pytest.mark.parametrize(("mode", "left"), [(0, [False, True, True, True]), (1, [True, True, True, False])])
def test_43_destroys_the_cheap_or_the_dear(raider, boss, befall, mode, left):
    cards = [raider.put(card) for card in (aura(cost=2), body(cost=3), body(cost=5), trinket(cost=6))]
    own = boss.put(body(cost=2))
    befall(43, mode)
    assert (survivors(cards), own.zone) == (left, "play")


def test_44_draws_as_many_as_the_dead_bosss_number(boss, befall):
    befall(44)
    assert len(boss.hand) == 5


def test_45_puts_two_minions_into_play(raid, befall):
    minions = [raid.stack_event(name) for name in ("Sister of Pain", "Illidari Archon", "Ashtongue Rogue")]
    befall(45)
    assert (survivors(minions), minions[2].keywords) == ([False, True, True], ["Elusive", "Ferocity"])


def test_46_has_each_raider_turn_a_resource_down(raid, raider, befall):
    quests = [raider.put(errand()), raider.put(errand()), raid.raiders[1].put(errand())]
    befall(46, quests[1])
    assert [quest.face_down for quest in quests] == [False, True, True]


def test_47_destroys_one_players_cards_of_one_kind(raid, raider, befall):
    cards = [raider.put(body()), raider.put(body()), raider.put(trinket()), raid.raiders[1].put(body())]
    befall(47, raider, "Ally")
    assert survivors(cards) == [False, False, True, True]


@pytest.mark.parametrize(("number", "make"), [(48, body), (52, plate), (53, aura)])
def test_48_52_and_53_destroy_the_first_target_and_on_an_odd_roll_the_second(facing, lay, number, make):
    seen = set()
    for seed in range(6):
        raid = facing("Gurtogg", seed=seed)
        cards = [raid.raiders[0].put(make()) for _ in range(3)]
        lay(raid, number)
        raid.kill(raid.boss, cards[1], cards[0])
        is_even = rolls(raid)[0] % 2 == 0
        assert survivors(cards) == [is_even, False, True]
        seen.add(is_even)
    assert seen == {True, False}


def test_49_takes_2_off_the_next_ability(raid, boss, befall):
    boss.use(befall(49))
    raid.resolve()
    boss.hold("Aura of Suffering", "Eye Blast")
    boss.play("Aura of Suffering")
    raid.resolve()
    assert (boss.party[-1], boss.can_play("Eye Blast")) == ("Aura of Suffering", False)


def test_50_weakens_weapons_and_armor(raider, befall):
    weapon, armor = raider.put(blade(3)), raider.put(plate(3))
    befall(50)
    assert (weapon.atk, armor.defense) == (1, 1)


def test_51_has_each_raider_destroy_a_card(raid, raider, befall):
    cards = [raider.put(body()), raider.put(aura()), raid.raiders[1].put(trinket())]
    befall(51, cards[1])
    assert survivors(cards) == [True, False, False]


def test_54_changes_each_raiders_hand(raid, raider, befall):
    raider.hold(body(), body())
    raid.raiders[1].hold(body())
    befall(54)
    assert (hands(raid), raider.hand, raider.graveyard) == ([2, 1, 0], ["Krol Blade"] * 2, ["Body"] * 2)


def test_55_returns_two_abilities_with_different_names(raid, boss, befall):
    boss.bury("Fixate", "Fixate", "Fel Rage")
    with pytest.raises(AssertionError, match="does not answer"):
        befall(55, "Fixate", "Fixate")
    raid.resolve("Fel Rage")
    assert (boss.hand, boss.graveyard) == (["Fixate", "Fel Rage"], ["Fixate"])


def test_56_exhausts_an_ally(raid, raider, boss, befall):
    ally, event = raider.put(body()), befall(56)
    boss.use(event, ally)
    raid.resolve()
    assert (ally.exhausted, event.exhausted) == (True, True)


def test_57_removes_the_raiders_graveyards(raider, boss, befall):
    cards = [raider.bury(body()), boss.bury("Fixate")]
    befall(57)
    assert [card.zone for card in cards] == ["removed", "graveyard"]


def test_58_hits_a_hero_on_a_low_roll_an_ally_on_a_high_one_and_nobody_on_7(facing, lay):
    seen = set()
    for seed in range(16):
        raid = facing("Gurtogg", ["Gorebelly"], seed=seed)
        ally = raid.raiders[0].put(dummy())
        lay(raid, 58)
        raid.kill(raid.boss)
        [one, other] = rolls(raid)
        total = one + other
        assert (wounds(raid), ally.damage) == ([total if total < 7 else 0], total if total > 7 else 0)
        seen.add(min(max(total, 6), 8))
    assert seen == {6, 7, 8}


def test_59_deals_2_to_the_whole_raid(raid, raider, boss, befall):
    allies = [raider.put(dummy()), boss.put(dummy())]
    befall(59)
    assert (wounds(raid), [ally.damage for ally in allies]) == ([2, 2, 2], [2, 0])


@pytest.mark.parametrize("has_target", [True, False])
def test_60_destroys_a_card_and_then_interrupts_the_next_one_played(raid, raider, befall, has_target):
    allies = [raider.put(body())] if has_target else []
    event = befall(60, *[True] * has_target)
    assert (any(survivors(allies)), event.zone) == (False, "play")
    does(raider, draw(1))
    assert (raider.hand, event.zone) == ([], "event_graveyard")
    does(raider, draw(1))
    assert len(raider.hand) == 1


def test_61_stops_draws_and_hands_out_a_card_in_the_bosss_turn(raid, boss, befall):
    befall(61)
    raid.next_turn(of=raid.raiders[2])
    assert hands(raid) == [0, 0, 0]
    boss_turn(raid)
    assert (hands(raid), len(boss.hand)) == ([1, 1, 1], 1)


def test_62_destroys_a_card_when_a_hero_dies(raid, raider, befall):
    ally = raider.put(body())
    befall(62)
    raid.kill(raid.raiders[2].hero, ally)
    assert ally.zone == "graveyard"


def test_63_removes_every_opposing_card_of_a_name(raid, raider, boss, befall):
    cards = [raider.put(body()), raid.raiders[1].put(body()), raider.put(dummy()), boss.put(body())]
    befall(63, cards[0])
    assert [card.zone for card in cards] == ["removed", "removed", "play", "play"]


def test_64_has_the_raiders_cards_enter_exhausted(raid, raider, boss, befall):
    befall(64)
    own = boss.cast(body())
    raid.next_turn()
    ally = raider.cast(body())
    raider.place("Krol Blade")
    raid.resolve()
    assert (own.exhausted, ally.exhausted, len(raider.resources), raider.funds) == (False, True, 1, 0)


def test_65_is_spent_for_a_ready_minion_resource(raid, boss, befall):
    event, minion = befall(65), raid.stack_event("Sister of Pain")
    boss.use(event)
    raid.resolve()
    assert (event.zone, boss.resources, minion.face_down, boss.funds) == ("event_graveyard", [minion], True, 1)


@pytest.fixture
def summit(facing):
    return facing("Betrayer")


@pytest.mark.parametrize(("mode", "damage"), [(0, [5, 1, 0]), (1, [0, 1, 15])])
def test_demonic_fireball_leaves_a_raider_a_choice_and_then_sells_damage(summit, mode, damage):
    first, second, third = summit.raiders
    boss = summit.boss_player
    boss.add_resources(1)
    event = summit.stack_event("Demonic Fireball")
    with pytest.raises(AssertionError, match="seat 1's mode"):
        boss_turn(summit, first)
    summit.advance("action", mode, *[third.hero] * mode)
    boss.use(event, second.hero)
    summit.resolve()
    assert (wounds(summit), boss.funds) == (damage, 0)


def test_draw_soul_takes_an_ally_from_each_raider_and_5_health_from_each_hero(summit):
    allies = [summit.raiders[0].put(body()), summit.raiders[0].put(body()), summit.raiders[1].put(body())]
    happen(summit, "Draw Soul", allies[1])
    assert (survivors(allies), summit.raiders[0].hero.health, summit.boss.health) == ([True, False, False], 25, 50)


@pytest.mark.parametrize(("number", "left"), [(2, [False, False, True, True]), (0, [True] * 4)])
def test_flame_crash_destroys_the_cards_of_one_cost_above_0(summit, number, left):
    cards = [summit.raiders[0].put(card) for card in (body(cost=2), trinket(cost=2), body(cost=3), body())]
    happen(summit, "Flame Crash", number)
    assert (survivors(cards), summit.winners) == (left, None)


def test_flame_crash_deals_20_to_each_hero_once_five_betrayer_events_are_in_play(summit):
    for event in ("Flame Crash", "Draw Soul", *["Shadow Demons"] * 3):
        happen(summit, event, *[DONE] * (event == "Shadow Demons"))
    assert (wounds(summit), standing(summit)["badges"][0]["number"]) == ([0, 0, 0], 5)
    boss_turn(summit)
    assert wounds(summit) == [20, 20, 20]


def test_shadow_demons_keeps_characters_exhausted_and_brings_back_a_traitor(summit):
    boss, raider = summit.boss_player, summit.raiders[0]
    ally = raider.put(body())
    minions = [boss.put(name) for name in ("Illidari Archon", "Ashtongue Rogue")]
    does(boss, destroy(ALLY & YOURS))
    boss.add_resources(2)
    event = happen(summit, "Shadow Demons", raider.hero, ally, DONE)
    boss.use(event)
    summit.resolve(True)
    summit.next_turn()
    assert (survivors(minions), boss.funds, raider.hero.exhausted, ally.exhausted) == ([True, False], 0, True, True)


def test_flames_of_azzinoth_burns_two_characters_and_then_draws_cards(summit):
    event = happen(summit, "Flames of Azzinoth", summit.raiders[0].hero, summit.raiders[2].hero)
    summit.boss_player.use(event)
    summit.resolve()
    assert (wounds(summit), len(summit.boss_player.hand)) == ([5, 0, 5], 2)
