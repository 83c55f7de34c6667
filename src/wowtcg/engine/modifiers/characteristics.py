"""What a card is now, in any zone, after every modifier. One that has moved on reads as last known."""

from __future__ import annotations

from typing import TYPE_CHECKING

from wowtcg.engine import topics
from wowtcg.engine.model.card import NO_COUNTS, NOBODY, Card
from wowtcg.engine.model.state import NO_ACTIVES
from wowtcg.engine.modifiers.in_force import (
    applies,
    changed,
    granting,
    has_lost,
    measure,
    modified,
    ruled,
    silenced,
    watching,
)
from wowtcg.engine.terms import ALLY, COUNTER_BONUS, FROM_WEAPON, HERO, MELEE, PLAY, WEAPON
from wowtcg.engine.tree.nodes import Fixed
from wowtcg.engine.tree.power import Keyword, LabelledPayment, Retagging
from wowtcg.engine.tree.scope import GRANTOR, RULE, Scope

if TYPE_CHECKING:
    from wowtcg.engine.model.state import State


def kinds(game: State, card: Card) -> int:
    if not game.survey.has_check_modifiers or card.became or not game.index[topics.KINDS]:
        return card.kinds
    return modified(game, topics.KINDS, card, card.kinds, NOBODY)


def has_tag(game: State, card: Card, tag: str) -> bool:
    present = tag in card.printed.tags
    for active in game.index[topics.TAGS]:
        modifier = active.modifier
        assert isinstance(modifier, Retagging)
        if modifier.retag(game, active, tag, present) != present and applies(game, active, card, NOBODY):
            present = not present
    return present


def wielded(game: State, card: Card) -> list[Card]:
    """The weapons associated with a character in this combat (CR 303.2a)."""
    weapons = [game.cards[weapon] for weapon in game.weapons]
    return [weapon for weapon in weapons if weapon.wielder == card.id and not weapon.became]


def with_counters(card: Card, topic: int, value: int) -> int:
    if card.counters is not NO_COUNTS:
        for name, count in card.counters.items():
            if name in COUNTER_BONUS:
                atk, health, defense = COUNTER_BONUS[name]
                value += count * (atk if topic == topics.ATK else health if topic == topics.HEALTH else defense)
    return value


def atk(game: State, card: Card) -> int:
    return max(0, signed_atk(game, card))


def signed_atk(game: State, card: Card) -> int:
    """For a calculation or a comparison, in which it may be negative (CR 104.2)."""
    if card.became and card.zone == PLAY:
        return card.last_atk
    value = modified(game, topics.ATK, card, with_counters(card, topics.ATK, card.printed.atk), NOBODY)
    if game.weapons:
        for weapon in wielded(game, card):
            value += atk(game, weapon)
    return value if value and kinds(game, card) & (HERO | ALLY | WEAPON) else 0


def health(game: State, card: Card) -> int:
    if card.became and card.zone == PLAY:
        return card.last_health
    value = with_counters(card, topics.HEALTH, card.printed.health)
    return max(0, modified(game, topics.HEALTH, card, value, NOBODY) if game.survey.has_check_modifiers else value)


def defense(game: State, card: Card) -> int:
    return max(0, signed_defense(game, card))


def signed_defense(game: State, card: Card) -> int:
    return modified(game, topics.DEFENSE, card, with_counters(card, topics.DEFENSE, card.printed.defense), NOBODY)


def strike_cost(game: State, card: Card) -> int:
    return max(0, modified(game, topics.STRIKE_COST, card, card.printed.strike_cost, NOBODY))


def damage_types(game: State, card: Card) -> int:
    types = modified(game, topics.DAMAGE_TYPES, card, card.printed.damage_type, NOBODY)
    if game.weapons:
        for weapon in wielded(game, card):
            types |= damage_types(game, weapon)
    return types


def combat_damage_types(game: State, card: Card) -> int:
    return damage_types(game, card) or MELEE  # CR 408.3a


def is_fatally_damaged(game: State, card: Card) -> bool:
    return card.damage > 0 and card.damage >= health(game, card)


