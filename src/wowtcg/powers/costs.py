"""Payment powers, rewards, and a card's rules about its own cost."""

from __future__ import annotations

from typing import Final

from wowtcg.engine.rules.steps import action, steps
from wowtcg.engine.tree.nodes import Amount, Condition, Effect, Fixed, Node, Selector, Variable
from wowtcg.engine.tree.power import Payment, PlayRule, Power
from wowtcg.powers.amounts import Arithmetic, Number, Operation, amount
from wowtcg.powers.flow import Effects, in_order
from wowtcg.powers.symbols import Zone, bits

__all__ = [
    "ACTIVATE",
    "additional_cost",
    "alternate_cost",
    "cost_to_place",
    "costs_less",
    "costs_more",
    "play_only",
    "power",
]


class Activate(Node):
    """The exhaust symbol (CR 701.3)."""


ACTIVATE: Final = Activate()
"""The exhaust symbol, as a cost of a `power` (CR 701.3)."""

Cost = int | Amount | Activate | Effect


def resource_cost(cost: Number) -> tuple[int, bool]:
    """The number and whether X is added to it, from 3, `X` or `plus(1, X)`."""
    if isinstance(cost, int):
        return cost, False
    if isinstance(amount(cost), Variable):
        return 0, True
    plus_x = isinstance(cost, Arithmetic) and cost.operation is Operation.PLUS and isinstance(cost.right, Variable)
    if not (plus_x and isinstance(cost, Arithmetic) and isinstance(cost.left, Fixed)):
        raise ValueError("a resource cost is a number, X, or a number plus X")
    return cost.left.number, True


def power(
    *costs: Cost,
    effect: Effects,
    only: Condition | None = None,
    once_per_turn: bool = False,
    once_per_game: bool = False,
    users: Selector | None = None,
    from_zone: Zone = Zone.PLAY,
    less: Number | None = None,
    more: Number | None = None,
    reward: bool = False,
) -> Payment:
    """A payment power. Its costs are resources, `ACTIVATE`, and any effects, such as `FLIP` or `discard(1)`."""
    for cost in costs:
        if not isinstance(cost, (int, Amount, Activate, Effect)):
            raise TypeError(f"{cost!r} is not a cost")
    numbers = [cost for cost in costs if isinstance(cost, (int, Amount))]
    resources, x_resources = resource_cost(numbers[0] if numbers else 0)
    link = action(
        in_order(effect),
        condition=only,
        resources=resources,
        x_resources=x_resources,
        activate=ACTIVATE in costs,
        costs=tuple([cost for cost in costs if isinstance(cost, Effect)]),
        discount=None if less is None else amount(less),
        once_per_turn=once_per_turn,
        once_per_game=once_per_game,
        surcharge=None if more is None else amount(more),
    )
    return Payment(link, reward, users, bits(from_zone, Zone))


def additional_cost(*costs: Effect) -> Power:
    """Playing this card costs these as well."""
    return PlayRule(cost=steps(*costs))


def cost_to_place(*costs: Effect) -> Power:
    """Placing this card face up costs these."""
    return PlayRule(cost=steps(*costs), placing=True)


def alternate_cost(*costs: Effect) -> Power:
    """Paid rather than the card's cost, if you wish (CR 403.3)."""
    return PlayRule(alternate=steps(*costs))


def costs_less(less: Number) -> Power:
    """This card costs so much less to play."""
    return PlayRule(discount=amount(less))


def play_only(condition: Condition) -> Power:
    """This card can be played only while the condition holds."""
    return PlayRule(condition=condition)


def costs_more(more: Number) -> Power:
    """This card costs so much more to play."""
    return PlayRule(surcharge=amount(more))
