import json
from collections import Counter

import pytest
from support.entering import concede, do, enter, pick, until, view

from wowtcg.events import seating
from wowtcg.events.event import Event

pytestmark = pytest.mark.usefixtures("unlimited")


@pytest.fixture
def quick_bots(monkeypatch):
    """A real match between bots is played once, below."""
    monkeypatch.setattr(seating, "play_out", lambda duel, seed: [1, 0])


def test_a_sealed_event_runs_from_packs_to_standings(client, quick_bots):
    [link] = enter(client, kind="sealed", seats=4).values()
    assert len(view(client, link)["pool"]["cards"]) == 84
    assert do(client, link, "suggested-deck")["deck"]["size"] == 30
    for number in (1, 2):
        seen = until(client, link, lambda seen, number=number: len(seen["rounds"]) == number)
        assert concede(client, seen["table"]["url"])["home_url"] == link
    seen = until(client, link, lambda seen: seen["stage"] == "finished")
    assert [each["points"] for each in seen["standings"]] == [6, 3, 3, 0]
    assert seen["standings"][-1]["seat"] == 0
    assert client.get("/api/events").json()["events"][0]["place"] == 4


def test_bots_play_their_match_in_the_background(client):
    [link] = enter(client, kind="sealed", seats=4).values()
    do(client, link, "suggested-deck")
    assert sorted(until(client, link, lambda seen: seen["rounds"][0][1]["wins"])["rounds"][0][1]["wins"]) == [0, 1]


def test_a_deck_must_come_from_the_pool_and_the_builder_offers_nothing_else(client):
    [link] = enter(client, kind="sealed", seats=2).values()
    owned = Counter(each["card"] for each in view(client, link)["pool"]["cards"])
    pool = {"pool": link[1:]}
    deck = client.get("/api/builder/pool", params=pool).json()["suggestion"]
    offered = client.get("/api/cards", params=pool | {"among": "players", "hero": deck["hero"]}).json()["cards"]
    assert offered
    assert all(card["limit"] == owned[card["key"]] > 0 for card in offered)
    filled = client.post("/api/builder/fill", params=pool, json={"hero": deck["hero"]}).json()
    assert filled["cards"] == deck["cards"]
    greedy = deck | {"cards": deck["cards"] | {offered[0]["key"]: 9}}
    assert "the deck has 9" in client.post("/api/builder/review", params=pool, json=greedy).json()["problems"][0]
    assert "the deck has 9" in client.post(f"{link}/deck", json=greedy).json()["error"]
    assert "at least 30" in client.post(f"{link}/deck", json=deck | {"cards": {}}).json()["error"]
    assert do(client, link, "deck", **deck)["table"]


def test_the_rest_of_the_pool_can_be_sided_in_between_games(client):
    [link] = enter(client, kind="sealed", seats=2, match=True).values()
    url = do(client, link, "suggested-deck")["table"]["url"]
    deck = concede(client, url)["match"]["decks"]["0"]
    cards = Counter(deck["cards"]) - Counter([next(iter(deck["cards"]))]) + Counter([next(iter(deck["side"]))])
    with client.join(url) as browser:
        browser.send("next_game", seat=0, cards=cards, starter=None)
        assert browser.next("table", lambda table: table["phase"] == "playing")["match"]["game"] == 2


def test_no_message_to_a_seat_changes_with_the_others_hidden_picks(client):
    """Every pack that the host will see again has gone round, so only picks from it can show, and these are others."""

    def heard(choice):
        links = enter(client, kind="draft", seats=4, friends=3)
        messages = [pick(client, links[0])]
        for seat in (1, 1, 2, 2, 2):
            pick(client, links[seat], choice)
            messages.append(view(client, links[0]))
        text = json.dumps(messages + [client.get(links[0]).text])
        for secret in (part for link in links.values() for part in link[3:].split("-", 1)):
            text = text.replace(secret, "")
        return text, view(client, links[1])["draft"]["picks"]

    (one, picks), (other, other_picks) = heard(0), heard(5)
    assert picks != other_picks
    assert one == other


