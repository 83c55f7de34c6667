"""A builder for each type of card. A key is the set and number of the card's first printing, such as "HOA-212".

Each takes the same `Facts`, and refuses a word of the wrong kind or a tag that no card has.
"""

from __future__ import annotations

from typing import Final, TypedDict, Unpack

from wowtcg.engine import terms
from wowtcg.engine.model.definition import Definition
from wowtcg.engine.rules.picking import Noted, Pick, Picking
from wowtcg.engine.rules.steps import action
from wowtcg.engine.tree.action import Action
from wowtcg.engine.tree.nodes import Amount, Condition, Effect, Node, Selector, walk
from wowtcg.engine.tree.power import Kit, Power
from wowtcg.powers.amounts import ONE, Number, plus
from wowtcg.powers.checking import check_parts
from wowtcg.powers.conditions import all_of
from wowtcg.powers.costs import Cost, power, resource_cost
from wowtcg.powers.flow import Effects, optional_part
from wowtcg.powers.groups import ALLY, Group, as_targets
from wowtcg.powers.handling import Attach
from wowtcg.powers.symbols import CardType, DamageType, Faction, HeroClass, bits
from wowtcg.powers.tags import known_tag, known_tags

__all__ = [
    "ANOTHER_RAID",
    "CALENDAR",
    "COLLECTION",
    "NEXT_GAME",
    "PRINTINGS",
    "REAL_DICE",
    "TWO_DEFENDERS",
    "BareFacts",
    "Facts",
    "ability",
    "ally",
    "armor",
    "card",
    "hero",
    "item",
    "location",
    "master_hero",
    "quest",
    "token",
    "totem",
    "two_faced",
    "weapon",
]

Powers = list[Power] | None

COLLECTION: Final = "collection"
"""For `unplayable=`: it needs cards from outside the game."""
NEXT_GAME: Final = "next_game"
"""For `unplayable=`: it needs the next game of a match."""
ANOTHER_RAID: Final = "another_raid"
"""For `unplayable=`: it needs a raid that the program does not have."""
CALENDAR: Final = "calendar"
"""For `unplayable=`: it needs today's date."""
PRINTINGS: Final = "printings"
"""For `unplayable=`: it needs to know which printing each card in a deck is."""
TWO_DEFENDERS: Final = "two_defenders"
"""For `unplayable=`: it needs a combat with two defenders, which the engine does not have."""
REAL_DICE: Final = "real_dice"
"""For `unplayable=`: it needs dice dropped on a real table."""
_TOKENS: Final[dict[str, Definition]] = {}


class BareFacts(TypedDict, total=False):
    """`Facts` without the tags, for a builder that takes those in another way."""

    cost: Number
    effect: Effects | None  # It does this as it resolves.
    attaches_to: Selector | None  # This is needed only where no `attach` in its effect says so.
    hosts: Group | None  # "Attached ..." says this, where that is wider than what it attaches to (CR 400.6).
    instant: bool
    atk: int
    health: int
    defense: int
    strike_cost: int
    capacity: int
    deals: DamageType | None
    faction: Faction | None
    classes: HeroClass | None
    talents: tuple[str, ...]  # These are a hero's spec, or an ability's school.
    professions: tuple[str, ...]
    requires: tuple[str, ...]  # The hero needs one of these traits (CR 100.2b).
    reputation: str
    unplayable: str  # This is what it needs from outside the game, such as `CALENDAR`.


class Facts(BareFacts, total=False):
    """What may be printed on a card of any type, besides its powers."""

    tags: tuple[str, ...]  # One may end in its limit, as in "Pet (1)" (CR 414.3b).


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
        surcharge=next((rule.surcharge for rule in rules if rule.surcharge is not None), None),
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
    types: CardType,
    name: str,
    key: str,
    *,
    powers: Powers = None,
    ongoing: bool = False,
    token: bool = False,
    back: Definition | None = None,
    cost: Number = 0,
    effect: Effects | None = None,
    attaches_to: Selector | None = None,
    hosts: Group | None = None,
    instant: bool = False,
    atk: int = 0,
    health: int = 0,
    defense: int = 0,
    strike_cost: int = 0,
    capacity: int = 0,
    deals: DamageType | None = None,
    faction: Faction | None = None,
    classes: HeroClass | None = None,
    tags: tuple[str, ...] = (),
    talents: tuple[str, ...] = (),
    professions: tuple[str, ...] = (),
    requires: tuple[str, ...] = (),
    reputation: str = "",
    unplayable: str = "",
) -> Definition:
    """A card of any types. The other builders pass their `Facts` on to it."""
    printed = tuple(powers or [])
    does = optional_part(effect)
    for number in (atk, health, defense, strike_cost, capacity):
        if not isinstance(number, int):
            raise TypeError(f"{name}: {number!r} is not a number")
    check_parts(name, printed, Power)
    check_parts(name, () if does is None else (does,), Effect)
    description = attaches_to or _attach_description(does)
    hosting = None
    host_kinds = 0
    if description is not None:
        description = as_targets(description) if isinstance(description, Group) else description
        hosting = Picking(Pick("new_host", description, ONE, ONE))
        host_kinds = _host_description(description) if hosts is None else hosts.card_kinds()
    set_code, _, collector_number = key.rpartition("-")
    return Definition(
        name,
        bits(types, CardType),
        key=key,
        set_code=set_code if collector_number.isdigit() else "",
        number=int(collector_number) if collector_number.isdigit() else 0,
        action=_playing(cost, does, printed),
        powers=printed,
        instant=instant,
        ongoing=ongoing,
        hosts=host_kinds,
        hosting=hosting,
        atk=atk,
        health=health,
        defense=defense,
        strike_cost=strike_cost,
        capacity=capacity,
        damage_type=bits(deals, DamageType),
        factions=bits(faction, Faction),
        classes=bits(classes, HeroClass),
        tags=known_tags(tags),
        talents=known_tags(talents),
        professions=known_tags(professions),
        requires=known_tags(requires),
        reputation=reputation and known_tag(reputation),
        token=token,
        back=back,
        unplayable=unplayable,
    )


