"""Why something can't be done now."""

from typing import Final

from wowtcg.engine.rules import announcing
from wowtcg.text.grammar.parts import Template

OBSTACLES: Final = {
    announcing.WRONG_TIME: Template(
        "obstacle", "Only in your own action phase, outside combat and with the chain empty."
    ),
    announcing.FORBIDDEN: Template("obstacle", "A rule or a card forbids it."),
    announcing.CONDITION: Template("obstacle", "Its condition is not met."),
    announcing.TOO_EXPENSIVE: Template("obstacle", "You don't have enough ready resources."),
    announcing.COST: Template("obstacle", "You can't pay all of its cost."),
    announcing.NO_TARGET: Template("obstacle", "It has no legal target."),
    announcing.EXHAUSTED: Template("obstacle", "It is exhausted, or can't exhaust."),
    announcing.JUST_ARRIVED: Template("obstacle", "It has not been in your party since your turn began."),
    announcing.USED_UP: Template("obstacle", "It can't be used again now."),
    announcing.ALREADY_PLACED: Template("obstacle", "You have already placed a resource this turn."),
}
