"""Getting a game past a card whose code has failed."""

from __future__ import annotations

from wowtcg.engine.model.card import NOBODY
from wowtcg.engine.model.state import ACTION, State
from wowtcg.engine.rules import combat, priority
from wowtcg.engine.rules.resolving import interrupt
from wowtcg.engine.rules.zones import BY_GAME


def skip_failed_effect(game: State) -> None:
    """Drop what a game was doing as it failed, as though it had been interrupted, and play on."""
    game.decision = None
    game.depth = 0
    if game.chain:
        link = game.chain[-1]
        first = next((place for place, frame in enumerate(game.frames) if frame.scope is link), len(game.frames))
        del game.frames[first:]
        interrupt(game, link, NOBODY, BY_GAME)
    elif game.frames:
        game.frames.pop()
    elif game.attacker or game.defender:
        combat.disengage(game)
        game.open_window(ACTION)
    priority.run(game)
