"""What a card is for, as a few numbers. They come from its hints, so a new word needs nothing here."""

from __future__ import annotations

from typing import Final

from wowtcg.bots.reading import phrases, read_effect, read_power
from wowtcg.bots.reading.powers import EVERY_ROUND, is_arrival, is_spent, unbundled
from wowtcg.bots.valuation import card_impacts as on_cards
from wowtcg.bots.valuation import character_impacts as on_characters
from wowtcg.bots.valuation.hints import Hint, OnCards
from wowtcg.bots.valuation.impacts import LONG
from wowtcg.engine import terms, topics
from wowtcg.engine.model.definition import Definition
from wowtcg.engine.rules.picking import Pick, Picking
from wowtcg.engine.tree.action import Action
from wowtcg.engine.tree.nodes import Effect, Node, walk
from wowtcg.engine.tree.power import Continuous, Payment, Triggered
from wowtcg.powers import references as refs
from wowtcg.powers.groups import Group
from wowtcg.powers.moves import CreateToken
from wowtcg.powers.piles import Search
from wowtcg.powers.replacements import Adjust, Double

ROLE_NAMES: Final[list[str]] = [
    "damage",
    "sweep",
    "ally_removal",
    "gear_removal",
    "healing",
    "prevention",
    "buff",
    "hindrance",
    "cards",
    "disruption",
    "summoning",
    "other",
    "drawback",
]
MOST_OF_A_ROLE: Final = 10.0
UNKNOWN_DAMAGE: Final = 8  # a generous guess at an amount that depends on the game
A_PARTY: Final = 4
RECURRING: Final = EVERY_ROUND + (topics.ATTACKED,)


class Roles:
    """Both lists hold a worth for each of `ROLE_NAMES`."""

    def __init__(self) -> None:
        self.in_hand: Final = [0.0] * len(ROLE_NAMES)  # all that the card does
        self.in_play: Final = [0.0] * len(ROLE_NAMES)  # what it still does once it is in play
        self.for_host = 0.0  # what it does for its host, if it is an attachment; below 0 for harm
        self.removes = 0  # the types of card that its `gear_removal` is for
        self.each_round = 0.0  # the worth of what it can do again in every round
        self.upkeep = 0.0  # what it costs in every round
        self.burst_in_hand = 0  # about the most damage that its powers could add to one turn
        self.burst_in_play = 0
        self.amplifies = False  # it might add to a turn's damage in some way that can't be counted


def _leaves(node: Node) -> list[tuple[Node, Hint]]:
    """The hints that the node is made of, each with the effect or power that gave it. Costs are left out."""
    if isinstance(node, Action):
        return [] if node.effect is None else _leaves(node.effect)
    below = [child for _, child in node.children() if not isinstance(child, Picking)]
    found = [leaf for child in below for leaf in _leaves(child)]
    if isinstance(node, Continuous):
        return found + [(node, part) for part in read_power(node, refs.THIS, LONG).leaves()]
    if isinstance(node, Search):
        return [(node, read_effect(node))]
    if isinstance(node, Effect) and not any(isinstance(child, (Effect, Action)) for child in below):
        return found + [(node, part) for part in read_effect(node).leaves()]
    return found


def _role(node: Node, hint: Hint) -> str:
    if hint.rough < 0:
        return "drawback"
    if not isinstance(hint, OnCards):
        return "summoning" if isinstance(node, CreateToken) else "cards" if isinstance(node, Search) else "other"
    impact = hint.impact
    if isinstance(impact, on_characters.Damage):
        return "sweep" if _hits_many(hint) else "damage"
    if isinstance(impact, on_cards.ChangeZone) and impact.origin != terms.PLAY:
        return "cards" if impact.zone == terms.HAND else "disruption" if impact.origin == terms.HAND else "other"
    if isinstance(impact, (on_cards.ChangeZone, on_cards.Steal)):
        kinds = hint.cards.card_kinds()
        return "gear_removal" if kinds and not kinds & terms.ALLY else "sweep" if _hits_many(hint) else "ally_removal"
    if isinstance(impact, (on_characters.AddAtk, on_characters.AddHealth)):
        return "buff" if hint.size.typical > 0 else "hindrance"
    return _SIMPLE_ROLES.get(type(impact), "other")


