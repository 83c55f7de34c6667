"""Kinds of edge case that several cards share, each tried on more than one of them."""

import pytest
from support.made_up import BOUNCE, DISPEL, aura, blade, body, plate, spell

from wowtcg import powers as p
from wowtcg.cards.pool import POOL
from wowtcg.engine import terms
from wowtcg.testing import Scenario

CURSE = aura(p.has(p.ALLY | p.WEAPON | p.ARMOR, p.stats(-2, defense=-2)))


def duel(*heroes, **options):
    scenario = Scenario.duel(*heroes, **options)
    return scenario, *scenario.players


# A card that needs a form looks for a card with that tag.


def test_form_cards_work_while_the_hero_has_lost_its_powers():
    _, me, _ = duel("Thangal")
    printed = me.hero.health
    me.put("Heart of the Wild")
    me.put("Natural Defenses")
    armor = me.put(plate(1))
    me.put("Bear Form")
    me.put(aura(p.has(p.YOUR_HERO, p.loses_keywords("Bear Form"))))
    assert (me.hero.keywords, me.hero.health, armor.defense) == ([], printed + 10, 2)


def test_the_keyword_alone_is_no_form_card():
    scenario, me, foe = duel("Oakenclaw")
    printed = me.hero.health
    me.put("Heart of the Wild")
    me.put("Predatory Strikes")
    me.add_resources(1)
    me.use(me.hero)
    scenario.resolve()
    me.fight(me.hero, foe.hero)
    assert ("Bear Form" in me.hero.keywords, me.hero.health, foe.hero.damage) == (True, printed, 0)


def test_master_instinct_is_a_cat_form_for_the_turn():
    scenario, me, _ = duel("Thangal")
    printed = me.hero.health
    me.put("Heart of the Wild")
    me.put("Prowl")
    me.use(me.put("Master Instinct"))
    scenario.resolve()
    assert (me.hero.health, "Stealth" in me.hero.keywords) == (printed, True)
    scenario.next_turn()
    assert (me.hero.health, "Stealth" in me.hero.keywords) == (printed + 10, False)


# Equipment that anyone can use has every icon.


@pytest.mark.parametrize(
    "name",
    [
        "Bloodbane's Fall",
        "Oracle Talisman of Ablution",
        "Piñata",
        "Frostwolf Insignia",
        "Dread Pirate Ring",
        "Wisp Amulet",
    ],
)
def test_equipment_for_all_classes_is_death_knight_equipment(name):
    _, me, foe = duel()
    equipment = foe.put(name)
    me.cast("Conqueror Jarano", True)
    assert equipment.zone == "graveyard"


def test_all_equipment_has_a_class_icon():
    assert [card for card in POOL.cards if card.kinds & terms.EQUIPMENT and not card.class_icons] == []


# "The next time" (CR 717.5, 703.1a).

TWO_BLOWS = spell(p.deal(1, p.NATURE, p.HERO & p.OPPOSING), p.deal(1, p.NATURE, p.HERO & p.OPPOSING))


def test_jihan_adds_to_each_packet_of_one_link_and_of_no_later_one():
    scenario, me, foe = duel("Spellweaver Jihan")
    burnt, chilled = foe.put(body(1, 9)), foe.put(body(1, 9))
    me.use(me.hero)
    scenario.resolve()
    me.cast("Fire and Ice", burnt, chilled, True, True)
    me.cast("Fire Blast", foe.hero)
    assert (burnt.damage, chilled.damage, foe.hero.damage) == (3, 2, 2)


def test_stormstrike_adds_to_each_packet_of_one_link():
    _, me, foe = duel()
    me.cast("Stormstrike")
    me.cast(TWO_BLOWS)
    assert foe.hero.damage == 6
    me.cast(TWO_BLOWS)
    assert foe.hero.damage == 8


