"""Stash and the other mechanisms of the Worldbreaker block, under both rule sets."""

import json

import pytest
from support.plain_cards import BIG, BLADE, PET, QUEST, SMALL, pass_until_asked, seated

from wowtcg.testing import DONE, Scenario
from wowtcg.text import language


@pytest.fixture(params=["rulebook", "tournament"])
def duel(request):
    return Scenario.duel(rules=request.param)


def stash(duel, player, card, *answers):
    piece = player.hold(card)
    player.place(piece)
    duel.resolve(*answers)
    return piece


def test_a_stashed_card_is_a_face_down_resource_and_has_its_effect(duel, me, foe):
    blast = stash(duel, me, "Earthen Blast", True, foe.hero)
    assert (blast.face_down, me.funds, foe.hero.damage) == (True, 1, 2)


def test_a_card_that_is_not_stashed_stays_hidden(duel, me, foe):
    blast = stash(duel, me, "Earthen Blast", False)
    assert (foe.hero.damage, blast.card.is_known_to(foe.seat)) == (0, False)


def test_stashing_turns_a_resource_face_down(duel, me):
    wanderer = me.put("Emerald Wanderer")
    before = wanderer.atk
    stash(duel, me, "Raging Shout", True)
    assert (wanderer.atk - before, me.hero.atk) == (3, 1)


def test_stash_works_from_a_graveyard_too(me):
    cairne = me.bury("Cairne, Earthmother's Chosen")
    me.cast("Reawakening", cairne, True)
    assert (cairne.zone, cairne.exhausted, me.party) == ("play", True, ["Tauren Warrior"])


def test_a_given_stash_power_is_offered_after_the_printed_one(duel, me):
    me.put("Ignacious")
    stash(duel, me, "Ruby Blazewing", False, True)
    assert me.party == ["Ignacious", "Fire Elemental"]


def test_aberration_lets_only_combat_damage_through(me, foe):
    worgen = foe.put("Andrew Ulric")
    me.cast("Fire Blast", worgen)
    assert worgen.damage == 0
    me.fight(me.put(SMALL), worgen)
    assert worgen.damage == 3


def test_time_is_money_allows_powers_but_no_attack(me):
    goblin = me.cast("Traxel Emberklik")
    assert (me.can_use(goblin), me.can_attack(goblin)) == (True, False)


def test_only_its_owner_plays_an_artifact_from_the_graveyard(duel, me, foe):
    mine, theirs = me.bury("Scimitar of the Sirocco"), foe.bury("Staff of Ammunae")
    me.add_resources(10)
    assert not me.can_play(theirs)
    me.play(mine)
    duel.resolve()
    assert mine.zone == "play"


@pytest.mark.parametrize("face_up", [True, False])
def test_an_additional_resource_leaves_the_turns_own_unused(me, face_up):
    quest, spare = me.stack(QUEST), me.hold(BLADE)
    me.cast("Flourish", True, face_up)
    assert (quest.zone, quest.face_down, quest.exhausted, me.can_place(spare)) == ("play", not face_up, True, True)


def test_a_price_to_exhaust_is_paid_once_for_an_attack(me, foe):
    ally = me.put(SMALL)
    foe.put("Living Roots", on=ally)
    assert not me.can_attack(ally)
    me.add_resources(4)
    me.fight(ally, foe.hero)
    assert (me.funds, foe.hero.damage) == (2, 3)


def test_a_price_to_exhaust_is_paid_to_activate_and_to_protect(duel, me, foe):
    goblin, guard = me.put("Traxel Emberklik"), foe.put("Vincent Brayden")
    foe.put("Living Roots", on=goblin)
    me.put("Living Roots", on=guard)
    assert not me.can_use(goblin)
    me.fight(me.put(SMALL), foe.hero)
    me.add_resources(2)
    foe.add_resources(2)
    me.use(goblin, foe.hero)
    duel.resolve()
    me.fight(me.put(PET), foe.hero, guard)
    assert (me.funds, foe.funds, foe.hero.damage) == (0, 0, 4)


@pytest.mark.parametrize("pays", [True, False])
def test_an_effect_exhausts_it_only_if_its_controller_pays(me, foe, pays):
    ally = foe.put(SMALL)
    me.put("Living Roots", on=ally)
    foe.add_resources(2)
    me.cast("Maim", ally, pays)
    assert (ally.exhausted, foe.funds) == (pays, 0 if pays else 2)


