"""Whether what is happening could be answered, judged from the cards' trees, and whether it would be fatal."""

from __future__ import annotations

from typing import Final

from wowtcg.engine import queries
from wowtcg.engine.model import decision
from wowtcg.engine.model.decision import Option
from wowtcg.engine.model.state import DEFEND, State
from wowtcg.engine.queries import Action, Outcome, Scope
from wowtcg.engine.terms import ABILITY, CHARACTER, HERO
from wowtcg.game import Game
from wowtcg.tables.foresight import friend_falls

ON_LINKS: Final = (Outcome.INTERRUPT, Outcome.COPY)
DEADLY: Final = (Outcome.DAMAGE, Outcome.DESTROY)
# These can change how a card or a combat comes out. Drawing, searching and discounts can wait.
TELLING: Final = (*ON_LINKS, *DEADLY, Outcome.HINDER, Outcome.AID)
BOOSTS: Final = (Outcome.STRENGTHEN, Outcome.WEAKEN, Outcome.TRANSFORM)


def _has(action: Action | None, outcomes: tuple[Outcome, ...]) -> bool:
    return not queries.outcomes(action).isdisjoint(outcomes)


def _is_answer(game: State, option: Option) -> bool:
    """Any instant is. A power is on offer in every window, so it must bear on the board, and a hero's directly."""
    action = queries.action_of(game, option)
    if option.verb == decision.PLAY or _has(action, TELLING):
        return True
    aimed = any(picking.pick.card_kinds() & CHARACTER for picking in action.targets)
    return _has(action, BOOSTS) and (aimed or not game.cards[option.card].kinds & HERO)


def _opposing_link(game: State, seat: int) -> Scope | None:
    link = game.chain[-1] if game.chain else None
    if link is None or link.sort in (queries.RESOURCE, queries.PROPOSAL) or not game.opposed(seat, link.controller):
        return None
    return link


def could_answer(game: State, seat: int, options: list[Option]) -> bool:
    answers = [option for option in options if _is_answer(game, option)]
    if not answers:
        return False
    if not game.chain or game.chain[-1].sort == queries.PROPOSAL:
        attacking = game.cards[game.attacker].controller
        own = attacking == seat and not game.chain
        return bool(game.attacker and game.defender) and (own or game.opposed(seat, attacking))
    link = _opposing_link(game, seat)
    if link is None:
        return False
    if any(not game.opposed(seat, game.cards[target].controller) for target in queries.targets(link)):
        return True
    if any(_has(queries.action_of(game, option), ON_LINKS) for option in answers):
        return True
    if link.sort != queries.CARD:
        return not queries.targets(link) and (_has(link.action, DEADLY))
    return bool(game.cards[link.source].kinds & ABILITY) or any(option.verb == decision.PLAY for option in answers)


def is_lethal(game: Game, seat: int) -> bool:
    """Whether this is the last window before a friendly hero falls, if nobody does anything."""
    state = game.state
    if state.chain:
        link = _opposing_link(state, seat)
        threatened = link is not None and _has(link.action, (Outcome.DAMAGE,))
    else:
        fighters = [state.cards[state.attacker], state.cards[state.defender]]
        heroes = [card for card in fighters if card.kinds & HERO and not state.opposed(seat, card.controller)]
        threatened = state.step == DEFEND and bool(heroes)
    try:
        return threatened and friend_falls(game, seat)
    except Exception:  # a card's fault, which the table will report when the game itself gets there
        return False
