"""Twins of a card, each of which looks the same and lacks one thing that the card does."""

from dataclasses import dataclass, replace
from functools import cache

from wowtcg.cards.pool import POOL, cards_of
from wowtcg.engine.model.definition import Definition
from wowtcg.engine.rules.picking import Picking
from wowtcg.engine.rules.steps import Choosing, Mode
from wowtcg.engine.tree.action import Action
from wowtcg.engine.tree.nodes import Effect, Node, walk
from wowtcg.engine.tree.power import Continuous, Grant, Keyword, Kit, Payment, Triggered
from wowtcg.powers import CANT_ATTACK, CANT_EXHAUST, CardType, X, card, plus
from wowtcg.powers.deckbuilding import Exclusion
from wowtcg.powers.durations import Lasting
from wowtcg.powers.flow import Naming
from wowtcg.powers.moves import Move, Way
from wowtcg.powers.one_off import OneOffEffect
from wowtcg.powers.table import Require
from wowtcg.raids import raid_with_card
from wowtcg.raids.base.pile import Retinue

FACTS = (
    "key set_code number action powers instant ongoing hosts hosting atk health defense strike_cost capacity "
    "damage_type factions classes talents professions requires reputation token back"
).split()
UNBRANCHING = ("action", "effect", "choice")  # fields that are left out of a twin's name


@dataclass(frozen=True)
class Twin:
    original: Definition
    lack: str  # the power's label or "play", after "back/" on a hero's back, and then the way down its tree
    power: Node  # the power, or the card's action, that the lack is in
    card: Definition

    def is_within(self, lack):
        return f"{self.lack}/".startswith(f"{lack}/")

    def __str__(self):
        return f"{self.original.key} {self.original.name}: {self.lack}"


@dataclass(frozen=True, eq=False)
class Inert(Effect):
    """Can be chosen or paid whenever the effect can, and does nothing."""

    effect: Effect | None

    def perform(self, game, scope):
        pass

    def possible(self, game, scope):
        return self.effect is None or self.effect.possible(game, scope)


@cache
def all_nodes():
    return list(dict.fromkeys(node for card in POOL.cards if not card.unplayable for node in walk(card)))


@cache
def all_cards():
    """The playable cards, and the tokens that they make."""
    return [node for node in all_nodes() if isinstance(node, Definition) and not node.key.endswith("/back")]


def cards_to_probe(code):
    """The playable cards of one set or raid, and the tokens that they make."""
    raid = raid_with_card(code)
    cards = raid.spec.cards if raid else [card for card in cards_of(code).values() if not card.unplayable]
    parts = dict.fromkeys(node for card in cards for node in walk(card) if isinstance(node, Definition))
    return [part for part in parts if not part.key.endswith("/back")]


def reprinted(original, **changes):
    facts = {fact: getattr(original, fact) for fact in FACTS}
    return Definition(original.name, original.kinds, **{**facts, "tags": original.type_line, **changes})


def _with_powers(original, powers):
    """The powers include the card's rules about its own cost, so its action is built anew."""
    cost = plus(original.cost, X) if original.action.x_resources else original.cost
    action = card(CardType(original.kinds), "", "", cost=cost, effect=original.action.effect, powers=powers).action
    return reprinted(original, powers=tuple(powers), action=action)


def _hollow(power):
    """What is left of a power that does nothing. Its name, its link and its cost are no proof that it works."""
    if isinstance(power, Keyword):
        return [Keyword(power.name)]
    if isinstance(power, (Triggered, Payment)):
        return [replace(power, action=replace(power.action, effect=None))]
    return []


def _swapped(node, name, children):
    field, _, place = name.partition(".")
    if not place:
        return replace(node, **{field: children[0]})
    old = getattr(node, field)
    new = (*old[: int(place)], *children, *old[int(place) + 1 :])
    return Grant(new, Kit(new)) if isinstance(node, Grant) else replace(node, **{field: new})


def _is_whole(node):
    if isinstance(node, Keyword):
        return not isinstance(node.about, Effect)  # as a Death Rattle's is
    if isinstance(node, Grant):
        return all(isinstance(power, Keyword) and _is_whole(power) for power in node.powers)
    if isinstance(node, Choosing):
        # A card chosen to stay on top of a deck is there already, so only the choice shows.
        return isinstance(node.effect, Move) and node.effect.way is Way.TO_TOP
    return isinstance(node, (Picking, OneOffEffect))


def _parts(node):
    if isinstance(node, Action):
        return [] if node.effect is None else [("effect", node.effect)]
    if isinstance(node, (Keyword, Grant)):
        return [(name, power) for name, power in node.children() if name.startswith("powers.")]
    if isinstance(node, (Lasting, Continuous)):
        implied = [CANT_ATTACK] if CANT_EXHAUST in node.modifiers else []  # an attacker must exhaust
        return [(name, part) for name, part in node.children() if name.startswith("modifiers.") and part not in implied]
    inner = [(name, child) for name, child in node.children() if isinstance(child, (Effect, Mode, Action))]
    return [(name, child) for name, child in inner if not isinstance(child, Picking)]


def _lacking(node):
    """Each way to leave out one sentence or modifier: where it is, and what stands in the node's place."""
    parts = [] if _is_whole(node) else _parts(node)
    for name, child in parts:
        for below, remains in _lacking(child):
            step = "" if name in UNBRANCHING else f"/{name.rpartition('.')[2]}"
            yield step + below, [_swapped(node, name, remains)]
    if isinstance(node, Require):
        yield "", [Inert(None)]
    elif not parts and not isinstance(node, (Naming, Action)):
        yield "", [Inert(node)] if isinstance(node, Effect) else _hollow(node)


def _restates_a_rule(power, hero):
    """A Monster hero shares no icon with an Alliance or a Horde card anyway, nor a classless one with a class card."""
    return isinstance(power, Exclusion) and not (power.talents or (power.classes and hero.classes))  # CR 100.2a


def twins_of(original):
    # A power that is printed several times counts as one.
    labels = {power: label for label, power in reversed(original.children()[: len(original.powers)])}
    for power, label in reversed(labels.items()):
        # A retinue is no power, but the list of a boss's tokens, which are probed as cards.
        is_no_power = isinstance(power, Retinue) or _restates_a_rule(power, original)
        for part, remains in () if is_no_power else _lacking(power):
            powers = [kept for printed in original.powers for kept in (remains if printed is power else [printed])]
            yield Twin(original, label + part, power, _with_powers(original, powers))
    for part, [action] in _lacking(original.action):
        yield Twin(original, "play" + part, original.action, reprinted(original, action=action))
    for twin in twins_of(original.back) if original.back else ():
        yield Twin(original, f"back/{twin.lack}", twin.power, reprinted(original, back=twin.card))
