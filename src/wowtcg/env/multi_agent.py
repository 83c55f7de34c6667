"""Duels and raids as a PettingZoo environment, in which seats take turns to decide."""

from __future__ import annotations

import os
from collections.abc import Sequence
from random import Random
from typing import Any, ClassVar, Final

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from wowtcg.decks import bundled
from wowtcg.decks.deck import Deck
from wowtcg.decks.loading import load_deck
from wowtcg.env.encoding import (
    ACTIONS,
    CARD_NAMES,
    CONTEXT_NAMES,
    MORE,
    OPTION_NAMES,
    POSITION_NAMES,
    action_count,
    encode,
    page_of,
)
from wowtcg.errors import IllegalAnswer, IllegalSetUp
from wowtcg.game import Game
from wowtcg.lab import Duel, Raid
from wowtcg.message import Message

Observation = dict[str, NDArray[Any]]
Source = Deck | str | os.PathLike[str]

LIMIT: Final = 2.0**31
SHAPES: Final = {
    "observation": (len(POSITION_NAMES),),
    "cards": (len(CONTEXT_NAMES), len(CARD_NAMES)),
    "options": (ACTIONS, len(OPTION_NAMES)),
}
_CARDS_START: Final = 4 * len(POSITION_NAMES)
_OPTIONS_START: Final = _CARDS_START + 4 * len(CONTEXT_NAMES) * len(CARD_NAMES)
_MASKS: Final = list(np.tri(ACTIONS + 1, ACTIONS, -1, np.int8))
_FLOAT: Final = np.dtype(np.float32)


def observation_space() -> spaces.Dict:
    boxes: dict[str, spaces.Space[Any]] = {name: spaces.Box(-LIMIT, LIMIT, shape) for name, shape in SHAPES.items()}
    return spaces.Dict({**boxes, "action_mask": spaces.Box(0, 1, (ACTIONS,), np.int8)})


class GameEnv(AECEnv):  # type: ignore[misc]
    """An agent is a seat. At the end, each winner gets 1 and each loser -1. `game` is the `Game` being played."""

    metadata: ClassVar = {"name": "wowtcg_v0", "render_modes": ["ansi"], "is_parallelizable": False}
    game: Game

    def __init__(
        self, decks: Sequence[Source] = (), *, raid: str | None = None, render_mode: str | None = None, **settings: Any
    ) -> None:
        """`settings` are those of `Game.duel` or, with `raid`, of `Game.raid`. Without `decks`, bundled ones play."""
        super().__init__()
        self.decks = [deck if isinstance(deck, Deck) else load_deck(deck) for deck in decks] or _bundled(raid, settings)
        if raid is None and len(self.decks) != 2:
            raise IllegalSetUp(Message("A duel has two decks, not {count}.", count=len(self.decks)))
        self.raid, self.settings, self.render_mode = raid, settings, render_mode
        self.last_turn = Duel.last_turn if raid is None else Raid.last_turn
        self.possible_agents = [f"seat_{seat}" for seat in range(self._deal(0).seats)]
        self.observation_spaces = {agent: observation_space() for agent in self.possible_agents}
        self.action_spaces = {agent: spaces.Discrete(ACTIONS) for agent in self.possible_agents}
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self._seeds = Random()
        self._page = 0

    def _deal(self, seed: int) -> Game:
        if self.raid is None:
            return Game.duel(self.decks[0], self.decks[1], seed=seed, **self.settings)
        return Game.raid(self.decks, raid=self.raid, seed=seed, **self.settings)

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Discrete[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed fixes this game, and those that follow it without one."""
        if seed is not None:
            self._seeds.seed(int(seed))
        self.game = self._deal(self._seeds.getrandbits(128))
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._go_on()

    def observe(self, agent: str) -> Observation:
        state, seat = self.game.state, self._seats[agent]
        data = encode(state, seat, self._page)
        return {
            "observation": np.ndarray(SHAPES["observation"], _FLOAT, data),
            "cards": np.ndarray(SHAPES["cards"], _FLOAT, data, _CARDS_START),
            "options": np.ndarray(SHAPES["options"], _FLOAT, data, _OPTIONS_START),
            "action_mask": _MASKS[action_count(state, seat, self._page)].copy(),
        }

    def is_legal(self, action: int) -> bool:
        return 0 <= action < action_count(self.game.state, self._seats[self.agent_selection], self._page)

    def step(self, action: int | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
        elif action is None or not self.is_legal(action):
            raise IllegalAnswer(Message("{key} is not one of the options of this decision.", key=repr(action)))
        elif action == MORE:
            self._page += 1
        else:
            self.answer(self._page * MORE + int(action))

    def answer(self, place: int) -> None:
        """Take any option of the decision, on whichever page it is, as a bot would."""
        self.game.choose(place)
        self._go_on()

    def _go_on(self) -> None:
        state = self.game.state
        self._page = 0
        if state.decision is not None:
            self.agent_selection = self.possible_agents[state.decision.seat]
            if state.turn > self.last_turn:
                self.truncations = dict.fromkeys(self.agents, True)
        elif state.result is not None:
            winners = state.result.winners
            teams = {state.seats[seat].team for seat in winners}
            for agent, seat in self._seats.items():
                self.rewards[agent] = 1.0 if state.seats[seat].team in teams else -1.0 if winners else 0.0
                self.terminations[agent] = True
            self._accumulate_rewards()

    def render(self) -> str:
        """The pending decision, and what each action stands for."""
        asked = self.game.decision
        if asked is None:
            return repr(self.game.result)
        options = page_of(self.game.state, asked.seat, self._page)
        lines = [f"{action}: {option}" for action, option in enumerate(options)]
        more = [f"{MORE}: more"] if self.is_legal(MORE) else []
        return "\n".join([f"Turn {self.game.turn}, seat {asked.seat}: {asked.kind}", *lines, *more])

    def close(self) -> None:
        """It holds nothing that needs closing."""


def _bundled(raid: str | None, settings: dict[str, Any]) -> list[Deck]:
    if raid is None:
        return list(bundled.default_duel())
    return bundled.default_party(heroic=settings.get("heroic", False), raid=raid, options=settings.get("options", ()))


env = GameEnv  # PettingZoo's name for the constructor.
