"""Makes the picture of printed cards: python docs/pictures/make_cards.py"""

import contextlib
import io
from pathlib import Path

from PIL import Image

import rulekit
from rulekit.problems import Problems
from rulekit.workshop.printing.press import Press
from rulekit.workshop.printing.prototype import Request, prototype

SHOWN = {"the_loop": ("patch_kit", "echoes_of_history"), "clue_it": ("red_balloon", "paper_boat_rumor")}

if __name__ == "__main__":
    cards = []
    for game, ids in SHOWN.items():
        rules = rulekit.load(game)
        made = prototype(rules, rules.words, Request(whole=True), Problems())
        fronts = [design.front for design in made.designs if design.front.id in ids]
        with contextlib.closing(Press(made.lettering)) as press:
            cards += [Image.open(io.BytesIO(data)) for data in press.pictures(fronts, Problems(), dpi=140)]
    row = Image.new("RGB", (sum(card.width for card in cards), cards[0].height))
    for n, card in enumerate(cards):
        row.paste(card, (n * card.width, 0))
    row.save(Path(__file__).with_name("cards.png"), optimize=True)
