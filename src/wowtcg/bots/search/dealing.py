"""The deals that a search plays on."""

from __future__ import annotations

from typing import Final

from wowtcg.bots.reading.profiles import profile
from wowtcg.engine.model.definition import BLANK, Definition
from wowtcg.engine.model.dice import Dice
from wowtcg.engine.model.state import State
from wowtcg.engine.rules.dealing import owned
from wowtcg.engine.rules.knowledge import by_key
from wowtcg.engine.sampling import recast, refile, sample
from wowtcg.engine.terms import ALLY, HERO, LOCATION, QUEST

NEAR_TOP: Final = 4  # the cards of a deck that a search can come to draw
USUAL_COPIES: Final = 4
OTHER_COPIES: Final = 0.7  # the share of a shown card's missing copies that a deck is taken to hold
QUESTS_IN_DECK: Final = 23  # in a hundred cards
QUESTS_IN_HAND: Final = 10  # They are fewer, since a player places them as soon as they can.
SHORTLIST: Final = 3


def likely_sample(game: State, viewer: int, seed: int) -> State:
    """A sample guesses an opponent's cards from the whole pool. Real decks hold good cards, and several of each."""
    deal = sample(game, viewer, seed)
    for seat in deal.seats:
        if not deal.variant.knows_list(deal, viewer, seat.index):
            unseen = 0
            copies: dict[Definition, int] = {}
            for card in owned(deal, seat.index):
                if not card.is_known_to(viewer):
                    unseen += 1
                elif not card.definition.token and not card.definition.kinds & (HERO | QUEST | LOCATION):
                    copies[card.definition] = copies.get(card.definition, 0) + 1
            likely: list[Definition] = []
            for definition in sorted(copies, key=by_key):
                likely += [definition] * (min(USUAL_COPIES, deal.catalogue.most_copies()) - copies[definition])
            pool = deal.catalogue.playable_by(deal.hero(seat.index).definition)
            dice = deal.dice
            for place, card in enumerate(seat.hand + seat.deck[-NEAR_TOP:]):
                if card.is_known_to(viewer):
                    continue
                if dice.below(unseen) < len(likely) * OTHER_COPIES:
                    recast(deal, card, likely.pop(dice.below(len(likely))))
                else:
                    is_quest = dice.below(100) < (QUESTS_IN_HAND if place < len(seat.hand) else QUESTS_IN_DECK)
                    recast(deal, card, _quest(pool, dice) if is_quest else _good_card(pool, dice))
            refile(deal)
    return deal


def _quest(pool: list[Definition], dice: Dice) -> Definition:
    for _ in range(40):
        card = pool[dice.below(len(pool))]
        if card.kinds & QUEST:
            break
    return card


def _good_card(pool: list[Definition], dice: Dice) -> Definition:
    best = pool[dice.below(len(pool))]
    for _ in range(SHORTLIST - 1):
        card = pool[dice.below(len(pool))]
        best = card if _appeal(card) > _appeal(best) else best
    return best


def _appeal(card: Definition) -> float:
    if card.kinds & (QUEST | LOCATION | HERO):
        return -10.0
    return profile(card).promise - 1.1 * card.cost + (0.5 if card.kinds & ALLY else 0.0)


def blank_sample(game: State, viewer: int) -> State:
    """All that the viewer has not seen is a blank, which can be placed as a resource and nothing else."""
    deal = sample(game, viewer, 0)
    for seat in deal.seats:
        for card in owned(deal, seat.index):
            if not card.is_known_to(viewer):
                recast(deal, card, BLANK)
    refile(deal)
    return deal
