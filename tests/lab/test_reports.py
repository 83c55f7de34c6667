import csv
import io
from dataclasses import replace

import pytest

from wowtcg.decks.bundled import default_duel, default_party
from wowtcg.lab import Comparison, Duel, DuelStudy, Matrix, Raid, RaidStudy, as_csv, report
from wowtcg.lab.page import as_html
from wowtcg.lab.playing import Ending, Outcome
from wowtcg.text import language

NAME = "=1+1 <script>$^$ {deck} 猎人"


@pytest.fixture
def study():
    one, other = default_duel()
    study = DuelStudy(Duel((replace(one, name=NAME), other)))
    for number in range(10):
        deal = [list(one.cards[number::9]), list(other.cards[number::9])]
        study.add(Outcome(0, Ending.WON, (int(number >= 7),), 10 + number, number % 2, [deal]))
    return study


def test_a_table_shows_the_win_rate_with_its_interval(study):
    win_rates = report(study, language("en"))["tables"][0]
    assert win_rates["rows"][0] == [NAME, "7", "70.0% (39.7-89.2)", "80.0% (37.6-96.4)", "60.0% (23.1-88.2)"]


def test_a_report_is_in_the_readers_language(study):
    assert report(study, language("zh-Hant"))["tables"][0]["columns"][2] == "勝率"


def test_a_study_can_be_reported_before_its_first_game():
    decks = default_duel()
    for study in (Matrix(decks), Comparison(DuelStudy(Duel(decks)), decks[0])):
        assert study.figures()["games"] == 0
        assert report(study, language("en"))["tables"][0]["rows"][0][-1] == ""


@pytest.mark.slow
@pytest.mark.filterwarnings("error::UserWarning")
def test_a_raid_with_no_finished_game_has_a_page_with_no_chart():
    assert "<svg" not in as_html(RaidStudy(Raid(tuple(default_party(1)))), language("en"), [])


def test_csv_has_numbers_and_no_formula(study):
    rows = list(csv.DictReader(io.StringIO(as_csv(study, language("en")))))
    rate = next(row for row in rows if row["column"] == "Win rate")
    assert rate["row"] == f"'{NAME}"
    assert [float(rate[name]) for name in ("value", "low", "high")] == pytest.approx([0.7, 0.3968, 0.8922], abs=1e-4)


@pytest.mark.slow
def test_the_page_has_its_charts_inline_and_keeps_a_name_as_text(study):
    page = as_html(study, language("en"), ["<b>"])
    assert page.count("<svg") == 4
    assert "<script" not in page
    assert "<b>" not in page
    assert "&lt;script&gt;$^$ {deck} 猎人</text>" in page
