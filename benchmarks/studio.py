"""Processor time for what the studio does at each keystroke and at a pause, also with ten times the cards."""

import contextlib
import statistics
import tempfile
import time
from pathlib import Path

from rulekit.editor import card_text
from rulekit.editor.desk import errands
from rulekit.editor.desk.desk import Desk
from rulekit.editor.right_of_way import Claim
from rulekit.frontends.web.studio.feedback import feedback
from rulekit.frontends.web.studio.shown import Showcase
from rulekit.workshop.printing.preview import Previewer

LOOP = "the_loop", "patch_kit", "Remove 3 rifts from an adjacent era. You may draw a card."
TOWN = "market_town", "cooper", "+2 Cards. Each other player discards down to 3 cards in hand."


def seconds(work, *arguments):
    start = time.process_time()
    work(*arguments)
    return time.process_time() - start


def sheet(count):
    rows = (f"Relic {n},Medieval,Star,Remove {n % 9 + 1} rifts from your era.\n" for n in range(count))
    return f"Name,Era,Dimension,Text\n{''.join(rows)}".encode()


def measure(game, id, typed, more=0):
    with tempfile.TemporaryDirectory() as folder, contextlib.closing(Previewer()) as previewer:
        desk = Desk(game, [str(Path(folder, "mine"))])
        if more:
            taken = seconds(errands.bring_in, desk, "relics.csv", sheet(more))
            print(f"{more} cards come in from a sheet in {taken:.1f} s")
        shown, card = Showcase(desk, "en"), desk.rules.definition.components[id]
        jobs = {
            "reading": lambda text: feedback(desk.wording, shown.words, card, text, Claim()),
            "completions": lambda text: card_text.completions(desk.wording, card, text, len(text)),
            "picture": lambda text: previewer.card(desk.rules, shown.words, id, {"text": text}),
            "keeping": lambda text: (desk.type(("cards", id, "text"), text), shown.files(desk, 0)),
        }
        print(f"{game}, {len(shown.files(desk, 0).catalogue.cards)} cards:")
        for name, job in jobs.items():
            first, *times = (1000 * seconds(job, typed[:n]) for n in range(1, len(typed) + 1))
            most = statistics.quantiles(times, n=20)[-1]
            print(f"  {name}: first {first:.0f} ms, median {statistics.median(times):.0f}, 95% in {most:.0f}")
        print(f"  into the game: {seconds(lambda: (desk.settle(), Showcase(desk, 'en'))):.1f} s")
        assert desk.rules.definition.components[id].text == typed
        print(f"  looking for outside edits: {1000 * seconds(desk.settle):.0f} ms")


if __name__ == "__main__":
    measure(*LOOP)
    measure(*TOWN)
    measure(*LOOP, more=1200)
