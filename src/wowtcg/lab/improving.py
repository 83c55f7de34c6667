"""Looking for swaps that make a deck win more, and then measuring them on seeds that the search never saw."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from math import ceil
from typing import Any, Final

from wowtcg.cards.formats import Format
from wowtcg.cards.restrictions import commitments
from wowtcg.decks import bundled
from wowtcg.decks.deck import Deck
from wowtcg.engine.model.definition import Definition
from wowtcg.errors import IllegalSetUp
from wowtcg.lab.comparing import Comparison
from wowtcg.lab.playing import Outcome
from wowtcg.lab.sheets import Cell, Sheet
from wowtcg.lab.statistics import Json, figures_of
from wowtcg.lab.study import SingleStudy, Stage, Study, Tally
from wowtcg.lab.swapping import Round, Search, Swap
from wowtcg.lab.tallies import SELDOM_USED, Endings, Usage
from wowtcg.limited.pools import CardPool
from wowtcg.message import Message

MOST_CHANGES: Final = 20
LEAST_GAMES: Final = 20
CHECKED_SHARE: Final = 0.1  # of the games, which are kept for the final figure
MOST_ROUNDS: Final = 18
SMALLEST_ROUND: Final = 400
GAMES_PER_CANDIDATE: Final = 50  # in a round, which lets each be drawn about 200 times
CANDIDATES: Final = (15, 120)  # the fewest and the most in a round
DARING: Final = 2.0  # at first. It falls to nothing, so that the last rounds go to the likeliest cards.


class Improvement(Study):
    """Of the study's first deck. `pool` lists each copy that may be used, and `most` limits the cards changed."""

    def __init__(
        self,
        study: SingleStudy[Any],
        locked: Collection[Definition] = (),
        pool: Iterable[Definition] | None = None,
        most: int = MOST_CHANGES,
    ) -> None:
        self.study: Final = study
        self.matchups = study.matchups
        study.matchup.check()
        deck, *others = study.matchup.decks
        self.format: Final[Format] = study.matchup.start(0, 0).format
        if strays := [card for card in locked if card not in deck.cards]:
            raise IllegalSetUp(Message("Only cards of the deck can be locked, and it has no {cards}.", cards=strays))
        supply = _supply(deck, self.format, pool)
        if set(deck.cards) <= set(locked) or Counter(supply) <= Counter(deck.cards):
            raise IllegalSetUp(Message("Nothing can be swapped: every card is locked, or the pool has no other."))
        good_decks = [*others, *[entry.deck for entry in bundled.listing()]]
        self.search: Final = Search(deck, supply, most, locked, {card for each in good_decks for card in each.cards})
        self.usage: Final = Usage()
        self.endings: Final = Endings()
        self.check: Comparison | None = None
        self._tally: Tally | None = None

    def total(self, games: int) -> int:
        if games < LEAST_GAMES:
            raise IllegalSetUp(Message("A search needs at least {least} games.", least=LEAST_GAMES))
        return games

    def stages(self, games: int) -> Iterator[Stage]:
        pairs = round(games * CHECKED_SHARE / 2)
        searched = games - 2 * pairs
        rounds = max(1, min(MOST_ROUNDS, searched // SMALLEST_ROUND))
        for number in range(rounds):
            size = (searched + number) // rounds
            count = max(CANDIDATES[0], min(CANDIDATES[1], size // GAMES_PER_CANDIDATE))
            candidates = self.search.candidates(count, DARING * (1 - number / rounds))
            yield self._stage(self.search.round(self.study.matchup, candidates), size, f"round {number}")
            self.search.swap(ceil(self.search.most * min(1, 4 / rounds)))
        self.check = Comparison(self.study, replace(self.deck(), name=f"{self.study.names[0]} +"))
        yield self._stage(self.check, pairs, "check")

    def _stage(self, tally: Tally, games: int, label: str) -> Stage:
        self._tally, self.matchups = tally, tally.matchups
        return Stage(self, games, label)

    def add(self, outcome: Outcome) -> None:
        assert self._tally is not None
        self._tally.add(outcome)
        self.endings.add(outcome)
        if outcome.finished and isinstance(self._tally, Round):
            self.usage.add_game(outcome, self.matchups[0].first_deck_seat)

    def deck(self) -> Deck:
        """The best found so far."""
        deck, original = self.search.deck(), self.search.original
        if not _draws_on_its_side(original, self.format):
            return deck
        return replace(deck, side=CardPool.of(original).besides(deck.cards))

    def swaps(self) -> list[Swap]:
        return self.search.swaps()

    def title(self) -> Message:
        return Message("Looking for better cards: {study}", study=self.study.title())

    def figures(self) -> Json:
        old, new = [each.win_rate().figures() for each in self.check.studies] if self.check else (None, None)
        return {
            **self.endings.figures(),
            "rules": self.study.matchup.rules,
            "bots": list(self.study.matchup.bots),
            "swaps": [
                {"out": old.name, "in": new.name, "copies": copies, "seldom_used": self.usage.is_seldom(old)}
                for old, new, copies in self.swaps()
            ],
            "cards": Counter(card.name for card in self.deck().cards),
            "pairs": self.check.wins.trials if self.check else 0,
            "before": old,
            "after": new,
            "win_rate_difference": figures_of(self.check.wins.difference()) if self.check else None,
            "verdict": self.check.verdict()[0] if self.check else None,
        }

    def measures(self) -> list[Sheet]:
        title = Message("On fresh seeds")
        if self.check is None:
            return [Sheet(title, [], [], Message("The swaps are measured only when the search is over."))]
        summary, *by_opponent = self.check.summaries()
        return [replace(summary, title=title), *by_opponent]

    def sheets(self) -> list[Sheet]:
        summary, *by_opponent = self.measures()
        return [summary, self._swaps(), *by_opponent]

    def _swaps(self) -> Sheet:
        rows: list[list[Cell]] = [
            [old, new, copies, SELDOM_USED if self.usage.is_seldom(old) else None] for old, new, copies in self.swaps()
        ]
        columns = [Message("Take out"), Message("Put in"), Message("Copies"), Message("The card taken out")]
        note = Message(
            "The likeliest to help come first. They suit the deck as this bot plays it: "
            "lock a card that the bot seldom used, if you would use it well."
        )
        return Sheet(Message("Swaps"), [*columns], rows, note if rows else Message("No swap has shown itself to help."))


def _draws_on_its_side(deck: Deck, format: Format) -> bool:
    """In sealed and draft, the side deck is all the other cards that the player has (CR 100)."""
    return format.side is None and bool(deck.side)


def _supply(deck: Deck, format: Format, pool: Iterable[Definition] | None) -> dict[Definition, int]:
    """The most copies of each card that the deck may hold, whichever of the others it holds."""
    held = Counter(deck.cards)
    owned = None if pool is None else CardPool(pool) | held
    aside = Counter(card.name for card in deck.side)
    if _draws_on_its_side(deck, format):
        owned, aside = CardPool.of(deck), Counter()
    committed = {choice for card in deck.cards + deck.side for choice in commitments(deck.hero, card).items()}
    supply: dict[Definition, int] = {}
    names: set[str] = set()
    # The limit is on a name, so of two cards that share one, only the first is offered.
    for card in dict.fromkeys([*held, *format.pool.playable_by(deck.hero)]):
        if owned is None or card in owned:
            most = min(format.copy_limit(card) - aside[card.name], format.size if owned is None else owned[card])
            if card.name not in names and committed.issuperset(commitments(deck.hero, card).items()):
                namesakes = sum(count for other, count in held.items() if other.name == card.name and other is not card)
                supply[card] = max(most - namesakes, held[card])
                names.add(card.name)
    return supply
