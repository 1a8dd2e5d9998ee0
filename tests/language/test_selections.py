"""`ask ... for`, which chooses several things, and `unless forced`."""

import pytest

from rulekit import DefinitionError

DEAL = "move every card to hand[me]\n"


@pytest.mark.parametrize(
    ("how_many", "choices", "chosen"),
    [
        ("2", ["7", "5"], [5, 7]),
        ("2 in order", ["7", "5"], [7, 5]),
        ("any number", ["pass"], []),
        ("any number", ["6", "7", "6", "5", "pass"], [5, 6, 6, 7]),
        ("any number in order", ["6", "5", "pass"], [6, 5]),
        ("up to 2", ["6", "pass"], [6]),
        ("up to 2", ["6", "6"], [6, 6]),
        ("1..limit - 1", ["5", "pass"], [5]),
        ("9", ["5", "6", "6", "7"], [5, 6, 6, 7]),
        ("3..1", ["7"], [7]),
        ("0", [], []),
        ("-1", [], []),
    ],
)
def test_it_gives_the_list_of_what_was_chosen(run, how_many, choices, chosen):
    game = run(f'trail = ask me "Which?" for {how_many} from [5, 6, 6, 7]\nend game done', "", *choices)
    assert game.over and game.view(0)["variables"]["trail"] == chosen


def test_each_thing_is_offered_once_and_passing_only_when_there_are_enough(run):
    game, offers = run("trail = ask me to keep for 2..3 from [5, 6, 6, 7]"), []
    for choice in ("keep:6", "keep:6", "keep:5"):
        offers.append(game.decision.options)
        game.choose(choice)
    assert offers == [["keep:5", "keep:6", "keep:7"]] * 2 + [["keep:5", "keep:7", "pass"]]
    assert game.decision.options == ["go"]


def test_or_pass_is_all_or_nothing(run):
    code = 'trail = ask me "Which?" for 2 from 1..3 or pass\nend game done'
    assert run(code, "", "pass").over
    assert run(code, "", "2").decision.options == ["1", "3"]


def test_copies_share_an_option_that_lasts_as_long_as_they_do(run):
    game = run(DEAL + 'move (ask me "Which?" for 3 from hand[me]) to discard', "", "two")
    assert game.decision.options == ["one", "two", "three"]
    game.choose("two")
    assert game.decision.options == ["one", "three"]
    game.choose("one")
    assert game.view(0)["zones"]["hand[0]"]["cards"] == ["three"]


def test_the_last_pass_is_asked_for_so_that_nobody_learns_that_the_list_ran_out(run):
    game = run('trail = ask me "Which?" for any number from [4]', "", "4")
    assert game.decision.options == ["pass"]


def test_a_copy_taken_midway_goes_its_own_way(run):
    game = run('trail = ask me "Which?" for 2 from 1..3', "", "1")
    other = game.copy()
    game.choose("2")
    other.choose("3")
    assert [each.view(0)["variables"]["trail"] for each in (game, other)] == [[1, 2], [1, 3]]


@pytest.mark.parametrize(
    ("code", "options", "chosen"),
    [
        ('trail += ask me "Which?" from [4] unless forced', ["go"], [4]),
        ('trail += ask me "Which?" from [4]', ["4"], []),
        ('trail += ask me "Which?" from [4, 5] unless forced', ["4", "5"], []),
        ('trail += ask me "Which?" from [4] or pass unless forced', ["4", "pass"], []),
        ('trail = ask me "Which?" for 2 from [4, 5] unless forced', ["go"], [4, 5]),
        ('trail = ask me "Which?" for 2 from [4, 4, 4] unless forced', ["go"], [4, 4]),
        ('trail = ask me "Which?" for 2 in order from [4, 5] unless forced', ["4", "5"], []),
    ],
)
def test_an_only_answer_is_not_asked_for_where_the_rule_says_so(run, code, options, chosen):
    game = run(code)
    assert (game.decision.options, game.view(0)["variables"]["trail"]) == (options, chosen)


def test_the_new_words_are_still_free_as_names(trail):
    names = ("up", "order", "number", "unless", "forced", "round")
    assert trail("".join(f"let {name} = 1\ntrail += {name}\n" for name in names)) == [1] * 6


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ('trail = ask me "Which?" for 2 from trail in order', '"in order" goes before "from"'),
        ('let all_ = ask each one in seats "Which?" for 2 from trail', "one thing from each seat"),
        ('trail = ask me "Which?" for 2 cards from trail', "To choose several things, write"),
        ('trail = ask me "Which?" for at least 2 from trail', "comes 3, 1..3, up to 3 or any number"),
        ('trail = ask me "Which?" from trail for 2', "To choose several things, write"),
        ('total = ask me "Which?" from [random(trail)]', "on the line before"),
        ("total = ask me from trail", "The question comes first"),
        ('if ask me "Sure?" unless forced: total = 1', "never forced"),
        ('total = ask me "Which?" for 2 from trail', "I expected a number here, not a list of number"),
    ],
)
def test_slips_are_named(world, code, message):
    with pytest.raises(DefinitionError, match=message):
        world(code)