def test_chance_picks_the_defender_of_a_random_attacker():
    struck = set()
    for seed in range(16):
        _, me, foe = seated(seed=seed)
        foe.put("Smoke Bomb")
        big = foe.put(BIG)
        me.fight(me.put(SMALL), foe.hero)
        struck.add((foe.hero.damage, big.damage))
    assert struck == {(3, 0), (0, 3)}


def test_a_surcharge_is_paid_once_for_several_targets(me, foe):
    foe.put("Smoke Bomb")
    big = foe.put(BIG)
    me.add_resources(2)
    me.cast("Blazing Debris", big, foe.hero)
    assert (me.funds, big.damage, foe.hero.damage) == (0, 3, 3)


def test_armor_prevents_more_than_its_def(me, foe):
    mantle = foe.put("Tattered Dreadmist Mantle")
    me.cast("Pyromaniac", foe.hero, mantle)
    assert foe.hero.damage == 10 - 3 - mantle.defense


def test_damage_changes_type_and_size_at_once(me, foe):
    ally = me.put(SMALL)
    me.cast("Intensify", ally)
    me.fight(ally, foe.hero)
    me.put("A Fiery Reunion")
    me.add_resources(2)
    assert (foe.hero.damage, me.can_use("A Fiery Reunion")) == (6, True)


def test_a_hero_pays_to_flip_and_then_has_the_power_on_its_back():
    duel, me, foe = seated("Vorix Zorbuzz")
    blade = me.put(BLADE)
    me.add_resources(4)
    me.use(me.hero)
    duel.resolve()
    me.fight(me.hero, foe.hero, blade)
    assert (me.hero.face_down, foe.hero.damage) == (True, 4)


def test_colors_are_counted_once_each(me):
    bow = me.put("Dragonheart Piercer")
    before = bow.atk
    for dragon in ("Ruby Stalker", "Ruby Protector", "Emerald Captain"):
        me.put(dragon)
    assert bow.atk - before == 2


def test_a_given_keyword_counts_the_counters_of_its_giver(me):
    me.put(SMALL, damage=1)
    me.put(BIG, damage=2)
    me.put(PET)
    growth = me.cast("Wild Growth")
    assert (growth.counters, me.hero.keywords) == ({"growth": 2}, ["Mend"])


def test_an_assault_for_the_turn_keeps_its_size(duel, me):
    ally, gloves = me.put(SMALL), me.put("Double Attack Handguards")
    me.add_resources(3)
    me.use(gloves)
    duel.resolve()
    assert (ally.atk, ally.keywords) == (6, ["Assault"])


def test_a_copy_of_a_token_of_size_x_has_that_size(me):
    me.add_resources(3)
    me.cast("Avatar of the Wild", 3)
    me.cast("Unleash Elements")
    assert (me.party, me.find("Tiger").atk, me.find("Tiger").health) == (["Tiger", "Tiger"], 3, 3)


def test_each_cadaver_is_paid_for_by_itself(duel, me):
    me.put("Abracadaver")
    me.add_resources(1)
    duel.next_turn(True, of=me)
    duel.next_turn(True, True, of=me)
    duel.next_turn(True)
    assert me.party == ["Abracadaver", "Cadaver"]


def test_cards_of_different_types_are_taken(duel, me):
    me.stack(SMALL, BIG, BLADE)
    me.add_resources(6)
    me.use(me.put("Mr. Goldmine's Wild Ride"))
    duel.resolve(SMALL, BLADE)
    assert me.hand == [SMALL, BLADE]


def test_chance_picks_a_random_mode():
    hands = set()
    for seed in range(16):
        duel, me, foe = seated(seed=seed)
        me.put("Swift Brewfest Ram")
        foe.hold(BLADE)
        me.place(me.hold(QUEST), face_up=True)
        duel.resolve()
        hands.add(len(foe.hand))
    assert hands == {0, 2}


def test_a_weapon_may_be_barred_on_your_turn_alone(duel, me, foe):
    polearm = me.put("Blacksoul Polearm")
    me.add_resources(9)
    me.fight(me.hero, foe.hero)
    duel.next_turn()
    ally = foe.put(PET)
    foe.fight(ally, me.hero, polearm)
    assert (foe.hero.damage, ally.zone) == (0, "graveyard")


