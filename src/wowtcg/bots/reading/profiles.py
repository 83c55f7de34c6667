"""What a bot makes of a card or a link's action. Each is worked out once."""

from __future__ import annotations

from typing import Final

from wowtcg.bots.reading import followed_by, read_effect, read_standing, with_picks
from wowtcg.bots.reading.phrases import secrecy
from wowtcg.bots.reading.powers import arrivals, damage_each_turn, pays_by_flipping
from wowtcg.bots.reading.raid import (
    assault_of,
    empties_a_hand,
    heals_group,
    stops_plays,
    sweeps,
)
from wowtcg.bots.valuation.character_impacts import AddAtk, LowerStrikeCost
from wowtcg.bots.valuation.hints import NOTHING, PUBLIC, Hint, OnCards
from wowtcg.bots.valuation.impacts import BRIEF
from wowtcg.bots.valuation.profiles import ActionHints, Profile, Reader
from wowtcg.engine import topics
from wowtcg.engine.model.definition import Definition
from wowtcg.engine.terms import ALLY, DUAL_WIELD, FEROCITY, HERO, LOCATION, QUEST, WEAPON
from wowtcg.engine.tree.action import Action
from wowtcg.engine.tree.nodes import Effect, Node, walk
from wowtcg.engine.tree.power import Clause, Keyword
from wowtcg.powers.amounts import EVEN, ODD, Count
from wowtcg.powers.changes import Stats
from wowtcg.powers.conditions import Compare
from wowtcg.powers.moves import Move, Way
from wowtcg.powers.piles import Draw
from wowtcg.powers.traits import Icon, WithCounter


def _read_action(action: Action) -> ActionHints:
    body = read_effect(action.effect)
    paid = followed_by(action.cost, body)
    found = ActionHints(body, paid, with_picks(action.targets, paid))
    parts = walk(action)
    found.draws = not body.reactive and any(_brings_cards(part) for part in parts)
    leaves = body.leaves()
    found.only_aids_attacks = all(_aids_an_attack(leaf) for leaf in leaves)
    found.only_aids_strikes = all(isinstance(leaf, OnCards) and leaf.cards.card_kinds() == WEAPON for leaf in leaves)
    found.counters = [part.name for part in parts if isinstance(part, WithCounter)]
    found.parity = _parity_test(parts)
    found.discards = action.cost is not None and any(_is_discard(part) for part in walk(action.cost))
    found.icons = _icons(action.cost)
    return found


def _aids_an_attack(hint: Hint) -> bool:
    impact = hint.impact if isinstance(hint, OnCards) and hint.rough > 0 else None
    return isinstance(impact, (AddAtk, LowerStrikeCost)) and impact.span == BRIEF


def _icons(cost: Effect | None) -> int:
    types = 0
    for part in [] if cost is None else walk(cost):
        if isinstance(part, Icon):
            types |= part.damage_types
    return types


def _parity_test(parts: list[Node]) -> Compare | None:
    for part in parts:
        if isinstance(part, Compare) and isinstance(part.amount, Count) and part.bound in (ODD, EVEN):
            return part
    return None


def _brings_cards(part: Node) -> bool:
    return isinstance(part, Draw) or (isinstance(part, Move) and part.way is Way.TO_HAND)


def _is_discard(part: Node) -> bool:
    return isinstance(part, Move) and part.way is Way.DISCARD


def _read_card(card: Definition) -> Profile:
    standing = read_standing(card)
    found = Profile(card)
    found.arrival = arrivals(card)
    found.each_turn = damage_each_turn(card)
    found.on_host = standing if card.hosting is not None else NOTHING
    found.growth = [clause for clause in card.kit.clauses if _is_growth(clause)]
    found.flips = pays_by_flipping(card)
    found.activates = card.kinds & ALLY != 0 and any(part.payment.action.activate for part in card.kit.payments)
    found.gives_dual_wield = any(isinstance(part, Keyword) and part.bit == DUAL_WIELD for part in walk(card))
    found.is_idle = _cant_attack(card)
    found.powers = _bounded(card, standing)
    found.weapon_worth = max(0.5, 1.5 + 1.3 * card.atk - 0.6 * card.strike_cost) if card.kinds & WEAPON else 0.0
    found.promise = _promise(card, found)
    found.assault = assault_of(card)
    found.sweeps = sweeps(card)
    found.heals_group = heals_group(card)
    found.stops_plays = stops_plays(card)
    found.disrupts = found.stops_plays or empties_a_hand(card)
    found.inspires = any(keyword.name == "Inspire" for keyword in card.kit.keywords)
    return found


def _promise(card: Definition, known: Profile) -> float:
    body = 1.0 + 0.8 * card.atk + 0.55 * card.health if card.kinds & ALLY else known.weapon_worth
    haste = 0.4 * card.atk if known.bits & FEROCITY else 0.0
    effect = action_hints(card.action).whole.rough if card.hosting is None else 0.0
    read = body + haste + known.arrival.rough + effect + (known.powers if card.stays else 0.0)
    # A card's cost is its designers' opinion of it, and a check on ours.
    return 0.7 * min(max(read, 1.0), 4.0 + 2.0 * min(card.cost, 6)) + 0.3 * _going_rate(card)


def _going_rate(card: Definition) -> float:
    return 1.8 + 1.1 * min(card.cost, 9)


def _is_growth(clause: Clause) -> bool:
    """Whether it changes the card's own ATK or health, by what all can see."""
    stats = clause.modifier
    return clause.subject is None and isinstance(stats, Stats) and secrecy(stats, clause.condition) == PUBLIC


def _cant_attack(card: Definition) -> bool:
    for clause in card.kit.clauses:
        if clause.topic == topics.CANT_ATTACK and clause.subject is None and clause.condition is None:
            return True
    return False


def _bounded(card: Definition, standing: Hint) -> float:
    if card.kinds & (HERO | QUEST | LOCATION):
        return max(0.0, min(standing.rough, 8.0))
    if card.kinds & ALLY:
        return max(-3.0, min(standing.rough, 3.0 + 1.2 * card.cost))
    read = max(0.0, min(standing.rough + 1.3 * card.defense, 4.0 + 1.5 * card.cost))
    if card.kinds & WEAPON:
        return read
    return 0.6 * read + 0.3 * _going_rate(card) if card.name else 0.0


_PROFILES: Final[dict[Definition, Profile]] = {}
_ACTION_HINTS: Final[dict[Action, ActionHints]] = {}
_HINTS: Final[dict[Effect, Hint]] = {}


def profile(card: Definition) -> Profile:
    found = _PROFILES.get(card)
    if found is None:
        found = _PROFILES[card] = _read_card(card)
    return found


def action_hints(action: Action) -> ActionHints:
    found = _ACTION_HINTS.get(action)
    if found is None:
        found = _ACTION_HINTS[action] = _read_action(action)
    return found


def hint(effect: Effect) -> Hint:
    found = _HINTS.get(effect)
    if found is None:
        found = _HINTS[effect] = read_effect(effect)
    return found


class CachingReader(Reader):
    def profile(self, card: Definition) -> Profile:
        return profile(card)

    def action_hints(self, action: Action) -> ActionHints:
        return action_hints(action)


READER: Final = CachingReader()