def has_keyword(game: State, card: Card, bits: int) -> bool:
    """Whether the card has any of these keywords."""
    found = card.printed.kit.bits & bits != 0
    if game.index[topics.LOST_KEYWORDS]:
        return any(keyword.bit & bits for keyword in keywords(game, card))
    if not found:
        for active in watching(game, topics.KEYWORDS):
            if granting(active).granted(game, active, card).bits & bits and applies(game, active, card, NOBODY):
                found = True
                break
    if not found and game.weapons and bits & FROM_WEAPON:
        found = any(has_keyword(game, weapon, bits & FROM_WEAPON) for weapon in wielded(game, card))
    return found and not silenced(game, card)


def _is_void(game: State, card: Card, keyword: Keyword, grant: Scope | None) -> bool:
    """Whether its amount works out at 0, as that of Assault X or Mend X can, so that the card does not have it."""
    number = keyword.number
    if number is None or isinstance(number, Fixed):
        return False
    scope = Scope(card.controller, card.id, RULE, None)
    if grant is not None:
        scope.x = grant.x
        scope.notes = grant.notes
        scope.note(GRANTOR, [grant.source])
    return measure(game, scope, number, card) <= 0


def _in_effect(game: State, card: Card, found: list[Keyword], about: str, grant: Scope | None) -> list[Keyword]:
    return [
        keyword for keyword in found if (about and keyword.name != about) or not _is_void(game, card, keyword, grant)
    ]


def keywords(game: State, card: Card, about: str = "") -> list[Keyword]:
    """Asked `about` one keyword, it leaves out gifts of others, which may themselves depend on that one (CR 719)."""
    if silenced(game, card):
        return []
    found = _in_effect(game, card, card.printed.kit.keywords, about, None)
    for active in watching(game, topics.KEYWORDS):
        given = granting(active).granted(game, active, card).keywords
        if any(not about or keyword.name == about for keyword in given) and applies(game, active, card, NOBODY):
            found += _in_effect(game, card, given, about, active.scope)
    if game.weapons:
        for weapon in wielded(game, card):
            found += [keyword for keyword in keywords(game, weapon, about) if keyword.bit & FROM_WEAPON]
    if game.index[topics.LOST_KEYWORDS]:
        for lost in [keyword for keyword in found if has_lost(game, card, keyword.name)]:
            for part in [lost, *lost.powers]:
                if isinstance(part, Keyword) and part in found:
                    found.remove(part)
    return found


def is_instant(game: State, card: Card) -> bool:
    if not (card.printed.instant or ruled(game, topics.IS_INSTANT, card, NOBODY)):
        return False
    return not ruled(game, topics.LOSES_INSTANT, card, NOBODY)


def given_payments(game: State, card: Card) -> list[LabelledPayment]:
    found: list[LabelledPayment] = []
    for active in game.index[topics.GRANTS] if game.survey.granted[topics.PAYMENTS] else NO_ACTIVES:
        given = granting(active).granted(game, active, card).payments
        if given and applies(game, active, card, NOBODY):
            grantor = active.scope.source
            found += [LabelledPayment(f"{power.label}@{active.key}", power.payment, grantor) for power in given]
    return found


def payments(game: State, card: Card) -> list[LabelledPayment]:
    """The card's payment and reward powers, printed or given."""
    found = card.printed.kit.payments + given_payments(game, card)
    return [] if found and silenced(game, card) else found


def explain(game: State, card: Card, topic: int, printed: int) -> list[tuple[Card, int]]:
    """Why a number is not as printed: each card that changes it, and by how much. Counters count as the card's own."""
    value = printed if topic == topics.STRIKE_COST else with_counters(card, topic, printed)
    changes = [(card, value - printed)]
    for active in watching(game, topic):
        if applies(game, active, card, NOBODY):
            before, value = value, changed(game, active, card, value)
            changes.append((game.cards[active.scope.source], value - before))
    if topic == topics.ATK:
        changes += [(weapon, atk(game, weapon)) for weapon in wielded(game, card)]
    return [change for change in changes if change[1]]
