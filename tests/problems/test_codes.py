import re
from pathlib import Path
from typing import get_args

from rulekit.problems import codes

PROMISED = set(
    """
    unreadable-file missing-file wrong-file ignored-file bad-include wrong-encoding newer-format too-large
    bad-yaml unknown-key missing-key conflicting-keys wrong-value wrong-type bad-id duplicate unknown-name
    removed-name name-taken unclear-name circular not-allowed no-effect bad-board bad-syntax unclear-code
    wrong-arguments missing-return read-only never-true unreadable-text unclear-text unplayable-text
    missing-phrases bad-wording bad-patch wrong-game missing-mod overridden bad-sheet unclear-column
    unused-cells sheet-change missing-translation bad-translation rule-failed dead-end endless-play
    unfinished leak wrong-notebook bad-scenario unmet-expectation too-many-problems missing-font
    does-not-fit renamed
    """.split()  # noqa: SIM905
)


def test_no_code_is_dropped_or_added_unawares():
    assert set(get_args(codes.ProblemCode)) == PROMISED


def test_the_manual_lists_each_code_with_its_meaning():
    manual = (Path(__file__).parents[2] / "docs" / "checking.md").read_text("utf-8").partition("## Codes")[2]
    registry = re.findall(r'"([a-z-]+)",  # (.+)', Path(codes.__file__).read_text("utf-8"))
    assert re.findall(r"\| `([a-z-]+)` \| (.+) \|", manual) == registry
    assert {code for code, _ in registry} == PROMISED
