"""Choosing at the prompt: warnings, and numbers that last."""

import json

import pytest

CLIFF = """
    components: {spot: [meadow, cliff]}
    variables:
      tired: {start: false, seen_by: everyone}
      trap: {start: true, seen_by: nobody}
    phases: {main: {repeat: true, may_pass: true}}
    actions:
      go: {when: not tired, pick: spot in every spot}
      dig: {when: not tired, do: 'let spot = ask me "Where?" from every spot'}
      run: {when: not tired, do: tired = true}
    display:
      warnings:
        steep: {for: "spot in [cliff]", text: "{spot} is steep."}
        wet: {option: meadow, text: It is wet.}
        asleep: {option: pass, when: tired, text: You will not wake.}
        spoiler: {option: run, when: trap, text: It is a trap.}
"""


@pytest.fixture
def play(piped, small_folder, tmp_path, chosen):
    def run(game, *lines, flags=()):
        save = tmp_path / "s"
        folder = small_folder(game, players=1)
        return piped("play", folder, "--save", save, *flags, lines=lines)[1], chosen(save)

    return run


@pytest.mark.parametrize(
    ("lines", "warning", "made"),
    [
        (["go cliff", "n", "go meadow"], "Cliff is steep.", ["go:meadow"]),
        (["go cliff", "y"], "Cliff is steep.", ["go:cliff"]),
        (["go cliff", "", "dig", "cliff", "1"], "Cliff is steep.", ["dig"]),
        (["dig", "meadow", "y"], "It is wet.", ["dig", "meadow"]),
        (["run"], "Pass (!)", ["run"]),
        (["run", "pass", "no", "wait", "no"], "You will not wake.", ["run"]),
        (["run", "wait", "yes"], "You will not wake.", ["run", "pass"]),
    ],
)
def test_a_warned_option_is_only_taken_when_a_person_confirms(play, lines, warning, made):
    printed, chosen = play(CLIFF, *lines)
    assert warning in printed
    assert chosen == made
    assert "trap" not in printed


def test_a_program_confirms_nothing(play):
    printed, chosen = play(CLIFF, "go:cliff", "run", flags=["--json"])
    assert chosen == ["go:cliff", "run"]
    assert "steep" not in printed
    assert set(json.loads(printed.splitlines()[0])) == {
        *["type", "seat", "name", "prompt", "options", "view", "events"]
    }


HAND = """
    kinds: {card: {starts_in: hand}}
    cards: {ace: {}, king: {}, queen: {}}
    zones: {hand: {holds: card, seen_by: everyone}, pile: {holds: card, seen_by: everyone}}
    phases: {main: {repeat: true, may_pass: true}}
    actions:
      regain: {pick: card in pile, do: move card to hand}
      lay: {pick: card in hand, do: move card to pile}
      shed:
        do: |
          repeat 2 times:
            let card = ask me "Which?" from hand
            move card to pile
"""


@pytest.mark.parametrize(
    ("lines", "made"),
    [
        ("1 2 3", ["lay:ace", "lay:king", "lay:queen"]),
        ("1 1 6 1", ["lay:ace", "regain:ace", "lay:ace"]),
        ("2 undo 3 5", ["lay:queen", "pass"]),
        ("4 1 2", ["shed", "ace", "king"]),
        ("1 5 1", ["lay:ace", "pass", "regain:ace"]),
    ],
)
def test_an_option_keeps_its_number_through_a_turn(play, lines, made):
    assert play(HAND, *lines.split())[1] == made


def test_numbers_outlast_a_resume_and_a_spent_one_says_what_it_was(play, piped, chosen, tmp_path):
    play(HAND, "1")
    printed = piped("resume", tmp_path / "s", lines=["1", "2"])[1]
    assert '1 was "Lay Ace", which is not an option now.' in printed
    assert chosen(tmp_path / "s") == ["lay:ace", "lay:king"]
