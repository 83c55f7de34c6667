"""Each ability of the Boss's main deck."""

import pytest
from support.made_up import aura, blade, body, plate, spell
from support.raiding import boss_turn, does, dummy, hurts, trinket, wounds

from wowtcg.powers import CHARACTER, FIRE, deal, draw, heal, quest
from wowtcg.text import find_definition

FACTS = "name kinds action powers instant ongoing hosts hosting atk health damage_type factions classes tags".split()


@pytest.mark.parametrize("number", [*range(11, 20), *range(29, 43)])
def test_the_bosss_copy_of_a_player_card_differs_only_in_its_key(number):
    ours, theirs = find_definition(f"BKT-{number}"), find_definition(f"BTR-{number}")
    for fact in FACTS:
        assert getattr(ours, fact) == getattr(theirs, fact), fact


def test_fel_geyser_makes_a_quest_cost_another(raid, boss):
    raider, errand = raid.raiders[0], quest("Errand", "test:errand", reward=draw(1))
    boss.cast("Fel Geyser")
    first = raider.put(errand)
    assert not raider.can_use(first)
    second = raider.put(errand)
    raider.use(first)
    raid.resolve()
    assert (first.face_down, second.face_down, len(raider.hand)) == (True, True, 1)


def test_needle_spine_deals_an_attackers_damage_back(facing):
    raid = facing("Gurtogg")
    ally = raid.raiders[0].put(dummy(atk=3))
    raid.next_turn()
    raid.boss_player.cast("Needle Spine", ally)
    raid.raiders[0].fight(ally, raid.boss)
    assert (raid.boss.damage, ally.damage) == (3, 3)


def test_tidal_burst_hits_the_allies_of_one_cost(raid, boss):
    allies = [raider.put(dummy(cost=cost)) for raider, cost in zip(raid.raiders, (2, 2, 3), strict=True)]
    boss.cast("Tidal Burst", allies[0])
    assert [ally.damage for ally in allies] == [3, 3, 0]


def test_aura_of_anger_adds_1_against_the_damaged(raid, boss):
    boss.cast("Aura of Anger")
    for total in (1, 3):
        boss.fight(boss.put(dummy()), raid.raiders[0].hero)
        assert wounds(raid) == [total, 0, 0]


def test_crushing_shadows_deals_each_raider_the_cost_of_a_discarded_card(raid, boss):
    cards = [raid.raiders[0].hold(body(cost=2)), raid.raiders[2].hold(body(cost=5))]
    boss.cast("Crushing Shadows")
    assert (wounds(raid), [card.zone for card in cards]) == ([2, 0, 5], ["graveyard"] * 2)


@pytest.mark.parametrize(("allies", "left"), [(1, 0), (2, 2)])
def test_hateful_strike_destroys_a_lone_ally(raid, boss, allies, left):
    for _ in range(allies):
        raid.raiders[0].put(dummy())
    boss.cast("Hateful Strike", raid.raiders[0])
    assert len(raid.raiders[0].party) == left


def test_fel_acid_breath_deals_3_2_and_1_in_the_raiders_order(raid, boss):
    allies = [raid.raiders[0].put(dummy()) for _ in range(4)]
    boss.cast("Fel-Acid Breath", raid.raiders[0], allies[2], allies[0], allies[3])
    assert [ally.damage for ally in allies] == [2, 0, 3, 1]


def test_doom_blossom_deals_3_2_and_1_over_three_turns(raid, boss):
    blossom = boss.cast("Doom Blossom", raid.raiders[0].hero)
    for total in (3, 5, 6):
        boss_turn(raid)
        assert wounds(raid) == [total, 0, 0]
    assert blossom.zone == "graveyard"


def test_arcing_smash_destroys_the_equipment_of_one_cost(raid, boss):
    cards = [raid.raiders[0].put(blade(cost=2)), raid.raiders[1].put(plate(cost=2)), raid.raiders[1].put(plate(cost=3))]
    boss.cast("Arcing Smash", cards[0])
    assert [card.zone for card in cards] == ["graveyard", "graveyard", "play"]