def test_a_view_is_the_same_whatever_the_other_seats_hold(client):
    links = enter(client, kind="draft", seats=4, friends=1)
    for _ in range(5):
        pick(client, links[0]), pick(client, links[2])
    before = view(client, links[2])
    with client.site.director.store.changing(Event, before["id"]) as event:
        own = event.draft.pack_at(2)
        for cards in [*event.draft.picks[:2], event.draft.picks[3], *[p for round in event.draft.packs for p in round]]:
            if cards is not own:
                cards[:] = ["HOA-212"] * len(cards)
    assert view(client, links[2]) == before


def test_a_pick_sent_twice_takes_one_card(client):
    [link] = enter(client, kind="draft").values()
    choice = {"number": 0, "card": view(client, link)["draft"]["advice"]}
    assert [client.post(f"{link}/pick", json=choice).status_code for _ in range(2)] == [200, 409]
    assert client.post(f"{link}/pick", json={"number": 1, "card": "nothing"}).status_code == 400
    assert view(client, link)["draft"]["number"] == 1


def test_an_absent_friend_is_handed_to_a_bot_and_can_come_back(client, quick_bots):
    links = enter(client, kind="draft", seats=4, friends=1)
    assert do(client, links[0], "pick-the-rest")["stage"] == "drafting"
    assert client.post(f"{links[2]}/bot", json={"seat": 0, "level": "easy"}).status_code == 403
    do(client, links[0], "bot", seat=2, level="easy")
    assert do(client, links[0], "pick-the-rest")["stage"] == "building"
    do(client, links[0], "suggested-deck")
    first = until(client, links[0], lambda seen: seen["rounds"][0][1]["wins"])
    do(client, links[2], "bot", seat=2, level=None)
    concede(client, first["table"]["url"])
    assert view(client, links[2])["table"]


@pytest.mark.slow
def test_a_table_that_is_left_to_bots_is_played_to_its_end(client):
    [link] = enter(client, kind="sealed", seats=2, level="easy").values()
    do(client, link, "suggested-deck")
    do(client, link, "bot", seat=0, level="easy")
    assert until(client, link, lambda seen: seen["stage"] == "finished")["standings"][0]["points"] == 3


def test_deleting_a_table_loses_no_result_and_an_unfinished_one_opens_again(client):
    [link] = enter(client, kind="constructed", seats=2).values()
    do(client, link, "chosen-deck", id="mage")
    for is_over in (False, True):
        url = view(client, link)["table"]["url"]
        if is_over:
            concede(client, url)
        client.delete(f"/api/tables/{client.get('/api/tables').json()['tables'][0]['id']}")
    assert view(client, link)["rounds"] == [[{"seats": [0, 1], "wins": [0, 1]}]]


def test_own_decks_must_suit_the_format_and_an_odd_seat_has_a_bye(client):
    [link] = enter(client, kind="constructed", seats=3, format="azeroth-block").values()
    assert "is not in" in client.post(f"{link}/chosen-deck", json={"id": "death-knight"}).json()["error"]
    assert do(client, link, "suggested-deck")["rounds"][0][-1] == {"seats": [2], "wins": [0]}


def test_a_guest_has_only_their_own_seat(shared):
    links = enter(shared, shared.as_host, kind="sealed", seats=2, friends=1)
    assert [seat["link"] for seat in view(shared, links[1])["seats"]] == [None, None]
    closed = [links[0], f"{links[0]}/view", "/api/events", "/adventures", f"/api/builder/pool?pool={links[0][1:]}"]
    assert {shared.get(path).status_code for path in closed} == {403}
    assert shared.get(f"{links[1]}x/view").status_code == 404


@pytest.mark.parametrize(
    ("order", "words"),
    [
        ({"kind": "draft", "seats": 3}, "at least 4 seats"),
        ({"kind": "sealed", "set": "OLT"}, "no boosters"),
        ({"kind": "sealed", "level": "os:system"}, "no bot"),
        ({"kind": "sealed", "seats": 9}, "at most 8"),
    ],
)
def test_a_bad_order_is_refused_with_its_cause(client, order, words):
    assert words in client.post("/api/events", json=order).json()["error"]