def test_a_cloak_prevents_each_packet_of_one_link():
    scenario, me, foe = duel()
    foe.use(foe.put("Cloak of the Shrouded Mists"))
    scenario.resolve()
    me.cast(TWO_BLOWS)
    assert foe.hero.damage == 0
    me.cast(TWO_BLOWS)
    assert foe.hero.damage == 2


@pytest.mark.parametrize(
    ("town", "faction", "their_cost"), [("Southshore", p.ALLIANCE, 1), ("Tarren Mill", p.HORDE, 3)]
)
def test_damage_to_several_at_once_is_all_the_next(town, faction, their_cost):
    scenario, me, foe = duel()
    me.add_resources(1)
    blast = p.power(effect=p.deal(1, p.FIRE, p.ALLY & p.OPPOSING))
    gunner = me.put(body(1, 1, blast, cost=2, faction=faction))
    for _ in range(3):
        foe.put(body(1, 9, cost=their_cost))
    me.use(me.put(town))
    scenario.resolve()
    for _ in range(2):
        me.use(gunner)
        scenario.resolve()
        assert len(me.hand) == 3


def test_allies_destroyed_at_once_are_all_the_next():
    scenario, me, foe = duel("Justice Blindburn")
    for player in (me, me, foe, foe, foe):
        player.put(body())
    me.add_resources(3)
    me.use(me.hero)
    scenario.resolve()
    me.cast(spell(p.destroy(p.ALLY & p.YOURS)), "Body", "Body")
    assert foe.party == ["Body"]


# A keyword with an amount.


def test_voice_of_reason_gives_mend_only_from_five_damage():
    scenario, me, _ = duel()
    me.put("Voice of Reason")
    huulo = me.put("Soulseeker Huulo")
    scenario.next_turn(of=me)
    assert ("Mend" in me.hero.keywords, huulo.keywords) == (False, [])
    scenario.adjust(me.hero, damage=5)
    assert ("Mend" in me.hero.keywords, huulo.keywords) == (True, ["Mend"])


def test_an_amount_of_nothing_is_no_keyword_printed_or_given():
    _, me, _ = duel()
    charles, diane = me.put("Charles Worth"), me.put("Diane Cannings")
    assert (charles.keywords, diane.keywords) == ([], [])
    me.put(plate(1, tags=("Cloth", "Mail")))
    assert (charles.keywords, diane.keywords) == (["Mend"], ["Assault"])
    me.put("Garrosh Hellscream")
    assert (me.put(body(0)).keywords, me.put(body(1)).keywords) == ([], ["Assault"])


def test_mend_keeps_the_amount_that_it_triggered_with():
    scenario, me, foe = duel()
    me.put("Charles Worth")
    me.put(plate(3, tags=("Cloth",)))
    scenario.adjust(me.hero, damage=5)
    scenario.advance("ready", me.hero, of=me)
    foe.cast(spell(p.destroy(p.ARMOR)), True)
    assert me.hero.damage == 2


# "Without paying" gives no leave to pay.


def test_spymaster_thalodiens_card_is_free_and_can_not_be_paid_for():
    scenario, me, foe = duel()
    me.add_resources(6)
    spy, shot = me.put("Spymaster Thalodien"), foe.stack("Fire Blast")
    me.fight(spy, foe, sabotage=True)
    assert not me.can_play(shot)
    me.play(shot, foe.hero, way=-1)
    scenario.resolve()
    assert (foe.hero.damage, me.funds) == (2, 6)


def test_echo_totems_card_is_free_and_can_not_be_paid_for():
    scenario, me, _ = duel()
    me.add_resources(6)
    me.put("Echo Totem")
    shot = me.bury("Aimed Shot")
    scenario.next_turn(True, of=me)
    assert (me.can_play(shot), me.can_play(shot, way=-1)) == (False, True)


# Last known information.


