"""Traits, as adjectives and relative clauses."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from string import digits
from typing import Final

from wowtcg.cards.sets import SETS
from wowtcg.engine import terms, topics
from wowtcg.engine.modifiers.events import Occurrence
from wowtcg.engine.tree.nodes import Condition, Fixed, walk
from wowtcg.powers import traits as words
from wowtcg.powers.amounts import Comparison, Count, Stat, StatOf, ThisTurn
from wowtcg.powers.conditions import ONE_OR_MORE, Compare
from wowtcg.powers.groups import IN_GRAVEYARD, IN_YOUR_HAND, YOURS, Either, Group, Neither
from wowtcg.powers.naming import ChooseWord
from wowtcg.powers.references import IT as THE_CARD
from wowtcg.powers.references import It
from wowtcg.powers.traits import Relation, Status
from wowtcg.text.grammar import parts
from wowtcg.text.grammar.parts import Determiner, Form, Mood, Noun, Quality, Template
from wowtcg.text.rules.amounts import STATS, counter_description, plain_figure
from wowtcg.text.rules.bounds import bound_text, least_damage, least_of
from wowtcg.text.rules.events import party
from wowtcg.text.rules.groups import describe, head_of, lone_trait, related_cards
from wowtcg.text.rules.heads import Head, kind_words
from wowtcg.text.rules.packets import damage_kind
from wowtcg.text.rules.reading import IT, Reading, Referent, Subject, alike, condition, quality, referent

# What a card is, and what it is otherwise.
STATUSES: Final = {
    Status.READY: (Form.ADJECTIVE, Template("status", "ready"), Template("status", "non-ready")),
    Status.EXHAUSTED: (Form.ADJECTIVE, Template("status", "exhausted"), Template("status", "unexhausted")),
    Status.DAMAGED: (Form.ADJECTIVE, Template("status", "damaged"), Template("status", "undamaged")),
    Status.UNDAMAGED: (Form.ADJECTIVE, Template("status", "undamaged"), Template("status", "damaged")),
    Status.FATALLY_DAMAGED: (
        Form.ADJECTIVE,
        Template("status", "fatally damaged"),
        Template("status", "not fatally damaged"),
    ),
    Status.ATTACKING: (Form.ADJECTIVE, Template("status", "attacking"), Template("status", "non-attacking")),
    Status.DEFENDING: (Form.ADJECTIVE, Template("status", "defending"), Template("status", "non-defending")),
    Status.PROTECTING: (Form.ADJECTIVE, Template("status", "protecting"), Template("status", "non-protecting")),
    Status.IN_COMBAT: (Form.BEING, Template("status", "in combat"), Template("status", "out of combat")),
    Status.FACE_UP: (Form.ADJECTIVE, Template("status", "face-up"), Template("status", "face-down")),
    Status.FACE_DOWN: (Form.ADJECTIVE, Template("status", "face-down"), Template("status", "face-up")),
    Status.TOKEN: (Form.LABEL, Template("status", "token"), Template("status", "non-token")),
    Status.INSTANT: (Form.LABEL, Template("status", "instant"), Template("status", "non-instant")),
    Status.ONGOING: (Form.LABEL, Template("status", "ongoing"), Template("status", "non-ongoing")),
    Status.ATTACHED: (Form.BEING, Template("status", "attached to a card"), Template("status", "not attached")),
    Status.ACTIVATED: (
        Form.HAVING,
        Template("status", "an [Activate] power"),
        Template("status", "no [Activate] power"),
    ),
    Status.ATTACKED_LAST_TURN: (
        Form.DONE,
        Template("status", "attacked on its controller's last turn"),
        Template("status", "didn't attack on its controller's last turn"),
    ),
    Status.WENT_FIRST: (
        Form.DONE,
        Template("status", "went first this game"),
        Template("status", "didn't go first this game"),
    ),
    Status.TOOK_LAST_TURN: (
        Form.DONE,
        Template("status", "took the last turn"),
        Template("status", "didn't take the last turn"),
    ),
    Status.ON_FIRST_TURN: (
        Form.BEING,
        Template("status", "taking a first turn"),
        Template("status", "not taking a first turn"),
    ),
    Status.HOSTING: (Form.HAVING, Template("status", "an attachment"), Template("status", "no attachments")),
}
PROFESSIONS: Final = {
    *"Alchemy Blacksmithing Enchanting Engineering Herbalism Inscription Jewelcrafting".split(),
    *"Leatherworking Mining Skinning Tailoring".split(),
}
RELATIONS: Final = {
    Relation.OTHER_THAN: (Form.BEING, Template("relation", "other than {cards}")),
    Relation.OWNED_BY: (Form.BEING, Template("relation", "owned by {cards}")),
    Relation.IN_COMBAT_WITH: (Form.BEING, Template("relation", "in combat with {cards}")),
    Relation.ATTACKING: (Form.BEING, Template("relation", "attacking {cards}")),
    Relation.ATTACHED_TO: (Form.BEING, Template("relation", "attached to {cards}")),
    Relation.SAME_NAME: (Form.HAVING, Template("relation", "the same name as {cards}")),
    Relation.SAME_TYPE: (Form.HAVING, Template("relation", "a card type in common with {cards}")),
    Relation.SAME_CLASS: (Form.HAVING, Template("relation", "a class in common with {cards}")),
    Relation.SAME_RACE: (Form.HAVING, Template("relation", "a race in common with {cards}")),
    Relation.HAS_HARMED: (Form.BEING, Template("relation", "used to deal damage to {cards} this game")),
    Relation.REMOVED_BY: (Form.BEING, Template("relation", "removed from the game by {cards}")),
    Relation.REMOVED_BY_NAMESAKE: (
        Form.BEING,
        Template("relation", "removed from the game by your cards with the same name as {cards}"),
    ),
}


UNRELATED: Final = {
    Relation.ATTACHED_TO: Template("relation", "not attached to {cards}"),
    Relation.SAME_NAME: Template("relation", "a different name from {cards}"),
    Relation.SAME_TYPE: Template("relation", "no card type in common with {cards}"),
}
# Of a stat, and of damage.
RIVALS: Final = {
    Comparison.LESS_THAN: (
        Template("quality", "lower {stat} than {rival}"),
        Template("quality", "less damage than {rival}"),
    ),
    Comparison.MORE_THAN: (
        Template("quality", "higher {stat} than {rival}"),
        Template("quality", "more damage than {rival}"),
    ),
    Comparison.EXACTLY: (Template("quality", "the same {stat} as {rival}"),) * 2,
}


def set_name(code: str) -> str:
    """Without its year."""
    return SETS[code].name.rstrip("0123456789 ") if code in SETS else code


def signed(reading: Reading, form: Form, text: str, negated: bool) -> Quality:
    if not negated:
        return Quality(form, text)
    if form is Form.HAVING:
        return Quality(Form.LACKING, text)
    if form is Form.BEING:
        return Quality(form, reading.phrase("quality", "not {being}", being=text))
    return Quality(form, reading.phrase("quality", "non-{label}", label=text))


def relative(reading: Reading, clause: str, noun: Referent) -> Quality:
    return Quality(Form.CLAUSE, reading.grammar.relative(clause, reading.pronoun(noun)))


def gap(plural: bool, head: Head) -> Referent:
    return Referent(lambda: Noun(parts.GAP, plural, parts.SUBJECT_GAP), head, plural, fixed=True)


@quality.register
def _tagged(node: words.Tagged, reading: Reading, negated: bool, plural: bool) -> Quality:
    if not node.tag:
        choices = [part.words for part in walk(reading.source) if isinstance(part, ChooseWord)]
        if any(set(choice) == set(terms.STANDARD_RACES) for choice in choices):
            return signed(reading, Form.BEING, reading.phrase("quality", "of the chosen race"), negated)
        if any(set(choice) == set(terms.CLASS_NAMES.values()) for choice in choices):
            return signed(reading, Form.BEING, reading.phrase("quality", "of the chosen class"), negated)
        return signed(reading, Form.BEING, reading.phrase("quality", "of the chosen type"), negated)
    return signed(reading, Form.LABEL, reading.term(node.tag), negated)


@quality.register
def _named(node: words.Named, reading: Reading, negated: bool, plural: bool) -> Quality:
    if not node.name:
        return signed(reading, Form.HAVING, reading.phrase("quality", "the chosen name"), negated)
    name = reading.card_name(node.name)
    return signed(reading, Form.BEING, reading.phrase("quality", "named {name}", name=name), negated)


@quality.register
def _icon(node: words.Icon, reading: Reading, negated: bool, plural: bool) -> Quality:
    labels = [reading.term(name) for name in terms.names(node.factions, terms.FACTION_NAMES)]
    if node.damage_types == terms.CHOSEN_TYPE:
        return signed(reading, Form.HAVING, reading.phrase("quality", "an ATK of the chosen damage type"), negated)
    icons = terms.names(node.classes, terms.CLASS_NAMES) + terms.names(node.damage_types, terms.DAMAGE_NAMES)
    labels += map(reading.icon, icons)
    if negated:
        return Quality(
            Form.LABEL, reading.grammar.space.join(signed(reading, Form.LABEL, x, True).text for x in labels)
        )
    return Quality(Form.LABEL, reading.grammar.series(labels, parts.OR))


@quality.register
def _has_keyword(node: words.HasKeyword, reading: Reading, negated: bool, plural: bool) -> Quality:
    keyword = reading.phrase("quality, after 'with'", "{keyword}", keyword=reading.keyword(node.name))
    return signed(reading, Form.HAVING, keyword, negated)


@quality.register
def _status(node: words.Is, reading: Reading, negated: bool, plural: bool) -> Quality:
    form, positive, negative = STATUSES[node.status]
    return Quality(form, reading.fill(negative if negated else positive))


@quality.register
def _measured(node: words.Measured, reading: Reading, negated: bool, plural: bool) -> Quality:
    limit, comparison = node.bound.limit, node.bound.comparison
    is_like_for_like = isinstance(limit, StatOf) and limit.stat is node.stat and not limit.cards.is_description()
    if isinstance(limit, StatOf) and is_like_for_like and comparison in RIVALS and not (negated or limit.highest):
        rival = partial(reading.mention, referent(limit.cards, reading, parts.A), as_pronoun=False)
        template = RIVALS[comparison][node.stat is Stat.DAMAGE]
        return Quality(Form.HAVING, reading.fill(template, stat=STATS[node.stat], rival=rival))
    if (least := least_damage(node)) is not None:
        fewer = Template("quality", "less than {n} damage")
        return Quality(
            Form.HAVING, reading.fill(fewer if negated else Template("quality", "{n} or more damage"), n=least)
        )
    bound = bound_text(reading, node.bound, negated)
    if node.bound.comparison in (Comparison.ODD, Comparison.EVEN):
        return Quality(
            Form.HAVING, reading.phrase("quality", "an {parity} {stat}", parity=bound, stat=STATS[node.stat])
        )
    if plain_figure(limit) and node.stat not in (Stat.COST, Stat.STRIKE_COST):
        return Quality(Form.HAVING, reading.phrase("quality", "{bound} {stat}", stat=STATS[node.stat], bound=bound))
    return Quality(Form.HAVING, reading.phrase("quality", "{stat} {bound}", stat=STATS[node.stat], bound=bound))


@quality.register
def _with_counter(node: words.WithCounter, reading: Reading, negated: bool, plural: bool) -> Quality:
    counter = reading.noun(counter_description(reading, node.name), parts.SOME)
    return signed(reading, Form.HAVING, reading.phrase("quality, after 'with'", "{counter}", counter=counter), negated)


@quality.register
def _related(node: words.Related, reading: Reading, negated: bool, plural: bool) -> Quality:
    form, template = RELATIONS[node.relation]
    determiner = parts.IN_GENERAL if node.relation is Relation.OTHER_THAN else parts.SOME
    if negated and node.relation in UNRELATED:
        template, negated = UNRELATED[node.relation], False
    return signed(reading, form, reading.fill(template, cards=related_cards(reading, node.to, determiner)), negated)


def _namesakes(when: Condition) -> Group | None:
    """The cards among which the condition looks for another of this one's name."""
    if not (isinstance(when, Compare) and isinstance(when.amount, Count) and alike(when.bound, ONE_OR_MORE)):
        return None
    cards = when.amount.cards
    twin = (words.Related(Relation.SAME_NAME, THE_CARD), words.Related(Relation.OTHER_THAN, THE_CARD))
    if not isinstance(cards, Group):
        return None
    rest = tuple(trait for trait in cards.traits if not any(alike(trait, part) for part in twin))
    return replace(cards, traits=rest) if len(rest) == len(cards.traits) - len(twin) else None


