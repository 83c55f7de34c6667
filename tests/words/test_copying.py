"""Cards that copy or borrow from others, change their tags, or take a hero's place."""

from support.plain_cards import BIG, BLADE, PET, SMALL, logged, seated

from wowtcg.cards.pool import POOL
from wowtcg.cards.sets.manifested_pain import CREATE_LIKENESS
from wowtcg.engine import terms
from wowtcg.engine.tree.scope import RULE, Scope


def test_a_copy_keeps_its_damage_and_modifiers_and_ends_with_the_turn(duel, me):
    small, breen = me.put(SMALL, damage=2), me.put("Tristan Rapidstrike")
    me.put("Mark of the Wild", on=small)
    me.use(me.put("Masquerade Gown"), small)
    duel.resolve()
    assert (small.atk, small.health, small.damage) == (breen.atk + 2, breen.health + 2, 2)
    assert small.keywords == breen.keywords != []
    duel.next_turn()
    assert (small.atk, small.keywords) == (5, [])


def test_a_copy_outlives_its_original_and_dies_as_itself(duel, me):
    small, big = me.put(SMALL), me.put(BIG)
    me.use(me.put("Masquerade Gown"), small)
    duel.resolve()
    me.cast("Vanquish", big)
    assert (small.atk, small.health) == (5, 6)
    me.cast("Vanquish")
    assert me.graveyard.count(SMALL) == 1


def test_a_copy_stays_as_it_was_made_when_its_original_changes(duel, me):
    first, second, big = me.put(PET), me.put(SMALL), me.put(BIG)
    gown = me.put("Masquerade Gown")
    me.use(gown, first, second)
    duel.resolve()
    duel.adjust(gown, exhausted=False)
    me.use(gown, second, big)
    duel.resolve()
    assert (first.health, second.health) == (3, 6)  # CR 402.3


def test_nothing_is_copied_from_a_target_that_has_gone(duel, me, foe):
    small, big = me.put(SMALL), me.put(BIG)
    me.use(me.put("Masquerade Gown"), small)
    foe.cast("Hibernate", big)
    assert (small.atk, small.health) == (3, 3)  # CR 709.2c


def test_a_copy_of_a_limited_card_violates_uniqueness(duel, me):
    small, pet = me.put(SMALL), me.put(PET)
    me.use(me.put("Masquerade Gown"), small)
    duel.resolve(pet)
    assert (pet.zone, small.health) == ("graveyard", 1)


def test_an_item_becomes_one_fallen_ally_after_another(me):
    essence, big = me.put("Essence of the Martyr"), me.put(BIG)
    me.cast("Vanquish", True)
    assert (big.zone, essence.atk, essence.health) == ("removed", 5, 6)
    small = me.put(SMALL)
    me.cast("Lightning Bolt", essence)
    me.cast("Vanquish", small, True)
    assert (essence.zone, essence.atk, essence.damage) == ("play", 3, 0)


def test_borrowed_payment_powers_are_the_borrowers_own(duel, me, foe):
    koringar, ranthus, victim = me.put("Koringar the Heavy"), foe.put("Ranthus Adler"), foe.put(BIG)
    me.add_resources(4)
    me.use(koringar)
    duel.resolve()
    me.use(koringar, victim)
    duel.resolve()
    assert (koringar.zone, ranthus.zone, victim.zone) == ("graveyard", "play", "hand")  # CR 200.1a


def test_a_removed_cards_powers_work_for_whoever_has_them(me, foe):
    foe.put("Hootie")
    big = foe.put(BIG)
    hesriana = me.cast("Hesriana", "Hootie", True)
    assert (hesriana.atk, big.atk) == (2, 4)


def test_a_quest_lends_its_reward(duel, me):
    gurok, quest = me.put("Gurok the Usurper"), me.put("The Ring of Blood: Brokentoe")
    me.add_resources(3)
    me.use(gurok)
    duel.resolve(quest)
    me.use(gurok)
    duel.resolve()
    assert (len(me.hand), quest.face_down, gurok.face_down) == (2, False, True)  # CR 702.2


def test_printed_text_a_second_time_doubles_modifiers_and_triggers(me, foe):
    me.put("The Staff of Twin Worlds")
    me.put("Hootie")
    me.cast("Parvink")
    assert (foe.put(BIG).atk, len(me.hand)) == (3, 2)


def test_a_token_takes_its_heros_class_and_race(duel, me):
    me.put("Signet of Manifested Pain")
    duel.next_turn(True, of=me)
    likeness = me.find("Night Elf Hunter")
    assert [likeness.has_tag(tag) for tag in ("Night Elf", "Hunter", "Orc")] == [True, True, False]


