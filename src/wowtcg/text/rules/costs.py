"""Payment powers, rewards, and a card's rules about its own cost."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from wowtcg.engine.tree.action import Action
from wowtcg.engine.tree.nodes import Amount, Condition, Effect
from wowtcg.engine.tree.power import Payment, PlayRule
from wowtcg.powers.amounts import Comparison, Depending, X
from wowtcg.powers.conditions import BASIC, DURING_COMBAT, AllOf, Compare, Not, TurnOf
from wowtcg.powers.flow import Attempt
from wowtcg.powers.groups import PLAYER
from wowtcg.powers.handling import Exhaust
from wowtcg.powers.references import THIS
from wowtcg.powers.table import Require
from wowtcg.text import spans
from wowtcg.text.grammar import parts
from wowtcg.text.grammar.parts import Template
from wowtcg.text.rules.amounts import plain_figure
from wowtcg.text.rules.durations import in_zones
from wowtcg.text.rules.figures import with_figure
from wowtcg.text.rules.flow import AND, effect, parts_of
from wowtcg.text.rules.reading import Reading, Subject, power, referent
from wowtcg.text.rules.references import player_of
from wowtcg.text.spans import resources
from wowtcg.text.type_lines import printed_cost


def _payments(cost: Effect | None) -> list[Effect]:
    return [part for part in (parts_of(cost) if cost else []) if not isinstance(part, Require)]


def _requirements(cost: Effect | None) -> list[Condition]:
    return [part.condition for part in (parts_of(cost) if cost else []) if isinstance(part, Require)]


def paying(reading: Reading, cost: Effect, who: Subject | None = None) -> str:
    """A cost as an order: "discard a card and exhaust your hero"."""
    with reading.following_a_modal():
        text = reading.conjoined([partial(effect, reading, part, who) for part in _payments(cost)], AND)
    if not (required := _requirements(cost)):
        return text
    text = text or reading.phrase("cost", "pay nothing")
    return reading.phrase("cost", "{cost} (only if {condition})", cost=text, condition=AllOf(tuple(required)))


def costs_of(reading: Reading, action: Action) -> str:
    """What stands before the arrow."""
    costs = [resources(printed_cost(action))] if action.resources or action.x_resources else []
    if action.activate:
        costs.append(spans.marked(reading.phrase("cost", "[Activate]"), spans.ACTIVATE))
    costs += [reading.grammar.capitalised(effect(reading, part)) for part in _payments(action.cost)]
    return reading.grammar.clause_separator.join(costs or [resources("0")])


def _restriction(reading: Reading, condition: Condition) -> str:
    """As in "on your turn and only if you control a Pet"."""
    limits = _each_limit(condition)
    clauses = [_time_limit(reading, limit) for limit in limits]
    if others := tuple(limit for limit, clause in zip(limits, clauses, strict=True) if not clause):
        clauses.append(
            reading.phrase("restriction", "if {condition}", condition=AllOf(others) if others[1:] else others[0])
        )
    return reading.grammar.series([*filter(None, clauses)], Template("restrictions", "{first}, and only {last}"))


def _each_limit(condition: Condition) -> list[Condition]:
    if isinstance(condition, AllOf):
        return [limit for part in condition.conditions for limit in _each_limit(part)]
    return [condition]


def _time_limit(reading: Reading, condition: Condition) -> str:
    if isinstance(condition, TurnOf):
        return reading.phrase("restriction", "on {who:'s} turn", who=player_of(reading, condition.players, parts.SOME))
    if condition is BASIC:
        return reading.phrase("restriction", "on your turn, outside combat and with the chain empty")
    if isinstance(condition, Not) and condition.condition is DURING_COMBAT:
        return reading.phrase("restriction", "outside combat")
    return ""


def _only(reading: Reading, template: Template, conditions: list[Condition]) -> str:
    return reading.fill(template, restriction=_restriction(reading, AllOf(tuple(conditions)))) if conditions else ""


def _required(reading: Reading, limit: Condition) -> str:
    if isinstance(limit, Compare) and limit.amount is X and limit.bound.comparison is Comparison.AT_MOST:
        return reading.phrase("power", "X can't exceed {most}", most=limit.bound.limit)
    return _only(reading, Template("power", "play this card only {restriction}"), [limit])


def _discount(reading: Reading, template: Template, less: Amount | None) -> str:
    if less is None:
        return ""
    if isinstance(less, Depending) and (usually := plain_figure(less.usually)) and usually.number == 0:
        clause = partial(_discount, reading, template, less.instead)
        return reading.phrase("effect", "if {condition}, {effect}", condition=less.condition, effect=clause)
    return with_figure(reading, less, lambda size: reading.fill(template, cost=resources(size.text)))


def _limits(action: Action) -> list[Condition]:
    return ([action.condition] if action.condition else []) + _requirements(action.cost)


def _users(reading: Reading, node: Payment) -> str:
    if node.users is None:
        return ""
    if node.users is PLAYER:
        anyone = Template("power", "any player can complete it")
        return reading.fill(anyone if node.reward else Template("power", "any player can use this power"))
    users = referent(node.users, reading, parts.IN_GENERAL)
    if node.reward:
        return reading.phrase("power", "only {who:can} complete it", who=users)
    return reading.phrase("power", "only {who:can} use this power", who=users)


def _reward(reading: Reading, node: Payment) -> str:
    action = node.action
    assert action.effect is not None
    costs: list[Callable[[], str]] = [partial(effect, reading, part) for part in _payments(action.cost)]
    if action.activate:
        costs.insert(0, partial(effect, reading, Exhaust(THIS)))
    surcharge = action.surcharge
    if surcharge is not None and not (action.resources or action.x_resources):
        costs.insert(0, partial(_discount, reading, Template("cost", "pay {cost}"), surcharge))
        surcharge = None
    elif action.resources or action.x_resources or not costs:
        costs.insert(0, partial(reading.fill, Template("cost", "pay {cost}"), cost=resources(printed_cost(action))))
    reading.mention(referent(THIS, reading, parts.A))
    with reading.following_a_modal():
        cost = reading.conjoined(costs, AND)
    completing = reading.sentences(
        lambda: reading.phrase("power", "to complete this quest, {cost}", cost=cost),
        partial(_discount, reading, Template("power", "pay {cost} less to complete it"), action.discount),
        partial(_discount, reading, Template("power", "pay {cost} more to complete it"), surcharge),
        partial(_only, reading, Template("power", "complete it only {restriction}"), _limits(action)),
        partial(_users, reading, node),
    )
    reading.afresh()
    label = reading.keyword("Reward")
    reward = reading.grammar.sentence(effect(reading, action.effect))
    return f"{reading.grammar.sentence(completing)}\n" + reading.phrase(
        "keyword", "{keyword}: {about}", keyword=label, about=reward
    )


def _use(reading: Reading, node: Payment) -> str:
    action = node.action
    assert action.effect is not None
    costs = reading.defining(partial(costs_of, reading, action))
    reading.afresh()
    text = reading.sentences(
        partial(effect, reading, action.effect),
        partial(_discount, reading, Template("power", "pay {cost} less to use this power"), action.discount),
        partial(_discount, reading, Template("power", "pay {cost} more to use this power"), action.surcharge),
        partial(_only, reading, Template("power", "use this power only {restriction}"), _limits(action)),
        lambda: reading.phrase("power", "use this power only once each turn") * action.once_per_turn,
        lambda: reading.phrase("power", "use this power only once each game") * action.once_per_game,
        partial(_users, reading, node),
    )
    return f"{costs} {spans.marked('→', spans.ARROW)} {reading.grammar.capitalised(text)}"


@power.register
def _payment(node: Payment, reading: Reading) -> str:
    if node.users is not None:
        reading.for_the_boss, reading.reader.fixed = False, True
    if node.action.has_x and "X" in reading.letters:
        reading.letters.remove("X")
    return reading.grammar.sentence(
        in_zones(reading, node.zones, partial(_reward if node.reward else _use, reading, node), has_cost=True)
    )


@power.register
def _play_rule(node: PlayRule, reading: Reading) -> str:
    def cost(template: Template, price: Effect | None) -> str:
        if price is node.cost and price is not None and not _payments(price):
            return reading.sentences(*[partial(_required, reading, limit) for limit in _requirements(price)])
        if price is not None and not _payments(price):
            template = Template("power", "if {condition}, you may play this card without paying its cost")
            return reading.fill(template, condition=AllOf(tuple(_requirements(price))))
        return "" if price is None else reading.fill(template, cost=partial(paying, reading, price))

    placing = Template("power", "to place this card face up, {cost}")
    is_optional = isinstance(node.cost, Attempt) and node.cost.optional
    optional = Template("power", "as an additional cost of playing this card, {cost}")
    playing = optional if is_optional else Template("power", "to play this card, also {cost}")
    reading.in_play = False
    text = reading.sentences(
        partial(cost, placing if node.placing else playing, node.cost),
        partial(cost, Template("power", "instead of paying this card's cost, you may {cost}"), node.alternate),
        partial(_discount, reading, Template("power", "you pay {cost} less to play this card"), node.discount),
        partial(_discount, reading, Template("power", "you pay {cost} more to play this card"), node.surcharge),
        partial(
            _only,
            reading,
            Template("power", "play this card only {restriction}"),
            [node.condition] if node.condition else [],
        ),
    )
    return reading.grammar.sentence(text)