def _damage_event(when: Condition) -> Occurrence | None:
    """The event, if the condition asks whether something has dealt this card damage."""
    if not (isinstance(when, Compare) and isinstance(when.amount, ThisTurn) and alike(when.bound, ONE_OR_MORE)):
        return None
    event = when.amount.occurrence
    is_damage = event.topic == topics.DAMAGED and event.card is THE_CARD and event.other and not event.provided
    return event if is_damage else None


def _attachments(when: Condition) -> Group | None:
    """What the condition looks for attached to this card, if it asks no more."""
    if not (isinstance(when, Compare) and isinstance(when.amount, Count) and alike(when.bound, ONE_OR_MORE)):
        return None
    cards = when.amount.cards
    is_hosted = isinstance(cards, Group) and alike(cards.traits, (words.Related(Relation.ATTACHED_TO, THE_CARD),))
    return replace(cards, traits=()) if is_hosted and isinstance(cards, Group) else None


def _damage_in_all(reading: Reading, when: Condition) -> Quality | None:
    """As in "that was dealt 8 or more damage this turn"."""
    if not (isinstance(when, Compare) and isinstance(when.amount, ThisTurn) and when.amount.total):
        return None
    event = when.amount.occurrence
    if event.topic != topics.DAMAGED or event.card is not THE_CARD or event.other or event.provided:
        return None
    if (least := least_of(when.bound)) is not None:
        template = Template("relative", "that was dealt {n} or more {damage} this turn")
        return Quality(Form.CLAUSE, reading.fill(template, n=least, damage=damage_kind(reading, event.damage)))
    template = Template("relative", "that was dealt {bound} {damage} this turn")
    return Quality(Form.CLAUSE, reading.fill(template, bound=when.bound, damage=damage_kind(reading, event.damage)))


