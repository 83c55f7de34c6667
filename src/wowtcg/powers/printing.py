"""A builder for each type of card. A key is the set and number of the card's first printing, such as "HOA-212".

Each passes its remaining facts on to `Definition`.
"""

from __future__ import annotations

from typing import Any, Final

from wowtcg.engine import terms
from wowtcg.engine.model.definition import Definition
from wowtcg.engine.rules.picking import Noted, Pick, Picking
from wowtcg.engine.rules.steps import action
from wowtcg.engine.tree.action import Action
from wowtcg.engine.tree.nodes import Amount, Condition, Effect, Node, Selector, walk
from wowtcg.engine.tree.power import Kit, Power
from wowtcg.powers.amounts import ONE, Number, plus
from wowtcg.powers.conditions import all_of
from wowtcg.powers.costs import Cost, power, resource_cost
from wowtcg.powers.flow import Effects, optional_part
from wowtcg.powers.groups import ALLY, Group, as_targets
from wowtcg.powers.handling import Attach

Powers = list[Power] | None

# What a card that is not playable needs from outside the game.
COLLECTION: Final = "collection"
NEXT_GAME: Final = "next_game"
ANOTHER_RAID: Final = "another_raid"
CALENDAR: Final = "calendar"
REAL_DICE: Final = "real_dice"
_TOKENS: Final[dict[str, Definition]] = {}


def _playing(cost: Number, effect: Effect | None, powers: tuple[Power, ...]) -> Action:
    rules = Kit(powers).play_rules
    conditions = [rule.condition for rule in rules if rule.condition is not None]
    discount: Amount | None = None
    for rule in rules:
        if rule.discount is not None:
            discount = rule.discount if discount is None else plus(discount, rule.discount)
    resources, x_resources = resource_cost(cost)
    return action(
        effect,
        condition=all_of(*conditions) if conditions else None,
        resources=resources,
        x_resources=x_resources,
        costs=tuple([rule.cost for rule in rules if rule.cost is not None]),
        alternates=tuple([rule.alternate for rule in rules if rule.alternate is not None]),
        discount=discount,
    )


def _attach_description(effect: Node | None) -> Selector | None:
    """CR 400.1. An ability that attaches to what it put into play describes an ally (CR 400.4)."""
    for node in [] if effect is None else walk(effect):
        if isinstance(node, Attach) and node.what.is_source():
            to = node.to
            return to.among if isinstance(to, Pick) else ALLY if isinstance(to, Noted) else to
    return None


def _host_description(attach_description: Selector) -> int:
    """What attaches to several card types says "attached card", unless they are heroes and allies (CR 410.6c)."""
    kinds = attach_description.card_kinds()
    is_one_type = len(terms.names(kinds, terms.TYPE_NAMES)) <= 1
    return kinds if is_one_type or not kinds & ~terms.CHARACTER else 0


def card(
    kinds: int,
    name: str,
    key: str,
    *,
    cost: Number = 0,
    effect: Effects | None = None,
    powers: Powers = None,
    attaches_to: Selector | None = None,
    hosts: Group | None = None,
    deals: int = 0,
    faction: int = 0,
    **facts: Any,
) -> Definition:
    """`hosts` is what "attached ..." says, where that is wider than what it attaches to (CR 400.6)."""
    printed = tuple(powers or [])
    does = optional_part(effect)
    description = attaches_to or _attach_description(does)
    hosting = None
    host_kinds = 0
    if description is not None:
        description = as_targets(description) if isinstance(description, Group) else description
        hosting = Picking(Pick("new_host", description, ONE, ONE))
        host_kinds = _host_description(description) if hosts is None else hosts.card_kinds()
    set_code, _, number = key.rpartition("-")
    return Definition(
        name,
        kinds,
        key=key,
        set_code=set_code if number.isdigit() else "",
        number=int(number) if number.isdigit() else 0,
        action=_playing(cost, does, printed),
        powers=printed,
        hosting=hosting,
        hosts=host_kinds,
        damage_type=deals,
        factions=faction,
        **facts,
    )


