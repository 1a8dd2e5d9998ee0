import pytest

from rulekit.language.syntax.outline import conjuncts, split_comparison, split_cost
from rulekit.problems import Text


def code(text):
    return Text.loose(text, "test")


@pytest.mark.parametrize(
    ("condition", "parts"),
    [
        ("a and (b or c) and d[e and f]", ["a", "(b or c)", "d[e and f]"]),
        ("a and b or c", ["a and b or c"]),
        ('a is "salt and pepper" and b', ['a is "salt and pepper"', "b"]),
        ("a is “salt and pepper” and b", ["a is “salt and pepper”", "b"]),
    ],
)
def test_a_condition_is_cut_only_at_its_outermost_ands(condition, parts):
    assert conjuncts(code(condition)) == parts


def test_comparisons_and_costs_are_cut_at_their_own_words():
    assert split_comparison(code("it is not a path")) == ("it ", "is not", " a path")
    assert split_comparison(code("f(a < b) >= 2")) == ("f(a < b) ", ">=", " 2")
    assert split_comparison(code("a < b and c")) is None
    assert split_cost(code("price(a from b) from me.coins")) == ("price(a from b)", "me.coins")
