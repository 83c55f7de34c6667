"""Each Minion."""

import pytest
from support.made_up import aura
from support.raiding import dummy, errand, hurts, trinket, wounds

from wowtcg.testing.scenario import DONE


@pytest.fixture
def raid(facing):
    """Naj'entus's death brings Supremus, with no token."""
    return facing("Naj'entus")


@pytest.fixture
def arrive(raid, lay):
    def with_the_next_boss(number, *answers):
        minion = lay(raid, number)
        raid.kill(raid.boss, *answers)
        return minion

    return with_the_next_boss


@pytest.mark.parametrize("boss", ["Naj'entus", "Akama"])
def test_the_battlelord_destroys_an_undamaged_ally_for_a_traitor_boss(facing, lay, boss):
    raid = facing(boss)
    allies = [raid.raiders[0].put(dummy(), damage=damage) for damage in (0, 1)]
    lay(raid, 29)
    raid.kill(raid.boss)
    assert [ally.zone for ally in allies] == ["graveyard", "play"]


def test_the_rogue_is_elusive_and_attacks_at_once(raid, boss, arrive):
    rogue = arrive(30)
    boss.fight(rogue, raid.raiders[0].hero)
    assert (rogue.keywords, wounds(raid)) == (["Elusive", "Ferocity"], [3, 0, 0])


def test_the_behemoth_burns_a_hero_as_it_enters(raid, arrive):
    arrive(31, raid.raiders[2].hero)
    assert wounds(raid) == [0, 0, 4]


def test_the_shield_disciple_protects_the_boss(raid, arrive):
    disciple, ally = arrive(32), raid.raiders[0].put(dummy())
    raid.next_turn()
    raid.raiders[0].fight(ally, raid.boss, disciple)
    assert (raid.boss.damage, disciple.damage, ally.damage) == (0, 1, 2)


@pytest.mark.parametrize(("number", "stopped", "dealt"), [(33, 2, 3), (42, 3, 2)])
def test_the_courtesan_ignores_small_blows_and_the_concubine_big_ones(raid, arrive, number, stopped, dealt):
    minion = arrive(number)
    hurts(raid.raiders[0], minion, stopped)
    assert (minion.zone, minion.damage) == ("play", 0)
    hurts(raid.raiders[0], minion, dealt)
    assert minion.zone == "event_graveyard" if dealt == 3 else minion.damage == 2


def test_the_general_brings_three_naga(raid, arrive):
    arrive(34)
    assert [(naga.atk, naga.health) for naga in raid.in_play("Naga")] == [(1, 1)] * 3


@pytest.mark.parametrize(("number", "left"), [(35, ["Trinket", "Aura"]), (38, ["Dummy", "Dummy"])])
def test_the_wrangler_and_the_priestess_spend_an_ally_to_rob_each_raider(raid, boss, arrive, number, left):
    first, second, _ = raid.raiders
    for raider, card in ((first, trinket()), (second, aura())):
        raider.put(card)
        raider.put(dummy())
    minion = arrive(number)
    boss.add_resources(2)
    boss.use(minion)
    raid.resolve()
    assert (first.party + second.party, minion.zone, boss.funds) == (left, "event_graveyard", 0)


def test_the_archon_readies_a_resource_as_it_attacks(raid, boss):
    boss.add_resources(1)
    raid.adjust(boss.resources[0], exhausted=True)
    boss.fight(boss.put("Illidari Archon"), raid.raiders[0].hero, True)
    assert (boss.funds, wounds(raid)) == (1, [2, 0, 0])


def test_the_blood_lord_turns_a_resource_of_each_player_down(raid, arrive):
    quests = [raider.put(errand()) for raider in raid.raiders]
    arrive(37)
    assert [quest.face_down for quest in quests] == [True] * 3


def test_the_sentinel_deals_2_to_up_to_three_targets(raid, arrive):
    arrive(39, raid.raiders[0].hero, raid.raiders[2].hero, DONE)
    assert wounds(raid) == [2, 0, 2]


def test_the_sister_of_pain_stings_a_hero_as_she_attacks(raid, boss):
    boss.fight(boss.put("Sister of Pain"), raid.raiders[0].hero, raid.raiders[1].hero)
    assert wounds(raid) == [1, 1, 0]


def test_the_sister_of_pleasure_protects_and_heals_as_she_defends(raid, arrive):
    sister, ally = arrive(41), raid.raiders[0].put(dummy())
    raid.adjust(raid.boss, damage=2)
    raid.next_turn()
    raid.raiders[0].fight(ally, raid.boss, sister, raid.boss)
    assert (raid.boss.damage, sister.damage) == (1, 1)
