"""Who is let in, and how much they may send."""

import contextlib
import http.client
import json
import re
import runpy
import time
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from rulekit.frontends.web.network.address import Address
from rulekit.problems import limits


def get(server, link, **headers):
    connection = http.client.HTTPConnection("127.0.0.1", server.port)
    connection.request("GET", link.removeprefix(server.base), headers=headers)
    response = connection.getresponse()
    return response, response.read().decode()


def test_a_page_comes_with_a_strict_policy_and_only_for_its_secret(server):
    link = server.create("tic_tac_toe")["seats"][0]["link"]
    response, page = get(server, link)
    policy = response.getheader("Content-Security-Policy")
    assert "default-src 'none'" in policy and "unsafe" not in policy and "*" not in policy
    assert response.getheader("Referrer-Policy") == "no-referrer"
    files = re.findall(r'(?:src|href)="\.\.(.*?)"', page)
    assert [get(server, file)[0].status for file in files] == [200, 200, 200]
    for wrong in (
        link[:-1] + "x",
        link.replace("/t/", "/host/"),
        server.links["url"].replace("/host/", "/t/"),
    ):
        assert get(server, wrong)[0].status == 404
        with pytest.raises(server.Refused, match="opens no table"):
            server.open(wrong)
    assert "/host/" not in get(server, "/")[1]


def test_another_name_or_another_sites_page_is_turned_away(server):
    link = server.links["url"]
    assert get(server, link, Host=f"localhost:{server.port}")[0].status == 200
    assert get(server, link, Host=f"stranger.example:{server.port}")[0].status == 403
    assert server.open(link, origin=server.base).state["is_local"]
    for origin in ("http://stranger.example", "http://127.0.0.1:1", "null"):
        with pytest.raises(InvalidStatus, match="403"):
            server.open(link, origin=origin)


def test_a_public_address_makes_the_links_and_is_let_in():
    address = Address.of("127.0.0.1", 8642, "https://Games.example/table/")
    assert (address.base, address.is_local) == ("https://Games.example/table", False)
    assert address.answers_to("games.example") and not address.answers_to("games.example.evil.example")
    assert address.is_own_page("https://games.example", "127.0.0.1:8642")
    assert not address.is_own_page("http://games.example", "127.0.0.1:8642")
    assert Address.of("::1", 80).base == "http://[::1]:80"
    assert "0.0.0.0" not in Address.of("0.0.0.0", 80).base


def test_a_seat_cannot_do_what_the_host_can_and_is_sent_no_other_link(server):
    table = server.create("tic_tac_toe")
    tab = server.open(table["seats"][0]["link"])
    for request in ({"type": "create", "game": "hanabi"}, {"type": "resume", "path": "x"}, {"type": "saves"}):
        assert "I cannot read that message" in tab.refusal(**request)
    others = table["seats"][1]["link"], table["watch_link"], server.links["url"]
    assert not any(link[-32:] in text for link in others for text in tab.texts)


def test_nonsense_is_answered_and_the_page_goes_on(server):
    tab, _ = server.seat("tic_tac_toe")
    for text in (
        "",
        "[",
        "[" * 9000,
        b"\xff",
        '{"type": "name", "name": "\\ud800"}',
        '{"type": "undo", "decision": true}',
    ):
        tab.socket.send(text)
        while (message := tab.receive())["type"] != "reply":
            pass
        assert "I cannot read that message" in message["refusal"]
    tab.choose("mark:a1")


def test_too_long_a_message_or_too_many_end_the_connection(server):
    long, fast = server.seat("tic_tac_toe")
    long.socket.send(" " * (limits.MESSAGE_BYTES + 1))
    with pytest.raises(ConnectionClosed, match="1009"):
        long.until(lambda _: False)
    with contextlib.suppress(ConnectionClosed):
        for _ in range(100 * limits.MESSAGES_A_SECOND):
            fast.socket.send("{}")
    with pytest.raises(server.Refused, match="at most 50 messages a second"):
        fast.until(lambda _: False)


def opened_soon(server, link):
    """A table makes room a moment after the lobby has heard that everyone left."""
    for _ in range(50):
        with contextlib.suppress(server.Refused):
            return server.open(link)
        time.sleep(0.1)
    return server.open(link)


def test_the_numbers_of_tables_and_pages_are_limited_and_an_idle_table_makes_room(serve):
    server = serve(limits={"TABLES": 2, "OPEN_TABLES": 1, "CONNECTIONS": 4, "CONNECTIONS_A_LINK": 2})
    one, other = (server.create("tic_tac_toe")["seats"] for _ in range(2))
    assert "2 tables already" in server.lobby.refusal(type="create", game="tic_tac_toe")
    tabs = [server.open(one[0]["link"]) for _ in range(2)]
    tabs[0].choose("mark:a1")
    for link, reason in ((one[0]["link"], "open on 2 pages"), (other[0]["link"], "1 tables are in play")):
        with pytest.raises(server.Refused, match=reason):
            server.open(link)
    tabs.append(server.open(one[1]["link"]))
    with pytest.raises(server.Refused, match="4 pages are open"):
        server.open(one[1]["link"])
    for seats, options in ((other, 0), (one, 8)):
        for tab in tabs:
            tab.socket.close()
        server.lobby.until(lambda tab: not any(s["present"] for t in tab.state["tables"] for s in t["seats"]))
        tabs = [opened_soon(server, seats[1]["link"])]
        assert len(tabs[0].options) == options
        server.lobby.until(lambda tab: any(s["present"] for t in tab.state["tables"] for s in t["seats"]))


def test_the_client_has_every_icon_that_a_game_can_name():
    root = Path(__file__).parents[3]
    named = json.loads((root / "schemas" / "display.schema.json").read_text("utf-8"))["$defs"]["icon"]["enum"]
    assert re.findall(r'\["(\w+)", lucide', (root / "web/src/shared/Icon.tsx").read_text("utf-8")) == named
    assert [
        name for name in named if f"`{name}`" not in (root / "docs/browser-looks.md").read_text("utf-8")
    ] == []


def test_the_clients_shapes_are_those_that_the_server_sends():
    maker = runpy.run_path(str(Path(__file__).parents[3] / "web" / "protocol.py"))
    assert maker["TARGET"].read_text("utf-8") == maker["typescript"](), "Run: python web/protocol.py"
