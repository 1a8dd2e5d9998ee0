"""The command, and what is left after a kill or a disk that refuses."""

import os
import re
import signal
import socket
import sys
from functools import partial

import pexpect
import pytest

import rulekit
from rulekit.frontends.cli.main import main


def test_the_same_links_go_on_after_a_kill_with_or_without_the_game(serve, tmp_path):
    command = "kuhn_poker", "--seats", "human,human,random", "--save", tmp_path / "game.json"
    server = serve(*command)
    links = server.links
    assert [bool(link and re.search("/[0-9a-f]{32}$", link)) for link in links["seats"]] == [
        True,
        True,
        False,
    ]
    first = server.open(links["seats"][0])
    first.ask(type="name", name="Ada")
    first.choose("bet")
    for again in ((), command):
        server.kill()
        server = serve(*again, port=server.port)
        assert server.open(links["seats"][0]).state == first.state
    assert server.links == links
    with pytest.raises(server.Refused, match="open in another rulekit serve"):
        (other := serve()).open(links["seats"][0].replace(server.base, other.base))
    server.open(links["seats"][1]).choose("pass")
    assert [e["option"] for e in rulekit.resume(tmp_path / "game.json").events(0) if "option" in e][:2] == [
        "bet",
        "pass",
    ]
    assert not any(link[-32:] in (tmp_path / "game.json").read_text() for link in links["seats"][:2])


def test_nobody_is_shown_a_choice_until_it_is_saved(server, bundled, tmp_path):
    (folder := tmp_path / "disk").mkdir()
    bundled("tic_tac_toe").start().save(folder / "game.json")
    table = server.listing(server.lobby.ask(type="resume", path=str(folder / "game.json")))
    tab = server.open(table["seats"][0]["link"])
    folder.rename(tmp_path / "unplugged")
    assert "cannot be saved" in tab.move("choose", option="mark:a1")["refusal"]
    assert (tab.play["decision"], "cannot be saved" in tab.state["party"]["trouble"]) == (0, True)
    (tmp_path / "unplugged").rename(folder)
    assert len(tab.until(lambda tab: tab.play["decision"] == 2).options) == 7
    assert rulekit.resume(folder / "game.json").turn == 3


def test_at_a_terminal_it_prints_the_links_and_opens_the_first(tmp_path):
    browser = tmp_path / "browser"
    browser.write_text('#!/bin/sh\necho "opened $1"\n')
    browser.chmod(0o755)
    env = os.environ | {"XDG_DATA_HOME": str(tmp_path), "BROWSER": str(browser)}
    command = ["-m", "rulekit", "serve", "tic_tac_toe", "--seats", "random,human", "--port", "0"]
    as_at_a_terminal = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)  # A background job ignores it.
    with pexpect.spawn(
        sys.executable, command, env=env, encoding="utf-8", timeout=60, preexec_fn=as_at_a_terminal
    ) as process:
        process.expect(r"Player 1: bot\s+Player 2: (http://127.0.0.1:\S+)\s")
        process.expect_exact(f"opened {process.match[1]}#host=")
        process.sendintr()
        process.expect(pexpect.EOF)
        assert "Traceback" not in process.before
    assert process.exitstatus == 130


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        ("--seed 0", 2, "--seed needs a GAME"),
        ("--port 70000", 2, "can be at most 65535"),
        ("--port {taken}", 1, "is in use"),
        ("--port 0 --public-url example.org", 1, "Write --public-url as https://example.org"),
        ("--port 0 --lang xx", 1, 'no translation into "xx"'),
    ],
)
def test_what_cannot_be_served_is_refused(arguments, status, message, capsys, monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert main(["serve", *arguments.format(taken=taken.getsockname()[1]).split()]) == status
    assert message in capsys.readouterr().err
