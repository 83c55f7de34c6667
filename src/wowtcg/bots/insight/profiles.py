"""What a bot makes of a card or a link's action. Each is worked out once."""

from __future__ import annotations

from typing import Final
from zlib import crc32

from wowtcg.bots.insight.hints import NOTHING, OPEN, Hint
from wowtcg.bots.reading import followed_by, read_effect, read_standing, with_picks
from wowtcg.bots.reading.phrases import veil
from wowtcg.bots.reading.powers import arrivals, pays_by_flipping
from wowtcg.bots.reading.raid import assault_of, empties_a_hand, gags, omen_of, rallies, revives_its_twin, sweeps
from wowtcg.engine.model.definition import Definition
from wowtcg.engine.model.terms import ALLY, FEROCITY, HERO, LOCATION, QUEST, WEAPON
from wowtcg.engine.modifiers import topics
from wowtcg.engine.tree.action import Action
from wowtcg.engine.tree.nodes import Effect, Node, walk
from wowtcg.engine.tree.power import Clause
from wowtcg.powers.amounts import EVEN, ODD, Count
from wowtcg.powers.changes import Stats
from wowtcg.powers.conditions import Compare
from wowtcg.powers.moves import Move, Way
from wowtcg.powers.piles import Draw
from wowtcg.powers.traits import Icon, WithCounter


class Outlook:
    """`body` takes its targets from the scope. `whole` picks its own, and includes costs other than resources."""

    def __init__(self, action: Action) -> None:
        self.body: Final = read_effect(action.effect)
        self.paid: Final = followed_by(action.cost, self.body)
        self.whole: Final = with_picks(action.targets, self.paid)
        parts = walk(action)
        self.draws: Final = not self.body.reactive and any(_brings_cards(part) for part in parts)
        self.counters: Final = [part.name for part in parts if isinstance(part, WithCounter)]  # those it asks about
        self.parity: Final = _parity_test(parts)  # holds for a raider who is about to be hurt
        self.discards: Final = action.cost is not None and any(_is_discard(part) for part in walk(action.cost))
        self.icons: Final = _icons(action.cost)  # the damage types of the cards that can pay its cost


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


class Profile:
    def __init__(self, card: Definition) -> None:
        standing = read_standing(card)
        self.mark: Final = crc32(card.key.encode())  # the same in every process, unlike its hash
        self.bits: Final = card.kit.bits
        self.revives: Final = revives_its_twin(card)
        self.omen: Final = omen_of(card)  # an event that goes better for the raiders while this card is in play
        self.arrival: Final = arrivals(card)  # what it does as it enters play
        self.on_host: Final = standing if card.hosting is not None else NOTHING
        self.flips: Final = pays_by_flipping(card)
        self.growth: Final = [clause for clause in card.kit.clauses if _is_growth(clause)]
        self.assault: Final = assault_of(card)
        self.sweeps: Final = sweeps(card)
        self.rallies: Final = rallies(card)
        self.gags: Final = gags(card)
        self.foils: Final = self.gags or empties_a_hand(card)
        self.inspires: Final = any(keyword.name == "Inspire" for keyword in card.kit.keywords)
        self.activates: Final = card.kinds & ALLY != 0 and any(
            part.payment.action.activate for part in card.kit.payments
        )
        self.is_idle: Final = _cant_attack(card)
        self.powers: Final = _bounded(card, standing)  # the worth of what it does while in play
        self.edge: Final = max(0.5, 1.5 + 1.3 * card.atk - 0.6 * card.strike_cost) if card.kinds & WEAPON else 0.0
        body = 1.0 + 0.8 * card.atk + 0.55 * card.health if card.kinds & ALLY else self.edge
        haste = 0.4 * card.atk if self.bits & FEROCITY else 0.0
        effect = outlook(card.action).whole.rough if card.hosting is None else 0.0
        read = body + haste + self.arrival.rough + effect + (self.powers if card.stays else 0.0)
        # A card's cost is its designers' opinion of it, and a check on ours.
        self.promise: Final = 0.7 * min(max(read, 1.0), 4.0 + 2.0 * min(card.cost, 6)) + 0.3 * _going_rate(card)


def _going_rate(card: Definition) -> float:
    return 1.8 + 1.1 * min(card.cost, 9)


def _is_growth(clause: Clause) -> bool:
    """Whether it changes the card's own ATK or health, by what all can see."""
    stats = clause.modifier
    return clause.subject is None and isinstance(stats, Stats) and veil(stats, clause.condition) == OPEN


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
_OUTLOOKS: Final[dict[Action, Outlook]] = {}
_HINTS: Final[dict[Effect, Hint]] = {}


def profile(card: Definition) -> Profile:
    found = _PROFILES.get(card)
    if found is None:
        found = _PROFILES[card] = Profile(card)
    return found


def outlook(action: Action) -> Outlook:
    found = _OUTLOOKS.get(action)
    if found is None:
        found = _OUTLOOKS[action] = Outlook(action)
    return found


def hint(effect: Effect) -> Hint:
    found = _HINTS.get(effect)
    if found is None:
        found = _HINTS[effect] = read_effect(effect)
    return found
