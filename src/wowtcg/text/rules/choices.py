"""Targets and other choices."""

from __future__ import annotations

from dataclasses import replace

from wowtcg.engine import terms
from wowtcg.engine.model.definition import Definition
from wowtcg.engine.rules.picking import Pick, Picking
from wowtcg.engine.rules.steps import Mode
from wowtcg.engine.tree.action import Action
from wowtcg.engine.tree.nodes import Effect, Fixed, Node, Selector
from wowtcg.powers import choices as words
from wowtcg.powers.groups import OPPOSING_SIDE, Group
from wowtcg.powers.traits import Extreme
from wowtcg.text.grammar import parts
from wowtcg.text.grammar.parts import Description, Determiner, Form, Noun, Quality, Template
from wowtcg.text.rules.figures import figure, so_many
from wowtcg.text.rules.groups import describe, group_referent
from wowtcg.text.rules.reading import YOU, Reading, Referent, Subject, effect_clause, referent, together
from wowtcg.text.rules.references import ordinal, player_of
from wowtcg.text.rules.traits import extremity


def picks_in(node: Node) -> list[Pick]:
    """The choices that are written in an effect itself, rather than in the effects and powers within it."""
    found: list[Pick] = []
    for _, child in node.children():
        if not isinstance(child, (Effect, Action, Definition, Mode)):
            found += picks_in(child) + ([child] if isinstance(child, Pick) else [])
    return found


def targets_in(node: Node) -> list[Pick]:
    """All that a link chooses as it is added, since any of its sentences may be the first to speak of one."""
    found: list[Pick] = []
    for _, child in node.children():
        if not isinstance(child, (Action, Definition, Mode)):
            found += targets_in(child) + ([child] if isinstance(child, Pick) and child.targeted else [])
    return found


def is_single(pick: Pick) -> bool:
    return isinstance(pick.most, Fixed) and pick.most.number == 1


def _determiner(reading: Reading, pick: Pick) -> Determiner:
    if pick.divided:
        return parts.ANY_NUMBER
    count = reading.counts.get(pick) or figure(reading, pick.most, echo=True)
    return so_many(reading, count, up_to=pick.least is not pick.most)


def as_a_whole(reading: Reading, pick: Pick) -> list[Quality]:
    reading.describing = referent(pick.among, reading, parts.A).head
    found = None if pick.together is None else together(pick.together, reading)
    return [] if found is None else [found]


def _description(reading: Reading, pick: Pick, determiner: Determiner, leaving: bool) -> Description:
    among = pick.among
    if isinstance(among, Extreme):
        description = describe(reading, among.group, determiner, targeted=pick.targeted)
        description.qualities.append(extremity(reading, among))
    else:
        group = among if isinstance(among, Group) else Group(within=among)
        description = describe(reading, group, determiner, targeted=pick.targeted, leaving=leaving)
    description.random = pick.random
    if isinstance(pick.together, words.OnePlayers) and isinstance(among, Group) and among.zones == terms.GRAVEYARD:
        opposing = Template("place", "in a single opposing graveyard")
        single = opposing if among.side == OPPOSING_SIDE else Template("place", "in a single graveyard")
        description.place = reading.fill(single)
    elif isinstance(pick.together, words.CombinedCost):
        description.asides += [
            reading.phrase("aside", "with {stats}", stats=limit.text) for limit in as_a_whole(reading, pick)
        ]
    else:
        description.qualities += as_a_whole(reading, pick)
    if pick.by is not None:
        is_long = any(quality.form not in (Form.LABEL, Form.ADJECTIVE) for quality in description.qualities)
        template = Template("quality", "chosen by {who}") if is_long else Template("quality", "of {who:'s} choice")
        chooser = reading.fill(template, who=player_of(reading, pick.by, parts.A))
        description.qualities.append(Quality(Form.BEING, chooser))
    return description


