"""Whatever is on the chain or lasts on a card has words, for players and spectators."""

from itertools import islice

import pytest
from support.random_games import answers, random_game

from wowtcg.engine.terms import SPECTATOR
from wowtcg.text import language

NAMES = list("ABCDEF")


@pytest.mark.slow
def test_every_link_and_lasting_effect_of_random_games_is_captioned():
    said = set()
    for kind, seed in ((kind, seed) for kind in ("duel", "naxxramas") for seed in range(12)):
        game = random_game(kind, seed)
        speech = language(("en", "zh-Hans")[seed % 2])
        for _ in islice(answers(game, seed), 400):
            viewer = (0, 1, SPECTATOR)[game.turn % 3]
            said |= {speech.link(game.state, link, viewer, NAMES) for link in game.state.chain[-1:]}
            effects = {effect["text"] for effect in speech.effects(game.state, viewer, NAMES)}
            assert all(effects)
            said |= effects
    assert len(said) > 100
    assert not [text for text in said if "{" in text or "\ue000" in text]
