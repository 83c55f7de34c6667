"""Under Lolly the Unsuspecting only the targets are random. Their number and the division are not (CR 706.5)."""

import pytest

from wowtcg.testing import Scenario

SEEDS = range(3)


def with_lolly(seed):
    scenario = Scenario.duel(seed=seed)
    me, foe = scenario.players
    allies = [foe.put(name) for name in ("Lolly the Unsuspecting", "Anika Berlyn", "Crazy Igvand")]
    return scenario, me, [me.hero, foe.hero, *allies]


@pytest.mark.parametrize("seed", SEEDS)
def test_all_of_a_division_can_go_to_one_random_target(seed):
    _, me, characters = with_lolly(seed)
    me.cast("Dragon's Breath", False)
    assert [each.damage for each in characters if each.zone == "play" and each.damage] in ([3], [])
    assert len([each for each in characters if each.damage or each.zone != "play"]) == 1


@pytest.mark.parametrize("seed", SEEDS)
def test_the_caster_divides_among_the_random_targets(seed):
    scenario, me, (_, _, lolly, anika, igvand) = with_lolly(seed)
    me.add_resources(7)
    me.play(me.hold("Lightning Storm"), 5, True, True, igvand, igvand)
    scenario.resolve()
    assert (lolly.damage, anika.damage, igvand.damage) == (1, 1, 3)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_number_of_targets_is_settled_before_any_is_drawn(seed):
    scenario, me, characters = with_lolly(seed)
    me.add_resources(5)
    me.hold("Multi-Shot")
    game = scenario.game
    scenario.refresh()
    game.choose(next(option for option in game.decision.options if option.verb == "play"))
    dice = game.state.dice.a
    for answer in (0, 0):
        assert (game.decision.kind, game.state.dice.a) == ("may", dice)
        game.choose(answer)
    scenario.resolve(False)
    assert sorted(each.damage for each in characters) == [0, 0, 0, 2, 2]
