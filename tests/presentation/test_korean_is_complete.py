"""Everything that a player reads in the larger games has its Korean."""

import ast
import itertools
import json
import re
from dataclasses import replace
from pathlib import Path

import pytest

import rulekit
from rulekit.cardtext.derived.wider_book import WiderBook
from rulekit.cardtext.parser.grammar import DIGITS
from rulekit.cardtext.phrases.phrase_tree import Node
from rulekit.cardtext.vocabulary.constructions import CONSTRUCTIONS
from rulekit.definition.files.finder import bundled_games, bundled_mods
from rulekit.definition.files.resources import standard_words
from rulekit.presentation.completeness import check_locales
from rulekit.presentation.locales.braces import slots_in
from rulekit.presentation.locales.card_translator import Translation
from rulekit.presentation.locales.locale_files import load_locale
from rulekit.presentation.locales.originals import template_wordings
from rulekit.presentation.locales.reshaping import ADDED, is_reminder
from rulekit.presentation.words import words_in
from rulekit.problems import Problems

PACKAGE = Path(rulekit.__file__).parent
WITH_CARD_TEXT = ("the_loop", "clue_it", "market_town")
WITHOUT_MODS = ("market_town", "hearts", "yacht", "hex_traders", "tile_trails")


@pytest.fixture(scope="module")
def own():
    problems = Problems()
    locale = load_locale("ko", None, problems)
    assert "\n".join(map(str, problems)) == ""
    return locale


@pytest.fixture(scope="module")
def templates():
    """The text that each call of `say` or `message` begins with, in Python and in the browser."""
    found = {}
    for path in sorted(PACKAGE.rglob("*.py")):
        source = path.read_text(encoding="utf-8")
        for node in ast.walk(ast.parse(source)) if "say(" in source or "message(" in source else ():
            name = getattr(node, "func", None)
            if getattr(name, "attr", getattr(name, "id", "")) in ("say", "message") and node.args:
                first = node.args[0]
                assert not isinstance(first, ast.JoinedStr), (
                    f"{path}:{node.lineno}: an f-string has no translation"
                )
                for each in [first.body, first.orelse] if isinstance(first, ast.IfExp) else [first]:
                    if isinstance(each, ast.Constant):
                        found[" ".join(each.value.split())] = None
    for path in sorted((Path(__file__).parents[2] / "web" / "src").rglob("*.ts*")):
        literals = re.findall(r'\bsay\(\s*("(?:[^"\\]|\\.)*")', path.read_text(encoding="utf-8"))
        found |= dict.fromkeys(map(json.loads, literals))
    return found


def test_every_message_has_its_korean(own, templates):
    missing = [
        f"  {json.dumps(t, ensure_ascii=False)}: ..." for t in templates if not own.find("messages", t)
    ]
    if missing:
        pytest.fail(
            "\n".join(["Add to a file in rulekit/presentation/locales/ko/messages:", *missing]),
            pytrace=False,
        )


def test_no_korean_message_is_left_over(own, templates):
    assert [key for section, key in own.entries if section == "messages" and key not in templates] == []


def test_every_connective_that_a_reading_can_hold_has_its_korean(own):
    said_as_others = {"comma", "if_else", "the", "one_time", "two_times", "their", "has_more", "has_fewer"}
    said_as_others |= {"has", "has_no", "has_at_least", "has_at_most", "has_exactly"}
    said_as_others |= {"has_more_than", "has_fewer_than", "must", "if_able", "equal_to"}
    said_as_others |= {"your", "possessive", "zone_of", "qualified", "rolled", "those_who", "those_who_dont"}
    assert {id for id in (*CONSTRUCTIONS, *ADDED) if not own.find("connectives", id)} == said_as_others


def test_every_standard_template_has_its_korean_and_none_is_left_over(own, bundled):
    wordings = template_wordings(bundled("market_town").definition)
    translated = {key for section, key in own.entries if section == "templates"}
    if differing := sorted(translated ^ set(wordings)):
        pytest.fail(
            f"Add to, or remove from, rulekit/presentation/locales/ko/card_text: {differing}", pytrace=False
        )
    for id, texts in wordings.items():
        said = [slots_in(each) for each in own.find("templates", id).variants.values()]
        assert set().union(*said) - {"whose"} == set().union(*map(slots_in, texts)), id


def test_every_question_of_the_standard_templates_has_its_korean(own):
    asked = {
        each for source in standard_words() for each in re.findall(r'\bask [^"\n]*"([^"]+)"', source.text)
    }
    assert asked and [each for each in asked if not own.find("sentences", each)] == []


@pytest.mark.parametrize("game", WITH_CARD_TEXT)
def test_every_phrase_that_a_new_card_could_use_has_its_korean(bundled, game):
    rules = bundled(game)
    words, expansion = words_in("ko", rules.compiled, rules.bundle), rules.compiled.expansion
    book = WiderBook(expansion.phrasebook, Problems())
    reading = replace(next(iter(expansion.readings.values())), book=book, quote=lambda _: "")
    translation, filler, english = Translation(words.locale, reading, words.label), Node(DIGITS, 0, 0), set()
    for phrase in itertools.filterfalse(is_reminder, (*book.rules, *book.parts, *book.kinds)):
        for wording in {frozenset(each.slots): each for each in phrase.wordings}.values():
            lent = ["other"] * phrase.is_marked("refers")
            theirs = ["whose"] * (not wording.keys.isdisjoint(book.lexicon.you))
            for slots in ([*wording.slots, *lent], [*wording.slots, *lent, *theirs]):
                said, _ = translation.say(Node(phrase, 0, 0, dict.fromkeys(slots, filler), wording), [])
                english.update(re.findall(r"[A-Za-z][A-Za-z ]*", said))
    if gaps := sorted({f"  {gap.section}: {gap.key}" for gap in translation.gaps}):
        pytest.fail("\n".join(["These have no Korean:", *gaps]), pytrace=False)
    assert english == set()


@pytest.mark.parametrize(
    ("game", "with_mods"),
    [*itertools.product(["the_loop", "clue_it"], [False, True]), *((game, False) for game in WITHOUT_MODS)],
)
def test_nothing_in_the_game_is_untranslated_or_out_of_date(game, with_mods):
    rules = rulekit.load(game, list(bundled_mods(bundled_games()[game])) if with_mods else [])
    if problems := check_locales(rules.compiled, rules.bundle, "ko"):
        pytest.fail("\n".join(map(str, problems)), pytrace=False)
