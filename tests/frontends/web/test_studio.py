"""The studio over its real sockets."""

import io
import json
import socket
import urllib.error
import urllib.request
import zipfile

import pytest
from PIL import Image

TEXT = ["cards", "silver", "text"]


def fetch(url, data=None, **headers):
    try:
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with opener.open(urllib.request.Request(url, data, headers)) as reply:
            return reply.read()
    except urllib.error.HTTPError as error:
        with error:
            return error.code


def card(tab, id):
    return next(each for each in tab.state["files"]["catalogue"]["cards"] if each["id"] == id)


def test_an_acknowledged_keystroke_outlives_a_kill_and_outside_edits_show_up(studio, coins):
    server = studio(coins)
    assert server.open(server.links["url"]).ask(type="type", path=TEXT, value="Gain 7 coins.")
    server.kill()
    again = studio(coins)
    assert again.links["url"] != server.links["url"]
    tab = again.open(again.links["url"]).until(lambda tab: card(tab, "silver")["says"] == "Gain 7 coins.")
    (file := coins / "cards.yaml").write_text(file.read_text().replace("Gain 4 coins", "Gain 40 coins"))
    tab.until(lambda tab: card(tab, "gold")["says"] == "Gain 40 coins.")
    assert "no longer in the game" in tab.refusal(type="review", card="tin", text="")
    assert again.errors == ""


def test_a_table_follows_the_edits_and_its_links_never_reach_the_studio(studio, coins):
    server = studio(coins, "--mod", "mine")
    link, tab = server.links["url"], server.open(server.links["url"])
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.2", server.port))
    tab.ask(type="deal", card="silver", players=2)
    tab.ask(type="invite")
    tab.ask(type="seat", seat=1, kind="human")
    seats = tab.until(lambda tab: tab.state["tryout"]["table"]["seats"][1]["link"]).state["tryout"]["table"][
        "seats"
    ]
    door, _, secret = seats[1]["link"].rsplit("/", 2)
    assert door.startswith("http://127.0.0.2:")
    own, friend = server.open(seats[0]["link"]), server.open(seats[1]["link"])
    assert any("silver" in option for option in own.options)

    tab.ask(type="type", path=TEXT, value="Gain 11 coins.")
    own.until(lambda own: "Gain 11 coins." in json.dumps(own.play))
    tab.ask(type="type", path=["cards", "gold", "copies"], value="3")
    tab.until(lambda tab: tab.state["tryout"]["news"]["of"] == "unfit")
    before = friend.play["decision"]
    tab.ask(type="deal", card="gold", players=2)
    friend.until(lambda friend: friend.play["decision"] > before + 1)

    assert link.rpartition("/")[2] not in "".join(friend.texts)
    assert fetch(link.replace(server.base, door)) == 404
    assert fetch(f"{server.base}/studio/{secret}") == 404
    assert fetch(f"{server.base}/studio/{secret}/cards.csv?language=en") == 404
    assert fetch(f"{link}/sheet?language=en&file=a.csv", b"id\n", Origin=door) == 403
    assert "cannot read" in friend.refusal(type="type", path=TEXT, value="x")
    assert server.errors == ""


def test_files_come_in_and_go_out(studio, coins):
    server = studio(coins, limits={"PICTURE_BYTES": 1_000_000})
    link, tab = server.links["url"], server.open(server.links["url"])
    sheet = fetch(f"{link}/cards.csv?language=en").replace(b"Gain 4 coins.", b"Gain 5 coins.")
    assert json.loads(fetch(f"{link}/sheet?language=en&file=a.csv", sheet))["answer"]["cards"] == 1
    Image.new("RGB", (60, 40), "#ff00ff").save(art := io.BytesIO(), "JPEG")
    assert json.loads(fetch(f"{link}/art?language=en&card=gold&file=a.jpg", art.getvalue())) == {
        "answer": True
    }
    assert b"larger than 1 MB" in fetch(f"{link}/art?language=en&card=gold&file=a.png", bytes(1_000_001))
    red, green, _ = Image.open(io.BytesIO(fetch(f"{link}/card.png?language=en&card=gold"))).getpixel(
        (250, 220)
    )[:3]
    assert red > 240 and green < 20

    # A download needs no preview before it.
    assert fetch(f"{link}/printed.pdf?language=en&changed=true").startswith(b"%PDF")
    pictures = fetch(f"{link}/printed.zip?language=en&changed=true")
    assert zipfile.ZipFile(io.BytesIO(pictures)).namelist() == ["gold.png"]
    assert fetch(f"{link}/printed.pdf?language=en&paper=scroll") == 404
    run = tab.ask(type="print", wish={"changed": True})
    assert (run["cards"], len(run["pages"])) == (2, 1)
    assert fetch(f"{link}/..%2F..%2Fcoins%2Fgame.yaml?language=en") == 404
