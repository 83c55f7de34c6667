import random

import pytest
from support.raiding import against
from support.random_raids import party, play_out

from wowtcg import Game, IllegalAnswer


def test_a_duellist_who_concedes_loses():
    game = Game.duel(*party(2), seed=1, log=True)
    game.concede(1)
    assert (game.decision, game.result.winners, game.events(0)[-1]["word"]) == (None, (0,), "conceded")
    with pytest.raises(IllegalAnswer, match="nothing to concede"):
        game.concede(0)


def test_a_boss_who_concedes_loses():
    game = Game.raid(party(2), seed=1)
    with pytest.raises(IllegalAnswer, match="no seat 3"):
        game.concede(3)
    game.concede(0)
    assert game.result.winners == (1, 2)


def test_a_raider_who_concedes_is_out_for_good_and_shares_no_victory():
    raid = against("Maexxna")
    raid.game.concede(1)
    assert raid.raiders[0].is_out
    raid.kill(raid.boss, "construct", False, False, False)
    assert raid.raiders[0].is_out
    raid.game.concede(0)
    assert raid.winners == raid.raiders[1:]


@pytest.mark.parametrize(("boss", "returning"), [("Maexxna", [2]), ("Sapphiron", [])])
def test_the_view_tells_the_fallen_who_may_return_from_those_who_conceded(boss, returning):
    raid = against(boss)
    raid.game.concede(1)
    raid.kill(raid.raiders[1].hero)
    assert raid.game.view(None)["standing"]["returning"] == returning


def test_a_leader_who_concedes_leaves_the_route_to_a_new_one():
    game = Game.raid(party(3), seed=1)
    game.concede(2)
    assert (game.decision.kind, game.decision.seat) == ("leader", 3)
    game.choose(0)
    assert (game.decision.kind, game.decision.seat) == ("route", 1)


def test_the_boss_wins_when_all_concede():
    game = Game.raid(party(2), seed=1, route=["plague"])
    game.concede(1)
    game.concede(2)
    assert game.result.winners == (0,)


def test_a_raider_may_concede_at_any_decision_and_is_never_asked_again():
    rng = random.Random(0)

    def concede_in_a_copy(game):
        if game.decision.kind != "priority" or rng.random() < 0.1:
            copy, seat = game.clone(), rng.choice([game.decision.seat or 1, rng.randint(1, 3)])
            copy.concede(seat)
            while copy.decision is not None and copy.turn <= game.turn + 1:
                assert copy.decision.seat != seat
                copy.choose(rng.randrange(len(copy.decision.options)))
            assert copy.result is not None or copy.view(None)["seats"][seat]["out"]

    play_out(Game.raid(party(3), seed=2), 2, watch=concede_in_a_copy)
