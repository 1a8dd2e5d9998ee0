"""Two games that differ only in what a seat has not seen send that seat the same messages."""

import itertools
import json
import random
import re

import pytest

from rulekit.api import Game
from rulekit.engine.chance import Misfit, Recording
from rulekit.engine.log import entries, outcomes
from rulekit.engine.machine import Machine
from rulekit.frontends.web.network.patches import encoded, update
from rulekit.frontends.web.tables import requests
from rulekit.frontends.web.tables.session import Session
from rulekit.frontends.web.tables.table_records import Guest, Records, TableRecord
from rulekit.match.match import Match
from rulekit.match.seats import Sitting
from rulekit.problems import RulekitError


def dealt(rules, players, chance):
    machine = Machine(rules.program, rules.opening(players), 0, Recording(chance))
    return Game(rules, machine.begin())


def twins(rules, players, steps):
    """The chance and the choices of two games, with two cards swapped that seat 0 never saw."""
    for seed in range(20):
        game, luck, chosen = rules.start(players, seed), random.Random(seed), []
        while len(chosen) < steps and not game.over:
            chosen.append(luck.choice(game.decision.options))
            game.choose(chosen[-1])
        chance, witnessed = outcomes(entries(game._machine.log)), json.dumps([game.events(0), game.view(0)])
        unseen = [card for card in rules.program.cards if f'"{card}"' not in witnessed]
        for one, other in itertools.permutations(unseen, 2):
            swapped = [{one: other, other: one}.get(each, each) for each in chance]
            try:
                twin = dealt(rules, players, swapped)
                for option in chosen:
                    twin.choose(option)
            except (Misfit, RulekitError):
                continue
            if twin.events(0) == game.events(0) and twin.view("referee") != game.view("referee"):
                return (chance, chosen), (swapped, chosen)
    raise AssertionError("No two cards stayed unseen.")


def messages(rules, players, chance, chosen, seat):
    """All that a page is sent, which asks at each step for everything that it can."""
    match = Match(dealt(rules, players, chance), Sitting(["human"] * players, bot_seed=1), pictured=True)
    record = TableRecord("", "", [], [Guest(deduces=True) for _ in range(players)], id="table")
    session, viewer, shown, sent = Session(match, record, Records()), (seat, "en"), None, []
    looks = [requests.Look(at="why"), requests.Look(at="rules")]
    looks += [requests.Look(at="card", of=card) for card in [*rules.program.cards][::7]]
    for step, option in enumerate([*chosen, None]):
        session.frame((1, "en"), [seat], None)  # Its scene builds on that of a seat with other secrets.
        frame = session.frame(viewer, [seat], shown)
        sent.append(update(shown, shown := frame))
        for request in looks if step % 12 == 0 else ():
            try:
                sent.append(encoded(answer=session.meet(viewer, request, [])))
            except RulekitError as error:
                sent.append(str(error))
        if option:
            session.meet((match.deciding, "en"), requests.Choose(option=option, decision=match.decision), [])
    return sent


@pytest.mark.parametrize(
    ("name", "players"), [("clue_it", 3), ("the_loop", 2), ("hanabi", 2), ("leduc_poker", 2)]
)
def test_a_seat_and_a_watcher_are_sent_the_same_in_twin_games(bundled, name, players, monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    one, other = twins(rules := bundled(name), players, 25)
    for seat in (0, None):
        assert messages(rules, players, *one, seat) == messages(rules, players, *other, seat)


def test_over_the_socket_only_the_seat_whose_card_differs_can_tell(server, bundled, tmp_path):
    rules, heard = bundled("kuhn_poker"), []
    for card in ("queen", "king"):
        games = (rules.start(seed=seed) for seed in itertools.count())
        hands = {"hand[0]": ["jack"], "hand[1]": [card]}
        game = next(
            g for g in games if all(g.view("referee")["zones"][z]["cards"] == c for z, c in hands.items())
        )
        Match(game, Sitting(["human", "human"])).save_copy(path := tmp_path / f"{card}.json")
        table = server.listing(server.lobby.ask(type="resume", path=str(path)))
        links = [*(seat["link"] for seat in table["seats"]), table["watch_link"]]
        tabs = first, second, _ = [server.open(link) for link in links]
        first.choose("pass")
        second.choose("bet")
        first.choose("pass")  # A fold, so nothing is shown.
        for tab in tabs:
            tab.level_with(first).ask(type="replay", step=1)
        heard.append(
            [[text.replace(table["id"], "") for text in tab.texts if "alive" not in text] for tab in tabs]
        )
    assert [one == other for one, other in zip(*heard, strict=True)] == [True, False, True]
    assert "jack" not in re.sub(r'"tints":{.*?}', "", "".join(heard[0][2])).lower()  # Every card has a tint.