@quality.register
def _where(node: words.Where, reading: Reading, negated: bool, plural: bool) -> Quality:
    if (attachments := _attachments(node.condition)) is not None:
        attachment = reading.noun(describe(reading, attachments, parts.SOME), parts.SOME)
        return signed(reading, Form.HAVING, reading.phrase("quality", "{card} attached", card=attachment), negated)
    if not (negated or plural) and (total := _damage_in_all(reading, node.condition)) is not None:
        return total
    if (twins := _namesakes(node.condition)) is not None:
        other = reading.noun(replace(describe(reading, twins, parts.A), other=True), parts.A)
        return signed(reading, Form.HAVING, reading.fill(RELATIONS[Relation.SAME_NAME][1], cards=other), negated)
    if not negated and (damaged := _damage_event(node.condition)) is not None:
        template = Template("relative", "that {who} dealt {damage} to this turn")
        damage = partial(damage_kind, reading, damaged.damage)
        return Quality(
            Form.CLAUSE, reading.fill(template, who=party(reading, damaged.other, parts.SOME), damage=damage)
        )
    if not negated and not any(isinstance(part, It) for part in walk(node.condition)):
        return Quality(Form.CLAUSE, reading.phrase("relative", "if {condition}", condition=node.condition))
    noun = gap(plural, reading.describing)
    with reading.binding(IT, noun):
        return relative(reading, condition(node.condition, reading, negated), noun)


