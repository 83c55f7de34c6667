"""Effects in order, and the words that join them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Final

from wowtcg.engine.rules.picking import Noted, Pick, Picking
from wowtcg.engine.rules.steps import Choosing, Modal, Steps
from wowtcg.engine.tree import scope as notes
from wowtcg.engine.tree.nodes import Amount, Effect, Selector, walk
from wowtcg.powers import flow as words
from wowtcg.powers.amounts import Lettered, Respectively
from wowtcg.powers.durations import Lasting
from wowtcg.powers.groups import Group
from wowtcg.powers.handling import Remember
from wowtcg.powers.piles import Draw, Search
from wowtcg.powers.references import DESTROYED, KEPT, THAT, Both, HeroOf
from wowtcg.powers.table import ExtraTurn
from wowtcg.powers.traits import Related
from wowtcg.text.grammar import parts
from wowtcg.text.grammar.parts import Mood, Noun, Template
from wowtcg.text.rules.amounts import plain_figure
from wowtcg.text.rules.choices import bind, choosing, is_single, picks_in, targets_in
from wowtcg.text.rules.figures import is_stated, one_for_each, with_figure, with_number
from wowtcg.text.rules.notes import THIS_WAY, is_countable, this_way
from wowtcg.text.rules.reading import YOU, Reading, Referent, Subject, alike, effect_clause, referent
from wowtcg.text.rules.references import each, each_of, player_of

THEN: Final = Template("effects", "{first}, then {last}")
AND: Final = Template("effects", "{first} and {last}")
ALSO: Final = Template("effects", "{first}, and {last}")

# Effects that are no single verb's, and so can't follow "may".
COMPOUND: Final = (words.If, words.By, words.Attempt, words.WhenDone, words.ForEachOf, Modal)
# Effects that another player could take for their own, if they were given as an order.
PERSONAL: Final = (Draw, Search, ExtraTurn, Lasting)


def effect(reading: Reading, node: Effect, who: Subject | None = None) -> str:
    """An effect, with its choices named and its letters explained."""
    performer = who or reading.performer()
    if reading.for_the_boss and performer.mood is Mood.IMPERATIVE and isinstance(node, PERSONAL):
        performer = replace(performer, mood=Mood.PRESENT)
    picks = [pick for pick in picks_in(node) if pick not in reading.picks or not reading.picks[pick].introduced]
    for pick in [pick for pick in targets_in(node) if pick not in reading.picks] + picks:
        bind(reading, pick)
    _share_one_place(reading, node)

    if (
        len(picks) == 1
        and _is_for_another_to_choose(node, picks[0])
        and performer.mood in (Mood.IMPERATIVE, Mood.PRESENT)
    ):
        return _after_choosing(reading, picks[0], partial(effect, reading, node, Subject(performer.referent)))

    def clause() -> str:
        text = reading.defining(lambda: effect_clause(node, reading, performer))
        if any(pick.ordered for pick in picks) and not any(isinstance(part, Respectively) for part in walk(node)):
            return reading.phrase("effect", "{effect} in any order", effect=text)
        return text

    def counting(pick: Pick, count: parts.Figure) -> str:
        reading.counts[pick] = count
        return clause()

    for pick in picks:
        if not pick.divided and plain_figure(pick.most) is None:
            is_a_tally = one_for_each(pick.most) is not None and not reading.grammar.describes_first
            # A "for each" would split one choice into several.
            is_one_choice = pick.targeted or (pick.least is not pick.most and not is_a_tally)
            if is_one_choice and not is_stated(pick.most):
                return with_figure(reading, Lettered(pick.most), partial(counting, pick))
            return with_number(reading, pick.most, partial(counting, pick))
    return clause()


def _share_one_place(reading: Reading, node: Effect) -> None:
    """As in "an ally and an item you control", which says once where both are."""
    for _, listed in node.children():
        if not isinstance(listed, Both):
            continue
        picks = [part for part in listed.parts if isinstance(part, Pick) and not part.targeted]
        places = [(group.side, group.zones, group.whose) for pick in picks if isinstance(group := pick.among, Group)]
        if len(places) == len(listed.parts) and all(alike(place, places[0]) for place in places):
            for pick in picks[1:] if reading.grammar.describes_first else picks[:-1]:
                bind(reading, pick, unplaced=True)


def _is_for_another_to_choose(node: Effect, pick: Pick) -> bool:
    is_plain = not (pick.random or pick.targeted or pick.divided) and plain_figure(pick.most) is not None
    return is_plain and pick.by is not None and not isinstance(node, (Picking, words.Keep))


def _after_choosing(reading: Reading, pick: Pick, sequel: Callable[[], str]) -> str:
    """A choice gets a clause of its own where it would not be plain who makes it."""
    choice = partial(choosing, reading, pick, reading.performer())
    return reading.conjoined([choice, sequel], Template("effects, after a choice", "{first}, and {last}"))


def parts_of(node: Effect) -> list[Effect]:
    if isinstance(node, Choosing):
        return parts_of(node.effect)
    return [part for step in node.effects for part in parts_of(step)] if isinstance(node, Steps) else [node]


def in_one_sentence(reading: Reading, node: Effect) -> Callable[[], str]:
    def write() -> str:
        reading.continuing = None
        with reading.as_one_sentence():
            text = effect(reading, node)
        reading.last_subject = None
        return text

    return write


def is_unspoken(node: Effect) -> bool:
    return all(isinstance(part, (Remember, words.Keep)) and not picks_in(part) for part in parts_of(node))


def is_simple(node: Effect) -> bool:
    return not any(isinstance(part, COMPOUND) for part in parts_of(node))


def after_a_modal(reading: Reading, node: Effect) -> str:
    """As in "draw a card and discard a card"."""
    who = Subject(reading.you, Mood.INFINITIVE)
    with reading.following_a_modal():
        return reading.conjoined([partial(effect, reading, part, who) for part in parts_of(node)], AND)


@effect_clause.register
def _choosing(node: Choosing, reading: Reading, who: Subject) -> str:
    return effect(reading, node.effect, who)


def _only_names_chooser(step: Effect, after: Effect | None) -> bool:
    """As "target opponent chooses an ally" needs no "choose target opponent" before it."""
    if not isinstance(step, words.Naming) or len(step.targets) != 1 or after is None:
        return False
    first = parts_of(after.effect)[0] if isinstance(after, words.Attempt) and not after.optional else after
    return any(isinstance(pick.by, Noted) and pick.by.name == step.targets[0].name for pick in picks_in(first))


@effect_clause.register
def _steps(node: Steps, reading: Reading, who: Subject) -> str:
    def told(step: Effect) -> str:
        """After another's clause, a bare verb would seem to be theirs too."""
        last = reading.topic
        player = last if step is not steps[0] and last is not None and last.head.is_player else None
        follows_another = who.mood is Mood.IMPERATIVE and (reading.continuing or player) not in (None, who.referent)
        return effect(reading, step, replace(who, mood=Mood.PRESENT) if follows_another else who)

    steps = parts_of(node)
    steps = [
        step for step, after in zip(steps, [*steps[1:], None], strict=True) if not _only_names_chooser(step, after)
    ]
    clauses = [partial(told, step) for step in steps]
    if not reading.joined:
        return reading.sentences(*clauses)
    if isinstance(steps[-1], words.WhenDone) and len(steps) > 1:
        before = reading.conjoined(clauses[:-1], THEN)
        return reading.phrase("effects", "{first}; {last}", first=before, last=clauses[-1])
    if any(isinstance(step, COMPOUND) for step in steps[:-1]):
        text = clauses[0]()
        for clause in clauses[1:]:
            reading.last_subject = None
            last = clause()
            text = (
                reading.phrase("effects", "{first}; then {last}", first=text, last=last)
                if text and last
                else text or last
            )
        return text
    return reading.conjoined(clauses, ALSO if any(isinstance(step, Lasting) for step in steps[-2:]) else THEN)


