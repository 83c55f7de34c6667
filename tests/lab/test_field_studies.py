"""One deck against several, in games and in matches."""

from collections import Counter
from dataclasses import replace

from support.lists import cards
from support.studies import run_here

from wowtcg import load_deck
from wowtcg.lab import Comparison, Duel, DuelStudy, as_csv, report
from wowtcg.lab.playing import Ending, Outcome
from wowtcg.text import language

IDLE = "support.lab_bots:Idle"
FIELD = tuple(replace(load_deck(name), side=()) for name in ["hunter", "shaman", "mage"])


def test_each_opponent_is_met_as_often_going_first_as_second_and_with_other_shuffles():
    study = DuelStudy(Duel(FIELD, ("easy", IDLE)))
    outcomes = run_here(study, 4)
    figures = study.figures()
    assert [outcome.starter for outcome in outcomes] == [0, 0, 1, 1]
    assert len({tuple(outcome.deals[0][0]) for outcome in outcomes}) == 4
    assert all(set(outcome.deals[0][1]) <= set(FIELD[1 + outcome.number % 2].cards) for outcome in outcomes)
    assert [(each["opponent"], each["games"], each["wins"]) for each in figures["matchups"]] == [
        ("shaman", 2, 2),
        ("mage", 2, 2),
    ]
    assert figures["wins"] == [4, 0, 0]
    rows = report(study, language("en"))["tables"][0]["rows"]
    assert [row[:2] for row in rows] == [["shaman", "2"], ["mage", "2"], ["All opponents", "4"]]


def test_two_versions_are_compared_against_each_opponent():
    comparison = Comparison(DuelStudy(Duel(FIELD)), FIELD[0])
    for number in range(40):
        comparison.add(Outcome(0, Ending.WON, (1,), 10, number=number))
        comparison.add(Outcome(1, Ending.WON, (number % 2,), 10, number=number))
    found = comparison.figures()["comparison"]
    assert [each["value"] for each in (*found["differences"], found["win_rate_difference"])] == [1, 0, 0.5]


def test_a_match_goes_to_two_wins_and_the_loser_starts():
    study = DuelStudy(Duel(FIELD[:2], ("easy", IDLE), match=True))
    outcomes = run_here(study, 2)
    assert [[game.starter for game in match.games] for match in outcomes] == [[0, 1], [1, 1]]
    assert outcomes[1].games[0].deals != outcomes[1].games[1].deals
    figures = study.figures()
    assert (figures["games"], figures["wins"], sum(figures["turns"]["counts"].values())) == (2, [2, 0], 4)


def test_a_side_card_that_helped_in_practice_comes_in_after_the_first_game():
    mine = replace(FIELD[0], side=cards({"Vanquish": 4, "Ironforge Guards": 6}))
    good, bad = cards({"Vanquish": 1})[0], mine.cards[0]
    study = DuelStudy(Duel((mine, FIELD[1]), match=True))
    stages = study.stages(400)
    practice = next(stages)
    for number in range(practice.games):
        practice.tally.add(Outcome(0, Ending.WON, drawn=[bad if number % 2 else good], success=1 - number % 2))
    assert next(stages).tally is study
    [plan] = study.figures()["side_plans"]
    assert (plan["out"], plan["in"], plan["against"]) == (bad.name, "Vanquish", "shaman")
    [duel] = study.matchups
    held = [game.start(1, 0).state.seats[0] for game in (duel, duel.later_game(0, 1, 0))]
    assert [Counter(card.definition for card in seat.hand + seat.deck)[good] for seat in held] == [0, plan["copies"]]


def test_a_card_that_the_bot_seldom_used_is_marked_and_not_blamed():
    good, unused, bad, *_ = dict.fromkeys(FIELD[0].cards)
    study = DuelStudy(Duel(FIELD[:2]))
    for number in range(200):
        early = [unused, bad] if number % 2 else [good]
        study.add(Outcome(0, Ending.WON, (number % 2,), 10, 0, [[early, []]], used=[{good, bad}, set()]))
    verdicts = {card["name"]: card["verdict"] for card in study.figures()["decks"][0]["cards"]}
    assert [verdicts[card.name] for card in (good, unused, bad)] == ["helps", "seldom_used", "hurts"]


def test_only_cards_that_were_played_count_as_used():
    [outcome] = run_here(DuelStudy(Duel(FIELD[:2], ("easy", IDLE))), 1)
    assert outcome.used[0] & set(FIELD[0].cards)
    assert outcome.used[1] == set()


def test_a_spreadsheet_says_which_bots_played():
    assert "hunter (easy) against 2 decks (normal)" in as_csv(
        DuelStudy(Duel(FIELD, ("easy", "normal"))), language("en")
    )
