"""A hint says why."""

from wowtcg import Game
from wowtcg.bots import make_bot
from wowtcg.bots.advice import advise
from wowtcg.decks.bundled import default_duel


def reason(scenario):
    for seat in scenario.game.state.seats:
        seat.always_stops = False
    return str(advise(scenario.game, 1).reason(scenario.game))


def test_a_win_on_the_board_is_called_one(duel, me, foe):
    me.put("Fury")
    duel.adjust(foe.hero, damage=foe.hero.health - 5)
    assert reason(duel).startswith("This wins the game this turn")


def test_a_free_kill_names_its_victim(duel, me, foe):
    me.put("Wazzuli Wildmender"), foe.put("Kor Cindervein")
    assert "get rid of Kor Cindervein" in reason(duel)


def test_a_move_that_keeps_the_hero_alive_says_so(duel, me, foe):
    attacker = me.put("Bloodclaw")
    foe.put("Parvink")
    duel.adjust(foe.hero, damage=foe.hero.health - 3)
    me.attack(attacker, foe.hero)
    while duel.game.decision.kind != "protect":
        duel.game.choose("pass")
    assert reason(duel) == "Otherwise you would lose this turn."


def test_advice_is_normals_move_and_names_no_hidden_card():
    game, normal, easy = Game.duel(*default_duel(), seed=2), make_bot("normal", 1), make_bot("easy", 1)
    named = 0
    for count in range(110):
        if count % 7 == 0:
            advice, seat = advise(game, 1), game.decision.seat
            cards = [game.state.cards[card] for point in advice.points for card in point.cards]
            assert advice.key == game.decision.options[normal.choose(game)].key
            assert all(card.is_known_to(seat) for card in cards)
            named += len(cards)
        game.choose(easy.choose(game))
    assert named
