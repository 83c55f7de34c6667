"""The text of each raid's own words, in a module named for it that is loaded when the raid is first spoken of.

Such a module registers handlers as those in `text.rules` do. It may also have `ANNOUNCEMENTS` and `PROMPTS`, with a
template for each of the raid's own log words and kinds of decision.
"""

from __future__ import annotations

from functools import cache

from wowtcg.raids import module_for, raid_with_card
from wowtcg.text.grammar.parts import Template


@cache
def load_words_of(key: str) -> None:
    """Make ready to describe the card that has this key."""
    raid = raid_with_card(key)
    if raid is not None:
        module_for(raid.spec.name, __name__)


def announcement(word: str) -> Template:
    template: Template = module_for(word.partition(".")[0], __name__).ANNOUNCEMENTS[word]
    return template


def prompt(kind: str) -> Template:
    template: Template = module_for(kind.partition(".")[0], __name__).PROMPTS[kind]
    return template
