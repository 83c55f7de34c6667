"""Prints a digest of each of some seeded games. Every build, in every process, must print the same."""

import hashlib
import json
import sys
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1] / "tests"))

from support.random_games import answers, random_game

from wowtcg.bots import make_bot
from wowtcg.raids import RAIDS

RANDOM_GAMES = 60
BOT_GAMES = 4
BOT_DECISIONS = 1000


def digest(game):
    shown = json.dumps([game.dumps(), game.sample(1, 0).dumps(), game.view(0), game.events(1)])
    return hashlib.sha256(shown.encode()).hexdigest()


for kind in ("duel", *RAIDS):
    share = 1 if kind == "duel" else len(RAIDS)
    for seed in range(RANDOM_GAMES // share):
        game = random_game(kind, seed, log=True)
        print(kind, "random", seed, len(list(answers(game, seed))), digest(game))
    for seed in range(max(1, BOT_GAMES // share)):
        game = random_game(kind, seed, log=True)
        bot = make_bot("easy", seed)
        for _ in range(BOT_DECISIONS):
            if game.decision is not None:
                game.choose(bot.choose(game))
        print(kind, "easy", seed, game.turn, digest(game))
