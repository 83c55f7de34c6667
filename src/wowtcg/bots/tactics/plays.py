"""What playing a card or using a power would gain, and what it would cost."""

from __future__ import annotations

from typing import Final

from wowtcg.bots.reading.profiles import action_hints, hint
from wowtcg.bots.valuation import combat
from wowtcg.bots.valuation.board import Board
from wowtcg.bots.valuation.hints import NOTHING
from wowtcg.bots.valuation.profiles import ActionHints
from wowtcg.engine.model import decision as asks
from wowtcg.engine.model.card import Card
from wowtcg.engine.model.decision import Option
from wowtcg.engine.model.definition import Definition
from wowtcg.engine.modifiers.characteristics import has_keyword
from wowtcg.engine.rules.options import use_key
from wowtcg.engine.rules.paying import funds
from wowtcg.engine.rules.pricing import other_costs, price
from wowtcg.engine.rules.uniqueness import MELEE, OFF_HAND, TWO_HANDED
from wowtcg.engine.terms import ALLY, DUAL_WIELD, FEROCITY, HAND, HERO
from wowtcg.engine.tree.action import Action
from wowtcg.engine.tree.cost_choice import PRINTED_COST, CostChoice
from wowtcg.engine.tree.power import Payment
from wowtcg.engine.tree.scope import CARD, GRANTOR, POWER, REWARD, Scope

MOST_USES: Final = 12  # of one power in a turn
MOST_X: Final = 12
WORTH_TRYING: Final = 1.2  # the least that is expected of what a bot can't read
SLIGHT: Final = 0.05
POINTLESS: Final = -1e6


class Play:
    """`place` is its option's. `gain` is net of the card and of every cost but `resources`."""

    def __init__(self, place: int, gain: float, resources: int) -> None:
        self.place: Final = place
        self.gain: Final = gain
        self.resources: Final = resources
        self.recruits = False  # it adds an ally to the party
        self.draws = False  # it brings cards, and leaves the table as it is
        self.played: Definition | None = None  # from the hand


def action_of(board: Board, option: Option) -> Action:
    power = option.about
    return power.action if isinstance(power, Payment) else board.game.cards[option.card].printed.action


def is_worn_out(board: Board, option: Option) -> bool:
    uses = board.game.uses
    return option.verb == asks.USE and len(uses) > 0 and uses.get(use_key(option.card, option.word), 0) >= MOST_USES


def is_needless(board: Board, option: Option) -> bool:
    """Whether it pays for a boss's own way out, such as a shelter, that the seat has already or does not need."""
    power = option.about
    return isinstance(power, Payment) and power.users is not None and appraise(board, option, 0).gain <= SLIGHT


def is_outclassed(board: Board, option: Option) -> bool:
    """Whether it plays a card that does nothing as it arrives, and has no room but that of one as good."""
    card = board.game.cards[option.card]
    if option.verb != asks.PLAY or not card.printed.limited or card.printed.action.effect is not None:
        return False
    return board.profile(card).arrival is NOTHING and _displaced(board, card) >= board.fresh_worth(card) > 0


def is_too_late(board: Board, option: Option) -> bool:
    """Whether it only improves attacks in this turn, and the seat has none left to make."""
    if option.verb == asks.PASS or not action_hints(action_of(board, option)).only_aids_attacks:
        return False
    if option.verb == asks.PLAY and board.game.cards[option.card].printed.stays:
        return False
    is_for_weapons = action_hints(action_of(board, option)).only_aids_strikes
    return not any(fighter.attacks and (fighter.is_hero or not is_for_weapons) for fighter in board.fighters())


def appraise(board: Board, option: Option, place: int) -> Play:
    if board.clock.has_run_out():
        return Play(place, POINTLESS, 0)
    card = board.game.cards[option.card]
    power = option.about
    if not isinstance(power, Payment):
        return appraise_play(board, card, option.cost_choice, place)
    if is_worn_out(board, option):
        return Play(place, POINTLESS, 0)
    action = power.action
    scope = Scope(board.seat, card.id, REWARD if power.reward else POWER, action)
    if option.number:
        scope.note(GRANTOR, [option.number])
    expected = action_hints(action)
    gain = _expected_gain(board, scope, action, expected)
    if expected.body.vague and not board.game.uses and board.is_main:
        gain = max(gain, WORTH_TRYING)
    if power.reward and not expected.body.reactive:
        gain *= board.weights.quest
    if action.activate:
        gain -= _cost_of_exhausting(board, card)
    play = Play(place, gain + board.encounter.power_bonus(board, option), price(board.game, scope, action))
    play.draws = expected.draws
    return play


