"""Dealing, putting and healing damage."""

from __future__ import annotations

from functools import partial
from typing import Final

from wowtcg.engine import terms
from wowtcg.engine.rules.picking import Pick
from wowtcg.engine.tree.nodes import Amount, Selector
from wowtcg.powers import harm as words
from wowtcg.powers.amounts import THAT_MUCH, Lettered, Respectively, Share, Stat, StatOf, per
from wowtcg.powers.references import DAMAGED_THIS_WAY, HEALED_THIS_WAY, THIS, YOUR_HERO, Both, It
from wowtcg.text.grammar import parts
from wowtcg.text.grammar.parts import Figure, Mood, Noun, Template
from wowtcg.text.rules.figures import is_stated, with_figure
from wowtcg.text.rules.flow import effect
from wowtcg.text.rules.notes import note
from wowtcg.text.rules.packets import damage_types, damage_words
from wowtcg.text.rules.reading import IT, Reading, Referent, Subject, alike, effect_clause, referent
from wowtcg.text.rules.references import each, each_of, speaks_of_it

TOGETHER: Final = Template("effects, at once", "{first}, and {last}")


def so_much(reading: Reading, size: Figure, damage: object) -> str:
    if size.echo:
        return reading.phrase("damage", "that much {damage}", damage=damage)
    if size.is_all:
        return reading.phrase("damage", "all {damage}", damage=damage)
    return reading.phrase("damage", "{number} {damage}", number=size.text, damage=damage)


def agent(about: Referent, who: Subject) -> Subject:
    """The subject of an effect that a card does rather than a player. After "you may", the player has it do so."""
    return Subject(about, Mood.CAUSED if who.mood in (Mood.INFINITIVE, Mood.CAUSED) else Mood.PRESENT)


def _dealer(reading: Reading, by: Selector | None) -> Referent:
    return each(reading, by or (THIS if reading.kinds & (terms.HERO | terms.ALLY) else YOUR_HERO))


def _damage_clause(
    reading: Reading,
    amount: Amount,
    cards: Selector | Referent,
    damage: str,
    templates: tuple[Template, Template, Template],
    who: Subject,
) -> str:
    """The templates are for one recipient, for each of several, and for an amount that is "equal to" something."""
    to_one, to_each, equal_to = templates
    if alike(amount, per(1, THAT_MUCH)):
        amount = THAT_MUCH
    several = cards if isinstance(cards, Referent) else referent(cards, reading, parts.EACH)
    to = several if isinstance(cards, Both) and not speaks_of_it(amount) else each_of(reading, several)
    whom = Noun(reading.phrase("pronoun", "itself")) if to is who.referent else to

    def clause(size: Figure) -> str:
        if to is not several and not speaks_of_it(amount):
            return reading.fill(to_each, who=who, damage=so_much(reading, size, damage), cards=several)
        return reading.fill(to_one, who=who, damage=so_much(reading, size, damage), cards=whom)

    if isinstance(amount, Respectively):
        numbers = reading.grammar.series([str(number) for number in amount.numbers], parts.AND)
        text = reading.fill(to_one, who=who, damage=so_much(reading, Figure(numbers), damage), cards=several)
        return reading.phrase("damage", "{clause}, in that order", clause=text)
    if alike(amount, per(2, THAT_MUCH)) and to is several:
        twice = reading.phrase("damage", "twice that much {damage}", damage=damage)
        return reading.fill(to_one, who=who, damage=twice, cards=whom)
    if isinstance(amount, Share) and isinstance(cards, Pick):
        return _divided(reading, cards, several, damage, to_one, who)
    with reading.binding(IT, to):
        if is_stated(amount):
            return with_figure(reading, amount, clause, echo=True)
        return reading.fill(equal_to, who=who, damage=damage, cards=whom, amount=amount)


def _divided(reading: Reading, pick: Pick, cards: Referent, damage: str, template: Template, who: Subject) -> str:
    def size(total: Figure) -> str:
        if total.echo:
            return reading.phrase("damage", "a total of that much {damage}", damage=damage)
        if total.is_all:
            return reading.phrase("damage", "any amount of {damage}", damage=damage)
        return reading.phrase("damage", "a total of {damage}", damage=so_much(reading, total, damage))

    def clause(total: Figure) -> str:
        text = reading.fill(template, who=who, damage=partial(size, total), cards=cards)
        if pick.by is not None or pick.random:
            return reading.phrase("damage", "{clause}, divided among them", clause=text)
        return reading.phrase("damage", "{clause}, divided as {who:choose}", clause=text, who=reading.you)

    return with_figure(reading, pick.most if is_stated(pick.most) else Lettered(pick.most), clause, echo=True)


