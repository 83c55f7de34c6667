"""The words and rules that Wrathgate and Icecrown brought, under both rule sets."""

import pytest
from support.made_up import blade, body, bolt, spell

from wowtcg import powers as p
from wowtcg.cards.pool import POOL
from wowtcg.decks.building import random_deck
from wowtcg.decks.legality import list_problems, objection
from wowtcg.testing import Scenario


@pytest.fixture(params=["rulebook", "tournament"])
def duel(request):
    return Scenario.duel(rules=request.param)


def card(name):
    return POOL.by_name[name][0]


def mixtures(hero, *names):
    found = list_problems(card(hero), tuple(map(card, names)), (), unread=60)
    return [str(problem) for problem in found]


def test_a_hero_with_no_spec_takes_the_talents_of_any_one():
    assert mixtures("Baxxel Geartooth", "Aimed Shot", "Trueshot Aura") == []
    [problem] = mixtures("Baxxel Geartooth", "Aimed Shot", "Deuce")
    assert "Talents of only one spec" in problem


def test_a_crusader_takes_either_faction_but_not_both():
    assert mixtures("Eadric the Pure", "Parvink", "Eitrigg") == []
    [problem] = mixtures("Eadric the Pure", "Parvink", "Doom")
    assert "only one faction" in problem


@pytest.mark.parametrize(
    ("hero", "name", "allowed"),
    [
        ("Eadric the Pure", "Reckoning", True),
        ("Eadric the Pure", "Unyielding Faith", False),
        ("Eadric the Pure", "Swift Palomino", False),
        ("Eadric the Pure", "Azjol-anak Champion", False),
        ("Eadric the Pure", "Crypt Fiend", False),
        ("General Lightsbane", "Army of the Damned", True),
        ("General Lightsbane", "Eitrigg", False),
        ("Turov the Risen", "Cone of Cold", True),
        ("Turov the Risen", "Thassarian", True),
        ("Turov the Risen", "Parvink", False),
    ],
)
def test_what_an_icecrown_hero_may_take(hero, name, allowed):
    assert (objection(card(hero), card(name)) is None) == allowed


@pytest.mark.parametrize("hero", ["Eadric the Pure", "Baxxel Geartooth"])
def test_a_random_deck_keeps_to_one_faction_and_spec(hero):
    deck = random_deck(1, card(hero))
    assert list_problems(deck.hero, deck.cards, ()) == []


def test_metamorphosis_gives_back_the_starting_hero_as_it_was(duel, me):
    health = me.hero.health
    me.cast(spell(p.turn_face_down(p.YOUR_HERO), p.put_damage(3, p.YOUR_HERO)))
    me.cast("Metamorphosis")
    assert me.removed == ["Elendril"]
    duel.next_turn(me.hero, of=me)
    assert (me.hero.health, me.hero.face_down, me.hero.damage, me.removed) == (health, True, 3, ["Metamorphosis"])


def test_a_raid_hero_has_its_back_power_as_it_flips():
    duel = Scenario.duel("ICR-2", "General Lightsbane")
    me, foe = duel.players
    me.add_resources(7)
    me.use(me.hero)
    duel.resolve()
    assert (foe.hero.damage, me.hero.atk) == (7, 2)


def test_sympathy_takes_one_of_the_damage(duel, me):
    me.put("Sympathy", exhausted=True)
    friend = me.put(body(1, 9))
    me.cast(bolt(3), friend)
    assert (friend.damage, me.hero.damage) == (2, 1)


def test_eitrigg_makes_namesakes_clash(duel, me, foe):
    one, _ = foe.put("Doom"), foe.put("Doom")
    me.cast("Eitrigg", one)
    assert foe.graveyard == ["Doom"]


def test_the_carpet_keeps_two_locations(duel, me):
    me.put("Magnificent Flying Carpet")
    first = me.put("Fordragon Hold")
    me.place(me.hold("The Skybreaker"), face_up=True)
    duel.resolve(False)
    assert not first.face_down


def test_dakarsith_makes_an_attacker_exhaust_two_other_cards(duel, me, foe):
    foe.put("Frostweaver Dakar'sith")
    attacker = me.put(body(2, 2))
    assert not me.can_attack(attacker, foe.hero)
    me.add_resources(1)
    me.fight(attacker, foe.hero)
    assert (foe.hero.damage, me.hero.exhausted, me.funds) == (2, True, 0)


def test_upstanding_spaulders_let_three_resources_ready(duel, me):
    me.put("Upstanding Spaulders")
    me.add_resources(5)
    me.cast(spell(p.exhaust(p.RESOURCE)))
    duel.next_turn(*me.resources[:3], of=me)
    assert me.funds == 3


def test_leggings_of_the_honored_remember_an_ally_that_entered_a_graveyard(duel, me):
    leggings = me.put("Leggings of the Honored")
    before = leggings.defense
    me.cast(bolt(1), me.put(body()))
    me.cast(spell(p.remove_from_game(p.ALLY & p.IN_GRAVEYARD)))
    assert leggings.defense == before + 4
    duel.next_turn()
    assert leggings.defense == before


def test_the_conjurers_legwraps_hide_what_they_remove(duel, me, foe):
    legwraps = me.put("Legwraps of the Master Conjurer")
    me.stack("Parvink")
    duel.next_turn(of=me)
    [hidden] = duel.game.state.seats[me.seat].removed
    assert (hidden.is_known_to(me.seat), hidden.is_known_to(foe.seat)) == (True, False)
    me.add_resources(2)
    me.use(legwraps)
    duel.resolve()
    assert me.hand == ["Parvink"]


