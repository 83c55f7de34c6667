from wowtcg.bots import Bot


class Peeker(Bot):
    """Lets the top card of its deck decide."""

    def choose(self, game):
        decision = game.decision
        return game.state.seats[decision.seat].deck[-1].definition.number % len(decision.options)