@pytest.mark.parametrize(("theirs", "hurts"), [("Rock", True), ("Parchment", False), ("Sickle", True)])
def test_the_claw_deals_no_damage_after_a_lost_round(me, foe, theirs, hurts):
    me.fight(me.put("Crawling Claw"), foe.hero, "Rock", theirs)
    assert (foe.hero.damage > 0) == hurts


def test_allies_that_died_count_among_those_that_dealt_damage(me, foe):
    maw, big = me.put("The Maw of Iso'rath"), foe.put(BIG)
    me.add_resources(2)
    me.fight(me.put(SMALL), big)
    me.fight(me.put(SMALL), foe.hero)
    assert not me.can_use(maw)
    me.fight(me.put(SMALL), foe.hero)
    assert me.can_use(maw)


def test_arcane_barrage_is_played_a_second_time_and_no_more(duel, me, foe):
    barrage = me.cast("Arcane Barrage", foe.hero)
    me.add_resources(barrage.card.printed.cost)
    me.play(barrage, foe.hero)
    duel.resolve()
    assert (foe.hero.damage, barrage.zone) == (8, "removed")


def test_deathwing_is_paid_for_with_cards(duel, me):
    deathwing = me.hold("Deathwing the Destroyer")
    allies = [me.put(SMALL) for _ in range(deathwing.card.printed.cost // 5)]
    me.play(deathwing, len(allies), *allies)
    duel.resolve()
    assert (me.hero.name, me.party) == ("Deathwing the Destroyer", [])


def test_amaxi_removes_an_ally_that_dies_of_damage():
    duel, me, foe = seated("Amaxi the Cruel")
    me.add_resources(4)
    me.use(me.hero)
    duel.resolve()
    pet = foe.put(PET)
    me.cast("Fire Blast", pet, True)
    assert pet.zone == "removed"


def test_a_stolen_attachment_may_move(me, foe):
    mine, theirs = me.put(SMALL), foe.put(SMALL)
    mark = foe.put("Mark of the Untamed", on=theirs)
    me.cast("Mana Shift", mark, True)
    assert (mark.controller, mine.atk, theirs.atk) == (me.seat, 4, 3)


def test_physical_resistance_stops_melee_damage_and_not_fire(me, foe):
    sardok = foe.put("Sardok")
    me.fight(me.put(BIG), sardok)
    assert sardok.damage == 0
    me.cast("Fire Blast", sardok)
    assert sardok.zone == "graveyard"


def test_each_other_worldbreaker_adds_to_the_assault(duel, me, foe):
    quest, other = me.put("The Worldbreaker"), me.put("The Worldbreaker")
    me.add_resources(6)
    me.use(quest)
    duel.resolve()
    me.fight(me.hero, foe.hero)
    assert (other.face_down, foe.hero.damage) == (True, 10)


def test_nozdormu_may_be_paid_for_so_as_to_leave_no_resource_ready(duel, me):
    nozdormu = me.hold("Nozdormu the Timeless")
    for _ in range(nozdormu.card.printed.cost // 6 + 1):
        me.put(BIG)
    me.add_resources(2)
    me.play(nozdormu, nozdormu.card.printed.cost - 2)
    duel.resolve(duel.players[1])
    duel.next_turn()
    assert duel.turn_player is me


def test_kalecgos_copies_an_ability(duel, me, foe):
    me.cast("Kalecgos")
    me.cast("Fire Blast", foe.hero, DONE)
    assert foe.hero.damage == 4


def test_wyvern_sting_reaches_a_hero_only_with_a_ranged_weapon(duel, me, foe):
    sting = me.hold("Wyvern Sting")
    me.add_resources(1)
    assert not me.can_play(sting)
    me.put("Stakethrower")
    me.play(sting, foe.hero)
    duel.resolve()
    assert sting.host == foe.hero


def test_a_stash_is_asked_about_in_words(duel, me):
    me.place(me.hold("Earthen Blast"))
    asked = pass_until_asked(duel)
    prompt = language("en").prompt(duel.game.state, asked, ["Me", "Foe"])
    assert prompt.endswith("Show it and use its Stash power? Your hero deals 2 nature damage to target hero.")
    assert "WBR-95" not in json.dumps(duel.game.view(1))
