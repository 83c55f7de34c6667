import pytest

from wowtcg.bots import make_bot


@pytest.fixture(params=["normal", pytest.param("hard", marks=pytest.mark.slow)])
def play(request):
    """Lets the bot play these players' seats, and `easy` the others, to the end of this turn or of several."""
    bot, other = make_bot(request.param, 1), make_bot("easy", 1)

    def play(scenario, *players, turns=1):
        game = scenario.game
        for seat in range(game.seats):
            game.state.seats[seat].always_stops = False
        seats = [player.seat for player in players]
        last = game.turn + turns - 1
        while game.decision is not None and game.turn <= last:
            game.choose((bot if game.decision.seat in seats else other).choose(game))

    return play
