"""Random raids. Set WOWTCG_RANDOM_RAIDS to play more of them than the slow tests usually do."""

import os
import pickle
import random
from itertools import permutations

import pytest
from support.random_raids import census, party, play_out

from wowtcg import Game
from wowtcg.raids.naxxramas import BOSSES, QUARTERS

GAMES = int(os.environ.get("WOWTCG_RANDOM_RAIDS", "160"))
NAMES = [quarter.name for quarter in QUARTERS]
ROUTES = [[*quarters, "lair"] for length in (1, 2, 3, 4) for quarters in permutations(NAMES, length)]
FULL_ROUTES = [route for route in ROUTES if len(route) == 5]


def raid_number(number, practice):
    """As the numbers go up, they run through every size, rule set, route and boss."""
    rng = random.Random(number)
    heroic = rng.random() < 0.3
    routes = FULL_ROUTES if heroic else [*ROUTES, None]
    plan = (
        {"boss": BOSSES[number % len(BOSSES)].name, "resources": rng.randrange(9)}
        if practice
        else {"route": routes[number % len(routes)]}
    )
    decks = party(rng.randint(1, 3 if heroic else 5), number)
    return Game.raid(decks, seed=number, rules=rng.choice(["rulebook", "tournament"]), heroic=heroic, **plan)


def copies_play_on_alike(game):
    """A clone and a loaded save go the same way, and a sample shows its seat what the game does."""
    seat = game.decision.seat
    sample = game.sample(seat, 1)
    assert sample.view(seat) == game.view(seat)
    assert [cards.total() for cards in census(sample)] == [cards.total() for cards in census(game)]
    saved = game.dumps()
    copies = [game.clone(), Game.loads(saved)]
    for copy in copies:
        rng = random.Random(game.turn)
        for _ in range(5):
            if copy.decision is not None:
                copy.choose(rng.randrange(len(copy.decision.options)))
    assert copies[0].dumps() == copies[1].dumps()
    assert game.dumps() == saved


def at_each_new_prompt(check, seen):
    def watch(game):
        state, asked = game.state, game.decision
        source = state.cards[asked.source or (state.chain[-1].source if state.chain else 0)].definition.key
        prompt = (asked.kind, source if source.startswith("NAX-") else "", game.standing.boss)
        if prompt not in seen:
            seen.add(prompt)
            check(game)

    return watch


@pytest.mark.parametrize("number", range(15))
def test_practice_ends_with_one_boss_met(number):
    game = play_out(raid_number(number, practice=True), number)
    assert game.standing.met == [BOSSES[number]]
    assert game.standing.defeated == [BOSSES[number]] or game.result.winners == (0,)


def test_sturdy_heroes_meet_all_fifteen_in_order_and_kill_kel_thuzad():
    game = play_out(Game.raid(party(3), seed=0, route=FULL_ROUTES[0]), 0, sturdy=True)
    assert (game.standing.defeated, game.result.winners) == (list(BOSSES), (1, 2, 3))


def test_a_short_campaign_can_be_cloned_saved_and_sampled_at_each_kind_of_prompt():
    seen = set()
    game = Game.raid(party(2), seed=1, route=["plague"])
    watch = at_each_new_prompt(lambda game: game.turn < 25 and copies_play_on_alike(game), seen)
    play_out(game, 1, watch=watch)
    assert len(seen) > 10


def test_a_game_can_be_pickled():
    game = Game.raid(party(2), seed=1, boss="Gothik")
    assert pickle.loads(pickle.dumps(game)).dumps() == game.dumps()


def test_raiders_know_every_list_and_the_boss_only_its_own():
    game = Game.raid(party(2), seed=1, route=["plague"])
    assert census(game.sample(1, 1)) == census(game)
    assert census(game.sample(0, 1))[1] != census(game)[1]
    assert ["raid.listed" in game.sample(seat, 1).dumps() for seat in (0, 1)] == [False, True]
    assert game.sample(1, 1).view(0)["seats"][0]["hand"] != game.view(0)["seats"][0]["hand"]


@pytest.mark.slow
@pytest.mark.parametrize("practice", [False, True])
def test_random_raids_end(practice):
    for number in range(GAMES // 2):
        assert play_out(raid_number(number, practice), number).result.winners, number


@pytest.mark.slow
def test_sturdy_campaigns_reach_every_boss_and_can_be_copied_throughout():
    defeated, watch = set(), at_each_new_prompt(copies_play_on_alike, set())
    for number in range(max(4, GAMES // 40)):
        game = Game.raid(party(2 + number % 4, number), seed=number, route=FULL_ROUTES[number * 7 % 24])
        defeated.update(play_out(game, number, sturdy=True, watch=watch).standing.defeated)
    assert defeated == set(BOSSES)