@quality.register
def _name_contains(node: words.NameContains, reading: Reading, negated: bool, plural: bool) -> Quality:
    return signed(reading, Form.HAVING, reading.phrase("quality", '"{part}" in the name', part=node.part), negated)


@quality.register
def _from_set(node: words.FromSet, reading: Reading, negated: bool, plural: bool) -> Quality:
    name = reading.term(set_name(node.code))
    return signed(reading, Form.BEING, reading.phrase("quality", "from the set {name}", name=name), negated)


@quality.register
def _has_trait(node: words.HasTrait, reading: Reading, negated: bool, plural: bool) -> Quality:
    if node.word in PROFESSIONS:
        return signed(
            reading,
            Form.HAVING,
            reading.phrase("quality", "the {name} profession", name=reading.term(node.word)),
            negated,
        )
    return signed(reading, Form.LABEL, reading.term(node.word), negated)


@quality.register
def _reputed(node: words.Reputed, reading: Reading, negated: bool, plural: bool) -> Quality:
    if not node.name:
        return signed(reading, Form.HAVING, reading.phrase("quality", "a reputation"), negated)
    reputation = reading.phrase("quality", "{faction} reputation", faction=reading.term(node.name))
    return signed(reading, Form.HAVING, reputation, negated)


@quality.register
def _of_chosen_kind(node: words.OfChosenKind, reading: Reading, negated: bool, plural: bool) -> Quality:
    is_one = all(alike(part.count, Fixed(1)) for part in walk(reading.source) if isinstance(part, ChooseWord))
    template = (
        Template("quality", "of the chosen card type") if is_one else Template("quality", "of any chosen card type")
    )
    return signed(reading, Form.BEING, reading.fill(template), negated)


def _lone_quality(reading: Reading, group: Group, negated: bool, plural: bool) -> Quality | None:
    """A group that says just one thing is as good as a trait."""
    if (trait := lone_trait(group)) is not None:
        return quality(trait, reading, negated, plural)
    if negated and alike(group, YOURS):
        who = Subject(reading.you, Mood.PRESENT_NOT, main=False)
        return Quality(Form.CLAUSE, reading.phrase("place", "{who:control}", who=who))
    kinds = kind_words(group.kinds)
    if len(kinds) == 1 and not (group.traits or group.side or group.zones or group.whose or group.within):
        return signed(reading, Form.LABEL, reading.noun(Head(group.kinds).description(), parts.ONE_KIND).text, negated)
    return None


