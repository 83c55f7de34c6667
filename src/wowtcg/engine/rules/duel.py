"""Two players, each for themselves."""

from __future__ import annotations

from typing import Final

from wowtcg.engine import topics
from wowtcg.engine.model.card import PLAYERS
from wowtcg.engine.model.catalogue import Catalogue
from wowtcg.engine.model.decision import Result
from wowtcg.engine.model.definition import Definition
from wowtcg.engine.model.dice import seeded
from wowtcg.engine.model.rule_sets import Rules
from wowtcg.engine.model.seat import Seat
from wowtcg.engine.model.state import FIRST_CARDS, State
from wowtcg.engine.model.variant import Variant
from wowtcg.engine.modifiers.events import emit
from wowtcg.engine.rules.dealing import deal, lay_deck, seat_hero
from wowtcg.engine.rules.zones import stock
from wowtcg.engine.terms import DECK


class Duel(Variant):
    def name(self) -> str:
        return "duel"

    def judge(self, game: State) -> None:
        """CR 102.1."""
        losers = [seat.index for seat in game.seats if seat.fallen or seat.decked]
        for loser in losers:
            emit(game, topics.LOST, PLAYERS[loser], word="fallen" if game.seats[loser].fallen else "decked")
        if losers:
            game.result = Result(tuple([seat.index for seat in game.seats if seat.index not in losers]))

    def concede(self, game: State, seat: int) -> None:
        emit(game, topics.LOST, PLAYERS[seat], word="conceded")
        game.decision = None
        game.result = Result(tuple([other.index for other in game.seats if other.index != seat]))

    def judge_at_once(self, game: State) -> None:
        self.judge(game)


DUEL: Final = Duel()


def empty_table(variant: Variant, rules: Rules, catalogue: Catalogue, seed: int, teams: list[int]) -> State:
    seats = [Seat(index, team) for index, team in enumerate(teams)]
    return State(variant, rules, catalogue, seeded(seed), FIRST_CARDS.copy(), seats)


def set_up_duel(game: State, heroes: list[Definition], decks: list[list[Definition]], first: int | None) -> None:
    for seat, hero in enumerate(heroes):
        seat_hero(game, seat, hero)
        lay_deck(game, seat, decks[seat])
    drawn = game.dice.below(len(heroes))
    deal(game, drawn if first is None else first)


def stack_duel(game: State, heroes: list[Definition], decks: list[list[Definition]]) -> None:
    """Each deck lies as it is listed, from the top down, and seat 0 starts."""
    for seat, hero in enumerate(heroes):
        seat_hero(game, seat, hero)
        stock(game, decks[seat][::-1], seat, DECK)
    deal(game, 0)
