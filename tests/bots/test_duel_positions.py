"""Positions with one clearly right play. `me` is in the action phase, unless a test passes the turn."""

from wowtcg.testing import Scenario


def leave(scenario, player, life):
    scenario.adjust(player.hero, damage=player.hero.health - life)


def arm(player, resources, *cards):
    player.add_resources(resources)
    if cards:
        player.hold(*cards)


# Lethal damage.


def test_attacks_for_lethal_rather_than_trading(play, duel, me, foe):
    me.put("Fury"), me.put("Kor Cindervein")
    foe.put("Moko Hunts-at-Dawn")
    leave(duel, foe, 8)
    play(duel, me)
    assert duel.winners == [me]


def test_burns_the_hero_for_lethal_rather_than_an_ally(play, duel, me, foe):
    arm(me, 3, "Lightning Bolt")
    foe.put("Moko Hunts-at-Dawn")
    leave(duel, foe, 4)
    play(duel, me)
    assert duel.winners == [me]


def test_adds_burn_to_an_attack_instead_of_playing_an_ally(play, duel, me, foe):
    me.put("Kor Cindervein")
    arm(me, 4, "Lightning Bolt", "Fire Blast", "Hukkath")
    leave(duel, foe, 9)
    play(duel, me)
    assert duel.winners == [me]


def test_clears_the_protector_for_lethal(play, duel, me, foe):
    me.put("Fury")
    arm(me, 1, "Fire Blast")
    foe.put("Scout Omerrta"), foe.put("Gellrin of the Gallows")
    leave(duel, foe, 5)
    play(duel, me)
    assert duel.winners == [me]


def test_plays_the_ally_with_ferocity_for_lethal(play, duel, me, foe):
    arm(me, 3, "Vesh'ral", "Kulvo Jadefist")
    leave(duel, foe, 3)
    play(duel, me)
    assert duel.winners == [me]


def test_keeps_a_resource_to_strike_for_lethal(play, duel, me, foe):
    me.put("Krol Blade")
    arm(me, 2, "Kor Cindervein", "Latro Abiectus")
    leave(duel, foe, 3)
    play(duel, me)
    assert duel.winners == [me]


def test_places_a_resource_to_afford_lethal(play, duel, me, foe):
    arm(me, 2, "Lightning Bolt", "King Magni Bronzebeard")
    leave(duel, foe, 4)
    play(duel, me)
    assert duel.winners == [me]


def test_finds_a_lethal_combination_of_flip_buff_and_strike(play):
    duel = Scenario.duel("Gorebelly", "Elendril")
    me, foe = duel.players
    me.put("Twig of the World Tree")
    arm(me, 4, "Heroic Strike", "Mortal Strike")
    leave(duel, foe, 15)
    play(duel, me)
    assert duel.winners == [me]


def test_sacrifices_an_ally_after_its_attack_for_lethal(play, duel, me, foe):
    me.put("Mezzik Darkspark"), me.put("Fury")
    leave(duel, foe, 10)
    play(duel, me)
    assert duel.winners == [me]


def test_chooses_x_for_lethal(play, duel, me, foe):
    arm(me, 7, "Aimed Shot")
    foe.put("Kor Cindervein")
    leave(duel, foe, 6)
    play(duel, me)
    assert duel.winners == [me]


def test_flips_for_lethal(play):
    duel = Scenario.duel("Ta'zo", "Elendril")
    me, foe = duel.players
    arm(me, 3, "Kor Cindervein")
    foe.put("Fury")
    leave(duel, foe, 3)
    play(duel, me)
    assert duel.winners == [me]


def test_completes_a_quest_for_lethal(play):
    duel = Scenario.duel("Gorebelly", "Elendril")
    me, foe = duel.players
    me.put("For the Horde!"), me.put("Waz'luk"), me.put("Waz'luk")
    leave(duel, foe, 6)
    play(duel, me)
    assert duel.winners == [me]


# Staying alive.


def test_protects_against_a_fatal_attack(play, duel, me, foe):
    me.put("Fury")
    foe.put("Parvink")
    leave(duel, foe, 5)
    play(duel, foe)
    assert duel.winners is None


def test_saves_the_protector_for_the_fatal_attacker(play, duel, me, foe):
    small, _ = me.put("Waz'luk"), me.put("Fury")
    foe.put("Hukkath")
    leave(duel, foe, 5)
    me.attack(small, foe.hero)
    play(duel, foe)
    assert duel.winners is None


