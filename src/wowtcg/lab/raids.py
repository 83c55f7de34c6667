"""A party against a raid: how far it gets, and what stops it."""

from __future__ import annotations

from collections import Counter
from typing import Final

from wowtcg.engine.model.definition import Definition
from wowtcg.lab.matchups import Raid
from wowtcg.lab.playing import Outcome
from wowtcg.lab.sheets import Cell, Sheet
from wowtcg.lab.statistics import Json, Rate, mean
from wowtcg.lab.study import SingleStudy
from wowtcg.lab.tallies import EarlyCards
from wowtcg.message import Message
from wowtcg.raids import BOSS_SEAT, raid_named

THREATS_SHOWN: Final = 10


class RaidStudy(SingleStudy[Raid]):
    def __init__(self, matchup: Raid) -> None:
        super().__init__(matchup)
        self.wins: Final = Rate()
        self.boss_wins = 0
        self.spec: Final = raid_named(matchup.raid).spec
        self.bosses: Final = {boss: Rate() for boss in self.spec.bosses}
        self.depths: Final[Counter[int]] = Counter()
        self.damage: Final[Counter[Definition]] = Counter()
        self.killers: Final[Counter[Definition | None]] = Counter()
        self.decked = 0
        self.cards: Final = [EarlyCards(deck) for deck in matchup.decks]

    def add(self, outcome: Outcome) -> None:
        self.endings.add(outcome)
        aftermath = outcome.aftermath
        if aftermath is None:
            return
        self.wins.add(self.won(outcome))
        self.boss_wins += BOSS_SEAT in outcome.winners
        self.depths[len(aftermath.defeated)] += 1
        for boss in aftermath.met:
            self.bosses[boss].add(boss in aftermath.defeated)
        self.damage.update(aftermath.damage)
        self.killers.update(aftermath.killers)
        self.decked += aftermath.decked
        for seat, cards in enumerate(self.cards, self.matchup.first_deck_seat):
            cards.usage.add_game(outcome, seat)
        # Where a place is dealt afresh, the deal is judged by that place.
        for quarter, (_, *hands) in enumerate(outcome.deals):
            for cards, hand in zip(self.cards, hands, strict=True):
                if hand:
                    cards.add(hand, quarter < aftermath.cleared or self.won(outcome))

    def win_rate(self) -> Rate:
        return self.wins

    def score(self, outcome: Outcome) -> int:
        return len(outcome.aftermath.defeated) if outcome.aftermath else 0

    def title(self) -> Message:
        boss, raiders = self.matchup.bots
        return Message("{party} ({raiders}) against the Boss ({boss})", party=self.names, raiders=raiders, boss=boss)

    def figures(self) -> Json:
        return {
            **self.endings.figures(),
            "raider_wins": self.wins.successes,
            "boss_wins": self.boss_wins,
            "win_rate": self.wins.figures(),
            "raid": self.spec.name,
            "rules": self.matchup.rules,
            "bosses": {
                str(self.spec.title_of(boss)): {"met": rate.trials, "defeated": rate.successes}
                for boss, rate in self.bosses.items()
            },
            "bosses_defeated": {
                "mean": mean(self.depths),
                "counts": {str(depth): count for depth, count in sorted(self.depths.items())},
            },
            "threats": [
                {"name": str(self.spec.title_of(card)), "kills": self.killers[card], "damage": self.damage[card]}
                for card in self._threats()
            ],
            "other_deaths": self.killers[None],
            "out_of_cards": self.decked,
            "decks": [
                {"name": name, "bot": self.matchup.bots[1], "cards": cards.figures()}
                for name, cards in zip(self.names, self.cards, strict=True)
            ],
        }

    def sheets(self) -> list[Sheet]:
        is_dealt_once = self.matchup.boss or not any(place.resets for place in self.spec.places)
        measure = Message("The win rate") if is_dealt_once else Message("How often the quarter was cleared")
        return [
            self._result(),
            self._progress(),
            self._deaths(),
            self.endings.sheet(),
            *[cards.sheet(name, measure) for name, cards in zip(self.names, self.cards, strict=True)],
        ]

    def _result(self) -> Sheet:
        rows: list[list[Cell]] = [
            [Message("Raiders' wins"), self.wins.successes],
            [Message("Boss's wins"), self.boss_wins],
            [Message("Raiders' win rate"), self.wins.estimate()],
            [Message("Mean bosses defeated"), mean(self.depths)],
        ]
        return Sheet(Message("The result"), ["", Message("Number")], rows, Message("In brackets: the 95% interval."))

    def _progress(self) -> Sheet:
        rows: list[list[Cell]] = [
            [self.spec.title_of(boss), rate.trials, rate.successes, rate.estimate()]
            for boss, rate in self.bosses.items()
            if rate.trials
        ]
        columns = [Message("Encounter"), Message("Times met"), Message("Times defeated"), Message("Win rate")]
        return Sheet(Message("How far the party gets"), [*columns], rows, plotted=3)

    def _threats(self) -> list[Definition]:
        cards = self.damage.keys() | {card for card in self.killers if card is not None}
        return sorted(cards, key=lambda card: (-self.killers[card], -self.damage[card], card.key))

    def _deaths(self) -> Sheet:
        threats = self._threats()
        rows: list[list[Cell]] = [
            [self.spec.title_of(card), self.killers[card], self.damage[card]] for card in threats[:THREATS_SHOWN]
        ]
        rest = threats[THREATS_SHOWN:]
        if rest or self.killers[None]:
            kills = sum(self.killers[card] for card in [*rest, None])
            rows.append([Message("Anything else"), kills, sum(self.damage[card] for card in rest)])
        if self.decked:
            rows.append([Message("Running out of cards"), self.decked, None])
        columns = [Message("Cause"), Message("Raiders put out"), Message("Damage to heroes")]
        return Sheet(Message("What kills the party"), [*columns], rows, Message("Totals over all the finished raids."))
