"""Makes up card texts at random from a game's whole grammar."""

from rulekit.cardtext.edition import Unread
from rulekit.cardtext.parser.grammar import SENTENCE, shortest
from rulekit.cardtext.reader import TextReader
from rulekit.cardtext.vocabulary.wordings import FixedWord
from rulekit.problems import Problems, Text

LONGEST = 160


class Author:
    def __init__(self, rules, played, standing=None):
        """`played` and `standing` are the ids of cards whose place a text could take."""
        self.rules = rules
        self.book = rules.compiled.expansion.phrasebook
        self.reader = TextReader(self.book, [], Problems(), lean=False)
        self._hosts = [self.book.definition.components.get(id) for id in (played, standing)]
        self._shortest = shortest(self.reader.newest.productions)
        self._ways = {}
        for each in self.reader.newest.productions:
            self._ways.setdefault(each.sort, {}).setdefault(each.phrase or each, []).append(each)

    def words(self, chance, sort=SENTENCE, depth=0):
        ways = list(self._ways[sort].values())
        plain = [way for way in ways if not way[0].phrase or way[0].phrase.rule]
        production = chance.choice(chance.choice(plain if plain and chance.random() < 0.25 * depth else ways))
        if depth > 3 and (production.phrase and production.inner and chance.random() < 0.25 * depth - 0.5):
            production = self._shortest[sort][1]
        for part in production.parts:
            if not isinstance(part, FixedWord):
                yield from self.words(chance, part, depth + bool(production.phrase) + (depth == 0))
            elif part.shown.startswith("<"):  # Any verb, or any word for what is counted.
                yield chance.choice(sorted(part.keys))
            else:
                yield part.shown.partition("(")[0]

    def read(self, text, standing=False, explain=True):
        self.reader.start_afresh()
        try:
            return self.reader.read(self._hosts[standing], Text.loose(text, "text"), standing, explain)
        except Unread as unread:
            assert unread.refusals or not explain
            assert all(0 <= refusal.offset <= len(text) and refusal.message for refusal in unread.refusals)
            return None

    def accepted(self, chance, standing=False):
        """Grows a text by whichever of a few random sentences keep it readable."""
        text = ""
        while not text:
            for _ in range(3):
                longer = f"{text} {' '.join(self.words(chance))}.".strip()
                self.reader.start_afresh()
                host, written = self._hosts[standing], Text.loose(longer, "text")
                if len(longer) < LONGEST and self.reader.read_literally(host, written, standing):
                    text = longer
        return text
