"""The choices within a link: targets and other picks, modes, X, "you may", and names."""

from __future__ import annotations

from wowtcg.bots.reading.profiles import action_hints, hint
from wowtcg.bots.valuation.board import Board
from wowtcg.bots.valuation.hints import Alternatives, Hint, Modes, Sum, Trying, share_rate, value_with
from wowtcg.engine.model import decision as asks
from wowtcg.engine.model.decision import Decision
from wowtcg.engine.model.state import State
from wowtcg.engine.rules.announcing import ADDING, TARGETS
from wowtcg.engine.rules.picking import Picking
from wowtcg.engine.rules.steps import Choosing, Steps
from wowtcg.engine.terms import HAND
from wowtcg.engine.topics import WOULD_DRAW
from wowtcg.engine.tree.action import Action
from wowtcg.engine.tree.nodes import Effect
from wowtcg.engine.tree.power import Instead
from wowtcg.engine.tree.scope import HOST, NO_IDS, Frame, Scope
from wowtcg.powers.amounts import CHOSEN_NUMBER
from wowtcg.powers.flow import Attempt, By
from wowtcg.powers.handling import Exhaust
from wowtcg.powers.keywords import DELVE_BOTTOMING
from wowtcg.powers.moves import PutIntoPlay
from wowtcg.powers.piles import Search


def _remainder(game: State) -> Hint:
    """All that is still to be done in the scope of the frame that asks, after that frame."""
    scope = game.frames[-1].scope
    parts: list[Hint] = []
    for depth in range(len(game.frames) - 2, -1, -1):
        frame = game.frames[depth]
        if frame.scope is scope:
            _add_rest(frame, parts, depth == len(game.frames) - 2)
    return parts[0] if len(parts) == 1 else Sum(parts)


def _add_rest(frame: Frame, parts: list[Hint], is_parent: bool) -> None:
    effect = frame.effect
    action = frame.scope.action
    if effect is ADDING and action is not None:
        parts.append(action_hints(action).paid if frame.stage >= TARGETS else action_hints(action).body)
    elif isinstance(effect, Steps):
        for step in effect.effects[frame.stage :]:
            parts.append(hint(step))
    elif isinstance(effect, Choosing):
        parts.append(hint(effect.effect))
    elif isinstance(effect, Search) and is_parent:
        parts.append(hint(effect.then))
    elif isinstance(effect, By) and is_parent and isinstance(effect.effect, Choosing):
        parts.append(hint(effect.effect.effect))
    elif isinstance(effect, Attempt) and effect.then is not None and frame.scope.you == frame.count:
        parts.append(hint(effect.then))


def pick_scores(board: Board, decision: Decision) -> list[float]:
    game = board.game
    frame = game.frames[-1]
    picking = decision.about
    if not isinstance(picking, Picking):
        return [0.0 for _ in decision.options]
    if frame.effect is not picking:
        return _retarget_scores(board, decision, game.chain[frame.count], picking.pick.name)
    if len(game.frames) > 1 and isinstance(game.frames[-2].effect, PutIntoPlay):
        return _host_scores(board, decision, game.frames[-2])
    if picking.pick is DELVE_BOTTOMING:  # A card goes under if an unseen one promises more.
        usual = board.weights.card
        return [usual - board.keep(game.cards[option.card]) if option.card else 0.0 for option in decision.options]
    scope = board.trial(frame.scope)
    rest = _remainder(game)
    name = picking.pick.name
    picked = [card for card in frame.picked if game.cards[card].is_known_to(board.seat)]
    scope.note(name, picked)
    before = rest.value(board, scope)
    scores: list[float] = []
    for option in decision.options:
        card = game.cards[option.card]
        if not option.card:
            scores.append(0.0)
        elif picking.pick.divided:
            scores.append(share_rate(board, scope, rest, name, picked, card, decision.amount, 1.0))
        else:
            gain = value_with(board, scope, rest, name, picked, card, 1) - before
            if gain == 0 and rest.vague and card.is_known_to(board.seat):
                gain = 0.01 * board.keep(card) * -board.side(card.controller)
            # Where it makes no difference, to take what the card offers is more often right than not.
            scores.append(gain + 0.001)
    return scores


