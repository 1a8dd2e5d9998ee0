"""Processor time to print The LOOP, to preview one card as it is typed, and to print ten times the cards."""

import contextlib
import resource
import statistics
import tempfile
import time
from pathlib import Path

import rulekit
from rulekit.problems import Problems
from rulekit.workshop.printing import exports, sheets
from rulekit.workshop.printing.press import Press
from rulekit.workshop.printing.preview import Previewer
from rulekit.workshop.printing.prototype import Request, prototype


def seconds(work):
    start = time.process_time()
    work()
    return time.process_time() - start


def whole(rules):
    made = prototype(rules, rules.words, Request(whole=True), Problems())
    with contextlib.closing(Press(made.lettering)) as press:
        pdf = seconds(lambda: press.pdf(made, sheets.PAPERS["a4"], 0, False, Problems()))
        png = seconds(lambda: sum(1 for _ in exports.picture_files(made, press, 0, False, Problems())))
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
    print(f"{len(made.designs)} cards: PDF {pdf:.1f} s, pictures {png:.1f} s, at most {megabytes} MB so far")


def deck(count):
    text = "Draw {0} cards, then discard **one** of them. (The others stay in your hand for {0} turns.)"
    cards = "".join(f"  c{n}: {{text: '{text.format(n)}'}}\n" for n in range(count))
    with tempfile.TemporaryDirectory() as folder:
        rest = "kinds: {card: {text: plain}}\nactions: {wait: {}}\nendings: {dusk: {when: turn > 1}}\n"
        Path(folder, "game.yaml").write_text(f"format: 1\nplayers: 2\n{rest}cards:\n{cards}")
        return rulekit.load(folder)


if __name__ == "__main__":
    loop, typed = rulekit.load("the_loop"), "Remove 3 rifts from an adjacent era. You may draw a card."
    with contextlib.closing(Previewer()) as previewer:
        times = [
            seconds(lambda n=n: previewer.card(loop, loop.words, "patch_kit", {"text": typed[:n]}))
            for n in range(1, len(typed))
        ]
    first, usual, most = (1000 * each for each in (times[0], statistics.median(times), max(times[1:])))
    print(f"Preview: first {first:.0f} ms, then a median of {usual:.0f} ms and at most {most:.0f} ms")
    for rules in (loop, deck(80), deck(800)):
        whole(rules)
