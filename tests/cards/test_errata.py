"""Where the Official Card Reference or the Comprehensive Rules decide what a card is or does."""

import pytest
from support.made_up import aura, blade, body, spell

from wowtcg import powers as p
from wowtcg.decks.names import named
from wowtcg.testing import Scenario

REFILL = spell(p.fill_hand())


def duel(*heroes):
    scenario = Scenario.duel(*heroes)
    return scenario, *scenario.players


# Type lines.


@pytest.mark.parametrize("name", ["Essence Gatherer", "Voidfire Wand", "Plague Igniter", "Blue Diamond Witchwand"])
def test_ranged_dual_wield_allows_two_wands(name):
    _, me, _ = duel()
    me.put("Double Barrel")
    me.put("Tirisfal Wand of Ascendancy")
    me.cast(name)
    assert me.party == ["Double Barrel", "Tirisfal Wand of Ascendancy", name]


def test_water_elemental_is_an_elemental():
    _, me, foe = duel()
    foe.put(body(tags=("Demon",)))
    me.cast("Banish", foe.put("Water Elemental"))
    assert foe.removed == ["Water Elemental"]


def test_yula_is_unique():
    _, me, _ = duel()
    me.cast("Yula the Fair", me.put("Yula the Fair", damage=1))
    assert me.party == me.graveyard == ["Yula the Fair"]


def test_circle_of_healing_is_a_talent():
    _, me, _ = duel()
    me.bury("Circle of Healing")
    me.cast("High Instructor Campbell", True)
    assert me.hand == ["Circle of Healing"]


def test_viper_sting_is_a_sting():
    _, me, foe = duel()
    assert me.put("Viper Sting", on=foe.hero).has_tag("Sting")


def test_crafted_armor_has_its_material():
    _, me, _ = duel()
    me.put("Boots of Utter Darkness")
    me.put("Ebonweave Robe")
    assert me.put("Diane Cannings").atk == 4
    assert me.find("Ebonweave Robe").has_tag("Cloth")


@pytest.mark.parametrize(("name", "tag"), [("Vol'jin", "Hunter"), ("Spectral Tiger", "Tiger")])
def test_a_tag_of_two_words_counts_as_its_last(name, tag):
    _, me, _ = duel()
    assert me.put(name).has_tag(tag)


def test_goblin_is_a_standard_race():
    scenario, me, _ = duel()
    me.stack("Landro Longshot")
    me.use(me.put("Uncatalogued Species"))
    scenario.resolve("Goblin")
    assert me.hand == ["Landro Longshot"]


def test_eriun_is_an_alchemist():
    _, me, _ = duel("Eriun Moonglow")
    me.put(aura(p.has(p.HERO & p.YOURS & p.with_trait("Alchemy"), p.stats(5))))
    assert me.hero.atk == 5


@pytest.mark.parametrize(
    ("written", "name"),
    [
        ("Bizzazz", "Bizzazz"),
        ("Blizzazz", "Bizzazz"),
        ("Devil-Stiched Leggings", "Devil-Stitched Leggings"),
        ("A'dals Signet of Defense", "A'dal's Signet of Defense"),
        ("Crystalheart Pulse Staff", "Crystalheart Pulse-Staff"),
    ],
)
def test_a_card_has_its_official_name_and_answers_to_the_fans(written, name):
    assert [card.name for card in named(written)] == [name]


def test_rhys_counts_worgen():
    _, me, _ = duel()
    me.put(body(tags=("Worgen",)))
    assert me.put("Consul Rhys Lorgrand").atk == 4


# Drawing until a limit is reached (CR 713.2a).


def test_a_doubled_draw_stops_at_the_hand_size():
    _, me, _ = duel()
    me.put("Voren'thal the Seer")
    me.hold(body())
    me.cast(REFILL)
    assert len(me.hand) == 7


def test_a_lost_draw_is_made_up_for():
    _, me, foe = duel()
    foe.put("Brain Lock", counters={"frost": 2})
    me.cast(REFILL)
    assert (len(me.hand), foe.graveyard) == (7, ["Brain Lock"])


def test_the_greench_draws_until_its_controller_is_decked():
    scenario, me, foe = duel()
    foe.put("The Abominable Greench")
    foe.empty_deck(leaving=20)
    me.cast(REFILL)
    assert scenario.winners == [me]


@pytest.mark.parametrize(("name", "drawn"), [("Freezing Band", 1), ("Ice Barbs", 0)])
def test_filling_a_hand_ends_when_no_more_can_be_drawn(name, drawn):
    _, me, foe = duel()
    foe.put(name)
    me.cast(REFILL)
    assert len(me.hand) == drawn


# A card's effects are not that card (CR 705.1).


def test_concentration_aura_covers_abilities_but_not_their_effects():
    scenario, me, _ = duel()
    me.put("Concentration Aura")
    me.use(me.put("Celerity"))
    me.play(me.hold(spell(p.draw(1), name="Study")))
    me.play(me.hold(spell(p.interrupt(p.ON_CHAIN & p.OTHER), p.interrupt(p.EFFECT))))
    scenario.resolve_top()
    assert scenario.chain == ["Study"]


# "May" needs all that it covers to be possible (CR 712.7).


def test_seal_of_the_crusader_readies_the_hero_with_a_weapon():
    _, me, foe = duel()
    me.put("Seal of the Crusader")
    weapon = me.put(blade(3))
    me.fight(me.hero, foe.hero, weapon, True)
    assert (foe.hero.damage, me.hero.exhausted, weapon.exhausted) == (2, False, False)


def test_seal_of_the_crusader_does_not_ready_the_hero_alone():
    _, me, foe = duel()
    me.put("Seal of the Crusader")
    me.put(aura(p.has(p.YOUR_HERO, p.stats(3))))
    me.fight(me.hero, foe.hero)
    assert (foe.hero.damage, me.hero.exhausted) == (2, True)
