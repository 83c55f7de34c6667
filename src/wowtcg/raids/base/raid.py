"""A raid, as the engine sees it. Each hook does what the 2008 Raid Rules say, unless a raid overrides it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from wowtcg.engine import topics
from wowtcg.engine.model.card import NOBODY, PLAYERS, Card
from wowtcg.engine.model.catalogue import Catalogue
from wowtcg.engine.model.definition import Definition
from wowtcg.engine.model.rule_sets import Rules
from wowtcg.engine.model.seat import Seat
from wowtcg.engine.model.state import State
from wowtcg.engine.model.variant import Variant
from wowtcg.engine.modifiers.events import emit
from wowtcg.engine.rules import dealing, zones
from wowtcg.engine.rules.duel import empty_table
from wowtcg.engine.terms import CHAIN, EVENT, EVENT_DECK, EVENT_GRAVEYARD, GRAVEYARD, PLAY, REMOVED
from wowtcg.engine.tree.nodes import Node
from wowtcg.engine.tree.power import Power
from wowtcg.engine.tree.scope import RULE, Scope
from wowtcg.errors import IllegalSetUp
from wowtcg.message import Message
from wowtcg.raids.base import announcements, bosses, conceding, decks, event_step, privileges, progress, raiders
from wowtcg.raids.base.progress import BOSS_SEAT
from wowtcg.raids.base.raiders import Raider
from wowtcg.raids.base.settings import Settings, party_problems, settings_problems
from wowtcg.raids.base.spec import Badge, RaidOption, Spec
from wowtcg.raids.base.standing import standing_view


class Raid(Variant):
    """One object serves every game of its raid, so all that changes is kept in the game's memory."""

    def __init__(self, spec: Spec) -> None:
        self.spec: Final = spec

    def name(self) -> str:
        return "raid"

    def saved_as(self) -> str:
        return self.spec.name

    # Setting up.

    def party_problems(
        self, heroes: Sequence[Definition], rules: Rules, options: Sequence[RaidOption] = ()
    ) -> list[Message]:
        """Every reason why these heroes can't raid together."""
        return party_problems(heroes, options)

    def route_problems(self, settings: Settings) -> list[Message]:
        if settings.route:
            return [Message("There is only one way through {raid}, so it takes no route.", raid=self.spec.title)]
        return []

    def convene(
        self, heroes: list[Definition], settings: Settings, rules: Rules, catalogue: Catalogue, seed: int
    ) -> State:
        """An empty table, with a leader."""
        problems = self.party_problems(heroes, rules, settings.options) + self.route_problems(settings)
        problems += settings_problems(self.spec, settings, len(heroes))
        if problems:
            raise IllegalSetUp(problems[0])
        game = empty_table(self, rules, catalogue, seed, [0] + [1] * len(heroes))
        game.remember(progress.LEADER, [settings.leader or (len(heroes) + 1) // 2])
        game.remember(progress.PLAN, [place.number for place in settings.route])
        game.remember(progress.PRACTICE, [] if settings.boss is None else [settings.boss.number])
        for option in self.spec.options:
            game.remember(progress.PREFIX + option.name, [1] if option in settings.options else [])
        return game

    def begin(self, game: State, party: list[Raider], settings: Settings) -> None:
        boss = settings.boss or self.spec.bosses[0]
        self.lay_out(game, party)
        for seat in game.seats:
            for _ in range(settings.resources):
                self.add_practice_resource(game, seat)
        dealing.deal(game, self.first_seat(boss))
        self.enter(game, boss)

    def lay_out(self, game: State, party: list[Raider]) -> None:
        """Put the decks and the raiders' heroes on an empty table."""
        privileges.grant(game, self.privileges())
        dealing.lay_deck(game, BOSS_SEAT, list(self.spec.main_deck))
        dealing.lay_deck(game, BOSS_SEAT, [card for deck in self.spec.side_decks for card in deck.cards], EVENT_DECK)
        for seat, (hero, cards) in enumerate(party, 1):
            dealing.seat_hero(game, seat, hero)
            dealing.lay_deck(game, seat, cards)

    def privileges(self) -> dict[str, Power]:
        """Rules that last the game, as powers of the Boss player, by the names that saves know them by."""
        return privileges.PRIVILEGES

    def add_practice_resource(self, game: State, seat: Seat) -> None:
        """A raider's is the top card of their deck, and the Boss's that of its first side deck."""
        if seat.index == BOSS_SEAT:
            decks.add_resource(game, self.spec.side_decks[0])
        else:
            zones.put_into_play(game, seat.deck[-1], seat.index, NOBODY, as_resource=True, face_down=True)

    def first_seat(self, boss: Definition) -> int:
        """Who takes the first turn, in a raid that begins with this boss."""
        return BOSS_SEAT + 1

    def enter(self, game: State, boss: Definition) -> None:
        """Begin with this boss, which in practice and in a scenario may be any."""
        bosses.bring(game, boss)

    # The turn. `Variant` has more hooks for it.

    def has_opening_draw(self) -> bool:
        return True

    def refill_deck(self, game: State, seat: int) -> None:
        if seat == BOSS_SEAT:
            decks.refill_main_deck(game)

    # The way from boss to boss.

    def judge(self, game: State) -> None:
        """R100.2."""
        seat = game.seats[BOSS_SEAT]
        self.refill_deck(game, BOSS_SEAT)
        defeated = None
        if seat.fallen:
            seat.fallen = False
            defeated = bosses.note_defeat(game)
            if defeated is self.spec.bosses[-1] or progress.is_practice(game):
                game.result = raiders.victory(game)
                return
        raiders.dismiss_the_beaten(game)
        if game.result is not None:
            return
        if defeated is None:
            bosses.watch(game)
        else:
            self.move_on(game, defeated)
        raiders.replace_leader(game)

    def judge_at_once(self, game: State) -> None:
        """A boss that falls along with a raider is judged first, and only once the effect is over."""
        if not game.seats[BOSS_SEAT].fallen:
            game.push(raiders.GOING_OUT, Scope(BOSS_SEAT, NOBODY.id, RULE, None))

    def move_on(self, game: State, defeated: Definition) -> None:
        """A boss that was not the last has left play. Its allies and abilities stay (R101.2)."""
        place = self.spec.place_of(defeated)
        if defeated is place.bosses[-1]:
            progress.record(game, progress.CLEARED, place.number)
        bosses.bring(game, self.spec.bosses[self.spec.bosses.index(defeated) + 1])

    def token_copies(self, token: Definition) -> int | None:
        """How many of a boss's token the pile holds, or None if it never runs out."""
        return None

    def destination(self, game: State, card: Card, zone: int) -> int:
        seat = game.seats[BOSS_SEAT]
        if card.zone == CHAIN and card.definition.kinds & EVENT:
            return PLAY  # R201.2a
        if card.zone == PLAY and card.id == seat.hero:
            seat.fallen = game.needs_loss_check = True  # even if a replacement kept it from the graveyard
            return REMOVED
        return EVENT_GRAVEYARD if zone == GRAVEYARD and card.definition in self.spec.side_deck_of else zone  # R101.3c

    # Going out.

    def is_out_of_cards(self, game: State, raider: Seat) -> bool:
        """A raider goes out on having to draw from an empty deck (CR 410.6b)."""
        return raider.decked

    def concede(self, game: State, seat: int) -> None:
        """A raid goes on without a raider, who is out for good."""
        if seat != BOSS_SEAT:
            conceding.withdraw(game, seat)
            return
        emit(game, topics.LOST, PLAYERS[seat], word=announcements.CONCEDED)
        game.decision = None
        game.result = raiders.victory(game)

    def answer_for_the_absent(self, game: State) -> None:
        conceding.answer_for_the_withdrawn(game)

    def award(self, game: State, seat: int) -> None:
        if seat == BOSS_SEAT:  # the raiders win only by destroying the final boss (R100.2)
            super().award(game, seat)

    # Who knows what.

    def knows_list(self, game: State, seat: int, owner: int) -> bool:
        return owner == BOSS_SEAT or BOSS_SEAT < seat < len(game.seats)

    def by_deck(self, cards: list[Card]) -> list[list[Card]]:
        deck_of = self.spec.side_deck_of.get
        return [[card for card in cards if deck_of(card.definition) is deck] for deck in (*self.spec.side_decks, None)]

    def badges(self, game: State) -> list[Badge]:
        """What the players must see at a glance, beyond the cards. It must be no secret."""
        return []

    def returning(self, game: State) -> list[int]:
        """The raiders who are out, and may yet come back."""
        return []

    def standing(self, game: State) -> dict[str, object]:
        return standing_view(self, game)

    # Saves.

    def definitions(self) -> list[Definition]:
        return list(self.spec.cards)

    def nodes(self) -> dict[str, Node]:
        return {
            "event_revealed": event_step.REVEALED,
            "going_out": raiders.GOING_OUT,
            "succession": raiders.SUCCESSION,
            **self.privileges(),
        }
