from rulekit.problems import printable
from rulekit.problems.prose import width


def test_joiners_are_printed_and_take_no_room():
    mechanic = "\N{WOMAN}\N{ZERO WIDTH JOINER}\N{WRENCH}"
    assert printable(f"{mechanic}\x1b\u202e") == f"{mechanic}\ufffd\ufffd"
    assert printable("a\u200cb") == "a\u200cb"
    assert width("a\u200cb") == 2
