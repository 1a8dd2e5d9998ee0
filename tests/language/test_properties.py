"""Generated code, each piece written twice: in the rule language, and in Python as the reference."""

import itertools
from textwrap import indent

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from rulekit.language.syntax.lexer import RESERVED
from rulekit.language.syntax.parser import CodeParser
from rulekit.problems import Problems, Text

seeded = settings(derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))


def form(ours, theirs, *parts):
    return st.tuples(*parts).map(
        lambda drawn: (ours.format(*(p[0] for p in drawn)), theirs.format(*(p[1] for p in drawn)))
    )


def same(*texts):
    return st.sampled_from([(text, text) for text in texts])


def grow(number):
    test = st.one_of(form("{} < {}", "{} < {}", number, number), form("{} is {}", "{} == {}", number, number))
    return st.one_of(
        form("({} {} {})", "({} {} {})", number, same("+", "-"), number),
        form("({} - {} * 2 mod 5)", "({} - {} * 2 % 5)", number, number),
        form(
            "({} if not {} {} {} else {})",
            "({} if not {} {} {} else {})",
            number,
            test,
            same("and", "or"),
            test,
            number,
        ),
        form("note({})", "note({})", number),
        form("min({}, {})", "min({}, {})", number, number),
        form("(sum of each k in [{}, {}] where k > 0)", "sum(k for k in [{}, {}] if k > 0)", number, number),
    )


NUMBER = st.recursive(
    same("0", "2", "a", "b") | st.just(('(ask me "?" from 0..3)', "ask()")), grow, max_leaves=4
)


def block(statement):
    return st.lists(statement, min_size=1, max_size=3).map(
        lambda lines: tuple(indent("\n".join(side), "  ") for side in zip(*lines, strict=True))
    )


def nest(statement):
    inner = block(statement)
    return st.one_of(
        form("if {} > 1:\n{}", "if {} > 1:\n{}", NUMBER, inner),
        form("if {} > 1:\n{}\nelse:\n{}", "if {} > 1:\n{}\nelse:\n{}", NUMBER, inner, inner),
        form("for n in [{}, 1]:\n{}\n  a += n", "for n@ in [{}, 1]:\n{}\n  a += n@", NUMBER, inner).map(
            unique
        ),
        form("repeat 2 times:\n{}", "for _ in range(2):\n{}", inner),
        form("while count(trail) < 6:\n  note(1)\n{}", "while len(trail) < 6:\n  note(1)\n{}", inner),
    )


def unique(pair):
    """Python has no block scope, so each loop gets a name that no loop inside it has."""
    return pair[0], pair[1].replace("n@", f"n{len(pair[1])}")


NOTE = """
rules:
  note:
    takes: {n: number}
    gives: number
    do: |
      trail += n
      return n
"""
SIMPLE = st.one_of(
    form("{} = {} mod 7", "{} = {} % 7", same("a", "b"), NUMBER),
    form("note({})", "note({})", NUMBER),
    form("if {} is 3: stop", "if {} == 3: break", NUMBER),
)


@settings(seeded, max_examples=80)
@given(code=block(st.recursive(SIMPLE, nest, max_leaves=6)), answers=st.lists(st.integers(0, 3), min_size=1))
def test_code_that_pauses_anywhere_does_what_python_does(world, code, answers):
    trail, given_answers = [], itertools.cycle(answers)
    names = {"trail": trail, "ask": lambda: next(given_answers), "note": lambda n: trail.append(n) or n}
    exec(f"a = b = 1\nfor _ in [1]:\n{code[1]}\ntrail += [a, b]", names)

    game = world(f"let a = 1\nlet b = 1\nrepeat 1 times:\n{code[0]}\ntrail += [a, b]", NOTE).start()
    game.choose("go")
    for answer in itertools.cycle(answers):
        if game.turn > 1:
            break
        game = game.copy()
        game.choose(str(answer))
    assert game.view(0)["variables"]["trail"] == trail


PIECES = [
    *sorted(RESERVED),
    *("x", "1", "to", "of", "from", "a", "pass", "where"),
    *'()[].,:+-=<"#\n\t',
    "\n  ",
    '"?"',
    "..",
]


@settings(seeded, max_examples=200)
@given(text=st.lists(st.sampled_from(PIECES), max_size=12).map(" ".join) | st.text(max_size=20))
def test_any_text_parses_or_gets_a_problem_inside_it(text):
    problems = Problems()
    parsed = CodeParser(problems, lambda *_: None).code(Text.loose(text, "code"))
    assert (parsed is None) == bool(problems.errors)
    assert all(0 <= problem.place.index <= len(text) and str(problem) for problem in problems)
