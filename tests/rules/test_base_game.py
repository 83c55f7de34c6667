"""The numbered items of the base game."""

import pytest
from support.deck_lists import card, complaints, deck
from support.made_up import BOUNCE, aura, body, spell

from wowtcg import Deck, Game
from wowtcg import powers as p
from wowtcg.cards.pool import POOL
from wowtcg.testing import DONE, Scenario


def test_item_01_a_deck_has_sixty_cards_and_at_most_four_of_a_name():
    assert not complaints(*["Parvink"] * 4)
    assert "Parvink" in complaints(*["Parvink"] * 5)
    assert "59" in complaints(size=59)


def test_item_01_a_deck_has_one_hero():
    assert "Victoria Jaton" in complaints("Victoria Jaton")


def test_item_02_faction_and_class_icons_need_a_hero_who_shares_them():
    assert not complaints("Parvink", "Fury", "Vanquish")
    assert "Brigg" in complaints("Brigg")
    assert "Fire Blast" in complaints("Fire Blast")


def test_item_02_a_demon_hero_states_its_own_deck_rule():
    found = complaints("Krol Blade", "Vanquish", hero="Mother Misery")
    assert "Vanquish" in found
    assert "Krol Blade" not in found


def varied_duel(seed):
    cards = Deck(card("Elendril"), tuple(POOL.playable_by(card("Elendril"))[:60]))
    return Game.duel(cards, cards, seed=seed)


def hand(game, seat):
    return sorted(shown["card"] for shown in game.view(seat)["seats"][seat]["hand"])


def test_item_03_decks_are_shuffled_and_the_starter_is_random():
    games = [varied_duel(seed) for seed in range(12)]
    assert {game.decision.seat for game in games} == {0, 1}
    assert len({tuple(hand(game, seat)) for game in games for seat in (0, 1)}) == 24


def test_item_03_each_player_may_mulligan_once_for_seven():
    game = varied_duel(1)
    first = game.decision.seat
    dealt = [hand(game, first), hand(game, 1 - first)]
    game.choose("yes")
    assert (game.decision.kind, game.decision.seat) == ("mulligan", 1 - first)
    game.choose("no")
    assert game.decision.kind == "priority"
    assert len(hand(game, first)) == len(dealt[0]) == len(dealt[1]) == 7
    assert hand(game, first) != dealt[0]
    assert hand(game, 1 - first) == dealt[1]


def test_item_04_the_turn_player_readies_everything_and_then_draws(duel, me, foe):
    mine = me.put("Fury", exhausted=True)
    theirs = [foe.put(name, exhausted=True) for name in ("Fury", "Krol Blade", "In Dreams")]
    duel.advance("ready")
    assert [piece.exhausted for piece in theirs] == [False] * 3
    assert mine.exhausted
    assert foe.hand == []
    duel.advance("draw")
    assert (len(foe.hand), me.hand) == (1, [])


def test_item_04_the_first_player_skips_the_first_draw():
    game = Game.duel(deck(), deck(), seed=1, starter=0)
    game.choose("no")
    game.choose("no")
    assert (game.view(0)["step"], len(hand(game, 0))) == ("action", 7)
    game.choose("pass")
    while (game.turn, game.view(1)["step"]) != (2, "action"):
        game.choose("pass")
    assert len(hand(game, 1)) == 8


def test_item_05_actions_come_in_any_order(duel, me, foe):
    me.add_resources(3)
    fury, quest = me.put("Fury"), me.put("Your Fortune Awaits You")
    me.fight(fury, foe.hero)
    me.use(quest)
    duel.resolve()
    me.place("Krol Blade")
    duel.resolve()
    me.use(me.hero)
    duel.resolve()
    me.cast("Vesh'ral")
    me.fight("Vesh'ral", foe.hero)
    me.cast("Krol Blade")
    me.cast("Heroic Strike")
    assert (foe.hero.damage, me.party, me.graveyard) == (8, ["Fury", "Vesh'ral", "Krol Blade"], ["Heroic Strike"])


def test_item_05_only_in_your_own_action_phase(duel, me, foe):
    for player in (me, foe):
        player.add_resources(5)
        player.hold("Fury")
    theirs, mine = foe.put("Brigg"), me.put("Brigg")
    assert (me.can_play("Fury"), me.can_place("Fury"), me.can_attack(mine)) == (True, True, True)
    assert (foe.can_play("Fury"), foe.can_place("Fury"), foe.can_attack(theirs)) == (False, False, False)
    duel.advance("end")
    assert (me.can_play("Fury"), me.can_place("Fury"), me.can_attack(mine)) == (False, False, False)


def test_item_06_one_resource_a_turn(duel, me):
    me.hold("Fury", "Parvink")
    me.place("Fury")
    duel.resolve()
    assert (me.funds, me.can_place("Parvink")) == (1, False)
    duel.next_turn(of=me)
    assert me.can_place("Parvink")


