"""Load on `rulekit serve`, over loopback: tables of four clients, each table choosing once a second.

A choice is answered when it is saved and acknowledged, and all four clients have the new position.
"""

import argparse
import asyncio
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time

import psutil
from websockets.asyncio.client import connect

TARGET_SECONDS, TARGET_BYTES = 0.1, 2**30


class Client:
    async def open(self, link):
        self.socket = await connect(link.replace("http", "ws", 1) + "/socket", max_size=None, proxy=None)
        self.root, self.reply, self.heard = {"state": None}, None, asyncio.Event()
        self.reader = asyncio.create_task(self.read())
        await self.until(lambda: self.state)
        return self

    @property
    def state(self):
        return self.root["state"]

    async def read(self):
        async for text in self.socket:
            message = json.loads(text)
            self.reply = message if message["type"] == "reply" else self.reply
            for path, *change in message.get("changes", ()):
                *keys, last = "state", *path, *([slice(change[0], None)] if len(change) == 2 else [])
                holder = self.root
                for key in keys:
                    holder = holder[key]
                holder[last] = change[-1]
            self.heard.set()

    async def until(self, holds):
        while not holds():
            self.heard.clear()
            await asyncio.wait_for(self.heard.wait(), 120)

    async def ask(self, **request):
        self.reply = None
        await self.socket.send(json.dumps(request))
        await self.until(lambda: self.reply)
        return self.reply["answer"]


async def play(clients, until, luck, waits):
    due = time.monotonic() + luck.random()
    while due < until:
        await asyncio.sleep(due - time.monotonic())
        due += 1
        plays = [client.state["play"] for client in clients]
        decision, began = plays[0]["decision"], time.monotonic()
        if plays[0]["scene"]["outcome"]:
            for client in clients:
                await client.ask(type="rematch", decision=decision)
        elif menu := next((play["menu"] for play in plays if play["menu"]), None):
            option = luck.choice(menu["items"])["option"]
            if not await clients[menu["seat"]].ask(type="choose", option=option, decision=decision):
                continue
        for client in clients:
            await client.until(lambda client=client, was=decision: client.state["play"]["decision"] > was)
        waits.append(time.monotonic() - began)


async def measure(server, url, games, tables, seconds):
    lobby, parties, waits = await Client().open(url), [], []
    for n in range(tables):
        id = await lobby.ask(type="create", game=games[n % len(games)], seats=["human"] * 4)
        seats = next(table["seats"] for table in lobby.state["tables"] if table["id"] == id)
        parties.append([await Client().open(seat["link"]) for seat in seats])
    busy, until, memory = sum(server.cpu_times()[:2]), time.monotonic() + seconds, 0
    playing = asyncio.gather(*(play(each, until, random.Random(n), waits) for n, each in enumerate(parties)))
    while not playing.done():
        await asyncio.wait([playing], timeout=1)
        memory = max(memory, server.memory_info().rss)
    await playing
    busy, cuts = sum(server.cpu_times()[:2]) - busy, statistics.quantiles(waits, n=100)
    print(
        f"{', '.join(games)}: {len(waits):,} choices at {tables} tables. Median {cuts[49] * 1000:.0f} ms, "
        f"95th percentile {cuts[94] * 1000:.0f} ms, longest {max(waits) * 1000:.0f} ms. "
        f"{busy / len(waits) * 1000:.1f} ms of processor time for each. {memory / 2**20:.0f} MiB."
    )
    for client in [lobby, *(client for party in parties for client in party)]:
        await client.socket.close()
    return cuts[94] <= TARGET_SECONDS and memory < TARGET_BYTES


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=["clue_it", "the_loop"])
    parser.add_argument("--tables", type=int, default=50)
    parser.add_argument("--seconds", type=int, default=60)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "rulekit", "serve", "--port", "0", "--json"]
        with psutil.Popen(
            command, stdout=subprocess.PIPE, env=os.environ | {"XDG_DATA_HOME": folder}
        ) as server:
            try:
                url = json.loads(server.stdout.readline())["url"]
                return not asyncio.run(measure(server, url, args.games, args.tables, args.seconds))
            finally:
                server.terminate()


if __name__ == "__main__":
    sys.exit(main())
