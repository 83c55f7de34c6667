"""A browser's way through the protocol."""

import random

import pytest
from support.seating import dealt, play_to_turn, sit_at

from wowtcg.decks import formats
from wowtcg.decks.bundled import default_duel
from wowtcg.decks.library import Library
from wowtcg.tables import HOST


def link_of(table, person=HOST):
    return f"/t/{table.participants.people[person].key}"


@pytest.mark.usefixtures("unlimited")
@pytest.mark.parametrize("lang", ["en", "zh-Hant"])
def test_a_duel_against_a_bot_is_played_to_its_end_with_words_and_faces_for_everything(client, lang):
    table, dice, faces = client.open(players=("here", "easy")), random.Random(1), {}
    with client.join(table["url"], lang) as host:
        faces.update(host.next("table")["faces"])
        while not (state := host.next("state"))["view"]["result"]:
            assert not faces.keys() & state["faces"].keys()
            faces.update(state["faces"])
            assert all(card["card"] in faces for card in state["view"]["seats"][0]["hand"])
            if prompt := state["prompt"]:
                assert prompt["text"]
                assert all(option["label"] for option in prompt["options"])
                assert prompt["text"].isascii() <= (lang == "en")
                host.send("answer", state=state["state"], key=dice.choice(prompt["options"])["key"])
    assert client.get("/api/tables").json()["tables"][0]["finished"]


def test_a_prompt_says_what_is_lit_why_the_rest_is_not_and_who_can_be_attacked(client, duel, me, foe):
    me.add_resources(1)
    blasts = [me.hold("Fire Blast"), me.hold("Fire Blast")]
    dear, fury, tired, guard = me.hold("Parvink"), me.put("Fury"), me.put("Parvink", exhausted=True), foe.put("Fury")
    with client.join(link_of(sit_at(duel, store=client.site.store))) as host:
        prompt = host.state()["prompt"]
    (play,) = [option for option in prompt["options"] if option["verb"] == "play"]
    assert play["cards"] == [blast.card.id for blast in blasts]
    assert "resources" in prompt["why"][str(dear.card.id)]
    assert "exhausted" in prompt["why"][str(tired.card.id)]
    assert str(fury.card.id) not in prompt["why"]
    assert [defender["card"] for defender in prompt["defenders"][str(fury.card.id)]] == [
        foe.hero.card.id,
        guard.card.id,
    ]


def test_an_answer_sent_twice_changes_nothing(client):
    with client.join(client.open(players=("here", "here"))["url"]) as host:
        first = host.state()
        host.send("answer", state=first["state"], key="no")
        host.send("answer", state=first["state"], key="no")
        second = host.state()
        assert host.next("error")["stale"]
    assert (second["state"], second["prompt"]["kind"]) == (first["state"] + 1, "mulligan")
    assert second["seat"] == 1 - first["seat"]


def test_a_dropped_player_returns_to_the_same_prompt_and_the_log(client):
    table = play_to_turn(dealt("duel", "here", "easy", store=client.site.store), 5)
    states = []
    for _ in range(2):
        with client.join(link_of(table)) as host:
            states.append(host.state())
    assert states[0] == states[1]
    assert states[0]["reset"]
    assert any(entry["line"] for entry in states[0]["log"])


def test_a_hint_names_an_option(client):
    table = play_to_turn(dealt("duel", "here", "easy", store=client.site.store), 3)
    with client.join(link_of(table)) as host:
        state = host.state()
        host.send("hint", state=state["state"])
        hint = host.next("hint")
    assert (hint["key"], hint["label"]) in [(option["key"], option["label"]) for option in state["prompt"]["options"]]


def test_stops_change_one_at_a_time(client):
    with client.join(client.open()["url"]) as host:
        host.send("stops", muted=["HOA-52"])
        host.send("stops", full=True)
        assert host.next("table", lambda table: table["stops"]["full"])["stops"]["muted"] == ["HOA-52"]


def test_a_guest_brings_a_deck_and_is_told_what_is_wrong_with_one(client):
    table = client.open(seats=[{}, {"player": "link"}])
    link = table["guests"][1]
    with client.join(link) as guest:
        assert guest.next("table")["lobby"]["decks"]
        response = client.post(f"{link}/deck?seat=1", content="Hero: Elendril\n4 Parvinc")
        assert "Parvink" in response.json()["error"]
        client.post(f"{link}/deck?seat=1", content=formats.write(default_duel()[0], "o8d")).raise_for_status()
        assert guest.state()["view"]["seats"][1]["hand_size"] == 7
    assert client.post(f"{link}/deck?seat=1", content="").status_code == 403


