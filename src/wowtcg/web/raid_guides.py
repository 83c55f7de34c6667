"""All that a page needs to know of each raid, in the reader's language. None of it depends on a game."""

from __future__ import annotations

from functools import cache

from wowtcg.engine.model.definition import Definition
from wowtcg.message import Message
from wowtcg.raids import all_raids
from wowtcg.raids.base.spec import Spec
from wowtcg.tables import default_seats
from wowtcg.tables.model import Json
from wowtcg.text import Language
from wowtcg.web.messages import RaidGuide


def name_of(title: Message | Definition, language: Language) -> str:
    return language.say(title) if isinstance(title, Message) else language.card_name(title)


@cache
def raid_guides(language: Language) -> Json:
    return {"raids": [_guide(raid.spec, language) for raid in all_raids()]}


def _guide(spec: Spec, language: Language) -> RaidGuide:
    say = language.say
    return {
        "id": spec.name,
        "name": say(spec.title),
        "about": say(spec.about),
        "party_size": spec.party_size,
        "seats": [{"player": seat.player, "level": seat.level} for seat in default_seats("raid", spec.name)],
        "most_resources": spec.most_resources,
        "retry": say(spec.retry),
        "options": [
            {
                "id": option.name,
                "name": say(option.title),
                "about": say(option.about),
                "most_raiders": option.most_raiders,
                "singleton": option.singleton,
            }
            for option in spec.options
        ],
        "places": [
            {
                "id": place.name,
                "name": name_of(place.title, language),
                "colour": place.colour,
                "note": say(spec.place_notes[place.name]) if place.name in spec.place_notes else None,
            }
            for place in spec.places
        ],
        "bosses": [
            {
                "id": boss.key,
                "name": name_of(spec.title_of(boss), language),
                "danger": say(spec.briefings[boss].danger),
                "plan": say(spec.briefings[boss].plan),
            }
            for boss in spec.bosses
        ],
        "decks": {deck.name: say(deck.title) for deck in spec.side_decks},
        "badges": {
            name: {"name": say(kind.title), "about": say(kind.about), "tone": kind.tone}
            for name, kind in spec.badges.items()
        },
        "summary": [{"name": say(topic.title), "help": say(topic.text)} for topic in spec.summary],
    }
