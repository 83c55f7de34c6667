"""A word that is added to the card language or the engine fails here until it has its text."""

import pkgutil
from importlib import import_module

import pytest

import wowtcg.powers
import wowtcg.raids
import wowtcg.text.raids
from wowtcg.engine import topics
from wowtcg.engine.model import decision
from wowtcg.engine.rules import announcing, lasting, picking, steps
from wowtcg.engine.tree import power, scope
from wowtcg.engine.tree.nodes import Amount, Condition, Effect, Fixed, Node, Selector, Variable
from wowtcg.powers import amounts, printing, traits
from wowtcg.powers.durations import Lift
from wowtcg.powers.groups import Trait
from wowtcg.powers.moves import Way
from wowtcg.raids.base import announcements, event_step, raiders
from wowtcg.raids.black_temple import threat
from wowtcg.raids.naxxramas import campaign
from wowtcg.text import glossary, unplayable
from wowtcg.text.play import log, obstacles, options, prompts
from wowtcg.text.rules import amounts as amount_text
from wowtcg.text.rules import bounds, changes, durations, events, moves, reading, replacements, rulings
from wowtcg.text.rules import traits as trait_text

DISPATCHERS = [
    (power.Triggered, reading.power),
    (power.Payment, reading.power),
    (power.Modifier, reading.modifier),
    (power.Power, reading.power),
    (Effect, reading.effect_clause),
    (Selector, reading.referent),
    (Amount, reading.value),
    (Condition, reading.condition),
    (Trait, reading.quality),
    (picking.Together, reading.together),
]
# Procedures of the rules, which no card holds, and what `Lasting` words for itself.
UNSPOKEN = {campaign.Routing, threat.Shedding, event_step.Revealed, raiders.GoingOut, raiders.Succession, Lift}


def descendants(base):
    return {kind for child in base.__subclasses__() for kind in {child} | descendants(child)}


def words():
    for package in (wowtcg.powers, wowtcg.raids, wowtcg.text.raids):
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            import_module(module.name)
    modules = ("wowtcg.powers", "wowtcg.raids", power.__name__, picking.__name__, steps.__name__)
    kinds = {kind for kind in descendants(Node) if kind.__module__.startswith(modules)} | {Fixed, Variable}
    is_base = lambda kind: kind.__subclasses__() and "__dataclass_fields__" not in vars(kind)  # noqa: E731
    bases = {kind for kind in kinds if is_base(kind) or kind.__name__ == "OnPackets"}
    return sorted(kinds - bases - UNSPOKEN, key=lambda kind: kind.__name__)


def has_handler(kind):
    dispatcher = next((dispatcher for base, dispatcher in DISPATCHERS if issubclass(kind, base)), None)
    return dispatcher is None or dispatcher.dispatch(kind) is not dispatcher.dispatch(object)


def constants(module, kind=str):
    return {value for name, value in vars(module).items() if name.isupper() and type(value) is kind}


def test_every_node_has_a_handler():
    assert len(words()) > 150
    assert [kind.__name__ for kind in words() if not has_handler(kind)] == []


def test_a_node_with_no_handler_is_noticed():
    assert not has_handler(type("Juggle", (Effect,), {}))


@pytest.mark.parametrize(
    ("members", "table"),
    [
        (traits.Status, trait_text.STATUSES),
        (traits.Relation, trait_text.RELATIONS),
        (amounts.Stat, amount_text.STATS),
        (amounts.Aspect, amount_text.ASPECTS),
        (amounts.Operation, amount_text.OPERATIONS),
        (amounts.Comparison, bounds.BOUNDS),
        (Way, moves.WAYS),
        (constants(lasting) - constants(scope), durations.DURATIONS),
        (constants(printing), unplayable.REASONS),
        (constants(announcing) - constants(scope) - {announcing.NONE}, obstacles.OBSTACLES),
        ({word.name for word in constants(amounts, amounts.NotedNumber)}, amount_text.NOTED),
        ({word.name for word in constants(wowtcg.powers, power.Keyword)}, glossary.KEYWORDS),
    ],
)
def test_every_member_has_its_words(members, table):
    assert set(members) - set(table) == set()


def test_every_event_can_be_a_trigger_and_is_known_to_the_log():
    happenings = topics.EVENTS
    assert [topics.NAMES[topic] for topic in happenings if topic not in {*events.EVENTS, *events.TIMES}] == []
    assert {topics.NAMES[topic] for topic in happenings} == {*log.UNTOLD, *log.LINES, *log.CHOOSERS}


def test_every_other_topic_has_a_modifier_with_text():
    with_nodes_of_their_own = {
        *(topics.KINDS, topics.DAMAGE_TYPES, topics.CONTROLLER, topics.FACE, topics.TAGS, topics.KEYWORDS),
        *(
            topics.LOST_KEYWORDS,
            topics.GRANTS,
            topics.SHARED_POWERS,
            topics.FAR_POWERS,
            topics.PAYMENTS,
            topics.WOULD_MOVE,
            topics.WOULD_DRAW,
            topics.WOULD_PREVENT,
        ),
    }
    tables = (
        changes.STATS,
        changes.SHIFTS,
        changes.IMPOSED_COSTS,
        rulings.ALONE,
        rulings.WITH_OTHER,
        replacements.WOULD,
    )
    worded = with_nodes_of_their_own.union(*tables)
    assert [name for topic, name in enumerate(topics.NAMES) if topic not in {*topics.EVENTS, *worded}] == []


def test_every_decision_verb_and_announcement_has_its_words():
    kinds = {*prompts.PLAIN, *prompts.QUESTIONS}
    verbs = {*options.LABELS, *options.OF_A_CARD, *options.PLAIN_ANSWERS}
    assert constants(decision) - kinds - verbs == set()
    assert constants(announcements) - kinds - {*log.LOSSES, *log.ANNOUNCEMENTS} == set()
