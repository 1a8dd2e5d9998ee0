"""A real `rulekit serve` on loopback, and a tab that speaks to it as a page does."""

import contextlib
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from websockets.sync.client import connect

import rulekit

PATIENCE = 60
START = """
import sys
from rulekit.frontends.cli.main import main
from rulekit.problems import limits
vars(limits).update({limits})
sys.exit(main())
"""


class Refused(Exception):
    pass


class Tab:
    def __init__(self, socket):
        self.socket, self.texts, self._root, self._count = socket, [], {"state": None}, 0

    @property
    def state(self):
        return self._root["state"]

    @property
    def play(self):
        return self.state["play"]

    @property
    def options(self):
        return [item["option"] for item in self.play["menu"]["items"]] if self.play["menu"] else []

    def receive(self):
        self.texts.append(self.socket.recv(PATIENCE))
        message = json.loads(self.texts[-1])
        for path, *change in message.get("changes", ()):
            *keys, last = "state", *path, *([slice(change[0], None)] if len(change) == 2 else [])
            holder = self._root
            for key in keys:
                holder = holder[key]
            holder[last] = change[-1]
        if message["type"] == "refused":
            raise Refused(message["reason"])
        return message

    def until(self, holds):
        while not (self.state and holds(self)):
            self.receive()
        return self

    def reply_to(self, **request):
        self._count += 1
        self.socket.send(json.dumps(request | {"id": self._count}))
        while (message := self.receive()).get("id", 0) not in (self._count, None):
            pass
        return message

    def ask(self, **request):
        reply = self.reply_to(**request)
        assert "answer" in reply, reply["refusal"]
        return reply["answer"]

    def refusal(self, **request):
        return self.reply_to(**request)["refusal"]

    def move(self, type, **more):
        return self.reply_to(type=type, decision=self.play["decision"], **more)

    def choose(self, *options):
        for option in options:
            self.until(lambda tab: tab.options)
            assert self.move("choose", option=option).get("answer") is True

    def level_with(self, other):
        return self.until(lambda tab: tab.play["decision"] >= other.play["decision"])


class Server:
    Refused = Refused

    def __init__(self, folder, stack, *arguments, port=0, limits=None, verb="serve"):
        self.folder, self._stack = folder, stack
        env = os.environ | {
            "XDG_DATA_HOME": str(folder),
            "PYTHONPATH": str(Path(rulekit.__file__).parents[1]),
        }
        command = [sys.executable, "-c", START.format(limits=limits or {}), verb, *map(str, arguments)]
        errors = stack.enter_context(open(folder / "stderr", "ab"))  # noqa: SIM115
        self.process = stack.enter_context(
            subprocess.Popen(
                [*command, "--port", str(port), "--json"],
                stdout=subprocess.PIPE,
                stderr=errors,
                env=env,
                cwd=folder,
            )
        )
        stack.callback(self.process.kill)
        self.links = json.loads(self.process.stdout.readline() or pytest.fail(self.errors))
        self.base = self.links["url"].rsplit("/", 2)[0]
        self.port = int(self.base.rpartition(":")[2])
        self._lobby = None

    @property
    def errors(self):
        return (self.folder / "stderr").read_text("utf-8")

    @property
    def lobby(self):
        self._lobby = self._lobby or self.open(self.links["url"])
        return self._lobby

    def connect(self, link, query="", **more):
        url = f"{link.replace('http', 'ws', 1)}/socket{query}"
        socket = connect(
            url, max_size=None, max_queue=None, proxy=None, close_timeout=1, ping_interval=None, **more
        )
        return Tab(self._stack.enter_context(socket))

    def open(self, link, query="", **more):
        return self.connect(link, query, **more).until(bool)

    def listing(self, id):
        return next(table for table in self.lobby.state["tables"] if table["id"] == id)

    def create(self, game, seats=("human", "human"), **more):
        """Gives the table as the lobby lists it."""
        return self.listing(self.lobby.ask(type="create", game=str(game), seats=seats, **more))

    def seat(self, game, seats=("human", "human"), **more):
        """Gives a tab for each person at a new table."""
        return [self.open(seat["link"]) for seat in self.create(game, seats, **more)["seats"] if seat["link"]]

    def kill(self):
        self.process.kill()
        self.process.wait()


@pytest.fixture
def serve(tmp_path):
    """Starts a server. All of a test's share one data folder."""
    with contextlib.ExitStack() as stack:
        yield lambda *arguments, **more: Server(tmp_path, stack, *arguments, **more)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with contextlib.ExitStack() as stack:
        yield Server(tmp_path_factory.mktemp("served"), stack)


@pytest.fixture
def studio(serve):
    """Starts a studio in the test's folder. Friends are let in at a second loopback address."""
    return lambda *arguments, **more: serve(*arguments, "--host", "127.0.0.2", verb="studio", **more)
