"""Fit what cards are worth in sealed and draft, and write `limited/weights.json`.

Easy bots play random legal decks from sealed pools of every expansion. Ridge regression then explains each game's
outcome by the features of the cards that each seat drew early.
"""

from __future__ import annotations

import argparse
import json
from collections import Counter
from random import Random

import numpy as np

from wowtcg.cards.formats import limited
from wowtcg.decks.building import heroes
from wowtcg.decks.deck import Deck
from wowtcg.lab.matchups import Duel
from wowtcg.lab.playing import play
from wowtcg.limited.boosters import expansions, limited_pack
from wowtcg.limited.building import any_deck, heroes_for
from wowtcg.limited.pools import CardPool
from wowtcg.limited.worth import WEIGHTS, features

PACKS = 12  # for a deck, so that any hero has enough cards
GAMES_PER_DEAL = 2
RIDGE = 60.0
SPREAD = 0.5  # the standard deviation that worths are scaled to


def random_deck(code: str, dice: Random) -> Deck:
    pool = CardPool(card for _ in range(PACKS) for card in limited_pack(code, dice))
    return any_deck(pool, limited(code), dice.sample(heroes_for(code), 4), dice)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    games = parser.parse_args().games
    dice = Random(1)
    known = {hero: {"hero health": float(hero.health)} for hero in heroes()}
    rows, outcomes = [], []
    for deal in range(games // GAMES_PER_DEAL):
        code = dice.choice(expansions())
        duel = Duel((random_deck(code, dice), random_deck(code, dice)), format=limited(code))
        for outcome in (play([duel], 0, deal, number) for number in range(GAMES_PER_DEAL)):
            if outcome.finished and outcome.deals:
                row = Counter({"starts": 1.0 - 2 * outcome.starter})
                for sign, deck, cards in zip((1, -1), duel.decks, outcome.deals[0], strict=True):
                    for card in (deck.hero, *cards):
                        known[card] = known.get(card) or features(card)
                        row.update({name: sign * amount for name, amount in known[card].items()})
                rows.append(row)
                outcomes.append(outcome.success - 0.5)
    names = sorted({name for row in rows for name in row})
    table = np.array([[row[name] for name in names] for row in rows])
    fitted = np.linalg.solve(table.T @ table + RIDGE * np.eye(len(names)), table.T @ np.array(outcomes))
    weights = dict(zip(names, fitted, strict=True))
    worths = [sum(weights[name] * x for name, x in each.items()) for card, each in known.items() if not card.back]
    scale = SPREAD / np.std(worths)
    print(f"{len(rows)} games. A point of a hero's health is worth {3 * weights['hero health'] * scale:.2f}.")
    stored = {name: round(weights[name] * scale, 3) for name in names if name not in ("starts", "hero health", "card")}
    WEIGHTS.write_text(json.dumps({"card": round(1 - np.mean(worths) * scale, 3), **stored}, indent=1) + "\n", "utf-8")


if __name__ == "__main__":
    main()
