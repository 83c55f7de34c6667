"""The keywords and words of the Timewalkers block, under both rule sets."""

import pytest
from support.made_up import blade, body, bolt, plate, spell

from wowtcg import powers as p
from wowtcg.testing import Scenario


@pytest.fixture(params=["rulebook", "tournament"])
def duel(request):
    return Scenario.duel(rules=request.param)


def muster(player, *races):
    for race in races:
        player.put(body(tags=(race,)))


def test_spellshield_stops_only_opponents(duel, me, foe):
    mine, theirs = me.put("Night Elf Grovewalker"), foe.put("Night Elf Grovewalker")
    zap = me.hold(bolt(1))
    assert (me.can_target(zap, mine), me.can_target(zap, theirs)) == (True, False)


def test_haste_needs_an_allys_damage_to_an_opposing_hero(duel, me, foe):
    arcanist = me.hold("Night Elf Arcanist")
    me.cast(bolt(1), foe.hero)
    assert not me.can_play(arcanist)
    me.fight(me.put(body()), foe.hero)
    assert me.can_play(arcanist)


def test_absorb_heals_your_hero(duel, me, foe):
    duel.adjust(me.hero, damage=5)
    me.fight(me.put(body(3, 3, p.ABSORB)), foe.hero)
    assert me.hero.damage == 2


def test_a_weapons_absorb_works_for_its_wielder(duel, me, foe):
    duel.adjust(me.hero, damage=5)
    me.fight(me.hero, foe.hero, me.put(blade(2, p.ABSORB)))
    assert me.hero.damage == 3


@pytest.mark.parametrize(("races", "drawn"), [(("Orc", "Orc"), 2), (("Orc", "Troll"), 1), (("Demon", "Demon"), 1)])
def test_echo_needs_two_allies_of_one_standard_race(duel, me, races, drawn):
    muster(me, *races)
    me.cast("Timeless Arcana")
    assert len(me.hand) == drawn


def test_rift_counts_the_most_numerous_race(duel, me):
    muster(me, "Human", "Human", "Human", "Gnome")
    me.cast("Guardian of the Ages")
    assert me.funds == 3


def test_portal_brings_a_cheaper_demon(duel, me):
    me.stack("Eredar Deathbringer", "Voidshrieker", "Parvink")
    me.cast("Terestian Illhoof", "Voidshrieker")
    assert me.party == ["Terestian Illhoof", "Voidshrieker"]


def test_arcane_potency_pays_only_for_abilities(duel, me, foe):
    potency = me.put("Arcane Potency")
    duel.adjust(potency, exhausted=False)
    assert not me.can_play(me.hold(body(cost=1)))
    me.play(me.hold(bolt(2, cost=1)), foe.hero)
    duel.resolve()
    assert (potency.exhausted, foe.hero.damage) == (True, 2)


def test_wild_attunement_adds_a_token(duel, me):
    me.put("Wild Attunement")
    me.cast("Timeless Bounty")
    assert me.party.count("Treant") == 3


def test_umbral_assault_removes_one_more(duel, me, foe):
    me.put("Umbral Assault")
    me.cast("Timeless Agony")
    assert len(foe.removed) == 4


def test_demonic_infusion_leaves_only_the_demon(duel, me):
    orc = me.put(body(1, 3, tags=("Orc",)))
    me.cast("Demonic Infusion")
    assert (orc.has_tag("Orc"), orc.has_tag("Demon"), orc.has_tag("Monster")) == (False, True, True)


def test_the_time_shifted_dagger_switches_atk_and_health(duel, me):
    ally = me.put(body(2, 5))
    me.cast("Time-Shifted Dagger")
    assert (ally.atk, ally.health) == (5, 2)


def test_kurdrans_egg_hatches(duel, me):
    me.cast("Thane Kurdran Wildhammer")
    egg = me.find("Egg")
    duel.next_turn(of=me)
    assert (egg.atk, egg.health, egg.has_tag("Gryphon"), egg.has_tag("Egg")) == (6, 6, True, False)


def test_fools_bane_costs_more_for_each_opposing_card(duel, me, foe):
    foe.hold("Parvink", "Parvink")
    me.add_resources(3)
    me.cast("Fool's Bane")
    assert me.funds == 1


def test_the_hammer_of_atonement_doubles_healing(duel, me):
    me.put("Hammer of Atonement")
    duel.adjust(me.hero, damage=9)
    me.cast(spell(p.heal(2, p.YOUR_HERO)))
    assert me.hero.damage == 5


def test_icy_impediment_taxes_strikes_and_armor(duel, me, foe):
    foe.put("Icy Impediment")
    sword, armor = me.put(blade(2)), me.put(plate(1))
    me.add_resources(2)
    me.fight(me.hero, foe.hero, sword)
    me.cast(bolt(2), me.hero, armor)
    assert (foe.hero.damage, me.hero.damage, me.funds) == (2, 1, 0)


def test_opportunity_deals_each_cost_from_the_highest(duel, me, foe):
    for cost in (2, 2, 4, 7):
        me.put(body(cost=cost))
    victim = foe.put(body(1, 9))
    me.cast("Opportunity", foe.hero, victim)
    assert (foe.hero.damage, victim.damage) == (4, 2)


def test_baine_hurts_only_what_war_stomp_exhausts(duel, me, foe):
    baine, stomped, other = me.put("Baine, Son of Cairne"), foe.put(body(1, 9)), foe.put(body(1, 9))
    me.cast(spell(p.exhaust(p.target(p.ALLY))), other)
    me.fight(baine, foe.hero, stomped, True)
    assert (stomped.damage, other.damage) == (4, 0)


