"""These scenarios use real cards only, so that every position in them can be saved. And each one is."""

import pytest

from wowtcg import Game
from wowtcg.engine.model import decision


@pytest.fixture(autouse=True)
def _every_position_is_copied(monkeypatch, pytestconfig):
    """A save, a clone and a sample must each ask the same question, and the first two must go on alike."""
    if pytestconfig.pluginmanager.has_plugin("census"):
        return  # The census runs these scenarios a second time, and the copies are most of what they cost.
    choose = Game.choose

    def choose_in_copies_too(game, answer):
        asked, state = game.decision, game.state
        is_idle_pass = answer is decision.PASSING and not (state.chain and state.passes + 1 == len(state.turn_order()))
        if is_idle_pass:
            return choose(game, answer)
        assert game.sample(asked.seat, 0).view(asked.seat) == game.view(asked.seat)
        copies = [Game.loads(game.dumps()), game.clone()]
        key = getattr(answer, "key", answer)
        for each in (*copies, game):
            choose(each, key)
        assert [copy.dumps() for copy in copies] == [game.dumps()] * 2
        return None

    monkeypatch.setattr(Game, "choose", choose_in_copies_too)
