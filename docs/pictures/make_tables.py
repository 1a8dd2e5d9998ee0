"""Makes the pictures of the browser's table, with Chromium: python docs/pictures/make_tables.py"""

import io
import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

import rulekit
from rulekit.match.match import Match
from rulekit.match.seats import Sitting

# By game: its players, the turn that bots play up to, and an action that the first seat must have by then.
SHOTS = {"clue_it": (4, 14, "walk"), "the_loop": (3, 4, "loop")}


def save(path: Path, game: str, players: int, turn: int, action: str) -> None:
    match = Match(rulekit.load(game).start(players, 4), Sitting(["smart"] * players, bot_seed=1))
    seat = match.seat(0)
    while not (seat.decides and seat.scene().turn >= turn and action in (i.group for i in seat.menu().items)):
        thought = match.unasked()
        match.apply(thought, thought.think())
    match.sitting.seats[0] = "human"
    match.save_copy(path)


def picture(page, lobby: str, path: Path) -> Image.Image:
    page.goto(lobby)
    page.get_by_label("The path of a save").fill(str(path))
    page.keyboard.press("Enter")
    page.goto(page.get_by_label("Link").first.input_value())
    page.get_by_label("Your name").fill("Host")
    page.keyboard.press("Enter")
    page.wait_for_selector(".name-field", state="detached")
    return Image.open(io.BytesIO(page.screenshot(animations="disabled")))


if __name__ == "__main__":
    command = [sys.executable, "-m", "rulekit", "serve", "--port", "0", "--json"]
    with (
        tempfile.TemporaryDirectory() as folder,
        sync_playwright() as playwright,
        subprocess.Popen(
            command, stdout=subprocess.PIPE, env=os.environ | {"XDG_DATA_HOME": folder}
        ) as server,
    ):
        try:
            lobby = json.loads(server.stdout.readline())["url"]
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            page = browser.new_page(viewport={"width": 1440, "height": 900}, locale="en")
            for game, shot in SHOTS.items():
                save(path := Path(folder, f"{game}.json"), game, *shot)
                picture(page, lobby, path).save(Path(__file__).with_name(f"{game}.png"), optimize=True)
        finally:
            server.terminate()
