from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

from wowtcg import load_deck
from wowtcg.decks.bundled import default_duel
from wowtcg.decks.library import Library

DECK = default_duel()[0]


def list_of(cards, *more):
    path = Path("套牌.txt")
    lines = [f"{count} {card.name}" for card, count in Counter([DECK.hero, *cards]).items()]
    path.write_text("\n".join([*lines, *more]), "utf-8")
    return path


def test_a_legal_deck_exits_0(wowtcg):
    run = wowtcg("deck", "check", list_of(DECK.cards), "--json")
    cards = Counter(card.name for card in DECK.cards)
    assert (run.code, run.json) == (
        0,
        {"legal": True, "hero": DECK.hero.name, "cards": cards, "side": {}, "problems": []},
    )


def test_an_illegal_deck_exits_1_with_every_reason(wowtcg):
    run = wowtcg("deck", "check", list_of(DECK.cards[:50], "1 Zzyzx"))
    assert run.code == 1
    assert "at least 60" in run.out
    assert "Zzyzx" in run.out


def test_heroic_allows_one_copy(wowtcg):
    run = wowtcg("deck", "check", list_of(DECK.cards), "--heroic", "--json")
    assert (run.code, run.json["legal"]) == (1, False)
    assert "heroic" in run.json["problems"][0]


def test_an_unreadable_deck_exits_2_and_still_gives_json(wowtcg):
    run = wowtcg("deck", "check", "missing.txt", "--json")
    assert (run.code, run.json["legal"], run.json["hero"]) == (2, False, None)
    assert "missing.txt" in run.json["problems"][0]
    assert "missing.txt" in run.err


@pytest.mark.parametrize("ending", ["txt", "csv", "o8d"])
def test_a_converted_deck_is_the_same_deck(wowtcg, ending):
    assert wowtcg("deck", "convert", list_of(DECK.cards), f"out.{ending}", "--lang", "zh-Hant").code == 0
    assert Counter(load_deck(f"out.{ending}").cards) == Counter(DECK.cards)


def test_converting_replaces_a_file_only_when_told_to(wowtcg):
    Path("mine.txt").write_text("my notes")
    run = wowtcg("deck", "convert", list_of(DECK.cards), "mine.txt")
    assert (run.code, Path("mine.txt").read_text()) == (2, "my notes")
    assert "--force" in run.err
    assert wowtcg("deck", "convert", list_of(DECK.cards), "mine.txt", "--force").code == 0
    assert load_deck("mine.txt").hero is DECK.hero


def test_every_listed_name_is_a_deck(wowtcg):
    Library().save(replace(DECK, name="[red]我的套牌"))
    listed = wowtcg("deck", "list", "--json").json
    assert listed[-1]["name"] in wowtcg("deck", "list").out
    assert [load_deck(each["name"]).hero.name for each in (listed[0], listed[-1])] == [DECK.hero.name] * 2
