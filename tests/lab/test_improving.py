"""The search for better cards. Most games here are made up, from worths that the search is not told."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from support.lists import card, cards

from wowtcg import IllegalSetUp, load_deck
from wowtcg.cards.formats import FORMATS, limited
from wowtcg.decks.building import adapted
from wowtcg.decks.legality import problems
from wowtcg.lab import Duel, DuelStudy, Improvement, Raid, RaidStudy, simulate
from wowtcg.lab.playing import Ending, Outcome, play

HUNTER, SHAMAN = load_deck("hunter"), load_deck("shaman")
WORST = Counter(HUNTER.cards).most_common(1)[0][0]
BEST = card("Vanquish")
POOL = cards({"Vanquish": 3, "Ironforge Guards": 9, "Donna Calister": 4})


def searched(search, worths, games=4000):
    """Gives the decks that were played."""
    dice, played = Random(1), []
    for tally, count, _ in search.stages(games):
        for trial in range(count * len(matchups := tally.matchups)):
            deck = matchups[trial % len(matchups)].single(1, dice.getrandbits(32)).decks[0]
            drawn = dice.sample(deck.cards, 18)
            success = dice.gauss() + sum(worths.get(each, 0) for each in drawn)
            tally.add(Outcome(trial % len(matchups), Ending.WON, (int(success < 0),), 9, drawn=drawn, success=success))
            played.append(deck)
    return played


def improving(deck=HUNTER, format=FORMATS["classic"], **settings):
    return Improvement(DuelStudy(Duel((deck, adapted(SHAMAN, format)), format=format)), **settings)


def test_the_worst_card_gives_way_to_the_best_as_far_as_the_pool_goes():
    search = improving(pool=POOL, most=4)
    searched(search, {WORST: -0.4, BEST: 0.4})
    figures = search.figures()
    assert figures["swaps"][0] == {"out": WORST.name, "in": "Vanquish", "copies": 3, "seldom_used": False}
    assert (Counter(search.deck().cards) - Counter(HUNTER.cards)).total() == 4
    assert (figures["games"], figures["pairs"], figures["verdict"]) == (4000, 200, "better")


def test_a_locked_card_stays_in_every_game():
    search = improving(pool=POOL, locked=[WORST])
    played = searched(search, {WORST: -0.4, BEST: 0.4}, 1000)
    assert {deck.cards.count(WORST) for deck in played} == {HUNTER.cards.count(WORST)}
    assert BEST in search.deck().cards


def test_every_deck_that_is_tried_is_legal_in_the_format_and_beside_the_side_deck():
    format = FORMATS["classic"].singleton()
    deck = adapted(HUNTER, format)
    side = tuple(each for each in format.pool.playable_by(deck.hero) if each not in deck.cards and not each.reputation)
    search = improving(replace(deck, side=side[:10]), format)
    played = searched(search, dict.fromkeys(side[:300], 0.3), 1000)
    assert [problems(deck, format=format) for deck in played[::25]] == [[]] * 40
    assert search.swaps()
    assert (problems(search.deck(), format=format), search.deck().side) == ([], side[:10])


def test_a_sealed_deck_draws_on_its_side_deck_alone():
    search = improving(deck := replace(HUNTER, side=POOL), limited())
    searched(search, {BEST: 0.5}, 1000)
    assert BEST in search.deck().cards
    assert Counter(search.deck().cards + search.deck().side) == Counter(deck.cards + deck.side)


@pytest.mark.parametrize("settings", [{"locked": HUNTER.cards}, {"pool": []}, {"locked": [BEST]}])
def test_a_search_that_could_change_nothing_is_refused(settings):
    with pytest.raises(IllegalSetUp, match="locked"):
        improving(**settings)


def test_a_real_game_tells_which_cards_of_its_varied_deck_were_drawn():
    [varied] = next(improving(pool=POOL).stages(100)).tally.matchups
    outcome = play([varied], 0, 1, 0)
    assert outcome.drawn[:10] == outcome.deals[0][0]
    assert Counter(outcome.drawn) < Counter(varied.single(1, 0).decks[0].cards) != Counter(HUNTER.cards)
    assert (outcome.success > 1) if outcome.winners == (0,) else (outcome.success < 0)


def test_the_final_figure_has_seeds_of_its_own():
    labels = [stage.label for stage in improving().stages(2000)]
    assert len(set(labels)) == len(labels) > 2
    assert all(labels)


@pytest.mark.slow
def test_a_cluster_finds_what_one_process_does():
    distributed = pytest.importorskip("distributed")
    settings = {"host": "127.0.0.1", "scheduler_port": 0, "dashboard_address": None, "threads_per_worker": 1}
    here, there = improving(), improving()
    list(simulate(here, games=20, seed=3, jobs=1))
    with distributed.LocalCluster(n_workers=1, **settings) as cluster:
        list(simulate(there, games=20, seed=3, scheduler=cluster.scheduler_address))
    assert (there.figures(), there.search.candidates(15, 0)) == (here.figures(), here.search.candidates(15, 0))


@pytest.mark.slow
def test_a_raider_is_improved_alike_by_any_number_of_workers():
    found = []
    for jobs in (1, 2):
        search = Improvement(RaidStudy(Raid((load_deck("horde-tank"),), boss="patchwerk", resources=5)))
        *_, last = simulate(search, games=20, seed=3, jobs=jobs)
        found.append(search.figures())
    assert found[0] == found[1]
    assert (last.played, last.total, found[0]["errors"], found[0]["pairs"]) == (20, 20, 0, 1)
