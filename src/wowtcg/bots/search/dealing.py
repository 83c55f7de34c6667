"""The deals that a search plays on: samples, made likelier by what an opponent has shown."""

from __future__ import annotations

from typing import Final

from wowtcg.engine.model.definition import Definition
from wowtcg.engine.model.state import State
from wowtcg.engine.rules.dealing import owned
from wowtcg.engine.rules.knowledge import by_key
from wowtcg.engine.sampling import recast, refile, sample
from wowtcg.engine.terms import HERO

NEAR_TOP: Final = 4  # the cards of a deck that a search can come to draw
USUAL_COPIES: Final = 4
OTHER_COPIES: Final = 0.7  # the share of a shown card's missing copies that a deck is taken to hold


def likely_sample(game: State, viewer: int, seed: int) -> State:
    """A sample guesses an opponent's cards from the whole pool. Real decks hold several copies of each."""
    deal = sample(game, viewer, seed)
    for seat in deal.seats:
        if not deal.variant.knows_list(deal, viewer, seat.index):
            unseen = 0
            copies: dict[Definition, int] = {}
            for card in owned(deal, seat.index):
                if not card.is_known_to(viewer):
                    unseen += 1
                elif not card.definition.token and not card.definition.kinds & HERO:
                    copies[card.definition] = copies.get(card.definition, 0) + 1
            likely: list[Definition] = []
            for definition in sorted(copies, key=by_key):
                likely += [definition] * (min(USUAL_COPIES, deal.catalogue.most_copies()) - copies[definition])
            for card in seat.hand + seat.deck[-NEAR_TOP:]:
                if not card.is_known_to(viewer) and deal.dice.below(unseen) < len(likely) * OTHER_COPIES:
                    recast(deal, card, likely.pop(deal.dice.below(len(likely))))
            refile(deal)
    return deal
