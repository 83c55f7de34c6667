from collections import Counter
from dataclasses import replace

import pytest

from wowtcg import IllegalDeck, IllegalSetUp
from wowtcg.cards.pool import POOL
from wowtcg.decks.bundled import default_duel
from wowtcg.lab import Comparison, Duel, DuelStudy, Matrix, playing
from wowtcg.lab.comparing import in_place_of
from wowtcg.lab.playing import Ending, Outcome, play_batch

IDLE = "support.lab_bots:Idle"


def played(study, games, seed=1):
    outcomes = play_batch(study.matchups, seed, range(games * len(study.matchups))).outcomes
    for outcome in outcomes:
        study.add(outcome)
    return outcomes


def test_a_bot_that_plays_beats_one_that_does_not_going_first_or_second():
    study = DuelStudy(Duel(default_duel(), (IDLE, "easy")))
    outcomes = played(study, 4)
    figures = study.figures()
    assert [outcome.starter for outcome in outcomes] == [0, 1, 0, 1]
    assert (figures["games"], figures["wins"]) == (4, [0, 4])
    assert [figures["decks"][1][side]["value"] for side in ("going_first", "going_second")] == [1, 1]
    assert figures["turns"]["longest"] == max(outcome.turns for outcome in outcomes)


def test_early_cards_are_the_first_ten_that_a_seat_gets():
    duel = Duel(default_duel(), (IDLE, IDLE))
    [deal] = playing.play([duel], 0, 1, 0).deals
    game = duel.start(1, 0)
    seen = {}
    while len(seen) < 10:
        if game.turn:
            seen |= {card["id"]: card["card"] for card in game.view(1)["seats"][1]["hand"]}
        game.choose(0)
    assert Counter(card.key for card in deal[1]) == Counter(seen.values())


def test_a_card_is_judged_by_the_games_in_which_it_came_early():
    decks = default_duel()
    good, bad, idle, *_ = dict.fromkeys(decks[0].cards)
    study = DuelStudy(Duel(decks))
    for number in range(200):
        won = number % 2 == 0
        early = [good if won else bad] * 2 + [idle] * (number % 4 < 2)
        study.add(Outcome(0, Ending.WON, (0 if won else 1,), 10, 0, [[early, []]]))
    cards = {card["name"]: card for card in study.figures()["decks"][0]["cards"]}
    assert [cards[card.name]["verdict"] for card in (good, bad, idle)] == ["helps", "hurts", None]
    assert (cards[good.name]["drawn_early"], next(iter(cards))) == (100, good.name)


def test_a_failed_game_counts_for_nobody_and_can_be_played_again():
    study = DuelStudy(Duel(default_duel(), ("support.lab_bots:FailsGoingFirst", "easy")))
    failed, finished = played(study, 2)
    figures = study.figures()
    assert (figures["games"], figures["errors"], sum(figures["wins"])) == (2, 1, 1)
    assert figures["turns"]["mean"] == finished.turns
    assert "ValueError: no idea" in failed.unfinished_game.cause
    game = failed.unfinished_game.start()
    for key in failed.unfinished_game.answers:
        game.choose(key)
    assert (game.turn, game.decision.seat) == (3, 0)


@pytest.mark.parametrize(("bot", "cause"), [("OutOfRange", "answered -1"), ("Meddling", "changed the game")])
def test_a_bot_that_breaks_the_rules_fails_its_game(bot, cause):
    [outcome] = played(DuelStudy(Duel(default_duel(), (f"support.lab_bots:{bot}", "easy"))), 1)
    assert cause in outcome.unfinished_game.cause


@pytest.mark.parametrize(("owner", "limit"), [(Duel, "last_turn"), (playing, "MOST_ANSWERS")])
def test_a_game_past_a_limit_is_unfinished(monkeypatch, owner, limit):
    monkeypatch.setattr(owner, limit, 3)
    study = DuelStudy(Duel(default_duel()))
    [outcome] = played(study, 1)
    figures = study.figures()
    assert (figures["unfinished"], figures["errors"], figures["draws"], figures["wins"]) == (1, 0, 0, [0, 0])
    assert outcome.unfinished_game.answers


def test_an_illegal_deck_is_refused_before_any_game():
    one, other = default_duel()
    with pytest.raises(IllegalDeck, match="at least 60"):
        Duel((one, replace(other, cards=other.cards[:10]))).check()


def test_a_matrix_plays_each_pair_as_a_duel_would():
    one, other = default_duel()
    matrix, duel = Matrix([one, other, one]), DuelStudy(Duel((one, other)))
    played(matrix, 2)
    played(duel, 2)
    figures = matrix.figures()
    first, second, _ = figures["decks"]
    assert figures["games"] == 6
    assert [first["wins_against"][1], second["wins_against"][0]] == duel.figures()["wins"]
    assert figures["wins"] == [sum(deck["wins_against"]) for deck in figures["decks"]]
    assert len({deck["name"] for deck in figures["decks"]}) == 3
    with pytest.raises(IllegalSetUp, match="two decks"):
        Matrix([one])


def test_a_deck_compared_with_itself_plays_the_same_games():
    decks = default_duel()
    comparison = Comparison(DuelStudy(Duel(decks)), replace(decks[0], cards=decks[0].cards[::-1]))
    outcomes, alone = played(comparison, 2), played(DuelStudy(Duel(decks)), 2)
    assert outcomes[::2] == [outcome._replace(matchup=0) for outcome in outcomes[1::2]] == alone
    found = comparison.figures()["comparison"]
    assert (found["pairs"], found["better"], found["worse"], found["verdict"]) == (2, 0, 0, None)


def test_a_new_version_is_dealt_the_same_cards_but_for_those_swapped():
    decks = default_duel()
    by_key = sorted(decks[0].cards, key=lambda card: card.key)
    dropped = by_key[0]
    added = next(card for card in POOL.playable_by(decks[0].hero)[::-1] if card not in by_key and not card.reputation)
    version = replace(decks[0], cards=tuple(added if card is dropped else card for card in by_key))
    old, new = (matchup.start(1, 0).state.seats[0] for matchup in Comparison(DuelStudy(Duel(decks)), version).matchups)
    expected = [added if card.definition is dropped else card.definition for card in old.hand + old.deck]
    assert [card.definition for card in new.hand + new.deck] == expected


@pytest.mark.parametrize("size", [50, 60, 70])
def test_lining_a_version_up_changes_none_of_its_cards(size):
    old, other = default_duel()
    new = replace(old, cards=(old.cards[20:] + other.cards)[:size])
    assert Counter(in_place_of(old, new).cards) == Counter(new.cards)


@pytest.mark.parametrize(("winner", "verdict"), [(0, "better"), (1, "worse")])
def test_a_version_that_turns_games_round_gets_a_verdict(winner, verdict):
    comparison = Comparison(DuelStudy(Duel(default_duel())), default_duel()[0])
    for _ in range(20):
        comparison.add(Outcome(0, Ending.WON, (1 - winner,), 10))
        comparison.add(Outcome(1, Ending.WON, (winner,), 10))
    assert comparison.figures()["comparison"]["verdict"] == verdict
