"""How much a bot's deck building and picks are worth: `python -m benchmarks.limited [GAMES_PER_SET]`.

The easy bot plays both sides of every game, and each game has decks of its own.
"""

import sys
from random import Random

from wowtcg.cards.formats import limited
from wowtcg.decks.deck import Deck
from wowtcg.lab.matchups import Duel
from wowtcg.lab.playing import play
from wowtcg.lab.statistics import Rate
from wowtcg.limited.boosters import expansions
from wowtcg.limited.dealing import drafted_cards, limited_deck, sealed_cards
from wowtcg.limited.pools import CardPool

SEATS = 8


def built_and_random(code: str, dice: Random) -> list[Deck]:
    pools = [CardPool(sealed_cards(code, dice)) for _ in range(SEATS // 2)]
    return [limited_deck(pool, code, at_random) for pool in pools for at_random in (None, dice)]


def picked_and_random(code: str, dice: Random) -> list[Deck]:
    """Both are built as well as their picks allow."""
    return [limited_deck(CardPool(cards), code) for cards in drafted_cards(code, SEATS, dice, range(1, SEATS, 2))]


def main(games: int) -> None:
    for deal in (built_and_random, picked_and_random):
        overall, dice = Rate(), Random(2)
        for code in expansions():
            rate, unfinished = Rate(), 0
            while rate.trials < games:
                decks = deal(code, dice)
                for seat in range(0, SEATS, 2):
                    duel = Duel(tuple(decks[seat : seat + 2]), format=limited(code))
                    outcome = play([duel], 0, dice.getrandbits(32), rate.trials)
                    rate.add(0 in outcome.winners)
                    if outcome.unfinished_game:
                        unfinished += 1
                        print(outcome.unfinished_game.cause, file=sys.stderr)
            overall += rate
            print(f"{deal.__name__} {code}: won {rate.successes} of {rate.trials}, {unfinished} unfinished", flush=True)
        print(f"{deal.__name__}: {overall.estimate()}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100)
