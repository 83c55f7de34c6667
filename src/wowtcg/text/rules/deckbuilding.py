"""A hero's own rule for what its deck may hold."""

from __future__ import annotations

from wowtcg.powers.amounts import at_least
from wowtcg.powers.deckbuilding import Deckbuilding, Exclusion, Inclusion
from wowtcg.powers.groups import Group
from wowtcg.powers.symbols import DamageType, HeroClass
from wowtcg.powers.traits import of_damage_type, tagged, with_class_icon, with_cost, with_keyword, with_reputation
from wowtcg.text.grammar import parts
from wowtcg.text.grammar.parts import Form, Quality
from wowtcg.text.rules.groups import describe
from wowtcg.text.rules.packets import damage_types
from wowtcg.text.rules.reading import Reading, power


def _included(reading: Reading, node: Inclusion) -> str:
    if node.either_faction:
        return reading.phrase("cards", "cards of one faction (Alliance or Horde)")
    group = Group(node.kinds)
    group &= with_reputation(node.reputation) if node.reputation else Group()
    group &= tagged(*node.tags) if node.tags else Group()
    group &= with_keyword(node.keyword) if node.keyword else Group()
    group &= with_class_icon(HeroClass(node.classes)) if node.classes else Group()
    group &= of_damage_type(DamageType(node.icon)) if node.icon else Group()
    group &= with_cost(at_least(node.least_cost)) if node.least_cost else Group()
    description = describe(reading, group, parts.IN_GENERAL)
    if node.neutral:
        description.qualities.insert(0, Quality(Form.LABEL, reading.phrase("quality", "neutral")))
    if node.deals:
        dealing = reading.phrase("relative", "whose text deals {kind} damage", kind=damage_types(reading, node.deals))
        description.qualities.append(Quality(Form.CLAUSE, dealing))
    cards = reading.noun(description, parts.IN_GENERAL).text
    if node.talent:
        return reading.phrase("cards", "{cards} (with {spec} Talents)", cards=cards, spec=reading.term(node.talent))
    return cards


@power.register
def _deckbuilding(node: Deckbuilding, reading: Reading) -> str:
    last = parts.Template("nouns, after a choice of types", "{first} and {last}")
    cards = reading.grammar.series([_included(reading, part) for part in node.inclusions], last)
    template = parts.Template(
        "power", "your deck can hold only {cards}, and can't hold a card with any other reputation or required hero"
    )
    return reading.grammar.sentence(reading.fill(template, cards=cards))


@power.register
def _exclusion(node: Exclusion, reading: Reading) -> str:
    kinds = [reading.term(word) for word in ["Alliance", "Horde", *["Talent"] * node.talents]]
    kinds += [reading.phrase("quality", "class")] * node.classes
    listed = reading.grammar.series(kinds, parts.OR)
    return reading.grammar.sentence(reading.phrase("power", "your deck can't hold {kinds} cards", kinds=listed))
