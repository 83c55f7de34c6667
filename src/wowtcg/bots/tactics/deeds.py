"""What playing a card or using a power would gain, and what it would cost."""

from __future__ import annotations

from typing import Final

from wowtcg.bots.insight import blows, encounters, reserves
from wowtcg.bots.insight.profiles import Outlook, hint, outlook
from wowtcg.bots.insight.sight import Sight
from wowtcg.engine.model import decision as asks
from wowtcg.engine.model.card import Card
from wowtcg.engine.model.decision import Option
from wowtcg.engine.model.definition import Definition
from wowtcg.engine.model.terms import ALLY, DUAL_WIELD, FEROCITY, HAND, HERO
from wowtcg.engine.modifiers.characteristics import has_keyword
from wowtcg.engine.rules.options import use_key
from wowtcg.engine.rules.paying import funds
from wowtcg.engine.rules.pricing import other_costs, price
from wowtcg.engine.rules.uniqueness import MELEE, OFF_HAND, TWO_HANDED
from wowtcg.engine.tree.action import Action
from wowtcg.engine.tree.power import Payment
from wowtcg.engine.tree.scope import CARD, GRANTOR, POWER, REWARD, Scope

MOST_USES: Final = 12  # of one power in a turn
MOST_X: Final = 12
WORTH_TRYING: Final = 1.2  # the least that is expected of what a bot can't read
SLIGHT: Final = 0.05
POINTLESS: Final = -1e6


class Deed:
    """`place` is its option's. `gain` is net of the card and of every cost but `resources`."""

    def __init__(self, place: int, gain: float, resources: int) -> None:
        self.place: Final = place
        self.gain: Final = gain
        self.resources: Final = resources
        self.recruits = False  # it adds an ally to the party
        self.draws = False  # it brings cards, and leaves the table as it is
        self.played: Definition | None = None  # from the hand


def action_of(sight: Sight, option: Option) -> Action:
    power = option.about
    return power.action if isinstance(power, Payment) else sight.game.cards[option.card].printed.action


def is_worn_out(sight: Sight, option: Option) -> bool:
    uses = sight.game.uses
    return option.verb == asks.USE and len(uses) > 0 and uses.get(use_key(option.card, option.word), 0) >= MOST_USES


def appraise(sight: Sight, option: Option, place: int) -> Deed:
    card = sight.game.cards[option.card]
    power = option.about
    if not isinstance(power, Payment):
        return appraise_play(sight, card, option.number, place)
    if is_worn_out(sight, option):
        return Deed(place, POINTLESS, 0)
    action = power.action
    scope = Scope(sight.seat, card.id, REWARD if power.reward else POWER, action)
    if option.number:
        scope.note(GRANTOR, [option.number])
    foreseen = outlook(action)
    gain = _foresee(sight, scope, action, foreseen)
    if foreseen.body.vague and not sight.game.uses and sight.is_main:
        gain = max(gain, WORTH_TRYING)
    if power.reward and not foreseen.body.reactive:
        gain *= sight.weights.quest
    if action.activate:
        gain -= _cost_of_exhausting(sight, card)
    deed = Deed(place, gain, price(sight.game, scope, action))
    deed.draws = foreseen.draws
    return deed


def _foresee(sight: Sight, scope: Scope, action: Action, foreseen: Outlook) -> float:
    """It leaves the best X in the scope."""
    if not action.has_x:
        return foreseen.whole.value(sight, scope)
    game = sight.game
    available = funds(game, sight.seat)
    best = POINTLESS
    best_x = 0
    for x in range(MOST_X + 1):
        scope.x = x
        if price(game, scope, action) > available or (
            action.cost is not None and not action.cost.possible(game, scope)
        ):
            break
        gain = foreseen.whole.value(sight, scope) - sight.weights.spare * x
        if gain > best:
            best, best_x = gain, x
    scope.x = best_x
    return best


def _cost_of_exhausting(sight: Sight, card: Card) -> float:
    fighter = sight.fighter(card)
    if fighter is None:
        return 0.15 * card.printed.defense if sight.is_main else 0.0
    guard = sight.weights.guard * 2 if fighter.protects and sight.is_main else 0.0
    return guard + (sight.face_damage(fighter, blows.might(sight.game, fighter)) if fighter.attacks else 0.0)


def appraise_play(sight: Sight, card: Card, way: int, place: int) -> Deed:
    printed = card.printed
    action = printed.action
    weights = sight.weights
    scope = Scope(sight.seat, card.id, CARD, action)
    scope.way = way
    foreseen = outlook(action)
    gain = _foresee(sight, scope, action, foreseen)
    if way:
        for cost in other_costs(sight.game, scope, action):
            gain += 0.0 if cost is action.cost else hint(cost).value(sight, scope)
    known = sight.profile(card)
    held = sight.keep(card) if card.zone == HAND else 0.0
    if not printed.stays:
        gain -= held * (weights.patience if foreseen.body.reactive else weights.commit)
    elif printed.hosting is not None:
        gain += known.arrival.rough - held * weights.commit
    else:
        worth = sight.fresh_worth(card)
        gain += max(worth - held * weights.commit, 0.2 * worth) + known.arrival.value(sight, scope)
        if printed.limited or printed.kinds & HERO:
            gain -= _displaced(sight, card)
        if known.bits & FEROCITY and sight.is_main:
            gain += 0.5 * printed.atk
        if sight.is_raid and encounters.is_lifeline(sight.game, sight.seat, printed):
            gain += weights.own_death
        elif sight.is_raid and card.zone == HAND:
            gain -= reserves.exposure(sight.game, weights, card)
    if sight.is_main and (foreseen.body.vague or known.on_host.vague):
        gain = max(gain, WORTH_TRYING)
    deed = Deed(place, gain, price(sight.game, scope, action))
    deed.recruits = printed.kinds & ALLY != 0
    deed.draws = foreseen.draws and not printed.stays
    deed.played = printed if card.zone == HAND else None
    return deed


def _displaced(sight: Sight, card: Card) -> float:
    """The worth of what would have to go, since it can't be controlled along with this card (CR 414)."""
    game = sight.game
    printed = card.printed
    rivals: list[float] = []
    room = 1
    for other in game.seats[sight.seat].party:
        theirs = other.printed
        if not theirs.limited:
            continue
        if (
            (printed.unique and theirs.name == printed.name)
            or (TWO_HANDED in printed.tags and OFF_HAND in theirs.tags)
            or (OFF_HAND in printed.tags and TWO_HANDED in theirs.tags)
        ):
            return sight.worth(other)
        for tag, limit in printed.limits.items():
            if tag in theirs.tags:
                rivals.append(sight.worth(other))
                is_light = tag == MELEE and TWO_HANDED not in printed.tags and TWO_HANDED not in theirs.tags
                room = limit + 1 if is_light and has_keyword(game, game.hero(sight.seat), DUAL_WIELD) else limit
    return min(rivals) if len(rivals) >= room else 0.0
