"""The set of deeds that gains the most from a turn's resources."""

from __future__ import annotations

from typing import Final

from wowtcg.bots.insight import blows, encounters, reserves
from wowtcg.bots.insight.sight import Sight
from wowtcg.bots.tactics.deeds import POINTLESS, SLIGHT, Deed, appraise, appraise_play
from wowtcg.bots.tactics.fighting import Sortie
from wowtcg.engine.model import decision as asks
from wowtcg.engine.model.card import Card
from wowtcg.engine.model.decision import Option
from wowtcg.engine.model.terms import LOCATION, QUEST
from wowtcg.engine.rules.paying import funds

MOST_DEEDS: Final = 10
LATER: Final = -1  # the place of a deed that is for later: the strike, an answer, or a card that lacks one resource
NOTHING_SPARED: Final = -1


class Basket:
    """`swing` is what the party's being odd or even, as it is now, is worth."""

    def __init__(self, deeds: list[Deed], swing: float) -> None:
        self.deeds: Final = deeds
        self.swing: Final = swing
        self.gain = 0.0
        self.chosen = 0  # a bit for each deed

    def fill(self, resources: int, spared: int) -> float:
        """Choose the deeds, but for the one at `spared`, and give their gain."""
        self.gain = POINTLESS
        self._extend(0, resources, spared, 0.0, False, 0)
        return self.gain

    def _extend(self, start: int, resources: int, spared: int, gain: float, is_changed: bool, chosen: int) -> None:
        total = gain - self.swing if is_changed else gain + self.swing
        if total > self.gain:
            self.gain, self.chosen = total, chosen
        for place in range(start, len(self.deeds)):
            deed = self.deeds[place]
            if deed.resources <= resources and place != spared:
                left = resources - deed.resources
                self._extend(
                    place + 1, left, spared, gain + deed.gain, is_changed != deed.recruits, chosen | 1 << place
                )

    def first(self) -> Deed | None:
        """Of those chosen: a draw, since it may change the plan, or else the one that gains the most."""
        found: Deed | None = None
        for place in range(len(self.deeds)):
            deed = self.deeds[place]
            if self.chosen >> place & 1 and deed.place != LATER and (found is None or deed.draws > found.draws):
                found = deed
        return found

    def last_place_of(self, card: Card) -> int:
        for place in range(len(self.deeds) - 1, -1, -1):
            if self.deeds[place].played is card.printed:
                return place
        return NOTHING_SPARED


def _gain(deed: Deed) -> float:
    return deed.gain


def gather(sight: Sight, options: list[Option], must_hold: bool, is_placing: bool) -> Basket:
    """Every deed that is worth doing, the best first."""
    game = sight.game
    hand = game.seats[sight.seat].hand
    deeds: list[Deed] = []
    for place in range(len(options)):
        option = options[place]
        if option.verb == asks.PLAY or option.verb == asks.USE or option.verb == asks.COMPLETE:
            deed = appraise(sight, option, place)
            if _is_worthwhile(sight, deed) and not (must_hold and deed.played is not None):
                if sight.is_raid and reserves.awaits_more(game, game.cards[option.card]):
                    deed = Deed(LATER, deed.gain, deed.resources)
                deeds.append(deed)
                if deed.recruits and _has_twin(hand, game.cards[option.card]):
                    deeds.append(deed)
    if is_placing:
        available = funds(game, sight.seat)
        for card in hand:
            if card.printed.cost == available + 1 and not card.kinds & (QUEST | LOCATION):
                deed = appraise_play(sight, card, 0, LATER)
                if _is_worthwhile(sight, deed):
                    deeds.append(deed)
    if deeds and sight.weights.vigil:
        _add_vigil(sight, deeds)
    hero = sight.fighter(game.hero(sight.seat)) if deeds else None
    if hero is not None and hero.attacks:
        cost = blows.arms(sight.game, sight.seat).cost
        if cost > 0:
            deeds.append(Deed(LATER, Sortie(sight, hero).best(), cost))
    deeds.sort(key=_gain, reverse=True)
    return Basket(deeds[:MOST_DEEDS], encounters.parity(sight, sight.seat) if sight.is_raid else 0.0)


def _add_vigil(sight: Sight, deeds: list[Deed]) -> None:
    """Resources kept for the Boss's turn, to stop its cards with."""
    weights = sight.weights
    for card in sight.game.seats[sight.seat].hand:
        if sight.profile(card).gags:
            gain = weights.vigil * (weights.boss_resource * sight.boss_spending() - sight.keep(card))
            if gain > 0:
                deeds.append(Deed(LATER, gain, card.printed.cost))
            return


def _is_worthwhile(sight: Sight, deed: Deed) -> bool:
    return deed.gain > SLIGHT + sight.weights.spare * deed.resources


def _has_twin(hand: list[Card], card: Card) -> bool:
    return not card.printed.limited and any(other.printed is card.printed and other is not card for other in hand)
