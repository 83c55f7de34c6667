"""Cards that bend the rules, in the positions where they meet other rules."""

import pytest
from support.made_up import BOUNCE, body, bolt, spell
from support.plain_cards import BIG, BLADE, PET, QUEST, SMALL, announce

from wowtcg import powers as p


def test_a_masquerade_keeps_damage_and_counters_and_is_fatal_when_it_ends(duel, me, foe):
    small, big = me.put(SMALL, counters={"+1/+1": 1}), me.put(BIG)
    me.use(me.put("Masquerade Gown"), small)
    duel.resolve()
    foe.cast(bolt(5), small)
    assert (small.atk, small.health, small.zone) == (6, 7, "play")
    duel.next_turn()
    assert (small.zone, big.zone) == ("graveyard", "play")


def test_a_masquerade_does_not_enter_play_but_counts_as_a_pet(duel, me):
    parvink, pet = me.put("Parvink"), me.put(PET)
    me.use(me.put("Masquerade Gown"), parvink)
    duel.resolve(pet)
    assert (me.party, me.hand, parvink.atk) == (["Parvink", "Masquerade Gown"], [], 3)


def test_hesriana_gains_an_enters_play_power_too_late_and_keywords_in_time(me, foe):
    foe.put("Parvink")
    hesriana = me.cast("Hesriana", True)
    assert (me.hand, hesriana.keywords, foe.removed) == ([], ["Protector"], ["Parvink"])


def test_hesriana_gains_nothing_from_a_token_and_removes_even_once_she_has_left(duel, me, foe):
    foe.cast(spell(p.create(p.token(name="Guard", atk=0, health=1, powers=[p.PROTECTOR]))))
    hesriana = me.cast("Hesriana", True)
    assert (foe.party, hesriana.keywords) == ([], [])
    me.cast(BOUNCE)
    foe.put(BIG)
    announce(me, "Hesriana")
    duel.resolve_top()
    foe.cast(BOUNCE, "Hesriana", True)
    assert foe.removed == [BIG]


def test_hesriana_uses_a_borrowed_power_as_her_own(duel, me, foe):
    foe.put("Wormwood")
    hesriana = me.cast("Hesriana", True)
    me.add_resources(1)
    me.use(hesriana)
    assert hesriana.damage == 1
    duel.resolve()
    assert hesriana.zone == "hand"


def test_a_ricochet_moves_an_attachment_that_stays_its_casters(me, foe):
    announce(me, "Corruption", foe.hero)
    foe.cast("Spell Ricochet", True)
    corruption = me.find("Corruption")
    assert (corruption.host, corruption.controller) == (me.hero, me.seat)


def test_a_ricochet_turns_an_interrupt_on_another_card(me, foe):
    announce(me, "Fire Blast", foe.hero)
    announce(foe, "Counterspell")
    me.cast("Spell Ricochet", True, "Counterspell")
    assert foe.hero.damage == 2  # Counterspell's new target is the Ricochet, which has gone by then


def test_feigning_death_skips_what_triggers_at_the_end_of_the_turn_but_ends_its_modifiers(duel, me, foe):
    ally = me.put(body(1, 1, p.when(p.end_of_turn(), p.draw())))
    me.cast(spell(p.this_turn(p.ALLY, p.stats(5))))
    announce(me, "Fire Blast", foe.hero)
    foe.cast("Feign Death")
    assert (duel.turn_player, ally.atk, me.hand) == (foe, 1, [])


def test_feigning_death_interrupts_what_cannot_be_interrupted(me, foe):
    me.put(p.ability("Resolve", "made-up:Resolve.", ongoing=[p.has(p.ON_CHAIN & p.YOURS, p.CANT_BE_INTERRUPTED)]))
    announce(me, "Fire Blast", foe.hero)
    foe.cast("Feign Death")
    assert (foe.hero.damage, me.graveyard) == (0, ["Fire Blast"])  # CR 500.5, 103.3