def _is_the_dealer(reading: Reading, node: words.Deal, cards: Selector) -> bool:
    return referent(cards, reading, parts.EACH) is _dealer(reading, node.by) and not isinstance(cards, It)


@effect_clause.register
def _deal(node: words.Deal, reading: Reading, who: Subject) -> str:
    damage = damage_words(
        reading,
        reading.phrase("damage", "unpreventable") * node.unpreventable,
        damage_types(reading, node.types, parts.AND),
        reading.phrase("damage", "combat") * node.as_combat,
    )
    templates = (
        Template("effect", "{who:deal} {damage} to {cards}"),
        Template("effect", "{who:deal} {damage} to each of {cards}"),
        Template("effect", "{who:deal} {damage} to {cards} equal to {amount}"),
    )
    if node.as_combat and node.types and not node.unpreventable:
        damage = reading.phrase("damage", "{kind} combat damage", kind=damage_types(reading, node.types, parts.AND))
    if node.types == terms.CHOSEN_TYPE and not (node.unpreventable or node.as_combat):
        damage = reading.phrase("damage", "damage of the chosen type")
    if isinstance(node.to, Both) and len(node.to.parts) == 2 and not speaks_of_it(node.amount):
        templates = (Template("effect", "{who:deal} {damage} to both {cards}"), *templates[1:])
    if isinstance(size := node.amount, StatOf) and size.stat is Stat.ATK and _is_the_dealer(reading, node, size.cards):
        templates = (*templates[:2], Template("effect", "{who:deal} {damage} equal to its ATK to {cards}"))
    dealer = each(reading, node.to) if isinstance(node.by, It) else None
    text = _damage_clause(
        reading, node.amount, dealer or node.to, damage, templates, agent(dealer or _dealer(reading, node.by), who)
    )
    if node.smashing:
        template = Template("effect", "{dealing} (what is beyond fatal goes to that ally's controller's hero instead)")
        text = reading.fill(template, dealing=text)
    note(reading, DAMAGED_THIS_WAY.name, referent(node.to, reading, parts.EACH))
    return text


@effect_clause.register
def _at_once(node: words.AtOnce, reading: Reading, who: Subject) -> str:
    dealers = {blow.by if isinstance(blow, words.Deal) else blow for blow in node.blows}
    last = Template("effects, at once", "{first} and {last}") if len(dealers) == 1 else TOGETHER
    return reading.conjoined([partial(effect, reading, blow, who) for blow in node.blows], last)


@effect_clause.register
def _heal(node: words.Heal, reading: Reading, who: Subject) -> str:
    templates = (
        Template("effect", "{who:heal} {damage} from {cards}"),
        Template("effect", "{who:heal} {damage} from each of {cards}"),
        Template("effect", "{who:heal} {damage} from {cards} equal to {amount}"),
    )
    itself = each(reading, node.cards) if isinstance(node.by, It) else None
    healer = agent(itself or _dealer(reading, node.by), who)
    text = _damage_clause(reading, node.amount, itself or node.cards, damage_words(reading), templates, healer)
    note(reading, HEALED_THIS_WAY.name, referent(node.cards, reading, parts.EACH))
    return text


@effect_clause.register
def _put_damage(node: words.PutDamage, reading: Reading, who: Subject) -> str:
    putting = (
        Template("effect", "{who:put} {damage} on {cards}"),
        Template("effect", "{who:put} {damage} on each of {cards}"),
        Template("effect", "{who:put} {damage} on {cards} equal to {amount}"),
    )
    removing = (
        Template("effect", "{who:remove} {damage} from {cards}"),
        Template("effect", "{who:remove} {damage} from each of {cards}"),
        Template("effect", "{who:remove} {damage} from {cards} equal to {amount}"),
    )
    return _damage_clause(
        reading, node.amount, node.cards, damage_words(reading), removing if node.removing else putting, who
    )


@effect_clause.register
def _switch_damage(node: words.SwitchDamage, reading: Reading, who: Subject) -> str:
    template = Template("effect", "{who:switch} the damage on {one} with the damage on {other}")
    return reading.fill(template, who=who, one=node.one, other=node.other)
