"""Processor time of each answer to somebody who types a card's text, once the grammar is made.

Each of a game's own texts is reviewed and paraphrased, completed at a random word, and reviewed again with
two letters swapped and with a word left out. Exits with 1 if any median is 50 ms or more.
"""

import random
import re
import statistics
import sys
import time
from collections import defaultdict

import rulekit
from rulekit.editor import card_text


def measure(game):
    rules, chance, times = rulekit.load(game), random.Random(1), defaultdict(list)
    expansion = rules.compiled.expansion

    def timed(name, function, *arguments):
        began = time.process_time()
        result = function(expansion, *arguments)
        times[name].append(1000 * (time.process_time() - began))
        return result

    cards = [*{each.component.text: each.component for each in expansion.readings.values()}.values()]
    timed("the first answer", card_text.review, cards[0], "Zorp a card.")
    same = 0
    for card in cards:
        text = str(card.text)
        word = chance.choice([*re.finditer(r"\w{4,}", text)] or [*re.finditer(r"\w+", text)])
        head, letters, tail = text[: word.start()], word[0], text[word.end() :]
        reading = timed("review", card_text.review, card, text).reading
        timed("paraphrase", card_text.paraphrase, reading, rules.words)
        same += bool(card_text.in_plain_words(expansion, reading))
        timed("completions", card_text.completions, card, head, len(head))
        timed(
            "review, a slip",
            card_text.review,
            card,
            head + letters[:1] + letters[2:0:-1] + letters[3:] + tail,
        )
        timed("review, a word missing", card_text.review, card, head + tail)
    (first,) = times.pop("the first answer")
    print(f"{game}: {same} of {len(cards)} paraphrases read back; the first answer takes {first:.0f} ms")
    for name, each in times.items():
        slow = sum(spent >= 50 for spent in each)
        print(f"  {name}: median {statistics.median(each):.0f} ms, {slow} at 50 ms or more")
    return all(statistics.median(each) < 50 for each in times.values())


if __name__ == "__main__":
    sys.exit(not all([*map(measure, ("market_town", "the_loop", "clue_it"))]))