def test_uses_armor_against_a_fatal_attack(play, duel, me, foe):
    me.put("Fury")
    foe.put("Golem Skull Helm")
    leave(duel, foe, 4)
    play(duel, foe)
    assert duel.winners is None


def test_kills_a_fatal_attacker_with_an_instant(play, duel, me, foe):
    me.put("Bloodclaw")
    arm(foe, 1, "Fire Blast")
    leave(duel, foe, 3)
    play(duel, foe)
    assert duel.winners is None


def test_freezes_a_fatal_attacker_that_it_cannot_kill(play, duel, me, foe):
    me.put("Moko Hunts-at-Dawn")
    arm(foe, 2, "Frost Shock")
    leave(duel, foe, 5)
    play(duel, foe)
    assert duel.winners is None


def test_drinks_a_potion_in_answer_to_fatal_burn(play, duel, me, foe):
    arm(me, 3, "Lightning Bolt")
    foe.put("Major Healing Potion"), arm(foe, 1)
    leave(duel, foe, 4)
    me.play("Lightning Bolt", foe.hero)
    play(duel, foe)
    assert duel.winners is None


def test_trades_down_to_stop_next_turns_lethal(play, duel, me, foe):
    me.put("Moko Hunts-at-Dawn")
    foe.put("Leeroy Jenkins")
    leave(duel, me, 4), leave(duel, foe, 12)
    play(duel, me, turns=2)
    assert duel.winners is None


def test_keeps_its_protector_home_against_lethal(play, duel, me, foe):
    me.put("Hukkath")
    foe.put("Latro Abiectus")
    leave(duel, me, 3), leave(duel, foe, 10)
    play(duel, me, turns=2)
    assert duel.winners is None


def test_holds_resources_for_the_answer_that_it_needs(play):
    duel = Scenario.duel("Litori Frostburn", "Gorebelly")
    me, foe = duel.players
    arm(me, 3, "Kor Cindervein")
    foe.put("Moko Hunts-at-Dawn")
    leave(duel, me, 5)
    play(duel, me, turns=2)
    assert duel.winners is None


def test_does_not_attack_into_a_fatal_defender_with_its_hero(play, duel, me, foe):
    me.put("Krol Blade"), arm(me, 1)
    foe.put("Guardian Steppestrider")
    leave(duel, me, 4)
    play(duel, me)
    assert duel.winners is None


def test_does_not_draw_from_an_empty_deck(play, duel, me, foe):
    me.put("Your Fortune Awaits You"), arm(me, 3)
    me.empty_deck()
    play(duel, me)
    assert duel.winners is None


# Good trades.


def test_takes_a_free_kill(play, duel, me, foe):
    mine, theirs = me.put("Wazzuli Wildmender"), foe.put("Kor Cindervein")
    play(duel, me)
    assert (mine.zone, theirs.zone) == ("play", "graveyard")


def test_trades_a_small_ally_for_a_big_damaged_one(play, duel, me, foe):
    me.put("Waz'luk")
    big = foe.put("King Magni Bronzebeard", damage=6)
    play(duel, me)
    assert big.zone == "graveyard"


def test_does_not_run_into_a_bigger_protector(play, duel, me, foe):
    mine = me.put("Latro Abiectus")
    foe.put("Guardian Steppestrider")
    play(duel, me)
    assert mine.zone == "play"


def test_protects_when_the_protector_wins_the_fight(play, duel, me, foe):
    attacker, _ = me.put("Latro Abiectus"), foe.put("Guardian Steppestrider")
    me.attack(attacker, foe.hero)
    play(duel, foe)
    assert attacker.zone == "graveyard"


def test_strikes_back_when_defending(play, duel, me, foe):
    attacker = me.put("Kor Cindervein")
    foe.put("Krol Blade"), arm(foe, 1)
    me.attack(attacker, foe.hero)
    play(duel, foe)
    assert attacker.zone == "graveyard"


def test_destroys_the_biggest_threat(play, duel, me, foe):
    arm(me, 4, "Vanquish")
    foe.put("Waz'luk")
    big = foe.put("King Magni Bronzebeard")
    play(duel, me)
    assert big.zone == "graveyard"


def test_sweeps_a_wide_board(play, duel, me, foe):
    arm(me, 7, "Flamestrike", "Kor Cindervein")
    for name in ("Fury", "Kor Cindervein", "Vesh'ral", "Gellrin of the Gallows"):
        foe.put(name)
    play(duel, me)
    assert foe.party == []