@pytest.mark.parametrize(("name", "face_up"), [("In Dreams", True), ("Thunder Bluff", True), ("Fury", False)])
def test_item_06_any_card_face_down_but_only_a_quest_or_location_face_up(duel, me, name, face_up):
    piece = me.hold(name)
    assert (me.can_place(piece), me.can_place(piece, face_up=True)) == (True, face_up)
    me.place(piece, face_up=face_up)
    duel.resolve()
    assert (me.resources, piece.face_down) == ([piece], not face_up)


def test_item_07_each_attacker_picks_its_own_defender(me, foe):
    wall = foe.put(body(0, 9))
    me.fight(me.put("Fury"), foe.hero)
    me.fight(me.put("Brigg"), wall)
    assert (foe.hero.damage, wall.damage) == (5, 1)
    assert not me.can_attack(me.find("Fury"))


def test_item_07_an_ally_waits_a_turn_to_attack(duel, me):
    brigg = me.cast("Brigg")
    assert not me.can_attack(brigg)
    duel.next_turn(of=me)
    assert me.can_attack(brigg)


def test_item_07_never_against_your_own_side(me):
    assert not me.can_attack(me.put("Fury"), me.hero)


def test_item_08_a_whole_combat(duel, me, foe):
    sword, guard = me.put("Krol Blade"), foe.put("Guardian Steelhorn")
    armor = me.put("Girdle of Uther")
    me.add_resources(1)
    me.attack(me.hero, foe.hero)
    assert not me.hero.exhausted
    duel.resolve_top()
    assert me.hero.exhausted
    duel.resolve(guard, sword, armor)
    assert (guard.zone, foe.hero.damage, me.hero.damage) == ("graveyard", 0, 1)
    assert (sword.exhausted, armor.exhausted, me.funds, me.hero.atk) == (True, True, 0, 0)


def test_item_08_damage_is_dealt_both_ways_at_once(me, foe):
    mine, theirs = me.put("Bloodclaw"), foe.put("Bloodclaw", exhausted=True)
    me.fight(mine, theirs)
    assert (mine.zone, theirs.zone) == ("graveyard", "graveyard")


def test_item_09_damage_stays_until_it_is_healed(duel, me):
    wall = me.put(body(0, 9))
    me.cast("Fire Blast", wall)
    duel.next_turn(of=me)
    me.cast("Fire Blast", wall)
    assert wall.damage == 4
    me.cast(spell(p.heal(3, p.ALLY)))
    assert wall.damage == 1


def test_item_09_damage_ends_as_the_card_leaves_play(duel, me):
    fury = me.put("Fury", damage=2)
    me.cast(BOUNCE)
    me.add_resources(5)
    me.play(fury)
    duel.resolve()
    assert (fury.zone, fury.damage) == ("play", 0)


def test_item_10_the_turn_player_discards_down_to_seven(duel, me, foe):
    for player in (me, foe):
        player.hold("Fury", "Brigg", *["Parvink"] * 7)
    duel.advance("ready", "Fury", "Parvink")
    assert (len(me.hand), me.graveyard, len(foe.hand)) == (7, ["Fury", "Parvink"], 9)


def test_item_10_a_card_can_change_the_hand_limit(duel, me):
    me.put(aura(p.has(p.YOU, p.hand_size(1))))
    me.hold(*["Parvink"] * 9)
    duel.next_turn()
    assert len(me.hand) == 8


def test_item_11_a_player_loses_when_damage_reaches_their_heros_health(duel, me, foe):
    duel.adjust(foe.hero, damage=27)
    me.cast("Fire Blast", foe.hero)
    assert duel.winners is None
    me.fight(me.put("Brigg"), foe.hero)
    assert duel.winners == [me]


def test_item_11_heroes_that_fall_together_draw(duel, me):
    me.cast(spell(p.deal(30, p.FIRE, p.HERO)))
    assert duel.winners == []


@pytest.mark.parametrize("rules", ["rulebook", "tournament"])
def test_a_duellist_loses_on_drawing_from_an_empty_deck_and_not_before(rules):
    duel = Scenario.duel(rules=rules)
    me, foe = duel.players
    foe.empty_deck(leaving=1)
    duel.next_turn()
    duel.next_turn()
    assert (foe.deck, duel.winners) == ([], None)
    duel.next_turn()
    assert duel.winners == [me]


def test_hero_required_needs_the_talent_or_race():
    assert not complaints("Aimed Shot")
    assert "Kal'ai" in complaints("Kal'ai the Uplifting")
    assert not complaints("Kal'ai the Uplifting", hero="Phadalus the Enlightened")


def test_reputations_do_not_mix_in_a_deck():
    assert not complaints("Vindicator Kaldel", "Anchorite Viluaa")
    assert not complaints("Magister Lashan")
    assert "reputation" in complaints("Vindicator Kaldel", "Magister Lashan")


def test_declining_to_protect_strike_or_use_armor_costs_nothing(me, foe):
    gear = [foe.put("Scout Omerrta"), foe.put("Scarlet Kris"), foe.put("Girdle of Uther")]
    me.fight(me.put("Fury"), foe.hero, DONE, DONE, DONE)
    assert (foe.hero.damage, [piece.exhausted for piece in gear]) == (5, [False] * 3)