def test_the_hosts_saved_decks_are_offered_to_the_host_alone(client):
    deck = default_duel()[1]
    Library().save(type(deck)(deck.hero, deck.cards, name="My own"))
    choice = client.get("/api/choices").json()["decks"][0]
    table = client.open(seats=[{"deck": choice["id"]}, {"player": "link"}])
    assert (choice["name"], table["seats"][0]["hero"]) == ("My own", deck.hero.key)
    with client.join(table["guests"][1]) as guest:
        assert "My own" not in str(guest.next("table"))
        assert "no bundled deck" in guest.refusal("deck", seat=1, bundled=choice["id"])


def test_a_save_is_downloaded_opened_replayed_and_played_on(client):
    table = play_to_turn(dealt("duel", "here", "easy", store=client.site.store), 6)
    copy = client.post("/api/saves", content=client.get(f"{link_of(table)}/save").content).json()
    outline = client.get(f"/api/replays/{copy['id']}").json()
    turn = outline["turns"][3]
    (frame,) = client.get(f"/api/replays/{copy['id']}/frames?start={turn['frame']}&count=1").json()["frames"]
    assert frame["view"]["turn"] == turn["turn"]
    assert all(card["card"] in frame["faces"] for seat in frame["view"]["seats"] for card in seat["hand"])
    assert client.post(f"/api/replays/{copy['id']}/play", json={"frame": turn["frame"]}).json()["turn"] == turn["turn"]
    assert client.post(f"/api/replays/{copy['id']}/play", json={"frame": outline["frames"]}).status_code == 404


def test_a_deleted_game_sends_its_people_away(client):
    table = client.open()
    with client.join(table["guests"][1]) as guest:
        guest.state()
        client.delete(f"/api/tables/{table['id']}")
        guest.close_code()
    assert client.get("/api/tables").json() == {"tables": [], "damaged": []}


def test_playing_again_keeps_the_set_up_but_not_the_deal(client):
    first = client.open()
    second = client.post(f"/api/tables/{first['id']}/again").json()
    assert second["seats"] == first["seats"]
    assert client.site.store.heading(second["id"]).participants.setup.seed != 1


def test_a_link_has_a_qr_code(client):
    response = client.get(client.open()["guests"][1] + "/qr.svg")
    assert (response.headers["content-type"], "<path" in response.text) == ("image/svg+xml", True)


def test_a_refusal_is_in_the_browsers_language(client):
    assert "链接" in client.get("/t/none", headers={"Accept-Language": "zh-CN"}).json()["error"]
    assert "連結" in client.get("/t/none?lang=zh-Hant", headers={"Accept-Language": "zh-CN"}).json()["error"]


def test_the_users_own_images_are_found_by_name_and_stay_the_hosts(shared, tmp_path):
    (tmp_path / "set").mkdir()
    (tmp_path / "set" / "fire_blast.PNG").write_bytes(b"picture")
    (tmp_path / "Parvink.txt").write_text("not a picture")
    assert shared.put("/api/images", json={"folder": "\0"}, headers=shared.as_host).status_code == 400
    assert shared.put("/api/images", json={"folder": f'"{tmp_path}"'}, headers=shared.as_host).json()["count"] == 1
    faces = shared.get("/api/faces?keys=HOA-52,HOA-212,nonsense", headers=shared.as_host).json()
    assert {key: face["image"] for key, face in faces.items()} == {"HOA-52": "/images/HOA-52", "HOA-212": None}
    assert shared.get("/images/HOA-52", headers=shared.as_host).content == b"picture"
    assert shared.get("/api/faces?keys=HOA-52").json()["HOA-52"]["image"] is None


def test_duels_that_name_no_deck_and_no_seed_vary(client):
    def heroes(**order):
        table = client.post("/api/tables", json={"mode": "duel", "seats": [{}, {}], **order}).json()
        return tuple(seat["hero"] for seat in table["seats"])

    assert len({heroes() for _ in range(6)}) > 1
    assert heroes(seed=1) == heroes(seed=2)
