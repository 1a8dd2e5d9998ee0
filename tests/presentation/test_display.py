import pytest

from rulekit.presentation.display.section import Display

GAME = """
    variables: {pot: {start: 0, seen_by: everyone}}
    actions: {wait: {}}
"""


@pytest.mark.parametrize(
    ("hint", "at", "message"),
    [
        ('panels: {a: {lines: {b: "Pot {pto}"}}}', "pto", '"pto"'),
        ("panels: {a: {lines: {b: {for: n in 1..pto, text: x}}}}", "pto", '"pto"'),
        ("panels: {a: {lines: {b: {for: seats, text: x}}}}", "seats", "should read like"),
        ("quiet: [pto]", "pto", "there is no zone, variable, die or action"),
        ("looks: {pawn: {colour: red}}", "pawn", 'there is no component "pawn"'),
        ('moves: {a: {says: "{who} draws"}}', "who", 'no value here called "who"'),
        ("seat: pot", "pot", "a number"),
        ("warnings: {a: {option: wiat, text: x}}", "wiat", "there is no action or verb"),
        ("reasons: {pto: x}", "pto", "no action has this condition"),
        ("details: {pto: {a: x}}", "pto", '"pto"'),
    ],
)
def test_a_faulty_hint_is_located(small_game, hint, at, message):
    line = f"display: {{{hint}}}"
    (problem,) = Display(small_game(GAME, line).compiled).problems
    assert (problem.place.line, problem.place.column) == (5, line.index(at) + 1)
    assert message in problem.message


def test_only_the_faulty_line_is_left_out(small_game):
    hints = 'display: {panels: {a: {lines: {bad: "{pto}", good: "Pot {pot}"}}}}'
    (line,) = Display(small_game(GAME, hints).compiled).panels[0].lines
    assert line.text.wording.template == "Pot {pot}"