def _expected_gain(board: Board, scope: Scope, action: Action, expected: ActionHints) -> float:
    """It leaves the best X in the scope."""
    if not action.has_x:
        return expected.whole.value(board, scope)
    game = board.game
    available = funds(game, board.seat)
    best = POINTLESS
    best_x = 0
    for x in range(MOST_X + 1):
        scope.x = x
        if price(game, scope, action) > available or (
            action.cost is not None and not action.cost.possible(game, scope)
        ):
            break
        gain = expected.whole.value(board, scope) - board.weights.spare * x
        if gain > best:
            best, best_x = gain, x
    scope.x = best_x
    return best


def _cost_of_exhausting(board: Board, card: Card) -> float:
    fighter = board.fighter(card)
    if fighter is None:
        return 0.15 * card.printed.defense if board.is_main else 0.0
    guard = board.weights.guard * 2 if fighter.protects and board.is_main else 0.0
    return guard + (board.face_damage(fighter, combat.full_atk(board.game, fighter)) if fighter.attacks else 0.0)


def appraise_play(board: Board, card: Card, cost_choice: CostChoice, place: int) -> Play:
    printed = card.printed
    action = printed.action
    weights = board.weights
    scope = Scope(board.seat, card.id, CARD, action)
    scope.cost_choice = cost_choice
    expected = action_hints(action)
    gain = _expected_gain(board, scope, action, expected)
    if cost_choice is not PRINTED_COST:
        for cost in other_costs(board.game, scope, action):
            gain += 0.0 if cost is action.cost else hint(cost).value(board, scope)
    known = board.profile(card)
    held = board.keep(card) if card.zone == HAND else 0.0
    if not printed.stays:
        gain -= held * (weights.patience if expected.body.reactive else weights.commit)
    elif printed.hosting is not None:
        gain += known.arrival.rough - held * weights.commit
    else:
        worth = board.fresh_worth(card)
        gain += max(worth - held * weights.commit, 0.2 * worth) + known.arrival.value(board, scope)
        if printed.limited or printed.kinds & HERO:
            gain -= _displaced(board, card)
        if known.each_turn is not NOTHING and board.is_main:
            gain += board.recurring_gain(card, known)
        if known.bits & FEROCITY and board.is_main:
            gain += 0.5 * printed.atk
        gain += board.encounter.play_bonus(board, card)
    if board.is_main and (expected.body.vague or known.on_host.vague):
        gain = max(gain, WORTH_TRYING)
    play = Play(place, gain, price(board.game, scope, action))
    play.recruits = printed.kinds & ALLY != 0
    play.draws = expected.draws and not printed.stays
    play.played = printed if card.zone == HAND else None
    return play


def _displaced(board: Board, card: Card) -> float:
    """The worth of what would have to go, since it can't be controlled along with this card (CR 414)."""
    game = board.game
    printed = card.printed
    rivals: list[float] = []
    room = 1
    for other in game.seats[board.seat].party:
        theirs = other.printed
        if not theirs.limited:
            continue
        if (
            (printed.unique and theirs.name == printed.name)
            or (TWO_HANDED in printed.tags and OFF_HAND in theirs.tags)
            or (OFF_HAND in printed.tags and TWO_HANDED in theirs.tags)
        ):
            return board.worth(other)
        for tag, limit in printed.limits.items():
            if tag in theirs.tags:
                rivals.append(board.worth(other))
                is_light = tag == MELEE and TWO_HANDED not in printed.tags and TWO_HANDED not in theirs.tags
                wields_two = board.profile(card).gives_dual_wield or has_keyword(
                    game, game.hero(board.seat), DUAL_WIELD
                )
                room = limit + 1 if is_light and wields_two else limit
    rivals.sort()
    return sum(rivals[: max(0, len(rivals) + 1 - room)], 0.0)