def _is_one_of(reading: Reading, groups: tuple[Group, ...], negated: bool, plural: bool) -> Quality:
    determiner = parts.ANY_OF if plural else parts.A
    choices = [reading.noun(describe(reading, group, determiner), determiner).text for group in groups]
    who = Subject(gap(plural, Head()), Mood.PRESENT_NOT if negated else Mood.PRESENT, main=False)
    kinds = reading.grammar.series(choices, parts.OR)
    return relative(reading, reading.phrase("condition", "{who:be} {kind}", who=who, kind=kinds), who.referent)


@quality.register
def _either(node: Either, reading: Reading, negated: bool, plural: bool) -> Quality:
    if negated:
        return _neither(Neither(node.groups), reading, False, plural)
    qualities = [found for group in node.groups if (found := _lone_quality(reading, group, False, plural))]
    if len(qualities) < len(node.groups) or len({found.form for found in qualities}) > 1:
        return _is_one_of(reading, node.groups, False, plural)
    first, *rest = [found.text for found in qualities]
    stat = first.rstrip(digits)
    if all(text.removeprefix(stat).isdigit() for text in rest):  # as in "cost 1, 2, or 3"
        rest = [text.removeprefix(stat) for text in rest]
    return Quality(qualities[0].form, reading.grammar.series([first, *rest], parts.OR))


@quality.register
def _formerly(node: words.Formerly, reading: Reading, negated: bool, plural: bool) -> Quality:
    """The text needs no tense for it, as the printed cards have none."""
    if alike(node.group, IN_YOUR_HAND):
        return signed(reading, Form.BEING, reading.phrase("quality", "from your hand"), negated)
    if node.group is IN_GRAVEYARD:
        return signed(reading, Form.BEING, reading.phrase("quality", "played from a graveyard"), negated)
    return _either(Either((node.group,)), reading, negated, plural)


@quality.register
def _neither(node: Neither, reading: Reading, negated: bool, plural: bool) -> Quality:
    if negated:
        return _either(Either(node.groups), reading, False, plural)
    qualities = [found for group in node.groups if (found := _lone_quality(reading, group, True, plural))]
    if len(qualities) == len(node.groups) == 1:
        return qualities[0]
    if len(qualities) == len(node.groups) and all(found.form is Form.LABEL for found in qualities):
        return Quality(Form.LABEL, reading.grammar.noun_separator.join(found.text for found in qualities))
    return _is_one_of(reading, node.groups, True, plural)


@referent.register
def _extreme(node: words.Extreme, reading: Reading, determiner: Determiner) -> Referent:
    head = head_of(reading, node.group)

    def introduce() -> Noun:
        description = describe(reading, node.group, determiner)
        description.qualities.append(extremity(reading, node))
        return reading.noun(description, determiner)

    return Referent(introduce, head, determiner.plural)


def extremity(reading: Reading, node: words.Extreme) -> Quality:
    amount = node.amount
    if isinstance(amount, StatOf) and isinstance(amount.cards, It):
        template = Template("quality", "the highest {stat}") if node.most else Template("quality", "the lowest {stat}")
        return Quality(Form.HAVING, reading.fill(template, stat=STATS[amount.stat]))
    if isinstance(amount, Count) and isinstance(cards := amount.cards, Group) and isinstance(cards.whose, It):
        things = describe(reading, replace(cards, whose=None, zones=0), parts.IN_GENERAL)
        counted: object = reading.noun(replace(things, as_card=cards.zones == terms.HAND), parts.IN_GENERAL)
        if cards.zones == terms.HAND:
            counted = reading.phrase("cards", "{cards} in hand", cards=counted)
        if cards.zones in (0, terms.PLAY, terms.HAND):
            template = (
                Template("quality", "the most {cards}") if node.most else Template("quality", "the fewest {cards}")
            )
            return Quality(Form.HAVING, reading.fill(template, cards=counted))
    it = reading.pronoun(gap(False, head_of(reading, node.group)))
    with reading.binding(IT, Referent(lambda: it, head_of(reading, node.group), fixed=True)):
        if node.most:
            return Quality(Form.CLAUSE, reading.phrase("relative", "for which {amount} is highest", amount=amount))
        return Quality(Form.CLAUSE, reading.phrase("relative", "for which {amount} is lowest", amount=amount))
