from random import Random

import pytest

from wowtcg.events.swiss import Pairing, next_round, round_count, standings


@pytest.mark.parametrize("seats", range(2, 9))
def test_nobody_meets_twice_or_has_two_byes_and_at_most_one_is_unbeaten(seats):
    for dice in map(Random, range(10)):
        rounds = []
        for _ in range(round_count(seats)):
            rounds.append(next_round(seats, rounds))
            assert sorted(seat for pairing in rounds[-1] for seat in pairing.seats) == list(range(seats))
            for pairing in rounds[-1]:
                pairing.wins = pairing.wins or dice.choice([[1, 0], [0, 1]])
        met = [frozenset(pairing.seats) for round in rounds for pairing in round]
        assert len(met) == len(set(met))
        assert sum(each.lost == 0 for each in standings(seats, rounds)) <= 1


def test_ties_go_to_the_stronger_opponents_and_then_to_games_won():
    first = [Pairing([0, 1], [2, 0]), Pairing([2, 3], [2, 0])]
    ranked = standings(4, [first, [Pairing([0, 2], [1, 2]), Pairing([1, 3], [2, 0])]])
    assert [(each.seat, each.points) for each in ranked] == [(2, 6), (0, 3), (1, 3), (3, 0)]
    assert [each.seat for each in standings(4, [[Pairing([0, 1], [2, 1]), Pairing([2, 3], [2, 0])]])] == [2, 0, 1, 3]


def test_a_draw_is_a_point_each():
    assert [each.points for each in standings(2, [[Pairing([0, 1], [0, 0])]])] == [1, 1]
