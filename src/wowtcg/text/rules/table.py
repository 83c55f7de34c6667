"""Things that players do."""

from __future__ import annotations

from wowtcg.powers import table as words
from wowtcg.text.finding import is_raid_card
from wowtcg.text.grammar import parts
from wowtcg.text.rules.figures import with_figure
from wowtcg.text.rules.reading import Reading, Subject, effect_clause
from wowtcg.text.spans import resources


@effect_clause.register
def _pay(node: words.Pay, reading: Reading, who: Subject) -> str:
    def clause(size: parts.Figure) -> str:
        return reading.phrase("effect", "{who:pay} {cost}", who=who, cost=resources(size.text))

    return with_figure(reading, node.amount, clause)


@effect_clause.register
def _require(node: words.Require, reading: Reading, who: Subject) -> str:
    return reading.phrase("effect", "{who:show} that {condition}", who=who, condition=node.condition)


@effect_clause.register
def _roll_die(node: words.RollDie, reading: Reading, who: Subject) -> str:
    return reading.phrase("effect", "{who:roll} a die", who=who)


@effect_clause.register
def _say(node: words.Say, reading: Reading, who: Subject) -> str:
    if is_raid_card(reading.source):
        return reading.phrase("raid", "the Boss player taunts the raid")
    emote = reading.keyword("Emote", reading.term("Emote").lower())
    return reading.phrase("effect", "{who:perform} an {emote}", who=who, emote=emote)


@effect_clause.register
def _extra_turn(node: words.ExtraTurn, reading: Reading, who: Subject) -> str:
    if node.after_next:
        return reading.phrase(
            "effect", "{who:take} an extra turn after {whose:'s} next one", who=who, whose=reading.you
        )
    return reading.phrase("effect", "{who:take} an extra turn after this one", who=who)


@effect_clause.register
def _skip_turn(node: words.SkipTurn, reading: Reading, who: Subject) -> str:
    return reading.phrase("effect", "{who:skip} {whose:'s} next turn", who=who, whose=reading.you)


@effect_clause.register
def _end_turn(node: words.EndTurn, reading: Reading, who: Subject) -> str:
    return reading.phrase("effect", "{who:end} the turn", who=who)


@effect_clause.register
def _move_seat(node: words.MoveSeat, reading: Reading, who: Subject) -> str:
    return reading.phrase("effect", "{who:move} to the seat on the right of {other}", who=who, other=node.neighbour)


@effect_clause.register
def _win(node: words.Win, reading: Reading, who: Subject) -> str:
    return reading.phrase("effect", "{who:win} the game", who=Subject(reading.you))
