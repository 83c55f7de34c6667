import pytest

from wowtcg import load_deck
from wowtcg.decks import bundled
from wowtcg.engine.terms import CLASS_NAMES, MELEE
from wowtcg.lab import Matrix, Raid, simulate
from wowtcg.lab.playing import play
from wowtcg.raids import BOSS_SEAT
from wowtcg.raids.naxxramas import BOSSES

GAMES_A_PAIR = 40
PARTIES = [*bundled.raiders_for("naxxramas", []), *bundled.listing(bundled.HEROIC)]


def test_there_is_a_duel_deck_for_each_class():
    entries = bundled.listing(bundled.DUEL)
    assert {name.lower().replace(" ", "-") for name in CLASS_NAMES.values()} <= {entry.name for entry in entries}
    for entry in entries:
        [own_class] = entry.deck.hero.tags & set(CLASS_NAMES.values())
        assert entry.name.replace("-", " ").title().endswith(own_class)


@pytest.mark.slow
@pytest.mark.parametrize("later", [False, True], ids=["to Naxxramas", "later"])
def test_each_duel_deck_wins_between_30_and_70_percent_against_the_rest_of_its_era(later):
    decks = [entry.deck for entry in bundled.listing(bundled.DUEL)]
    matrix = Matrix([deck for deck in decks if bundled.is_of_later_era(deck) == later])
    list(simulate(matrix, games=GAMES_A_PAIR, seed=1, jobs=1))
    wins = dict(zip(matrix.names, matrix.figures()["wins"], strict=True))
    played = GAMES_A_PAIR * (len(wins) - 1)
    assert {name: count / played for name, count in wins.items() if not 0.3 <= count / played <= 0.7} == {}


@pytest.mark.parametrize("name", ["hunter", "aftermath-druid"])
def test_a_deck_that_is_picked_for_an_opponent_is_of_your_own_era(name):
    mine = load_deck(name)
    assert [bundled.is_of_later_era(deck) for deck in bundled.duel_decks_at_random([mine])] == [name != "hunter"] * 9


@pytest.mark.parametrize("entry", PARTIES, ids=lambda entry: entry.name)
def test_each_raider_has_melee_cards_to_exhaust_against_kel_thuzad(entry):
    assert sum(card.damage_type == MELEE for card in entry.deck.cards) >= 10


def raids_won(party, games, route=()):
    """Lazily, so that a test may stop at the first."""
    matchups = [Raid(tuple(party), ("easy", "easy"), route=route)]
    outcomes = (play(matchups, 0, 1, number) for number in range(games))
    return (outcome for outcome in outcomes if outcome.winners and BOSS_SEAT not in outcome.winners)


@pytest.mark.slow
@pytest.mark.parametrize("faction", ["alliance", "horde"])
def test_three_bots_with_a_bundled_party_often_win_on_their_own_route(faction):
    party = [load_deck(f"{faction}-{role}") for role in ("tank", "melee", "healer")]
    assert len(list(raids_won(party, 40))) >= 12


@pytest.mark.slow
def test_five_bots_defeat_all_fifteen_bosses_in_one_raid():
    route = ("arachnid", "plague", "construct", "military", "lair")
    victory = next(raids_won(bundled.default_party(5), 40, route))
    assert set(victory.aftermath.defeated) == set(BOSSES)


@pytest.mark.slow
def test_onyxias_party_wins_some_raids_and_loses_others():
    matchups = [Raid(tuple(bundled.default_party(raid="onyxia")), raid="onyxia")]
    wins = sum(BOSS_SEAT not in play(matchups, 0, 1, number).winners for number in range(30))
    assert 6 <= wins <= 24
