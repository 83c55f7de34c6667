"""The builder's routes, as its pages use them."""

import json

import pytest

from wowtcg import load_deck
from wowtcg.cards.pool import POOL
from wowtcg.decks import printed
from wowtcg.decks.library import Library, to_data
from wowtcg.lab import Duel, DuelStudy, report, simulate
from wowtcg.text import language


def key(name):
    return POOL.by_name[name][0].key


def hunter(**changes):
    return to_data(load_deck("hunter")) | changes


def found(client, **query):
    page = client.get("/api/cards", params=query).raise_for_status().json()
    return [page["faces"][card["key"]] for card in page["cards"]]


def post(client, action, deck, **query):
    return client.post(f"/api/builder/{action}", json=deck, params=query).raise_for_status()


def imported(client, data, **query):
    return client.post("/api/builder/import", content=data, params=query)


def save(client, deck, **more):
    return client.put("/api/decks", json={"deck": deck, **more}).raise_for_status().json()["saved"]


def saved_names(client):
    return [entry["deck"]["name"] for entry in client.get("/api/decks").json()["decks"]]


def test_cards_are_filtered_by_format_and_rarity(client):
    def names(**query):
        return [face["name"] for face in found(client, q="Jenkins", **query)]

    assert "Leeroy Jenkins" in set(names(rarities="Epic")) & set(names(format="azeroth-block"))
    assert "Leeroy Jenkins" not in names(rarities="Common") + names(format="core")
    assert client.get("/api/cards", params={"order": "rarity"}).json()["cards"][0]["rarity"] in ("Epic", "Legendary")


def test_a_hero_is_offered_only_its_own_cards(client):
    elendril, litori = key("Elendril"), key("Litori Frostburn")
    assert "Fire Blast" in [face["name"] for face in found(client, q="fire blast", hero=litori)]
    assert "Fire Blast" not in [face["name"] for face in found(client, q="fire blast", hero=elendril)]
    assert all("Hunter" in face["classes"] for face in found(client, hero=elendril))


def test_every_filter_narrows_the_search(client):
    faces = found(client, types="Ally", costs=3, sets="HOA", factions="Alliance", keyword="Protector")
    assert "Parvink" in [face["name"] for face in faces]
    assert {(face["cost"], *face["types"], *face["factions"]) for face in faces} == {(3, "Ally", "Alliance")}
    assert {face["cost"] for face in found(client, costs=7, sets="HOA")} > {7, 8}
    mages = found(client, among="heroes", classes="Mage")
    assert mages
    assert all("Mage" in face["tags"] and face["back"] for face in mages)


def test_raid_cards_are_found_but_not_among_the_players(client):
    assert found(client, q="patchwerk", among="raid")[0]["name"] == "Patchwerk"
    assert "Patchwerk" not in [face["name"] for face in found(client, q="patchwerk", among="players")]
    assert found(client, q="parvink", among="raid") == []


def test_pages_follow_one_another(client):
    query = {"sets": "HOA", "order": "number"}
    numbers = [face["number"] for start in (0, 40) for face in found(client, start=start, **query)]
    assert numbers == list(range(1, 81))
    assert found(client, start=10**6) == []


def test_a_chinese_search_works_on_an_english_page_with_either_word_for_drawing(client):
    narrow = {"sets": "HOA", "types": "Ally", "costs": 3}
    drawing = [face["name"] for face in found(client, q="抓", **narrow)]
    assert "Parvink" in drawing
    assert [face["name"] for face in found(client, q="抽", **narrow)] == drawing


def test_a_review_gives_every_problem_and_the_figures(client):
    cards = {key("Parvink"): 5, key("Fire Blast"): 1}
    review = post(client, "review", {"hero": key("Elendril"), "cards": cards}).json()
    assert len(review["problems"]) == 3
    assert review["barred"] == [key("Fire Blast")]
    assert review["statistics"]["curve"] == [0, 1, 0, 5, 0, 0, 0, 0]
    assert [(group["name"], group["keys"]) for group in review["cards"]] == [
        ("Ability", [key("Fire Blast")]),
        ("Ally", [key("Parvink")]),
    ]
    assert not post(client, "review", hunter(hero=None)).json()["legal"]