_SIMPLE_ROLES: Final[dict[type, str]] = {
    on_characters.Heal: "healing",
    on_characters.Shield: "prevention",
    on_characters.PreventDamage: "prevention",
    on_characters.Hide: "prevention",
    on_characters.GiveFerocity: "buff",
    on_characters.LowerStrikeCost: "buff",
    on_characters.Ready: "buff",
    on_characters.StopAttacking: "hindrance",
    on_characters.StopProtecting: "hindrance",
    on_characters.Exhaust: "hindrance",
    on_characters.LeaveCombat: "hindrance",
    on_cards.Draw: "cards",
    on_cards.Interrupt: "disruption",
    on_cards.StopPlaying: "disruption",
    on_cards.PutIntoPlay: "summoning",
}


def _hits_many(hint: OnCards) -> bool:
    cards = hint.cards
    if isinstance(cards, Pick):
        return phrases.spread(cards) > 1.5
    return isinstance(cards, Group) and cards.card_kinds() & terms.ALLY != 0


def _burst(hint: Hint) -> int:
    if not isinstance(hint, OnCards) or hint.rough <= 0:
        return 0
    size = max(hint.size.typical, 0) if hint.size.amount is None else UNKNOWN_DAMAGE
    if isinstance(hint.impact, on_characters.Damage):
        return 0 if hint.cards.card_kinds() == terms.ALLY else size
    if isinstance(hint.impact, on_characters.AddAtk):
        return size * A_PARTY if _hits_many(hint) else size
    return 0


def _amplifies(node: Node, hint: Hint) -> bool:
    if isinstance(hint, OnCards):
        return isinstance(hint.impact, (on_characters.Ready, on_characters.GiveFerocity, on_cards.Steal))
    return hint.vague


def _raises_damage(part: Node) -> bool:
    return isinstance(part, Double) or (isinstance(part, Adjust) and not part.lowers)


def _add(roles: Roles, node: Node, is_lasting: bool) -> None:
    for source, hint in _leaves(node):
        place = ROLE_NAMES.index(_role(source, hint))
        for worths in (roles.in_hand, roles.in_play) if is_lasting else (roles.in_hand,):
            worths[place] = min(worths[place] + abs(hint.rough), MOST_OF_A_ROLE)
        if ROLE_NAMES[place] == "gear_removal" and isinstance(hint, OnCards):
            roles.removes |= hint.cards.card_kinds()
        if isinstance(hint, OnCards) and isinstance(hint.cards, refs.Host):
            roles.for_host += hint.impact.typical(hint.size.typical)
        roles.burst_in_hand += _burst(hint)
        roles.burst_in_play += _burst(hint) if is_lasting else 0
        roles.amplifies = roles.amplifies or _amplifies(source, hint)
    roles.amplifies = roles.amplifies or any(_raises_damage(part) for part in walk(node))


def _read(card: Definition) -> Roles:
    roles = Roles()
    _add(roles, card.action, False)
    for power in unbundled(card.powers):
        _add(roles, power, not (isinstance(power, Triggered) and is_arrival(power)))
        if isinstance(power, Triggered) and power.occurrences[0].topic in RECURRING:
            worth = read_effect(power.action.effect).rough
            roles.each_round += min(max(worth, 0.0), MOST_OF_A_ROLE)
            roles.upkeep += min(max(-worth, 0.0), MOST_OF_A_ROLE)
        elif isinstance(power, Payment) and not is_spent(power):
            worth = read_effect(power.action.effect).rough + read_effect(power.action.cost).rough
            roles.each_round += min(max(worth - 0.4 * power.action.resources, 0.0), MOST_OF_A_ROLE)
    return roles


_ROLES: Final[dict[Definition, Roles]] = {}


def roles_of(card: Definition) -> Roles:
    found = _ROLES.get(card)
    if found is None:
        found = _ROLES[card] = _read(card)
    return found