def test_a_dragonling_protects_and_sheds_its_damage_as_an_item(duel, me, foe):
    dragonling = foe.put("Arcanite Dragonling")
    foe.add_resources(1)
    attacker = me.put(body(1, 3))
    me.attack(attacker, foe.hero)
    foe.use(dragonling)
    duel.resolve(dragonling)
    assert (attacker.damage, dragonling.damage, foe.hero.damage) == (2, 1, 0)
    duel.next_turn()
    assert (dragonling.damage, dragonling.keywords) == (0, [])


def test_cheating_death_ends_the_combat_and_voids_a_spell(duel, me, foe):
    me.attack(me.put(BIG), foe.hero)
    duel.advance("defend")
    announce(me, "Fire Blast", foe.hero)
    foe.cast("Cheat Death")
    duel.resolve()
    duel.next_turn()
    assert (foe.hero.zone, foe.hero.damage) == ("play", 0)


def test_a_hero_that_cheats_death_is_back_for_the_start_of_its_turn(duel, me, foe):
    me.put(body(1, 1, p.when(p.start_of_turn(), p.draw(), if_=p.there_is(p.HERO & p.YOURS))))
    me.cast("Cheat Death")
    duel.next_turn(of=me)
    assert len(me.hand) == 2


def test_apocanon_makes_demons_of_allies_in_a_deck_and_in_play_while_it_stays(me, foe):
    apocanon, big = me.put("Apocanon"), foe.put(BIG)
    me.stack(SMALL)
    me.cast(spell(p.search(p.tagged("Demon"), p.to_hand(p.FOUND))), SMALL)
    assert (me.hand, big.has_tag("Demon"), foe.hero.has_tag("Demon")) == ([SMALL], True, False)
    foe.cast("Exorcism", apocanon)
    assert not big.has_tag("Demon")


def test_resourcefulness_spends_a_new_ally_but_no_token_and_is_no_resource(duel, me):
    me.put("Resourcefulness")
    me.cast(spell(p.create(p.token(name="Guard", atk=0, health=1, powers=[p.PROTECTOR]))))
    me.cast(PET)
    assert (me.funds, len(me.resources)) == (2, 1)
    me.play(me.hold("Brother Rhone"))
    assert (me.hero.exhausted, me.find(PET).exhausted, me.find("Guard").exhausted) == (True, True, False)


def test_thalodien_digs_past_quests_and_the_card_goes_to_its_owners_graveyard(duel, me, foe):
    foe.stack(QUEST, "Fire Blast")
    me.fight(me.put("Spymaster Thalodien"), foe, sabotage=True)
    assert (foe.deck[-1], foe.removed) == (QUEST, ["Fire Blast"])
    me.play("Fire Blast", foe.hero, way=-1)
    duel.resolve()
    assert (foe.hero.damage, foe.graveyard, me.graveyard) == (2, ["Fire Blast"], [])


def test_thalodien_gives_no_x_and_nothing_after_this_turn(duel, me, foe):
    foe.stack("Aimed Shot")
    me.add_resources(5)
    spymaster = me.put("Spymaster Thalodien")
    me.fight(spymaster, foe, sabotage=True)
    me.play("Aimed Shot", foe.hero, way=-1)
    duel.resolve()
    assert (foe.hero.damage, me.funds) == (0, 5)  # CR 707.1b
    duel.next_turn(of=me)
    me.fight(spymaster, foe, sabotage=True)
    assert me.can_play(BLADE, way=-1)
    duel.next_turn(of=me)
    assert not me.can_play(BLADE, way=-1)


@pytest.mark.parametrize(("name", "left"), [(PET, [BIG]), (SMALL, [PET, PET, BIG])])
def test_a_pocket_is_picked_of_every_card_that_was_named_unseen(duel, me, foe, name, left):
    foe.hold(PET, PET, BIG)
    announce(me, "Pick Pocket")
    duel.resolve(name)
    assert foe.hand == left
    assert len(duel.game.view(me.seat)["seats"][foe.seat]["hand"]) == len(left)