def _retarget_scores(board: Board, decision: Decision, link: Scope, name: str) -> list[float]:
    assert link.action is not None
    body = action_hints(link.action).body
    scores: list[float] = []
    for option in decision.options:
        scope = board.trial(link)
        card = board.game.cards[option.card]
        scores.append(
            value_with(board, scope, body, name, NO_IDS, card, 1) if option.card else body.value(board, scope)
        )
    return scores


def _host_scores(board: Board, decision: Decision, putting: Frame) -> list[float]:
    attachment = board.game.cards[putting.picked[0]]
    scope = board.trial(putting.scope)
    scores: list[float] = []
    for option in decision.options:
        scope.note(HOST, [option.card] if option.card else NO_IDS)
        is_known = attachment.is_known_to(board.seat)
        scores.append(board.profile(attachment).on_host.value(board, scope) if is_known else 0.0)
    return scores


def mode_scores(board: Board, decision: Decision) -> list[float]:
    choice = decision.about
    modes = hint(choice) if isinstance(choice, Effect) else None
    parts = modes.wholes if isinstance(modes, Modes) else modes.parts if isinstance(modes, Alternatives) else []
    scope = board.game.frames[-1].scope
    return [
        0.0 if option.verb == asks.DONE or not parts else parts[option.number].value(board, board.trial(scope))
        for option in decision.options
    ]


def may_scores(board: Board, decision: Decision) -> list[float]:
    attempt = decision.about
    trying = hint(attempt) if isinstance(attempt, Effect) else None
    if isinstance(attempt, Instead) and attempt.topic == WOULD_DRAW:
        # Yes takes the replacement or, where there is a price, pays it and draws.
        instead = attempt.effect if attempt.unless is None else attempt.unless
        gain = 0.0 if instead is None else hint(instead).rough
        is_thin = len(board.game.seats[board.seat].deck) < 2
        card = -1.0 if is_thin else board.weights.card
        return [gain, card] if attempt.unless is None else [gain + card, 0.0]
    if isinstance(attempt, Action):
        # Stashing shows the card, and so is not done for nothing.
        return [action_hints(attempt).whole.value(board, board.trial(board.game.frames[-1].scope)), 0.01]
    if isinstance(attempt, Exhaust):
        return [0.0, 1.0]
    if not isinstance(trying, Trying):
        return [1.0, 0.0]
    scope = board.game.frames[-1].scope
    return [trying.done(board, board.trial(scope)) + 0.001, trying.otherwise.value(board, board.trial(scope))]


def x_scores(board: Board, decision: Decision) -> list[float]:
    scope = board.trial(board.game.frames[-1].scope)
    action = decision.about
    whole = action_hints(action).whole if isinstance(action, Action) else _remainder(board.game)
    scores: list[float] = []
    for option in decision.options:
        if isinstance(action, Action):
            scope.x = option.number
        else:
            scope.note(CHOSEN_NUMBER.name, [option.number])
        scores.append(whole.value(board, scope) + (0.01 if whole.vague else -board.weights.spare) * option.number)
    return scores


def word_scores(board: Board, decision: Decision) -> list[float]:
    """The name that opponents are most likely to hold, or the type that is most in evidence."""
    seen: dict[str, float] = {}
    for seat in board.game.seats:
        is_opposing = board.side(seat.index) < 0
        for card in seat.hand + seat.party + seat.graveyard:
            if card.is_known_to(board.seat):
                weight = 5.0 if card.zone == HAND else 1.0
                seen[card.printed.name] = seen.get(card.printed.name, 0.0) + (weight if is_opposing else 0.01)
                for tag in card.printed.type_line:
                    seen[tag] = seen.get(tag, 0.0) + 1.0
    return [seen.get(option.word, 0.0) for option in decision.options]
