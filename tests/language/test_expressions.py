import pytest

from rulekit.problems import Text

VALUES = {
    "1 + 2 * 3 - -4": 11,
    "7 / 2": 3,
    "7 – 2 − 1": 4,
    "-7 mod 3": 2,
    "1..3": (1, 2, 3),
    "1..0": (),
    "each c in reversed(every card) where c in discard or c in deck": ("three", "two#2", "two#1", "one"),
    "each c in every card where c in hand[me] or c in discard": (),
    "not 1 > 2 and (false or 2 >= 2)": True,
    "1 if seats is empty else 2": 2,
    "[1, 2] + 3 + [4] - 2 - [9, 1]": (3, 4),
    "[10, 20][2]": 20,
    "[10, 20][3]": None,
    "2 not in [1, 3]": True,
    'mood is "calm"': True,
    "mood is “wild”": False,
    'option("1.10")': True,
    "moods[mood]": 10,
    "prices[players].high": 7,
    "every place": ("ash", "birch", "cedar", "moor"),
    "moor is a town": False,
    "moor is not a town": True,
    "each t in every town where t.size > 1 giving t.size + 1": (4, 4),
    "each t in every town with highest t.size": ("ash", "cedar"),
    "each t in every town where t is not birch with lowest t.size giving t": ("ash", "cedar"),
    "each t in every town sorted by t.size": ("birch", "ash", "cedar"),
    "each n in [-3, -1, -2] with highest n": (-1,),
    "any t in every town where t.size is 2": False,
    "all t in every town satisfy t.size > 0": True,
    "any a in [1, 2] where all b in [2, 3] satisfy a is a and a < b": True,
    "count of deck > 3": True,
    "count of each c in deck where c is two": 2,
    "sum of each c in deck giving c.rank": 8,
    "two in deck and one not in hand[0]": True,
    "copies(first of two)": ("two#1", "two#2"),
    "[min(3, 1), max(3, 1), min([5, 4]), max of [5, 4], abs(-2), sum([1, 2])]": (1, 3, 4, 5, 2, 3),
    "first([1, 2, 3], 2) + last([4, 5]) + reversed([6, 7]) + distinct([8, 8])": (1, 2, 5, 7, 6, 8),
    "first of discard is nothing": True,
    "position(birch, every town)": 2,
    "[next of me, previous of me] + others(1)": (1, 2, 2, 0),
    "me is 0 and active in seats": True,
    "[next of cedar, previous of ash]": ("ash", "cedar"),
    "neighbours(ash, paths)": ("moor",),
    "[distance(ash, cedar), distance(ash, cedar, paths)]": (1, 2),
    "within(ash, 2, empty, paths)": ("moor", "cedar"),
    "within(ash, 2, [moor], paths)": ("moor",),
    "route(ash, cedar, empty, paths)": ("moor",),
    'turn is 1 and phase is "play"': True,
}


def test_expressions_have_these_values(world):
    rules = world()
    machine = rules.start(seed=1)._machine
    assert {code: rules.compiled.value(Text.loose(code, "test"))(machine) for code in VALUES} == VALUES


NOTE = """
rules:
  note:
    takes: {n: number}
    gives: number
    do: |
      trail += n
      total += 100
      return n
"""


def test_values_are_worked_out_from_left_to_right(trail):
    assert trail("trail += total + note(1) + total", NOTE) == [1, 101]


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("false and note(1) > 0", []),
        ("true or note(1) > 0", []),
        ("(note(1) if false else note(2)) > 0", [2]),
    ],
)
def test_only_the_side_that_is_needed_runs(trail, code, expected):
    assert trail(f"if {code}: total = 1", NOTE) == expected


def test_seat_0_counts_as_something(trail):
    assert trail(
        "let s = first of seats\nif s: trail += 1\nlet none = first of nobody\nif none: trail += 2"
    ) == [1]


def test_a_games_own_name_wins_over_a_built_in_one(trail):
    assert trail(
        "trail += count(1) + turn", "rules: {count: {takes: {n: number}, is: n + 7}, turn: {is: 20}}"
    ) == [28]


def test_words_of_the_grammar_can_be_names_where_no_keyword_fits(trail):
    assert trail(
        "let times = 2\nlet from = 3\nlet 합계 = 0\nrepeat times times: 합계 += from\ntrail += 합계"
    ) == [6]


@pytest.mark.filterwarnings("error")
def test_python_has_no_warnings_for_a_designer(trail):
    assert trail("if seated(0): trail += 1", "rules: {seated: {takes: {s: seat}, is: s and true}}") == [1]
