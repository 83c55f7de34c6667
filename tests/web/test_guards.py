"""Who may reach the server, what a guest is kept from, and the limits."""

import mimetypes
from pathlib import Path

import pytest
from starlette.websockets import WebSocketDisconnect
from support.visiting import served

from wowtcg.tables import open_tables
from wowtcg.web import connection, limits
from wowtcg.web.access import Access, CannotServe
from wowtcg.web.app import FOR_THE_HOST
from wowtcg.web.serving import listen


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 200),
        ({"Host": "localhost:8150"}, 200),
        ({"Host": "[::1]:8150"}, 200),
        ({"Origin": "http://127.0.0.1:8150"}, 200),
        ({"Host": "other.test:8150"}, 403),
        ({"Host": "localhost.other.test"}, 403),
        ({"Host": "["}, 403),
        ({"Origin": "http://other.test"}, 403),
        ({"Origin": "http://127.0.0.1:9999"}, 403),
        ({"Origin": "null"}, 403),
        ({"X-Forwarded-For": "127.0.0.2"}, 403),
    ],
)
def test_host_and_origin_are_checked(client, headers, status):
    assert client.get("/api/tables", headers=headers).status_code == status


def test_another_sites_page_cannot_open_a_socket(client):
    table = client.open()
    with pytest.raises(WebSocketDisconnect), client.join(table["url"], headers={"Origin": "http://other.test"}):
        pass


def test_a_shared_server_still_refuses_other_names(shared):
    assert shared.get("/api/words", headers={"Host": "other.test"}).status_code == 403
    assert shared.get("/api/words", headers={"Host": "127.0.0.2:8150"}).status_code == 200


def test_every_route_of_the_hosts_needs_the_token_even_from_loopback(shared):
    id = shared.open()["id"]
    routes = [(method, route.path) for router in FOR_THE_HOST for route in router.routes for method in route.methods]
    assert len(routes) > 10
    for method, path in [("GET", "/"), *routes]:
        for headers in ({}, {"Authorization": "Bearer wrong"}, {"Cookie": "wowtcg_host_8150="}):
            response = shared.request(method, path.replace("{id}", id), headers=headers)
            assert response.status_code == 403, path


def test_the_token_becomes_a_cookie_and_leaves_the_address(shared):
    assert shared.get("/?token=错").status_code == 403
    response = shared.get(f"/?token={shared.site.access.token}", follow_redirects=False)
    assert response.headers["location"] == "/"
    assert "HttpOnly" in response.headers["set-cookie"]
    assert shared.get("/api/tables").status_code == 200
    assert shared.get(f"/?token={shared.site.access.token}&to=//other.test", follow_redirects=False).status_code == 422


def test_the_hosts_own_link_needs_the_token_too(shared):
    table = shared.open()
    assert shared.get(table["save_url"]).status_code == 403
    with shared.join(table["url"]) as browser:
        assert browser.close_code() == 4404


def test_a_guest_has_only_their_own_seat(shared):
    table = shared.open()
    with shared.join(table["guests"][1]) as guest:
        overview = guest.next("table")
        assert (overview["links"], overview["save_url"], overview["replay_url"]) == (None, None, None)
        assert "not yours" in guest.refusal("concede", seat=0)
        assert "not yours" in guest.refusal("bot", seat=0, level="easy")
        assert "Only the host" in guest.refusal("new_link", seat=0)
        assert "Only raiders" in guest.refusal("show_hand", seat=0, shown=True)
        assert "no bot" in guest.refusal("bot", seat=1, level="os:abort")
    with shared.join(table["guests"][None]) as spectator:
        state = spectator.state()["state"]
        assert "not your decision" in spectator.refusal("answer", state=state, key="no")
        assert "not your decision" in spectator.refusal("hint", state=state)
        assert "with a seat" in spectator.refusal("stops", full=True)


def test_a_guest_gets_the_save_only_when_the_whole_match_is_over(shared):
    table = shared.open(match=True)
    link = table["guests"][1]
    with shared.join(link) as guest, shared.join(table["url"], headers=shared.as_host) as host:
        assert shared.get(f"{link}/save").status_code == 403
        guest.send("concede", seat=1)
        guest.next("table", lambda table: table["phase"] == "between_games")
        assert shared.get(f"{link}/save").status_code == 403
        guest.send("next_game", seat=1)
        host.send("next_game", seat=0)
        guest.next("table", lambda table: table["phase"] == "playing")
        guest.send("concede", seat=1)
        assert (
            shared.get(guest.next("table", lambda table: table["phase"] == "finished")["save_url"]).status_code == 200
        )


def test_a_new_link_ends_the_old_one(client):
    table = client.open()
    old = table["guests"][1]
    with client.join(old) as guest, client.join(table["url"]) as host:
        host.state()
        host.send("new_link", seat=1)
        new = host.next("table")["links"][0]["url"]
        assert guest.close_code() == 4404
    assert client.get(f"{old}/qr.svg").status_code == 404
    with client.join(new.removeprefix("http://127.0.0.1:8150")) as guest:
        assert guest.next("table")["you"]["seats"] == [1]


