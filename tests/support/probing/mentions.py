"""What a card's tree speaks of, and the real cards that fit its descriptions."""

import re
from functools import cache

from support.probing.twins import all_cards, all_nodes

from wowtcg.engine import terms, topics
from wowtcg.engine.modifiers.events import Occurrence
from wowtcg.engine.rules import zones
from wowtcg.engine.tree.nodes import Fixed, walk
from wowtcg.engine.tree.power import Keyword, Modifier, Tagging
from wowtcg.engine.tree.scope import RULE, Scope
from wowtcg.powers import traits as fit
from wowtcg.powers.amounts import Counters, Stat
from wowtcg.powers.conditions import DuringCombat
from wowtcg.powers.groups import Either, Group, Neither
from wowtcg.powers.handling import ChangeCounters, RemoveFromCombat
from wowtcg.powers.naming import NameAmong
from wowtcg.powers.replacements import Damage
from wowtcg.testing import Scenario

PRINTED = (fit.Tagged, fit.Named, fit.Icon, fit.NameContains, fit.FromSet, fit.HasTrait, fit.Reputed, fit.HasKeyword)
PRINTED_STATUSES = (fit.Status.TOKEN, fit.Status.INSTANT, fit.Status.ONGOING)
COMBAT_STATUSES = (fit.Status.ATTACKING, fit.Status.DEFENDING, fit.Status.PROTECTING, fit.Status.IN_COMBAT)
COMBAT_TOPICS = {
    topic
    for topic, name in enumerate(topics.NAMES)
    if re.search("attack|defend|protect|struck|strike|combat|sabotage|propose|assail|wield|elusive|stealth", name)
}
# The keywords that a topic or another keyword matters against.
FOILS = {
    "Stealth": ["Protector"],
    topics.CANT_PROTECT: ["Protector", "Conspicuous"],
    topics.CANT_BE_PROTECTED_AGAINST: ["Protector"],
    topics.SEES_STEALTH: ["Stealth"],
    topics.SEES_ELUSIVE: ["Elusive"],
    topics.KEEPS_FORMS: ["Bear Form"],
}
ANY_COUNTER = "charge"
CHOSEN = (*fit.OF_CHOSEN_NAME.traits, *fit.OF_CHOSEN_TYPE.traits)

_HAVING = {}  # by a trait's repr, since each card has nodes of its own


@cache
def _shelf():
    """Every card in a game, where a trait can be tried on it."""
    state = Scenario.duel(rules="tournament").game.state
    return state, [zones.create(state, card, 0, terms.ASIDE, terms.EVERYONE) for card in all_cards()]


@cache
def _keywords():
    return {node.name: node for node in all_nodes() if isinstance(node, Keyword)}


@cache
def _counters_in_use():
    return {node.name for node in all_nodes() if isinstance(node, ChangeCounters) and not node.removing}


def _is_printed(trait):
    if isinstance(trait, fit.Is):
        return trait.status in PRINTED_STATUSES
    if isinstance(trait, fit.Measured):
        return isinstance(trait.bound.limit, Fixed) and trait.stat is not Stat.DAMAGE
    return isinstance(trait, PRINTED) and trait not in CHOSEN


def _having(trait):
    """The places in `all_cards` of those with the trait, or None if that depends on the game."""
    if isinstance(trait, (Either, Neither)):
        found = [_fitting(group) for group in trait.groups]
        if isinstance(trait, Either):
            return frozenset().union(*found)
        return _of_kinds(0).difference(*[cards for cards in found if cards != _of_kinds(0)]) or None
    if not _is_printed(trait):
        return None
    if repr(trait) not in _HAVING:
        state, cards = _shelf()
        scope = Scope(0, 0, RULE, None)
        _HAVING[repr(trait)] = frozenset(place for place, card in enumerate(cards) if trait.fits(state, scope, card))
    return _HAVING[repr(trait)]


@cache
def _of_kinds(kinds):
    if kinds & terms.RESOURCE:
        kinds |= terms.QUEST | terms.LOCATION
    return frozenset(place for place, card in enumerate(all_cards()) if not kinds or card.kinds & kinds)


def _fitting(group):
    found = _of_kinds(group.kinds)
    for cards in map(_having, group.traits):
        found = found if cards is None else found & cards
    return found


@cache
def _listed(places):
    """By type, so that a rare type is met as often as a common one."""
    by_type = {}
    for place in sorted(places):
        card = all_cards()[place]
        by_type.setdefault((card.kinds, card.token, card.back is None), []).append(card)
    return list(by_type.values())


def fitting(group):
    """The real cards that the group describes, as far as what is printed on them goes, in a list for each type."""
    return _listed(_fitting(group))


def _is_of_combat(node):
    if isinstance(node, (Occurrence, Modifier)):
        return not COMBAT_TOPICS.isdisjoint([node.topic] if isinstance(node, Occurrence) else node.topics())
    return (
        (isinstance(node, Keyword) and node.bit != 0)
        or (isinstance(node, Damage) and node.combat)
        or (isinstance(node, fit.Is) and node.status in COMBAT_STATUSES)
        or (isinstance(node, fit.Related) and node.relation in (fit.Relation.ATTACKING, fit.Relation.IN_COMBAT_WITH))
        or isinstance(node, (DuringCombat, RemoveFromCombat))
    )


class Mentions:
    def __init__(self, tree):
        nodes = walk(tree)

        def all_(*kinds):
            return list(dict.fromkeys(node for node in nodes if isinstance(node, kinds)))

        self.combat = any(map(_is_of_combat, nodes))
        self.chain = any(group.zones == terms.CHAIN for group in all_(Group))
        self.tags = [tagging.tag for tagging in all_(Tagging) if tagging.tag]
        self.groups = [(group, cards) for group in all_(Group) if (cards := fitting(group))]
        narrow = [cards for group, cards in self.groups if _fitting(group) != _of_kinds(group.kinds)]
        self.heroes = [[cards] for by_type in narrow for cards in by_type if cards[0].back]
        self.topics = sorted(
            {event.topic for event in all_(Occurrence)} | {topic for node in all_(Modifier) for topic in node.topics()}
        )
        masks = [node.types for node in all_(Damage)] + [icon.damage_types for icon in all_(fit.Icon)]
        self.damage_types = [bit for bit in terms.DAMAGE_NAMES if any(mask & bit for mask in masks)]
        # A counter that no card adds would hide a misspelling.
        names = {node.name or ANY_COUNTER for node in all_(ChangeCounters, Counters, fit.WithCounter)}
        names |= {ANY_COUNTER for choice in all_(NameAmong) if choice.counters}
        self.counters = sorted(names & _counters_in_use())
        self.numbers = sorted({fixed.number for fixed in all_(Fixed) if 0 < fixed.number < terms.UNBOUNDED})
        relations = {trait.relation for trait in all_(fit.Related)} | {trait.status for trait in all_(fit.Is)}
        self.namesakes = fit.Relation.SAME_NAME in relations or any(not trait.name for trait in all_(fit.Named))
        self.attachments = not relations.isdisjoint((fit.Relation.ATTACHED_TO, fit.Status.ATTACHED, fit.Status.HOSTING))
        names = {trait.name for trait in all_(fit.HasKeyword)}
        for cue in [*self.topics, *(keyword.name for keyword in all_(Keyword))]:
            names.update(FOILS.get(cue, ()))
        self.keywords = [_keywords()[name] for name in sorted(names & _keywords().keys())]