def _is_one_action_of_another(node: Effect) -> bool:
    first, *rest = parts_of(node)
    return not rest and isinstance(first, words.By) and len(parts_of(first.effect)) == 1 and is_simple(first.effect)


def _offer(reading: Reading, node: words.Attempt, who: Referent) -> str:
    with reading.binding(YOU, who):
        if not node.optional:
            with reading.naming_you(reading.for_the_boss):
                return in_one_sentence(reading, node.effect)()
        if is_simple(node.effect) or _is_one_action_of_another(node.effect):
            actions = partial(after_a_modal, reading, node.effect)
            return reading.phrase("effect", "{who:may} {effect}", who=Subject(who), effect=actions)
        offered = in_one_sentence(reading, node.effect)
        return reading.phrase("effect", "{who:may} do this: {effect}", who=Subject(who), effect=offered)


def _is_one_clause(node: Effect) -> bool:
    first, *rest = parts_of(node)
    return not rest and not isinstance(first, (words.Attempt, words.If, Modal))


def _unless(reading: Reading, price: Effect, penalty: Effect, who: Referent) -> str:
    def paying() -> str:
        with reading.binding(YOU, who), reading.following_a_modal():
            clauses = [partial(effect, reading, part, Subject(who)) for part in parts_of(price)]
            return reading.conjoined(clauses, AND)

    is_anyones = who is not reading.you and isinstance(parts_of(penalty)[0], PERSONAL)
    with reading.naming_you(is_anyones):
        outcome = in_one_sentence(reading, penalty)
        return reading.phrase("effect", "{penalty} unless {price}", penalty=outcome, price=paying)