def test_damages_an_ally_first_so_as_to_execute_it(play, duel, me, foe):
    arm(me, 4, "Taz'dingo", "Execute")
    big = foe.put("King Magni Bronzebeard")
    play(duel, me)
    assert big.zone == "graveyard"


def test_saves_an_ally_from_burn_with_a_buff(play, duel, me, foe):
    ally = foe.put("Kor Cindervein")
    arm(me, 3, "Lightning Bolt"), arm(foe, 2, "Mark of the Wild")
    me.play("Lightning Bolt", ally)
    play(duel, foe)
    assert ally.zone == "play"


def test_interrupts_a_big_ally(play):
    duel = Scenario.duel("Elendril", "Pagatha Soulbinder")
    me, foe = duel.players
    arm(me, 9, "King Magni Bronzebeard"), arm(foe, 5)
    me.play("King Magni Bronzebeard")
    play(duel, foe)
    assert me.graveyard == ["King Magni Bronzebeard"]


# No harm to its own side, and no waste.


def test_aims_a_forced_shot_at_the_opponent(play, duel, me, foe):
    mine = me.put("Bloodclaw", exhausted=True)
    arm(me, 3, "Taz'dingo")
    play(duel, me)
    assert (mine.zone, me.hero.damage, foe.hero.damage) == ("play", 0, 1)


def test_does_not_destroy_its_own_ally_for_want_of_another_target(play, duel, me, foe):
    mine = me.put("Kor Cindervein")
    arm(me, 9, "Vanquish")
    play(duel, me)
    assert (mine.zone, me.hand) == ("play", ["Vanquish"])


def test_declines_to_destroy_its_own_armor(play, duel, me, foe):
    helm = me.put("Golem Skull Helm")
    arm(me, 9, "Hur Shieldsmasher")
    play(duel, me)
    assert (helm.zone, me.find("Hur Shieldsmasher").zone) == ("play", "play")


def test_buffs_its_own_ally_and_curses_the_opponents(play, duel, me, foe):
    mine, theirs = me.put("Kor Cindervein"), foe.put("Chen Stormstout")
    arm(me, 9, "Mark of the Wild", "Polymorph")
    play(duel, me, turns=2)
    assert (me.find("Mark of the Wild").host, me.find("Polymorph").host) == (mine, theirs)


def test_heals_its_own_hero(play, duel, me, foe):
    arm(me, 9, "Holy Light")
    leave(duel, me, 6), leave(duel, foe, 6)
    play(duel, me)
    assert me.hero.health - me.hero.damage == 11


def test_keeps_burn_while_there_is_only_a_healthy_hero_to_hit(play, duel, me, foe):
    arm(me, 9, "Fire Blast")
    play(duel, me)
    assert me.hand == ["Fire Blast"]


def test_keeps_a_weapon_buff_while_it_has_no_weapon(play, duel, me, foe):
    arm(me, 9, "Heroic Strike")
    play(duel, me)
    assert "Heroic Strike" not in me.graveyard


def test_does_not_play_a_second_copy_of_a_unique_ally(play, duel, me, foe):
    me.put("King Magni Bronzebeard")
    arm(me, 9, "King Magni Bronzebeard")
    play(duel, me)
    assert me.graveyard == []


def test_does_not_flip_for_nothing(play, duel, me, foe):
    arm(me, 5)
    play(duel, me)
    assert not me.hero.face_down


# Resources and cards.


def test_places_a_quest_face_up_and_plays_on_curve(play, duel, me, foe):
    arm(me, 2, "Your Fortune Awaits You", "Kor Cindervein", "Fury")
    play(duel, me)
    assert (me.party, me.hand, me.resources[-1].face_down) == (["Kor Cindervein"], ["Fury"], False)


def test_buries_the_card_that_it_cannot_play_for_a_long_time(play, duel, me, foe):
    arm(me, 1, "Latro Abiectus", "Kor Cindervein", "Lokholar the Ice Lord", "Parvink")
    play(duel, me)
    assert (me.party, sorted(me.hand)) == (["Latro Abiectus"], ["Kor Cindervein", "Parvink"])


def test_spends_spare_resources_on_a_quest(play, duel, me, foe):
    quest = me.put("Your Fortune Awaits You")
    arm(me, 2)
    play(duel, me, turns=2)
    assert quest.face_down
