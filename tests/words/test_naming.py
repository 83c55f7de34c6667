"""Choices of a name, a race, a counter or a number, and cards that are described by what they share."""

from support.plain_cards import BIG, BLADE, HELM, PET, SMALL, announce, pass_until_asked


def test_a_named_race_is_dug_for(duel, me):
    me.stack(BIG, SMALL, PET)
    me.use(me.put("Uncatalogued Species"))
    duel.resolve("Dwarf")
    assert (me.hand, me.deck[-3:]) == ([SMALL], [BIG, PET, BLADE])


def test_an_opponent_names_a_card_that_nobody_may_play_this_turn(duel, me, foe):
    me.put("TDP-264")
    for player in (me, foe):
        player.hold("Fire Blast", "Flash Heal")
        player.add_resources(1)
    duel.advance("ready")
    assert pass_until_asked(duel).seat == me.seat
    duel.resolve("Fire Blast")
    assert [player.can_play("Fire Blast") for player in (me, foe)] == [False, False]
    assert foe.can_play("Flash Heal")
    duel.next_turn("Flash Heal")
    assert (foe.can_play("Fire Blast"), foe.can_play("Flash Heal")) == (True, False)


def test_a_card_remembers_the_name_that_it_chose(duel, me):
    small, big = me.put(SMALL, exhausted=True), me.put(BIG, exhausted=True)
    me.cast("Anchorite Kilandra", BIG)
    duel.next_turn(big)
    assert (small.exhausted, big.exhausted) == (True, False)


def test_a_chosen_counter_gets_another(duel, me):
    ally = me.put(SMALL, counters={"+1/+1": 1, "honor": 1})
    me.add_resources(3)
    me.use(me.put("In Defense of Halaa"), ally)
    duel.resolve(True, "+1/+1")
    assert (ally.counters, ally.atk) == ({"+1/+1": 2, "honor": 1}, 5)


def test_a_chosen_number_stops_short_of_fatal(duel, me):
    troll = announce(me, "DOW-178")
    assert [option.number for option in pass_until_asked(duel).options] == list(range(10))
    duel.resolve(9)
    assert (troll.atk, me.cast(SMALL, 2).damage) == (9, 2)


def test_a_class_or_race_is_shared_with_a_remembered_card(me, foe):
    foe.bury(SMALL)
    wrap = me.cast("Vengeance Wrap", True)
    paladin, dwarf, neither = foe.put(BIG), foe.put("Kryton Barleybeard"), foe.put(PET)
    assert [me.can_target(wrap, ally) for ally in (paladin, dwarf, neither)] == [True, True, False]


def test_cards_are_counted_by_part_of_their_name(duel, me):
    duel.adjust(me.hero, damage=5)
    me.put("Mana-Etched Pantaloons")
    me.put(HELM)
    me.use(me.put("Mana-Etched Spaulders"))
    duel.resolve()
    assert me.hero.damage == 3


def test_a_search_is_for_a_card_of_one_set(duel, me):
    me.hold("Gingerbread Cookie")
    me.stack(BLADE, "Mistletoe", BIG)
    me.add_resources(3)
    me.use(me.put("Treats for Great-father Winter"))
    pass_until_asked(duel)
    duel.game.choose("yes")
    assert len(duel.game.decision.options) == 2
    duel.resolve("Mistletoe")
    assert me.hand == [BLADE, "Mistletoe"]


def test_a_search_is_for_different_names(me):
    me.stack(PET, PET, "Fury")
    me.cast("Empty the Stables", PET, "Fury")
    assert me.hand == [PET, "Fury"]


def test_a_namesake_is_attached_to_the_same_host(me, foe):
    ally = foe.put(BIG)
    me.put("Deadly Poison", on=ally)
    me.stack("Deadly Poison")
    me.cast("Deadly Brew", "Deadly Poison")
    assert (me.party, me.find("Deadly Poison").host) == (["Deadly Poison"] * 2, ally)


def test_quests_of_one_name_count_what_each_other_removed(duel, me):
    me.bury(PET, PET, "Bimble Blackout")
    me.add_resources(6)
    me.use(me.put("The Haunted Mills"))
    duel.resolve(PET)
    me.use(me.put("The Haunted Mills"))
    duel.resolve(PET)
    assert len(me.hand) == 1 + 2


def test_the_highest_cost_among_some_is_shared_by_ties(me, foe):
    me.put("High Overlord Saurfang")
    for name in (BIG, BIG, SMALL):
        foe.put(name)
    me.cast("Spoils of the Hunt")
    assert (foe.party, me.party) == ([SMALL], ["High Overlord Saurfang"])


def test_the_lowest_cost_among_some_is_shared_by_ties(me, foe):
    me.put(HELM)
    for name in (BIG, SMALL):
        foe.put(name)
    me.cast("Ransack")
    assert (me.party, foe.party) == ([], [BIG])


def test_a_number_is_read_from_the_sum_or_the_highest_of_several_cards(me):
    me.put(HELM)
    me.put("Green Whelp Armor")
    bear = me.put("The Red Bearon")
    me.cast("HFI-59")
    assert (bear.atk, bear.health) == (4, 7)


def test_only_allies_with_an_attachment_are_offered(me, foe):
    bare, burdened = foe.put(BIG), foe.put(SMALL)
    foe.put("Mark of the Wild", on=burdened)
    me.fight(me.put("Delrach the Vile"), foe.hero, burdened)
    assert (bare.zone, burdened.zone) == ("play", "graveyard")


def test_only_an_attachment_is_targeted(duel, me, foe):
    mark, unattached = foe.put("Mark of the Wild", on=foe.put(BIG)), foe.put("Dual Wield")
    me.put("Rhuunom")
    duel.next_turn(True)
    assert (mark.zone, unattached.zone, len(me.hand)) == ("graveyard", "play", 1)
