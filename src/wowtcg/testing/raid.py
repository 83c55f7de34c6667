"""A scenario in a raid."""

from __future__ import annotations

from collections.abc import Sequence

from wowtcg.cards.pool import POOL
from wowtcg.engine import terms
from wowtcg.engine.model import state as steps
from wowtcg.engine.model.card import NOBODY
from wowtcg.engine.model.definition import Definition
from wowtcg.engine.rules import priority, zones
from wowtcg.engine.rules.orientation import turn_over
from wowtcg.game import rule_set
from wowtcg.raids import BOSS_SEAT, DEFAULT_RAID, raid_named
from wowtcg.raids.base import progress
from wowtcg.raids.base.finding import find_boss, find_options, find_place, with_heroic
from wowtcg.raids.base.settings import Settings
from wowtcg.testing.pieces import Piece
from wowtcg.testing.player import Named, Player
from wowtcg.testing.scenario import DECK_SIZE, FILLER, Answer, Scenario, look_up

PARTY = ("Gorebelly", "Grennan Stormspeaker", "Omedus the Punisher")


class RaidScenario(Scenario):
    """Starts in the Boss's action phase, with empty hands, no resources and, unless asked for, no event to come."""

    @staticmethod
    def against(
        boss: str | None = None,
        heroes: Sequence[Named] = PARTY,
        *,
        raid: str = DEFAULT_RAID,
        options: Sequence[str] = (),
        cleared: Sequence[str] = (),
        events: bool = False,
        heroic: bool = False,
        leader: int | None = None,
        rules: str = "rulebook",
        seed: int = 0,
    ) -> RaidScenario:
        """The boss, by default the first, is there with all that enters with it. The raid goes on when it dies."""
        variant = raid_named(raid)
        spec = variant.spec
        met = spec.bosses[0] if boss is None else find_boss(spec, boss)
        party = [look_up(hero, []) for hero in heroes]
        settings = Settings(find_options(spec, with_heroic(options, heroic)), leader)
        state = variant.convene(party, settings, rule_set(rules), POOL, seed)
        behind = [find_place(spec, place).number for place in cleared]
        state.remember(progress.ROUTE, behind)
        state.remember(progress.CLEARED, behind)
        variant.lay_out(state, [(hero, [look_up(FILLER, [])] * DECK_SIZE) for hero in party])
        variant.enter(state, met)
        state.waiting.clear()
        if not events:
            for card in state.seats[BOSS_SEAT].event_deck + state.seats[BOSS_SEAT].resources:
                if card.definition.kinds & terms.EVENT:
                    zones.relocate(state, card, terms.REMOVED)
        for card in state.in_play():
            card.just_arrived = False
        state.turn = 1
        state.opening = False
        state.history = []
        state.log = []
        state.open_window(steps.ACTION)
        return RaidScenario(state)

    def definition(self, card: Named) -> Definition:
        box = progress.raid_in(self.game.state).spec.cards
        return next((own for own in box if own.name == card), None) or look_up(card, [])

    @property
    def boss_player(self) -> Player:
        return self.players[BOSS_SEAT]

    @property
    def raiders(self) -> list[Player]:
        return self.players[1:]

    @property
    def leader(self) -> Player:
        return self.players[progress.leader(self.game.state)]

    @property
    def boss(self) -> Piece:
        return self.boss_player.hero

    @property
    def place(self) -> Piece:
        """The card of the place that was entered last."""
        return Piece(self.game.state, progress.current_place(self.game.state))

    def in_play(self, name: str) -> list[Piece]:
        """Everyone's cards of that name."""
        state = self.game.state
        return [Piece(state, card) for card in state.in_play() if card.printed.name == name]

    def stack_event(self, event: Named) -> Piece:
        """Put a card on top of its side deck, as an event on the event deck."""
        state = self.game.state
        zones.stock(state, [self.definition(event)], BOSS_SEAT, terms.EVENT_DECK)
        return Piece(state, state.seats[BOSS_SEAT].event_deck[-1])

    def flip(self, piece: Piece, *answers: Answer) -> None:
        """Turn a card over, as no card's doing, and resolve what that triggers."""
        turn_over(self.game.state, piece.card, NOBODY)
        self._take_in(answers)

    def kill(self, piece: Piece, *answers: Answer) -> None:
        """Put fatal damage on a character, and resolve what follows."""
        piece.card.damage = piece.health
        self._take_in(answers)

    def _take_in(self, answers: tuple[Answer, ...]) -> None:
        state = self.game.state
        state.decision = None
        state.needs_checks = True
        priority.run(state)
        self.resolve(*answers)
