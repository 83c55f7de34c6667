"""Users' bots, well and badly behaved. Worker processes import them by name."""

import os

from wowtcg.bots import Bot, make_bot


class Idle(Bot):
    """Passes whenever it may."""

    def choose(self, game):
        return 0


class Chatty(Idle):
    def __init__(self, seed, *, seconds=None):
        super().__init__(seed, seconds=seconds)
        print("a bot's own words")


class FailsGoingFirst(Bot):
    def choose(self, game):
        if game.turn >= 3 and game.state.first_seat == game.decision.seat:
            raise ValueError("no idea")
        return make_bot("easy", self.seed).choose(game)


class OutOfRange(Bot):
    def choose(self, game):
        return -1


class Meddling(Bot):
    def choose(self, game):
        game.choose(0)
        return 0


class Fatal(Bot):
    def choose(self, game):
        os._exit(3)


class Endless(Bot):
    def choose(self, game):
        while True:
            pass