def test_klandark_readies_once_a_turn(duel, me, foe):
    klandark = me.put("Klandark")
    duel.adjust(foe.hero, damage=1)
    me.fight(klandark, foe.hero)
    assert not klandark.exhausted
    me.fight(klandark, foe.hero)
    assert klandark.exhausted


def test_critical_mass_reveals_until_two_costs_match(duel, me, foe):
    me.stack(*[body(cost=cost) for cost in (1, 2, 5, 2, 1)])
    me.cast("Critical Mass")
    assert foe.hero.damage == 4


def test_venomous_wounds_trigger_your_poisons(duel, me, foe):
    me.put("Venomous Wounds")
    me.put("Volatile Poison", on=foe.hero)
    me.fight(me.hero, foe.hero, me.put(blade(1)))
    duel.next_turn()
    assert foe.hero.damage == 5


def test_vorgo_loses_counters_in_place_of_damage(duel, me):
    vorgo = me.hold("Vorgo, Timewalker Stormlord")
    me.add_resources(3)
    me.play(vorgo, 3)
    duel.resolve()
    me.cast(bolt(2), vorgo)
    assert (vorgo.damage, vorgo.counters) == (0, {"+1/+1": 1})


def test_dromkor_comes_back_though_exhausted(duel, me):
    dromkor = me.put("Drom'kor, Timewalker Necrolyte", exhausted=True)
    me.bury("Orc Grunt", "Orc Grunt", "Orc Grunt")
    me.cast(bolt(9), dromkor, True)
    assert (dromkor.zone, dromkor.damage, len(me.removed)) == ("play", 0, 3)


def test_legacy_of_betrayal_takes_every_namesake(duel, me, foe):
    foe.put("Parvink")
    foe.hold("Parvink")
    foe.bury("Parvink")
    foe.stack("Parvink")
    me.cast("Legacy of Betrayal", "Parvink")
    assert foe.removed == ["Parvink"] * 4


def test_light_of_dawn_counts_what_it_healed(duel, me):
    ally = me.put(body(1, 5), damage=3)
    me.cast("Light of Dawn")
    assert (ally.atk, ally.damage) == (4, 0)


def test_eldrissa_interrupts_a_namesake_of_what_she_removed(duel, me, foe):
    foe.stack("Fire Blast", "Fire Blast", "Fire Blast")
    me.cast("High Arcanist Eldrissa")
    me.add_resources(2)
    foe.add_resources(1)
    foe.play(foe.hold("Fire Blast"), me.hero)
    me.use("High Arcanist Eldrissa")
    duel.resolve()
    assert me.hero.damage == 0


def test_the_legguards_remember_their_race(duel, me):
    muster(me, "Orc", "Orc", "Troll")
    me.cast("Legguards of the Legion", "Orc")
    me.cast(body(cost=3, tags=("Orc",)))
    assert (me.hero.atk, me.funds) == (3, 1)


def test_malorne_plays_what_he_finds(duel, me):
    me.cast("Malorne the White Stag")
    me.empty_deck()
    me.stack("Human Footman", "Archival Purposes")
    me.add_resources(20)
    me.use(me.hero, power=1)
    duel.resolve("Human Footman")
    assert me.party == ["Human Footman"]


def test_hands_of_deceit_discards_by_cost(duel, me, foe):
    foe.hold("Parvink", "Doom")
    me.cast("Hands of Deceit", 3, 1)
    assert foe.graveyard == ["Parvink"]


def test_the_big_bad_wolf_grows_on_his_prey(duel, me, foe):
    prey = foe.put(body(9, 9))
    me.cast("The Big Bad Wolf")
    wolf = me.find("The Big Bad Wolf")
    before = wolf.atk
    assert (prey.atk, prey.health) == (0, 5)
    me.cast(spell(p.this_turn(p.ALLY & p.YOURS, p.FEROCITY), p.put_damage(4, p.ALLY & p.OPPOSING)))
    assert not me.can_attack(wolf, foe.hero)
    me.fight(wolf, prey)
    assert wolf.atk == before + 5


def test_aran_borrows_powers(duel, me, foe):
    foe.put("Teldrassil Tracker")
    me.cast("Shade of Aran", True)
    assert "Elusive" in me.find("Shade of Aran").keywords


def test_the_staff_of_mysteries_takes_a_card_that_is_not_named(duel, me, foe):
    staff = me.put("Staff of Infinite Mysteries")
    foe.stack("Human Footman")
    me.add_resources(4)
    me.use(staff)
    duel.resolve("Human Footman", "Parvink", True)
    assert me.party == ["Human Footman"]


def test_jainas_staff_copies_the_other_abilities(duel, me):
    arcana = me.stack("Timeless Arcana", "Timeless Bounty")
    me.cast("Jaina's Staff")
    me.use("Jaina's Staff")
    duel.resolve("Timeless Arcana")
    me.add_resources(2)
    me.play(arcana)
    duel.resolve(True)
    assert (len(me.hand), me.party.count("Treant")) == (1, 2)


def test_myro_gives_the_ally_back(duel, me, foe):
    muster(me, "Human", "Human")
    victim = foe.put(body())
    me.cast("Myro Lumastis")
    assert victim.zone == "removed"
    me.cast(bolt(9), "Myro Lumastis")
    assert victim.zone == "play"
