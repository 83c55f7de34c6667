"""Orders that a player chooses: of replacements (CR 716.1b), of packets (802.2) and of cards put under a deck (415.3c).

A scenario refuses an answer that nobody asks for, and a prompt that has none, so each test also says who is asked.
"""

import pytest
from support.made_up import aura, body, give, spell

from wowtcg import Game
from wowtcg import powers as p
from wowtcg.bots import make_bot
from wowtcg.testing import DONE
from wowtcg.text import LANGUAGES, language

DRAW = spell(p.draw())
DOUBLING = aura(p.has(p.YOU, p.instead_of_drawing(p.draw(2))), name="Doubling")
SKIPPING = spell(p.next_time_this_turn(p.YOU, p.instead_of_drawing()), name="Skipping")
BANISHING = aura(p.has(p.anywhere(p.ALLY | p.ABILITY), p.diverted(p.REMOVED_ZONE, p.EVERYWHERE)), name="Banishing")
RETURNING = aura(p.has(p.anywhere(p.ALLY | p.ABILITY), p.diverted(p.HAND, p.EVERYWHERE)), name="Returning")
SHIELD = spell(p.this_turn(p.ALLY & p.YOURS, p.prevent_next(2)))
BLAST = spell(p.deal(2, p.FIRE, p.ALLY))
BURY = spell(p.look_at(p.top(3)), p.to_bottom(p.REVEALED))
THREE = ["Fury", "Parvink", "Vanquish"]


@pytest.mark.parametrize(("first", "drawn"), [("Doubling", 1), ("Skipping", 0)])
def test_a_player_chooses_what_replaces_their_draw_first(me, first, drawn):
    me.cast(SKIPPING)
    me.put(DOUBLING)
    me.cast(DRAW, first)
    assert len(me.hand) == drawn


def test_like_replacements_of_a_draw_need_no_order(me):
    me.put(DOUBLING)
    me.put(DOUBLING)
    me.cast(DRAW)
    assert len(me.hand) == 4


def test_an_optional_replacement_that_is_chosen_first_may_still_be_declined(me):
    me.put(DOUBLING)
    me.put(aura(p.has(p.YOU, p.instead_of_drawing(optional=True)), name="Option"))
    me.cast(DRAW, "Option", False)
    assert len(me.hand) == 2


@pytest.mark.parametrize("killing", [spell(p.destroy(p.ALLY)), BLAST], ids=["by an effect", "by damage"])
def test_each_controller_chooses_where_their_destroyed_ally_goes(me, foe, killing):
    mine, theirs = me.put(body()), foe.put(body())
    me.put(aura(p.has(p.ALLY, p.diverted(p.REMOVED_ZONE)), name="Banishing"))
    me.put(aura(p.has(p.ALLY, p.diverted(p.HAND)), name="Returning"))
    me.cast(killing, "Returning", "Banishing")
    assert (mine.zone, theirs.zone) == ("hand", "removed")


@pytest.mark.parametrize(("first", "zones"), [("Returning", (["Spell"], [])), ("Banishing", ([], ["Spell"]))])
def test_a_player_chooses_where_their_resolved_ability_goes(me, first, zones):
    me.put(BANISHING)
    me.put(RETURNING)
    me.cast(spell(p.heal(1, p.YOUR_HERO)), first)
    assert (me.hand, me.removed) == zones


def test_a_card_that_was_saved_is_asked_about_again(me):
    ally = me.put(body(1, 2, p.instead_of_destruction(p.heal(2, p.THIS)), name="Phoenix"))
    me.put(aura(p.has(p.ALLY, p.diverted(p.REMOVED_ZONE)), name="Banishing"))
    me.cast(BLAST, "Phoenix")
    assert (ally.zone, ally.damage) == ("play", 0)
    me.cast(BLAST, "Banishing")
    assert ally.zone == "removed"


@pytest.mark.parametrize("saved", [0, 1])
def test_a_player_chooses_whom_a_shared_shield_spares(me, foe, saved):
    allies = [foe.put(body(1, 2)), foe.put(body(1, 2))]
    foe.cast(SHIELD)
    me.cast(BLAST, allies[saved])
    assert (allies[saved].zone, allies[1 - saved].zone) == ("play", "graveyard")


