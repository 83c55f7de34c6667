"""Bots know only what their seats know, keep no memory, and always finish."""

import pytest

from wowtcg import Game
from wowtcg.bots import make_bot
from wowtcg.decks.building import random_deck
from wowtcg.decks.bundled import default_party
from wowtcg.raids import all_raids, raid_with_card

LONGEST_TURN = 400  # decisions

BOSSES = [boss for raid in all_raids() for boss in raid.spec.bosses]


def duel(seed):
    return Game.duel(random_deck(seed), random_deck(seed + 10_000), seed=seed)


def encounter(seed):
    boss = BOSSES[seed % len(BOSSES)].key
    return Game.raid(default_party(3), raid=raid_with_card(boss).spec.name, seed=seed, boss=boss, resources=4)


def decisions(game, level="easy"):
    """Stops at each decision of a game between bots. It fails if a turn never ends."""
    bot = make_bot(level, 5)
    turn = count = 0
    while game.decision is not None and game.turn <= 200:
        turn, count = game.turn, count + 1 if game.turn == turn else 0
        assert count < LONGEST_TURN
        yield game
        game.choose(bot.choose(game))


def key_chosen(bot, game):
    return game.decision.options[bot.choose(game)].key


def assert_blind(level, game, every):
    bot = make_bot(level, 7)
    for count, _ in enumerate(decisions(game)):
        if count % every == 0:
            redealt = game.sample(game.decision.seat, count)
            assert key_chosen(bot, redealt) == key_chosen(bot, game)


@pytest.mark.parametrize(
    ("deal", "level", "every"),
    [(duel, "random", 19), (duel, "easy", 1), (duel, "normal", 47), (encounter, "easy", 5), (encounter, "normal", 131)],
)
def test_dealing_the_hidden_cards_afresh_never_changes_a_choice(deal, level, every):
    assert_blind(level, deal(3), every)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(15))
def test_easy_is_blind_with_cards_from_the_whole_pool(seed):
    assert_blind("easy", duel(100 + seed), 1)


@pytest.mark.slow
@pytest.mark.parametrize("deal", [duel, encounter])
def test_hard_is_blind(deal):
    assert_blind("hard", deal(4), 131)


def test_a_bot_that_peeks_is_caught():
    with pytest.raises(AssertionError):
        assert_blind("support.peeking:Peeker", duel(3), 1)


@pytest.mark.parametrize(("level", "every"), [("random", 25), ("easy", 25), ("normal", 90)])
def test_a_fresh_bot_answers_a_saved_game_as_the_one_that_played_it(level, every):
    veteran = make_bot(level, 7)
    for count, game in enumerate(decisions(duel(8))):
        if count % every == 0:
            assert key_chosen(veteran, game) == key_chosen(make_bot(level, 7), Game.loads(game.dumps()))


@pytest.mark.parametrize(("level", "every"), [("easy", 4), ("normal", 60)])
def test_thinking_leaves_the_game_as_it_was(level, every):
    bot = make_bot(level, 7)
    for count, game in enumerate(decisions(duel(9))):
        if count % every == 0 and count < 130:
            before = game.dumps()
            bot.choose(game)
            assert game.dumps() == before


@pytest.mark.parametrize("seed", [*range(6), *[pytest.param(seed, marks=pytest.mark.slow) for seed in range(6, 60)]])
def test_duels_between_random_decks_end(seed):
    *_, game = decisions(duel(seed))
    assert game.result is not None


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(len(BOSSES)))
def test_every_encounter_ends(seed):
    *_, game = decisions(encounter(seed))
    assert game.result is not None


@pytest.mark.slow
def test_a_duel_between_searching_bots_ends():
    *_, game = decisions(duel(1), "normal")
    assert game.result is not None
