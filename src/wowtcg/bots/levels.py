"""The bots that come with the game, by name."""

from __future__ import annotations

import pkgutil
from typing import Final

from wowtcg.bots.bot import Bot
from wowtcg.bots.judging.learned import shipped_judge
from wowtcg.bots.judging.raid import RaidJudge
from wowtcg.bots.search.searching import search
from wowtcg.bots.search.thinking import Effort, Thinking
from wowtcg.bots.tactics.policy import answer
from wowtcg.bots.valuation.clock import NO_CAP, Clock
from wowtcg.bots.weights import STORED, TUNED, WeightSets
from wowtcg.engine.model.state import State
from wowtcg.errors import WowtcgError
from wowtcg.game import Game
from wowtcg.message import Message
from wowtcg.raids import raid_of


class BadBot(WowtcgError):
    """A name that stands for no bot."""


def _weights_of(bot: Bot) -> WeightSets:
    return WeightSets(STORED, bot.order) if bot.order.card else TUNED


class RandomBot(Bot):
    def choose(self, game: Game) -> int:
        assert game.decision is not None
        return self.dice(game).below(len(game.decision.options))


class EasyBot(Bot):
    def choose(self, game: Game) -> int:
        return answer(game.state, _weights_of(self), NO_CAP if self.seconds is None else Clock(self.seconds))


class SearchingBot(Bot):
    """A round of a raid is longer than a duel's, so it takes more steps to look as far."""

    in_duels: Effort
    in_raids: Effort

    def choose(self, game: Game) -> int:
        return search(self.thinking(game.state)).place

    def thinking(self, game: State) -> Thinking:
        assert game.decision is not None
        clock = Clock(self.seconds)
        if raid_of(game):
            weight_sets = _weights_of(self)
            judge = RaidJudge(game, game.decision.seat, weight_sets, STORED["party"])
            return Thinking(game, self.seed, judge, weight_sets, self.in_raids, clock)
        return Thinking(game, self.seed, shipped_judge(), TUNED, self.in_duels, clock)


class NormalBot(SearchingBot):
    in_duels = Effort(solving=1_500, drafting=400, racing=2_400, breadth=3, finalists=4, turns=1, carry=0.65)
    in_raids = Effort(solving=0, drafting=200, racing=1_000, breadth=3, finalists=3, turns=0, carry=1.0)


class HardBot(SearchingBot):
    in_duels = Effort(solving=12_000, drafting=2_500, racing=24_000, breadth=5, finalists=8, turns=2, carry=0.7)
    in_raids = Effort(solving=0, drafting=1_200, racing=10_000, breadth=4, finalists=6, turns=0, carry=1.0)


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