@pytest.mark.parametrize("way", [p.destroy, p.to_hand, p.remove_from_game])
def test_a_dagger_that_has_left_play_is_not_exchanged(way):
    _, me, foe = duel()
    ally = foe.put(body())
    me.use(me.put("Dagger of Betrayal"))
    foe.cast(spell(way(p.WEAPON)))
    assert ally.controller == foe.seat


def test_a_dagger_is_not_given_away_for_nothing():
    _, me, foe = duel()
    dagger, ally = me.put("Dagger of Betrayal"), foe.put(body())
    me.use(dagger)
    foe.cast(BOUNCE)
    assert (dagger.controller, ally.zone) == (me.seat, "hand")


@pytest.mark.parametrize("buried", ["Sinister Strike", "Fury"])
def test_find_weakness_counts_what_were_combos_in_the_graveyard(buried):
    _, me, foe = duel()
    tricks = me.put("Filthy Tricks")
    me.put("Find Weakness")
    me.bury(buried, buried)
    me.add_resources(2)
    me.play(me.hold("Eviscerate"), 2, foe.hero, foe.hero)
    foe.cast(DISPEL, tricks)
    assert foe.hero.damage == 6


# A negative value (CR 104.2).


def test_a_negative_atk_lowers_a_combined_atk():
    scenario, me, foe = duel()
    me.add_resources(4)
    me.put(CURSE)
    me.put(body(3))
    foe.put(body(3))
    weakling = foe.put(body(1))
    me.use(me.put("Arena Grandmaster"))
    scenario.resolve()
    assert (len(me.hand), weakling.atk) == (2, 0)


@pytest.mark.parametrize(("name", "damage"), [("Backstab", 2), ("Mortal Strike", 0)])
def test_a_negative_atk_lowers_a_sum(name, damage):
    _, me, foe = duel()
    me.put(CURSE)
    me.put(blade(1, tags=("Melee (1)", "Dagger")))
    victim = foe.put(body(1, 9), exhausted=True)
    me.cast(name, *([victim] if name == "Mortal Strike" else []))
    assert victim.damage == damage


def test_a_negative_defense_lowers_a_combined_defense():
    _, me, _ = duel()
    diane = me.put("Diane Cannings")
    me.put(plate(1, p.stats(defense=-2), tags=("Mail",)))
    me.put(plate(3, tags=("Leather",)))
    assert diane.atk == diane.card.printed.atk + 2


def test_a_negative_atk_on_its_own_is_nothing():
    _, me, foe = duel()
    me.put(blade(1, p.stats(-3)))
    victim = foe.put(body(2))
    me.cast(spell(p.this_turn(p.ALLY, p.stats(p.per(-1, p.x_is(p.atk_of(p.WEAPON)))))))
    assert victim.atk == 2


# Totems and effects on all of a kind.


@pytest.mark.parametrize("name", ["Sublimate", "Utopia", "Wall of Terror"])
@pytest.mark.parametrize("rules", ["rulebook", "tournament"])
def test_only_the_rulebook_spares_a_totem_from_a_sweep(name, rules):
    _, me, foe = duel(rules=rules)
    foe.put("Mana Tide Totem")
    foe.put(aura())
    me.cast(name)
    assert foe.party == (["Mana Tide Totem"] if rules == "rulebook" else [])


@pytest.mark.parametrize(
    ("effect", "zone"),
    [
        (p.deal(1, p.FIRE, p.CARD & p.OPPOSING), "play"),
        (p.put_damage(1, p.ABILITY), "play"),
        (p.remove_from_game(p.both(p.ALLY, p.ABILITY)), "play"),
        (p.destroy(p.target(p.ABILITY)), "graveyard"),
        (p.destroy(p.both(p.target(p.ABILITY), p.ALLY)), "graveyard"),
        (p.destroy(p.tagged("Totem")), "graveyard"),
    ],
)
def test_the_rulebook_spares_a_totem_unless_it_is_singled_out(effect, zone):
    _, me, foe = duel()
    totem = foe.put("Mana Tide Totem")
    me.cast(spell(effect))
    assert totem.zone == zone