@pytest.mark.parametrize("heroic", [False, True])
def test_filling_keeps_the_chosen_cards_and_gives_a_legal_deck(client, heroic):
    deck = post(client, "fill", {"hero": key("Elendril"), "cards": {key("Parvink"): 1}}, heroic=heroic).json()
    assert key("Parvink") in deck["cards"]
    assert post(client, "review", deck, heroic=heroic).json()["problems"] == []


def test_a_sample_deal_is_the_whole_deck(client):
    deal = post(client, "hand", hunter()).json()
    assert len(deal["hand"]) == 7
    assert sorted(deal["hand"] + deal["rest"]) == sorted(card.key for card in load_deck("hunter").cards)


@pytest.mark.parametrize(("format", "names"), [("txt", "en"), ("txt", "zh-Hant"), ("csv", "zh-Hans"), ("o8d", "en")])
def test_an_export_imports_as_the_same_deck(client, format, names):
    deck = hunter(name="=夜袭 <b>", side={key("Vanquish"): 2})
    reading = imported(client, post(client, "export", deck, format=format, names=names).content).json()
    assert reading["unread"] == []
    assert reading["deck"] | {"format": 1} == deck


def test_an_import_keeps_each_line_that_gave_no_card_with_its_mends(client):
    reading = imported(client, "Hero: Elendril\n4 Parvnk\n2 Vile Watcher\n1 Vanquish", name="old list").json()
    assert reading["deck"]["name"] == "old list"
    assert reading["deck"]["cards"] == {key("Vanquish"): 1}
    misspelt, later = reading["unread"]
    assert (misspelt["line"], misspelt["count"], misspelt["suggestions"][0]) == (2, 4, key("Parvink"))
    assert "Betrayal of the Guardian" in later["message"]
    assert later["suggestions"]


def test_taking_every_first_suggestion_piles_up_no_copies(client):
    later = [row.name for row in printed.absent().values() if row.types == "Quest"][-6:]
    reading = imported(client, "\n".join(["Hero: Elendril", *[f"4 {name}" for name in later]])).json()
    assert len({line["suggestions"][0] for line in reading["unread"]}) == 6


@pytest.mark.parametrize(
    "deck",
    [
        {"hero": "nothing"},
        {"hero": "HOA-3/back"},
        {"hero": "HOA-3", "cards": {"HOA-99999": 1}},
        {"hero": "HOA-3", "cards": {"NAX-5": 1}},
        {"hero": "HOA-3", "cards": {"HOA-212": -1}},
        {"hero": "HOA-3", "cards": {"HOA-212": 10**12}},
        {"hero": "HOA-3", "cards": ["HOA-212"]},
    ],
)
def test_a_misshapen_deck_is_refused_with_a_sentence(client, deck):
    for action in ("review", "fill", "export"):
        answer = client.post(f"/api/builder/{action}", json=deck)
        assert answer.status_code in (400, 422)
        assert answer.json()["error"]


def test_what_is_no_list_or_too_large_is_refused(client):
    assert "no cards" in imported(client, "").json()["error"]
    assert imported(client, b"4 Parvink\n" * 200_000).status_code == 413
    assert "more than 100 lines" in imported(client, "1 Parvink\n" + "1 Zzqqx Wvvk\n" * 101).json()["error"]


def test_saving_edits_and_renames_but_never_replaces_unasked(client):
    first = save(client, hunter(name="One/../?"))
    edited = save(client, first | {"cards": {key("Parvink"): 1}}, was=first)
    assert edited["cards"] == {key("Parvink"): 1}
    # Another browser still has the first version open.
    assert save(client, first | {"cards": {}}, was=first) is None
    assert save(client, first | {"name": "Two"}, was=first)
    assert saved_names(client) == ["One/../?", "Two"]
    assert save(client, edited | {"name": " two "}, was=edited) is None
    assert save(client, edited | {"name": "Three"}, was=edited)
    assert saved_names(client) == ["Three", "Two"]
    assert save(client, hunter(name="Three"), replace=True)
    assert Library().load("Three").cards == load_deck("hunter").cards
    client.delete("/api/decks", params={"name": "Two"}).raise_for_status()
    assert saved_names(client) == ["Three"]