def test_aura_of_desire_has_three_prices(raid, boss):
    raider = raid.raiders[0]
    desire, ally, item, ward = (
        boss.put("Aura of Desire"),
        raider.put(dummy()),
        raider.put(trinket()),
        raider.put(aura()),
    )
    boss.hold(*["Fixate"] * 8)
    boss.use(desire)
    raid.resolve()
    assert (ally.damage, len(boss.hand), boss.can_use(desire)) == (2, 7, False)
    raid.adjust(desire, exhausted=False)
    boss.use(desire, item, power=1)
    raid.resolve()
    assert (item.zone, len(boss.hand)) == ("graveyard", 5)
    raid.adjust(desire, exhausted=False)
    item = raider.put(trinket())
    boss.use(desire, power=2)
    raid.resolve()
    assert ([card.zone for card in (ally, item, ward)], boss.hand, desire.zone) == (["graveyard"] * 3, [], "play")


def test_aura_of_suffering_stops_the_raids_healing(raid, boss):
    ally = raid.raiders[0].put(dummy())
    does(boss, deal(2, FIRE, CHARACTER))
    boss.cast("Aura of Suffering")
    does(raid.raiders[0], heal(2, CHARACTER))
    assert (wounds(raid), ally.damage, raid.boss.damage) == ([2, 2, 2], 2, 0)


def test_eye_blast_is_spent_to_destroy_a_card(raid, boss):
    blast, ally = boss.cast("Eye Blast"), raid.raiders[0].put(dummy())
    boss.use(blast, ally)
    raid.resolve()
    assert (blast.zone, ally.zone) == ("graveyard", "graveyard")


@pytest.mark.parametrize(("mode", "hand", "graveyard"), [(0, 4, ["Fel Rage"]), (1, 5, ["Fixate", "Fel Rage"])])
def test_fel_rage_draws_three_or_a_new_hand_of_five(raid, boss, mode, hand, graveyard):
    boss.hold("Fixate")
    boss.cast("Fel Rage", mode)
    assert (len(boss.hand), boss.graveyard) == (hand, graveyard)


def test_fixate_adds_3_atk_that_armor_cannot_stop(facing):
    raid = facing("Gurtogg")
    raid.raiders[0].put(plate(4))
    raid.boss_player.cast("Fixate")
    raid.boss_player.fight(raid.boss, raid.raiders[0].hero)
    raid.next_turn()
    assert (wounds(raid), raid.boss.atk) == ([8, 0, 0], 0)


@pytest.mark.parametrize("card", [spell(draw(1)), body(), trinket()])
def test_parasitic_shadowfiend_interrupts_a_card(raid, boss, card):
    raid.next_turn()
    raider = raid.raiders[0]
    piece = raider.hold(card)
    raider.play(piece)
    boss.cast("Parasitic Shadowfiend")
    assert (piece.zone, len(raider.hand)) == ("graveyard", 1)


def test_prismatic_shield_prevents_3_of_each_blow_this_turn(raid, boss):
    minion = boss.put(dummy())
    boss.cast("Prismatic Shield")
    for piece in (raid.boss, raid.boss, minion):
        hurts(raid.raiders[0], piece, 4)
    raid.next_turn()
    hurts(raid.raiders[0], minion, 4)
    assert (raid.boss.damage, minion.damage) == (2, 5)


@pytest.mark.parametrize(
    ("beam", "alike", "unlike"), [("Sinful Beam", "Warrior", "Orc"), ("Wicked Beam", "Orc", "Warrior")]
)
def test_a_beam_hits_all_who_share_a_class_or_a_race(raid, boss, beam, alike, unlike):
    allies = [raid.raiders[1].put(dummy(alike)), raid.raiders[1].put(dummy(unlike)), boss.put(dummy(alike))]
    boss.add_resources(3)
    boss.cast(beam, 3, raid.raiders[0].hero)
    assert (wounds(raid), [ally.damage for ally in allies]) == ([3, 0, 0], [3, 0, 0])
