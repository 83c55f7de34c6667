import pytest
from support.entering import concede, do, view

from wowtcg.decks.legality import problems
from wowtcg.events import ladder
from wowtcg.events.adventure import Adventure
from wowtcg.limited.worth import worth
from wowtcg.raids import RAIDS


@pytest.fixture
def link(client):
    hero = client.get("/api/adventures").json()["heroes"][0]
    return client.post("/api/adventures", json={"hero": hero}).json()["url"]


def challenges(client, link):
    return {each["id"]: each for chapter in view(client, link)["chapters"] for each in chapter["challenges"]}


def test_a_win_gives_boosters_once_and_opens_the_next_opponent(client, link):
    assert client.post(f"{link}/challenges/HOA-2").status_code == 403
    assert concede(client, do(client, link, "challenges/HOA-1")["url"])["home_url"] == link
    assert (challenges(client, link)["HOA-1"]["losses"], len(view(client, link)["packs"])) == (1, 1)
    url = do(client, link, "challenges/HOA-1")["url"]
    assert do(client, link, "challenges/HOA-1")["url"] == url
    concede(client, url, seat=1)
    assert [len(view(client, link)["packs"]) for _ in range(2)] == [3, 3]
    assert [(each["open"], each["prize"]) for each in challenges(client, link).values()][:3] == [
        (True, 1),
        (True, 2),
        (False, 4),
    ]


def test_a_pack_opens_once_and_the_deck_is_rebuilt_only_from_the_collection(client, link):
    after = do(client, link, "pack", opened=0)
    assert (len(after["unwrapped"]), after["cards"], after["packs"]) == (15, 41 + 15, [])
    assert client.post(f"{link}/pack", json={"opened": 0}).status_code == 409
    assert do(client, link, "suggested-deck")["swaps"] == {"in": [], "out": []}
    deck = client.get("/api/builder/pool", params={"pool": link[1:]}).json()["deck"]
    assert "but you have 0" in client.post(f"{link}/deck", json=deck | {"hero": "TDP-1"}).json()["error"]


@pytest.mark.parametrize("raid", RAIDS)
def test_clearing_a_raid_gives_its_treasure(client, link, raid):
    with client.site.director.store.changing(Adventure, link[3:]) as adventure:
        adventure.wins = {each.id: 1 for chapter in ladder.chapters() for each in chapter.opponents}
        adventure.packs = []
    concede(client, do(client, link, f"challenges/{raid}")["url"], seat=0)
    [pack] = view(client, link)["packs"]
    assert pack["name"].endswith("Treasure")
    assert len(do(client, link, "pack", opened=0)["unwrapped"]) == 10


def test_a_player_can_have_several_and_delete_one(client, link):
    other = client.post("/api/adventures", json={"hero": "HOA-9"}).json()["url"]
    client.delete(f"/api/adventures/{link[3:]}")
    assert [each["url"] for each in client.get("/api/adventures").json()["adventures"]] == [other]
    assert client.post("/api/adventures", json={"hero": "HOA-212"}).status_code == 400


def test_every_deck_on_the_ladder_is_legal_and_the_later_ones_have_better_cards():
    decks = [ladder.opponent_deck(each, 1) for chapter in ladder.chapters() for each in chapter.opponents[::2]]
    for deck in decks + [ladder.modest_deck(hero) for hero in ladder.first_heroes()]:
        assert problems(deck, format=ladder.FORMAT) == []
    first, early, late = (sum(map(worth, decks[place].cards)) for place in (0, 1, -1))
    assert first < early < late