def test_ayluro_heals_no_hero(duel, me):
    me.put("Ayluro Nightwind")
    duel.adjust(me.hero, damage=5)
    duel.next_turn(me.hero, True, of=me)
    assert me.hero.damage == 5


def test_a_gunship_counts_quests_that_turn_down(duel, me):
    ship, quest = me.put("The Skybreaker"), me.put("Your Fortune Awaits You")
    me.add_resources(3)
    me.use(quest)
    duel.resolve()
    assert ship.counters == {"cannonball": 1}


def test_assault_that_is_given_counts_the_givers_counters(duel, me):
    me.put("Belt of the Twilight Assassin", counters={"murder": 2})
    assert me.hero.atk == 2


def test_soul_of_the_dead_gives_opposing_allies_a_death_rattle():
    duel = Scenario.duel("General Lightsbane")
    me, foe = duel.players
    soul = me.put("Soul of the Dead")
    me.cast(bolt(1), foe.put(body()))
    assert soul.counters == {"soul": 1}


def test_the_simian_sphere_makes_a_hunter_a_pet(duel, me):
    me.put("Super Simian Sphere")
    assert (me.hero.has_tag("Pet"), me.hero.has_tag("Demon")) == (True, False)


def test_stormstrike_mace_rattles_for_a_rogue():
    duel = Scenario.duel("Overseer Savryn")
    me, foe = duel.players
    me.hold("Stormstrike Mace")
    me.cast(spell(p.discard(1)), foe.hero)
    assert foe.hero.exhausted


def test_mark_of_undeath_moves_on(duel, me):
    first, second = me.put(body()), me.put(body(1, 5))
    mark = me.put("Mark of Undeath", on=first)
    me.cast(bolt(1), first)
    assert (mark.host, me.party.count("Ghoul")) == (second, 1)


def test_the_slobberknocker_raises_one_type_and_lowers_another(duel, me, foe):
    me.cast("Chilly Slobberknocker", "Fire", "Frost")
    me.cast(bolt(2), foe.hero)
    me.cast(bolt(2, p.FROST), me.hero)
    assert (foe.hero.damage, me.hero.damage) == (3, 1)


def test_paralyze_waits_for_the_next_turn(duel, me, foe):
    ally = foe.hold(body())
    me.cast("Paralyze", foe, "Ally")
    duel.next_turn()
    assert not foe.can_play(ally)
    duel.next_turn(of=foe)
    assert foe.can_play(ally)


def test_the_call_of_the_crusade_draws_for_each_two_paid(duel, me):
    quest = me.put("The Call of the Crusade")
    me.put("Father Gustav")
    me.put("Crusader Lord Dalfors")
    me.add_resources(6)
    me.use(quest, 4)
    duel.resolve()
    assert (len(me.hand), me.funds) == (2, 3)


def test_statue_generator_gives_the_ally_back(duel, me, foe):
    victim = foe.put(body())
    me.cast("Statue Generator")
    assert victim.zone == "removed"
    me.cast(spell(p.destroy(p.ITEM)))
    assert (victim.zone, victim.controller) == ("play", foe.seat)


def test_ashnaar_lends_his_atk(duel, me):
    assert me.put("Ashnaar, Frost Herald").atk == me.hero.atk > 0


def test_frostbridge_orb_adds_assault_only_to_assault():
    duel = Scenario.duel("Queen Angerboda")
    me, _ = duel.players
    me.put("Frostbridge Orb")
    assert (me.put(body(1, 1, p.assault(2))).atk, me.put(body()).atk) == (4, 1)


def test_arcane_binding_allows_one_card_of_the_kind(duel, me):
    me.cast("Arcane Binding", me.hero, "Ally")
    me.cast(body())
    assert (me.can_play(me.hold(body())), me.can_play(me.hold(bolt(1)))) == (False, True)


def test_power_infusion_cheapens_only_the_first_card(duel, me):
    me.put("Power Infusion", counters={"haste": 2})
    me.cast(body(cost=3))
    me.cast(body(cost=3))
    assert me.funds == 2


def test_katoka_is_instant_only_on_an_opponents_turn(duel, me, foe):
    katoka = me.hold("Katoka Dreadblade")
    me.add_resources(5)
    me.play(me.hold(spell(p.say())))
    assert not me.can_play(katoka)
    duel.next_turn()
    assert me.can_play(katoka)
    duel.next_turn()
    me.play(katoka)
    duel.resolve(me.hero, False)
    assert katoka.zone == "play"


def test_the_nerubian_conqueror_removes_all_but_a_hero(duel, me, foe):
    me.put("Nerubian Conqueror")
    victim = foe.put(body())
    me.cast(bolt(1), victim)
    assert victim.zone == "removed"
    me.cast(bolt(99), foe.hero)
    assert duel.winners == [me]


def test_all_things_in_good_time_takes_three_discards(duel, me):
    quest = me.put("All Things in Good Time")
    me.hold("Fire Blast", "Parvink")
    assert not me.can_use(quest)
    me.hold("Krol Blade")
    me.use(quest)
    duel.resolve()
    assert (len(me.hand), len(me.graveyard)) == (3, 3)


def test_penetrating_shots_has_x_modes(duel, me, foe):
    me.put(blade(tags=("Ranged (1)",)))
    victim = foe.put(body(5, 9))
    me.add_resources(2)
    me.play(me.hold("Penetrating Shots"), 2, 1, 3)
    duel.resolve()
    assert (victim.damage, victim.atk) == (3, 2)


def test_astral_recall_removes_itself_and_still_works(duel, me):
    me.bury("Parvink")
    me.cast("Astral Recall", "Parvink")
    assert (me.hand, me.removed) == (["Parvink"], ["Astral Recall"])
