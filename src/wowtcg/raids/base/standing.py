"""How far a raid has come: all of it public."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from wowtcg.engine.model.definition import Definition
from wowtcg.engine.model.state import State
from wowtcg.raids.base import decks, pile, progress
from wowtcg.raids.base.spec import Place

if TYPE_CHECKING:
    from wowtcg.raids.base.raid import Raid


class Standing(NamedTuple):
    """`route` is the places entered so far, in order. `boss` is None while no boss is in play."""

    route: list[Place]
    cleared: list[Place]
    boss: Definition | None
    met: list[Definition]
    defeated: list[Definition]
    leader: int
    raid: str


def standing_of(raid: Raid, game: State) -> Standing:
    places, bosses = raid.spec.places_by_number, raid.spec.bosses_by_number
    met = [bosses[number] for number in game.recall(progress.MET)]
    return Standing(
        [places[number] for number in game.recall(progress.ROUTE)],
        [places[number] for number in game.recall(progress.CLEARED)],
        met[-1] if progress.current_boss(game).id else None,
        met,
        [bosses[number] for number in game.recall(progress.DEFEATED)],
        progress.leader(game),
        raid.spec.name,
    )


def standing_view(raid: Raid, game: State) -> dict[str, object]:
    spec, now = raid.spec, standing_of(raid, game)
    return {
        "raid": spec.name,
        "leader": now.leader,
        "options": [option.name for option in spec.options if progress.has_option(game, option.name)],
        "practice": progress.is_practice(game),
        "places": [
            {
                "name": place.name,
                "card": place.title.key if isinstance(place.title, Definition) else None,
                "bosses": [boss.key for boss in place.bosses],
                "resets": place.resets and len(now.route) > 0,
            }
            for place in spec.places
        ],
        "plan": [spec.places_by_number[number].name for number in game.recall(progress.PLAN)],
        "route": [place.name for place in now.route],
        "cleared": [place.name for place in now.cleared],
        "place": now.route[-1].name if now.route else None,
        "boss": None if now.boss is None else now.boss.key,
        "met": [boss.key for boss in now.met],
        "defeated": [boss.key for boss in now.defeated],
        "decks": [{"name": deck.name, "size": len(decks.cards_in(game, deck))} for deck in spec.side_decks],
        "tokens": [
            {"card": token.key, "left": pile.left(game, token), "copies": raid.token_copies(token)}
            for token in pile.current_retinue(game).tokens()
        ],
        "badges": [badge._asdict() for badge in raid.badges(game)],
        "returning": raid.returning(game),
        "conceded": list(game.recall(progress.CONCEDED)),
    }