def two_faced(kinds: int, name: str, key: str, powers: Powers, back: Powers, **facts: Any) -> Definition:
    """The back is the same as the front but for its powers (CR 301.2c)."""
    return card(kinds, name, key, powers=powers, back=card(kinds, name, f"{key}/back", powers=back, **facts), **facts)


def hero(name: str, key: str, *, powers: Powers = None, back: Powers = None, **facts: Any) -> Definition:
    return two_faced(terms.HERO, name, key, powers, back, **facts)


def master_hero(name: str, key: str, **facts: Any) -> Definition:
    """CR 301.4. "When your hero becomes" it is `enters_play()`."""
    return card(terms.HERO, name, key, **facts)


def ally(name: str, key: str, **facts: Any) -> Definition:
    return card(terms.ALLY, name, key, **facts)


def ability(name: str, key: str, *, ongoing: Powers = None, powers: Powers = None, **facts: Any) -> Definition:
    """`effect` is what it does as it resolves, `ongoing` its powers in play, and `powers` those that work elsewhere."""
    return card(terms.ABILITY, name, key, ongoing=ongoing is not None, powers=(powers or []) + (ongoing or []), **facts)


def totem(name: str, key: str, *, ongoing: Powers = None, powers: Powers = None, **facts: Any) -> Definition:
    return card(terms.ABILITY | terms.ALLY, name, key, ongoing=True, powers=(powers or []) + (ongoing or []), **facts)


def weapon(name: str, key: str, **facts: Any) -> Definition:
    return card(terms.WEAPON, name, key, **facts)


def armor(name: str, key: str, **facts: Any) -> Definition:
    return card(terms.ARMOR, name, key, **facts)


def item(name: str, key: str, **facts: Any) -> Definition:
    return card(terms.ITEM, name, key, **facts)


def quest(
    name: str,
    key: str,
    *,
    pay: Cost | list[Cost] = 0,
    reward: Effects | None = None,
    only: Condition | None = None,
    less: Number | None = None,
    more: Number | None = None,
    powers: Powers = None,
    **facts: Any,
) -> Definition:
    """`pay` is its completion cost, `less` and `more` what changes that, and `only` when it may be completed."""
    printed = list(powers or [])
    if reward is not None:
        costs = pay if isinstance(pay, list) else [pay]
        printed.append(power(*costs, effect=reward, only=only, less=less, more=more, reward=True))
    return card(terms.QUEST, name, key, powers=printed, **facts)


def location(name: str, key: str, **facts: Any) -> Definition:
    return card(terms.LOCATION, name, key, **facts)


def token(*tags: str, name: str = "", kind: Group = ALLY, variant: str = "", **facts: Any) -> Definition:
    """Named for its tags unless it has a name (CR 404.2). `variant` tells apart two that differ only in powers."""
    title = name or " ".join([tag.partition(" (")[0] for tag in tags])
    numbers = "/".join([str(facts[stat]) for stat in ("atk", "health", "defense") if stat in facts])
    key = " ".join([part for part in (f"token:{title}", numbers, variant) if part])
    if kind.kinds & (terms.ALLY | terms.WEAPON):
        facts.setdefault("deals", terms.MELEE)
    made = card(kind.kinds, title, key, tags=tags, token=True, ongoing=kind.kinds & terms.ABILITY != 0, **facts)
    # Saves know a token by its key, so all cards that make it must share one definition.
    known = _TOKENS.setdefault(key, made)
    if _outline(known) != _outline(made):
        raise ValueError(f"two different tokens are called {key!r}: give one a variant")
    return known


def _outline(token: Definition) -> list[object]:
    return [
        token.kinds,
        token.damage_type,
        token.type_line,
        *[getattr(node, "name", type(node)) for node in walk(token)],
    ]
