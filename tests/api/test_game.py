import copy
import json
import pickle
import subprocess
import sys

import pytest

import rulekit
from rulekit.api import saves


@pytest.fixture(scope="module")
def clue(bundled):
    return bundled("clue_it")


@pytest.fixture
def finish(play_at_random):
    def finish(game):
        assert play_at_random(game).over
        return game.result, game.events("referee")

    return finish


@pytest.mark.parametrize(
    "duplicate", [copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))]
)
def test_every_sort_of_copy_goes_on_as_the_original_does(finish, clue, duplicate):
    game = clue.start(players=3, seed=5)
    for _ in range(40):
        game.choose(game.decision.options[0])
    assert finish(duplicate(game)) == finish(game)


@pytest.mark.parametrize("choice", ["nonsense", "", 0, None, ["pick:ben"], b"pick:ben"])
def test_anything_but_an_option_is_an_illegal_choice(clue, choice):
    with pytest.raises(rulekit.IllegalChoice):
        clue.start().choose(choice)


def test_a_finished_game_has_no_decision_and_takes_no_choice(finish, clue):
    game = clue.start(seed=1)
    assert (game.result, game.turn) == (None, 0)
    finish(game)
    assert game.decision is None
    with pytest.raises(rulekit.IllegalChoice, match="over"):
        game.choose("pass")


def test_changing_what_the_game_hands_out_does_not_change_the_game(clue):
    game = clue.start(seed=1)
    before = json.dumps([game.view(0), game.decision.options])
    game.decision.options.clear()
    game.view(0)["zones"]["box"]["cards"].clear()
    assert json.dumps([game.view(0), game.decision.options]) == before


def test_views_and_events_are_their_own_json(finish, clue):
    game = clue.start(seed=2)
    finish(game)
    for seen in (game.view(1), game.events(1), game.view("referee"), game.events("referee")):
        assert json.loads(json.dumps(seen)) == seen


def test_without_a_seed_each_match_differs(finish, clue):
    assert finish(clue.start())[1] != finish(clue.start())[1]


def test_an_option_may_be_given_as_text(clue):
    assert clue.start(players=2, options={"teams": "yes"}).view(0)["options"] == {
        "leftovers": "open",
        "teams": True,
    }


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"players": 8}, "for 2 to 7 players"),
        ({"players": "4"}, "for 2 to 7 players"),
        ({"seed": "x"}, "whole number"),
        ({"options": {"leftover": "open"}}, 'Did you mean "leftovers"'),
        ({"options": {"leftovers": "hiden"}}, 'Did you mean "hidden"'),
        ({"options": {"teams": 7}}, "true or false"),
        ({"players": 4, "options": {"teams": True}}, "2 or 3"),
    ],
)
def test_a_start_that_cannot_be_says_why(clue, arguments, words):
    with pytest.raises(rulekit.SetupError, match=words):
        clue.start(**arguments)


@pytest.mark.parametrize("seat", [-1, 4, "0", None, True])
def test_only_a_seat_or_the_referee_has_a_view(clue, seat):
    with pytest.raises(ValueError, match="A seat is 0 to 3"):
        clue.start().view(seat)


def test_load_warns_when_one_mod_overrules_another(tmp_path):
    for size in (3, 4):
        (tmp_path / f"m{size}.yaml").write_text(f"for: hanabi\nchange: {{tables.most_hints: {size}}}")
    with pytest.warns(UserWarning, match="m4.yaml wins"):
        rules = rulekit.load("hanabi", [tmp_path / "m3.yaml", tmp_path / "m4.yaml"])
    assert rules.start().view(0)["variables"]["hints"] == 4


def test_an_option_whose_values_are_all_numbers_is_a_number(small_game, tmp_path):
    rules = small_game(
        "options: {goal: {values: [1, 3, 10], default: 3}}",
        "actions: {go: {}}",
        "endings: {done: {when: turn >= goal}}",
    )
    assert rules.start().view(0)["options"] == {"goal": 3}
    for goal in (1, "1"):
        rules.start(options={"goal": goal}).save(tmp_path / "save.json")
        game = rulekit.resume(tmp_path / "save.json")
        game.choose("go")
        assert game.over
    with pytest.raises(rulekit.SetupError, match="It can be: 1, 3, 10"):
        rules.start(options={"goal": 2})
    with pytest.raises(rulekit.SetupError, match="must be a dict"):
        rules.start(options=["goal"])


@pytest.mark.parametrize("twin", [copy.copy, copy.deepcopy, lambda each: pickle.loads(pickle.dumps(each))])
def test_all_that_is_public_can_be_copied_and_pickled(bundled, play_at_random, small_game, twin):
    rules = bundled("clue_it")
    game = play_at_random(twin(rules).start(seed=1), decisions=12)
    assert twin(twin(game.decision)) == game.decision == twin(game).decision
    assert len(pickle.dumps(game.decision)) < 2000, "a player's decision carries neither rules nor secrets"
    result = play_at_random(bundled("tic_tac_toe").start()).result
    assert twin(result) == result
    failing = small_game("variables: {n: {start: 0, seen_by: everyone}}\nactions: {bad: {do: n = 1 / n}}")
    for attempt in (
        lambda: small_game("actions: {bad: {do: nonsense}}"),
        lambda: failing.start().choose("bad"),
        lambda: rules.start(players=99),
        lambda: game.choose("nonsense"),
        lambda: game.view(99),
        lambda: rulekit.resume(""),
    ):
        with pytest.raises(rulekit.RulekitError) as caught:
            attempt()
        assert (type(twin(caught.value)), str(twin(caught.value))) == (caught.type, str(caught.value))


def test_a_game_that_the_first_release_pickled_opens(bundled, play_at_random):
    game = play_at_random(bundled("kuhn_poker").start(seed=1), decisions=1)
    call = b"crulekit.api.saves\nunpickle\n" + pickle.dumps((saves.encode(game),), 2)[2:-1] + b"R."
    assert pickle.loads(call).view("referee") == game.view("referee")


def test_loading_a_game_imports_no_bot_and_no_words(monkeypatch):
    monkeypatch.setenv("RULEKIT_NO_CACHE", "1")
    code = "import sys, rulekit; rulekit.load('kuhn_poker').start(); print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    unwanted = {"rulekit.bots", "rulekit.presentation", "pysat", "rich", "filelock", "networkx", "openpyxl"}
    assert "rulekit.compiler" in modules and not unwanted.intersection(modules.split())