def two_faced(
    types: CardType, name: str, key: str, powers: Powers, back: Powers, *, token: bool = False, **facts: Unpack[Facts]
) -> Definition:
    """A card whose back is the same as its front but for its powers (CR 301.2c)."""
    reverse = card(types, name, f"{key}/back", powers=back, token=token, **facts)
    return card(types, name, key, powers=powers, back=reverse, token=token, **facts)


def hero(name: str, key: str, *, powers: Powers = None, back: Powers = None, **facts: Unpack[Facts]) -> Definition:
    """A starting hero. `back` is the powers that it has once it has flipped."""
    return two_faced(CardType.HERO, name, key, powers, back, **facts)


def master_hero(name: str, key: str, *, powers: Powers = None, **facts: Unpack[Facts]) -> Definition:
    """A hero that is played from the deck (CR 301.4). "When your hero becomes" it is `enters_play()`."""
    return card(CardType.HERO, name, key, powers=powers, **facts)


def ally(name: str, key: str, *, powers: Powers = None, **facts: Unpack[Facts]) -> Definition:
    """An ally, with its `atk`, its `health` and the type of damage that it `deals`."""
    return card(CardType.ALLY, name, key, powers=powers, **facts)


def weapon(name: str, key: str, *, powers: Powers = None, **facts: Unpack[Facts]) -> Definition:
    """A weapon, with its `atk`, its `strike_cost` and the type of damage that it `deals`."""
    return card(CardType.WEAPON, name, key, powers=powers, **facts)


def armor(name: str, key: str, *, powers: Powers = None, **facts: Unpack[Facts]) -> Definition:
    """A piece of armor, with its `defense`."""
    return card(CardType.ARMOR, name, key, powers=powers, **facts)


def item(name: str, key: str, *, powers: Powers = None, **facts: Unpack[Facts]) -> Definition:
    """Equipment that is neither a weapon nor armor."""
    return card(CardType.ITEM, name, key, powers=powers, **facts)


def location(name: str, key: str, *, powers: Powers = None, **facts: Unpack[Facts]) -> Definition:
    """A location, with its `capacity` if it has one."""
    return card(CardType.LOCATION, name, key, powers=powers, **facts)


def ability(
    name: str, key: str, *, ongoing: Powers = None, powers: Powers = None, **facts: Unpack[Facts]
) -> Definition:
    """`effect` is what it does as it resolves, `ongoing` its powers in play, and `powers` those that work elsewhere."""
    printed = (powers or []) + (ongoing or [])
    return card(CardType.ABILITY, name, key, ongoing=ongoing is not None, powers=printed, **facts)


def totem(name: str, key: str, *, ongoing: Powers = None, powers: Powers = None, **facts: Unpack[Facts]) -> Definition:
    """An ongoing ability with health (CR 305.3). Its `ongoing` and `powers` are as for `ability`."""
    printed = (powers or []) + (ongoing or [])
    return card(CardType.ABILITY | CardType.ALLY, name, key, ongoing=True, powers=printed, **facts)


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
    **facts: Unpack[Facts],
) -> Definition:
    """`pay` is its completion cost, `less` and `more` what changes that, and `only` when it may be completed."""
    printed = list(powers or [])
    if reward is not None:
        costs = pay if isinstance(pay, list) else [pay]
        printed.append(power(*costs, effect=reward, only=only, less=less, more=more, reward=True))
    return card(CardType.QUEST, name, key, powers=printed, **facts)


def token(
    *tags: str, name: str = "", kind: Group = ALLY, variant: str = "", powers: Powers = None, **facts: Unpack[BareFacts]
) -> Definition:
    """Named for its tags unless it has a name (CR 404.2). `variant` tells apart two that differ only in powers."""
    title = name or " ".join([tag.partition(" (")[0] for tag in tags])
    printed = [facts.get("atk"), facts.get("health"), facts.get("defense")]
    numbers = "/".join([str(number) for number in printed if number is not None])
    key = " ".join([part for part in (f"token:{title}", numbers, variant) if part])
    if kind.kinds & (terms.ALLY | terms.WEAPON) and "deals" not in facts:
        facts["deals"] = DamageType.MELEE
    ongoing = kind.kinds & terms.ABILITY != 0
    made = card(CardType(kind.kinds), title, key, tags=tags, token=True, ongoing=ongoing, powers=powers, **facts)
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
