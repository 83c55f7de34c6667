"""Where Naxxramas differs from the 2008 Raid Rules."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from wowtcg.engine.model.card import NOBODY, Card
from wowtcg.engine.model.definition import Definition
from wowtcg.engine.model.rule_sets import Rules
from wowtcg.engine.model.seat import Seat
from wowtcg.engine.model.state import State
from wowtcg.engine.rules import zones
from wowtcg.engine.terms import ASIDE, CHAIN, EVENT_GRAVEYARD, PLAY, RESOURCE, names
from wowtcg.engine.tree.nodes import Node
from wowtcg.engine.tree.power import Power
from wowtcg.message import Message
from wowtcg.raids.base import event_step, progress
from wowtcg.raids.base.progress import BOSS_SEAT
from wowtcg.raids.base.raid import Raid
from wowtcg.raids.base.raiders import Raider
from wowtcg.raids.base.settings import Settings
from wowtcg.raids.base.spec import Badge, RaidOption, SideDeck, Spec
from wowtcg.raids.naxxramas import assumed, briefings, campaign, lists, sides, table
from wowtcg.raids.naxxramas.abilities import MAIN_DECK
from wowtcg.raids.naxxramas.events import BIGGLESWORTH, EVENTS
from wowtcg.raids.naxxramas.lair import KEL_THUZAD, KEL_THUZAD_EVENTS
from wowtcg.raids.naxxramas.options import HEROIC, is_heroic
from wowtcg.raids.naxxramas.places import CARDS, PLACES, QUARTERS
from wowtcg.raids.naxxramas.privileges import PRIVILEGES
from wowtcg.raids.naxxramas.settings import mixing_problems, route_problem

SPEC: Final = Spec(
    name="naxxramas",
    title=Message("Naxxramas"),
    about=Message("Up to five raiders against fifteen bosses. Bots fill the seats that friends don't."),
    places=PLACES,
    cards=CARDS,
    main_deck=tuple(MAIN_DECK),
    side_decks=(SideDeck("events", Message("Events"), (*EVENTS, *KEL_THUZAD_EVENTS)),),
    options=(HEROIC,),
    party_size=3,
    most_resources=len(EVENTS),  # the Boss's come from the event deck
    checkpoints=tuple(quarter.bosses[0] for quarter in QUARTERS),
    retry=Message("Retry the last quarter"),
    briefings=briefings.BOSSES,
    place_notes=briefings.PLACES,
    summary=briefings.SUMMARY,
    badges=briefings.BADGES,
)


class Naxxramas(Raid):
    def saved_as(self) -> str:
        return "raid"  # it was once the only one

    def party_problems(
        self, heroes: Sequence[Definition], rules: Rules, options: Sequence[RaidOption] = ()
    ) -> list[Message]:
        found = super().party_problems(heroes, rules, options)
        return found if rules.mixed_raiders else found + mixing_problems(heroes)

    def route_problems(self, settings: Settings) -> list[Message]:
        problem = route_problem(settings.route, HEROIC in settings.options)
        return [] if problem is None else [problem]

    def begin(self, game: State, party: list[Raider], settings: Settings) -> None:
        if settings.boss is not None:
            super().begin(game, party, settings)
            return
        self.lay_out(game, party)
        lists.keep(game, party)
        campaign.ask_the_way(game)

    def lay_out(self, game: State, party: list[Raider]) -> None:
        table.lay_out(game, party, [])

    def privileges(self) -> dict[str, Power]:
        return PRIVILEGES

    def add_practice_resource(self, game: State, seat: Seat) -> None:
        deck = seat.event_deck if seat.index == BOSS_SEAT else seat.deck
        zones.put_into_play(game, deck[-1], seat.index, NOBODY, as_resource=True, face_down=True)

    def first_seat(self, boss: Definition) -> int:
        """Kel'Thuzad arrives in a raider's turn. Were the Boss to begin, he would flip before he lost Immune."""
        return BOSS_SEAT + 1 if boss is KEL_THUZAD else BOSS_SEAT

    def enter(self, game: State, boss: Definition) -> None:
        campaign.enter(game, boss)

    def has_opening_draw(self) -> bool:
        return False

    def refill_deck(self, game: State, seat: int) -> None:
        """No deck is ever reshuffled."""

    def after_draw_step(self, game: State) -> None:
        """Items 23 to 25."""
        deck = game.seats[BOSS_SEAT].event_deck
        if game.turn_seat == BOSS_SEAT and deck:
            event_step.open_with(game, deck[-1])

    def move_on(self, game: State, defeated: Definition) -> None:
        campaign.move_on(game, defeated)

    def token_copies(self, token: Definition) -> int:
        return assumed.TOKEN_COPIES.get(token.name, 1)

    def destination(self, game: State, card: Card, zone: int) -> int:
        if card.zone == CHAIN or card.id == game.seats[BOSS_SEAT].hero:
            return super().destination(game, card, zone)  # items 24 and 26
        if card.zone != PLAY:
            return zone
        if card.definition is BIGGLESWORTH:
            return ASIDE  # item 19
        return EVENT_GRAVEYARD if card.kinds & RESOURCE and card.owner == BOSS_SEAT else zone  # item 25

    def is_out_of_cards(self, game: State, raider: Seat) -> bool:
        return raider.decked or not (raider.deck or game.rules.out_on_draw)

    def forget(self, game: State, seat: int) -> None:
        if not self.knows_list(game, seat, BOSS_SEAT + 1):
            lists.forget(game)

    def badges(self, game: State) -> list[Badge]:
        return [Badge(seat, side) for seat, held in enumerate(_sides(game) or []) for side in held]

    def returning(self, game: State) -> list[int]:
        """Those whom another quarter would bring back."""
        route = [SPEC.places_by_number[number] for number in game.recall(progress.ROUTE)]
        is_last_reset = len(route) == len(QUARTERS) or not all(place.resets for place in route)
        if is_last_reset or is_heroic(game) or progress.is_practice(game):
            return []
        return [seat.index for seat in game.seats if seat.out and seat.index not in game.recall(progress.CONCEDED)]

    def standing(self, game: State) -> dict[str, object]:
        return {**super().standing(game), "heroic": is_heroic(game), "sides": _sides(game)}

    def nodes(self) -> dict[str, Node]:
        return {**super().nodes(), "routing": campaign.ROUTING}


def _sides(game: State) -> list[list[str]] | None:
    if not sides.is_divided(game):
        return None
    return [[] if seat.out else names(sides.seat_sides(game, seat.index), sides.SIDE_NAMES) for seat in game.seats]


RAID: Final = Naxxramas(SPEC)