def test_a_weapon_that_loses_its_tag_leaves_room_for_another(me, foe):
    blade = me.put(BLADE)
    me.cast("Improvised Weaponry")
    me.cast("Viking Warhammer")
    me.add_resources(1)
    defender = foe.put(BIG)
    me.fight(me.hero, defender, blade)
    assert (me.graveyard, defender.damage, me.hero.damage) == ([], 3, 0)
    assert (blade.has_tag("Melee"), blade.has_tag("Ranged")) == (False, True)


def test_numbers_that_are_fixed_ignore_modifiers_and_counters(me):
    ally = me.put(SMALL, counters={"+1/+1": 1})
    me.put("Mark of the Wild", on=ally)
    me.put("Windstriker Larun")
    assert (ally.atk, ally.health) == (3, 3)


def test_named_keywords_are_lost_and_no_others(me, foe):
    elusive, guard = foe.put("Apprentice Teep"), foe.put("Scout Omerrta")
    me.put("Thulthun")
    assert (elusive.keywords, guard.keywords) == ([], ["Protector"])


def test_another_reputation_loses_its_powers(me, foe):
    scryer, aldor, neither = (foe.put(name) for name in ("Historian Firana", "Thief Catcher Norun", "Fury"))
    me.put("Vindicator Vasha")
    assert (scryer.keywords, aldor.keywords, neither.keywords) == ([], ["Protector"], ["Ferocity"])


def test_a_master_hero_takes_over_damage_attachments_and_orientation(duel, me, foe):
    duel.adjust(me.hero, damage=9, exhausted=True)
    fortitude = me.put("Power Word: Fortitude", on=me.hero)
    foe.put(BIG)
    foe.hold(SMALL)
    foe.bury(PET)
    foe.stack("Brigg")
    me.cast("SW-21", "Brigg", SMALL, PET)
    hero = me.hero
    assert (hero.name, hero.atk, hero.health, hero.damage, hero.exhausted) == ("Kel'Thuzad", 3, 38, 9, True)
    assert (fortitude.host, me.removed) == (hero, ["Elendril"])  # CR 301.4a
    assert sorted(me.party) == sorted([BIG, SMALL, PET, "Brigg", "Power Word: Fortitude"])


def test_a_second_master_hero_of_the_same_name_does_not_trigger(me, foe):
    me.cast("SW-21")
    ally = foe.put(BIG)
    me.cast("SW-21")
    assert (ally.controller, me.removed) == (foe.seat, ["Elendril", "Kel'Thuzad"])  # CR 301.4c


def test_a_master_hero_attacks_at_once_and_loses_the_game_by_dying(duel, me, foe):
    duel.adjust(me.hero, damage=27)
    me.cast("SW-21")
    me.fight(me.hero, foe.hero)
    foe.cast("Fire Blast", me.hero)
    assert (foe.hero.damage, duel.winners) == (3, None)
    me.cast("Lightning Bolt", me.hero)
    assert duel.winners == [foe]


def test_a_hero_flips_both_ways():
    duel, me, _ = seated("Kauno Stonehoof")
    me.add_resources(10)
    for health in (40, 28):
        me.use(me.hero)
        duel.resolve(True)
        assert me.hero.health == health


def test_every_hero_has_a_token_named_for_its_race_and_class():
    for hero in {card.type_line: card for card in POOL.cards if card.kinds == terms.HERO}.values():
        scenario, me, _ = seated()
        me.hero.card.printed = hero  # A Master Hero's powers would ask questions as it entered.
        CREATE_LIKENESS.perform(scenario.game.state, Scope(me.seat, 0, RULE, None))
        assert me.party == [" ".join(tag for tag in hero.type_line if tag not in ("Traitor", "Talent"))]


def test_an_ally_that_becomes_an_ability_keeps_its_name_and_tags_but_not_its_powers(duel, me, foe):
    me.put("Icon of the Silver Crescent")
    hootie, big = me.put("Hootie"), foe.put(BIG)
    me.cast("Vanquish", hootie, foe.hero)
    assert (hootie.card.printed.name, hootie.has_tag("Pet"), big.atk) == ("Hootie", True, 5)
    duel.next_turn(of=me)
    assert (foe.hero.damage, me.can_attack(hootie)) == (1, False)
    assert logged(duel, "damaged")[-1]["other"]["id"] == me.hero.card.id
    foe.cast("Dispel Magic")
    assert hootie.zone == "graveyard"
