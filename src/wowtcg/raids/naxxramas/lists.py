"""The decks that the raiders came with. A reset restores them, whoever has come to own which card (CR 415.2)."""

from __future__ import annotations

from wowtcg.cards.pool import is_starting_hero
from wowtcg.engine.model.state import State
from wowtcg.engine.rules.dealing import owned
from wowtcg.engine.rules.knowledge import by_key
from wowtcg.raids.base import progress
from wowtcg.raids.base.raiders import Raider

# In the game's memory it is followed by a card's key, and names the seats that have the card, once for each copy.
LISTED = f"{progress.PREFIX}listed."


def keep(game: State, raiders: list[Raider]) -> None:
    holders: dict[str, list[int]] = {}
    for seat, (hero, cards) in enumerate(raiders, 1):
        for card in [hero, *cards]:
            holders.setdefault(LISTED + card.key, []).append(seat)
    game.memory = {**game.memory, **holders}


def forget(game: State) -> None:
    game.memory = {name: values for name, values in game.memory.items() if not name.startswith(LISTED)}


def restored(game: State, seat: int) -> Raider:
    """Where no lists are kept, as in a scenario or in what the Boss imagines, it is the cards that the seat owns."""
    cards = [
        game.catalogue.definition(name.removeprefix(LISTED))
        for name, seats in game.memory.items()
        if name.startswith(LISTED)
        for _ in range(seats.count(seat))
    ] or [card.definition for card in owned(game, seat) if not card.definition.token]
    hero = next(card for card in cards if is_starting_hero(card))
    cards.remove(hero)
    return hero, sorted(cards, key=by_key)