def bind(
    reading: Reading, pick: Pick, *, leaving: bool = False, unplaced: bool = False, shown: Pick | None = None
) -> Referent:
    """Give a choice its name, before any slot of the sentence can speak of it. `shown` is a shorter way to say it."""
    you = reading.controller if pick.targeted else reading.you  # targets are chosen before anyone else is "you"

    def introduce() -> Noun:
        with reading.binding(YOU, you):
            determiner = _determiner(reading, pick)
            if determiner == parts.ALL and pick.ordered:
                return reading.mention(referent(pick.among, reading, parts.ALL))
            mentioned = list(reading.mentioned)
            description = _description(reading, shown or pick, determiner, leaving)
            if unplaced:
                description.place, reading.mentioned = "", mentioned
            return reading.noun(description, determiner)

    def label() -> Noun:
        targets = [other for other in reading.picks if isinstance(other, Pick) and other.targeted]
        if pick.targeted and len(targets) > 1 and pick in targets and is_single(pick):
            return Noun(reading.phrase("cards", "the {ordinal} target", ordinal=ordinal(targets.index(pick) + 1)))
        chosen = [other for other, rival in reading.picks.items() if other not in targets and rival.head == about.head]
        if len(chosen) > 1 and pick in chosen and is_single(pick):
            card = reading.noun(about.head.description(), parts.ONE_KIND)
            return Noun(
                reading.phrase(
                    "cards", "the {ordinal} chosen {card}", ordinal=ordinal(chosen.index(pick) + 1), card=card
                )
            )
        noun = reading.noun(about.head.description(), parts.IN_GENERAL if about.plural else parts.ONE_KIND)
        template = Template("cards", "the targeted {noun}") if pick.targeted else Template("cards", "the chosen {noun}")
        return Noun(reading.fill(template, noun=noun), about.plural)

    if pick not in reading.picks:
        head = referent(pick.among, reading, parts.A).head
        reading.picks[pick] = Referent(introduce, head, not is_single(pick), label)
    about = reading.bound[pick.name] = reading.picks[pick]
    if not about.introduced:
        about.introduce = introduce
    return about


def leaving(reading: Reading, cards: Selector) -> Referent:
    """Cards that come "from" their pile."""
    if isinstance(cards, Pick):
        return bind(reading, cards, leaving=True)
    if isinstance(cards, Group):
        return group_referent(reading, cards, parts.ALL, leaving=True)
    about = referent(cards, reading, parts.ALL)
    if about.lies_in != terms.GRAVEYARD:
        return about
    template = Template("cards", "{cards} from the graveyard")
    return replace(about, introduce=lambda: Noun(reading.fill(template, cards=about), about.plural), fixed=True)


@referent.register
def _pick(node: Pick, reading: Reading, determiner: Determiner) -> Referent:
    return reading.picks.get(node) or bind(reading, node)


@effect_clause.register
def _picking(node: Picking, reading: Reading, who: Subject) -> str:
    return choosing(reading, node.pick, who)


def choosing(reading: Reading, pick: Pick, who: Subject) -> str:
    if pick.random:
        cards = bind(reading, pick, shown=replace(pick, random=False))
        return reading.phrase("effect", "{who:choose} {cards} at random", who=who, cards=cards)
    if pick.by is None:
        return reading.phrase("effect", "{who:choose} {cards}", who=who, cards=pick)
    chooser = Subject(player_of(reading, pick.by, parts.A))
    cards = bind(reading, pick, shown=replace(pick, by=None))
    return reading.phrase("effect", "{who:choose} {cards}", who=chooser, cards=cards)


@together.register
def _different_names(node: words.DifferentNames, reading: Reading) -> Quality | None:
    return Quality(Form.HAVING, reading.phrase("quality", "different names"))


@together.register
def _different_types(node: words.DifferentTypes, reading: Reading) -> Quality | None:
    return Quality(Form.HAVING, reading.phrase("quality", "different card types"))


@together.register
def _one_players(node: words.OnePlayers, reading: Reading) -> Quality | None:
    if reading.describing.in_pile:
        return Quality(Form.BEING, reading.phrase("quality", "owned by the same player"))
    return Quality(Form.BEING, reading.phrase("quality", "controlled by the same player"))


@together.register
def _combined_cost(node: words.CombinedCost, reading: Reading) -> Quality | None:
    return Quality(Form.HAVING, reading.phrase("quality", "a combined cost no greater than {most}", most=node.most))


@together.register
def _room(node: words.Room, reading: Reading) -> Quality | None:
    """Nobody can heal more damage than there is, or put more than is fatal (CR 405.3), so this goes unsaid."""
    return None
