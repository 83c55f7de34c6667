"""What is to be played, by whom and with which decks; and dealing a game of it."""

from __future__ import annotations

import secrets
from collections import Counter
from typing import Annotated, Final, Literal

from pydantic import AfterValidator, Field

from wowtcg.bots import LEVELS
from wowtcg.cards.formats import CLASSIC, MOST_CARDS, Format
from wowtcg.decks import bundled
from wowtcg.decks.building import adapted
from wowtcg.decks.deck import Deck, card_of
from wowtcg.decks.folding import one_line
from wowtcg.decks.legality import problems
from wowtcg.engine.terms import MAX_SEATS
from wowtcg.errors import IllegalSetUp
from wowtcg.game import Game, rule_set
from wowtcg.message import Message
from wowtcg.raids import BOSS_SEAT, DEFAULT_RAID, raid_named
from wowtcg.raids.base.finding import find_options, with_heroic
from wowtcg.raids.base.settings import tightened
from wowtcg.raids.base.spec import RaidOption
from wowtcg.tables import first_duel
from wowtcg.tables.model import Model

LONGEST_NAME: Final = 40
MOST_OPTIONS: Final = 10


Name = Annotated[str, Field(max_length=LONGEST_NAME), AfterValidator(one_line)]
Counts = Annotated[dict[str, Annotated[int, Field(ge=0, le=MOST_CARDS)]], Field(max_length=MOST_CARDS)]


class DeckList(Model):
    """A deck by its cards' keys."""

    hero: str
    cards: Counts
    side: Counts = Field(default_factory=dict)
    name: str = ""

    @staticmethod
    def of(deck: Deck) -> DeckList:
        cards, side = (Counter(card.key for card in pile) for pile in (deck.cards, deck.side))
        return DeckList(hero=deck.hero.key, cards=cards, side=side, name=deck.name)

    def deck(self) -> Deck:
        cards, side = (tuple(map(card_of, Counter(pile).elements())) for pile in (self.cards, self.side))
        return Deck(card_of(self.hero), cards, side, self.name)


class Seat(Model):
    """`level` is that of the bot that plays the seat now, for good or in a person's place."""

    player: Literal["here", "link", "bot"] = "here"
    level: str | None = None
    deck: DeckList | None = None  # if None, a guest brings one and anyone else gets a bundled one
    name: Name = ""
    ready: bool = False  # for the next deal
    shows_hand: bool = False


class SetUp(Model):
    """A raid lists the Boss first. With `boss`, it is practice against that one."""

    mode: Literal["duel", "raid"]
    seats: list[Seat] = Field(min_length=2, max_length=MAX_SEATS)
    rules: str = "rulebook"
    format: Format = CLASSIC
    match: bool = False
    raid: str = DEFAULT_RAID
    options: list[str] = Field(default_factory=list, max_length=MOST_OPTIONS)  # the raid's own
    heroic: bool = False  # short for the option of that name
    guided: bool = False  # the first duel, with its stacked decks
    leader: int | None = None
    route: list[str] | None = None
    boss: str | None = None
    resources: int = 0
    seed: int = Field(default_factory=lambda: secrets.randbits(128))

    def raid_options(self) -> tuple[RaidOption, ...]:
        names = with_heroic(self.options, self.heroic)
        return find_options(raid_named(self.raid).spec, names) if names else ()

    def deck_format(self) -> Format:
        return tightened(self.format, self.raid_options())

    def deck_seats(self) -> range:
        return range(1 if self.mode == "raid" else 0, len(self.seats))

    def are_opposed(self, seat: int, other: int) -> bool:
        return seat != other and (self.mode == "duel" or BOSS_SEAT in (seat, other))

    def check(self) -> None:
        """Refuse now whatever could not be dealt later."""
        rule_set(self.rules)
        for seat in self.seats:
            check_level(seat.level)
        if self.mode == "duel" and len(self.seats) != 2:
            raise IllegalSetUp(Message("A duel has two seats."))
        if self.mode == "duel" and (self.heroic or self.options or self.boss is not None):
            raise IllegalSetUp(Message("Only a raid can be heroic, or practice against a boss."))
        if self.guided and (self.mode == "raid" or self.match):
            raise IllegalSetUp(Message("The guided game is a single duel."))
        if self.mode == "raid" and self.match:
            raise IllegalSetUp(Message("Only duels are played as a match."))
        self.deal()

    def decks(self) -> list[Deck]:
        """One for each seat but the Boss's. Those not yet chosen are bundled ones that go with the rest."""
        if self.guided:
            return first_duel.decks()
        lists = [self.seats[seat].deck for seat in self.deck_seats()]
        chosen = [None if listed is None else listed.deck() for listed in lists]
        if all(chosen):
            return [deck for deck in chosen if deck]
        spares = list(bundled.default_duel()) if self.mode == "duel" else self._party([deck for deck in chosen if deck])
        return [deck or adapted(spares[place % len(spares)], self.deck_format()) for place, deck in enumerate(chosen)]

    def misfits(self, seat: int, deck: Deck) -> list[Message]:
        """Why the seat can't play this deck, given the format and the decks that the others have chosen."""
        found = problems(deck, format=self.deck_format())
        if self.mode == "raid":
            others = [self.seats[other].deck for other in self.deck_seats() if other != seat]
            heroes = [deck.hero, *[card_of(other.hero) for other in others if other]]
            found += raid_named(self.raid).party_problems(heroes, rule_set(self.rules))
        return found

    def pick_duel_decks(self) -> None:
        """Give a bundled deck, at random, to each seat that has none and awaits no guest's."""
        spares = bundled.duel_decks_at_random([seat.deck.deck() for seat in self.seats if seat.deck])
        for seat in self.seats:
            if seat.deck is None and seat.player != "link":
                seat.deck = DeckList.of(adapted(spares.pop(), self.deck_format()))

    def _party(self, chosen: list[Deck]) -> list[Deck]:
        party = [entry.deck for entry in bundled.raiders_for(self.raid, with_heroic(self.options, self.heroic))]
        lead = (chosen or party)[0].hero
        return [deck for deck in party if deck.hero.factions & lead.factions] or party

    def deal(self, earlier_games: int = 0, starter: int | None = None) -> Game:
        seed = self.seed + earlier_games
        if self.guided:
            return first_duel.first_duel(seed)
        if self.mode == "duel":
            first, second = self.decks()
            return Game.duel(first, second, seed=seed, rules=self.rules, format=self.format, starter=starter, log=True)
        return Game.raid(
            self.decks(),
            seed=seed,
            rules=self.rules,
            format=self.format,
            raid=self.raid,
            options=self.options,
            heroic=self.heroic,
            leader=self.leader,
            route=self.route,
            boss=self.boss,
            resources=self.resources,
            log=True,
        )


def check_level(level: str | None) -> None:
    """A table takes only the levels, since any other name of a bot is code to import."""
    if level is not None and level not in LEVELS:
        raise IllegalSetUp(
            Message("There is no bot {name}. Choose one of: {levels}.", name=repr(level[:40]), levels=list(LEVELS))
        )


def default_seats(mode: str, raid: str = DEFAULT_RAID) -> list[Seat]:
    """A duel against a bot, or a raid with bot teammates against the easiest Boss that plays to win."""
    if mode == "duel":
        return [Seat(), Seat(player="bot", level="normal")]
    party = [Seat(player="bot", level="normal") for _ in range(raid_named(raid).spec.party_size - 1)]
    party.insert(len(party) // 2, Seat())
    return [Seat(player="bot", level="easy"), *party]