def test_a_damaged_file_is_named_and_left(client):
    save(client, hunter(name="Good"))
    broken = Library().folder / "broken.json"
    broken.write_text("{")
    assert client.get("/api/decks").json()["damaged"] == [str(broken)]
    assert saved_names(client) == ["Good"]


def test_a_guest_builds_but_has_neither_the_hosts_decks_nor_the_lab(shared):
    shared.put("/api/decks", json={"deck": hunter(name="Secret plan")}, headers=shared.as_host).raise_for_status()
    for path in ("/decks", "/decks/edit", "/cards", "/api/builder/bundled"):
        assert "Secret plan" not in shared.get(path).raise_for_status().text
    assert post(shared, "review", hunter()).json()["legal"]
    assert shared.get("/api/decks").status_code == 403
    assert shared.delete("/api/decks", params={"name": "Secret plan"}).status_code == 403
    assert [shared.request(verb, "/api/drafts").status_code for verb in ("GET", "PUT")] == [403, 403]
    assert shared.post("/api/lab", json={"mode": "duel", "deck": hunter(), "games": 1}).status_code == 403


def test_a_guests_requests_are_rationed_and_the_hosts_are_not(shared, monkeypatch):
    monkeypatch.setattr("wowtcg.web.limits.time", type("Stopped", (), {"monotonic": lambda: 0.0}))

    def statuses(headers):
        return {shared.post("/api/builder/import", content="4 Parvink", headers=headers).status_code for _ in range(8)}

    assert statuses({}) == {200, 429}
    assert statuses(shared.as_host) == {200}


def lab(client, **trial):
    answer = client.post("/api/lab", json={"mode": "duel", "deck": hunter(), "games": 2, "seed": 7, **trial})
    return [json.loads(line) for line in answer.text.splitlines()]


@pytest.mark.parametrize(
    ("trial", "words"),
    [
        ({"bot": "os:system"}, "There is no bot"),
        ({"games": 10_001}, "games"),
        ({"deck": {"hero": "HOA-3"}}, "at least 60 cards"),
        ({"before": {"hero": "HOA-3"}}, "at least 60 cards"),
        ({"mode": "raid", "others": [None] * 5}, "at most 5 raiders"),
        ({"others": ["nothing"]}, "no bundled deck"),
        ({"format": "drums-of-war-block"}, "is not in"),
        ({"search": {"games": 20, "locked": ["HOA-3"]}}, "can be locked"),
        ({"mode": "raid", "deck": to_data(load_deck("horde-tank")), "boss": "nobody"}, "nobody"),
    ],
)
def test_the_lab_refuses_before_it_starts(client, trial, words):
    [answer] = lab(client, **trial)
    assert words in answer["error"]


@pytest.mark.slow
def test_the_lab_gives_the_commands_own_numbers(client):
    study = DuelStudy(Duel((load_deck("hunter"), load_deck("shaman"))))
    list(simulate(study, games=6, seed=7, jobs=1))
    last = lab(client, games=6, others=[to_data(load_deck("shaman"))])[-1]
    assert (last["played"], last["total"], last["seed"]) == (6, 6, 7)
    assert [table["rows"] for table in last["tables"]] == [
        table["rows"] for table in report(study, language("en"))["tables"]
    ]


@pytest.mark.slow
def test_two_equal_versions_play_the_same_games(client):
    last = lab(client, games=4, deck=hunter(name="New"), before=hunter(name="Old"))[-1]
    old, new = last["versions"]
    assert (old["name"], new["name"], last["played"]) == ("Old", "New", 8)
    assert old["win_rate"] == new["win_rate"]
    assert last["tables"][0]["rows"][-2:] == [
        ["Went better with the new version", "0"],
        ["Went worse with the new version", "0"],
    ]


@pytest.mark.slow
def test_a_raid_is_tested_with_bundled_companions(client):
    last = lab(client, mode="raid", deck=to_data(load_deck("horde-tank")), games=1, boss="patchwerk", resources=5)[-1]
    assert last["played"] == 1
    assert "Patchwerk" in [row[0] for table in last["tables"] for row in table["rows"]]