def test_no_choice_of_deck_names_a_file(client, tmp_path):
    path = tmp_path / "secret.txt"
    path.write_text("a private line")
    for deck in (str(path), f"saved:{path}"):
        response = client.post("/api/tables", json={"mode": "duel", "seats": [{"deck": deck}, {}]})
        assert response.status_code == 400
        assert "private" not in response.text


def test_names_and_chat_stay_text_under_a_content_security_policy(client):
    markup = "<img src=x>{name}"
    table = client.open()
    with client.join(table["guests"][1]) as guest:
        guest.send("name", name=markup)
        guest.send("chat", text=markup)
        (line,) = guest.next("chat", lambda chat: chat["lines"])["lines"]
    assert (line["name"], line["text"]) == (markup, markup)
    for path in ("/api/tables", "/nowhere", "/static/nothing.js"):
        headers = client.get(path).headers
        assert headers["content-security-policy"].startswith("default-src 'self';")
        assert "unsafe" not in headers["content-security-policy"]
        assert (headers["content-type"], headers["x-content-type-options"]) == ("application/json", "nosniff")


def test_a_message_or_an_upload_past_its_limit_is_refused(client):
    link = client.open()["guests"][1]
    with client.join(link) as guest:
        assert "16 KB" in guest.refusal("chat", text="x" * limits.LARGEST_MESSAGE)
        assert "500" in guest.refusal("chat", text="x" * 501)
    for content in (b" " * (limits.MB + 1), iter([b" " * limits.MB, b" "])):
        response = client.post("/api/tables", content=content)
        assert (response.status_code, response.json()["error"]) == (413, "That is too large: the limit is 1 MB.")
    response = client.post("/api/saves", content=b"{}", headers={"Content-Length": str(65 * limits.MB)})
    assert "64 MB" in response.json()["error"]


def test_a_link_that_sends_too_fast_is_refused_and_others_are_not(client, monkeypatch):
    monkeypatch.setattr(limits, "RATE", 0.001)
    table = client.open()
    with client.join(table["guests"][1]) as guest, client.join(table["url"]) as host:
        for _ in range(limits.BURST // limits.CHAT_COST):
            guest.send("chat", text="hello")
        assert "too quickly" in guest.next("error")["text"]
        host.send("chat", text="calm")
        host.next("chat", lambda chat: chat["lines"] and chat["lines"][-1]["text"] == "calm")


def test_open_tables_and_windows_are_limited(client, monkeypatch):
    first, second = client.open(), client.open()
    monkeypatch.setattr(open_tables, "MOST_OPEN", 1)
    monkeypatch.setattr(connection, "MOST_SOCKETS", 1)
    with client.join(first["url"]) as host:
        host.state()
        assert client.post("/api/tables", json={"mode": "duel"}).status_code == 503
        for link, reason in ((first["url"], "1 windows"), (second["url"], "1 tables")):
            with client.join(link) as browser:
                assert reason in browser.next("error")["text"]


@pytest.mark.parametrize("url", ["cards.test", "ftp://cards.test", "https://cards.test/wow", "https://", "http://a:b"])
def test_a_public_url_must_be_an_origin(url):
    with pytest.raises(CannotServe):
        Access(8150, public_url=url)


def test_a_public_url_makes_the_links_and_is_a_welcome_origin():
    with served(public_url="https://Cards.test:443/") as client:
        table = client.open()
        headers = {"Origin": "https://cards.test", **client.as_host}
        with client.join(table["url"], headers=headers) as host:
            assert host.next("table")["links"][0]["url"] == "https://cards.test" + table["guests"][1]
        assert client.get("/api/tables", headers={"Host": "cards.test"}).status_code == 403
        assert client.get("/api/words", headers={"Host": "cards.test"}).status_code == 200


def test_a_port_in_use_is_a_clear_error():
    with listen("127.0.0.1", 0) as taken, pytest.raises(CannotServe, match=r"\([^()]+\)\. Choose .* --port"):
        listen("127.0.0.1", taken.getsockname()[1])


def test_a_machine_whose_name_can_not_be_looked_up_still_gives_links(monkeypatch):
    monkeypatch.setattr("socket.gethostname", lambda: "Study")
    monkeypatch.setattr("socket.getaddrinfo", lambda *query: b"\xb5\xe7\xc4\xd4".decode())
    assert Access(8150, host="0.0.0.0").guest_url == "http://study.local:8150"


def test_scripts_and_styles_have_their_types_whatever_the_system_says():
    files = {"js/shell.js": "text/javascript", "css/base.css": "text/css", "icon.svg": "image/svg+xml"}
    for name in files:
        mimetypes.add_type("text/plain", Path(name).suffix)
    with served() as client:
        assert {name: client.get(f"/static/{name}").headers["content-type"].split(";")[0] for name in files} == files
