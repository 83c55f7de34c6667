from collections import Counter

import pytest

from wowtcg import IllegalSetUp, load_deck
from wowtcg.decks.bundled import default_party
from wowtcg.lab import Raid, RaidStudy, simulate
from wowtcg.lab.aftermath import Aftermath
from wowtcg.lab.playing import Ending, Outcome, play
from wowtcg.raids.naxxramas import BOSSES, CARDS

IDLE = "support.lab_bots:Idle"


def test_an_idle_party_dies_at_the_first_boss_of_its_route_to_the_bosss_cards():
    party = (load_deck("hunter"), load_deck("warrior"))
    study = RaidStudy(Raid(party, ("easy", IDLE), route=("arachnid",)))
    list(simulate(study, games=2, seed=1, jobs=1))
    figures = study.figures()
    assert (figures["games"], figures["raider_wins"], figures["boss_wins"]) == (2, 0, 2)
    assert {name: counts for name, counts in figures["bosses"].items() if counts["met"]} == {
        "Anub'Rekhan": {"met": 2, "defeated": 0}
    }
    threats = figures["threats"]
    assert sum(threat["kills"] for threat in threats) + figures["other_deaths"] + figures["out_of_cards"] == 4
    assert sum(threat["damage"] for threat in threats) >= 2 * sum(deck.hero.health for deck in party)
    assert len(threats) > 1
    assert {threat["name"] for threat in threats} <= {card.name for card in CARDS}


def test_practice_is_won_when_that_boss_dies():
    study = RaidStudy(Raid(tuple(default_party(3)), (IDLE, "easy"), boss="patchwerk", resources=6))
    study.add(play(study.matchups, 0, 1, 0))
    figures = study.figures()
    assert (figures["raider_wins"], figures["bosses"]["Patchwerk"]) == (1, {"met": 1, "defeated": 1})
    assert figures["bosses"]["Grobbulus"]["met"] == 0


def test_each_deal_is_judged_by_its_own_quarter():
    [deck] = default_party(1)
    first, second, *_ = dict.fromkeys(deck.cards)
    study = RaidStudy(Raid((deck,)))
    aftermath = Aftermath(list(BOSSES[:5]), list(BOSSES[:4]), 1, Counter(), Counter(), 1)
    study.add(Outcome(0, Ending.WON, (0,), 50, 0, [[[], [first]], [[], [second]]], aftermath))
    cards = {card["name"]: card for card in study.figures()["decks"][0]["cards"]}
    assert [cards[card.name]["rate_when_early"]["value"] for card in (first, second)] == [1, 0]
    assert study.figures()["bosses_defeated"] == {"mean": 4, "counts": {"4": 1}}


def test_a_route_that_the_rules_forbid_is_refused_before_any_game():
    with pytest.raises(IllegalSetUp, match="clear a quarter"):
        next(simulate(RaidStudy(Raid(tuple(default_party(1)), route=("lair",))), games=1))
