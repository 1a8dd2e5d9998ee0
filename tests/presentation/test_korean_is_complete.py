"""Everything that a player reads in the larger games has its Korean."""

import ast
import itertools
import json
import re
from pathlib import Path

import pytest

import rulekit
from rulekit.cardtext.vocabulary.constructions import CONSTRUCTIONS
from rulekit.definition.files.finder import bundled_games, bundled_mods
from rulekit.presentation.completeness import check_locales
from rulekit.presentation.locales.locale_files import load_locale
from rulekit.problems import Problems

PACKAGE = Path(rulekit.__file__).parent
SMALLER = ("hearts", "yacht", "hex_traders", "tile_trails")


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
            "\n".join(['Add to "messages" in rulekit/presentation/locales/ko.yaml:', *missing]), pytrace=False
        )


def test_no_korean_message_is_left_over(own, templates):
    assert [key for section, key in own.entries if section == "messages" and key not in templates] == []


def test_every_connective_that_a_reading_can_hold_has_its_korean(own):
    said_as_others = {"comma", "if_else", "the", "one_time", "two_times", "their", "has_more", "has_fewer"}
    said_as_others |= {"has", "has_no", "has_at_least", "has_at_most", "has_exactly"}
    said_as_others |= {"has_more_than", "has_fewer_than", "must", "if_able", "equal_to"}
    assert {id for id in CONSTRUCTIONS if not own.find("connectives", id)} == said_as_others


@pytest.mark.parametrize(
    ("game", "with_mods"),
    [*itertools.product(["the_loop", "clue_it"], [False, True]), *((game, False) for game in SMALLER)],
)
def test_nothing_in_the_game_is_untranslated_or_out_of_date(game, with_mods):
    rules = rulekit.load(game, list(bundled_mods(bundled_games()[game])) if with_mods else [])
    if problems := check_locales(rules.compiled, rules.bundle, "ko"):
        pytest.fail("\n".join(map(str, problems)), pytrace=False)