@effect_clause.register
def _attempt(node: words.Attempt, reading: Reading, who: Subject) -> str:
    performer = reading.you if node.who is None else player_of(reading, node.who, parts.A)
    then, otherwise = node.then, node.otherwise
    if node.optional and then is None and otherwise and is_simple(node.effect) and _is_one_clause(otherwise):
        return _unless(reading, node.effect, otherwise, performer)
    return attempted(reading, node, performer)


def _other_performer(node: Effect) -> Selector | None:
    if isinstance(node, Picking):
        return None if node.pick.random else node.pick.by
    return node.players if isinstance(node, words.By) else None


def attempted(reading: Reading, node: words.Attempt, performer: Referent) -> str:
    def sequel(template: Template, outcome: Effect | None) -> Callable[[], str]:
        if outcome is None:
            return lambda: ""
        first, *rest = parts_of(node.effect)
        other = None if rest or node.optional else _other_performer(first)
        who = performer if other is None else player_of(reading, other, parts.EACH)
        if is_unspoken(outcome):
            return partial(effect, reading, outcome)
        clause = partial(reading.fill, who=Subject(who, Mood.PRESENT, False))
        if outcome is node.then and isinstance(outcome, words.If) and outcome.otherwise is None and not node.otherwise:
            both = Template("effect", "if {who:do} and {condition}, {effect}")
            return partial(clause, both, condition=outcome.condition, effect=in_one_sentence(reading, outcome.then))
        if isinstance(outcome, words.If) and outcome.otherwise is not None:
            reading.opening_step = outcome  # or its "otherwise" could be taken for "if you do not"
        return partial(clause, template, effect=in_one_sentence(reading, outcome))

    text = reading.sentences(
        lambda: _offer(reading, node, performer),
        sequel(Template("effect", "if {who:do}, {effect}"), node.then),
        sequel(Template("effect", "if {who:do} not, {effect}"), node.otherwise),
    )
    reading.last_subject = None
    return text


def _if_template(reading: Reading, node: words.If) -> Template:
    """An "if" straight after a trigger's cue is checked twice, so one that is checked once must stand elsewhere."""
    if node is not reading.opening_step:
        return Template("effect", "if {condition}, {effect}")
    if node.otherwise is None and len(parts_of(node.then)) == 1 and is_simple(node.then):
        return Template("effect", "{effect} if {condition}")
    return Template("effect", "check whether {condition}; if so, {effect}")


@effect_clause.register
def _if(node: words.If, reading: Reading, who: Subject) -> str:
    targets = [pick for pick in targets_in(node.condition) if not reading.picks[pick].introduced]
    related = [part.to.name for part in walk(node.condition) if isinstance(part, Related) and type(part.to) is Noted]
    targets += [pick for pick in targets_in(node.then) if pick.name in related and not reading.picks[pick].introduced]
    is_involved = any(isinstance(part, (HeroOf, Related)) for part in walk(node.condition)) or not all(
        map(is_single, targets)
    )
    if targets and is_involved:
        for pick in targets:
            reading.picks[pick].has_rival |= pick.name in related
        return reading.sentences(partial(_choosing_all, reading, targets, who), partial(_if, node, reading, who))
    then = in_one_sentence(reading, node.then)
    where = {about: about.went_to for about in reading.bound.values()}

    def test() -> str:
        """It is made before the effect, even where it is written after."""
        for about in reading.bound.values():
            about.went_to = where.get(about, 0)
        return reading.text(node.condition)

    text = reading.fill(_if_template(reading, node), condition=test, effect=then)
    if node.otherwise is None:
        return text
    otherwise = in_one_sentence(reading, node.otherwise)
    return reading.phrase("effect", "{first}; otherwise, {effect}", first=text, effect=otherwise)


