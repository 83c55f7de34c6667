"""The Boss's turn in Black Temple, and the raid's spec."""

from __future__ import annotations

from typing import Final

from wowtcg.engine import topics
from wowtcg.engine.model import state
from wowtcg.engine.model.card import Card
from wowtcg.engine.model.definition import Definition
from wowtcg.engine.model.state import State
from wowtcg.engine.terms import ALLY, CHAIN, EVENT_GRAVEYARD, PLAY
from wowtcg.engine.tree.nodes import Node
from wowtcg.engine.tree.power import Power
from wowtcg.engine.tree.scope import RULE, Scope
from wowtcg.message import Message
from wowtcg.powers import CANT_LEAVE_UNHARMED, FACE_DOWN, THAT, as_, enters_play, has, is_, lasting, named, not_
from wowtcg.powers.rulings import Benefit
from wowtcg.raids.base import decks, event_step, progress
from wowtcg.raids.base.privileges import RAIDERS_CARD
from wowtcg.raids.base.progress import BOSS_SEAT
from wowtcg.raids.base.raid import Raid
from wowtcg.raids.base.spec import Badge, Place, Spec
from wowtcg.raids.base.words import EVENT, THE_BOSS
from wowtcg.raids.black_temple import assumed, badges, briefings, interlude, minions
from wowtcg.raids.black_temple.abilities import ABILITIES
from wowtcg.raids.black_temple.bosses import BETRAYER, BOSSES, COUNCIL, ESSENCE_OF_DESIRE, TOKENS
from wowtcg.raids.black_temple.events import BETRAYER_DECK, BETRAYER_EVENTS, EVENT_DECK, EVENTS
from wowtcg.raids.black_temple.minions import MINION_DECK, MINIONS
from wowtcg.raids.black_temple.raiders import PARTY
from wowtcg.raids.black_temple.threat import SHEDDING

MINION_PHASE: Final = "raid.minion_phase"  # The game's memory of the latest turn that had one.

PLACES: Final = (
    Place("grounds", 1, Message("Outer Grounds"), BOSSES[:2], "#2f6b5e"),
    Place("sanctuary", 2, Message("Sanctuary of Shadows"), BOSSES[2:6], "#4a3a78"),
    Place("halls", 3, Message("Upper Halls"), BOSSES[6:8], "#82304f"),
    Place("summit", 4, Message("Temple Summit"), BOSSES[8:], "#4a7a22"),
)

SPEC: Final = Spec(
    name="black-temple",
    title=Message("Black Temple"),
    about=Message("Nine bosses with no rest between them, and the Betrayer at the top. It was made for five raiders."),
    places=PLACES,
    cards=(*BOSSES, ESSENCE_OF_DESIRE, *ABILITIES, *MINIONS, *EVENTS, *BETRAYER_EVENTS, *TOKENS),
    main_deck=ABILITIES * assumed.ABILITY_COPIES,
    side_decks=(MINION_DECK, EVENT_DECK, BETRAYER_DECK),
    party=PARTY,
    checkpoints=tuple(place.bosses[0] for place in PLACES),
    retry=Message("Retry this part of the temple"),
    briefings=briefings.BOSSES,
    summary=briefings.SUMMARY,
    badges=badges.KINDS,
)

PRIVILEGES: Final[dict[str, Power]] = {
    # The Council has no health, and destroys itself.
    "only_killed": has(THE_BOSS, CANT_LEAVE_UNHARMED, while_=not_(is_(THE_BOSS, named(COUNCIL.name) & FACE_DOWN))),
    # R501.1b and R502.1c.
    "events_stand": as_(enters_play(EVENT), lasting(THAT, Benefit(topics.CANT_BE_REACHED, RAIDERS_CARD))),
    "bosses_arrive": interlude.NEVER_INTERRUPTED,
    "minions_die": minions.ONLY_DESTROYED,
}


class BlackTemple(Raid):
    def privileges(self) -> dict[str, Power]:
        return {**super().privileges(), **PRIVILEGES}

    def enter(self, game: State, boss: Definition) -> None:
        interlude.bring(game, boss)

    def after_draw_step(self, game: State) -> None:
        """R501.1b."""
        if game.turn_seat == BOSS_SEAT and progress.current_boss(game).definition is BETRAYER:
            events = decks.cards_in(game, BETRAYER_DECK)
            if events:
                event_step.open_with(game, events[-1])
                return
        self.after_event_step(game)

    def after_event_step(self, game: State) -> None:
        """R501.2."""
        if game.turn_seat == BOSS_SEAT and game.turn not in game.recall(MINION_PHASE):
            game.remember(MINION_PHASE, [game.turn])
            game.open_window(state.EVENT)
            decks.add_resource(game, MINION_DECK)

    def before_wrap_up(self, game: State) -> None:
        if game.turn_seat != BOSS_SEAT:
            game.push(SHEDDING, Scope(game.turn_seat, 0, RULE, None))

    def judge(self, game: State) -> None:
        super().judge(game)
        if game.result is None and not progress.current_boss(game).id:
            interlude.go_on(game)

    def move_on(self, game: State, defeated: Definition) -> None:
        place = SPEC.place_of(defeated)
        if defeated is place.bosses[-1]:
            progress.record(game, progress.CLEARED, place.number)
        interlude.begin(game)

    def destination(self, game: State, card: Card, zone: int) -> int:
        """R502.1c, and R504.1a for a Minion that leaves along with the raider who took it."""
        is_leaving = card.zone == CHAIN or (card.zone == PLAY and card.kinds & ALLY != 0)
        if is_leaving and card.definition in SPEC.side_deck_of:
            return EVENT_GRAVEYARD
        return super().destination(game, card, zone)

    def badges(self, game: State) -> list[Badge]:
        return badges.badges_of(game)

    def nodes(self) -> dict[str, Node]:
        return {**super().nodes(), "arrival": interlude.ARRIVAL, "shedding": SHEDDING}


RAID: Final = BlackTemple(SPEC)
