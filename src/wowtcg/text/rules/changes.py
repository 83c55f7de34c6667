"""Modifiers of numbers, types, tags and control."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from typing import Final

from wowtcg.engine import topics
from wowtcg.engine.tree.nodes import Amount
from wowtcg.engine.tree.power import ImposedCost, Losing, Tagging
from wowtcg.powers import changes as words
from wowtcg.powers import references
from wowtcg.powers.groups import CARD, PLAYER, Group
from wowtcg.text.grammar import parts
from wowtcg.text.grammar.parts import Description, Figure, Mood, Template
from wowtcg.text.rules.cost_shifts import COSTS, floored, shifted_cost
from wowtcg.text.rules.costs import paying
from wowtcg.text.rules.durations import granted, its_controller
from wowtcg.text.rules.figures import figure, is_stated, needs_no_letter, one_for_each, so_many, with_figures
from wowtcg.text.rules.groups import ADJECTIVE_TAGS, describe, wherever
from wowtcg.text.rules.heads import kind_words
from wowtcg.text.rules.packets import damage_types
from wowtcg.text.rules.reading import THIS, YOU, Bearer, Reading, Subject, alike, modifier, power, referent
from wowtcg.text.spans import resources

STATS: Final = {
    topics.ATK: Template("stats", "{number} ATK"),
    topics.HEALTH: Template("stats", "{number} health"),
    topics.DEFENSE: Template("stats", "{number} DEF"),
}
ALL_LOST: Final = Template("nouns, after a loss", "{first} or {last}")
IMPOSED_COSTS: Final = {
    topics.EXTRA_COST: Template("modifier", "to complete {card}, {who:must} also {cost}"),
    topics.ALTERNATE_COST: Template("modifier", "instead of paying the cost of {card}, {who:may} {cost}"),
    topics.ALTERNATE_STRIKE: Template("modifier", "instead of paying the strike cost of {card}, {who:may} {cost}"),
}


def _stat_names(reading: Reading, stats: Iterable[int]) -> str:
    return reading.grammar.series([reading.fill(STATS[topic], number="").strip() for topic in stats], parts.AND)


def _is_base(node: words.Stats) -> bool:
    return node.setting and not node.final and not isinstance(node, words.NewStats)


def _by_amount(sizes: dict[int, Amount]) -> dict[tuple[int, ...], Amount]:
    first = next(iter(sizes.values()))
    is_one_amount = all(alike(size, first) for size in sizes.values())
    return {tuple(sizes): first} if is_one_amount else {(topic,): size for topic, size in sizes.items()}


def _raised_by_amounts(reading: Reading, bearer: Bearer, sizes: dict[int, Amount]) -> str:
    """As in "gets additional ATK this turn equal to its cost"."""
    dated = reading.dating()

    def stats() -> str:
        each = []
        for raised, size in _by_amount(sizes).items():
            more = dated(reading.phrase("stats", "additional {stat}", stat=_stat_names(reading, raised)))
            each.append(reading.phrase("stats", "{stat} equal to {amount}", stat=more, amount=size))
        return reading.grammar.series(each, parts.AND)

    gets = Template("modifier", "{who:get} {stats}")
    return reading.fill(
        gets if bearer.lasting else Template("modifier", "{who:have} {stats}"), who=bearer.who, stats=stats
    )


def _set_to_amounts(reading: Reading, node: words.Stats, bearer: Bearer, sizes: dict[int, Amount]) -> str:
    """As in "has base ATK equal to its cost"."""
    amounts = _by_amount(sizes)
    base = Template("stats", "base {stat} equal to {amount}")
    one = base if _is_base(node) else Template("stats", "{stat} equal to {amount}")

    def stats() -> str:
        each = [reading.fill(one, stat=_stat_names(reading, stats), amount=size) for stats, size in amounts.items()]
        return reading.grammar.series(each, Template("letters", "{first} and {last}"))

    final = Template("modifier, of amounts", "{who:have} {stats} (which can't change)")
    template = final if node.final else Template("modifier, of amounts", "{who:have} {stats}")
    return reading.fill(template, who=bearer.who, stats=stats)


@modifier.register
def _stats(node: words.Stats, reading: Reading, bearer: Bearer) -> str:
    sizes = {topic: size for topic in STATS if (size := node.size(topic)) is not None}
    if node.setting and not any(map(is_stated, sizes.values())):
        return _set_to_amounts(reading, node, bearer, sizes)
    if not node.setting and all(needs_no_letter(reading, size) and not one_for_each(size) for size in sizes.values()):
        return _raised_by_amounts(reading, bearer, sizes)
    if _is_base(node) and len(sizes) == 1:
        template = Template("modifier", "{who:have} a base {stat} of {number}")
        number = figure(reading, *sizes.values()).text
        return reading.fill(template, who=bearer.who, stat=_stat_names(reading, sizes), number=number)
    if node.final:
        template = Template("modifier", "{who:have} {stats} (which can't change)")
    elif isinstance(node, words.NewStats):
        template = Template("modifier", "{who:have} {stats}")
    elif node.setting:
        template = Template("modifier", "{who:have} base {stats}")
    else:
        template = (
            Template("modifier", "{who:get} {stats}") if bearer.lasting else Template("modifier", "{who:have} {stats}")
        )

    def clause(figures: list[Figure]) -> str:
        numbers = [size.text if node.setting else size.signed for size in figures]
        stats = " / ".join(
            reading.fill(STATS[topic], number=number) for topic, number in zip(sizes, numbers, strict=True)
        )
        stats = granted(reading, bearer.keywords, bearer.referent.head.kinds, after=stats)
        return reading.fill(template, who=bearer.who, stats=stats)

    if node.setting:  # A "for each" would seem to add to what it has.
        return reading.defining(lambda: clause([figure(reading, size) for size in sizes.values()]))
    return with_figures(reading, list(sizes.values()), clause)


def _attack_cost(reading: Reading, node: words.Shift, bearer: Bearer, size: Figure) -> str:
    slots = {"who": bearer.who, "cost": resources(size.text), "its": its_controller(reading, bearer.referent)}
    if node.other is None:
        return reading.phrase("modifier", "{who:can't} attack unless {its:pay} {cost} for each attack", **slots)
    template = Template("modifier", "{who:can't} attack {cards} unless {its:pay} {cost} for each attack")
    return reading.fill(template, cards=referent(node.other, reading, parts.ANY_OF), **slots)


def _exhaust_cost(reading: Reading, node: words.Shift, bearer: Bearer, size: Figure) -> str:
    template = Template("modifier", "{who:can't} exhaust, other than to attack, unless {its:pay} {cost}")
    return reading.fill(
        template, who=bearer.who, cost=resources(size.text), its=its_controller(reading, bearer.referent)
    )


def _hand_size(reading: Reading, node: words.Shift, bearer: Bearer, size: Figure) -> str:
    if size.is_all and not node.lowers:
        return reading.phrase("modifier", "{who:have} no maximum hand size", who=bearer.who)
    change = f"-{size.text}" if node.lowers else size.signed
    return reading.phrase("modifier", "{who:have} {change} maximum hand size", who=bearer.who, change=change)


def _opening_hand(reading: Reading, node: words.Shift, bearer: Bearer, size: Figure) -> str:
    return reading.phrase("modifier", "{who:have} {change} starting hand size", who=bearer.who, change=size.signed)


def _additional(reading: Reading, things: Description, size: Figure) -> parts.Noun:
    if not size.is_all:
        things.qualities.insert(0, parts.Quality(parts.Form.ADJECTIVE, reading.phrase("quality", "additional")))
    return reading.noun(things, parts.ANY_NUMBER if size.is_all else so_many(reading, size))


def _extra_resources(reading: Reading, node: words.Shift, bearer: Bearer, size: Figure) -> str:
    more = _additional(reading, Description(["Resource"]), size)
    if bearer.lasting:
        return reading.phrase("modifier", "{who:may} place {resources}", who=bearer.who, resources=more)
    template = Template("modifier", "{who:may} place {resources} on each of {whose:'s} turns")
    return reading.fill(template, who=bearer.who, resources=more, whose=bearer.referent)


def _tag_limit(reading: Reading, node: words.Shift, bearer: Bearer, size: Figure) -> str:
    things = describe(reading, node.other if isinstance(node.other, Group) else CARD, parts.A)
    cards = (
        reading.noun(things, so_many(reading, size, up_to=True)) if node.setting else _additional(reading, things, size)
    )
    return reading.phrase("modifier", "{who:can} control {cards}", who=bearer.who, cards=cards)


def _extra_tokens(reading: Reading, node: words.Shift, bearer: Bearer, size: Figure) -> str:
    template = Template("modifier", "if {who:would} get token allies of one kind, that many +{more} enter play instead")
    return reading.fill(template, who=bearer.who, more=size.text)


def _extra_removals(reading: Reading, node: words.Shift, bearer: Bearer, size: Figure) -> str:
    template = Template(
        "modifier", "if cards would be removed from the game from the top of {whose:'s} deck, {more} more is removed"
    )
    return reading.fill(template, whose=bearer.referent, more=size.text)


SHIFTS: Final = {
    topics.EXTRA_TOKENS: _extra_tokens,
    topics.EXTRA_REMOVALS: _extra_removals,
    **dict.fromkeys(COSTS, shifted_cost),
    topics.ATTACK_COST: _attack_cost,
    topics.EXHAUST_COST: _exhaust_cost,
    topics.HAND_SIZE: _hand_size,
    topics.OPENING_HAND: _opening_hand,
    topics.RESOURCES_PER_TURN: _extra_resources,
    topics.TAG_LIMIT: _tag_limit,
}


@modifier.register
def _shift(node: words.Shift, reading: Reading, bearer: Bearer) -> str:
    return floored(reading, node, partial(SHIFTS[node.topic], reading, node, bearer))


@modifier.register
def _retyped(node: words.Retyped, reading: Reading, bearer: Bearer) -> str:
    if node.topic == topics.DAMAGE_TYPES:
        also = Template("modifier", "{who:have} the {kind} damage type as well")
        template = also if node.also else Template("modifier", "{who:have} the {kind} damage type")
        return reading.fill(template, who=bearer.who, kind=damage_types(reading, node.types, parts.AND))
    *labels, head = kind_words(node.types)
    description = Description(
        [head], qualities=[parts.Quality(parts.Form.LABEL, reading.term(x).lower()) for x in labels]
    )
    kind = reading.noun(description, parts.IN_GENERAL if bearer.referent.plural else parts.SOME)
    return reading.phrase("modifier", "{who:be} also {kind}", who=bearer.who, kind=kind)


@modifier.register
def _tagging(node: Tagging, reading: Reading, bearer: Bearer) -> str:
    tag = f"{node.tag} ({node.limit})" if node.limit else node.tag
    if node.present and not tag:
        return reading.phrase("modifier", "{who:be} also of the chosen type", who=bearer.who)
    if node.present and node.tag in ADJECTIVE_TAGS:
        return reading.phrase("modifier", "{who:have} the {tag} tag as well", who=bearer.who, tag=reading.term(tag))
    if node.tag in ADJECTIVE_TAGS:
        kind = reading.term(tag) or reading.phrase("quality", "of the chosen type")
    else:
        kind = reading.noun(Description([node.tag]), parts.ANY_OF if bearer.referent.plural else parts.SOME).text
        kind += reading.term(tag).removeprefix(reading.term(node.tag))
    if node.present:
        return reading.phrase("modifier", "{who:be} also {kind}", who=bearer.who, kind=kind)
    return reading.phrase("modifier", "{who:be} no longer {kind}", who=bearer.who, kind=kind)


@modifier.register
def _control(node: words.Control, reading: Reading, bearer: Bearer) -> str:
    return reading.phrase("modifier", "{who:be} under {you:'s} control", who=bearer.who, you=reading.you)


@modifier.register
def _losing(node: Losing, reading: Reading, bearer: Bearer) -> str:
    if not node.names:
        return reading.phrase("modifier", "{who:lose} all keywords (and can't gain any)", who=bearer.who)
    keywords = reading.grammar.series([reading.keyword(name) for name in node.names], ALL_LOST)
    return reading.phrase("modifier", "{who:lose} and can't have {keywords}", who=bearer.who, keywords=keywords)


@modifier.register
def _raceless(node: words.Raceless, reading: Reading, bearer: Bearer) -> str:
    return reading.phrase("modifier", "{who:lose} all races", who=bearer.who)


@modifier.register
def _switch_stats(node: words.SwitchStats, reading: Reading, bearer: Bearer) -> str:
    return reading.phrase("modifier", "{who:have} ATK and health switched", who=bearer.who)


def _other_attack_cost(node: ImposedCost, reading: Reading, bearer: Bearer) -> str:
    payer = referent(PLAYER, reading, parts.A)

    def cost() -> str:
        with reading.binding(THIS, bearer.referent), reading.binding(YOU, payer):
            return paying(reading, node.cost, Subject(payer, Mood.INFINITIVE))

    reading.continuing = None
    template = Template("modifier", "{who:can't} attack with {cards} except by choosing, for each attacker, to {cost}")
    return reading.fill(template, cards=bearer.referent, who=payer, cost=cost)


@modifier.register
def _imposed_cost(node: ImposedCost, reading: Reading, bearer: Bearer) -> str:
    if node.topic == topics.ATTACK_COST:
        return _other_attack_cost(node, reading, bearer)
    card = referent(wherever(node.other), reading, parts.NEXT if bearer.once else parts.A)

    def cost() -> str:
        with reading.binding(THIS, card), reading.binding(YOU, bearer.referent):
            return paying(reading, node.cost, Subject(bearer.referent, Mood.INFINITIVE))

    reading.continuing = None
    return reading.fill(IMPOSED_COSTS[node.topic], card=card, who=bearer.who, cost=cost)


@modifier.register
def _double_stats(node: words.DoubleStats, reading: Reading, bearer: Bearer) -> str:
    stats = _stat_names(reading, node.numbers)
    return reading.phrase("modifier", "{who:have} double {stats}", who=bearer.who, stats=stats)


@modifier.register
def _reclassed(node: words.Reclassed, reading: Reading, bearer: Bearer) -> str:
    return reading.phrase("modifier", "{who:have} the chosen class and no other", who=bearer.who)


@power.register
def _every_class(node: words.EveryClass, reading: Reading) -> str:
    return reading.grammar.sentence(
        reading.phrase("power", "{card} has every class, in any zone", card=references.THIS)
    )
