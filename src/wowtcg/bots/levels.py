"""The bots that come with the game, by name."""

from __future__ import annotations

import pkgutil
from typing import Final

from wowtcg.bots.bot import Bot
from wowtcg.bots.search.judging import Judge
from wowtcg.bots.search.searching import Effort, Search
from wowtcg.bots.tactics.policy import answer
from wowtcg.bots.valuation.clock import NO_CAP, Clock
from wowtcg.bots.weights import STORED, TUNED
from wowtcg.errors import WowtcgError
from wowtcg.game import Game
from wowtcg.message import Message
from wowtcg.raids import raid_of

JUDGE: Final = Judge(STORED)


class BadBot(WowtcgError):
    """A name that stands for no bot."""


class RandomBot(Bot):
    def choose(self, game: Game) -> int:
        assert game.decision is not None
        return self.dice(game).below(len(game.decision.options))


class EasyBot(Bot):
    def choose(self, game: Game) -> int:
        return answer(game.state, TUNED, NO_CAP if self.seconds is None else Clock(self.seconds))


class SearchingBot(Bot):
    """A round of a raid is longer than a duel's, so it takes more steps to look as far."""

    in_duels: Effort
    in_raids: Effort

    def choose(self, game: Game) -> int:
        effort = self.in_raids if raid_of(game.state) else self.in_duels
        return Search(game.state, self.seed, JUDGE, effort, Clock(self.seconds)).answer()


class NormalBot(SearchingBot):
    in_duels = Effort(drafting=100, racing=450, breadth=3, finalists=3, turns=0)
    in_raids = Effort(drafting=200, racing=1_000, breadth=3, finalists=3, turns=0)


class HardBot(SearchingBot):
    in_duels = Effort(drafting=2_000, racing=32_000, breadth=5, finalists=8, turns=2)
    in_raids = Effort(drafting=1_200, racing=10_000, breadth=4, finalists=6, turns=0)


BOTS: Final[dict[str, type[Bot]]] = {"random": RandomBot, "easy": EasyBot, "normal": NormalBot, "hard": HardBot}
LEVELS: Final = tuple(BOTS)


def make_bot(name: str, seed: int, *, seconds: float | None = None) -> Bot:
    """`name` is a level, or `module:Class` for a subclass of `Bot`. The latter runs that module's code."""
    return (BOTS.get(name) or _imported(name))(seed, seconds=seconds)


def _imported(name: str) -> type[Bot]:
    if ":" not in name:
        raise BadBot(
            Message(
                "There is no bot {name}. Choose one of {levels}, or give your own as module:Class.",
                name=repr(name),
                levels=list(LEVELS),
            )
        )
    try:
        found = pkgutil.resolve_name(name)
    except Exception as error:  # the user's module may raise anything as it loads
        raise BadBot(Message("The bot {name} can't be loaded ({cause}).", name=name, cause=repr(error))) from error
    if not (isinstance(found, type) and issubclass(found, Bot)):
        raise BadBot(Message("{name} is not a subclass of wowtcg.bots.Bot.", name=name))
    return found