def _is_yours_to_choose(players: Pick) -> bool:
    return isinstance(players.among, Group) and not (players.targeted or players.random)


def _gather(reading: Reading, chosen: Referent) -> None:
    """Once each of several players has chosen, the choice stands for all that they chose."""
    cards = reading.noun(chosen.head.description(), parts.IN_GENERAL)
    chosen.plural = chosen.fixed = True
    chosen.introduce = lambda: Noun(
        reading.phrase("cards", "the {cards} that they chose", cards=cards), True, long=True
    )


@effect_clause.register
def _by(node: words.By, reading: Reading, who: Subject) -> str:
    pick = node.players
    if isinstance(pick, Pick) and _is_yours_to_choose(pick) and not reading.picks[pick].introduced:
        return _after_choosing(reading, pick, partial(_by, node, reading, who))
    players = each_of(reading, player_of(reading, node.players, parts.EACH))
    is_back_to_you = players is reading.reader and reading.you is not players
    with reading.binding(YOU, players), reading.naming_you(is_back_to_you):
        if who.mood is Mood.INFINITIVE:
            text = effect(reading, node.effect, Subject(players, Mood.CAUSED))
        else:
            text = in_one_sentence(reading, node.effect)()
    for part in walk(node.effect):
        if players.distributive and isinstance(part, Pick) and not part.targeted and part in reading.picks:
            _gather(reading, reading.picks[part])
    if players.fixed or players.introduced:
        return text
    return reading.phrase("effect", "for {players}, {effect}", players=players, effect=text)


@effect_clause.register
def _when_done(node: words.WhenDone, reading: Reading, who: Subject) -> str:
    assert node.action.effect is not None
    is_yours = isinstance(node.cards, Noted) and node.cards.name == DESTROYED.name and reading.last_subject is None
    if is_yours and not any(part is THAT for part in walk(node.action)):
        done_to = reading.bound.get(DESTROYED.name)
        if done_to is not None and not done_to.plural:
            return reading.phrase(
                "effect",
                "when {who:do}, {effect}",
                who=Subject(reading.you, main=False),
                effect=in_one_sentence(reading, node.action.effect),
            )
    card = referent(node.cards, reading, parts.A) if is_countable(node.cards) else each(reading, node.cards)
    card = replace(card, introduced=False)
    template = Template("effect", "when there is {card}, {effect}")
    with reading.binding(notes.THAT, card), reading.binding(YOU, reading.controller):
        outcome = in_one_sentence(reading, node.action.effect)
        if isinstance(node.cards, Noted) and node.cards.name in THIS_WAY:
            card.introduce = partial(reading.noun, card.head.description(), parts.A)
            template = Template("effect", "when {card:be} {affected}, {effect}")
            return reading.fill(template, card=card, affected=this_way(reading, node.cards.name).text, effect=outcome)
        return reading.fill(template, card=card, effect=outcome)


@effect_clause.register
def _for_each_of(node: words.ForEachOf, reading: Reading, who: Subject) -> str:
    card = each(reading, node.cards)
    with reading.binding(notes.THAT, card):
        return reading.phrase(
            "effect", "for {players}, {effect}", players=card, effect=in_one_sentence(reading, node.effect)
        )


def _choosing_all(reading: Reading, picks: Sequence[Pick], who: Subject) -> str:
    def cards() -> str:
        return reading.grammar.series([reading.text(pick) for pick in picks], parts.AND)

    return reading.phrase("effect", "{who:choose} {cards}", who=who, cards=cards)


@effect_clause.register
def _naming(node: words.Naming, reading: Reading, who: Subject) -> str:
    return _choosing_all(reading, node.targets, who)


@effect_clause.register
def _keep(node: words.Keep, reading: Reading, who: Subject) -> str:
    """It has no words of its own, unless it makes a choice."""
    what = node.what
    if isinstance(what, Amount):
        reading.kept = reading.as_of_now(what)
    else:
        reading.bound[KEPT.name] = referent(what, reading, parts.ALL)
    choices = [pick for pick in picks_in(node) if not reading.picks[pick].introduced]
    return _choosing_all(reading, choices, who) if choices else ""