def test_shields_that_are_not_shared_or_cover_everything_need_no_order(me):
    allies = [me.put(body(1, 3)), me.put(body(1, 3))]
    me.cast(give(p.prevent_next(1)), allies[1])
    me.cast(BLAST)
    me.cast(spell(p.this_turn(p.ALLY & p.YOURS, p.prevent_next(4))))
    me.cast(BLAST)
    assert [ally.damage for ally in allies] == [2, 1]


def test_the_turn_players_packets_are_seen_to_first(me, foe):
    mine, theirs = me.put("Girdle of Uther"), foe.put("Girdle of Uther")
    me.cast(spell(p.at_once(p.deal(1, p.FIRE, p.HERO & p.OPPOSING), p.deal(1, p.FIRE, p.YOUR_HERO))), mine, theirs)
    assert (me.hero.damage, foe.hero.damage) == (0, 0)


@pytest.mark.parametrize(
    ("answers", "order"),
    [
        ([DONE], THREE),
        (["Vanquish", DONE], ["Vanquish", "Fury", "Parvink"]),
        (["Parvink", "Vanquish"], ["Parvink", "Vanquish", "Fury"]),
    ],
)
def test_a_player_arranges_what_goes_under_a_thin_deck(me, answers, order):
    me.empty_deck(leaving=2)
    me.stack(*THREE)
    me.cast(BURY, *answers)
    assert me.deck[2:] == order


def test_under_a_thick_deck_only_a_player_who_orders_by_hand_is_asked(me):
    me.stack(*THREE, *THREE)
    me.cast(BURY)
    me.by_hand(order=True)
    me.cast(BURY, "Vanquish", "Parvink")
    assert me.deck[-6:] == THREE + THREE[::-1]


def test_copies_of_one_card_need_no_order(me):
    me.empty_deck(leaving=4)
    me.cast(BURY)
    assert len(me.deck) == 4


def a_draw(me, foe):
    me.put("Ice Barbs")
    foe.put("Voren'thal the Seer")
    return spell(p.by(p.OPPONENT, p.draw())), "Voren'thal"


def a_move(me, foe):
    me.put("Dramla Lifebender")
    me.put("Icon of the Silver Crescent")
    return spell(p.destroy(p.ALLY)), "Icon of the Silver Crescent"


def a_shield(me, foe):
    me.put("Kor Cindervein")
    me.put("Parvink")
    me.cast(SHIELD)
    return BLAST, "Parvink"


def a_bottom(me, foe):
    me.empty_deck()
    me.stack(*THREE, "Krol Blade")
    me.add_resources(2)
    return "Eagle Eye", "Keep this order"


@pytest.mark.parametrize("position", [a_draw, a_move, a_shield, a_bottom])
def test_each_question_has_its_words_and_a_bot_takes_the_good_default(duel, me, foe, position):
    card, default = position(me, foe)
    game = duel.game
    game.choose(f"play:{me.hold(card).card.id}")
    while game.decision.kind in ("priority", "choose"):
        game.choose(0)
    asked, names = game.decision, ["Ann", "Bo"]
    assert len({language(code).prompt(game.state, asked, names) for code in LANGUAGES}) == len(LANGUAGES)
    labels = [language("en").option(game.state, asked, option, names) for option in asked.options]
    assert len(set(labels)) == len(labels)
    assert default in labels[0]
    assert make_bot("easy", 0).choose(game.clone()) == 0


def test_a_game_is_saved_between_the_choices_for_one_move(duel, me):
    me.put("Dramla Lifebender")
    me.put("Icon of the Silver Crescent")
    me.put("Parvink")
    for ally in (me.find("Dramla Lifebender"), me.find("Parvink")):
        duel.game.state.cards[ally.card.id].damage = 9
    duel.game.state.needs_checks = True
    duel.game.choose("pass")
    duel.game.choose(1)
    loaded = Game.loads(duel.game.dumps())
    assert loaded.decision.kind == "replacement"
    loaded.choose(1)
    assert sorted(card.definition.name for card in loaded.state.seats[0].removed) == ["Dramla Lifebender", "Parvink"]
